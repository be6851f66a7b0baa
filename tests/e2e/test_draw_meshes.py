"""Meshes are read back, by assimp too, and measured."""
import json
import re
import struct
import subprocess
from collections import Counter
from pathlib import Path

import pytest

# The volumes that the lattices A_3 and A_3* leave for a cell, and that of the unit cube.
CASES = [("--size 3x2x2", 12, 2), ("--size 2x2x3 --board gale --explode 1", 12, 0.5),
         ("--size 3x3x3 --view cell --with-neighbours", 19, 2), ("--size 3x2", 6, 1),
         ("--size 3x3x3 --board gale --view cell", 1, 0.5)]


def read_obj(path):
    """The vertices, and the faces of each object."""
    vertices, bodies = [], []
    for kind, *fields in map(str.split, Path(path).read_text().splitlines()):
        if kind == "v":
            vertices.append([float(field) for field in fields])
        elif kind == "o":
            bodies.append([])
        elif kind == "f":
            bodies[-1].append([int(field) - 1 for field in fields])
    return vertices, bodies


def read_glb(path):
    data = Path(path).read_bytes()
    magic, version, size, json_size = struct.unpack_from("<4sIII", data)
    assert (magic, version, size, json_size % 4) == (b"glTF", 2, len(data), 0)
    scene, binary = json.loads(data[20:20 + json_size]), data[28 + json_size:]
    split = scene["bufferViews"][1]["byteOffset"]
    return (scene, list(struct.iter_unpack("<3f", binary[:split])),
            list(struct.iter_unpack("<3I", binary[split:])))


def closed_volume(vertices, faces):
    """Positive when the faces look outwards. Each edge must run once in each direction."""
    edges = Counter((face[i - 1], face[i]) for face in faces for i in range(len(face)))
    assert all(count == 1 and edges[b, a] == 1 for (a, b), count in edges.items())
    triangles = [[vertices[face[corner]][:3] for corner in (0, i - 1, i)]
                 for face in faces for i in range(2, len(face))]
    return sum(a[i] * (b[i - 2] * c[i - 1] - b[i - 1] * c[i - 2])
               for a, b, c in triangles for i in range(3)) / 6


@pytest.mark.parametrize("options, cells, volume", CASES)
def test_cells_are_closed_and_have_the_lattices_volume(ndhex, options, cells, volume):
    ndhex("draw", *options.split(), "-o", "a.obj")
    ndhex("draw", *options.split(), "-o", "a.glb")
    vertices, bodies = read_obj("a.obj")
    assert [closed_volume(vertices, faces) for faces in bodies] == pytest.approx(
        [volume] * cells, abs=1e-4)
    scene, vertices, faces = read_glb("a.glb")
    assert closed_volume(vertices, faces) == pytest.approx(volume)
    assert len({tuple(node["translation"]) for node in scene["nodes"]}) == cells


def test_neighbours_share_their_vertices(ndhex):
    ndhex("draw", "--size", "1x1x2", "-o", "a.obj")
    vertices, _ = read_obj("a.obj")
    assert len({tuple(round(part, 4) for part in vertex[:3]) for vertex in vertices}) == 2 * 14 - 4


def test_stones_have_their_colours_and_assimp_reads_them(ndhex):
    for name in ("a.obj", "a.glb"):
        ndhex("draw", "--size", "3x3x3", "--moves", "a1.1 b2.2", "-o", name)
        report = subprocess.run(["assimp", "info", name], check=True, capture_output=True,
                                text=True).stdout
        assert re.search(r"^Faces: +48$", report, re.MULTILINE)
    vertices, _ = read_obj("a.obj")
    assert {tuple(round(255 * part) for part in vertex[3:]) for vertex in vertices} == {
        (10, 90, 166), (253, 201, 83)}
    scene, _, _ = read_glb("a.glb")
    assert [(node["name"], scene["materials"][node["mesh"]]["name"])
            for node in scene["nodes"]] == [("a1.1", "#0a5aa6"), ("b2.2", "#fdc953")]
