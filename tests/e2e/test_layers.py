"""Includes point one way, and the program uses the library as anybody else would."""
import re

import pytest

from conftest import ROOT

PUBLIC = {f"ndhex/{path.name}": path.parts[-4] for path in ROOT.glob("*/include/ndhex/*.h")}
INCLUDE = re.compile(r'^#include (?:"(.*/.*)"|<(ndhex/.*)>)', re.M)
SEARCH_AND_EXPERIMENTS = re.compile(
    r"core/(search|experiments)/|ndhex/(engine|solve|analyse|fill|prove|walk|sweep|fixed_point)\.h")


def includes(folder):
    found = [(str(path.relative_to(ROOT)), name)
             for path in (ROOT / folder).rglob("*.[ch]")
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
    assert [pair for pair in includes(folder) if SEARCH_AND_EXPERIMENTS.match(pair[1])] == []


@pytest.mark.parametrize("folder, plumbing", [("cli", ("base/", "core/rules/json.h",
                                                       "render/web/data.h")),
                                              ("examples", ())])
def test_programs_reach_hex_only_through_public_headers(folder, plumbing):
    assert [(path, name) for path, name in includes(folder)
            if name not in PUBLIC and not name.startswith((f"{folder}/", *plumbing))
            and not path.startswith("cli/train/")] == []  # The trainer changes the engine itself.
