"""Takes the few smallest of many keys in order, without sorting them all."""

from engine.arrays import Floats, Indices
from engine.solver.jit import jitable


@jitable
def heapify(keys: Floats, rows: Indices, size: int) -> None:
    for place in range(size // 2 - 1, -1, -1):
        sink(keys, rows, size, place, keys[place], rows[place])


@jitable
def pop(keys: Floats, rows: Indices, size: int) -> tuple[float, int]:
    """The smallest key and its row. The heap is then one shorter."""
    key, row = keys[0], rows[0]
    sink(keys, rows, size - 1, 0, keys[size - 1], rows[size - 1])
    return key, row


@jitable
def sink(keys: Floats, rows: Indices, size: int, place: int, key: float, row: int) -> None:
    while 2 * place + 1 < size:
        child = 2 * place + 1
        if child + 1 < size and keys[child + 1] < keys[child]:
            child += 1
        if key <= keys[child]:
            break
        keys[place], rows[place] = keys[child], rows[child]
        place = child
    keys[place], rows[place] = key, row
