"""ndhex check and convert, and the POSITION that they share with other commands."""
import json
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


def test_convert_sends_no_control_characters_to_a_terminal(ndhex):
    record = 'ndhex 1\nsize 3\nname 1 "A\x1b]0;x\x07\x9b"\n# \x1b[2J\n'
    for form in ("native", "sgf"):
        text = ndhex("convert", "-", "--format", form, stdin=record).stdout
        assert not set(text) & set("\x1b\x07\x9b")
    ndhex("convert", "-", "-o", "kept.txt", stdin=record)
    assert ndhex.json("check", "kept.txt")["names"][0] == "A\x1b]0;x\x07\x9b"


HEAD = "(;FF[4]GM[11]SZ[5]"
COLUMN = ";B[c1];W[a1];B[c2];W[a2];B[c3];W[a3];B[c4];W[a4];B[c5]"
MORAT = COLUMN.translate(str.maketrans("BW", "WB"))
LINK = "https://hexworld.org/board/#"

# A file, its options, the fields that it must give, and a part of the note.
REAL_FILES = [
    ("b1 a1 b2 a2 b3 resign", "--size 3", dict(winner=1), "play went on"),
    (HEAD + COLUMN + ";W[e5])", "", dict(winner=1, moves=9), "play went on"),
    (HEAD + COLUMN + ";W[e5])", "--at 8", dict(winner=None, to_move=1), "play went on"),
    (LINK + "3,b1a1,b2a2b3a3", "", dict(stones=[["b1"], ["a1"]]), "play went on"),
    (HEAD + ";B[c3];W[b2];B[d2]PL[B])", "", dict(to_move=1), ""),
    (LINK + "5x3,d1:sb4", "", dict(size="3x5", stones=[["b4"], ["a4"]]), "turns the 5x3 board"),
    (LINK + "5x3,d1:sb4", "--at 1", dict(size="5x3", stones=[["d1"], []]), "turns the 5x3 board"),
    ("(;SZ[5:3];B[d1];W[swap-pieces])", "", dict(size="3x5", stones=[[], ["a4"]], to_move=1),
     "3x5"),
    (HEAD + "AP[HexGui:0.9.GIT];B[a2];W[swap-pieces])", "", dict(sides_swapped=True), ""),
    (HEAD + ";AB[b1]PL[W];W[swap-pieces];B[c3])", "", dict(stones=[["c3"], ["a2"]]), ""),
    (HEAD + ";B[b1];W[swap];W[b1];B[c3];)", "", dict(stones=[["c3"], ["b1"]]), ""),
    ("(;FF[4]EV[hex.ch.1.1.1]PB[Ann]PW[Bob]SZ[5]RE[B];W[cc];B[swap];W[bd];B[resign])", "",
     dict(stones=[["b4"], ["c3"]], winner=1, names=["Ann", "Bob"]), ""),
    ("(;FF[4]GM[hex]AP[morat-hex:0.1]SZ[5]\n " + MORAT + "\n)", "", dict(winner=1), ""),
    (HEAD + MORAT + ")", "--read-as white-first", dict(winner=1), ""),
    (HEAD + "AB[a1:c1];W[c3])", "", dict(stones=[["a1", "b1", "c1"], ["c3"]]), ""),
    (HEAD + ";B[a1])\n(;SZ[7];B[c1])", "", dict(size="5x5"), "holds 2 games"),
    (HEAD + ";B[a1])\n(;SZ[7];B[c1])", "--game 2", dict(size="7x7"), ""),
    ("b1 a1 b2 a2 b3\na1 a2 b1 b2 c1 c2\n", "--size 3", dict(winner=1), "holds 2 games"),
    ("b1 a1 b2 a2 b3\na1 a2 b1 b2 c1 c2\n", "--size 3 --game 2", dict(winner=2), ""),
    ("B[b1] W[a1] B[b2]", "--size 3", dict(stones=[["b1", "b2"], ["a1"]]), ""),
    ("b b1,w a1,b b2,w a2,b b3,w resign,B", "--size 3", dict(winner=1), "play went on"),
    ("#5,a2c3b4 b", "", dict(size="5x5", stones=[["a2", "b4"], ["c3"]]), ""),
    ("https://playhex.org/hexplorer#5,a1b3,c4d5", "", dict(stones=[["a1"], ["b3"]]), ""),
    (HEAD + ";B[b3](;W[d2]PB[Ann]RE[W+R])(;W[c2]PB[Bo]RE[B+R]))", "",
     dict(names=["Ann", None], result="W+R", winner=2, variations=1), ""),
    (HEAD + ";B[b3](;W[d2])(;W[c2];B[a1]))", "--variation 1 --at 2",
     dict(stones=[["b3"], ["c2"]]), ""),
    (HEAD + ";B[b3];W[d2]IP[];B[c2];W[c1])", "", dict(moves=2), ""),
    ("(FF[4]GM[11]SZ[5];B[b3];W[d2])", "", dict(stones=[["b3"], ["d2"]]), ""),
    (LINK + ",a1b2", "", dict(size="11x11"), ""),
]


@pytest.mark.parametrize("text, options, fields, note", REAL_FILES, ids=range(len(REAL_FILES)))
def test_the_files_of_other_programs_open(ndhex, text, options, fields, note):
    done = ndhex("check", "-", "--json", *options.split(), stdin=text)
    result = json.loads(done.stdout)
    assert {key: result[key] for key in fields} == fields
    assert note in done.stderr if note else done.stderr == ""


def test_what_cannot_be_read_is_refused_with_the_way_out(ndhex):
    assert "--size" in ndhex.error("check", "-", stdin="a5 swap-pieces d4 i13", status=1)
    other = "http://www.trmph.com/breakthrough/board#8,a2a3h7h6"
    assert "a game of Breakthrough" in ndhex.error("check", other, status=1)
    assert "game is over" in ndhex.error("check", "--size", 1, "--moves", "a1 resign", status=1)
    assert "game-a-line" in ndhex.error("check", "-", "--game", 2, stdin="a1\nb1", status=2)
    assert "no variation 1" in ndhex.error("check", "-", "--variation", 1, stdin=GAME, status=2)


LOG = "b1 a1 b2 a2 b3\na1 a2 b1 b2 c1 c2\nb1 z9\nb1 c3 resign\na1\n"


def test_all_games_are_refereed_and_summed_up(ndhex):
    result = ndhex.json("check", "-", "--size", 3, "--all-games", stdin=LOG, status=1)
    assert [game.get("winner") for game in result["games"]] == [1, 2, None, 2, None]
    assert "line 3: move 2: z9 is off the board" in result["games"][2]["error"]
    summary = result["summary"]
    assert [summary[key] for key in ("games", "wins", "unfinished", "bad")] == [4, [1, 2], 1, 1]
    assert [(row["move"], row["wins"]) for row in summary["openings"]] == [
        ("a1", [0, 1]), ("b1", [1, 1])]
    assert [(row["from"], row["wins"]) for row in summary["lengths"]] == [
        (1, [0, 0]), (3, [0, 1]), (5, [1, 0]), (6, [0, 1])]
    report = ndhex("check", "-", "--size", 3, "--all-games", stdin=LOG, status=1).stdout
    assert report.endswith("5 games: player 1 won 1, player 2 won 2, 1 unfinished, 1 bad.\n")


@pytest.mark.parametrize("name", ["all.txt", "all.sgf", "all.url"])
def test_convert_keeps_all_games(ndhex, name):
    done = ndhex("convert", "-", "--size", 3, "--all-games", "-o", name, stdin=LOG, status=1)
    assert "game 3: line 3" in done.stderr and "dropped: 1 bad game" in done.stderr
    games = ndhex.json("check", name, "--all-games")["games"]
    assert [(game["moves"], game["winner"]) for game in games] == [
        (5, 1), (6, 2), (3, 2), (1, None)]


def test_check_names_threats_the_wall_and_the_variations(ndhex):
    report = ndhex("check", "--size", 3, "--moves", "b1 c3 b2").stdout
    assert "Player 1 is 1 stone short of a chain, and would win at:\n  a3 b3\n" in report
    wall = "ndhex 1\nsize 2x2x2\ngoal wall\nsetup 2 a1.1 b1.1 a1.2"
    report = ndhex("check", "-", stdin=wall).stdout
    assert "1 stone short of a wall, and would win at:\n  b1.2\n" in report
    report = ndhex("check", "-", stdin=wall + " b1.2 a2.1").stdout
    assert "has cut player 1 off" in report and "a1.1 b1.1 a1.2 b1.2" in report.replace(",", "")
    report = ndhex("check", "-", stdin=HEAD + ";B[b3](;W[d2])(;W[c2];B[a1]))").stdout
    assert "1  after move 1: c2, 2 moves\n" in report


def test_stones_can_be_judged_on_another_kind_of_board(ndhex):
    moves = ["--size", 2, "--moves", "a1 b1 b2"]
    assert ndhex.json("check", *moves)["winner"] is None
    result = ndhex.json("check", *moves, "--judge-on", "gale")
    assert (result["board"], result["winner"]) == ("gale", 1)


def test_a_preset_names_the_board_of_any_command(ndhex):
    position = ndhex.json("check", "--preset", "duel")
    result = ndhex.json("fill", "--preset", "duel", "--fills", 10)
    assert (result["size"], len(result["crossings"])) == (position["size"], position["players"])
