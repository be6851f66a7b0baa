"""`ndhex review`: its report, its JSON, its files and its screen."""
import signal
import subprocess
from pathlib import Path

import pytest

from terminal import DOWN, LEFT, RIGHT, Terminal

QUICK = ("--playouts", 200, "--threads", 1)
# b2 wins on 3x3, but move 5 fails to block a2.
MOVES = "b2 b1 a1 c1 c3 a2"
GAME = ("--size", 3, "--moves", MOVES)


def test_the_json_names_the_move_that_threw_the_game_away(ndhex):
    review = ndhex.json("review", *GAME, *QUICK)
    moves = review["moves"]
    assert [move["move"] for move in moves] == MOVES.split()
    assert [move["player"] for move in moves] == [1, 2] * 3
    assert [move["chances"] for move in moves] == [[1, 0]] * 4 + [[0, 1]] * 2
    assert review["mistakes"] == [5] and moves[4]["best"] == "a2"
    assert review["decided_after"] == 5 and review["complete"]
    mistake, = review["mistake_details"]
    assert mistake["proved"] and mistake["refutation"][0]["player"] == 2


def test_the_report_says_what_is_proved_and_plays_both_lines(ndhex):
    report = ndhex("review", *GAME, *QUICK).stdout
    assert report.startswith("Player 2 won. Player 1 was lost by force after move 5.\n")
    assert "Mistake 1, move 5 by player 1: c3 turns a forced win into a forced loss." in report
    assert "Player 2 answers a2, which wins the game." in report
    assert "Better is a2, which blocks" in report
    assert report.count("-a-b-c-") == 2


def test_an_estimate_is_never_called_forced_and_a_seed_repeats(ndhex):
    line = ("review", "--size", 9, "--moves", "a1 e5", "--playouts", 60, "--threads", 1)
    review = ndhex.json(*line)
    assert review == ndhex.json(*line)
    assert review["mistakes"] == [1] and review["decided_after"] is None
    assert "drops the chance" in review["mistake_details"][0]["verdict"]
    assert all(0 < chance < 1 for move in review["moves"] for chance in move["chances"])


def test_it_looks_at_the_people_who_played_a_computer_unless_told(ndhex):
    Path("g.txt").write_text(ndhex("convert", *GAME).stdout + "info seats engine,human\n")
    found = [ndhex.json("review", "g.txt", *QUICK, *whose)["mistakes"]
             for whose in ((), ("--mistakes", 1), ("--mistakes", "all"))]
    assert found == [[], [5], [5]]


def test_the_record_gains_comments_and_variations_once_and_keeps_the_rest(ndhex):
    Path("g.sgf").write_text("(;GM[11]SZ[3]PB[Ada];B[b2]C[mine];W[b1];B[a1];W[c1];B[c3];W[a2])")
    ndhex("review", "g.sgf", *QUICK, "-o", "once.sgf", "--plot", "graph.svg")
    ndhex("review", "once.sgf", *QUICK, "-o", "twice.sgf")
    text = Path("once.sgf").read_text()
    assert text == Path("twice.sgf").read_text()
    assert "PB[Ada]" in text and "C[mine\n" in text and "c3 turns a forced win" in text
    assert ndhex.json("check", "once.sgf") == {**ndhex.json("check", "g.sgf"), "variations": 1}
    better = ndhex.json("check", "once.sgf", "--variation", 1)
    assert better["winner"] == 1 and "a2" in better["stones"][0]
    assert "proved from move 5" in Path("graph.svg").read_text()


def test_a_refutation_does_not_lengthen_an_unfinished_game(ndhex):
    ndhex("review", "--size", 3, "--moves", "b2 b1 a1 c1 c3", *QUICK, "-o", "g.txt")
    main_line = ndhex.json("check", "g.txt", "--variation", 0)
    assert main_line["stones"] == [["a1", "b2", "c3"], ["b1", "c1"]]


@pytest.mark.parametrize("line, status, cause", [
    (("--size", 3), 1, "no move to review"),
    ((*GAME, "--mistakes", 3), 2, "from 1 to 2"),
    ((*GAME, "-o", "g.url"), 2, "holds no comments"),
    (("--size", "3x3x3", "--moves", "a1.1", "--time", 999, "-o", "g.sgf"), 2, "SGF"),
    ((*GAME, "--plot", "absent/g.png"), 1, "absent"),
])
def test_what_cannot_work_is_refused_before_the_search(ndhex, line, status, cause):
    assert cause in ndhex.error("review", *line, status=status)


def test_ctrl_c_gives_what_there_is_and_writes_no_file(ndhex):
    with subprocess.Popen([ndhex.path, "review", "--size", "11", "--moves", "a1 f6", "--time",
                           "9999", "--threads", "1", "--json", "-o", "g.txt"],
                          stdout=subprocess.PIPE, stderr=subprocess.PIPE) as run:
        status = Path(f"/proc/{run.pid}/status")
        while not int(status.read_text().split("SigCgt:")[1].split()[0], 16) >> 1 & 1:
            pass
        run.send_signal(signal.SIGINT)
        output = run.communicate(timeout=120)[0]
    assert run.returncode == 130 and b'"complete":false' in output and not Path("g.txt").exists()


def test_with_no_position_it_takes_the_last_game_and_can_play_on(ndhex):
    assert "name a record" in ndhex.error("review", status=1)
    ndhex("play", "--size", 3, "--seats", "human,human", "--save", "g.txt", stdin=MOVES)
    assert ndhex.json("review", *QUICK)["mistakes"] == [5]
    assert "would replace" in ndhex.error("review", "-o", "./g.txt", status=2)
    saved = Path("g.txt").read_text()
    played = ndhex("review", *QUICK, "--plain", stdin="go 4\na2\nc2\nplay\nb3\n").stdout
    assert "Player 1 (you) win" in played.replace("wins", "win")
    assert Path("g.txt").read_text() == saved


def test_words_alone_step_through_the_game(ndhex):
    result = ndhex("review", *GAME, *QUICK, "--words", stdin="first\nnext\ngo 9\nmistake\nbetter\n")
    assert "wins by force" in result.stdout and "The better line, after move 4" in result.stdout
    assert "-a-b-c-" not in result.stdout and "from 0 to 6" in result.stderr


def test_the_screen_steps_refutes_and_tries_moves_without_changing_the_record(ndhex):
    record = ndhex("convert", *GAME).stdout
    Path("g.txt").write_text(record)
    screen = Terminal([ndhex.path, "review", "g.txt", *QUICK])
    try:
        screen.send("", "Move 5 of 6")
        assert "c3 turns a forced win into a forced loss" in screen.text()
        screen.send(RIGHT, "Move 6 of 6")
        screen.send(LEFT + LEFT, "Move 4 of 6")
        screen.send(DOWN, "Move 5 of 6")
        screen.send("-", "The refutation, after move 5")
        screen.send("+", "The better line, after move 4")
        screen.send("game\r\r", "Trying moves, after move 4")
        screen.send("a2\r", "● a2")
        assert "● wins by force" in screen.text()
        screen.send("<c3\r", "● c3")
        assert "▲ wins by force" in screen.text()
        screen.send("quit\r")
        assert screen.finish() == 0 and screen.is_restored()
    finally:
        screen.close()
    assert Path("g.txt").read_text() == record
