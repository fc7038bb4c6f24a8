"""Collect the cells of a table block by block, and work out what each one holds."""

import math
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

import numpy as np

from engine.arrays import Floats, Indices, Mask
from engine.files.causes import FileCause
from engine.files.numerals import EITHER_WAY, Mark, bare, marks_shown, to_number
from engine.files.sheet import Field, Sheet, check_size, column_keys
from engine.refusal import Checkpoint, Refusal

Row = tuple[int, list[str]]
"""A line number and the cells on that line."""

_JOINT = "\0"
_SAMPLE = 150


class Cells:
    """Holds each block of a column as one string, since a string for each cell takes gigabytes."""

    def __init__(self, names: Sequence[str], checkpoint: Checkpoint) -> None:
        check_size(0, len(names))
        self.width = len(names)
        self._names = [_unquoted(name) for name in names]
        self._checkpoint = checkpoint
        self._blocks: list[list[str]] = [[] for _ in names]
        self._lines: list[Indices] = []
        self._count = 0

    def add_columns(self, lines: Indices, columns: Sequence[Sequence[str]]) -> None:
        self._checkpoint()
        self._count += len(lines)
        check_size(self._count, self.width)
        self._lines.append(lines)
        for blocks, cells in zip(self._blocks, columns, strict=True):
            blocks.append(_JOINT.join(cells))

    def add_rows(self, rows: Sequence[Row]) -> None:
        """Short rows are padded, and empty cells past the last column are dropped."""
        width = self.width
        check_size(self._count + len(rows), width)
        for line, cells in rows:
            if len(cells) != width:
                if any(cell.strip() for cell in cells[width:]):
                    raise Refusal(FileCause.LONG_ROW, line=line, found=len(cells), expected=width)
                cells[:] = (cells + [""] * width)[:width]
        if rows:
            columns = list(zip(*(cells for _, cells in rows), strict=True))
            self.add_columns(np.array([line for line, _ in rows]), columns)

    def sheet(self, name: str = "", usual_mark: Mark | None = ".") -> Sheet:
        """`usual_mark` is the decimal mark that the kind of file suggests, if any."""
        if not self._count:
            raise Refusal(FileCause.NO_TABLE)
        shown = [self._marks(blocks) for blocks in self._blocks]
        in_sheet = set().union(*shown)
        fields = []
        for heading, key, blocks, own in zip(
            self._names, column_keys(self._names), self._blocks, shown, strict=True
        ):
            marks = own or in_sheet
            if len(marks) == 1 and (own or usual_mark != "." or "," in blocks[0]):
                (mark,) = marks
                unclear = ""
            else:
                mark = usual_mark or "."
                unclear = _unclear(blocks, usual_mark)
            fields.append(Field(heading, key, *self._parse(blocks, mark), unclear))
        return Sheet(name, _without_notes(fields), np.concatenate(self._lines))

    def _marks(self, blocks: list[str]) -> set[Mark]:
        self._checkpoint()
        marked = [block for block in blocks if "." in block or "," in block]
        ends = marked[:1] + marked[1:][-1:]
        return marks_shown({c for block in ends for c in block.split(_JOINT, _SAMPLE)[:_SAMPLE]})

    def _parse(self, blocks: list[str], mark: Mark) -> tuple[Floats, list[str], Indices]:
        words = {"": 0}
        numbers, word_of_row = [], []
        for block in blocks:
            self._checkpoint()
            values = _plain_numbers(block, mark)
            if values is None:
                values, places = _mixed(block.split(_JOINT), mark, words)
            else:
                places = np.zeros(len(values), dtype=np.intp)
            numbers.append(values)
            word_of_row.append(places)
        column = np.concatenate(numbers)
        column[np.isinf(column)] = np.nan
        return column, list(words), np.concatenate(word_of_row)


def _is_plain(text: str, mark: Mark) -> bool:
    """Whether `float` can be trusted with it, once commas are points."""
    return "_" not in text and ("," if mark == "." else ".") not in text


def _plain_numbers(block: str, mark: Mark) -> Floats | None:
    if _is_plain(block, mark):
        with suppress(ValueError):
            cells = block.replace(",", ".").split(_JOINT)
            return np.fromiter(map(float, cells), dtype=float, count=len(cells))
    return None


def _mixed(cells: list[str], mark: Mark, words: dict[str, int]) -> tuple[Floats, Indices]:
    """Read each different cell once. New words are added to `words`."""
    different = {cell: i for i, cell in enumerate(dict.fromkeys(cells))}
    numbers, places = [], []
    for cell in different:
        try:
            number = float(cell.replace(",", ".") if _is_plain(cell, mark) else "")
            word = ""
        except ValueError:
            word = _unquoted(cell)
            number = math.nan if word[:1].isalpha() else to_number(word, mark)
        numbers.append(number)
        places.append(words.setdefault(word, len(words)) if math.isnan(number) else 0)
    rows = np.fromiter(map(different.__getitem__, cells), dtype=np.intp, count=len(cells))
    return np.array(numbers)[rows], np.array(places)[rows]


def _unquoted(cell: str) -> str:
    text = cell.strip().strip("\u200b\ufeff")
    if len(text) > 1 and text[0] + text[-1] in ("''", "“”"):
        return text[1:-1].strip()
    return text[1:] if text.startswith(("'=", "'+", "'-", "'@")) else text


def _unclear(blocks: list[str], usual_mark: Mark | None) -> str:
    """A cell whose value would be a guess: 1.234 among semicolons, or 1,234 among tabs."""
    doubtful = {".": "", ",": ".", None: ","}[usual_mark]
    block = next((block for block in blocks if doubtful and doubtful in block), "")
    cells = (cell for cell in block.split(_JOINT) if doubtful in cell)
    return next((cell.strip() for cell in cells if EITHER_WAY.fullmatch(bare(cell))), "")


def _without_notes(fields: list[Field]) -> tuple[Field, ...]:
    """Empty the rows that cannot be points, so that a stray remark is not taken for a class."""
    filled = sum(field.has_number | (field.word_of_row > 0) for field in fields)
    numbers = sum(field.has_number for field in fields)
    notes: Mask = np.asarray((filled < 3) | (numbers == 0))
    if not notes.any():
        return tuple(fields)
    return tuple(
        replace(
            field,
            numbers=np.where(notes, np.nan, field.numbers),
            word_of_row=np.where(notes, 0, field.word_of_row),
        )
        for field in fields
    )
