"""Times `ndhex prove` on Gale's board, against CaDiCaL's own search on the same formula."""
import json
import subprocess
import sys

SEARCH_SECONDS = 8

# In each dimension, the search is tried until the first board that it cannot settle.
SERIES = [["11x11", "19x19", "60x60"], ["4x4x4", "5x5x5", "10x10x10"], ["3x3x3x3", "4x4x4x4"]]


def seconds_to_prove(program: str, size: str, *options: str) -> float:
    """Infinite when the time ran out."""
    command = [program, "prove", "--json", "--board", "gale", "--size", size, *options]
    answer = json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)
    if answer["verdict"] == "draw":
        sys.exit(f"{size}: a draw on Gale's board")
    return float(answer["seconds"] if answer["verdict"] == "no-draw" else "inf")


def main(program: str) -> None:
    print(f"{'size':10}{'prove':>10}{'search':>12}")
    for sizes in SERIES:
        stalled = False
        for size in sizes:
            search = "not tried"
            if not stalled:
                taken = seconds_to_prove(program, size, "--method", "search",
                                         "--time", str(SEARCH_SECONDS))
                stalled = taken > SEARCH_SECONDS
                search = f"over {SEARCH_SECONDS} s" if stalled else f"{taken:.2f} s"
            print(f"{size:10}{seconds_to_prove(program, size):8.2f} s{search:>12}", flush=True)


if __name__ == "__main__":
    main(sys.argv[1])
