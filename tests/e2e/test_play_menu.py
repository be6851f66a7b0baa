"""The start menu, and a newcomer's whole way from it."""
import re
import shlex
import shutil
from pathlib import Path

import pytest

from conftest import ROOT, SANITIZED
from terminal import DOWN, LEFT, RIGHT, UP, Terminal
from test_play import kept_games

ESCAPE = "\x1b"


@pytest.fixture
def menu(ndhex):
    opened = []

    def start(*args, **options):
        opened.append(Terminal([ndhex.path, "play", *args], **options))
        opened[-1].send("", "My games")
        return opened[-1]

    yield start
    for terminal in opened:
        terminal.close()


def shown_command(terminal):
    return shlex.split(re.search(r"ndhex play --.*\n.*", terminal.text())[0])[1:]


def settings(path):
    """A record without its moves, and without what differs from one run to the next."""
    return [line for line in Path(path).read_text().splitlines()
            if not line.startswith(("moves", "time", "info date"))]


def test_choices_are_remembered_and_the_command_starts_the_same_game(menu, ndhex):
    terminal = menu()
    assert "> New game  duel" in terminal.text() and "Continue" not in terminal.text()
    terminal.send("\r", "ndhex play --preset duel --level 2")
    terminal.send(f"size 3\r{DOWN * 2}{RIGHT}{DOWN}{LEFT}{DOWN}{RIGHT}", "--seats engine,human")
    terminal.send("size 0\r", "0")
    command = shown_command(terminal)
    assert command[3:] == ["--size", "4x4x4", "--seats", "engine,human", "--level", "1"]
    terminal.send("1\r", "Player 2 (you) to move")
    terminal.send("quit\r")
    assert terminal.finish() == 0 and " ".join(command).encode() in terminal.output
    ndhex(*command, "--save", "same.txt")
    assert settings("same.txt") == settings(kept_games()[0]) and "goal wall" in settings("same.txt")
    terminal = menu()
    assert "> Continue  " in terminal.text() and "duel 4x4x4, against level 1" in terminal.text()
    terminal.send("\r", "Player 2 (you) to move")


def test_friends_get_names_a_series_and_clocks(menu):
    terminal = menu()
    terminal.send(f"{DOWN}\r", "A game between friends")
    terminal.send(f"{DOWN * 4}\r", "Your names")
    terminal.send(f"Ada, Ben O'Neil\r{DOWN}{RIGHT}clock soon\r", "'soon'")
    terminal.send("clock 5+3\r", "--clock 5+3")
    assert shown_command(terminal)[3:] == ["--seats", "human,human", "--names", "Ada, Ben O'Neil",
                                           "--games", "2", "--clock", "5+3"]
    terminal.send(f"{UP * 5}\r", "Player 2 (Ben O'Neil) 5:00")
    terminal.send("resign\r", "Wins: Ada 0, Ben O'Neil 1")
    terminal.send("+", "Player 1 (Ben O'Neil) to move")
    terminal.send("menu\rmy\r", "Ben O'Neil won")


def test_choices_of_version_1_open(menu):
    Path("state/ndhex").mkdir(parents=True)
    shutil.copy(ROOT / "tests/samples/menu-1.txt", "state/ndhex/menu.txt")
    terminal = menu()
    terminal.send("\r", "--preset wall --size 4x4x4 --seats engine,human --level 4")
    terminal.send(ESCAPE, "My games")
    terminal.send("friends\r", "--names Ada,Ben")
    assert "--games 4" in terminal.text() and "5+3" in terminal.text()


def test_the_menu_speaks_in_lines_and_survives_a_damaged_file(menu):
    Path("state/ndhex").mkdir(parents=True)
    Path("state/ndhex/menu.txt").write_text("game chess\nsize 0\nlevel 7\nclock \x1b\nplayer\n")
    terminal = menu("--words")
    assert re.search(r"2\. New game: duel \S+, against level 7", terminal.text())
    terminal.send("2\ngame classic\n1\n", "11x11 Hex")
    terminal.send("f6\n", "f6 is empty")
    terminal.send("\x04")
    assert terminal.finish() == 0 and b"\x1b" not in terminal.output


def act(terminal, keys):
    before = terminal.text()
    terminal.send(keys)
    terminal.wait(lambda: terminal.text() != before)


def take_the_lessons(terminal):
    """Answers each step with the lesson's own hint."""
    for _ in range(100):
        if "That was the last lesson" in terminal.text():
            return
        if "Press Enter to go on" in terminal.text():
            act(terminal, "\r")
        else:
            terminal.send("!", "Try ")
            act(terminal, re.search(r"Try (\S+)\.", terminal.text())[1] + "\r")
    raise AssertionError(terminal.text())


def lose(terminal):
    """Two thirds of row 1 make neither a chain nor a wall."""
    cells = [f"{column}1.{layer}" for layer in (2, 3) for column in "abc"]
    for entry in cells + ["pass"] * 100:
        terminal.wait(lambda: re.search(r"\(you\) to move|Enter review", terminal.text()))
        if "Enter review" in terminal.text():
            return
        act(terminal, entry + "\r")


@pytest.mark.parametrize("columns, lines", [(80, 24)] if SANITIZED else [(80, 24), (180, 50)])
def test_from_a_fresh_start_through_the_lessons_to_a_lost_game_and_its_review(menu, columns, lines):
    terminal = menu(columns=columns, lines=lines)
    assert "begin with Learn" in terminal.text()
    terminal.send(f"{UP}\r", "I know flat Hex")
    terminal.send("\r" if columns == 80 else f"{DOWN}\r", "You are")
    take_the_lessons(terminal)
    assert "Lesson 9, done" in terminal.text()
    terminal.send(ESCAPE, "> New game")
    terminal.send("\rsize 3x4x3\r\r", "may swap")
    assert "level 2" in terminal.text() and ("Moves" in terminal.text()) == (columns == 180)
    lose(terminal)
    assert "(engine) wins" in terminal.text()
    record = kept_games()[0].read_text()
    terminal.send("\r", "Review: Player")
    assert "lost by force" in terminal.text()
    terminal.send("quit\r", "Enter review")
    terminal.send(ESCAPE, "1 saved")
    terminal.send(f"{DOWN * 2}\r", "engine level 2 won")
    terminal.send("quit\r")
    assert terminal.finish() == 0 and terminal.is_restored()
    assert kept_games()[0].read_text() == record
