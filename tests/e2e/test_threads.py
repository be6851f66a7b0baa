"""The threaded commands, on three threads. `make race` runs these under ThreadSanitizer."""
import pytest


@pytest.mark.parametrize("line", [
    "fill --size 4x4x4 --board lattice-facet --fills 3e5",
    "fill --size 40x40 --fills 200 --kernel tiles",
    "fill --size 4x4 --fills 20000 --rng taus2",
    "sweep --sizes 4,8,16 --fills 200",
])
def test_experiments_do_not_depend_on_the_threads(ndhex, line):
    one, three = (ndhex.json(*line.split(), "--threads", threads) for threads in (1, 3))
    field = "threshold" if line.startswith("sweep") else "crossings"
    assert one[field] == three[field]


def test_the_solver_shares_its_table(ndhex):
    result = ndhex.json("solve", "--size", 5, "--all", "--memory", 4, "--threads", 3)
    assert len(result["winning_moves"]) == 13


@pytest.mark.parametrize("size", ["5x5", "3x3x3"])
@pytest.mark.parametrize("parallel", [["--threads", 3, "--jobs", 1], ["--jobs", 3]])
def test_engines_share_a_tree_and_matches_share_their_games(ndhex, size, parallel):
    result = ndhex.json("match", "--size", size, "--games", 3, "--playouts", 60, *parallel)
    assert sum(result["wins"]) == 3
