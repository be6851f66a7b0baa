"""No output replaces an input or another output, and streams are written to."""
import json
import os
import re
import subprocess
from pathlib import Path

import pytest

RECORD = "ndhex 1\nsize 2\nboard gale\n# kept\nmoves a1 b1 a2\n"


@pytest.fixture(params=["./g.svg", "folder/../g.svg", "symbolic.svg", "hard.svg"])
def other_name(request, ndhex):
    Path("g.svg").write_text(RECORD)
    os.mkdir("folder")
    os.symlink("g.svg", "symbolic.svg")
    os.link("g.svg", "hard.svg")
    return request.param


@pytest.mark.parametrize("line", [
    "analyse g.svg --at 1 -o", "draw g.svg -o", "walk g.svg --save", "walk g.svg -o",
    "convert g.svg --format sgf -o", "draw --size 2 --heat g.svg -o",
    "fill --size 3 --fills 9 --checkpoint g.svg --save-fill",
    "prove --size 2 --dimacs g.svg --proof", "sweep --sizes 4 --csv g.svg --plot",
])
def test_one_file_by_two_names_is_refused(ndhex, other_name, line):
    message = ndhex.error(*line.split(), other_name, status=2)
    assert re.search("would replace|would both go to", message)
    assert Path("g.svg").read_text() == RECORD


def test_files_that_do_not_exist_yet_are_told_apart_too(ndhex):
    os.symlink("new.txt", "link.txt")
    ndhex.error("prove", "--size", 2, "--dimacs", "./new.txt", "--proof", "link.txt", status=2)
    assert not Path("new.txt").exists()


def test_a_file_on_standard_input_is_an_input(ndhex):
    Path("g.txt").write_text(RECORD)
    with open("g.txt") as source:
        result = subprocess.run([ndhex.path, "convert", "-", "-o", "g.txt"], stdin=source)
    assert result.returncode == 2 and Path("g.txt").read_text() == RECORD


@pytest.mark.parametrize("name", ["/dev/stdout", "/dev/fd/1", "-"])
def test_standard_output_is_appended_to(ndhex, name):
    Path("log").write_text("first\n")
    with open("log", "a") as log:
        subprocess.run([ndhex.path, "convert", "--size", "2", "-o", name], stdout=log, check=True)
    assert Path("log").read_text().startswith("first\nndhex 1\nsize 2x2\n")


@pytest.mark.parametrize("line, start", [
    ("fill --size 3 --fills 9 --save-fill", "ndhex 1\n"),
    ("prove --size 2x2x2 --board lattice-facet --save-draw", "ndhex 1\n"),
    ("walk --size 3 --save", "ndhex 1\n"),
    ("walk --size 3 -o", "<?xml"),
    ("draw --size 2 -o", "<?xml"),
    ("analyse --size 2 --playouts 9 -o", "<?xml"),
    ("sweep --sizes 4 --fills 20 --plot", "<?xml"),
    ("sweep --sizes 4 --fills 20 --csv", "size,"),
])
def test_a_dash_is_standard_output_and_the_report_makes_way(ndhex, line, start):
    result = ndhex(*line.split(), "-")
    assert result.stdout.startswith(start) and "/dev/fd" not in result.stderr
    assert not Path("-").exists()
    if start == "ndhex 1\n":
        assert json.loads(ndhex("check", "-", "--json", stdin=result.stdout).stdout)["stones"]
    assert "standard output" in ndhex.error(*line.split(), "-", "--json", status=2)


@pytest.mark.parametrize("line", [
    "check NAME", "convert --size 2 -o missing/NAME", "draw --size 2 -o NAME.svg",
    "fill --size 2 --fills 5 --save-fill NAME", "prove --size 2 --dimacs NAME",
    "walk --size 2 --save NAME", "sweep --sizes 4 --fills 9 --csv NAME",
    "match --size 2 --seats random,random --games 2 --save NAME",
    "play --size 2 --seats random,random --save NAME", "analyse --size 2 --playouts 9 -o NAME.svg",
])
def test_a_file_name_cannot_drive_the_terminal(ndhex, line):
    words = line.replace("NAME", "a\x1b[2J\x9bb").split()
    result = subprocess.run([ndhex.path, *words], capture_output=True, encoding="utf-8")
    assert not re.search("[\x1b\x9b]", result.stdout + result.stderr)
