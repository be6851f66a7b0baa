"""Plots the chance that a random fill is drawn, against the side of the lattice-facet cube.

usage: python3 from_python.py [PICTURE]
"""
import sys
from pathlib import Path

# In a checkout the module is one folder along. Once it is installed, this is not needed.
sys.path.append(str(Path(__file__).resolve().parents[1] / "python"))

import ndhex  # noqa: E402

picture = sys.argv[1] if len(sys.argv) > 1 else "draws.png"
boards = [ndhex.Board(side, dim=3, kind="lattice-facet") for side in range(2, 7)]
rows = ndhex.odds(boards, method="splitting", error=0.2)
for row in rows:
    print(f"{row['size']}  {row['probability']:.2e} +- {row['error']:.0e}")
ndhex.plot(rows, "side", "probability", picture, log=True, title="A draw on lattice-facet")
print(f"Wrote {picture}")
