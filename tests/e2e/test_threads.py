"""The threaded commands, on three threads. `make race` runs these under ThreadSanitizer."""
from collections import Counter
from pathlib import Path

import pytest

from served import Page, servers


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


def test_counts_share_their_states(ndhex):
    result = ndhex.json("count", "--board", "lattice-facet", "--size", "3x3x3", "--threads", 3)
    assert result["draws"] == "12627857820"


def test_odds_do_not_depend_on_the_threads(ndhex):
    line = "odds --board lattice-facet --size 3x3x3 --method splitting --threads".split()
    one, three = (ndhex.json(*line, threads)["sizes"][0] for threads in (1, 3))
    assert one["probability"] == three["probability"] > 0


@pytest.mark.parametrize("size", ["5x5", "3x3x3"])
def test_a_match_does_not_depend_on_its_jobs(ndhex, size):
    line = f"match --size {size} --games 3 --playouts 60 --random-moves 1 --threads 1 --jobs"
    one, three = (ndhex.json(*line.split(), jobs) for jobs in (1, 3))
    for field in ["wins", "seat_wins", "moves", "forced_stones"]:
        assert one[field] == three[field]


@pytest.mark.parametrize("game", ["--size 6x6", "--preset trio"])
def test_engines_that_share_a_tree_play_games_that_the_referee_confirms(ndhex, game):
    result = ndhex.json("match", *game.split(), "--games", 2, "--playouts", 30, "--threads", 3,
                        "--jobs", 1, "--save", "games")
    checked = [ndhex.json("check", path) for path in Path("games").glob("game*")]
    winners = Counter(game["winner"] for game in checked)
    assert len(checked) == 2 and all(entry["playouts"] > 0 for entry in result["entries"])
    assert result["seat_wins"] == [winners[seat + 1] for seat in range(len(result["seat_wins"]))]


@pytest.fixture
def serve(ndhex):
    yield from servers(ndhex.path)


def test_the_server_tells_its_pages_while_the_engine_thinks(serve):
    server = serve("--size", 6, "--seats", "human,engine", "--playouts", 200, "--threads", 3,
                   "--port", 0)
    player, watcher = Page(server.links[0]), Page(server.watch)
    player.act("move", move="a1")
    assert player.at(2).positions == watcher.at(2).positions
