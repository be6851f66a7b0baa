"""ndhex fill: counts, reports, files, long runs and MPI."""
import json
import os
import re
import resource
import shutil
import signal
import subprocess
import time
from pathlib import Path

import pytest
from conftest import BUILD, ROOT, SANITIZED

FACETS = ("--board", "lattice-facet", "--size", "3x3x3")
ENDLESS = ("--fills", "1e17", "--checkpoint", "run.txt", "--checkpoint-every", "10ms")


def counts(result):
    return [result[key] for key in ("fills", "draws", "crossings", "winner_counts", "first_draw")]


def fills_saved():
    path = Path("run.txt")
    return int(re.search(r"^done (\d+)", path.read_text(), re.M)[1]) if path.exists() else 0


def start_until_saved(command, more_than=0, **options):
    process = subprocess.Popen(command, stdout=subprocess.PIPE, stdin=subprocess.DEVNULL, **options)
    while fills_saved() <= more_than:
        assert process.poll() is None
        time.sleep(0.005)
    return process


def test_every_fill_of_a_small_board(ndhex):
    result = ndhex.json("fill", "--board", "lattice-facet", "--size", "2x2x2", "--all")
    assert counts(result)[:4] == [6561, 30, [3329] * 3, [30, 3393, 2820, 318]]
    assert ndhex.json("fill", "--size", "4x3", "--all")["crossings"] == [2587, 1509]


@pytest.mark.parametrize("board, size, share", [
    ("lattice", "5x5x5", 0.9790), ("gale", "5x5x5", 0.9277), ("lattice-facet", "3x3x3", 0.6616)])
def test_random_fills_give_the_known_shares(ndhex, board, size, share):
    result = ndhex.json("fill", "--board", board, "--size", size, "--fills", "1e5", "--threads", 1)
    for crossings, (low, high) in zip(result["crossings"], result["crossing_intervals"]):
        assert low < crossings / 1e5 < high
        assert abs(crossings / 1e5 - share) < high - low


@pytest.mark.parametrize("rng", ["ars5", "mt19937"])
def test_weights_give_the_exact_chance_on_one_column(ndhex, rng):
    result = ndhex.json("fill", "--size", "1x4", "--weights", "2/3, 1/3", "--rng", rng, "-n", 50000)
    assert result["crossings"][0] / 50000 == pytest.approx((2 / 3) ** 4, abs=0.007)


def test_a_draw_is_saved_and_can_be_replayed(ndhex):
    result = ndhex.json("fill", *FACETS, "--fills", 10000, "--save-draw", "tie.txt")
    position = ndhex.json("check", "tie.txt")
    assert position["connected"] == [] and sum(map(len, position["stones"])) == 27
    again = ndhex.json("fill", *FACETS, "--first", result["first_draw"], "--fills", 1,
                       "--save-fill", "one.txt")
    assert again["draws"] == 1
    assert Path("one.txt").read_text() == Path("tie.txt").read_text()
    assert ndhex.json("fill", *FACETS, "--fills", result["first_draw"])["draws"] == 0


def test_a_clean_run_is_not_called_a_proof(ndhex):
    run = ndhex("fill", "--size", "5x5x5", "--fills", 1000, "--save-draw", "tie.txt")
    assert "below 0.00299" in run.stdout and "not a proof" in run.stdout
    assert "theorem covers this board" in run.stdout and "ndhex prove" not in run.stdout
    assert "tie.txt was not written" in run.stderr and not Path("tie.txt").exists()


def test_a_clean_run_beyond_the_theorem_points_to_prove(ndhex):
    text = ndhex("fill", "--board", "lattice-facet", "--size", "8x8x8", "--fills", 100).stdout
    assert "does not cover" in text and "ndhex prove --board lattice-facet --size 8x8x8\n" in text
    assert "ndhex odds --board lattice-facet --size 8x8x8\n" in text
    text = ndhex("fill", "--board", "custom", "--steps", "1,0,0 0,1,0 0,0,1", "--size", "9x9x9",
                 "--players", 2, "--fills", 10).stdout
    steps = re.search(r'ndhex prove --board custom --size 9x9x9 --players 2 --steps "(.*)"', text)
    assert sorted(steps[1].split()) == ["0,0,1", "0,1,0", "1,0,0"]


def test_the_square_grid_has_draws(ndhex):
    result = ndhex.json("fill", "--board", "custom", "--steps", "1,0 0,1", "--size", 2, "--all")
    assert result["winner_counts"] == [2, 14, 0]


@pytest.mark.parametrize("options, message", [
    ("--all --fills 5", "cannot go with --fills"),
    ("--size 11 --all", "2^121 fills"),
    ("--size 2 --all --first 16", "last fill, number 15"),
    ("--first 9223372036854775807 --fills 2", "last fill"),
    ("--weights 1,2,3", "has 3 numbers, but there are 2 players"),
    ("--weights 1,-2", "0 or more"),
    ("--weights 1,", "has 1 number"),
    ("--weights 1,x", "0 or more"),
    ("--sizes 2,3 --checkpoint run.txt", "a single size"),
    ("--checkpoint -", "must be a file"),
    ("--weights 1/0,1", "0 or more"),
    ("--weights 0,0", "all 0"),
    ("--kernel gpu", "no kernel 'gpu'"),
    ("--size 2000 --save-draw tie.txt", "cannot be saved"),
    ("--size 1000000", "at most"),
    ("--checkpoint same.txt --save-fill ./same.txt", "would both go to")])
def test_bad_usage(ndhex, options, message):
    assert message in ndhex.error("fill", *options.split(), status=2)


@pytest.mark.parametrize("option", ["--save-draw", "--checkpoint"])
def test_a_path_that_cannot_be_written_fails_before_the_run(ndhex, option):
    assert "missing/file" in ndhex.error("fill", "-n", "1e17", option, "missing/file", status=1)


@pytest.mark.skipif(SANITIZED, reason="ASan reserves terabytes of address space")
def test_a_billion_cells_fit_in_a_gibibyte(ndhex):
    result = ndhex.json("fill", "--size", "1000x1000x1000", "--fills", 1, "--threads", 1,
                        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (1 << 30,) * 2))
    assert result["crossings"] == [1, 1, 1]


def test_kill_and_ctrl_c_lose_nothing(ndhex):
    command = [ndhex.path, "fill", *FACETS, *ENDLESS, "--json"]
    with start_until_saved(command) as process:
        process.kill()
    before = fills_saved()
    with start_until_saved(command + ["--threads", "3", "--kernel", "portable"], before) as process:
        process.send_signal(signal.SIGINT)
        result = json.loads(process.stdout.read())
    assert process.returncode == 130 and not result["complete"]
    assert result["resumed"] == before and result["fills"] == fills_saved()
    assert counts(result) == counts(ndhex.json("fill", *FACETS, "--fills", result["fills"]))


def test_one_run_owns_a_checkpoint(ndhex):
    with start_until_saved([ndhex.path, "fill", *FACETS, *ENDLESS, "--threads", "1"]) as process:
        try:
            assert "run.txt" in ndhex.error("fill", *FACETS, *ENDLESS, status=1)
        finally:
            process.kill()


@pytest.mark.skipif(SANITIZED, reason="a million cells add nothing there")
def test_a_fill_in_ten_dimensions_is_saved(ndhex):
    ndhex("fill", "--size", 4, "--dim", 10, "--fills", 1, "--save-fill", "f.txt")
    assert Path("f.txt").read_text().count(".") == 8 * 4 ** 10


def test_a_list_of_sizes_gives_the_counts_of_each(ndhex):
    sizes = ndhex.json("fill", "--sizes", "3;4x5", "--fills", 1000)["sizes"]
    assert [counts(size) for size in sizes] == [
        counts(ndhex.json("fill", "--size", size, "--fills", 1000)) for size in ("3", "4x5")]


def resume_the_sample():
    shutil.copy(ROOT / "tests/samples/fill-checkpoint-1.txt", "run.txt")
    return ("fill", *FACETS, "--fills", "100000", "--checkpoint", "run.txt")


def test_a_checkpoint_of_version_1_resumes(ndhex):
    command = resume_the_sample()
    expected = counts(ndhex.json("fill", *FACETS, "--fills", 100000))
    for resumed in 40001, 100000:
        result = ndhex.json(*command)
        assert result["resumed"] == resumed and counts(result) == expected


@pytest.mark.parametrize("option, value, message", [
    ("--seed", "2", "it has 'seed 1', and this run has 'seed 2'"),
    ("--size", "3x3x4", "size 3x3x4"),
    ("--board", "gale", "board gale"),
    ("--players", "2", "players 2"),
    ("--weights", "1,1,2", "weights 1 1 2"),
    ("--rng", "taus2", "colours taus2"),
    ("--first", "1", "first 1"),
    ("--fills", "200000", "fills 200000")])
def test_a_checkpoint_from_other_settings_is_refused_and_kept(ndhex, option, value, message):
    command = resume_the_sample()
    options = dict(zip(command[1::2], command[2::2])) | {option: value}
    assert message in ndhex.error("fill", *sum(options.items(), ()), status=1)
    assert fills_saved() == 40001


def test_another_file_is_not_overwritten_by_a_checkpoint(ndhex):
    Path("notes.txt").write_text("my notes\n")
    assert "not a checkpoint" in ndhex.error("fill", "--checkpoint", "notes.txt", status=1)
    assert Path("notes.txt").read_text() == "my notes\n"


needs_mpi = pytest.mark.skipif(not (BUILD / "ndhex-mpi").exists() or not shutil.which("mpirun"),
                               reason="MPI is not installed")


def mpirun(ranks, *args):
    """Local ranks that talk through shared memory and loopback alone."""
    settings = {"rmaps_base_oversubscribe": "1", "pml": "ob1", "btl": "self,vader",
                "oob_tcp_if_include": "lo", "plm": "isolated", "odls_base_sigkill_timeout": "0"}
    env = os.environ | {f"OMPI_MCA_{key}": value for key, value in settings.items()}
    env["ASAN_OPTIONS"] = "detect_leaks=0"  # Open MPI keeps memory until the end.
    if os.geteuid() == 0:
        env |= {"OMPI_ALLOW_RUN_AS_ROOT": "1", "OMPI_ALLOW_RUN_AS_ROOT_CONFIRM": "1"}
    return subprocess.run(["mpirun", "-n", str(ranks), BUILD / "ndhex-mpi", *args], env=env,
                          stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=300)


@needs_mpi
@pytest.mark.parametrize("ranks", [1, 3])
def test_ranks_resume_a_checkpoint_with_the_same_counts(ndhex, ranks):
    run = mpirun(ranks, *resume_the_sample(), "--save-draw", "tie.txt", "--json")
    assert run.returncode == 0, run.stderr
    result = json.loads(run.stdout)
    assert result["ranks"] == ranks and result["resumed"] == 40001
    assert counts(result) == counts(ndhex.json("fill", *FACETS, "--fills", 100000))
    assert ndhex.json("check", "tie.txt")["connected"] == []


@needs_mpi
def test_more_ranks_than_fills(ndhex):
    args = ("fill", "--size", "300", "--fills", "2")
    assert counts(json.loads(mpirun(3, *args, "--json").stdout)) == counts(ndhex.json(*args))


@needs_mpi
def test_ranks_fail_together_with_one_message(ndhex):
    run = mpirun(2, *resume_the_sample(), "--seed", "2")
    assert run.returncode == 1 and run.stderr.count("other settings") == 1
