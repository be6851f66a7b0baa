"""Times `ndhex draw` on full boards, as whole runs of the program.

The peer is rsvg-convert, which paints the same diagram from its SVG at the same size.
"""
import statistics
import struct
import subprocess
import sys
import tempfile
import time
from pathlib import Path

CASES = [("19x19", "slices"), ("9x9x9", "slices"), ("9x9x9", "solid")]
RUNS = 5


def seconds(command: list[str]) -> float:
    times = []
    for _ in range(RUNS):
        start = time.perf_counter()
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
        times.append(time.perf_counter() - start)
    return statistics.median(times)


def main() -> None:
    print(f"Median seconds of {RUNS} runs")
    print("board   view         pixels    PNG    SVG    PDF  rsvg-convert  its time over ours")
    with tempfile.TemporaryDirectory() as folder:
        for size, view in CASES:
            draw = [sys.argv[1], "draw", "--size", size, "--random", "1", "--view", view, "-o"]
            png, svg, pdf = (seconds([*draw, f"{folder}/a.{kind}"])
                             for kind in ("png", "svg", "pdf"))
            width, height = struct.unpack(">II", Path(folder, "a.png").read_bytes()[16:24])
            peer = seconds(["rsvg-convert", "-w", str(width), f"{folder}/a.svg"])
            print(f"{size:7} {view:7} {f'{width}x{height}':>11} {png:6.3f} {svg:6.3f} {pdf:6.3f}"
                  f" {peer:13.3f} {peer / png:19.1f}")


if __name__ == "__main__":
    main()
