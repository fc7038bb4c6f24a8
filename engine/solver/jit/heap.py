"""A binary min-heap of keys and their rows, in two arrays, for compiled code."""

from engine.arrays import Floats, Indices
from engine.solver.jit import jitable


@jitable
def heapify(keys: Floats, rows: Indices, size: int) -> None:
    for place in range(size // 2 - 1, -1, -1):
        sift_down(keys, rows, size, place, keys[place], rows[place])


@jitable
def pop(keys: Floats, rows: Indices, size: int) -> tuple[float, int]:
    """The smallest key and its row. The heap is then one shorter."""
    key, row = keys[0], rows[0]
    sift_down(keys, rows, size - 1, 0, keys[size - 1], rows[size - 1])
    return key, row


@jitable
def sift_down(keys: Floats, rows: Indices, size: int, place: int, key: float, row: int) -> None:
    while 2 * place + 1 < size:
        child = 2 * place + 1
        if child + 1 < size and keys[child + 1] < keys[child]:
            child += 1
        if key <= keys[child]:
            break
        keys[place], rows[place] = keys[child], rows[child]
        place = child
    keys[place], rows[place] = key, row
