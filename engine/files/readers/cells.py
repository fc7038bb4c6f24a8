"""Rows of cells become a sheet: the one path for text, workbooks and arrays of text."""

import math
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import dropwhile, islice
from typing import TypeAlias

import numpy as np

from engine.arrays import Floats, Indices, Mask
from engine.files.causes import FileCause
from engine.files.limits import check_size
from engine.files.numerals import EITHER_WAY, Mark, bare, marks_shown, to_number
from engine.files.readers.layout import HEAD_ROWS, Cell, Layout, Row, count, without_footer
from engine.files.sheet import Field, Sheet, column_keys
from engine.refusal import Checkpoint, Refusal

Block: TypeAlias = str | Sequence[Cell]
"""Some rows of one column. Text is joined, since a string for each cell takes gigabytes."""

_SEPARATOR = "\0"
"""No cell holds it: text with a NUL is refused, and the other readers remove it."""
_SAMPLE = 150
"""The cells of a block that are searched for a decimal mark."""
_BATCH_ROWS, _BATCH_CELLS = 500, 200_000
"""With more rows alive at once, Python's collector would take longer than the reading."""


def read_rows(
    rows: Iterable[Row], layout: Layout, checkpoint: Checkpoint, usual_mark: Mark | None = "."
) -> Sheet:
    """`usual_mark` is the decimal mark that the kind of file suggests, if any."""
    names = [_unquoted(name) for name in layout.names]
    check_size(0, len(names))
    columns: list[list[Block]] = [[] for _ in names]
    lines: list[Indices] = []
    total = 0
    for batch in _batches(rows, layout):
        checkpoint()
        check_size(total := total + len(batch), len(names))
        lines.append(np.array([line for line, _ in batch]))
        even = [row if len(row) == len(names) else _fitted(at, row, layout) for at, row in batch]
        for blocks, cells in zip(columns, zip(*even, strict=True), strict=True):
            blocks.append(_block(cells))
    if not total:
        raise Refusal(FileCause.NO_TABLE)
    fields = _without_remarks(_fields(names, columns, usual_mark, checkpoint), layout.min_cells)
    labels, inputs = (tuple(fields[i] for i in part) for part in (layout.labels, layout.inputs))
    return Sheet("", fields, np.concatenate(lines), labels, inputs)


def read_column(name: str, cells: Sequence[Cell], checkpoint: Checkpoint) -> Field:
    blocks = [_block(cells[i : i + _BATCH_ROWS]) for i in range(0, len(cells), _BATCH_ROWS)]
    return _fields([name], [blocks], ".", checkpoint)[0]


def _batches(rows: Iterable[Row], layout: Layout) -> Iterator[list[Row]]:
    """The table's own rows. The last are held back, since they may be a footer."""
    rows = dropwhile(lambda row: row[0] < layout.first_line, rows)
    batch = list(islice(rows, HEAD_ROWS))
    while more := list(islice(rows, min(_BATCH_ROWS, _BATCH_CELLS // len(layout.names)))):
        batch += more
        yield batch[:-HEAD_ROWS]
        batch = batch[-HEAD_ROWS:]
    if batch := without_footer(batch, layout.min_cells):
        yield batch


def _fitted(line: int, cells: Sequence[Cell], layout: Layout) -> Sequence[Cell]:
    """A row of the table's width. It is empty if nothing shows where its cells belong."""
    width = len(layout.names)
    if len(cells) < width:
        return [*cells, *[""] * (width - len(cells))] if layout.keeps_empty_cells else [""] * width
    if not count(cells, "number") and layout.min_cells > 1:  # A remark.
        return [""] * width
    if any(str(cell).strip() for cell in cells[width:]):
        raise Refusal(FileCause.LONG_ROW, line=line, found=len(cells), expected=width)
    return cells[:width]


def _block(cells: Sequence[Cell]) -> Block:
    try:
        return _SEPARATOR.join(cells)  # type: ignore[arg-type]
    except TypeError:  # A workbook's numbers stay numbers.
        return cells


def _cells(block: Block) -> Sequence[Cell]:
    return block.split(_SEPARATOR) if isinstance(block, str) else block


def _text(block: Block) -> str:
    return (
        block if isinstance(block, str) else _SEPARATOR.join(c for c in block if isinstance(c, str))
    )


def _fields(
    names: list[str], columns: list[list[Block]], usual_mark: Mark | None, checkpoint: Checkpoint
) -> list[Field]:
    """A column's decimal mark is settled by its own cells, then by the other columns."""
    proved = [_marks(blocks, checkpoint) for blocks in columns]
    in_sheet = set().union(*proved)
    fields = []
    for name, key, blocks, own in zip(names, column_keys(names), columns, proved, strict=True):
        marks = own or in_sheet
        if len(marks) == 1 and (own or usual_mark != "." or "," in _text(blocks[0])):
            (mark,) = marks
            unclear = ""
        else:
            mark = usual_mark or "."
            unclear = _unclear_cell(blocks, usual_mark)
        fields.append(Field(name, key, *_parse(blocks, mark, checkpoint), unclear))
    return fields


def _marks(blocks: list[Block], checkpoint: Checkpoint) -> set[Mark]:
    checkpoint()
    marked = [text for text in map(_text, blocks) if "." in text or "," in text]
    ends = marked[:1] + marked[-1:]
    return marks_shown(
        {cell for text in ends for cell in text.split(_SEPARATOR, _SAMPLE)[:_SAMPLE]}
    )


def _parse(
    blocks: list[Block], mark: Mark, checkpoint: Checkpoint
) -> tuple[Floats, list[str], Indices]:
    words = {"": 0}
    numbers, word_of_row = [], []
    for block in blocks:
        checkpoint()
        values = _plain_numbers(block, mark)
        if values is None:
            values, places = _numbers_and_words(_cells(block), mark, words)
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


def _plain_numbers(block: Block, mark: Mark) -> Floats | None:
    if _is_plain(_text(block), mark):
        with suppress(ValueError):
            cells = _cells(block.replace(",", ".") if isinstance(block, str) else block)
            return np.fromiter(map(float, cells), dtype=float, count=len(cells))
    return None


def _numbers_and_words(
    cells: Sequence[Cell], mark: Mark, words: dict[str, int]
) -> tuple[Floats, Indices]:
    """Read each different cell once. New words are added to `words`."""
    different = {cell: i for i, cell in enumerate(dict.fromkeys(cells))}
    numbers, places = [], []
    for cell in different:
        number, word = _number_or_word(cell, mark)
        numbers.append(number)
        places.append(words.setdefault(word, len(words)) if math.isnan(number) else 0)
    rows = np.fromiter(map(different.__getitem__, cells), dtype=np.intp, count=len(cells))
    return np.array(numbers)[rows], np.array(places)[rows]


def _number_or_word(cell: Cell, mark: Mark) -> tuple[float, str]:
    if not isinstance(cell, str):
        return cell, ""
    if _is_plain(cell, mark):
        try:
            return float(cell.replace(",", ".")), ""
        except ValueError:
            pass
    word = _unquoted(cell)
    return math.nan if word[:1].isalpha() else to_number(word, mark), word


def _unquoted(cell: str) -> str:
    """Also without the apostrophe that keeps a spreadsheet from running text as a formula."""
    text = cell.strip().strip("\u200b\ufeff")
    if len(text) > 1 and text[0] + text[-1] in ("''", "“”"):
        return text[1:-1].strip()
    return text[1:] if text.startswith(("'=", "'+", "'-", "'@")) else text


def _unclear_cell(blocks: list[Block], usual_mark: Mark | None) -> str:
    """A cell whose value would be a guess: 1.234 among semicolons, or 1,234 among tabs."""
    if usual_mark == ".":
        return ""
    doubtful = "." if usual_mark == "," else ","
    text = next((text for text in map(_text, blocks) if doubtful in text), "")
    cells = (cell for cell in text.split(_SEPARATOR) if doubtful in cell)
    return next((cell.strip() for cell in cells if EITHER_WAY.fullmatch(bare(cell))), "")


def _without_remarks(fields: list[Field], min_cells: int) -> tuple[Field, ...]:
    """Empty the rows that cannot be points, so that a stray remark is not taken for a class."""
    filled = sum(field.has_number | (field.word_of_row > 0) for field in fields)
    numbers = sum(field.has_number for field in fields)
    remarks: Mask = np.asarray((filled < min_cells) | (numbers < min_cells - 2))
    if not remarks.any():
        return tuple(fields)
    return tuple(
        replace(
            field,
            numbers=np.where(remarks, np.nan, field.numbers),
            word_of_row=np.where(remarks, 0, field.word_of_row),
        )
        for field in fields
    )
