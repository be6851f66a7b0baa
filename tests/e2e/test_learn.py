import shutil
from html.parser import HTMLParser
from pathlib import Path
from urllib.parse import unquote
from xml.etree import ElementTree

from conftest import ROOT

LESSONS = "b3 c3 d2 b3 a1.1 b2.2 c3.2 d2.2 c2.2 d2.2 b3.2 c3.3 swap b2 b2.2 b2.2"


def done(ndhex):
    return [lesson["name"] for lesson in ndhex.json("learn")["lessons"] if lesson["done"]]


def test_the_lessons_from_start_to_end(ndhex):
    result = ndhex("learn", stdin=f"1\n{LESSONS}\n")
    assert result.stderr == "" and "Not that one" not in result.stdout
    assert "There is no draw." in result.stdout and "Go on: Puzzle 1, grade 1" in result.stdout
    assert done(ndhex) == ["chain", "flat-bridge", "neighbours", "crossing", "bridge", "threats",
                           "wall", "swap", "no-draw"]


def test_whoever_skips_flat_hex_is_not_sent_back(ndhex):
    assert "2. I know flat Hex" in ndhex("learn", stdin="2\nc3.3\n").stdout
    assert "1. Go on: Crossing a layer" in ndhex("learn").stdout


def test_a_wrong_answer_is_refuted_and_taken_back(ndhex):
    result = ndhex("learn", "flat-bridge", stdin="e5\nc3\nz9\npass\nhint\n")
    assert "e5 does not touch both stones, and player 2 comes between them at b3." in result.stdout
    assert result.stdout.count("and player 2 took one") == 2 and "Try b3." in result.stdout
    assert len(result.stderr.splitlines()) == 3 and done(ndhex) == []


def test_words_alone(ndhex):
    text = ndhex("learn", "wall", "--words", stdin="play c3.3\nquit\n").stdout
    assert "building the wall" in text and "Right!" in text and "layer 1  " not in text


def test_progress_of_version_1_opens(ndhex):
    Path("state/ndhex").mkdir(parents=True)
    shutil.copy(ROOT / "tests/samples/learned-1.txt", "state/ndhex/learned")
    assert done(ndhex) == ["chain", "threats"]


def test_a_file_that_is_not_progress_is_left_alone(ndhex):
    path = Path("state/ndhex/learned")
    path.parent.mkdir(parents=True)
    path.write_text("my notes\n")
    result = ndhex("learn", "wall", stdin="c3.3\n")
    assert "progress is not remembered" in result.stderr and "Right!" in result.stdout
    assert path.read_text() == "my notes\n"


class Pictures(HTMLParser):
    sources = ()

    def handle_starttag(self, tag, attrs):
        self.sources += (dict(attrs)["src"],) if tag == "img" else ()


def test_a_worksheet_has_a_diagram_and_an_answer_for_each_step(ndhex):
    ndhex("learn", "crossing", "--worksheet", "w.html")
    page = Path("w.html").read_text()
    pictures = Pictures()
    pictures.feed(page)
    assert len(set(pictures.sources)) == 2
    for source in pictures.sources:
        assert ElementTree.fromstring(unquote(source.split(",", 1)[1])).tag.endswith("svg")
    tasks, answers = page.split("<h1>Answers</h1>")
    assert "<b>c3.2</b> or <b>d3.2</b>" in answers and "<b>" not in tasks


def test_choosing_a_set(ndhex):
    grade = ndhex.json("learn", "--grade", 2)["lessons"]
    everything = ndhex.json("learn")["lessons"]
    assert grade and grade == [lesson for lesson in everything if lesson["grade"] == 2]
    assert "no lesson or puzzle 'ladder'" in ndhex.error("learn", "ladder", status=2)
    assert ".html" in ndhex.error("learn", "--worksheet", "w.pdf", status=2)
