"""Includes point one way, and the program uses the library as anybody else would."""
import graphlib
import os
import re

import pytest

from conftest import ROOT

MODULES = ["base", "geometry", "core", "render", "cli"]
PUBLIC = {f"ndhex/{path.name}": path.parts[-4] for path in ROOT.glob("*/include/ndhex/*.h")}
INCLUDE = re.compile(r'^#include (?:"(.*/.*)"|<(ndhex/.*)>)', re.M)
TYPE_NAME = re.compile(r"^(?:\}|typedef [^{(]*) ((?:hex|cli)_\w+);", re.M)
SEARCH_AND_EXPERIMENTS = re.compile(
    r"core/(search|experiments|play|learn)/|ndhex/(engine|solve|analyse|hint|review|learn|play|"
    r"fill|count|odds|prove|walk|sweep|fixed_point)\.h")


def includes(folder):
    found = [(str(path.relative_to(ROOT)), name)
             for path in (ROOT / folder).rglob("*") if path.suffix in (".c", ".h", ".inc")
             for name in INCLUDE.findall(path.read_text())]
    assert found
    return [(path, quoted or public) for path, (quoted, public) in found]


@pytest.mark.parametrize("folder, modules", [
    ("base", {"base"}),
    ("geometry", {"base", "geometry"}),
    ("core", {"base", "geometry", "core"}),
    ("render", {"base", "geometry", "core", "render"}),
])
def test_a_module_includes_only_those_below_it(folder, modules):
    assert [(path, name) for path, name in includes(folder)
            if PUBLIC.get(name, name.split("/")[0]) not in modules] == []


@pytest.mark.parametrize("folder", ["render", "core/rules", "core/records"])
def test_only_the_program_joins_search_and_experiments_to_the_rest(folder):
    assert [(path, name) for path, name in includes(folder)
            if SEARCH_AND_EXPERIMENTS.match(name) and not path.endswith("/ndhex.h")] == []


@pytest.mark.parametrize("folder, plumbing", [("cli", ("base/", "core/rules/json.h",
                                                       "render/web/data.h")),
                                              ("examples", ())])
def test_programs_reach_hex_only_through_public_headers(folder, plumbing):
    assert [(path, name) for path, name in includes(folder)
            if name not in PUBLIC and not name.startswith((f"{folder}/", *plumbing))
            and path != "cli/train/batches.c"] == []  # It writes the network's own inputs.


def include_graph(unit_of):
    """Which unit includes which. A public header stands apart from the files that implement it."""
    graph = {}
    for folder in MODULES:
        for path, name in includes(folder):
            target = f"{PUBLIC[name]}/include/{name}" if name in PUBLIC else name
            if unit_of(path) != unit_of(target):
                graph.setdefault(unit_of(path), set()).add(unit_of(target))
    return graph


def folder_of(path):
    """A public header may lie between a module's folders, and cli/run.c lies above them all."""
    return path if "/include/" in path or path == "cli/run.c" else os.path.dirname(path)


@pytest.mark.parametrize("unit_of", [lambda path: os.path.splitext(path)[0], folder_of],
                         ids=["files", "folders"])
def test_includes_make_no_circle(unit_of):
    graphlib.TopologicalSorter(include_graph(unit_of)).prepare()


def test_a_name_stands_for_one_type():
    homes = {}
    for folder in MODULES:
        for path in (ROOT / folder).rglob("*.[ch]"):
            for name in TYPE_NAME.findall(path.read_text()):
                homes.setdefault(name, set()).add(str(path.relative_to(ROOT)))
    assert len(homes) > 100
    assert {name: paths for name, paths in homes.items() if len(paths) > 1} == {}


def test_threads_start_in_one_place():
    starts = re.compile(r"pthread_create|thrd_create|#pragma omp")
    assert [str(path.relative_to(ROOT)) for folder in MODULES
            for path in (ROOT / folder).rglob("*.[ch]")
            if starts.search(path.read_text())] == ["base/threads.c"]
