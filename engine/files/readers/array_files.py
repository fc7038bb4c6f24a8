"""Read MATLAB's .mat and NumPy's .npy and .npz. Nothing in them is ever unpickled."""

import math
import warnings
import zlib
from collections.abc import Mapping
from io import BytesIO
from tokenize import TokenError
from typing import Any
from zipfile import BadZipFile, ZipFile

import numpy as np
from numpy.lib import format as npy
from numpy.typing import NDArray

from engine.files.causes import FileCause
from engine.files.choosing.label_column import reads_as_label
from engine.files.limits import MAX_CELLS, check_unpacked, too_many_cells
from engine.files.readers.array_sheets import sheets_of
from engine.files.readers.child_process import read_in_child
from engine.files.sheet import Sheet, listed
from engine.refusal import Checkpoint, Refusal

_DAMAGE = (
    *(ValueError, TypeError, EOFError, OSError, OverflowError, RuntimeError),
    *(SyntaxError, TokenError),  # NumPy parses a header as Python.
    *(BadZipFile, zlib.error),
)


def read_matlab(data: bytes, checkpoint: Checkpoint) -> list[Sheet]:
    damaged = Refusal(FileCause.DAMAGED_ARRAYS, kind="MATLAB")
    arrays = dict(read_in_child("engine.files.readers.matlab_reader", data, damaged, checkpoint))
    return _sheets(arrays, FileCause.MATLAB_OBJECT, checkpoint)


def read_numpy(data: bytes, checkpoint: Checkpoint) -> list[Sheet]:
    try:
        with warnings.catch_warnings(action="ignore"):  # About headers that old versions wrote.
            arrays = _npz(data, checkpoint) if data.startswith(b"PK") else {"": _npy(data)}
    except Refusal:
        raise
    except _DAMAGE as error:
        raise Refusal(FileCause.DAMAGED_ARRAYS, kind="NumPy") from error
    return _sheets(arrays, FileCause.OBJECT_ARRAY, checkpoint)


def _sheets(
    arrays: Mapping[str, NDArray[Any] | None], unreadable: FileCause, checkpoint: Checkpoint
) -> list[Sheet]:
    """None stands for an array of objects. It does no harm beside labelled points."""
    plain = {name: array for name, array in arrays.items() if array is not None}
    if sum(array.size for array in plain.values() if array.ndim <= 2) > MAX_CELLS:
        raise too_many_cells()
    sheets = sheets_of(plain, checkpoint)
    labels = (field for sheet in sheets for field in sheet.fields if reads_as_label(sheet, field))
    if len(plain) < len(arrays) and not any(labels):
        raise Refusal(unreadable)
    if not sheets:
        shapes = (f"{name} ({'×'.join(map(str, a.shape))})".strip() for name, a in plain.items())
        raise Refusal(FileCause.NO_POINT_ARRAY, arrays=listed(shapes))
    return sheets


def _npz(data: bytes, checkpoint: Checkpoint) -> dict[str, NDArray[Any] | None]:
    arrays = {}
    with ZipFile(BytesIO(data)) as archive:
        check_unpacked(sum(part.file_size for part in archive.infolist()))
        for part in archive.infolist():
            checkpoint()
            if part.filename.endswith(".npy"):
                with archive.open(part) as file:
                    arrays[part.filename.removesuffix(".npy")] = _npy(file.read(part.file_size))
    return arrays


def _npy(data: bytes) -> NDArray[Any] | None:
    """The header is checked first, since NumPy sets aside whatever size it states."""
    file = BytesIO(data)
    is_first_version = npy.read_magic(file) == (1, 0)
    read_header = npy.read_array_header_1_0 if is_first_version else npy.read_array_header_2_0
    shape, _, dtype = read_header(file)
    if dtype.hasobject:
        return None
    if not 0 <= math.prod(shape) * max(1, dtype.itemsize) <= len(data):
        raise ValueError("The array is larger than its file.")
    return np.load(BytesIO(data), allow_pickle=False)
