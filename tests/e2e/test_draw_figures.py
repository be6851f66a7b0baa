"""What the figures say, read from the texts of their SVG."""
import json
import re
import struct
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PIL import Image

from conftest import SANITIZED
from test_draw import GAME, SVG, texts

WALL = ["--size", "2x2x2", "--goal", "wall", "--turns", "2,2,1",
        "--moves", "a1.1 b2.1 a2.2 b1.1 a1.2 b2.2 b1.2"]


def caption(path):
    return " ".join(texts(path, "caption"))


@pytest.mark.parametrize("position, words", [
    ("--size 3 --moves a2,swap-pieces,pass,c3,pass",
     "After move 5: Player 2 to move Move 2 swapped the first stone to b1. "
     "Moves 3 and 5 were passes."),
    ("--size 3 --moves a2,swap-sides,resign",
     "After move 3: Player 1 wins Move 2 swapped sides. Player 2 resigned at move 3."),
    ("--size 3 --caption Mine", "Mine"),
])
def test_the_caption_accounts_for_every_move(ndhex, position, words):
    ndhex("draw", *position.split(), "-o", "a.svg")
    assert caption("a.svg") == words


def test_only_a_winner_wins(ndhex):
    walk = ndhex.json("walk", "--board", "gale", "--size", "4x4x4", "-o", "w.svg",
                      "--save", "w.txt")
    assert ndhex.json("check", "w.txt")["connected"] == [1, 2, 3]
    others = " and ".join(str(player) for player in (1, 2, 3) if player != walk["winner"])
    assert caption("w.svg").endswith(
        f"Player {walk['winner']} is connected, and so are players {others}")
    ndhex("draw", "w.txt", "-o", "a.svg")
    assert caption("a.svg") == "Players 1, 2 and 3 are connected"


@pytest.mark.parametrize("numbers, shown", [("2:3", "23"), ("3-", "34"), ("2", "2")])
def test_a_range_of_numbers(ndhex, numbers, shown):
    ndhex("draw", "--size", 4, "--moves", "a1 b1 c1 d1", "--numbers", numbers, "-o", "a.svg")
    assert texts("a.svg", "label") == list(shown)


@pytest.mark.parametrize("view", ["slices", "stack", "graph", "solid"])
def test_focus_letters_the_groups(ndhex, view):
    ndhex("draw", "--size", "3x3x3", "--moves", "a1.1 c1.1 b2.2 a1.2 c2.1 b3.1 c3.3",
          "--focus", 1, "--view", view, "-o", "a.svg")
    assert sorted(texts("a.svg", "label")) == ["A", "A", "B"]


def test_focus_in_a_mesh(ndhex):
    ndhex("draw", "--size", "3x3x3", "--moves", "a1.1 c1.1 b2.2 a1.2 c2.1 b3.1 c3.3",
          "--focus", 1, "-o", "a.glb")
    data = Path("a.glb").read_bytes()
    scene = json.loads(data[20:20 + struct.unpack_from("<I", data, 12)[0]])
    colours = {node["name"]: scene["materials"][node["mesh"]]["pbrMetallicRoughness"]
               ["baseColorFactor"] for node in scene["nodes"] if "mesh" in node}
    assert colours["a1.1"] == colours["a1.2"] != colours["c3.3"]
    assert {cell for cell, colour in colours.items() if colour[3] == 1} == {"a1.1", "a1.2", "c3.3"}


def test_a_draw_has_a_panel_for_each_player(ndhex):
    ndhex("prove", "--size", "2x2x2", "--board", "lattice-facet", "--save-draw", "d.txt")
    ndhex("draw", "d.txt", "--explain", "-o", "a.svg")
    assert [text for text in texts("a.svg", "heading") if text.startswith("from")] == [
        "from row 1", "from column a", "from layer 1"]
    assert "contact at a vertex: it would have crossed" in texts("a.svg", "legend")
    crossers = ndhex.json("check", "d.txt", "--judge-on", "lattice")["connected"]
    dashed = [path for path in ElementTree.parse("a.svg").iter(SVG + "path")
              if path.get("stroke-dasharray") == "4.4"]
    assert len(dashed) == len(crossers) > 0
    ndhex("draw", "d.txt", "--explain", "--judge-on", "lattice", "-o", "b.svg")
    assert "draw" not in caption("b.svg") and "from row 1" not in texts("b.svg")


def test_the_wall_is_shown(ndhex):
    wall = ndhex.json("check", *WALL)["wall"]
    ndhex("draw", *WALL, "--show", "chain", "-o", "a.obj")
    assert sorted(re.findall(r"^o (.*)", Path("a.obj").read_text(), re.M)) == sorted(wall) != []
    ndhex("draw", *WALL, "--explain", "-o", "a.svg")
    assert f"the wall: {len(wall)} stones, with none to spare" in texts("a.svg", "legend")


def test_a_solid_is_a_section_of_4d(ndhex):
    board = ["--size", "2x3x2x2", "--view", "solid"]
    assert "--slice 4=1" in ndhex.error("draw", *board, "-o", "a.svg", status=2)
    ndhex("draw", *board, "--slice", "row=3", "-o", "a.obj")
    assert sorted(re.findall(r"^o (.*)", Path("a.obj").read_text(), re.M)) == [
        f"{x}3.{z}.{w}" for x in "ab" for z in (1, 2) for w in (1, 2)]
    ndhex("draw", *board, "--slice", "row=3", "-o", "a.svg")
    assert "The section where row = 3." in caption("a.svg")


def test_a_records_marks_and_variations(ndhex):
    Path("g.sgf").write_text("(;FF[4]GM[11]SZ[5];B[c3](;W[a1]LB[d2:Q]TR[b4])(;W[e5];B[e4]))")
    ndhex("draw", "g.sgf", "--no-last-move", "-o", "a.svg")
    labels = [shape for group in ElementTree.parse("a.svg").iter(SVG + "g")
              if "label" in group.get("class", "").split() for shape in group]
    assert [shape.text or len(shape.get("d").split()) for shape in labels] in (["Q", 5], [5, "Q"])
    ndhex("draw", "g.sgf", "--no-markup", "-o", "a.svg")
    assert "Q" not in texts("a.svg")
    ndhex("draw", "g.sgf", "--variation", 1, "-o", "v.png")
    assert [sorted(cells) for cells in ndhex.json("check", "v.png")["stones"]] == [
        ["c3", "e4"], ["e5"]]


def test_a_width_on_paper(ndhex):
    assert ndhex("draw", *GAME, "--width", "2in", "--font-size", 7, "-o", "a.svg").stderr == ""
    root = ElementTree.parse("a.svg").getroot()
    scale = 144 / float(root.get("viewBox").split()[2])
    sizes = [float(text.get("font-size")) * scale for text in root.iter(SVG + "text")]
    assert min(sizes) >= 6 and max(sizes) == pytest.approx(7, abs=0.02)
    crowded = ndhex("draw", "--size", 19, "--moves", "j10", "--numbers", "--width", "5cm",
                    "-o", "a.svg")
    assert "under 6 pt" in crowded.stderr
    assert "8.6cm" in ndhex.error("draw", *GAME, "--width", "3ft", "-o", "a.svg", status=2)


def test_a_narrow_page_wraps_its_legend(ndhex):
    assert ndhex("draw", "--size", 3, "--width", "3cm", "-o", "a.svg").stderr == ""
    assert " ".join(texts("a.svg", "legend")).endswith("Player 2 joins column a to column c")


def test_any_format_goes_to_standard_output(ndhex):
    assert "tikzpicture" in ndhex("draw", "--size", 2, "--format", "tex", "-o", "-").stdout


def test_animations(ndhex):
    ndhex("draw", *GAME, "--width", 150, "-o", "game.gif")
    assert Image.open("game.gif").n_frames == 10
    ndhex("draw", "--size", "2x2x2", "--moves", "a1.1", "--turn", "--width", 90, "-o", "turn.gif")
    assert Image.open("turn.gif").n_frames == 40
    assert "--turn needs" in ndhex.error("draw", *GAME, "--turn", "-o", "a.png", status=2)


def test_no_frame_replaces_the_position(ndhex):
    ndhex("draw", *GAME, "--dpi", 10, "-o", "f-003.png")
    before = Path("f-003.png").read_bytes()
    assert "would replace" in ndhex.error("draw", "f-003.png", "--frames", "-o", "f.png", status=2)
    assert Path("f-003.png").read_bytes() == before


@pytest.mark.skipif(SANITIZED, reason="it guards against a stall")
def test_a_small_part_of_a_random_board_in_10d(ndhex):
    corner = ".1" * 8
    board = ["--size", 4, "--dim", 10, "--random", 1]
    ndhex("draw", *board, "--part", f"a1{corner}:d4{corner}", "--dpi", 10, "-o", "a.png")
    assert sum(map(len, ndhex.json("check", "a.png")["stones"])) == 16
    assert "would fit" in ndhex.error("draw", *board, "-o", "a.svg", status=2)
