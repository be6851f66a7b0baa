"""ndhex odds: methods, files, limits, checkpoints and MPI."""
import json
import shutil
from pathlib import Path
from xml.etree import ElementTree

import pytest

from conftest import ROOT
from test_fill import mpirun, needs_mpi

FACETS = ("odds", "--board", "lattice-facet", "--dim", "3")
SPLIT = (*FACETS, "--sizes", "2,3", "--method", "splitting", "--error", "0.04")


def test_each_size_gets_its_method(ndhex):
    sizes = ndhex.json(*FACETS, "--sizes", "2,4,7", "--error", 0.3, "--plot", "odds.svg",
                       "--save-draw", "draw.txt")["sizes"]
    assert [size["method"] for size in sizes] == ["count", "fills", "splitting"]
    assert sizes[0]["probability"] == pytest.approx(30 / 6561) and sizes[0]["error"] == 0
    assert abs(sizes[1]["probability"] - 2.99543e-4) < 3 * sizes[1]["error"]
    assert 3e-8 < sizes[2]["probability"] < 9e-8
    assert {"Exact count", "Splitting"} <= set(ElementTree.parse("odds.svg").getroot().itertext())
    position = ndhex.json("check", "draw.txt")
    assert position["connected"] == [] and sum(map(len, position["stones"])) == 343


def test_a_board_without_a_draw_gets_no_number(ndhex):
    command = ("odds", "--size", "3x3x3", "--method", "splitting")
    assert ndhex.json(*command)["sizes"][0]["probability"] is None
    run = ndhex(*command, "--save-draw", "draw.txt", "--plot", "odds.png")
    assert "no draw met" in run.stdout and "not a proof" in run.stdout
    assert not list(Path().glob("*.*"))


def test_time_is_shared_and_kept(ndhex):
    result = ndhex.json(*FACETS, "--sizes", "40,2", "--time", 0.5)
    assert result["seconds"] < 10
    assert [size["complete"] for size in result["sizes"]] == [False, True]
    assert result["sizes"][0]["probability"] is None


def resume_the_sample():
    shutil.copy(ROOT / "tests/samples/odds-checkpoint-1.txt", "run.txt")
    return (*SPLIT, "--checkpoint", "run.txt")


def test_a_checkpoint_of_version_1_ends_like_an_unbroken_run(ndhex):
    assert ndhex.json(*resume_the_sample())["sizes"] == ndhex.json(*SPLIT)["sizes"]
    assert "other settings" in ndhex.error(*resume_the_sample(), "--seed", 2, status=1)


@needs_mpi
def test_ranks_give_the_same_odds(ndhex):
    run = mpirun(2, *resume_the_sample(), "--json")
    assert run.returncode == 0, run.stderr
    assert json.loads(run.stdout)["sizes"] == ndhex.json(*SPLIT)["sizes"]
