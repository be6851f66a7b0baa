"""The module's copies of C's layouts and values, its manual, and Ctrl-C."""
import ctypes
import doctest
import os
import signal
import subprocess
import threading

import pytest
from conftest import ROOT

import ndhex
from ndhex import _structs


def test_structs_and_enums_match_the_headers():
    claims = [f"{name} == {value}" for name, value in vars(_structs).items()
              if name.startswith("HEX_")]
    for prefix, names in _structs.ENUMS.items():
        claims += [f"{prefix}_{name.upper().replace('-', '_')} == {value}"
                   for value, name in enumerate(names)]
    for name, struct in vars(_structs).items():
        if isinstance(struct, type) and hasattr(struct, "_fields_"):
            growable = issubclass(struct, _structs.Growable)
            claims.append(f"sizeof({name}) {'>=' if growable else '=='} {ctypes.sizeof(struct)}")
            for field, kind in struct._fields_:
                claims.append(f"offsetof({name}, {field}) == {getattr(struct, field).offset}")
                claims.append(f"sizeof((({name} *)0)->{field}) == {ctypes.sizeof(kind)}")
    source = "#include <ndhex/ndhex.h>\n" + "".join(
        f'_Static_assert({claim}, "{claim}");\n' for claim in claims)
    includes = [f"-I{folder}" for folder in ROOT.glob("*/include")]
    subprocess.run(["cc", "-fsyntax-only", *includes, "-x", "c", "-"], input=source, text=True,
                   check=True)


def test_the_examples_of_the_manual_hold(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text = (ROOT / "docs/python.md").read_text().replace("```", "\n")
    manual = doctest.DocTestParser().get_doctest(text, {}, "python.md", "python.md", 0)
    for result in (doctest.DocTestRunner().run(manual), doctest.testmod(ndhex)):
        assert result.attempted > 0 and result.failed == 0


@pytest.mark.parametrize("work", [
    lambda: ndhex.fill("5x5x5", 10 ** 15, threads=1),
    lambda: ndhex.solve(ndhex.Game(11), threads=1),
    lambda: ndhex.Engine(threads=1).analyse(ndhex.Game(11), seconds=1e4),
], ids=["fill", "solve", "engine"])
def test_ctrl_c_stops_a_long_call(work):
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    timer = threading.Timer(0.1, os.kill, [os.getpid(), signal.SIGINT])
    try:
        with pytest.raises(KeyboardInterrupt):
            timer.start()
            work()
    finally:
        timer.join()
        signal.signal(signal.SIGINT, previous)


def test_what_a_progress_function_raises_stops_the_work():
    with pytest.raises(ZeroDivisionError):
        ndhex.fill("5x5x5", 10 ** 15, threads=1, progress=lambda done: 1 / 0)


@pytest.mark.parametrize("work, error, cause", [
    (lambda: ndhex.Board("0x3"), ValueError, "side"),
    (lambda: ndhex.Game(2000), ndhex.TooLargeError, "4000000 cells"),
    (lambda: ndhex.Game(3, "a1 a1"), ndhex.IllegalMoveError, "move 2: a1 already"),
    (lambda: ndhex.Game(3, "a1\0b1"), ndhex.ArgumentError, "zero byte"),
    (lambda: ndhex.Game(3).chain(3), ndhex.ArgumentError, "no player 3"),
    (lambda: ndhex.Game.from_array([[0, 3]]), ndhex.ArgumentError, "from 1 to 2"),
    (lambda: ndhex.referee([[[0.5]]]), ndhex.ArgumentError, "whole numbers"),
    (lambda: ndhex.fill(3, -1), ndhex.ArgumentError, "fills is from 1"),
    (lambda: ndhex.fill(3, players=2 ** 32 + 2), ndhex.ArgumentError, "players is from 1"),
    (lambda: ndhex.read("no such file"), OSError, "cannot read"),
    (lambda: ndhex.parse("(;SZ[3];B[d1])"), ndhex.FormatError, "line 1: move 1"),
    (lambda: ndhex.draw(ndhex.Game(3), view="side"), ndhex.ArgumentError, "choose from"),
])
def test_errors_are_exceptions(work, error, cause):
    with pytest.raises(error, match=cause):
        work()
