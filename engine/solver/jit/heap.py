"""Takes the few smallest of many keys in order, without sorting them all."""

import numpy as np

from engine.arrays import Floats, Indices
from engine.solver.jit import jitable


@jitable
def heapify(keys: Floats, rows: Indices, size: int) -> None:
    for place in range(size // 2 - 1, -1, -1):
        _sink(keys, rows, size, place, keys[place], rows[place])


@jitable
def pop(keys: Floats, rows: Indices, size: int) -> tuple[float, int]:
    """The smallest key and its row. The heap is then one shorter."""
    key, row = keys[0], rows[0]
    _sink(keys, rows, size - 1, 0, keys[size - 1], rows[size - 1])
    return key, row


@jitable
def largest(values: Floats, count: int) -> Indices:
    """The rows of the `count` largest values, in any order, leaving out those that are −∞."""
    keys, rows, least = np.full(count, -np.inf), np.full(count, -1), -np.inf
    for i in range(len(values)):
        if values[i] > least:
            _sink(keys, rows, count, 0, values[i], i)
            least = keys[0]
    found = 0
    for row in rows:
        rows[found] = row
        found += row >= 0
    return rows[:found]


@jitable
def _sink(keys: Floats, rows: Indices, size: int, place: int, key: float, row: int) -> None:
    while 2 * place + 1 < size:
        child = 2 * place + 1
        if child + 1 < size and keys[child + 1] < keys[child]:
            child += 1
        if key <= keys[child]:
            break
        keys[place], rows[place] = keys[child], rows[child]
        place = child
    keys[place], rows[place] = key, row
