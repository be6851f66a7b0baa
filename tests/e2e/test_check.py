"""ndhex check and convert, and the POSITION that they share with other commands."""
import struct
import zlib
from pathlib import Path

import pytest

GAME = "ndhex 1\nsize 3x3x3\nmoves b2.2 a1.1 c1.3 b1.2 a2.1 c2.3 b3.2\n"


def test_check_reports_the_winner_and_a_shortest_chain(ndhex):
    result = ndhex.json("check", "-", stdin=GAME)
    assert (result["size"], result["players"], result["moves"]) == ("3x3x3", 3, 7)
    assert result["stones"] == [["b1.2", "b2.2", "b3.2"], ["a1.1", "a2.1"], ["c1.3", "c2.3"]]
    assert (result["to_move"], result["winner"], result["connected"]) == (None, 1, [1])
    assert result["chains"] == [["b1.2", "b2.2", "b3.2"]]
    report = ndhex("check", "-", stdin=GAME).stdout
    assert "b1.2 b2.2 b3.2" in report and report.endswith("Player 1 has won.\n")


def test_at_picks_a_move_and_moves_go_on_from_there(ndhex):
    result = ndhex.json("check", "-", "--at", 1, "--moves", "c3.3", stdin=GAME)
    assert (result["stones"], result["to_move"]) == ([["b2.2"], ["c3.3"], []], 3)
    assert ndhex.json("check", "--size", 3, "--moves", "a1 b1", "--at", 0)["moves"] == 0
    assert "has 7 moves" in ndhex.error("check", "-", "--at", 8, stdin=GAME, status=2)


def test_a_link_is_a_position(ndhex):
    result = ndhex.json("check", "https://hexworld.org/board/#5,b1:s")
    assert (result["stones"], result["to_move"]) == ([[], ["a2"]], 1)


def test_a_bare_list_takes_its_board_from_the_options(ndhex):
    assert ndhex.json("check", "-", "--size", "3x3x3", stdin="b2.2")["size"] == "3x3x3"
    assert "read as 11x11" in ndhex("check", "-", stdin="b2").stderr


def test_options_may_not_contradict_a_record(ndhex):
    assert ndhex.json("check", "-", "--size", 3, "--players", 3, stdin=GAME)["winner"] == 1
    for option in (["--size", 4], ["--board", "gale"], ["--players", 2], ["--turns", "3,2,1"]):
        assert "the record" in ndhex.error("check", "-", *option, stdin=GAME, status=2)


def test_bad_data_exits_1_and_names_the_place(ndhex):
    Path("bad.txt").write_text("ndhex 1\nsize 3\nmoves a1 a1\n")
    assert "bad.txt: line 3: move 2: a1 already holds" in ndhex.error("check", "bad.txt", status=1)
    assert "cannot read none.txt" in ndhex.error("check", "none.txt", status=1)
    assert "move 2: d1 is off" in ndhex.error("check", "--size", 3, "--moves", "a1 d1", status=1)


def test_a_name_stays_text(ndhex):
    record = 'ndhex 1\nsize 3\nname 1 "Zoë\x1b[2J \\"</b>"\n'
    assert ndhex.json("check", "-", stdin=record)["names"] == ['Zoë\x1b[2J "</b>', None]
    assert 'Zoë?[2J "</b>' in ndhex("check", "-", stdin=record).stdout


def chunk(kind, data):
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))


def write_png(*chunks):
    Path("game.png").write_bytes(b"\x89PNG\r\n\x1a\n" + b"".join(chunks) + chunk(b"IEND", b""))


@pytest.mark.parametrize("kind, data", [
    (b"tEXt", GAME.encode()),
    (b"zTXt", b"\0" + zlib.compress(GAME.encode())),
    (b"iTXt", b"\1\0en\0\0" + zlib.compress(GAME.encode())),
], ids=["tEXt", "zTXt", "iTXt"])
def test_a_png_opens_as_the_game_in_its_text_chunk(ndhex, kind, data):
    write_png(chunk(b"IDAT", b"pixels"), chunk(kind, b"ndhex\0" + data))
    assert ndhex.json("check", "game.png")["winner"] == 1


def test_other_pngs_are_refused(ndhex):
    write_png()
    assert "holds no game" in ndhex.error("check", "game.png", status=1)
    write_png(chunk(b"tEXt", b"ndhex\0" + GAME.encode()).replace(b"b3.2", b"a3.2"))
    assert "damaged" in ndhex.error("check", "game.png", status=1)
    write_png(chunk(b"zTXt", b"ndhex\0\0" + zlib.compress(bytes(65 << 20), 1)))
    assert "limit of 64 MiB" in ndhex.error("check", "game.png", status=1)


@pytest.mark.parametrize("moves", ["b1 swap-pieces c3 pass d4 resign", "b1 swap-sides c3 resign:2"])
def test_a_game_survives_the_trip_through_sgf_and_a_link(ndhex, moves):
    ndhex("convert", "--size", 5, "--moves", moves, "-o", "first.txt")
    ndhex("convert", "first.txt", "-o", "game.sgf")
    link = ndhex("convert", "game.sgf", "--format", "hexworld").stdout.strip()
    ndhex("convert", link, "-o", "again.txt")
    assert Path("again.txt").read_text() == Path("first.txt").read_text()


def test_convert_says_what_it_drops_and_refuses_what_cannot_fit(ndhex):
    sgf = "(;SZ[3]PB[Ann];B[a1]BL[9]C[why])"
    notes = ndhex("convert", "-", "-o", "game.url", stdin=sgf).stderr
    assert "clock times" in notes and "names" in notes and "comments" in notes
    assert "only classic Hex" in ndhex.error("convert", "-", "-o", "x.sgf", stdin=GAME, status=1)
    assert not Path("x.sgf").exists()
