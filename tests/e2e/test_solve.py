import csv
import resource
import shutil
import signal
import subprocess
import time
from pathlib import Path

import pytest

from conftest import SANITIZED

SAMPLES = Path(__file__).resolve().parents[1] / "samples"


def table(name):
    lines = [line for line in (SAMPLES / name).read_text().splitlines() if line[0] != "#"]
    return list(csv.DictReader(lines, delimiter="\t"))


@pytest.mark.parametrize("row", table("openings.tsv")[:4 if SANITIZED else 5],
                         ids=lambda row: row["size"])
def test_every_winning_opening(ndhex, row):
    answer = ndhex.json("solve", "--size", row["size"], "--all")
    assert sorted(answer["winning_moves"]) == sorted(row["winning_first_moves"].split())
    assert answer["winner"] == 1 and answer["best"] in answer["winning_moves"]


def test_agrees_with_mohex(ndhex):
    rows = [row for row in table("solved.tsv") if row["winning_moves"] != "?"]
    for row in rows[::4 if SANITIZED else 1]:
        answer = ndhex.json("solve", "--size", row["size"], "--moves", row["moves"], "--all")
        assert answer["winner"] == int(row["winner"]), row
        assert set(answer["winning_moves"]) == set(row["winning_moves"].split()) - {"-"}, row


def test_the_main_line_ends_in_the_win(ndhex):
    answer = ndhex.json("solve", "--size", 6, "--moves", "a1")
    assert answer["winner"] == 2 and answer["line"][0] == answer["best"]
    moves = " ".join(["a1", *answer["line"]])
    assert ndhex.json("check", "--size", 6, "--moves", moves)["winner"] == 2


def test_the_report_in_words(ndhex):
    text = ndhex("solve", "--size", 3, "--all").stdout
    assert text.startswith("Player 1 wins.\nBest move for player 1: b2\nMain line:\n  b2 ")
    assert "5 winning moves:\n  a2 a3 b2 c1 c2\n" in text
    assert "Best try for player 2" in ndhex("solve", "--size", 3, "--moves", "b2").stdout
    assert ndhex("solve", "--size", 1, "--moves", "a1").stdout == \
        "The game is over: player 1 has won.\n"


def test_the_pie_rule(ndhex):
    answer = ndhex.json("solve", "--size", 4, "--swap", "--all")
    assert (answer["winner"], answer["winning_moves"]) == (2, [])
    answer = ndhex.json("solve", "--size", 4, "--swap", "--moves", "c2", "--all")
    assert (answer["winner"], answer["winning_moves"]) == (2, ["swap-sides", "swap-pieces"])
    answer = ndhex.json("solve", "--size", 4, "--swap", "--moves", "a1", "--all")
    assert answer["winner"] == 2 and not any("swap" in move for move in answer["winning_moves"])
    assert ndhex.json("solve", "--size", 19, "--swap", "--nodes", 1)["winner"] == 2
    answer = ndhex.json("solve", "--size", 100, "--swap")
    assert (answer["winner"], answer["nodes"]) == (2, 0)


def test_the_best_move_hands_nobody_a_win(ndhex):
    assert ndhex.json("solve", "--size", "2x2x2", "--board", "gale", "--moves", "b2.1")["best"] \
        == "a1.1"


def test_three_players(ndhex):
    assert ndhex.json("solve", "--size", "3x3x3")["can_win"] == [True, False, False]
    facet = ("solve", "--size", "3x3x3", "--board", "lattice-facet")
    answer = ndhex.json(*facet)
    assert answer["settled"] and answer["winner"] is None and answer["can_win"] == [False] * 3
    assert ndhex.json(*facet, "--player", 2)["can_win"] == [None, False, None]
    assert ndhex(*facet, "--player", 2).stdout.startswith("Player 2 cannot force a win.")


def test_a_limit_gives_no_answer(ndhex):
    answer = ndhex.json("solve", "--size", 11, "--time", "10ms", "--all")
    assert not answer["settled"]
    assert answer["winner"] is answer["best"] is answer["winning_moves"] is None
    assert ndhex("solve", "--size", 9, "--nodes", 3).stdout.startswith("Not settled")


def test_part_of_the_winning_moves_is_not_given_as_all(ndhex):
    answer = ndhex.json("solve", "--size", 6, "--all", "--nodes", 400, "--threads", 1)
    assert answer["winner"] == 1 and answer["winning_moves"] is None
    assert answer["winning_moves_so_far"] and answer["unsettled_moves"]


def test_ctrl_c(ndhex):
    process = subprocess.Popen([ndhex.path, "solve", "--size", "11"], stdout=subprocess.PIPE,
                               text=True)
    status = Path(f"/proc/{process.pid}/status")
    while not int(status.read_text().split("SigCgt:")[1].split()[0], 16) >> signal.SIGINT - 1 & 1:
        assert process.poll() is None
        time.sleep(0.01)
    process.send_signal(signal.SIGINT)
    assert process.communicate(timeout=120)[0].startswith("Not settled")
    assert process.returncode == 130


def test_bad_requests(ndhex):
    assert "up to 4096" in ndhex.error("solve", "--size", 100, status=2)
    assert "no player 3" in ndhex.error("solve", "--size", 3, "--player", 3, status=2)


@pytest.mark.skipif(SANITIZED, reason="the sanitiser maps more than the cap")
def test_the_table_takes_memory_as_it_grows(ndhex):
    def cap():
        resource.setrlimit(resource.RLIMIT_AS, (200 << 20, 200 << 20))
    assert ndhex.json("solve", "--size", 6, "--threads", 1, preexec_fn=cap)["winner"] == 1


HARD = ("solve", "--size", 6, "--moves", "a1", "--threads", 1)


def test_a_search_goes_on_from_its_checkpoint(ndhex):
    whole = ndhex.json(*HARD)
    limit = whole["nodes"] // 3
    sittings = [ndhex.json(*HARD, "--nodes", limit, "--checkpoint", "run.txt")]
    assert not sittings[0]["settled"] and sittings[0]["resumed"] == 0
    while not sittings[-1]["settled"] and len(sittings) < 6:
        sittings.append(ndhex.json(*HARD, "--nodes", limit, "--checkpoint", "run.txt"))
        assert sittings[-1]["resumed"] > sittings[-2]["resumed"]
    assert sittings[-1]["winner"] == whole["winner"] == 2


@pytest.mark.parametrize("position", [
    "--size 5 --all", "--size 4 --swap --moves b2 --all", "--size 3x3x3 --board lattice-facet",
    "--size 3x4x2 --board gale --goal wall --turns 1,2,2 --all"])
def test_a_checkpoint_changes_no_answer(ndhex, position):
    def answer(*options):
        result = ndhex.json("solve", *position.split(), *options)
        return result["winner"], result["can_win"], result.get("winning_moves")

    answer("--nodes", 20, "--checkpoint", "run.txt")
    assert answer("--checkpoint", "run.txt") == answer("--checkpoint", "run.txt") == answer()


def test_a_checkpoint_is_saved_while_the_search_runs(ndhex):
    command = [ndhex.path, *"solve --size 9 --checkpoint run.txt --checkpoint-every 10ms".split()]
    with subprocess.Popen(command) as process:
        while not Path("run.txt").exists() or "\nmove " not in Path("run.txt").read_text():
            assert process.poll() is None
            time.sleep(0.01)
        process.kill()
    assert ndhex.json("solve", "--size", 9, "--nodes", 1, "--checkpoint", "run.txt")["resumed"] > 0


def test_a_checkpoint_of_version_1_resumes(ndhex):
    shutil.copy(SAMPLES / "solve-checkpoint-1.txt", "run.txt")
    result = ndhex.json(*"solve --size 5 --nodes 1 --checkpoint run.txt".split())
    assert result["winner"] == 1 and result["resumed"] > 10


@pytest.mark.parametrize("moves, damage, message", [
    ("b1", "", "from other settings: it has 'position"), ("", "1", "is damaged")])
def test_a_wrong_checkpoint_is_refused_and_kept(ndhex, moves, damage, message):
    text = (SAMPLES / "solve-checkpoint-1.txt").read_text()
    text = text.replace("\nchecksum", damage + "\nchecksum")
    Path("run.txt").write_text(text)
    assert message in ndhex.error("solve", "--size", 5, "--moves", moves, "--checkpoint", "run.txt",
                                  status=1)
    assert Path("run.txt").read_text() == text
