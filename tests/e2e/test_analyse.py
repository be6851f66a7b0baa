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
    assert "mesh" in ndhex.error(*slow, "-o", "a.obj", status=2)
    assert "missing" in ndhex.error(*slow, "-o", "missing/a.png", status=1)
