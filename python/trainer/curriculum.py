"""The games that the network learns from."""
from typing import NamedTuple


class Setting(NamedTuple):
    board: str
    size: str
    goal: str
    turns: str
    games: int  # In each round, before the rounds are scaled.

    @property
    def name(self) -> str:
        return f"{self.board}-{self.size}-{self.goal}-{self.turns.replace(',', '')}"

    @property
    def record(self) -> str:
        players = max(map(int, self.turns.split(",")))
        return (f"ndhex 1\nsize {self.size}\nboard {self.board}\nplayers {players}\n"
                f"goal {self.goal}\nturns {self.turns}\n")


SETTINGS = [
    Setting("gale", "5x6x3", "wall", "1,2,2", 4),
    Setting("lattice-facet", "5x5x5", "wall", "1,2,2", 1),
    Setting("lattice-facet", "3x4x3x3", "wall", "1,2,2,2", 1),
    Setting("gale", "3x5x3x2", "wall", "1,2,2,2", 4),
    Setting("gale", "3x4x3x3", "wall", "1,2,2,2,2", 1),
    Setting("lattice", "3x6x3", "wall", "1,2,2", 1),
    Setting("lattice-facet", "5x5x5", "axis", "1,2,3", 6),
    Setting("lattice-facet", "3x3x3x3", "axis", "1,2,3,4", 30),
    Setting("lattice-facet", "5x5x5", "axis", "1,2,3,1,1,2,2,3,3", 3),
    Setting("lattice-facet", "5x5x5", "axis", "1,1,2,3,3,1,2,2,3", 3),
    Setting("lattice-facet", "5x5x5", "axis", "1,2,3,3,2,1", 5),
    Setting("lattice-facet", "4x4x4x2", "axis", "1,2,3", 1),
    Setting("gale", "5x5x5", "axis", "1,2,3", 1),
    Setting("lattice", "4x4x4", "axis", "1,2,3,3,2,1", 1),
    Setting("gale", "5x5x3", "axis", "1,2,2,1", 1),
    Setting("lattice-facet", "6x6x3", "axis", "1,2", 1),
    Setting("lattice", "7x7", "axis", "1,2", 1),
    Setting("lattice", "9x9", "axis", "1,2", 5),
    Setting("lattice", "11x11", "axis", "1,2", 22),
    Setting("lattice", "15x15", "axis", "1,2", 1),
]
