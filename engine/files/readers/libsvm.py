"""Read LIBSVM and SVMlight text: a label, then index:value for each feature that is not 0."""

import re
from contextlib import suppress
from typing import NamedTuple

import numpy as np

from engine.arrays import Floats, Indices
from engine.files.causes import FileCause
from engine.files.limits import MAX_COLUMNS, check_size
from engine.files.readers.delimited import line_blocks
from engine.files.sheet import Field, Sheet, shown
from engine.refusal import Checkpoint, Refusal

_IGNORED = re.compile(r"#.*|qid:\d+")
_LINE = re.compile(r"\s*[^\s:]+(\s+\d+:[^\s:]+)+\s*")


class _Part(NamedTuple):
    lines: Indices
    labels: Floats
    """One for each row, as are `lines`. The others have one for each index:value."""
    rows: Indices
    indices: Indices
    values: Floats


def is_libsvm(text: str) -> bool:
    """Whether most of the first lines fit. A label alone is a point at 0, and proves nothing."""
    head = _IGNORED.sub("", text[:100_000]).split("\n")[:200]
    lines = [line for line in head if re.search(r"\S[\s,;|]+\S", line[:200])]
    return 2 * sum(_LINE.fullmatch(line) is not None for line in lines) >= max(1, len(lines))


def read_libsvm(text: str, checkpoint: Checkpoint) -> Sheet:
    """A feature's key is its index, and the label's is `label`."""
    parts = []
    count, first, last = 0, 1, 1
    for first_line, block in line_blocks(text):
        checkpoint()
        part = _parse_or_refuse(block, first_line)
        parts.append(part._replace(lines=part.lines + first_line, rows=part.rows + count))
        count += len(part.labels)
        first, last = part.indices.min(initial=first), part.indices.max(initial=last)
        check_size(count, last - first + 1)
    features = np.zeros((last - first + 1, count))
    for part in parts:
        features[part.indices - first, part.rows] = part.values
    fields = [Field.of_numbers("", str(i), column) for i, column in enumerate(features, first)]
    label = Field.of_numbers("label", "label", np.concatenate([part.labels for part in parts]))
    return Sheet("", (*fields, label), np.concatenate([part.lines for part in parts]), (label,))


def _parse_or_refuse(block: str, first_line: int) -> _Part:
    with suppress(ValueError):
        return _parse(block)
    for number, line in enumerate(block.split("\n"), first_line):
        try:
            _parse(line)
        except ValueError as error:
            raise Refusal(FileCause.BAD_LINE, line=number, text=shown(line.strip())) from error
    raise Refusal(FileCause.NO_TABLE)


def _parse(block: str) -> _Part:
    """All the numbers are read at once, and told apart by what stands before and after each."""
    if "#" in block or "q" in block:
        block = _IGNORED.sub("", block)
    if not block.isascii():
        block = block.replace("−", "-").replace("\xa0", " ")
    data = np.frombuffer(f"\n{block}".encode("ascii"), dtype=np.uint8)
    is_colon = data == ord(":")
    is_gap = is_colon | (data <= ord(" "))
    before = np.flatnonzero(is_gap[:-1] & ~is_gap[1:])  # the character before each number
    if not len(before):
        return _Part(before, np.zeros(0), before, before, np.zeros(0))
    numbers = np.loadtxt([block.replace(":", " ").replace("\n", " ")], comments=None, ndmin=1)
    # A line's first number is its label, unless the line is blank and the next line has it too.
    firsts = np.searchsorted(before, np.flatnonzero(data == ord("\n")))
    lines = np.flatnonzero(np.diff(firsts, append=len(before)))
    is_label = np.zeros(len(before), dtype=bool)
    is_label[firsts[lines]] = True
    is_value = is_colon[before]
    is_index = np.append(is_value[1:], False)
    if len(numbers) != len(before) or np.count_nonzero(is_colon) != np.count_nonzero(is_value):
        raise ValueError("a stray colon")
    if (is_label.astype(np.int8) + is_index + is_value != 1).any():
        raise ValueError("a number that is not just one of label, index and value")
    indices = numbers[is_index]
    if not ((indices >= 0) & (indices == np.floor(indices))).all():
        raise ValueError("an index that is negative or not whole")
    rows = np.cumsum(is_label)[is_index] - 1
    indices = np.minimum(indices, MAX_COLUMNS + 1).astype(np.intp)
    if ((np.diff(rows) == 0) & (np.diff(indices) == 0) & (indices[1:] <= MAX_COLUMNS)).any():
        raise ValueError("an index twice in one row")
    return _Part(lines, numbers[is_label], rows, indices, numbers[is_value])
