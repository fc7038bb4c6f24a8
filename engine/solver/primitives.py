"""The few operations that numpy does in the interpreter, and `native` does in compiled code."""

import threading
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from engine.arrays import Floats

EPSILON = float(np.finfo(np.float64).eps)

Clock: TypeAlias = NDArray[np.int64]
WORK, NEXT_PAUSE, STOPPED = range(3)
"""A clock's fields. Work is counted in multiplications, roughly."""
EXP_WORK = 8
MAX_WORK = 300_000_000_000

caller = threading.local()
"""The checkpoint of this thread's running entry, and the exception that it raised."""


def dot(a: Floats, b: Floats) -> float:
    return a @ b  # type: ignore[return-value]


def add_scaled(out: Floats, scale: float, a: Floats) -> None:
    out += scale * a


def total(a: Floats) -> float:
    """Σ |aᵢ|."""
    return np.abs(a).sum()


def add_gaussian(
    out: Floats, scale: float, xs: Floats, ys: Floats, x: float, y: float, gamma: float, less: float
) -> None:
    """Add scale·(K − less) between (x, y) and each point.

    The pulls sum to 0, so taking 1 from K changes nothing, and a tiny γ then keeps all its digits.
    """
    out += scale * (np.expm1(-gamma * ((xs - x) ** 2 + (ys - y) ** 2)) + (1 - less))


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
