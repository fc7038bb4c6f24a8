"""The child process that hands over the variables of a MATLAB file, as plain arrays."""

import struct
import zlib
from collections.abc import Iterator
from io import BytesIO
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.io import loadmat
from scipy.io.matlab import MatlabFunction, MatlabOpaque
from scipy.sparse import issparse

from engine.files.causes import FileCause
from engine.files.limits import MAX_CELLS, MAX_UNPACKED_MEGABYTES, check_unpacked, too_many_cells
from engine.files.readers.child_process import serve
from engine.refusal import Refusal

_HEADER_BYTES = 128
_COMPRESSED = 15


def variables(data: bytes) -> Iterator[tuple[str, NDArray[Any] | None]]:
    """Each name with its array, or with None if it is an object that only MATLAB reads."""
    if 0 not in data[:4]:  # Version 4, which starts with a zero, has no compression.
        _check_unpacked_size(data)
    cells_left = MAX_CELLS
    for variable, content in loadmat(BytesIO(data)).items():
        if variable.startswith("__"):
            continue
        for name, value in _members(variable, content):
            if value is not None and len(value.shape) <= 2:
                cells_left -= int(np.prod(value.shape, dtype=float))
                if cells_left < 0:
                    raise too_many_cells()
            yield name, value.toarray() if issparse(value) else value


def _members(name: str, value: Any) -> Iterator[tuple[str, Any]]:
    """A struct gives its fields, and a cell array its matrix or its columns."""
    if issparse(value):
        value.tocsc().check_format(full_check=True)
        yield name, value
    elif isinstance(value, MatlabOpaque | MatlabFunction):
        yield name, None
    elif isinstance(value, str):  # scipy leaves its error in place of the variable.
        raise Refusal(FileCause.DAMAGED_ARRAYS, kind="MATLAB")
    elif value is None:  # An empty struct.
        return
    elif value.dtype.names:
        for field in value.dtype.names:
            yield from _members(f"{name}.{field}", value[field])
    elif value.dtype != object:
        yield name, np.asarray(value)
    elif value.size == 1:
        yield from _members(name, value.item())
    elif all(map(_is_one_value, value.flat)):
        cells = [str(cell.item()) if cell.size else "" for cell in value.flat]
        yield name, np.array(cells, dtype=np.dtypes.StringDType()).reshape(value.shape)
    else:
        for number, cell in enumerate(value.flat, 1):
            yield from _members(f"{name}{{{number}}}", cell)


def _is_one_value(cell: object) -> bool:
    return isinstance(cell, np.ndarray) and cell.size <= 1 and cell.dtype.kind in "biufU"


def _check_unpacked_size(data: bytes) -> None:
    """After the header, each variable is a tag of its type and length, and then its bytes."""
    order = "<" if data[_HEADER_BYTES - 2 : _HEADER_BYTES] == b"IM" else ">"
    start, size = _HEADER_BYTES, 0
    while start + 8 <= len(data):
        kind, length = struct.unpack_from(f"{order}II", data, start)
        packed = data[start + 8 : start + 8 + length]
        if kind == _COMPRESSED:
            packed = zlib.decompressobj().decompress(packed, MAX_UNPACKED_MEGABYTES * 10**6 + 1)
        check_unpacked(size := size + len(packed))
        start += 8 + length


if __name__ == "__main__":
    serve(variables)
