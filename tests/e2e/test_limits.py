"""The manual's limits are the headers', and input past them is refused without taking memory."""
import re
import resource
from pathlib import Path

import pytest

from conftest import ROOT, SANITIZED


def test_the_manual_states_every_limit_of_the_headers():
    limits = {}
    for header in sorted(ROOT.glob("*/include/ndhex/*.h")):
        text = header.read_text().replace("\\\n", "")
        for name, value in re.findall(r"#define (HEX_MAX_\w+) +([^/\n]+)", text):
            limits[name] = eval(value.replace("UINT64_C", ""), {}, limits)
    rows = re.findall(r"\| ([\d,^]+) \| `(\w+)` \|", (ROOT / "docs/limits.md").read_text())
    assert {name: eval(value.replace(",", "").replace("^", "**")) for value, name in rows} == limits


def cap_memory():
    if not SANITIZED:  # A sanitiser reserves terabytes of addresses.
        resource.setrlimit(resource.RLIMIT_AS, (2 << 30, 2 << 30))


@pytest.mark.parametrize("line, cause", [
    ("board --size 1000000000 --dim 10", "2^62"),
    ("board --size 99999999999999999999", "1000000000"),
    ("check --size 100000x100000", "1048576"),
    ("play --size 2000x2000", "1048576"),
    ("match --size 2000x2000", "1048576"),
    ("analyse --size 2000x2000", "1048576"),
    ("solve --size 100x100", "4096"),
    ("fill --size 1000000x1000000", "17179869184"),
    ("fill --size 30000x30000 --kernel reference", "67108864"),
    ("fill --size 9x9 --all", "2^63"),
    ("fill --threads 1e6", "1024"),
    ("prove --size 1000x1000x1000", "1048576"),
    ("prove --size 100x100x100", "8388608"),
    ("sweep --sizes 1000 --dim 3", "67108864"),
    ("draw --size 1000x1000 -o x.png", "65536"),
    ("draw --size 11 --width 30000 -o x.png", "pixels"),
    ("draw --size 2 --dim 10 --board gale --view cell -o x.png", "vertices"),
])
def test_a_request_past_a_limit_is_refused(ndhex, line, cause):
    message = ndhex.error(*line.split(), status=2, preexec_fn=cap_memory)
    assert cause in message.replace(",", "")


def test_a_file_past_a_limit_is_refused(ndhex):
    with open("huge.txt", "wb") as file:
        file.truncate(3 << 30)
    Path("deep.sgf").write_text("(;SZ[3]" + "(;" * 1000000)
    causes = [("huge.txt", "64 MiB"), ("/dev/zero", "64 MiB"), ("deep.sgf", "10000 deep")]
    for name, cause in causes:
        assert cause in ndhex.error("check", name, status=1, preexec_fn=cap_memory)


def cap_at_250_mb():
    resource.setrlimit(resource.RLIMIT_AS, (250 << 20, 250 << 20))


@pytest.mark.skipif(SANITIZED, reason="a sanitiser reserves terabytes of addresses")
def test_a_small_job_takes_little_memory(ndhex):
    ndhex("play", "--size", 3, "--level", 1, "--seats", "engine,engine", "--threads", 2,
          preexec_fn=cap_at_250_mb)
    assert ndhex.json("solve", "--size", 4, "--threads", 2, preexec_fn=cap_at_250_mb)["winner"] == 1


@pytest.mark.skipif(SANITIZED, reason="a sanitiser reserves terabytes of addresses")
@pytest.mark.parametrize("line", [
    "fill --size 5 --fills 1e9", "sweep --sizes 8 --fills 1e6", "solve --size 7",
    "analyse --size 7",
])
def test_a_thread_that_cannot_start_is_an_error(ndhex, line):
    message = ndhex.error(*line.split(), "--threads", 200, status=1, preexec_fn=cap_at_250_mb)
    assert re.fullmatch(r"ndhex: .*(refused to start thread|out of memory).*\n", message)
