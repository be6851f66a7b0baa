"""Prints the tables of docs/engine.md: the engine's strength, and how good the presets are to play.

The games are saved, so a run that is stopped goes on where it was. Empty the folder after a change
to the engine.
"""
import argparse
import json
import re
import subprocess
from pathlib import Path
from typing import Any

UNSEEN = "not trained on"
STRENGTH = [  # The game, its players, the number of games, and what the table says of it.
    ("--size 11 --adjudicate 20", 2, 100, ""),
    ("--preset quartet", 4, 100, ""),
    ("--preset trio", 3, 102, ""),
    ("--preset wall --adjudicate 20", 2, 100, ""),
    ("--preset wall-4d --adjudicate 20", 2, 100, ""),
    ("--board lattice --size 4x5x3 --goal wall --turns 1,2,1,2,2,2,2", 2, 50, UNSEEN),
    ("--board lattice-facet --size 4x6x3 --goal wall --turns 1,2,1,2,2", 2, 50, UNSEEN),
]
QUALITY = [(preset, level, 200) for preset in ("duel", "duel-4d", "three-way") for level in (8, 9)]
QUALITY += [("duel", 3, 200), ("duel", 5, 200), ("duel", 10, 40), ("duel-4d", 10, 40)]
QUALITY += [(preset, 8, 36) for preset in ("classic", "trio", "wall", "quartet", "wall-4d")]
PLAYOUTS_AT_LEVEL_10 = 600
LADDER_GAMES = 200


class Matches:
    def __init__(self, program: str, folder: Path) -> None:
        self.program = program
        self.folder = folder

    def play(self, games: int, options: str, *seats: str) -> Any:
        name = re.sub(r"\W+", "-", " ".join([options, *(seat[:16] for seat in seats)])).strip("-")
        self.folder.mkdir(parents=True, exist_ok=True)
        command = [self.program, "match", *options.split(), "--games", str(games), "--json",
                   "--save", str(self.folder / name)]
        command += ["--seats", ",".join(seats)] if seats else []
        return json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)


def percent(share: float) -> str:
    return f"{100 * share:.0f}"


def print_row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def strength(matches: Matches, peer: str) -> None:
    print_row("Game", "Games", "Wins, %", "95% interval", "Equal share", "Forfeits")
    print("|---|--:|--:|---|--:|--:|")
    for game, players, games, note in STRENGTH:
        result = matches.play(games, f"{game} --time 0.3 --random-moves 1", "engine",
                              *[f"htp:{peer}"] * (players - 1))
        print_row(f"`{game}`" + (f", {note}" if note else ""), games,
                  percent(result["wins"][0] / games),
                  " to ".join(map(percent, result["entries"][0]["interval"])),
                  percent(1 / players), sum(entry["forfeits"] for entry in result["entries"]))


def quality(matches: Matches) -> None:
    print_row("Preset", "Level", "Games", "Wins by seat, %", "Draws, %", "Stones", "Forced, %",
              "Swapped, %")
    print("|---|--:|--:|---|--:|--:|--:|--:|")
    for preset, level, games in QUALITY:
        limit = f" --playouts {PLAYOUTS_AT_LEVEL_10}" if level == 10 else ""
        result = matches.play(games, f"--preset {preset} --level {level}{limit}")
        swapped = result["swap_share"]
        print_row(f"`{preset}`", level, games,
                  ", ".join(percent(wins / games) for wins in result["seat_wins"]),
                  percent(result["draws"] / games), f"{result['mean_stones']:.0f}",
                  percent(result["forced_share"]), "" if swapped is None else percent(swapped))
    ladder = (matches.play(LADDER_GAMES, "--preset duel", f"engine:level={level}",
                           f"engine:level={level - 1}") for level in range(2, 10))
    print()
    print_row("Levels 2 to 9 beat the one below on `duel`, %",
              *(percent(result["wins"][0] / LADDER_GAMES) for result in ladder))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", help="the ndhex to measure")
    parser.add_argument("folder", type=Path, help="for the games")
    parser.add_argument("--peer", help="measure strength against this HTP program")
    args = parser.parse_args()
    matches = Matches(args.program, args.folder)
    if args.peer:
        strength(matches, args.peer)
    else:
        quality(matches)


if __name__ == "__main__":
    main()
