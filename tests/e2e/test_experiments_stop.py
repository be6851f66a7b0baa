"""Every experiment answers a signal, in the middle of its longest piece of work."""
import signal
import subprocess
import time
from pathlib import Path

import pytest

# Far more than the second that is promised, and far less than the work would take.
PATIENCE = 8


def interrupt(ndhex, *args, sign=signal.SIGINT, after=0.2):
    with subprocess.Popen([ndhex.path, *args], stdin=subprocess.DEVNULL, stdout=subprocess.PIPE,
                          text=True) as process:
        status = Path(f"/proc/{process.pid}/status")
        while not int(status.read_text().split("SigCgt:")[1].split()[0], 16) >> sign - 1 & 1:
            assert process.poll() is None
            time.sleep(0.005)
        time.sleep(after)
        process.send_signal(sign)
        try:
            output = process.communicate(timeout=PATIENCE)[0]
        finally:
            process.kill()
    assert process.returncode == 130
    return output


@pytest.mark.parametrize("command", [
    "sweep --size 8192", "sweep --size 6 --dim 10", "count --board gale --size 4x4x5",
    "odds --board lattice-facet --size 40x40x40 --method splitting",
    "fill --size 4 --dim 10 --kernel reference --fills 1"])
def test_sigterm(ndhex, command):
    interrupt(ndhex, *command.split(), "--threads", "1", sign=signal.SIGTERM)


def test_a_part_of_every_fill_gives_no_shares(ndhex):
    report = interrupt(ndhex, "fill", "--size", "7", "--all", "--threads", "1")
    assert "Player 1 crosses" in report and "no sample" in report and "%" not in report
