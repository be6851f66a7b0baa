"""What all commands share: options, help, and ndhex board."""
import os
import re
import subprocess

import pytest


def test_board_reports_counts_and_shape(ndhex):
    board = ndhex.json("board", "--size", 3, "--dim", 3, "--board", "dual", "--cell", "a1.1")
    fields = ["cells", "edges", "neighbours", "cell_vertices", "cell_facets", "never_drawn"]
    assert [board[field] for field in fields] == [27, 98, 14, 24, 14, True]
    assert len(board["cell"]["neighbours"]) == 7
    assert "rhombic dodecahedron" in ndhex("board", "--size", "7x5x3").stdout
    assert ndhex.json("board", "--dim", 10, "--board", "gale")["cell_vertices"] == 39916800


def test_a_custom_board_takes_its_dimensions_from_its_steps(ndhex):
    board = ndhex.json("board", "--size", 4, "--steps", "1,0,0 0,1,0 0,0,1")
    assert (board["size"], board["edges"], board["never_drawn"]) == ("4x4x4", 144, False)


@pytest.mark.parametrize("line, advice", [
    ("chek", "did you mean 'check'?"),
    ("--verison", "did you mean '--version'?"),
    ("board --szie 3", "did you mean '--size'?"),
    ("board -size 3", "did you mean '--size'?"),
    ("check --goal wal", "did you mean 'wall'?"),
    ("check --preset clasic", "did you mean 'classic'?"),
    ("board --size", "needs a value"),
    ("board --json=1", "takes no value"),
    ("board 5x5", "did not expect '5x5'"),
    ("board --dim 11", "from 2 to 10"),
    ("board --size 3x3 --dim 3", "has 2 dimensions, not 3"),
    ("board --size 3x3 --players 3", "an axis each"),
    ("check", "needs a position"),
])
def test_bad_usage_exits_2_with_advice(ndhex, line, advice):
    assert advice in ndhex.error(*line.split(), status=2)


@pytest.mark.parametrize("count", ["1500", "1_500", "1,500", "1.5e3", "15E+2"])
def test_counts_may_be_grouped_or_have_an_exponent(ndhex, count):
    assert ndhex.json("fill", "--size", 2, "--fills", count)["fills"] == 1500


@pytest.mark.parametrize("count", ["1.500", "1,5", "1.55e1", "2e19", "-1", "1e", ""])
def test_doubtful_counts_are_refused(ndhex, count):
    assert "whole number" in ndhex.error("fill", "--size", 2, "--fills", count, status=2)


def test_every_command_has_help_with_examples(ndhex):
    overview = ndhex("--help").stdout.split("Examples")[0]
    commands = re.findall(r"^  ([a-z]+) ", overview, re.M)
    assert {"play", "fill", "draw", "help"} <= set(commands)
    for command in commands:
        text = ndhex(command, "--help").stdout
        assert f"ndhex {command}" in text.split("Examples:")[1]


def test_version_names_the_kernel(ndhex):
    assert re.fullmatch(r"ndhex [\d.]+\nfill kernel: \w+\n", ndhex("--version").stdout)


@pytest.mark.parametrize("line", [
    "board", "check --size 3 --json", "convert --size 3", "fill --size 3 --fills 10", "--help",
    "play --size 3 --seats random,random", "htp",
])
def test_a_closed_pipe_or_a_full_disk_is_an_error(ndhex, line):
    reader, closed = os.pipe()
    os.close(reader)
    for output in (closed, os.open("/dev/full", os.O_WRONLY)):
        result = subprocess.run([ndhex.path, *line.split()], input=b"name\n", stdout=output,
                                stderr=subprocess.PIPE, timeout=60)
        os.close(output)
        assert result.returncode == 1 and b"cannot write to standard output" in result.stderr
