"""Times how well each command keeps --time and answers a signal, on the largest boards.

usage: limits.py PATH_TO_NDHEX [WORD]. With WORD, only the lines that hold it are run.
Exits 1 if a command is more than a second late.
"""
import os
import signal
import subprocess
import sys
import tempfile
import time

LATEST = 1.0
SIGNAL_AFTER = 0.7
BOARDS = ["--size 3 --dim 10", "--size 4 --dim 10", "--size 5 --dim 8 --goal wall", "--size 1024"]
TIMED = [f"analyse {board} --time 0.5" for board in BOARDS] + [
    "solve --size 2 --dim 10 --time 0.5",
    "solve --size 64 --time 0.5",
    "prove --size 2 --dim 10 --players 3 --time 0.5",
    "prove --size 700 --time 0.5",
    "odds --sizes 4 --dim 8 --board lattice-facet --time 0.5",
    "odds --sizes 40 --dim 3 --board lattice-facet --time 0.5",
]
INTERRUPTED = [line.replace("0.5", "60") for line in TIMED] + [
    f"{command} {board}" for board in BOARDS
    for command in ("match --time 60", "play --seats engine,engine --players 2 --time 60")
] + [
    "fill --size 4 --dim 10 --fills 1e9",
    "fill --size 4 --dim 10 --fills 1 --save-fill fill.txt",
    "fill --size 100000",
    "sweep --size 8192",
    "sweep --size 4 --dim 10",
    "count --size 5x5x5",
    "count --size 3x3x3x3 --board lattice-facet",
    "draw --size 12x12x12 --view solid --random 1 --turn -o a.gif",
    "walk --size 1000000 --dim 3 --board gale",
    "draw --size 4 --dim 10 --random 1 --part a1.1.1.1.1.1.1.1.1:d4.1.1.1.1.1.1.1.1 -o a.svg",
    "review --size 3 --dim 10 --moves a1.1.1.1.1.1.1.1.1 --time 60",
]


def lateness(ndhex: str, line: str, allowed: float, stop: signal.Signals | None) -> float:
    """Seconds from the time limit, or from the signal, to the end of the run."""
    with tempfile.TemporaryDirectory() as folder:
        start = time.monotonic()
        run = subprocess.Popen([ndhex, *line.split()], cwd=folder, stdin=subprocess.PIPE,
                               stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True,
                               env={**os.environ, "XDG_STATE_HOME": folder})
        if stop:
            time.sleep(allowed)
            run.send_signal(stop)
        try:
            run.wait(allowed + 5 * LATEST)
        except subprocess.TimeoutExpired:
            run.kill()
        late = time.monotonic() - start - allowed
        if run.wait() in (1, 2) and run.stderr:
            sys.exit(f"{line}: {run.stderr.read()}")
        return late


def main(ndhex: str, word: str = "") -> int:
    runs: list[tuple[str, float, signal.Signals | None]] = [(line, 0.5, None) for line in TIMED]
    stops = (signal.SIGINT, signal.SIGTERM)
    runs += [(line, SIGNAL_AFTER, stops[i % 2]) for i, line in enumerate(INTERRUPTED)]
    worst = 0.0
    for line, allowed, stop in runs:
        if word in line:
            late = max(0, lateness(os.path.abspath(ndhex), line, allowed, stop))
            worst = max(worst, late)
            print(f"{late:5.2f} s after {stop.name if stop else '--time':7}  {line}", flush=True)
    return int(worst > LATEST)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
