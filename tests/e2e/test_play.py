"""`ndhex play` by lines, and the promise that no game is lost."""
import re
import resource
import signal
import subprocess
from pathlib import Path

import pytest

from conftest import ROOT

PEOPLE = ("--size", 3, "--seats", "human,human")
QUICK = ("--playouts", 30, "--threads", 1)


def moves(path="game.txt"):
    lines = Path(path).read_text().splitlines()
    return " ".join(line[6:] for line in lines if line.startswith("moves "))


def kept_games():
    return sorted(Path("state/ndhex/games").glob("*"))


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


def test_bare_play_is_the_default_preset_against_the_engine(ndhex):
    preset = re.search(r'CLI_DEFAULT_PRESET "(.*)"', (ROOT / "cli/presets.h").read_text())[1]
    shown = ndhex("play").stdout
    assert shown == ndhex("play", "--preset", preset).stdout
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
    assert "Hint: a3" in result.stdout and "*" in result.stdout and moves() == "a1 b1 a2 b2"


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
                        (("game.txt", "--at", 1, "--save", "game.txt"), "later moves"),
                        ((*PEOPLE, "--save", "titled.txt"), "another game"),
                        ((*PEOPLE, "--save", "notes.txt"), "is not a game"),
                        ((*PEOPLE, "--save", "absent/game.txt"), "cannot write")]:
        assert cause in ndhex.error("play", *args, status=1, stdin="c3\n")
    assert (moves(), Path("notes.txt").read_text()) == ("a1 b1", "Dear diary\n")
    ndhex("play", "game.txt", "--save", "game.txt", stdin="c3\n")
    assert moves() == "a1 b1 c3"
    ndhex("play", *PEOPLE, "--save", "game.txt", "--force", stdin="b2\n")
    assert moves() == "b2"


def test_a_file_that_another_game_took_meanwhile_is_left_to_it(ndhex):
    with start(ndhex, *PEOPLE, "--save", "game.txt") as game:
        send_and_await(game, "a1", "plays a1")
        ndhex("play", "game.txt", stdin="c3\n")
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


def test_a_saved_game_with_typed_comments_is_not_written_over(ndhex):
    ndhex("play", *PEOPLE, "--save", "game.txt", stdin="a1\n")
    annotated = Path("game.txt").read_text() + "# A poor start.\n"
    Path("game.txt").write_text(annotated)
    ndhex("play", "game.txt", stdin="b2\n")
    assert Path("game.txt").read_text() == annotated and moves(kept_games()[0]) == "a1 b2"


def test_a_game_goes_on_without_a_state_folder(ndhex):
    Path("state").write_text("A file is in the way.")
    result = ndhex("play", *PEOPLE, stdin="a1 b1 a2 b2 a3\n")
    assert result.stderr.count("not saved") == 1 and "Player 1 wins" in result.stdout


@pytest.mark.parametrize("rules, meaning", [((), "swap-pieces"), (("--goal", "wall"), "swap-sides"),
                                            (("--turns", "1,2,2"), "swap-sides")])
def test_swap_takes_over_the_first_players_position(ndhex, rules, meaning):
    ndhex("play", *PEOPLE, "--swap", *rules, "--save", "game.txt", stdin="b1 swap")
    assert moves() == f"b1 {meaning}"
