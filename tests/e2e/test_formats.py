"""What is particular to GIF, TikZ, SVG and PDF. `make test-latex` compiles the TikZ."""
import os
import re
import subprocess
from pathlib import Path
from xml.etree import ElementTree

from PIL import Image, ImageChops, ImageSequence, ImageStat

GAME = ["--size", "3x3x3", "--moves", "b2.2 a1.1 c1.3 b1.2"]


def test_a_gif_shows_each_move_and_holds_the_last(ndhex):
    ndhex("draw", *GAME, "--width", 300, "-o", "game.gif")
    ndhex("draw", *GAME, "--width", 300, "--frames", "-o", "frame.png")
    with Image.open("game.gif") as gif:
        assert gif.info["loop"] == 0
        frames = [(frame.convert("RGB"), frame.info["duration"])
                  for frame in ImageSequence.Iterator(gif)]
    stills = sorted(Path().glob("frame*.png"))
    assert len(frames) == len(stills) == 5
    assert frames[-1][1] >= 3000 > frames[0][1]
    for (frame, _), path in zip(frames, stills):
        error = ImageChops.difference(frame, Image.open(path).convert("RGB"))
        assert frame.getpixel((0, 0)) == (255, 255, 255)
        assert max(ImageStat.Stat(error).mean) < 0.6


def test_tikz_names_cells_and_players_and_escapes_text(ndhex):
    title = r"\input{x} 100% $n^2$"
    tikz = ndhex("draw", *GAME, "--title", title, "--format", "tex", "-o", "-").stdout
    assert len(set(re.findall(r"\\coordinate \(([a-c][1-3]-[1-3])\)", tikz))) == 27
    assert all(f"ndhex stone,ndhex player {player}]" in tikz for player in (1, 2, 3))
    assert r"\textbackslash{}input\{x\} 100\% " in tikz and r"\input" not in tikz
    ndhex("draw", *GAME, "--title", "$n^2$", "--tex", "-o", "raw.tex")
    assert "{$n^2$};" in Path("raw.tex").read_text()


def test_svg_groups_its_shapes_by_part_and_player(ndhex):
    ndhex("draw", *GAME, "--width", "8.6cm", "-o", "game.svg")
    svg = ElementTree.parse("game.svg").getroot()
    assert svg.get("width") == "243.78pt"
    classes = {group.get("class") for group in svg.iter("{http://www.w3.org/2000/svg}g")}
    assert {"board", "caption", "stone player-1", "stone player-3", "face player-2"} <= classes


def test_a_pdf_has_no_date_but_that_of_source_date_epoch(ndhex):
    def draw(name, epoch):
        ndhex("draw", *GAME, "--title", "Not \ufdd0 a character", "-o", name,
              env={**os.environ, "SOURCE_DATE_EPOCH": epoch})
        return subprocess.check_output(["pdfinfo", "-isodates", name], text=True)

    assert "Date" not in draw("a.pdf", "") + draw("b.pdf", "")
    assert Path("a.pdf").read_bytes() == Path("b.pdf").read_bytes()
    assert "1970-01-02T00:00:01Z" in draw("c.pdf", "86401")
    assert "SOURCE_DATE_EPOCH" in ndhex.error("draw", *GAME, "-o", "d.pdf", status=2,
                                              env={**os.environ, "SOURCE_DATE_EPOCH": "soon"})
