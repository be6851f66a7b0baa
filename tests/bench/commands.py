"""Times the single commands whose figures the manual gives, and what a second thread gains."""
import os
import subprocess
import sys
import time

COMMANDS = [
    "fill --threads 1 --size 950x950 --fills 1000",
    "fill --threads 1 --size 3000x3000 --fills 200",
    "fill --threads 1 --size 30000x30000 --fills 8",
    "fill --threads 1 --size 1000x1000x1000 --fills 100",
    "fill --threads 1 --size 2500x2500x2500 --fills 100",
    "fill --threads 1 --size 1000x1000x1000 --board gale --weights 0.175,0.175,0.65 --fills 1",
    "walk --size 100000x100000",
    "sweep --dim 3 --sizes 12,24,48 --fills 3000",
]
ON_TWO_THREADS = ["fill --size 11 --fills 2e8", "fill --size 1024 --fills 2000",
                  "solve --size 8", "solve --size 7 --all"]
REPEATS = 3


def run(program: str, command: str) -> tuple[float, float]:
    """Seconds by the wall clock, and the peak of its memory in MB."""
    started = time.perf_counter()
    process = subprocess.Popen([program, *command.split()], stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status != 0:
        sys.exit(f"ndhex {command} failed")
    return time.perf_counter() - started, usage.ru_maxrss * 1024 / 1e6


def main(program: str) -> None:
    for command in COMMANDS:
        seconds, megabytes = run(program, command)
        print(f"{seconds:7.3f} s {megabytes:5.0f} MB  ndhex {command}", flush=True)
    print(f"\nOne thread and two, the median of {REPEATS} runs")
    for command in ON_TWO_THREADS:
        one, two = (sorted(run(program, f"{command} --threads {threads}")[0]
                           for _ in range(REPEATS))[REPEATS // 2] for threads in (1, 2))
        print(f"{one:7.2f} s {two:7.2f} s {one / two:5.2f}x  ndhex {command}", flush=True)


if __name__ == "__main__":
    main(sys.argv[1])
