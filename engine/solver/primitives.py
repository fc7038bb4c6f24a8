"""The few operations that numpy does in the interpreter, and `native` does in compiled code."""

import threading
from collections.abc import Iterable
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from engine.arrays import Floats, Indices
from engine.solver.marks import helper

EPSILON = float(np.finfo(np.float64).eps)

Clock: TypeAlias = NDArray[np.int64]
WORK, NEXT_PAUSE, STOPPED = range(3)
"""A clock's fields. Work is counted in multiplications, roughly."""
EXP_WORK = 8
MAX_WORK = 300_000_000_000

caller = threading.local()
"""The checkpoint of this thread's running entry, and the exception that it raised."""


def each(count: int) -> Iterable[Any]:
    """The places of an array, for a loop whose turns are independent: here, all at once."""
    return (slice(count),)


def dot(a: Floats, b: Floats) -> float:
    """b may be the longer."""
    return a @ b[: len(a)]  # type: ignore[return-value]


def sized_dot(a: Floats, b: Floats) -> tuple[float, float]:
    """a·b, and Σ |aᵢbᵢ|, which its rounding grows with."""
    return a @ b, np.abs(a) @ np.abs(b)  # type: ignore[return-value]


def add_scaled(out: Floats, scale: float, a: Floats) -> None:
    out += scale * a


def total(a: Floats) -> float:
    """Σ |aᵢ|."""
    return np.abs(a).sum()


def highest(values: Floats, sign: float, origin: float, less: Floats, more: Floats) -> int:
    """Where sign·values is highest, among the places with less < more; −1 if there are none.

    Compiled, it takes up to 65,536 values, and compares 11 digits of their distance from `origin`.
    """
    allowed = np.flatnonzero(less < more)
    return int(allowed[np.argmax(sign * values[allowed])]) if len(allowed) else -1


def add_gaussian(
    out: Floats, scale: float, xs: Floats, ys: Floats, x: float, y: float, gamma: float, less: float
) -> None:
    """Add scale·(K − less) between (x, y) and each point.

    The pulls sum to 0, so taking 1 from K changes nothing, and a tiny γ then keeps all its digits.
    """
    out += scale * (np.expm1(-gamma * ((xs - x) ** 2 + (ys - y) ** 2)) + (1 - less))


@helper
def take(values: Floats, rows: Indices) -> Floats:
    taken = np.empty(len(rows))
    for place in each(len(rows)):
        taken[place] = values[rows[place]]
    return taken


@helper
def take_points(X: Floats, rows: Indices) -> Floats:
    points = np.empty((len(rows), 2))
    for place, i in enumerate(rows):
        points[place, 0], points[place, 1] = X[i, 0], X[i, 1]
    return points


def interrupted(clock: Clock, work: int) -> bool:
    """Count the work just done, and say whether to give up."""
    clock[WORK] += work
    clock[STOPPED] = clock[STOPPED] or should_stop()
    return bool(clock[STOPPED])


def should_stop() -> bool:
    # Compiled code leaks its arrays if an exception passes through, so it returns instead.
    try:
        caller.checkpoint()
    except BaseException as error:
        caller.error = error
        return True
    return False
