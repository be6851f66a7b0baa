"""`ndhex draw -o game.html`, without a browser. tests/browser has what the page does."""
import base64
import hashlib
import json
import re
from pathlib import Path

RECORD = "(;FF[4]GM[11]SZ[3]AB[c1]AW[c2];B[a1]C[</script><!--](;W[b1];B[a2])(;W[b2]))"


def draw(ndhex, *args):
    ndhex("draw", *args, "-o", "game.html")
    return Path("game.html").read_text()


def data_of(page, name):
    return json.loads(re.search(f'id="{name}">(.*?)</script>', page, re.S)[1])


def test_the_page_holds_every_line_and_opens_at_the_position(ndhex):
    Path("g.sgf").write_text(RECORD)
    page = draw(ndhex, "g.sgf", "--at", 2, "--focus", 2)
    positions, record = data_of(page, "positions"), data_of(page, "record")
    assert [(position.get("parent"), position["stones"]) for position in positions] == [
        (None, [["c1"], ["c2"]]), (0, [["a1", "c1"], ["c2"]]), (1, [["a1", "c1"], ["b1", "c2"]]),
        (2, [["a1", "a2", "c1"], ["b1", "c2"]]), (1, [["a1", "c1"], ["b2", "c2"]])]
    assert (record["shown"], record["focus"]) == (2, 2)
    assert positions[1]["comment"] == "</script><!--" and "<!--" not in page
    assert page == draw(ndhex, "g.sgf", "--at", 2, "--focus", 2)


def test_the_page_may_run_its_own_code_and_load_nothing(ndhex):
    page = draw(ndhex, "--size", "2x2x2")
    code = re.findall(r'<(?:style|script|script type="module")>(.*?)</s(?:tyle|cript)>', page, re.S)
    style, three, script = (base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()
                            for text in code)
    policy = f"script-src 'sha256-{three}' 'sha256-{script}'; style-src 'sha256-{style}'"
    assert f'''content="default-src 'none'; img-src data:; {policy}"''' in page
    assert "three.js authors" in code[1] and "Permission is hereby granted" in code[1]


def test_cells_have_their_true_shape(ndhex):
    for board, vertices, facets in ("lattice", 14, 12), ("gale", 24, 14):
        page = draw(ndhex, "--size", "2x2x2x2", "--board", board)
        solid = data_of(page, "record")["board"]["solid"]
        assert (len(solid["vertices"]), len(solid["facets"])) == (vertices, facets)


def test_too_much_for_a_page_is_refused(ndhex):
    assert "4096 cells" in ndhex.error("draw", "--size", 65, "-o", "game.html", status=2)
    Path("long.txt").write_text("ndhex 1\nsize 64x64\nmoves" + " pass" * 2048)
    assert "2048 positions" in ndhex.error("draw", "long.txt", "-o", "game.html", status=2)
    assert not Path("game.html").exists()
