"""What the module computes, against the rules and the program."""
import json
import pickle
import subprocess
from xml.etree import ElementTree

import numpy
import pytest
from conftest import BUILD

import ndhex

CUSTOM = "1,0,0 0,1,0 0,0,1 1,1,0"


def program(*arguments):
    return json.loads(subprocess.check_output([BUILD / "ndhex", *map(str, arguments), "--json"]))


def test_a_position_goes_to_an_array_and_back():
    game = ndhex.Game("4x2x3", "d1.3 a2.1")
    array = game.to_array()
    assert array.shape == (2, 4, 3) and (array[0, 3, 2], array[1, 0, 0], array.sum()) == (1, 2, 3)
    assert game.board.index("d1.3") == (0, 3, 2) and game.board.name((1, 0, 0)) == "a2.1"
    again = ndhex.Game.from_array(array, to_move=3)
    assert (again.stones(1), again.stones(2), again.to_move) == (["d1.3"], ["a2.1"], 3)


@pytest.mark.parametrize("board, players", [
    (ndhex.Board("4x3"), 2),
    (ndhex.Board("2x3x4", kind="lattice-facet"), 3),
    (ndhex.Board("2x3x4", kind="gale"), 2),
    (ndhex.Board("3x2x4", steps=CUSTOM), 3),
    (ndhex.Board("2x3x2x3"), 3),
], ids=repr)
def test_a_stack_is_refereed_like_each_of_its_positions(board, players):
    fills = numpy.random.default_rng(1).integers(0, players + 1, (150, *board.shape))
    crossed = ndhex.referee(fills, board, players)
    assert crossed.any() and not crossed.all()
    for fill, row in zip(fills, crossed):
        connected = ndhex.Game.from_array(fill, board, players=players).connected
        assert list(numpy.flatnonzero(row) + 1) == connected


def test_a_long_stack_is_refereed_in_parts():
    fills = numpy.random.default_rng(1).integers(1, 3, (60_000, 7, 7), dtype=numpy.uint8)
    crossed = ndhex.referee(fills)
    assert (crossed.sum(axis=1) == 1).all()
    assert (crossed[-100:] == ndhex.referee(fills[-100:])).all()


def test_boards_and_games_can_be_pickled():
    game = ndhex.Game(ndhex.Board("3x2x4", steps=CUSTOM), "a1.1 b1.1", turns=[1, 2, 2, 3])
    board, again = pickle.loads(pickle.dumps((game.board, game)))
    assert (board, again.board, again.moves, again.to_move) == (game.board, board, game.moves, 2)


def test_experiments_give_what_the_program_gives():
    board = ndhex.Board("3x3x3", kind="lattice-facet")
    named = ["--size", "3x3x3", "--board", "lattice-facet"]
    fills = ndhex.fill(board, 5000, seed=7)
    expected = program("fill", *named, "--fills", 5000, "--seed", 7)
    assert all(fills[key] == expected[key] for key in ("draws", "crossings", "winner_counts"))
    assert fills["draw"].is_over and fills["draw"].connected == []
    swept = ndhex.sweep([4, 8, 16], 100, densities=[0, 0.5], seed=3)
    expected = program("sweep", "--sizes", "4,8,16", "--fills", 100, "--seed", 3)
    assert swept["threshold"] == pytest.approx(expected["threshold"])
    assert [row["probability"] for row in swept["curves"][::2]] == [0, 0, 0]


def test_counts_are_exact_integers():
    counts = ndhex.count("2x40", by_stones=True)
    assert counts["fills"] == sum(counts["crossings"]) == 2 ** 80
    assert sum(counts["by_stones"][0]) == counts["crossings"][0]
    small = ndhex.Board("2x2x2", kind="lattice-facet")
    assert ndhex.count(small)["winner_counts"] == ndhex.fill(small, None)["winner_counts"]


def test_a_collection_gives_its_good_games_and_warns_of_the_rest(tmp_path):
    path = tmp_path / "log.txt"
    path.write_text("b1 a1 b2 a2 b3\nz9\na1 a2 b1 b2 c1 c2 resign\n")
    games = ndhex.read_all(path, board=3)
    with pytest.warns(UserWarning, match="line 2.*game 2 is left out"):
        assert [record.game().winner for record in games] == [1, 2]
    assert len(games) == 3 and "play went on" in games[-1].notes[0]


def test_a_game_shows_itself_as_a_picture(tmp_path):
    game = ndhex.Game(3, "b2")
    assert game._repr_png_().startswith(b"\x89PNG") and ndhex.Game(300)._repr_png_() is None
    picture = ndhex.draw(game, tmp_path / "game.svg", title="A <title>", labels={"a1": "Q"},
                         heat=numpy.arange(9).reshape(3, 3))
    assert picture._repr_svg_() == (tmp_path / "game.svg").read_text()
    assert {"A <title>", "Q"} <= set(ElementTree.fromstring(picture.data).itertext())
