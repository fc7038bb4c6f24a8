"""Tell a table's header and rows from the titles above and the footers below."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Literal, TypeAlias

from engine.files.causes import FileCause
from engine.files.limits import check_size
from engine.files.numerals import is_missing, is_number
from engine.files.readers import orange
from engine.files.sheet import LIKELY_LABEL_NAMES, folded
from engine.refusal import Refusal
from engine.table import format_exact

Cell: TypeAlias = str | float
Row: TypeAlias = tuple[int, Sequence[Cell]]
"""A line number and the cells on that line."""
Kind: TypeAlias = Literal["number", "word", "missing"]
_TextRow: TypeAlias = tuple[int, list[str]]

HEAD_ROWS = 120
"""The table must start within this many rows that are not blank."""
MAX_FOOTER_ROWS = 20

_SUMMARY = re.compile(
    r"((grand |sub)?totals?|sum(me)?|mean|average|avg|median|std|sd|stdev|min|max|count|gesamt"
    r"|合计|总计|平均值?|均值) ?:?"
)
_TYPE_OR_UNIT = re.compile(
    r"[(\[<].*[)\]>]|(float|u?int)\d*|double|real|integer|num(eric|ber)?|str(ing)?|text|object"
    r"|bool(ean)?|nominal|factor|categor(y|ical)|char(acter)?|continuous|discrete"
    r"|[kcmµμn]?[mgsl]|[%°].?"
)


@dataclass(frozen=True)
class Layout:
    names: list[str]
    """One for each column; "" where there is no heading."""
    first_line: int
    """The line on which the rows start."""
    min_cells: int
    """The cells that a point fills at least: 3, or fewer with one feature or with two files."""
    labels: Sequence[int] = ()
    """The columns that may be the label, if the header says so."""
    inputs: Sequence[int] = ()
    """The columns that may be coordinates, if the header says so."""
    keeps_empty_cells: bool = True
    """Whether an empty cell keeps its place. Among spaces it does not."""


@lru_cache(maxsize=4096)
def kind(cell: Cell) -> Kind:
    if not isinstance(cell, str):
        return "number"
    if is_missing(cell.strip()):
        return "missing"
    return "number" if is_number(cell) else "word"


def count(cells: Sequence[Cell], wanted: Kind) -> int:
    return sum(kind(cell) == wanted for cell in cells)


def could_be_point(cells: Sequence[str], min_cells: int) -> bool:
    """Whether it fills that many cells, and all but one of them with a number."""
    return _count_filled(cells) >= min_cells and count(cells, "number") >= min_cells - 1


def min_cells_of_a_point(rows_filling: Callable[[int], int]) -> int:
    """3, 2 or 1, from how many rows could be points of each size. A title or two settle nothing."""
    for size in (3, 2):
        rows = rows_filling(size)
        if rows >= 3 or (rows and 4 * rows >= rows_filling(size - 1)):
            return size
    return 1


def find_layout(first_rows: Sequence[Row]) -> Layout:
    head = _as_text(first_rows)
    min_cells = min_cells_of_a_point(
        lambda size: sum(could_be_point(cells, size) for _, cells in head)
    )
    points = [cells for _, cells in head if could_be_point(cells, min_cells)]
    if not points:
        raise Refusal(FileCause.NO_TABLE)
    if stated := orange.typed_header([cells for _, cells in head[:4]]):
        names, height, labels, inputs = stated
        return Layout(names, head[height - 1][0] + 1, min_cells, labels, inputs)
    layout = _layout(head, points, min_cells)
    names, labels, inputs = orange.flagged_names(layout.names)
    return replace(layout, names=names, labels=labels, inputs=inputs)


def _layout(head: list[_TextRow], points: list[list[str]], min_cells: int) -> Layout:
    """`points` are the rows of `head` that could be points. They show the table's columns."""
    width = _commonest([len(cells) for cells in points])
    columns = list(zip(*(cells for cells in points if len(cells) == width), strict=True))
    numeric = [
        i for i, cells in enumerate(columns) if count(cells, "number") > count(cells, "word")
    ]

    def in_number_columns(cells: list[str], wanted: Kind) -> int:
        return count([cells[i] for i in numeric if i < len(cells)], wanted)

    def is_data(cells: list[str]) -> bool:
        numbers, words = in_number_columns(cells, "number"), in_number_columns(cells, "word")
        has_cells = _count_filled(cells) >= min(2, min_cells)
        return numbers >= words and has_cells and (numbers > 0 or len(cells) == width)

    def has_a_label(cells: list[str]) -> bool:
        """A row with a bad coordinate is still a row, to be skipped or refused."""
        pairs = zip(cells, columns, strict=False)
        return len(cells) == width and any(kind(c) == "word" and c in own for c, own in pairs)

    def is_sound_point(cells: list[str]) -> bool:
        return could_be_point(cells, min_cells) and not in_number_columns(cells, "word")

    def is_header(cells: list[str]) -> bool:
        """In a row of full width, one heading may be blank."""
        headings = in_number_columns(cells, "word") + (len(cells) >= width)
        return max(_count_filled(cells), headings) >= min_cells

    def fullness(row: _TextRow) -> tuple[bool, int, bool]:
        words = [folded(cell) for cell in row[1] if kind(cell) != "missing"]
        are_names = 2 * len(words) > width and not _are_types_or_units(words)
        return are_names, min(len(words), width), not has_a_label(row[1])

    start = next((i for i, (_, cells) in enumerate(head) if is_sound_point(cells)), 0)
    # The fullest row of words is the header, and the lowest if several are: above it are titles.
    above = [
        row for row in head[:start] if in_number_columns(row[1], "word") and not is_data(row[1])
    ]
    header = max(reversed(above), key=fullness, default=None)
    if header is None or not is_header(header[1]):
        below = [cells for _, cells in head[start + 1 :] if len(cells) == width]
        numbered = (row for row in head[: start + 1] if _is_numbered_header(row[1], below))
        header = next(numbered, None)

    after = [row for row in head if header is None or row[0] > header[0]]
    rows = (line for line, cells in after if is_data(cells) or has_a_label(cells))
    first_line = next(rows, head[-1][0])
    if header is None:
        return Layout([""] * width, first_line, min_cells)
    names = header[1]
    used = _commonest([_used_width(cells) for cells in points])
    if len(names) == used - 1 and _are_row_names(columns[0]):
        names = ["", *names]  # R and pandas give row names no heading.
    if len(names) >= used:
        names = names + [""] * (width - len(names))
    return Layout(names, first_line, min_cells)


def without_footer(last_rows: list[Row], min_cells: int) -> list[Row]:
    """Drop the remarks and totals that end a table.

    One that could as well be a point, named Max or labelled total, is only emptied, so that it
    is counted as skipped.
    """
    rows = _as_text(last_rows)
    seen = Counter(folded(cell) for _, cells in rows for cell in cells[:2])

    def is_footer(cells: list[str]) -> bool:
        first = folded(next((cell for cell in cells if cell.strip()), ""))
        numbers = count(cells, "number")
        if seen[first] > 1 and numbers:  # A label, in a row that was cut short.
            return False
        if min_cells == 2 == len(cells) and any(seen[folded(cell)] > 1 for cell in cells if cell):
            return False
        if _SUMMARY.fullmatch(first) and seen[first] <= 1:
            return True
        is_sparse = _count_filled(cells) < min_cells or not numbers + count(cells, "missing")
        return kind(first) == "word" and numbers < min_cells - 1 and is_sparse

    end = len(rows)
    while end > max(0, len(rows) - MAX_FOOTER_ROWS) and is_footer(rows[end - 1][1]):
        end -= 1
    full = _count_filled(rows[end - 1][1]) if end else 0
    like_points = ((at, row) for at, row in rows[end:] if could_be_point(row, min_cells))
    doubtful = [at for at, row in like_points if _count_filled(row) >= full]
    return [*last_rows[:end], *((line, ()) for line in doubtful)]


def _as_text(rows: Sequence[Row]) -> list[_TextRow]:
    check_size(0, max((len(cells) for _, cells in rows), default=0))
    return [
        (at, [c if isinstance(c, str) else format_exact(c) for c in cells]) for at, cells in rows
    ]


def _are_types_or_units(words: list[str]) -> bool:
    """A row such as float, float, string or (cm), (kg), which may stand under the names."""
    return 2 * sum(_TYPE_OR_UNIT.fullmatch(word) is not None for word in words) > len(words)


def _is_numbered_header(cells: list[str], below: list[list[str]]) -> bool:
    """Headings such as 0, 1, 2 or 2019, 2020, class, which a point could resemble."""
    numerals = [cell.strip() for cell in cells if kind(cell) == "number"]
    if len(below) < 3 or len(cells) != len(below[0]) or _count_filled(cells) < 2:
        return False
    if not all(map(str.isdigit, numerals)) or len(set(numerals)) < len(numerals):
        return False
    columns = [{cell.strip() for cell in column} for column in zip(*below, strict=True)]
    pairs = list(zip(map(str.strip, cells), columns, strict=True))
    labels = [(cell, values) for cell, values in pairs if len(values) <= max(2, len(below) // 10)]
    is_new = bool(labels) and not any(
        folded(cell) in map(folded, values) for cell, values in labels
    )
    is_third_class = is_new and any(len(values) > 1 for _, values in labels)
    if count(cells, "word"):
        is_named = any(folded(cell) in LIKELY_LABEL_NAMES for cell in cells)
        return is_third_class or (is_new and is_named)
    counting = any(numerals == [str(i + first) for i in range(len(numerals))] for first in (0, 1))
    over_decimals = any(
        cell.isdigit() and all("." in value or "," in value for value in values)
        for cell, values in pairs
    )
    return counting and (over_decimals or is_third_class)


def _are_row_names(cells: Sequence[str]) -> bool:
    return len(set(cells)) == len(cells) and all(
        cell.strip().isdigit() or kind(cell) == "word" for cell in cells
    )


def _count_filled(cells: Sequence[str]) -> int:
    return sum(bool(cell.strip()) for cell in cells)


def _used_width(cells: Sequence[str]) -> int:
    return max(i for i, cell in enumerate(cells, 1) if cell.strip())


def _commonest(values: list[int]) -> int:
    return Counter(values).most_common(1)[0][0]
