"""`ndhex play` on a terminal."""
import re
import resource
import signal
from pathlib import Path

import pytest

from conftest import ROOT, SANITIZED
from terminal import DOWN, LEFT, RIGHT, UP, Terminal
from test_play import moves
from test_seats import fake, sent

CUBE = ("--size", "4x4x4", "--seats", "human,human,human")
ENDLESS = ("--size", 9, "--time", 9999, "--threads", 1)


@pytest.fixture
def play(ndhex):
    opened = []

    def start(*args, ready="Player 1", **options):
        opened.append(Terminal([ndhex.path, "play", "--save", "game.txt", *args], **options))
        opened[-1].send("", ready)
        return opened[-1]

    yield start
    for terminal in opened:
        terminal.close()


def lit(terminal, symbol):
    return terminal.cells(lambda char: char.data == symbol and char.bg != "default")


def mouse(button, x, y):
    return f"\x1b[<{button};{x + 1};{y + 1}M" + (f"\x1b[<0;{x + 1};{y + 1}m" if button == 0 else "")


def test_a_4x4x4_game_by_keys_and_names(play):
    terminal = play(*CUBE, ready="b2.2 touches 18 cells")
    assert len(lit(terminal, "·")) == 19 and "needs 4 → 3" in terminal.text()
    terminal.send(f"\ra4.4\rd4.4\r\t\t{UP * 3}{LEFT * 2}\r", "4 moves")
    terminal.send("b1.2\r", "already holds")
    terminal.send("a3.4\rd3\rb3.x\x7f2\ra2.4\rd2\rb4.2", "needs 1 → wins")
    assert len(lit(terminal, "●")) == 3
    terminal.send("\r", "The chain: b1.2 b2.2 b3.2 b4.2")
    assert len(lit(terminal, "●")) == 4 and lit(terminal, "·") == []
    terminal.send("<", "Took back 1 move")
    terminal.send(">", "Player 1 wins")
    terminal.send("quit\r")
    assert terminal.finish() == 0 and terminal.is_restored()
    assert moves() == "b2.2 a4.4 d4.4 b1.2 a3.4 d3.4 b3.2 a2.4 d2.4 b4.2"
    assert b"b1.2 b2.2 b3.2 b4.2" in terminal.output


def test_all_of_a_4d_board_shows_and_the_arrows_cross_its_slices(play):
    terminal = play("--size", "3x3x3x3", ready="b2.2.2 touches 50 cells")
    assert len(terminal.cells(lambda char: char.data == "·")) == 81
    assert len(lit(terminal, "·")) == 51
    terminal.send(RIGHT * 2 + DOWN * 2, "a1.3.3 touches")
    terminal.send("\x1b[1;2D", "a1.2.3 touches")
    terminal.send("?", "Any other key")
    terminal.send("x", "a1.2.3 touches")


def test_the_mouse_looks_and_places(play):
    terminal = play(*CUBE, ready="touches")
    dots = terminal.cells(lambda char: char.data == "·")
    terminal.send(mouse(35, *dots[0]), "a1.1 touches 3 cells")
    terminal.send(mouse(0, *dots[0]), "1 move")
    terminal.send(mouse(0, *dots[-1]), "d4.4 touches")
    assert moves() == "a1.1"
    terminal.send(mouse(0, *dots[-1]), "2 moves")
    assert moves() == "a1.1 d4.4"


def test_a_large_board_scrolls_and_any_window_will_do(play):
    terminal = play("--size", 60, "--seats", "human,human", ready="more ← ↑ ↓ →")
    terminal.send("bh60\r", "1 move")
    assert "more ← ↑  " in terminal.text() and len(lit(terminal, "●")) == 1
    for columns, lines in [(1, 1), (9, 4), (40, 12)]:
        terminal.resize(columns, lines)
        terminal.send(f"{LEFT}?x" + "a" * 50 + "\x15")
    terminal.resize(190, 74)
    terminal.wait(lambda: terminal.text().count("·") == 3599 and "more" not in terminal.text())


@pytest.mark.parametrize("variables, coloured", [
    ({"NO_COLOR": "1"}, False), ({"LC_ALL": "C"}, True), ({"TERM": "vt100"}, False)])
def test_plainer_terminals(play, variables, coloured):
    terminal = play(*CUBE, **variables)
    terminal.send("a1.1\ra1.2\ra1.3\rc3.3", "c3.3 touches")
    assert all(symbol in "".join(terminal.screen.display[3:8]) for symbol in "XO#[")
    assert terminal.output.isascii()
    assert bool(terminal.cells(lambda char: char.fg != "default")) == coloured
    assert ("(." in terminal.text()) != coloured


@pytest.mark.parametrize("args, term", [(["--plain"], "xterm"), ([], "dumb"), ([], "unheard-of")])
def test_the_line_mode_on_a_terminal_and_enter_moves_now(play, args, term):
    terminal = play(*ENDLESS, *args, TERM=term, ready="to move:")
    terminal.send("e5\n\n", "2. Player 2 (engine) plays")
    terminal.send("\x04")
    assert terminal.finish() == 0 and b"\x1b[?" not in terminal.output
    assert term != "dumb" or b"\x1b" not in terminal.output


def test_threads_let_the_engine_show_progress_and_be_hurried_or_overruled(play):
    terminal = play(*ENDLESS)
    terminal.send("e5\r", "is thinking")
    assert re.search(r"\d s", terminal.text())
    terminal.send("a1\r", "not your turn")
    terminal.send(" ", "2 moves")
    terminal.send("!", "waits for a hint")
    terminal.send(" ", "Hint: ")
    terminal.send("\r", "is thinking")
    terminal.send("<", "Took back 1 move")
    terminal.send(">", "is thinking")
    terminal.send("resign\r", "Player 2 (engine) wins")


def test_an_outside_program_is_hurried_and_is_not_waited_for(play):
    seat = fake("wait", "b2", "hang", known="gogui-interrupt")
    terminal = play("--size", 3, "--seats", "human," + seat)
    terminal.send("a1\r ", "2 moves")
    terminal.send("a2\r")
    terminal.wait(lambda: sent().count("genmove white") == 2)
    terminal.send("\x03")
    assert terminal.finish() == 130 and "# interrupt" in sent() and moves() == "a1 b2 a2"


@pytest.mark.parametrize("how, status", [("\x03", 130), (signal.SIGTERM, 130),
                                         (signal.SIGUSR1, -signal.SIGUSR1)])
def test_the_terminal_is_restored_and_the_game_kept(play, how, status):
    terminal = play(*ENDLESS)
    terminal.send("e5\r", "is thinking")
    terminal.send(how) if isinstance(how, str) else terminal.process.send_signal(how)
    assert terminal.finish() == status and terminal.is_restored() and moves() == "e5"


def test_a_closed_terminal_ends_the_program_and_keeps_the_game(play):
    terminal = play(*CUBE)
    terminal.send("\r", "1 move")
    terminal.hang_up()
    terminal.process.wait(120)
    assert moves() == "b2.2"


def test_a_game_between_computers_ends_by_itself_and_repeats_its_alerts(play):
    terminal = play("--size", 3, "--seats", "random," + fake("die"), ready="")
    assert terminal.finish() == 0 and terminal.is_restored()
    assert b"player 2 forfeits" in terminal.output.split(b"?1049l")[-1]


def test_a_failed_save_is_shown(play):
    Path("folder").mkdir()
    terminal = play(*CUBE)
    terminal.send("save folder/game.txt\r", "Saved in folder/game.txt")
    Path("folder").rename("elsewhere")
    terminal.send("\r", "cannot write folder/game.txt")
    assert [moves(path) for path in Path("state").glob("**/games/*.txt")] == ["b2.2"]


def test_a_wall_game_has_its_own_welcome_and_a_title_that_fits(play):
    terminal = play("--preset", "wall", "--seats", "human,human", ready="player 2 a wall")
    assert re.search(r"board, turns 1,2,2 +0 moves", terminal.text())


def test_mouse_events_that_arrive_together_are_all_taken_in_order(play):
    terminal = play(*CUBE, ready="touches")
    dots = terminal.cells(lambda char: char.data == "·")
    terminal.send("".join(mouse(35, *dot) + mouse(0, *dot) for dot in dots[:7]), "7 moves")
    assert moves() == "a1.1 b1.1 c1.1 d1.1 a1.2 b1.2 c1.2"


def test_threats_show_and_the_cursor_previews_them(play):
    terminal = play("--size", 3, "--turns", "1,2,2", "--seats", "human,human")
    terminal.send("b1\ra1 c1\rb2", "b2 would leave 2 threats")
    board = terminal.cells(lambda char: char.data == "○")[:2]
    terminal.send("\r", "● wins at a3 or b3; player 2 has 2 stones")
    assert terminal.cells(lambda char: char.data == "○") == board == lit(terminal, "○")
    assert "stone 1 of 2" in terminal.text()
    terminal.send("-", "aids are off")
    assert "○" not in terminal.text() and "needs" not in terminal.text()


def test_every_preset_shows_every_cell_at_80_by_24(play, ndhex):
    presets = re.findall(r'\.name = "(.*)"', (ROOT / "core/play/presets.c").read_text())
    assert "duel" in presets and "wall-4d" in presets
    for preset in presets:
        terminal = play("--preset", preset, "--force", ready="needs")
        assert terminal.text().count("·") == ndhex.json("board", "--preset", preset)["cells"]
        terminal.send("\x04")
        assert terminal.finish() == 0


def test_a_large_window_gets_a_larger_board_and_the_moves(play):
    terminal = play("--preset", "duel", "--seats", "human,human", columns=180, lines=50)
    terminal.send("a1.1\rb1.1 c1.1\r", "3 moves")
    assert all(move in terminal.text() for move in ("1 ● a1.1", "2 ▲ b1.1", "3 ▲ c1.1"))
    assert "·   ·" in terminal.text()


def test_a_clock_can_be_paused(play):
    terminal = play("--size", 3, "--names", "Ada,Ben", "--clock", "5+3", ready="(Ben) 5:00")
    terminal.send(" ", "Paused")
    terminal.send("a1\r", "paused")
    terminal.send(" a1\r\x04")
    assert terminal.finish() == 0 and moves() == "a1"


def test_names_cannot_drive_the_terminal(play):
    terminal = play("--size", 3, "--names", "A\x1b[2J\x9b,B\x01", ready="(A?[2J??)")
    assert "(B?)" in terminal.text()


@pytest.mark.skipif(SANITIZED, reason="the sanitizers need their address space")
def test_a_search_that_cannot_start_leaves_the_terminal_whole(play):
    terminal = play("--size", 3, ready="to move")
    resource.prlimit(terminal.process.pid, resource.RLIMIT_AS, (1, 1))
    terminal.send("\r")
    assert terminal.finish() == 1 and terminal.is_restored() and moves() == "b2"
    assert re.search(b"thread|out of memory", terminal.output.split(b"?1049l")[-1])


@pytest.mark.skipif(SANITIZED, reason="it is a test of speed")
def test_ten_dimensions_answer_keys_and_leave_during_a_search(play):
    before = resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime
    terminal = play("--size", 3, "--dim", 10, "--time", 9999, "--threads", 1, ready="to move")
    terminal.send(RIGHT + "\r", "is thinking")
    terminal.send("\x03")
    assert terminal.finish() == 130 and terminal.is_restored()
    assert resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime - before < 8
