"""Seats, and outside programs above all."""
import json
import os
import shlex
import sys
from pathlib import Path

import pytest

FAKE = Path(__file__).with_name("fake_engine.py")


def fake(*answers, settings="", known="play"):
    return f"htp:{settings}" + shlex.join([sys.executable, "-S", str(FAKE), "log", known, *answers])


def sent():
    return Path("log").read_text().splitlines()[1:]


def play(ndhex, seats, moves, *more, size="3", **options):
    return ndhex("play", "--size", size, "--seats", seats, "--save", "game.txt", *more,
                 stdin=moves, **options)


@pytest.mark.parametrize("seats, cause", [
    ("human,robot", "'robot' is no kind of seat"),
    ("human,", "seat 2"),
    ("human engine", "a comma is missing"),
    ("human,engine:level=11", "from 1 to 10"),
    ("human,engine:time=soon", "time is 'soon'"),
    ("human,random:level=2", "it takes name="),
    ("human,htp:", "names no program"),
    ("human,htp:'x", "never closed"),
    ("human", "2 players but --seats names 1"),
    ("human," * 40, "more than 32"),
])
def test_a_bad_list_is_explained(ndhex, seats, cause):
    assert cause in ndhex.error("play", "--size", 3, "--seats", seats, status=2)


def test_an_outside_program_gets_stones_and_a_fresh_board_after_undo(ndhex):
    play(ndhex, "human," + fake("B1", "c1", "a3"), "a1\na2\nundo\nb2\n", size="4x3")
    assert sent() == ["list_commands", "boardsize 4 3", "clear_board",
                      "play black a1", "genmove white", "play black a2", "genmove white",
                      "clear_board", "play black a1", "play white b1", "play black b2",
                      "genmove white", "quit"]
    assert ndhex.json("check", "game.txt")["stones"] == [["a1", "b2"], ["a3", "b1"]]


@pytest.mark.parametrize("known, expected", [
    ("param_mohex", ["param_mohex max_time 0.25", "param_mohex num_threads 1", "book off, now"]),
    ("param_wolve", ["param_wolve max_time 0.25", "book off, now"]),
    ("kata-set-param", ["kata-set-param maxTime 0.25", "kata-set-param numSearchThreads 1"]),
    ("param_wolve+-param_wolve", ["param_wolve max_time 0.25", "time_settings 0 1 1"]),
    ("time_settings", ["time_settings 0 1 1", "book off, now"]),
])
def test_time_and_threads_are_sent_in_a_form_the_program_knows(ndhex, known, expected):
    seat = fake("b1", known=known, settings="threads=1:send='book off, now':")
    ndhex("match", "--size", 1, "--games", 1, "--seats", "random," + seat, "--time", "0.25")
    assert sent()[1:len(expected) + 1] == expected


@pytest.mark.parametrize("known, limits, warning", [
    ("param_mohex", ["--time", 0.25, "--threads", 2], None),
    ("play", ["--time", 2], None),
    ("play", ["--time", 0.25], "takes whole seconds, so its time is rounded up"),
    ("param_wolve", ["--time", 0.25, "--threads", 1], "did not take the setting for threads"),
    ("-time_settings", ["--time", 2, "--level", 3], "did not take the setting for time or level"),
])
def test_a_setting_that_does_not_hold_is_reported(ndhex, known, limits, warning):
    result = ndhex("match", "--size", 1, "--games", 1, "--json", *limits,
                   "--seats", fake("a1", known=known) + ",random")
    warning = warning and f"{sys.executable} {warning}"
    assert json.loads(result.stdout)["entries"][0]["warning"] == warning
    assert result.stderr == (f"ndhex: {warning}\n" if warning else "")


def test_a_program_whose_boardsize_takes_one_number_plays_a_match(ndhex):
    report = ndhex.json("match", "--size", 1, "--games", 2, "--jobs", 1,
                        "--seats", "random," + fake("a1", known="square"))
    assert report["wins"] == [1, 1] and "boardsize 1" in sent()


def test_a_program_that_would_swap_is_told_that_the_swap_is_off(ndhex):
    other = f"htp:{shlex.quote(ndhex.path)} htp --swap"
    report = ndhex.json("match", "--size", 5, "--moves", "c3", "--games", 1, "--playouts", 200,
                        "--seats", f"random,{other}")
    assert report["entries"][1]["forfeits"] == 0 and report["entries"][1]["moves"] > 1


@pytest.mark.parametrize("size, stones, then", [
    ("3", [["c3"], ["a2", "c1"]], ["play white a2", "play black c3", "genmove white"]),
    ("3x4", [["b1", "c1"], ["c3"]], ["play black b1", "play white c3", "genmove black"]),
])
def test_an_outside_program_may_swap(ndhex, size, stones, then):
    seat = fake("swap-pieces", "c1", known="param_game")
    play(ndhex, "human," + seat, "b1\nc3\n", "--swap", size=size)
    assert [sorted(cells) for cells in ndhex.json("check", "game.txt")["stones"]] == stones
    after = [line for line in sent()[sent().index("genmove white") + 1:] if "swap" not in line]
    assert "param_game allow_swap 1" in sent() and after[:4] == ["clear_board", *then]


@pytest.mark.parametrize("answer, cause", [
    ("a1", "played the illegal move 'a1': a1 already holds a stone"),
    ("z9", "played the illegal move 'z9'"),
    ("refuse", "refused 'genmove white': no"),
    ("die", "exited with status 1 (\"out of ?[31mideas\") at 'genmove white'"),
])
def test_a_fault_forfeits_and_the_game_is_kept(ndhex, answer, cause):
    result = play(ndhex, "human," + fake(answer), "a1\n")
    assert "player 2 forfeits" in result.stderr and cause in result.stderr
    verdict = ndhex.json("check", "game.txt")
    assert (verdict["winner"], verdict["stones"]) == (1, [["a1"], []])


def test_a_program_that_hangs_forfeits_and_is_ended(ndhex):
    result = play(ndhex, "human," + fake("hang", settings="timeout=1:"), "a1\n")
    assert "gave no answer to" in result.stderr
    assert ndhex.json("check", "game.txt")["winner"] == 1
    with pytest.raises(ProcessLookupError):
        os.kill(int(Path("log").read_text().split()[1]), 0)


@pytest.mark.parametrize("seat, cause", [("htp:false", "exited with status 1"),
                                         ("htp:timeout=0.1:cat", "gave no answer"),
                                         ("htp:timeout=0.1:yes", "gave no answer")])
def test_a_program_that_never_speaks_the_protocol_forfeits(ndhex, seat, cause):
    assert cause in play(ndhex, "human," + seat, "a1\n").stderr
    assert ndhex.json("check", "game.txt")["winner"] == 1


def test_a_program_that_cannot_play_is_reported_before_the_game(ndhex):
    assert "./absent cannot be started" in ndhex.error(
        "play", "--size", 3, "--seats", "human,htp:./absent", status=1)
    assert "refused 'boardsize 3 3 3'" in ndhex.error(
        "play", "--size", "3x3x3", "--seats", "human,human," + fake(), status=1)


def test_no_shell_reads_the_command(ndhex):
    play(ndhex, "human," + fake("b1") + " ; touch made $(touch made) > made", "a1\n")
    assert not Path("made").exists() and "genmove white" in sent()


def test_a_game_file_never_starts_a_program(ndhex):
    Path("gift.txt").write_text('ndhex 1\nsize 3x3\ninfo seats "htp:touch made,human"\n')
    assert "--seats" in ndhex.error("play", "gift.txt", status=1)
    assert not Path("made").exists()


def test_programs_that_only_pass_are_stopped(ndhex):
    result = play(ndhex, ",".join([fake(*["pass"] * 9)] * 2), "", status=1)
    assert "keeps passing" in result.stderr


@pytest.mark.parametrize("rules", [
    ["--size", "3x2x2", "--board", "gale", "--turns", "1,2,3,3"],
    ["--size", "2x2x3", "--goal", "wall", "--swap"],
    ["--size", "3x3", "--board", "custom", "--steps", "1,0 0,1"],
])
def test_ndhex_plays_ndhex_on_any_board(ndhex, rules):
    own = f"htp:{shlex.quote(ndhex.path)} htp --seed={{seed}}"
    seats = [own, "uct", "random"][:3 if "gale" in rules else 2]
    result = ndhex("play", *rules, "--seats", ",".join(seats), "--playouts", 20, "--threads", 1,
                   "--save", "game.txt")
    assert result.stderr == "" and ndhex.json("check", "game.txt")["to_move"] is None
