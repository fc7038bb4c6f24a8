"""What a solve leaves for the one that starts from it: a factor and kernel columns.

Solving changes them, so each goes to one taker only. They are kept here and not in the fits, so
that however many fits are held, their spares have one budget.
"""

import threading
import weakref
from typing import NamedTuple

from engine.arrays import Floats
from engine.solver.cholesky import NO_FACTOR, Factor
from engine.solver.columns import NO_COLUMNS, Columns

MOST_BYTES = 200_000_000
MOST_KEPT = 64


class Spares(NamedTuple):
    factor: Factor = NO_FACTOR
    columns: Columns = NO_COLUMNS


_kept: list[tuple[weakref.ref[Floats], Spares, int]] = []
_lock = threading.Lock()


def keep(beta: Floats, spares: Spares) -> None:
    """Keep them for as long as the fit with this β lives, and newer ones leave room."""
    size = spares.factor.band.nbytes + spares.factor.tail.nbytes + spares.columns.values.nbytes
    with _lock:
        _kept[:] = [entry for entry in _kept[1 - MOST_KEPT :] if entry[0]() is not None]
        _kept.append((weakref.ref(beta), spares, size))
        while sum(entry[2] for entry in _kept) > MOST_BYTES:
            del _kept[0]


def take(beta: Floats) -> Spares:
    with _lock:
        for place, (owner, spares, _) in enumerate(_kept):
            if owner() is beta:
                del _kept[place]
                return spares
    return Spares()
