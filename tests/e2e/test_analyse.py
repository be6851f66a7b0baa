from pathlib import Path

QUICK = ("--playouts", 300, "--fills", 500, "--nodes", 200, "--threads", 1)
BRIDGES = ("--size", 6, "--moves", "d2 a1 c4 d3")
LADDER = "ndhex 1\nsize 7x5\nsetup 1 b2 b3 b4\nsetup 2 a5 b5 c3 d3 e3 f3 g2\n"


def test_json(ndhex):
    answer = ndhex.json("analyse", "--size", 5, "--moves", "d2 a1 c4 c3", *QUICK)
    assert answer["winner"] == 1 and answer["distances"] == [3, 4]
    assert [group["stones"] for group in answer["groups"]] == [["c4"], ["d2"], ["a1"], ["c3"]]
    assert {"player": 1, "kind": "low-face", "from": "d2", "to": None,
            "carrier": ["d1", "e1"]} in answer["links"]
    best = answer["best_moves"][0]
    assert (best["move"], best["chance"], best["proved"]) == ("d3", 1, "win")
    assert "joins" in best["reason"] and "d3" in answer["must_play"]
    assert set(answer["captured"][0]) >= {"d1", "e1", "b5", "c5"}
    assert max(answer["heat"], key=answer["heat"].get) == "d3" and "c3" not in answer["heat"]


def test_words(ndhex):
    text = ndhex("analyse", "-", *QUICK, stdin=LADDER).stdout
    assert "Player 2 wins." in text and " loses " in text
    assert "A link from b2 to row 1, carried by b1 c1" in text
    assert "Dead cells: a3 a4" in text
    assert "A ladder: c4 c5 d4 d5 e4 e5" in text


def test_one_seed_gives_one_analysis(ndhex):
    assert ndhex.json("analyse", *BRIDGES, *QUICK) == ndhex.json("analyse", *BRIDGES, *QUICK)


def test_links_come_with_a_warning_where_they_do_not_decide(ndhex):
    cube = ("analyse", "--size", "3x3x3", "--moves", "b2.2", "--top", 0, "--fills", 100)
    assert "may connect first" in ndhex(*cube, "--players", 2).stdout
    answer = ndhex.json(*cube)
    assert answer["link_trust"] == "cuttable" and answer["captured"] == [[], []]


def test_a_finished_game(ndhex):
    answer = ndhex.json("analyse", "--size", 2, "--moves", "a1 b1 a2")
    assert answer["winner"] == 1 and answer["best_moves"] == [] and answer["distances"][0] == 0


def test_each_layer_adds_to_the_picture(ndhex):
    pictures = set()
    for layers in ("", "heat", "links", "cells", "moves", "line"):
        ndhex("analyse", "-", *QUICK, "--show", layers, "-o", "a.svg", stdin=LADDER)
        pictures.add(Path("a.svg").read_text())
    assert len(pictures) == 6


def test_bad_requests_fail_before_the_work(ndhex):
    slow = ("analyse", "--size", 11, "--time", "1h")
    assert "no 'ladders'" in ndhex.error(*slow, "--show", "ladders", "-o", "a.png", status=2)
    assert "-o FILE" in ndhex.error(*slow, "--show", "heat", status=2)
    assert "must end in .png" in ndhex.error(*slow, "-o", "a.obj", status=2)
    assert "missing" in ndhex.error(*slow, "-o", "missing/a.png", status=1)


TRIO = ("--size", "5x5x5", "--board", "lattice-facet", "--moves")
TRIO_CHOICE = ("c3.3 c2.3 c5.1 c4.2 c5.2 b5.2 b2.4 b5.3 a5.3 c4.3 a4.5 a4.4 a3.5 b3.5 b4.4 b4.5 "
               "c3.5 b5.4 b5.5 a5.5 c5.4 c4.5 c5.5 d4.4 d3.5 d4.5 d3.4 d2.5 e1.5 d1.5 d2.4 d1.4 "
               "e1.4 e2.4 c3.4 e3.4 e3.5 e2.5 e3.3 e2.3 e1.3 c2.4 c4.4 b3.4 a2.5")
TWO_BLOCKS = "c3.3 c2.3 b5.3 d2.3 d1.3 c5.2 d1.4 e1.3 a5.4 c4.2 c5.1 b5.2 b4.3 a5.3 b5.1"
FEW = ("--playouts", 300, "--fills", 10, "--threads", 1)


def labelled(answer, label):
    return {move["move"] for move in answer["best_moves"] if move["proved"] == label}


def test_the_best_move_hands_nobody_a_win(ndhex):
    answer = ndhex.json("analyse", *TRIO, TRIO_CHOICE, *FEW)
    assert answer["can_win"] == [False] * 3 and labelled(answer, "win") == set()
    best = answer["best_moves"][0]
    assert best["proved"] is None
    after = ndhex.json("solve", *TRIO, f"{TRIO_CHOICE} {best['move']}")
    assert after["can_win"] == [False] * 3
    assert ndhex.json("solve", *TRIO, f"{TRIO_CHOICE} a3.4")["winner"] == 2


def test_only_forced_wins_are_labelled_so(ndhex):
    answer = ndhex.json("analyse", "--size", "3x3x3", "--board", "gale", *FEW, "--top", 22,
                        "--moves", "c1.3 a3.2 c3.3 a3.1 b3.1")
    assert labelled(answer, "win") == {"b1.1", "b2.1", "b2.2", "c2.2", "c3.2"}
    answer = ndhex.json("analyse", "--size", "2x2x2", "--board", "lattice-facet", *FEW,
                        "--moves", "b2.1")
    assert labelled(answer, "win") == set()


def test_either_of_two_blocks_will_do(ndhex):
    answer = ndhex.json("analyse", *TRIO, TWO_BLOCKS, *FEW, "--nodes", 50)
    assert sorted(answer["must_play"]) == ["a4.5", "a5.5"]
    blocks = [move for move in answer["best_moves"] if move["proved"] is None]
    assert sorted(move["move"] for move in blocks) == ["a4.5", "a5.5"]
    assert all(move["reason"].startswith("blocks one of") for move in blocks)


def test_openings_that_may_be_swapped_are_ranked_by_evenness(ndhex):
    opening = ("analyse", "--size", 9, "--swap", *QUICK)
    moves = ndhex.json(*opening)["best_moves"]
    chances = [move["chance"] for move in moves]
    assert [move["proved"] for move in moves] == [None] * 5
    assert chances == sorted(chances, reverse=True) and 0.4 < chances[0] <= 0.5
    assert "e5" not in [move["move"] for move in moves]
    assert "loses" not in ndhex(*opening).stdout


def test_the_time_limit_is_kept_in_ten_dimensions(ndhex):
    """Without the limit these take minutes, which the fixture does not wait for."""
    for size in ("3x3x3x3x3x3x3x3x3x3", "4x4x2x2x2x2x2x2x2x2"):
        answer = ndhex.json("analyse", "--size", size, "--time", 0.1, "--threads", 1)
        assert answer["best_moves"] and not answer["settled"]
