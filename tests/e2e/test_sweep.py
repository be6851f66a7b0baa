import csv
import io
import subprocess
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PIL import Image

SMALL = ("sweep", "--sizes", "6,12,24", "--fills", 300)


def test_the_square_grid_has_its_published_threshold(ndhex):
    answer = ndhex.json("sweep", "--board", "custom", "--steps", "1,0 0,1", "--sizes", "8,16,32",
                        "--fills", 2000)
    assert abs(answer["threshold"] - 0.592746) < 3 * answer["threshold_error"] < 0.015


def test_an_oblong_board_follows_cardy(ndhex):
    answer = ndhex.json("sweep", "--size", "24x48", "--fills", 3000, "--density", 0.5)
    assert answer["sizes"][0]["crossing"] == pytest.approx(0.15118985, abs=0.025)


def test_the_csv_holds_the_curves_of_the_json(ndhex):
    options = (*SMALL, "--from", 0.25, "--to", 0.75, "--points", 11)
    answer = ndhex.json(*options, "--csv", "curves.csv")
    text = Path("curves.csv").read_text()
    assert ndhex(*options, "--csv", "-", "--threads", 1).stdout == text
    points = [(size["size"], point) for size in answer["sizes"] for point in size["curve"]]
    rows = list(csv.DictReader(io.StringIO(text)))
    assert len(rows) == len(points) == 33
    assert [row["density"] for row in rows[:3]] == ["0.25", "0.3", "0.35"]
    for row, (size, point) in zip(rows, points):
        assert row["size"] == size
        assert float(row["crossing"]) == pytest.approx(point["crossing"])


def test_the_tails_get_bounds_that_hold_the_truth(ndhex):
    """By fill, 6x6x6 is crossed with chance 8.6e-7 at 0.02, and 12x12x12 missed 5 in 1e7 at 1/3."""
    options = ("sweep", "--board", "gale", "--dim", 3, "--fills", 1000)
    tails = [(6, 0.02, 8.6e-7, "< 0.0030"), (12, 0.3333, 1 - 5e-7, "> 0.99")]
    for side, density, truth, bound in tails:
        command = (*options, "--size", side, "--density", density)
        found = ndhex.json(*command)["sizes"][0]
        assert found["crossing_low"] < truth < found["crossing_high"]
        assert abs(found["crossing"] - truth) < found["crossing_error"]
        assert bound in ndhex(*command).stdout


def test_the_default_range_holds_the_whole_rise(ndhex):
    for size in ndhex.json(*SMALL)["sizes"]:
        crossings = [point["crossing"] for point in size["curve"]]
        assert crossings[0] < 0.01 and crossings[-1] > 0.99
        assert all(b > a - 1e-12 for a, b in zip(crossings, crossings[1:]))


def test_plots_in_every_format(ndhex):
    ndhex(*SMALL, "--plot", "a.png", "--width", 500)
    assert Image.open("a.png").width == 500
    ndhex(*SMALL, "--plot", "a.svg", "--title", "<Hex>")
    texts = set(ElementTree.parse("a.svg").getroot().itertext())
    assert {"<Hex>", "24x24", "Density of stones"} <= texts
    ndhex(*SMALL, "--plot", "a.pdf", "--theme", "print")
    assert "Threshold 0." in subprocess.check_output(["pdftotext", "a.pdf", "-"], encoding="utf-8")


def test_boards_of_several_shapes_have_curves_but_no_threshold(ndhex):
    answer = ndhex.json("sweep", "--sizes", "4x4 4x8", "--fills", 10)
    assert answer["threshold"] is None and len(answer["sizes"]) == 2


@pytest.mark.parametrize("options, message", [
    (("--sizes", "8,8"), "twice"),
    (("--sizes", "8,4x4x4"), "mixes dimensions"),
    (("--sizes", ","), "at least one"),
    (("--sizes", "4000,100000"), "at most"),
    (("--sizes", 8, "--size", 8), "not both"),
    (("--player", 3), "no player 3"),
    (("--steps", "1,0"), "no chain joins"),
    (("--from", 0.6, "--to", 0.4), "below"),
    (("--plot", "a.obj"), ".png, .svg"),
    (("--csv", "-", "--json"), "standard output"),
])
def test_bad_requests_are_refused_before_any_work(ndhex, options, message):
    assert message in ndhex.error("sweep", *options, status=2)
