import csv
import math
import re
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from conftest import ROOT

QUICK = ["--size", "4", "--seats", "engine:level=3,random", "--playouts", "2"]
TIMES = ("seconds", "longest_seconds")


def without_times(report):
    for entry in report["entries"]:
        for key in TIMES:
            del entry[key]
    return report


def records(ndhex, folder):
    return [ndhex.json("check", path) for path in sorted(Path(folder).glob("game-*.txt"))]


def moves_of(path):
    lines = Path(path).read_text().splitlines()
    return [move for line in lines if line.startswith("moves ") for move in line.split()[1:]]


def test_the_report_is_what_the_records_add_up_to(ndhex):
    names = ["one", "two", "three"]
    report = ndhex.json("match", "--size", "2x2x2", "--board", "lattice-facet", "--games", 12,
                        "--seats", ",".join(f"random:name={name}" for name in names), "--save", "m")
    games = records(ndhex, "m")
    assert report["games"] == len(games) == 12 and report["finished"]
    assert [game["names"] for game in games[:3]] == [
        names, ["three", "one", "two"], ["two", "three", "one"]]
    won = [game for game in games if game["winner"]]
    winners = [game["names"][game["winner"] - 1] for game in won]
    assert report["wins"] == [winners.count(name) for name in names]
    assert report["seat_wins"] == [sum(g["winner"] == seat for g in won) for seat in (1, 2, 3)]
    assert report["draws"] == 12 - len(won)
    assert report["moves"] == sum(game["moves"] for game in games)
    assert report["straight_wins"] == sum(len(g["stones"][g["winner"] - 1]) == 2 for g in won)
    assert sum(entry["moves"] for entry in report["entries"]) == report["moves"]


def test_intervals_and_elo(ndhex):
    """On a single cell the first seat always wins, so each entry wins 5 of 10."""
    report = ndhex.json("match", "--size", "1", "--seats", "random,random", "--games", 10)
    assert report["wins"] == [5, 5] and report["seat_wins"] == [10, 0]
    entry = report["entries"][0]
    assert entry["interval"] == pytest.approx([0.187086, 0.812914], abs=1e-5)
    assert entry["elo"] == 0 and entry["wins_by_seat"] == [5, 0]
    assert entry["elo_interval"][1] == pytest.approx(400 * math.log10(0.812914 / 0.187086), abs=0.1)
    text = ndhex("match", "--size", "1", "--seats", "random,random", "--games", 10).stdout
    assert "50.0%   18.7 -  81.3%" in text and "Elo of A against B: +0 (-255 to +255)." in text


def test_the_table_has_a_row_for_each_entry_and_seat(ndhex):
    ndhex("match", "--size", 1, "--seats", "random:name='R&D, 5%',random", "--games", 10,
          "--csv", "m.csv", "--tex", "m.tex")
    rows = list(csv.DictReader(Path("m.csv").read_text().splitlines()))
    assert [(row["kind"], row["name"], row["wins"]) for row in rows] == [
        ("entry", "R&D, 5%", "5"), ("entry", "random", "5"),
        ("seat", "seat 1", "10"), ("seat", "seat 2", "0")]
    assert [float(rows[0][key]) for key in ("share", "share_error", "share_low")] == pytest.approx(
        [0.5, 0.158, 0.187], abs=1e-3)
    assert r"R\&D, 5\%" in Path("m.tex").read_text()


def test_a_win_after_swap_sides_goes_to_the_seat_that_swapped(ndhex):
    report = ndhex.json("match", "--size", "4x3", "--moves", "b2", "--swap", "--playouts", 100,
                        "--games", 2, "--save", "m")
    assert all(game["sides_swapped"] and game["winner"] == 1 for game in records(ndhex, "m"))
    assert report["seat_wins"] == [0, 2]


def test_the_result_depends_on_the_seed_and_not_on_the_jobs(ndhex):
    def play(*more):
        return without_times(ndhex.json("match", *QUICK, "--games", 8, "--random-moves", 2, *more))
    assert play("--jobs", 1) == play("--jobs", 3)
    assert play() != {**play("--seed", 2), "seed": 1}


def test_forced_stones_and_swaps_are_counted(ndhex):
    """On 2x2 each of the two later stones is placed while the opponent lacks one."""
    command = ["match", "--size", 2, "--swap", "--moves", "b1", "--playouts", 50, "--games", 4]
    report = ndhex.json(*command)
    assert [report[key] for key in ("stones", "forced_stones", "swaps")] == [12, 8, 4]
    assert (report["mean_stones"], report["swap_share"]) == (3, 1)
    assert report["forced_share"] == pytest.approx(2 / 3)
    assert "67% of the stones were forced, and 100% of the openings" in ndhex(*command).stdout


def test_a_file_of_whole_games_gives_openings(ndhex):
    Path("games.sgf").write_text("(;GM[11]SZ[4];B[a1];W[d4];B[b2])\n"
                                 "(;GM[11]SZ[4];B[c2];W[b3];B[resign])")
    assert "game 2: the opening ends the game; --opening-moves" in ndhex.error(
        "match", *QUICK, "--openings", "games.sgf", status=1)
    assert "game 1: it is on lattice 4x4" in ndhex.error(
        "match", "--openings", "games.sgf", status=1)
    ndhex("match", *QUICK, "--openings", "games.sgf", "--opening-moves", 2, "--save", "m")
    assert [moves_of(path)[:2] for path in sorted(Path("m").glob("game-*"))] == [
        ["a1", "d4"]] * 2 + [["c2", "b3"]] * 2


def test_openings_follow_a_position_and_may_be_spelled_anew(ndhex):
    Path("openings.txt").write_text("swap-sides A1, d4 # Corners\n")
    command = ["match", *QUICK, "--moves", "b2", "--openings", "openings.txt", "--save", "m"]
    ndhex(*command, "--games", 1)
    assert moves_of("m/game-0001.txt")[:4] == ["b2", "swap-sides", "a1", "d4"]
    plan = Path("m/match.txt")
    plan.write_text(plan.read_text().replace("a1 d4", "A1, d4 "))
    assert "resuming after 1 game" in ndhex(*command).stderr
    plan.write_text(plan.read_text().replace("d4", "d3"))
    assert "is another match" in ndhex.error(*command, status=1)


def test_a_seat_that_outlasts_its_clock_loses(ndhex):
    slow = f"htp:name=slow:{sys.executable} {ROOT}/tests/e2e/fake_engine.py log play hang"
    command = ["match", "--size", 3, "--seats", f"{slow},random", "--games", 1, "--save", "m"]
    result = ndhex(*command, "--clock", "0.1s+1")
    assert "time ran out" in result.stderr and "A forfeited 1 game." in result.stdout
    assert '"W+Time"' in Path("m/game-0001.txt").read_text()
    assert "it has 'clock 0.1s+1'" in ndhex.error(*command, status=1)


def test_the_crosstable_of_a_folder(ndhex):
    ndhex("match", "--size", 1, "--seats", "random:name=Ada,random:name=Ben", "--games", 3,
          "--save", "club")
    Path("club/late.txt").write_text('ndhex 1\nsize 3x3\nname 1 "Cy\u009b"\nname 2 "Ada"\n'
                                     "moves b2 swap-sides resign\n", "utf-8")
    Path("club/open.txt").write_text("ndhex 1\nsize 3x3\nmoves b2\n")
    Path("club/notes.txt").write_text("Bring biscuits.\n")
    assert ndhex("crosstable", "club").stdout.splitlines() == [
        "4 games, and 1 unfinished.",
        "",
        "       1    2    3    wins  draws  games",
        "  1    .  2-1  1-0       3      0      4  Ada",
        "  2  1-2    .    .       1      0      3  Ben",
        "  3  0-1    .    .       0      0      1  Cy??"]
    assert ndhex.json("crosstable", "club")["players"][0]["wins_against"] == [0, 2, 1]
    assert "absent" in ndhex.error("crosstable", "absent", status=1)


def test_a_table_may_lie_in_the_folder_but_replaces_none_of_its_files(ndhex):
    ndhex("match", *QUICK, "--games", 1, "--save", "m", "--csv", "m/table.csv")
    assert "the match's own" in ndhex.error(
        "match", *QUICK, "--save", "m", "--csv", "./m/game-0001.txt", status=2)
    assert Path("m/table.csv").exists() and len(records(ndhex, "m")) == 1


def test_a_match_that_never_began_does_not_hold_its_folder(ndhex):
    ndhex.error("match", "--seats", "random,htp:./absent", "--save", "m", status=1)
    assert ndhex.json("match", *QUICK, "--games", 1, "--save", "m")["games"] == 1


def test_a_folder_of_other_games_is_refused(ndhex):
    ndhex("match", *QUICK, "--games", 2, "--save", "m")
    Path("m/match.txt").unlink()
    Path("m/game-0001.txt").unlink()
    assert "holds games but no match.txt" in ndhex.error("match", *QUICK, "--save", "m", status=1)
    assert [path.name for path in Path("m").iterdir()] == ["game-0002.txt"]


def test_each_opening_is_played_from_every_seat(ndhex):
    Path("openings.txt").write_bytes("# Corners\r\nA1, d4\r\n\r\nd1 # obtuse".encode("utf-16"))
    assert ndhex.json("match", *QUICK, "--openings", "openings.txt", "--random-moves", 1,
                      "--save", "m")["games"] == 4
    games = [moves_of(f"m/game-000{number}.txt") for number in (1, 2, 3, 4)]
    assert games[0][:3] == games[1][:3] and games[0][:2] == ["a1", "d4"]
    assert games[2][:2] == games[3][:2] and games[2][0] == "d1"


def test_adjudication_gives_the_game_to_the_proved_winner(ndhex):
    report = ndhex.json("match", "--size", 5, "--moves", "c3", "--seats", "random,random",
                        "--games", 6, "--adjudicate", 1000, "--save", "m")
    assert report["seat_wins"] == [6, 0]
    assert all(game["resigned"] == [2] and game["moves"] == 3 for game in records(ndhex, "m"))


def test_a_resumed_match_is_the_whole_match(ndhex):
    whole = ndhex.json("match", *QUICK, "--games", 6)
    ndhex("match", *QUICK, "--games", 4, "--save", "m")
    Path("m/game-0002.txt").unlink()
    kept = Path("m/game-0003.txt").stat().st_mtime_ns
    assert "resuming after 3 games" in ndhex("match", *QUICK, "--games", 6, "--save", "m").stderr
    assert Path("m/game-0003.txt").stat().st_mtime_ns == kept
    assert without_times(ndhex.json("match", *QUICK, "--games", 6, "--save", "m")) == \
        without_times(whole)
    assert "it has 'seed 1' where this one has 'seed 2'" in ndhex.error(
        "match", *QUICK, "--seed", 2, "--save", "m", status=1)
    Path("m/game-0001.txt").write_text("ndhex 1\nsize 4x4\n")
    assert "game-0001.txt: it is not a finished game" in ndhex.error(
        "match", *QUICK, "--save", "m", status=1)


def test_a_folder_of_version_1_resumes(ndhex):
    shutil.copytree(ROOT / "tests/samples/match-1", "m")
    report = ndhex.json("match", "--size", 3, "--seats", "engine,random", "--playouts", 10,
                        "--games", 1, "--save", "m")
    assert report["wins"] == [1, 0] and report["entries"][0]["seconds"] == 1.5


def test_a_folder_of_version_2_resumes(ndhex):
    shutil.copytree(ROOT / "tests/samples/match-2", "m")
    report = ndhex.json("match", "--size", 3, "--seats", "engine,random", "--playouts", 10,
                        "--clock", "5+3", "--games", 1, "--save", "m")
    assert report["wins"] == [1, 0] and report["entries"][0]["seconds"] == 1.5


def test_a_running_match_owns_its_folder_and_ctrl_c_keeps_the_finished_games(ndhex):
    command = ["match", *QUICK, "--games", "3e4", "--save", "m", "--json"]
    with subprocess.Popen([ndhex.path, *command], stdout=subprocess.PIPE, stderr=subprocess.PIPE,
                          text=True) as process:
        while process.poll() is None and not Path("m/game-0002.txt").exists():
            time.sleep(0.005)
        second = subprocess.run([ndhex.path, *command], capture_output=True, text=True)
        process.send_signal(signal.SIGINT)
        out, err = process.communicate()
    assert second.returncode == 1 and "in use by another run" in second.stderr
    assert process.returncode == 130 and "the same command plays the rest" in err
    assert f'"games":{len(list(Path("m").glob("game-*.txt")))},' in out.replace(" ", "")


def test_stop_after_ends_early_without_an_error(ndhex):
    assert not ndhex.json("match", *QUICK, "--games", "1e6", "--stop-after", "1ms")["finished"]


@pytest.mark.parametrize("answers, cause", [(["die"], "forfeit"), (["pass"] * 99, "keeps passing")])
def test_an_outside_program_forfeits(ndhex, answers, cause):
    fake = f"{sys.executable} {ROOT}/tests/e2e/fake_engine.py log genmove {' '.join(answers)}"
    other = f"htp:{fake}" if "pass" in answers else "random"
    result = ndhex("match", "--size", 2, "--games", 1, "--seats",
                   f"htp:name=fake:{fake},{other}")
    assert cause in result.stderr and "A forfeited 1 game." in result.stdout


@pytest.mark.parametrize("arguments, status, message", [
    (["--size", "3x3x3", "--seats", "engine,uct"], 2, "has 3 players but --seats names 2"),
    (["--seats", "human,engine"], 2, "ndhex play"),
    (["--seats", "engine,deep"], 2, "deep"),
    (["--size", "1", "--moves", "a1"], 1, "already over"),
    (["--size", "3", "--openings", "bad.txt"], 1, "line 2: move 1: z9 is off the board"),
    (["--openings", "empty.txt"], 1, "holds no opening"),
    (["--save", "bad.txt/m"], 1, "cannot create the folder"),
    (["--seats", "engine,htp:./absent"], 1, "absent"),
])
def test_bad_requests(ndhex, arguments, status, message):
    Path("bad.txt").write_text("a1\nz9\n")
    Path("empty.txt").write_text("# nothing\n")
    assert message in ndhex.error("match", *arguments, status=status)


@pytest.mark.parametrize("preset, players, strength", [
    ("trio", 3, ("--level", 5)),
    ("wall", 2, ("--level", 5)),
    ("wall-4d", 2, ("--level", 5)),
    ("quartet", 4, ("--playouts", 200)),  # Level 5 is too loose to block here.
])
def test_a_preset_is_no_pure_race(ndhex, preset, players, strength):
    report = ndhex.json("match", "--preset", preset, *strength, "--games", players)
    assert len(report["wins"]) == players and report["straight_wins"] < report["games"]


def test_games_at_full_strength_differ_in_3d(ndhex):
    ndhex("match", "--preset", "trio", "--playouts", 50, "--games", 6, "--save", "games")
    games = [moves_of(path) for path in Path("games").glob("game-*")]
    assert len(games) == 6 and len(set(map(str, games))) > 3


@pytest.mark.parametrize("preset", ["duel", "duel-4d"])
def test_a_weak_level_offers_even_openings_and_varies_them(ndhex, preset):
    result = ndhex.json("match", "--preset", preset, "--level", 3, "--games", 30, "--save", "games")
    openings = {re.search(r"^moves (\S+)", path.read_text(), re.M)[1]
                for path in Path("games").glob("game-*.txt")}
    assert 0.15 < result["swap_share"] < 0.85 and len(openings) >= 3
