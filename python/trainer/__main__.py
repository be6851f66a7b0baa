"""Trains the engine's network by self-play. `make weights` runs this."""
import argparse
import os
import subprocess
import sys
from pathlib import Path

import torch

from . import weights
from .network import Network
from .rounds import Plan, Training


def count(text: str) -> int:
    if int(text) < 1:
        raise ValueError(text)
    return int(text)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python3 -m trainer", description=__doc__,
                                     formatter_class=argparse.ArgumentDefaultsHelpFormatter)
    parser.add_argument("program", type=Path, help="ndhex-train, which plays the games")
    parser.add_argument("folder", type=Path, help="holds the games; training goes on from there")
    parser.add_argument("--start", type=Path, help="a weights.inc to start from, and not at random")
    parser.add_argument("--output", type=Path, help="the weights.inc to write at the end")
    parser.add_argument("--rounds", type=count, default=90, help="of self-play and fitting")
    parser.add_argument("--scale", type=count, default=8, help="of the games in a round")
    parser.add_argument("--simulations", type=count, default=100, help="for each move")
    parser.add_argument("--batches", type=count, default=1500, help="fitted in each round")
    options = parser.parse_args()

    torch.manual_seed(0)
    torch.set_num_threads(max(1, min(4, (os.cpu_count() or 1) // 2)))
    torch.set_flush_denormal(True)
    device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
    plan = Plan(options.program, options.folder, options.rounds, options.scale,
                options.simulations, options.batches)
    try:
        network = weights.read_source(options.start) if options.start else Network()
        Training(plan, network, device).run(options.output)
    except (OSError, EOFError, subprocess.CalledProcessError) as error:
        sys.exit(f"trainer: {error}")
    except KeyboardInterrupt:
        print("Stopped. The same command goes on from the last whole round.", file=sys.stderr)
        sys.exit(130)


if __name__ == "__main__":
    main()
