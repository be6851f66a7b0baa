"""Pictures are decoded and probed, never compared whole, since fonts differ between machines."""
import re
import subprocess
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PIL import Image, ImageChops, ImageColor

SVG = "{http://www.w3.org/2000/svg}"
COLOURS = {
    "light": ["#0a5aa6", "#fdc953", "#2fb283", "#47102c"],
    "red-blue": ["#d7302b", "#1f62c9"],
    "print": ["#1a1a1a", "#ffffff", "#9a9a9a"],
    "dark": ["#2b8fe0", "#f0a820", "#19b888"],
}
EMPTY, FACET, VERTEX = (247, 244, 236), (195, 181, 224), (228, 222, 237)
GAME = ["--size", "3x3x3", "--moves", "a1.1 c2.1 b1.1 a3.3 c3.3 b1.2 c1.3 a2.2 a1.3"]


def tool(*command):
    return subprocess.run(command, check=True, capture_output=True, encoding="utf-8").stdout


def texts(path, part=None):
    """Every text of an SVG, or those of one part."""
    root = ElementTree.parse(path).getroot()
    groups = [group for group in root.iter(SVG + "g") if part in group.get("class", "").split()]
    return [text.text for group in (groups if part else [root])
            for text in group.iter(SVG + "text")]


class Probe:
    """A PNG, and where its cells are: a twin in SVG has their names written on them."""

    def __init__(self, ndhex, cells, *args):
        ndhex("draw", *args, "--label", " ".join(cells), "-o", "names.svg")
        ndhex("draw", *args, "-o", "probe.png")
        self.image = Image.open("probe.png").convert("RGB")
        svg = ElementTree.parse("names.svg").getroot()
        left, top, width, _ = map(float, svg.get("viewBox").split())
        self.scale = self.image.width / width
        self.places = {
            text.text: (float(text.get("x")) - left,
                        float(text.get("y")) - 0.365 * float(text.get("font-size")) - top)
            for text in svg.iter(SVG + "text")}

    def __call__(self, cell, right=0, down=0):
        """The colour this many points from the cell's centre."""
        x, y = self.places[cell]
        return self.image.getpixel(((x + right) * self.scale, (y + down) * self.scale))


def colour(player, theme="light"):
    return ImageColor.getrgb(COLOURS[theme][player - 1])


@pytest.mark.parametrize("board, theme, options", [
    ("--size 7x4", "red-blue", "--orientation diamond --mirror"),
    ("--size 3x4x3 --board gale", "print", "--axes layer,row --rotate 20"),
    ("--size 3x3x3", "dark", "--view graph --width 500"),
    ("--size 3x2x2x3", "light", ""),
])
def test_each_stone_has_its_players_colour(ndhex, board, theme, options):
    ndhex("draw", *board.split(), "--random", 5, "--width", 20, "-o", "full.png")
    stones = ndhex.json("check", "full.png")["stones"]
    probe = Probe(ndhex, sum(stones, []), "full.png", "--theme", theme, "--no-chain",
                  "--symbols", "off", *options.split())
    for player, cells in enumerate(stones, 1):
        assert {probe(cell) for cell in cells} == {colour(player, theme)}


def test_each_edge_has_its_players_colour(ndhex):
    probe = Probe(ndhex, ["b1", "b3", "a2", "c2"], "--size", 3)
    assert probe("b1", down=-18.5) == probe("b3", down=18.5) == colour(1)
    assert probe("a2", right=-16) == probe("c2", right=16) == colour(2)
    assert probe("a2") == EMPTY


@pytest.mark.parametrize("rules, faces", [
    ("", ["layer 1", "layer 3"]), ("--players 2", []), ("--goal wall", [])])
def test_slices_that_are_faces_are_marked(ndhex, rules, faces):
    ndhex("draw", "--size", "2x2x3", *rules.split(), "-o", "a.svg")
    svg = ElementTree.parse("a.svg")
    bold = [text.text for text in svg.iter(SVG + "text") if text.get("font-weight")]
    assert [text for text in bold if text.startswith("layer")] == faces
    assert (COLOURS["light"][2] in Path("a.svg").read_text()) == bool(faces)


def test_a_chain_is_numbered_and_its_steps_between_slices_are_tagged(ndhex):
    ndhex("draw", *GAME, "--no-coordinates", "-o", "a.svg")
    assert texts("a.svg", "label") == ["1", "2", "3"]
    assert texts("a.svg", "chain") == ["layer 2", "1", "layer 3", "2"]
    assert texts("a.svg", "caption") == ["After move 9: Player 3 wins"]
    ndhex("draw", *GAME, "--no-chain", "-o", "b.svg")
    assert texts("b.svg", "label") == texts("b.svg", "chain") == []


def test_neighbours_are_lit_across_slices(ndhex):
    cells = {f"{'abc'[x + 1]}{y + 2}.{z + 2}": (x, y, z)
             for x in (-1, 0, 1) for y in (-1, 0, 1) for z in (-1, 0, 1)}
    probe = Probe(ndhex, cells, "--size", "3x3x3", "--neighbours", "b2.2")
    del cells["b2.2"]
    for cell, step in cells.items():
        assert probe(cell) == (EMPTY if abs(sum(step)) > 1 else
                               VERTEX if all(step) else FACET), cell
    assert "a neighbour that touches at a vertex" in texts("names.svg", "legend")


def test_heat_map_from_a_spreadsheet(ndhex):
    Path("heat.csv").write_text("Lauf 3\r\nFeld;Güte\r\na1;-0,5\r\nb2;1,5\r\n", "utf-16")
    probe = Probe(ndhex, ["a1", "b1", "b2"], "--size", 2, "--heat", "heat.csv")
    assert [probe(cell) for cell in ("a1", "b1", "b2")] == [(255, 247, 243), EMPTY, (73, 0, 106)]
    assert {"Güte", "−0.5", "1.5"} <= set(texts("names.svg"))
    ndhex("draw", "--size", 2, "--heat", "heat.csv", "--heat-values", "--mark", "b1=star@2",
          "--label", "a2@1=@", "--no-legend", "--no-coordinates", "-o", "a.svg")
    assert texts("a.svg") == ["−0.50", "@", "1.50"]
    message = ndhex.error("draw", "--size", 2, "--heat", "-", "-o", "a.svg", stdin="a1,1\nb1,x",
                          status=1)
    assert "standard input: line 2" in message


def test_numbers_parts_and_variations(ndhex):
    bare = ["--no-legend", "--no-coordinates", "-o", "a.svg"]
    ndhex("draw", "--size", 5, "--moves", "a1 swap-pieces pass e5 b2", "--numbers", *bare)
    assert texts("a.svg") == ["2", "5", "4"]
    ndhex("draw", *GAME, "--at", 4, "--numbers", "--slice", "layer=3", *bare)
    assert texts("a.svg") == ["layer 3", "4"]
    ndhex("draw", "--size", 9, "--part", "h9:g8", "--variation", "g8,h8", "--no-legend",
          "-o", "a.svg")
    assert texts("a.svg") == ["g", "h", "8", "9", "1", "2"]


def test_a_png_opens_as_its_game(ndhex):
    Path("game.txt").write_text("ndhex 1\nsize 3x3\nmoves b2 a1 c1\n")
    Path("named.sgf").write_text("(;GM[11]CA[UTF-8]SZ[3]PB[Zoë];B[b2]C[Strong];W[a1];B[c1])")
    for source in ("game.txt", "named.sgf"):
        ndhex("draw", source, "-o", "game.png")
        tool("pngcheck", "game.png")
        assert ndhex.json("check", "game.png") == ndhex.json("check", source)
    assert all(word in Image.open("game.png").text["ndhex"] for word in ("Zoë", "Strong"))
    ndhex("draw", "game.png", "--at", 1, "-o", "early.png")
    assert ndhex.json("check", "early.png")["stones"] == [["b2"], []]


@pytest.mark.parametrize("view", ["slices", "solid", "graph", "stack"])
def test_frames_are_one_size(ndhex, view):
    files = ndhex.json("draw", *GAME, "--view", view, "--frames", "--dpi", 30,
                       "-o", "f.png")["files"]
    assert files == [f"f-{move:03}.png" for move in range(10)]
    assert len({Image.open(name).size for name in files}) == 1
    assert sum(map(len, ndhex.json("check", files[4])["stones"])) == 4


def test_size_resolution_and_transparency(ndhex):
    def draw(*options):
        ndhex("draw", "--size", 3, "--moves", "b2", *options, "-o", "a.png")
        tool("pngcheck", "a.png")
        return Image.open("a.png").copy()

    assert draw("--width", 333).width == 333
    assert draw("--width", 999, "--height", 100).height == 100
    plain, fine = draw("--dpi", 72), draw("--dpi", 288, "--transparent")
    assert fine.width == pytest.approx(4 * plain.width, abs=2)
    assert fine.info["dpi"][0] == pytest.approx(288, abs=0.1)
    assert (plain.getpixel((0, 0)), fine.getpixel((0, 0))) == ((255, 255, 255), (0, 0, 0, 0))
    assert (*colour(1), 255) in {value for _, value in fine.getcolors(1 << 20)}


# The widest is painted in two bands.
@pytest.mark.parametrize("width, options", [
    (300, "--size 1 --moves a1"), (1300, "--size 7 --random 1"),
    (400, "--size 2 --dim 4 --view graph"), (400, "--size 4 --view solid"),
    (400, "--size 3x3x3 --random 1 --view solid --explode 1"),
    (400, "--size 3x3x3 --view cell --with-neighbours"), (400, "--size 2 --dim 5 --view cell"),
    (400, "--size 2x2x2 --board custom --steps 1,0,0"),
])
def test_svg_and_png_agree_and_nothing_is_clipped(ndhex, width, options):
    for name in ("a.png", "a.svg"):
        ndhex("draw", *options.split(), "--width", width, "--title", "Ångström", "-o", name)
    ours = Image.open("a.png")
    left, top, right, bottom = ImageChops.invert(ours).getbbox()
    assert min(left, top, ours.width - right, ours.height - bottom) >= 5
    tool("rsvg-convert", "-w", "400", "-b", "white", "-o", "b.png", "a.svg")
    ours, theirs = (image.convert("RGB").resize((60, 60), Image.Resampling.BOX)
                    for image in (ours, Image.open("b.png")))
    assert ImageChops.difference(ours, theirs).convert("L").getextrema()[1] < 60


def test_any_title_stays_text(ndhex):
    title = 'Гекс <&> "Έξι" שלום'
    for name in ("a.svg", "a.pdf", "a.png"):
        ndhex("draw", *GAME, "--title", title, "--font", "DejaVu Sans", "-o", name)
    assert title in texts("a.svg")
    assert Image.open("a.png").text["Title"] == title
    assert re.search(f"Title: +{title}\n.*Pages: +1\n", tool("pdfinfo", "a.pdf"), re.DOTALL)
    assert all(word in tool("pdftotext", "a.pdf", "-") for word in ("Гекс", "Έξι", "שלום", "wins"))
    ndhex("draw", *GAME, "--title", "a\x1b\uffff\udcff六", "--font", "\"'<", "-o", "a.svg")
    assert "a?????六" in texts("a.svg")
    unknown = ndhex("draw", *GAME, "--title", "\U0010fffd", "-o", "a.pdf")
    assert "no installed font" in unknown.stderr


@pytest.mark.parametrize("camera, player", [("90,0", 2), ("-90,0", 1)])
def test_the_nearer_solid_hides_the_farther(ndhex, camera, player):
    ndhex("draw", "--size", "2x2x2", "--moves", "a1.1 b1.1", "--part", "a1.1:b1.1",
          "--view", "solid", "--camera", camera, "--no-last-move", "--symbols", "off",
          "--no-legend", "--no-coordinates", "-o", "a.png")
    image = Image.open("a.png")
    red, _, blue = image.getpixel((image.width // 2, image.height // 2))
    assert (2 if red > blue else 1) == player


@pytest.mark.parametrize("options, cause", [
    ("-o a.jpg", ".png, .svg"), ("", "-o FILE"), ("--explode 1 -o a.png", "--view solid"),
    ("--dpi 300 -o a.svg", "a PNG"), ("--slice layer=4 -o a.png", "layer 1 to layer 3"),
    ("--axes row,row -o a.png", "two different"), ("--mark a1.1=blob -o a.png", "triangle"),
    ("--arrow a1.1 -o a.png", "two cells"), ("--shade a1.1@4 -o a.png", "from 1 to 3"),
    ("--label d1.1=x -o a.png", "d1.1"), ("--view graph -o a.obj", "a mesh holds"),
    ("--show chain -o a.glb", "no chain"), ("--random 1 --moves a1.1 -o a.png", "empty board"),
])
def test_bad_usage_names_the_cause(ndhex, options, cause):
    assert cause in ndhex.error("draw", "--size", "3x3x3", *options.split(), status=2)
    assert not list(Path().glob("a.*"))


def test_too_large_is_refused_with_options_that_fit(ndhex):
    message = ndhex.error("draw", "--size", "1000x1", "--dpi", 300, "-o", "a.png", status=2)
    ndhex("draw", "--size", "1000x1", "--no-legend", "--no-coordinates",
          *re.search(r"--width \d+", message)[0].split(), "-o", "a.png")
    message = ndhex.error("draw", "--size", 1000, "-o", "a.svg", status=2)
    assert "--part a1:ip250 would fit" in message
