import pytest
from PIL import Image


@pytest.mark.parametrize("board", [("--size", "13x9"), ("--board", "gale", "--size", "4x5x6")])
def test_the_rules_agree_with_the_winner_and_the_chain(ndhex, board):
    walk = ndhex.json("walk", *board, "--seed", 3, "--save", "full.hex")
    position = ndhex.json("check", "full.hex")
    assert walk["winner"] in position["connected"]
    assert set(walk["chain"]) <= set(position["stones"][walk["winner"] - 1])
    again = ndhex.json("walk", "full.hex")
    assert [again[key] for key in ("winner", "steps", "chain", "seed")] == [
        walk["winner"], walk["steps"], walk["chain"], None]


def test_a_board_of_a_million_million_cells(ndhex):
    walk = ndhex.json("walk", "--size", "1000000000x1000")
    assert walk["winner"] == 1
    assert walk["chain_length"] == len(walk["chain"]) >= 1000


def test_a_long_chain_is_listed_only_when_asked(ndhex):
    assert "--chain lists them" in ndhex("walk", "--size", 300).stdout
    assert len(ndhex("walk", "--size", 300, "--chain").stdout.split()) > 300


def test_it_explains_what_it_refuses(ndhex):
    assert "missing edge" in ndhex.error("walk", "--size", "3x3x3", "--board", "lattice-facet",
                                         status=2)
    assert "7 empty cells" in ndhex.error("walk", "--size", 3, "--moves", "a1 b2", status=1)
    assert "a picture holds" in ndhex.error("walk", "--size", 100000, "-o", "a.png", status=2)
    assert ".png, .svg, .pdf" in ndhex.error("walk", "-o", "a.obj", status=2)
    assert "--seed" in ndhex.error("walk", "--moves", "a1", "--seed", 2, status=2)


@pytest.mark.parametrize("board", [("--size", 5), ("--board", "gale", "--size", "3x3x3")])
def test_the_picture_holds_the_walk_and_the_board(ndhex, board):
    walk = ndhex.json("walk", *board, "-o", "walk.png", "--width", 400)
    assert Image.open("walk.png").width == 400
    assert ndhex.json("walk", "walk.png")["steps"] == walk["steps"]


@pytest.mark.parametrize("board", ["lattice", "gale"])
def test_the_pivots_lead_from_door_to_door(ndhex, board):
    walk = ndhex.json("walk", "--board", board, "--size", "4x3x2", "--save", "full.hex")
    stones = ndhex.json("check", "full.hex")["stones"]
    door = walk["first_door"]
    assert [vertex["player"] for vertex in door] == [1, 2, 3]
    assert len(walk["pivots"]) == walk["steps"]
    for pivot in walk["pivots"]:
        new = pivot["enters"]
        assert pivot["leaves"] == door[new["player"] - 1]
        assert all(max(abs(a - b) for a, b in zip(new["at"], old["at"])) == 1 for old in door)
        if new["cell"]:
            x, y, z = new["at"]
            assert new["cell"] == f"{'abcd'[x - 1]}{y}.{z}" in stones[new["player"] - 1]
        door[new["player"] - 1] = new
    place, past = {1: (1, 4), 2: (0, 5), 3: (2, 3)}[walk["winner"]]
    assert (new["player"], new["cell"], new["at"][place]) == (walk["winner"], None, past)


def test_a_frame_for_each_step_with_the_options_of_draw(ndhex):
    walk = ndhex.json("walk", "--board", "gale", "--size", "2x2x2", "--frames", "--dpi", 20,
                      "--camera", "10,30", "--label", "a1.1=x", "-o", "f.png")
    assert walk["files"] == [f"f-{step:03}.png" for step in range(walk["steps"] + 1)]
    frames = [Image.open(name) for name in walk["files"]]
    assert len({frame.size for frame in frames}) == 1
    assert len({frame.tobytes() for frame in frames}) == len(frames)
