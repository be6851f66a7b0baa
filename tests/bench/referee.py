"""Times ndhex.referee against scipy.ndimage.label, on random fills of 5x5x5."""
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy
from scipy import ndimage

sys.path.append(str(Path(__file__).resolve().parents[2] / "python"))

import ndhex  # noqa: E402

BOARD = ndhex.Board("5x5x5")


def by_labels(fills: Any) -> Any:
    """One call for each player over the whole stack, which is scipy's quickest way."""
    structure = numpy.zeros((3, 3, 3, 3), bool)
    for cell in BOARD.neighbours("b2.2"):
        structure[(1, *BOARD.index(cell))] = True
    crossed = []
    for axis in (1, 2, 3):
        labels, count = ndimage.label(fills == axis, structure)
        on_low_face = numpy.zeros(count + 1, bool)
        on_low_face[labels.take(0, axis)] = True
        on_low_face[0] = False
        crossed.append(on_low_face[labels.take(-1, axis)].any(axis=(1, 2)))
    return numpy.stack(crossed, axis=1)


def microseconds(referee: Callable[[Any], Any], fills: Any) -> float:
    start = time.process_time()
    referee(fills)
    return (time.process_time() - start) / len(fills) * 1e6


for kind in (numpy.int8, numpy.int64):
    stack = numpy.random.default_rng(1).integers(1, 4, (100_000, *BOARD.shape)).astype(kind)
    assert (by_labels(stack[:1000]) == ndhex.referee(stack[:1000])).all()
    ours = min(microseconds(ndhex.referee, stack) for _ in range(3))
    theirs = microseconds(by_labels, stack[:20_000])
    print(f"{kind.__name__:6} ndhex {ours:.3f} us a fill, scipy {theirs:.1f} us: "
          f"{theirs / ours:.0f} times as fast")
