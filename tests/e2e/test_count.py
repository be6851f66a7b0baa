"""ndhex count, and the tables that the experiments share."""
import csv
import io
import shlex
import shutil
import subprocess
from pathlib import Path

import pytest

from conftest import SANITIZED

FACETS = ("--board", "lattice-facet")


def test_counts_are_decimal_strings(ndhex):
    result = ndhex.json("count", *FACETS, "--size", "2x2x2")
    assert [result[key] for key in ("fills", "draws", "crossings", "winner_counts")] == [
        "6561", "30", ["3329"] * 3, ["30", "3393", "2820", "318"]]


def test_the_polynomial_and_weights(ndhex):
    result = ndhex.json("count", "--size", "2x2", "--by-stones", "--weights", "0.25;0.75")
    assert result["by_stones"] == [["0", "0", "3", "4", "1"]] * 2
    assert result["fills"] == "256" and result["crossings"] == ["40", "216"]


def test_the_csv_has_a_command_that_repeats_it(ndhex):
    text = ndhex("count", "--steps", "1,0 0,1", "--sizes", "2..3", "--csv", "-").stdout
    rows = list(csv.DictReader(io.StringIO(text)))
    assert [(row["size"], row["crossings_1"], row["board"]) for row in rows] == [
        ("2x2", "7", "custom"), ("3x3", "197", "custom")]
    assert ndhex(*shlex.split(rows[0]["command"])[1:], "--csv", "-").stdout == text


def test_exact_proved_estimated_and_bounded_chances_look_different(ndhex):
    assert "0.00457247 exact" in ndhex("count", *FACETS, "--size", "2x2x2").stdout
    assert "0 proved" in ndhex("count", "--size", "2x2x2").stdout
    text = ndhex("fill", *FACETS, "--dim", 3, "--sizes", "4,8", "-n", 50000,
                 "--tex", "t.tex").stdout
    assert "(1.80 +- 0.60)e-4" in text and "< 6.0e-5" in text
    assert r"$(1.80 \pm 0.60) \times 10^{-4}$" in Path("t.tex").read_text()


@pytest.mark.skipif(SANITIZED or not shutil.which("pdflatex"), reason="needs LaTeX")
def test_the_tables_compile(ndhex):
    ndhex("count", *FACETS, "--sizes", "1x2x2,3x3x3", "--tex", "a.tex")
    ndhex("fill", *FACETS, "--dim", 3, "--sizes", "4,8", "-n", 50000, "--tex", "b.tex")
    Path("all.tex").write_text(r"\documentclass{article}\usepackage{booktabs}\begin{document}"
                               r"\input{a}\par\input{b}\end{document}")
    subprocess.run(["pdflatex", "-halt-on-error", "-draftmode", "all.tex"], check=True,
                   stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL)


def test_a_board_past_the_memory_keeps_the_smaller_ones(ndhex):
    run = ndhex("count", *FACETS, "--dim", 3, "--sizes", "2,4", "--memory", "200K", status=2)
    assert "2x2x2" in run.stdout and "4x4x4" not in run.stdout
    assert "more than 0.2 MB" in run.stderr and " fits" in run.stderr


def test_fill_all_points_to_count(ndhex):
    assert "ndhex count" in ndhex.error("fill", "--size", 11, "--all", status=2)
    assert ndhex("fill", "--size", 3, "--all").stderr == ""


@pytest.mark.parametrize("options, message", [
    ("--memory lots", "as in 500M"), ("--sizes 1..99", "at most 32"), ("--weights 1", "2 players")])
def test_bad_usage(ndhex, options, message):
    assert message in ndhex.error("count", *options.split(), status=2)
