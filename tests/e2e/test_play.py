"""`ndhex play` by lines, and the promise that no game is lost."""
import os
import resource
import re
import signal
import subprocess
from pathlib import Path

import pytest

from conftest import SANITIZED

PEOPLE = ("--size", 3, "--seats", "human,human")
QUICK = ("--playouts", 30, "--threads", 1)


def moves(path="game.txt"):
    lines = Path(path).read_text().splitlines()
    return " ".join(line[6:] for line in lines if line.startswith("moves "))


def kept_games():
    return sorted(Path("state/ndhex/games").glob("*.txt"))


def start(ndhex, *args):
    return subprocess.Popen([ndhex.path, "play", *map(str, args)], text=True, stdin=subprocess.PIPE,
                            stdout=subprocess.PIPE, stderr=subprocess.PIPE)


def send_and_await(game, line, text):
    game.stdin.write(line + "\n")
    game.stdin.flush()
    assert any(text in printed for printed in game.stdout)


def test_bad_moves_are_explained_and_the_game_ends_with_its_chain(ndhex):
    result = ndhex("play", *PEOPLE, stdin="\ufeffA1\r\na1\nd1\nfly\nswap\n\n2,1\na2, b2 a3")
    causes = ["already holds", "column", "neither a cell nor a command", "without the swap rule"]
    assert [cause in line for cause, line in zip(causes, result.stderr.splitlines())] == [True] * 4
    assert "Player 1 wins, joining row 1 to row 3" in result.stdout
    assert "a1 a2 a3" in result.stdout and "{X}" in result.stdout
    assert result.stdout.isascii() and "\x1b" not in result.stdout
    assert [moves(path) for path in kept_games()] == ["a1 b1 a2 b2 a3"]


@pytest.mark.parametrize("size, seats", [("3x3x3", "engine,random,uct"),
                                         ("2x2x2x2", "engine:level=1,engine,random,random")])
def test_computers_finish_a_game_and_one_seed_repeats_it(ndhex, size, seats):
    for name in ("game.txt", "again.txt"):
        result = ndhex("play", "--size", size, "--seats", seats, *QUICK, "--seed", 7,
                       "--save", name)
    verdict = ndhex.json("check", "game.txt")
    assert f"Player {verdict['winner']} (" in result.stdout.split(" wins")[0].splitlines()[-1]
    assert moves() == moves("again.txt")


def test_a_drawn_game_says_so(ndhex):
    result = ndhex("play", "--size", 2, "--board", "custom", "--steps", "1,0 0,1",
                   "--seats", "human,human", stdin="a1 b1 b2 a2")
    assert "A draw" in result.stdout


def test_bare_play_in_a_pipe_is_trio_against_the_engine(ndhex):
    shown = ndhex("play").stdout
    assert shown == ndhex("play", "--preset", "trio").stdout
    assert "Player 1 (you)" in shown and "Player 2 (engine)" in shown
    assert kept_games() == []


def test_it_shows_what_each_player_needs_and_what_a_cell_touches(ndhex):
    Path("game.txt").write_text("ndhex 1\nsize 3x3x3\nsetup 2 a2.1\n")
    shown = ndhex("play", "game.txt", stdin="show a1.1\n").stdout
    assert "needs 3; goal: row 1" in shown and "needs 2; goal: column a" in shown
    assert sorted(shown.split("a1.1 touches 3 cells:")[1].split("\n\n")[0].split()) == [
        "a1.2", "a2.1", "b1.1"]
    # On a grid without diagonals, a diagonal pair stops player 2.
    shown = ndhex("play", "--size", 2, "--board", "custom", "--steps", "1,0 0,1",
                  "--seats", "human,human", stdin="a1 b1 b2\n").stdout
    assert "Player 2 is cut off" in shown and "Player 1 needs 1" in shown


def test_undo_goes_back_to_your_turn_and_redo_repeats_the_answer(ndhex):
    common = ("play", "--size", 5, "--seats", "random,human", "--seed", 1, "--save")
    ndhex(*common, "game.txt", stdin="pass\npass\n")
    result = ndhex(*common, "again.txt", stdin="pass\npass\nu\nu\nu\nredo\nredo\nredo\n")
    assert result.stdout.count("Took back 2 moves") == 2 and moves() == moves("again.txt")
    assert "no move of yours" in result.stderr and "no move to redo" in result.stderr


def test_swap_sides_moves_the_seats_and_resign_ends_the_game(ndhex):
    result = ndhex("play", "--size", 4, "--swap", "--seats", "random,human:name=Ada",
                   "--save", "game.txt", stdin="swap-sides\nresign:2\nresign\n")
    assert "3. Player 2 (random) plays" in result.stdout and "would be for" in result.stderr
    assert "4. Player 1 (Ada) resigns" in result.stdout
    assert ndhex.json("check", "game.txt")["winner"] == 2


def test_a_hint_finds_the_win_and_plays_nothing(ndhex):
    result = ndhex("play", *PEOPLE, *QUICK, "--save", "game.txt", stdin="a1 b1 a2 b2\nhint\n")
    assert "Hint: Try a3" in result.stdout and "*" in result.stdout and moves() == "a1 b1 a2 b2"


def test_route_marks_the_stones_that_a_player_needs(ndhex):
    result = ndhex("play", *PEOPLE, stdin="c1 a2 c2 b2\nroute 2\nroute 3\n")
    assert "player 2: a2 b2 b3 c3\n" in result.stdout and result.stdout.count("*") == 2
    assert "from 1 to 2" in result.stderr


def test_export_draws_a_picture_that_holds_the_game(ndhex):
    result = ndhex("play", *PEOPLE, stdin="b2\nexport\nexport\nexport x.doc\n")
    assert ndhex.json("check", "ndhex-2.png")["stones"] == [["b2"], []]
    assert "doc" in result.stderr


def test_new_and_save_leave_each_game_in_its_own_file(ndhex):
    result = ndhex("play", *PEOPLE, stdin="a1\nsave my game.txt\nb1\nnew\nc3\nsave my game.txt\n")
    assert moves("my game.txt") == "a1 b1" and "holds another game" in result.stderr
    assert sorted(moves(path) for path in kept_games()) == ["a1", "c3"]


@pytest.mark.parametrize("how, status", [(signal.SIGKILL, -9), (signal.SIGINT, 130),
                                         (signal.SIGHUP, 130)])
@pytest.mark.parametrize("save, again", [((), "--resume"), (("--save", "game.txt"), "game.txt")])
def test_a_game_survives_a_signal(ndhex, how, status, save, again):
    with start(ndhex, *PEOPLE, *save) as game:
        send_and_await(game, "a1 b1 a2", "plays a2")
        game.send_signal(how)
        assert game.wait(120) == status
    assert "Player 1 wins" in ndhex("play", again, stdin="b2\na3\n").stdout
    assert [moves(path) for path in kept_games() or ["game.txt"]] == ["a1 b1 a2 b2 a3"]


def test_ctrl_c_stops_a_long_search_without_its_move(ndhex):
    with start(ndhex, "--size", 9, "--time", 9999, "--threads", 1, "--save", "game.txt") as game:
        send_and_await(game, "e5", "plays e5")
        game.send_signal(signal.SIGINT)
        assert game.wait(120) == 130
    assert moves() == "e5"


def test_resume_keeps_the_seats_and_takes_new_limits(ndhex):
    assert "no game to resume" in ndhex.error("play", "--resume", status=1)
    ndhex("play", "--size", 4, "--seats", 'human:name="A, B",engine:level=2', *QUICK, stdin="a1\n")
    result = ndhex("play", "--resume", "--playouts", 9, stdin="pass")
    assert "Player 1 (A, B) passes" in result.stdout
    assert "engine:level=2:playouts=9" in kept_games()[0].read_text()
    assert "name no other" in ndhex.error("play", "--resume", "--size", 3, status=2)


def test_save_never_replaces_something_else_unasked(ndhex):
    ndhex("play", *PEOPLE, "--save", "game.txt", stdin="a1 b1\n")
    Path("notes.txt").write_text("Dear diary\n")
    Path("titled.txt").write_text("ndhex 1\nsize 3x3\ninfo title Mine\n")
    for args, cause in [((*PEOPLE, "--save", "game.txt"), "holds another game"),
                        ((*PEOPLE, "--moves", "a1 c1 c2", "--save", "game.txt"), "another game"),
                        ((*PEOPLE, "--save", "titled.txt"), "another game"),
                        ((*PEOPLE, "--save", "notes.txt"), "is not a game"),
                        ((*PEOPLE, "--save", "absent/game.txt"), "cannot write")]:
        assert cause in ndhex.error("play", *args, status=1, stdin="c3\n")
    assert (moves(), Path("notes.txt").read_text()) == ("a1 b1", "Dear diary\n")
    ndhex("play", "game.txt", "--save", "game.txt", stdin="c3\n")
    assert moves() == "a1 b1 c3"
    ndhex("play", *PEOPLE, "--save", "game.txt", "--force", stdin="b2\n")
    assert moves() == "b2"


def test_a_file_that_another_program_changed_meanwhile_is_left_to_it(ndhex):
    with start(ndhex, *PEOPLE, "--save", "game.txt") as game:
        send_and_await(game, "a1", "plays a1")
        Path("game.txt").write_text("ndhex 1\nsize 3x3\nmoves a1 c3\n")
        errors = game.communicate("b2\n", timeout=120)[1]
    assert "another program has changed game.txt" in errors and moves() == "a1 c3"
    assert [moves(path) for path in kept_games()] == ["a1 b2"]


def test_a_failed_save_is_reported_and_leaves_the_earlier_file_whole(ndhex):
    ndhex("play", *PEOPLE, "--save", "game.txt", stdin="a1\n")
    before = Path("game.txt").read_text()
    result = ndhex("play", "game.txt", stdin="b1\nb2\n", status=1, preexec_fn=lambda: (
        resource.setrlimit(resource.RLIMIT_FSIZE, (len(before), len(before)))))
    assert result.stderr.count("the game is not saved") == 1 and "saved in" not in result.stdout
    assert Path("game.txt").read_text() == before and kept_games() == []


def test_names_comments_and_variations_survive_and_the_source_is_untouched(ndhex):
    source = "(;GM[11]SZ[3]PB[Ada];B[a1](;W[b1]C[bold];B[a2])(;W[c3]C[safer]))"
    Path("source.sgf").write_text(source)
    ndhex("play", "source.sgf", "--at", 1, "--seats", "human,human", "--save", "game.sgf",
          stdin="redo\nredo\nundo\nundo\nredo\nredo\nc2\n")
    saved = Path("game.sgf").read_text()
    assert all(part in saved for part in ("PB[Ada]", "C[bold]", "C[safer]", "W[c2]"))
    assert ndhex.json("check", "game.sgf")["moves"] == 4
    ndhex("play", "source.sgf", "--seats", "human,human", stdin="c2\n")
    assert Path("source.sgf").read_text() == source and "safer" in kept_games()[0].read_text()


def test_a_saved_game_with_typed_comments_keeps_them(ndhex):
    ndhex("play", *PEOPLE, "--save", "game.txt", stdin="a1\n")
    annotated = Path("game.txt").read_text() + "# A poor start.\n"
    Path("game.txt").write_text(annotated)
    ndhex("play", "game.txt", stdin="b2\n")
    assert "# A poor start.\n" in Path("game.txt").read_text() and moves() == "a1 b2"


def test_a_game_goes_on_without_a_state_folder(ndhex):
    Path("state").write_text("A file is in the way.")
    result = ndhex("play", *PEOPLE, stdin="a1 b1 a2 b2 a3\n")
    assert result.stderr.count("not saved") == 1 and "Player 1 wins" in result.stdout


@pytest.mark.parametrize("rules, meaning", [((), "swap-pieces"),
                                            (("--turns", "1,2,2"), "swap-sides")])
def test_swap_takes_over_the_first_players_position(ndhex, rules, meaning):
    ndhex("play", *PEOPLE, "--swap", *rules, "--save", "game.txt", stdin="b1 swap")
    assert moves() == f"b1 {meaning}"


def test_looking_back_changes_no_save_and_replaced_moves_stay(ndhex):
    ndhex("play", *PEOPLE, "--save", "game.txt", stdin="a1 b1 a2 b2 a3")
    before = Path("game.txt").read_text()
    assert ndhex("play", "game.txt", stdin="undo\nundo\nundo\n").stdout.count("Took back") == 3
    assert Path("game.txt").read_text() == before
    ndhex("play", "game.txt", stdin="undo\nundo\nundo\nc3\n")
    assert ndhex.json("check", "game.txt")["stones"] == [["a1", "c3"], ["b1"]]
    assert ndhex.json("check", "game.txt", "--variation", 1)["winner"] == 1


@pytest.mark.parametrize("rules, moves_left, sign", [
    (("--turns", "1,2,2"), "", "Player 2 to move, stone 2 of 2"),
    (("--goal", "wall"), "", "wall"), (("--swap",), "undo\n", "or swap")])
def test_sgf_keeps_the_rules_and_the_seats(ndhex, rules, moves_left, sign):
    ndhex("play", *PEOPLE, *rules, "--save", "game.sgf", stdin="a1 b1")
    shown = ndhex("play", "--resume", stdin=moves_left + "wall\n").stdout
    assert sign in shown and "engine" not in shown


def test_a_save_keeps_the_other_games_of_its_file_and_refuses_a_picture(ndhex):
    Path("two.sgf").write_text("(;GM[11]SZ[3];B[a1]LB[b2:Q])(;GM[11]SZ[4];B[d4])")
    ndhex("play", "two.sgf", "--seats", "human,human", "--save", "two.sgf", stdin="c1")
    assert all(part in Path("two.sgf").read_text() for part in ("W[c1]", "LB[b2:Q]", "B[d4]"))
    ndhex("play", "two.sgf", "--game", 2, "--seats", "human,human", "--save", "two.sgf", stdin="a4")
    ndhex("play", "--resume", stdin="b4")
    assert ndhex.json("check", "two.sgf", "--game", 2)["stones"] == [["b4", "d4"], ["a4"]]
    ndhex("draw", "--size", 3, "--moves", "a1", "-o", "a.png")
    before = Path("a.png").read_bytes()
    assert "a.png" in ndhex.error("play", "a.png", "--save", "a.png", status=1)
    assert Path("a.png").read_bytes() == before


def test_a_game_that_is_being_played_cannot_be_resumed_too(ndhex):
    with start(ndhex, *PEOPLE) as game:
        send_and_await(game, "a1", "plays a1")
        assert "another run" in ndhex.error("play", "--resume", status=1, stdin="b1 b2")
        game.communicate("c3\n", timeout=120)
    assert [moves(path) for path in kept_games()] == ["a1 c3"]


@pytest.mark.skipif(os.geteuid() == 0, reason="root may write any file")
def test_a_read_only_game_gives_a_warning_and_goes_to_the_state_folder(ndhex):
    ndhex("play", *PEOPLE, "--save", "game.txt", stdin="a1")
    Path("game.txt").chmod(0o444)
    assert "game.txt" in ndhex("play", "game.txt", stdin="b1", status=1).stderr
    assert moves() == "a1" and [moves(path) for path in kept_games()] == ["a1 b1"]


def test_commands_work_after_the_end(ndhex):
    ndhex("play", *PEOPLE, stdin="a1 b1 a2 b2 a3\nexport won.png\nundo\nexport before.png\n")
    assert [ndhex.json("check", name)["winner"] for name in ("won.png", "before.png")] == [1, None]


@pytest.mark.skipif(SANITIZED, reason="it is a test of speed")
def test_ten_dimensions_start_and_leave_at_once(ndhex):
    before = resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime
    assert "Player 10 (engine)" in ndhex("play", "--size", 3, "--dim", 10).stdout
    assert resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime - before < 5


def test_threats_are_marked_and_counted_unless_the_aids_are_off(ndhex):
    game = ("play", *PEOPLE, "--turns", "1,2,2")
    shown = ndhex(*game, stdin="b1 a1 c1 b2\n").stdout
    assert "X wins at a3 or b3; player 2 has 2 stones." in shown and " x x . " in shown
    assert "Player 2 to move, stone 1 of 2" in shown
    bare = ndhex(*game, "--no-aids", stdin="b1 a1 c1 b2\nhint\n")
    assert not any(part in bare.stdout for part in ("wins at", "needs", " x "))
    assert "aids are off" in bare.stderr
    assert "wins at" in ndhex(*game, "--no-aids", stdin="b1 a1 c1 b2\naids\n").stdout


def test_the_wall_has_a_number_and_holes_and_is_lit_when_done(ndhex):
    Path("game.txt").write_text("ndhex 1\nsize 2x3x2\ngoal wall\nsetup 2 a2.1 b2.1 a2.2\n")
    shown = ndhex("play", "game.txt", "--seats", "human,human", stdin="wall\na1.1 b2.2\n").stdout
    assert "Player 2 needs 1" in shown and "1 stone would close the wall: b1.2" in shown
    assert "1\\ ~ ~ \\" in shown and "2\\ O o \\" in shown
    assert "{O O}" in shown and "Player 2's wall:\n  a2.1 b2.1 a2.2 b2.2" in shown


@pytest.mark.parametrize("turns, carrier, remark", [("1,2", ":", "\n"),
                                                    ("1,2,2", "/", ", which can be cut")])
def test_bridges_that_can_be_cut_are_marked_apart(ndhex, turns, carrier, remark):
    shown = ndhex("play", "--size", 7, "--turns", turns, "--seats", "human,human",
                  "--moves", "d3 pass" + " pass" * (turns != "1,2") + " c5", stdin="bridges").stdout
    assert "Player 1: bridge from c5 to d3" + remark in shown
    assert f"4\\ . . {carrier} {carrier} . " in shown


def test_a_swap_is_warned_of_and_explained(ndhex):
    shown = ndhex("play", "--preset", "duel", "--names", "Ada,Ben", stdin="b3.2\nswap\n").stdout
    assert shown.count("may swap") == 1 and "Ben is now player 1, and Ada player 2." in shown


def test_words_only_prints_no_board_and_answers_questions(ndhex):
    asked = "b2.2\nplay b1.2 a1.1\nplay b2.2\nstones\nthreats\nlayer 1\nlast\nb1.2\nlayer 9\n"
    result = ndhex("play", "--words", "--size", "3x3x3", "--players", 2, "--seats", "human,human",
                   stdin=asked)
    answers = result.stdout.split("Player 2 to move.\n")[1:]
    assert answers[:4] == [
        "Player 1: b1.2 b2.2\nPlayer 2: a1.1\n",
        "Player 1 wins at a3.1, b3.1, c3.1 or 3 more cells; player 2 has 1 stone.\n",
        "Player 2: a1.1\n", "3. Player 1 plays b2.2\n"]
    assert "of player 1, on player 1's first face. It touches 12 cells.\nPlayer 1: b2" in answers[4]
    assert "b2.2 is empty. It touches 18 cells." in result.stdout
    assert "\\" not in result.stdout
    assert "no layer '9'" in result.stderr


def test_a_series_rotates_the_seats_and_keeps_the_score(ndhex):
    shown = ndhex("play", "--size", 3, "--names", "Ada,Ben", "--games", 3, "--clock", "5+3",
                  "--save", "club/", stdin="a1 b1 a2 b2 a3\nresign\nresign\n").stdout
    assert [line for line in shown.splitlines() if " wins" in line and "(" in line] == [
        "Player 1 (Ada) wins, joining row 1 to row 3.",
        "Player 2 (Ada) wins, as the last one left.", "Player 2 (Ben) wins, as the last one left."]
    assert "Game 3 of 3. Wins: Ada 2, Ben 1." in shown and "clock 5:0" in shown
    assert len(list(Path("club").glob("*.txt"))) == 3


def test_advice_and_bare_names_lead_to_a_preset(ndhex):
    assert "--preset duel" in ndhex.error("play", "--seats", "human,human", status=2)
    assert (ndhex("play", "--names", "Ada,Ben").stdout ==
            ndhex("play", "--preset", "duel", "--names", "Ada,Ben").stdout)


def test_a_win_suggests_the_next_level(ndhex):
    Path("game.txt").write_text("ndhex 1\nsize 3x3\nsetup 1 a1 a2\n")
    shown = ndhex("play", "game.txt", "--level", 2, *QUICK, stdin="a3\nnext\n").stdout
    assert "; level 2" in shown and "; level 3" in shown.split("a game at level 3.")[1]


def test_a_clock_runs_out_while_a_line_is_awaited(ndhex):
    with start(ndhex, *PEOPLE, "--clock", "0.2s") as game:
        assert any("Player 2 wins on time" in printed for printed in game.stdout)
        game.communicate("", timeout=120)


def test_an_intricate_turn_order_is_shown(ndhex):
    seats = ("--seats", "human,human,human")
    shown = ndhex("play", "--preset", "three-way", *seats, stdin="a1.1\na2.1\nresign\n").stdout
    assert re.findall(r"After this stone: (.*)", shown) == [
        "O # # O X X", "# # O X X O", "# O X X O #", "X X O O X X"]
    assert "turns 1,2,3,3,2,1,1,2,3,3,2,1 and 24 more." in shown
    assert "After this" not in ndhex("play", "--preset", "trio", *seats, stdin="a1.1\n").stdout
