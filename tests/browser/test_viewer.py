"""The file that `ndhex draw -o game.html` writes."""
import shlex
from pathlib import Path

from PIL import Image
from selenium.webdriver import Keys

MARKUP = "</script><img src=x onerror=alert(1)>"
GAME = f"""(;FF[4]GM[11]SZ[3]PB[{MARKUP}];B[a1];W[b1]C[{MARKUP}](;B[a2];W[b2];B[a3])(;B[c3]))"""


def open_page(ndhex, window, *args):
    ndhex("draw", *args, "-o", "game.html")
    return window(Path("game.html").resolve().as_uri()).wait_for(".status h2")


def copied_command(page):
    page.click("Copy command")
    return shlex.split(page.texts(".toast")[0].removeprefix("Copied: "))


def test_moves_and_variations_are_stepped_through(ndhex, window):
    Path("my game.sgf").write_text(GAME)
    page = open_page(ndhex, window, "my game.sgf", "--at", 4)
    assert page.stones() == {"a1": 1, "b1": 2, "a2": 1, "b2": 2}
    assert "wins at a3" in page.texts(".status .threat")[0] and len(page.texts("svg .threat")) == 1
    page.keys(Keys.END)
    assert page.texts(".status h2") == [f"{MARKUP} wins"] and len(page.texts(".chain")) == 1
    page.keys(Keys.HOME, Keys.RIGHT, Keys.RIGHT)
    assert page.texts(".comment") == [MARKUP] and page.texts("img") == []
    page.keys(Keys.RIGHT, Keys.DOWN)
    assert page.stones() == {"a1": 1, "b1": 2, "c3": 1}
    command = copied_command(page)
    assert ndhex.json("check", *command[2:-2])["stones"] == [["a1", "c3"], ["b1"]]


def test_the_solid_and_the_slices_show_the_same_cells(ndhex, window):
    Path("g.txt").write_text("ndhex 1\nsize 3x3x3x3\nboard gale\nmoves b2.2.2 a1.1.2 c3.3.2\n")
    page = open_page(ndhex, window, "g.txt", "--camera", "20,25", "--explode", 2)
    page.mouse("mouseMoved", page.cell("b2.2.2"))
    assert page.texts(".name") == ["b2.2.2", "b2.2.2"]
    assert [len(page.texts(f".{view} .neighbour")) for view in ("slices", "solid")] == [30, 14]
    inner = page.centre(".solid .pointed")
    page.mouse("mouseMoved", page.cell("a1.1.2"))
    page.mouse("mouseMoved", inner)
    assert page.texts(".name") == ["b2.2.2", "b2.2.2"]

    page.click("Save PNG")
    page.until(Path("downloads/board.png").exists)
    frame = page.run("return document.querySelector('.stage').getBoundingClientRect()")
    picture = Image.open("downloads/board.png").convert("RGB")
    red, _, blue = picture.getpixel((2 * (inner[0] + 9 - frame["x"]), 2 * (inner[1] - frame["y"])))
    assert blue > red + 60, "the first player's stone is blue"

    page.drag(inner, 100, 20)
    page.choose("Axis down", 3)
    page.choose("Cut row", 2)
    page.choose("Players shown", 1)
    command = copied_command(page)
    assert " ".join(command) == ("ndhex draw g.txt --at 3 --view solid --show stones "
                                 "--camera=-25,34 --explode 2 --slice 2=3 --focus 1 -o board.png")
    ndhex(*command[1:])


def test_a_wall_and_a_draw_are_explained(ndhex, window):
    page = open_page(ndhex, window, "--size", "3x3x1", "--players", 2, "--goal", "wall",
                     "--moves", "a1.1 a2.1 b1.1 b2.1 a3.1 c2.1")
    assert page.texts("[data-stone]:has(.outlined)") == [""] * 3
    ndhex("fill", "--size", "2x2x2", "--board", "lattice-facet", "--all", "--save-draw", "d.txt")
    page = open_page(ndhex, window, "d.txt")
    assert page.texts(".status h2") == ["A draw"]
    for player, reason in enumerate(ndhex.json("check", "d.txt")["draw"], 1):
        page.choose("Players shown", player)
        assert len(page.texts(".outlined")) == len(reason["stopped_by"])
        assert len(page.texts(".slices .contact")) == len(reason["contacts"])
