"""The claims of docs/strategy.md."""
import re

import pytest

from conftest import ROOT, SANITIZED

pytestmark = pytest.mark.skipif(SANITIZED, reason="the solver has its own tests")

ZIGGURAT = "c1 a1 c2 b1 pass d1 pass a2 pass b2 pass a3 pass"
LADDER = "c2 a7 b4 b7 b5 c5 b6 e4"
# These take a second or more each.
SLOW = {("4x4x4", "3"), ("6x6x6", "2"), ("3x3x3x3", "4")}


def solve(ndhex, size, moves="", *options):
    return ndhex.json("solve", "--size", size, "--moves", moves, "--threads", 1, *options)


@pytest.mark.parametrize("size, moves, winner", [
    (5, "d2 b3 c4", 1), (4, ZIGGURAT, 1), (7, LADDER, 2), (7, LADDER + " f6 a1 c6", 1),
    (7, "d2 c5", 2)])
def test_winners(ndhex, size, moves, winner):
    assert solve(ndhex, size, moves)["winner"] == winner


def test_the_ziggurat_needs_every_cell(ndhex):
    for cell in "d2 b3 c3 d3 a4 b4 c4 d4".split():
        assert solve(ndhex, 4, f"{ZIGGURAT} {cell} pass")["winner"] == 2


def test_the_must_play_region(ndhex):
    answer = ndhex.json("analyse", "--size", 6, "--moves", "e2 c4 e3", "--top", 0, "--fills", 1)
    assert len(answer["must_play"]) == 5
    assert solve(ndhex, 6, "e2 c4 e3", "--all")["winning_moves"] == ["d5"]


def test_the_table_of_winners(ndhex):
    page = (ROOT / "docs" / "strategy.md").read_text()
    rows = re.findall(r"^\| ([\dx]+) \| (\d) \| (\w+) \| (\w+) \| (\w+) \|$", page, re.M)
    assert len(rows) > 10
    for size, players, *winners in (row for row in rows if row[:2] not in SLOW):
        for board, winner in zip(("lattice", "lattice-facet", "gale"), winners):
            answer = solve(ndhex, size, "", "--board", board, "--players", players)
            assert answer["settled"] and str(answer["winner"]).lower() == winner, (size, board)
    assert solve(ndhex, "3x3x3", "", "--players", 2, "--turns", "1,2,2")["winner"] == 2
