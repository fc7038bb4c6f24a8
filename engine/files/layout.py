"""Tell a table's header and rows from the titles above and the footers below."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from engine.files.causes import FileCause
from engine.files.cells import Row
from engine.files.numerals import is_missing, is_number
from engine.files.sheet import LABEL_NAMES, folded
from engine.refusal import Refusal

HEAD_ROWS = 120
"""The table must start within this many rows that are not blank."""

_SUMMARY = re.compile(
    r"((grand |sub)?totals?|sum(me)?|mean|average|avg|median|std|sd|stdev|min|max|count|gesamt"
    r"|合计|总计|平均值?|均值) ?:?"
)


@dataclass(frozen=True)
class Layout:
    names: list[str]
    """One for each column; "" where there is no heading."""
    first_line: int
    """The line on which the rows start."""


@lru_cache(maxsize=4096)
def kind(cell: str) -> Literal["number", "word", "missing"]:
    if is_missing(cell.strip()):
        return "missing"
    return "number" if is_number(cell) else "word"


def count(cells: Sequence[str], wanted: str) -> int:
    return sum(kind(cell) == wanted for cell in cells)


def could_be_point(cells: Sequence[str]) -> bool:
    return _filled(cells) >= 3 and count(cells, "number") >= 2


def find_layout(head: Sequence[Row]) -> Layout:
    points = [cells for _, cells in head if could_be_point(cells)]
    if not points:
        raise Refusal(FileCause.NO_TABLE)
    width = _commonest([len(cells) for cells in points])
    columns = list(zip(*(cells for cells in points if len(cells) == width), strict=True))
    numeric = [
        i for i, cells in enumerate(columns) if count(cells, "number") > count(cells, "word")
    ]

    def counts(cells: list[str]) -> tuple[int, int]:
        """The numbers and the words that a row has where points have numbers."""
        own = [cells[i] for i in numeric if i < len(cells)]
        return count(own, "number"), count(own, "word")

    def is_data(cells: list[str]) -> bool:
        numbers, words = counts(cells)
        return numbers >= words and _filled(cells) >= 2 and (numbers > 0 or len(cells) == width)

    clean = (
        i for i, (_, cells) in enumerate(head) if could_be_point(cells) and not counts(cells)[1]
    )
    start = next(clean, 0)
    # The fullest row of words is the header, and the lowest if several are: above it are titles.
    above = [row for row in head[:start] if counts(row[1])[1] and not is_data(row[1])]
    header = max(reversed(above), key=lambda row: min(_valued(row[1]), width), default=None)
    if header is None or _filled(header[1]) < 3 > counts(header[1])[1] + (len(header[1]) >= width):
        below = [cells for _, cells in head[start + 1 :] if len(cells) == width]
        numbered = (row for row in head[: start + 1] if _is_numbered_header(row[1], below))
        header = next(numbered, None)

    after = [row for row in head if header is None or row[0] > header[0]]
    first_line = next((line for line, cells in after if is_data(cells)), head[-1][0])
    if header is None:
        return Layout([""] * width, first_line)
    names = header[1]
    used = _commonest([_reach(cells) for cells in points])
    if len(names) == used - 1 and _are_row_names(columns[0]):
        names = ["", *names]  # R and pandas give row names no heading.
    if len(names) >= used:
        names = names + [""] * (width - len(names))
    return Layout(names, first_line)


def without_footer(rows: list[Row]) -> list[Row]:
    """Drop the remarks and totals that end a table.

    One that could as well be a point, named Max or labelled total, is only emptied, so that it
    is counted as skipped.
    """
    seen = Counter(folded(cell) for _, cells in rows[-HEAD_ROWS:] for cell in cells[:2])

    def is_footer(cells: list[str]) -> bool:
        first = folded(next((cell for cell in cells if cell.strip()), ""))
        if seen[first] > 1 and count(cells, "number"):  # A label, in a row that was cut short.
            return False
        if _SUMMARY.fullmatch(first) and seen[first] <= 1:
            return True
        return kind(first) == "word" and count(cells, "number") < 2 and (
            _filled(cells) < 3 or not count(cells, "number") + count(cells, "missing")
        )  # fmt: skip

    end = len(rows)
    while end > max(0, len(rows) - 20) and is_footer(rows[end - 1][1]):
        end -= 1
    full = _filled(rows[end - 1][1]) if end else 0
    doubtful = [
        line for line, cells in rows[end:] if could_be_point(cells) and _filled(cells) >= full
    ]
    return rows[:end] + [(line, []) for line in doubtful]


def _is_numbered_header(cells: list[str], below: list[list[str]]) -> bool:
    """Headings such as 0, 1, 2 or 2019, 2020, class, which a point could resemble."""
    numerals = [cell.strip() for cell in cells if kind(cell) == "number"]
    if len(below) < 3 or len(cells) != len(below[0]) or _filled(cells) < 3:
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
        return is_third_class or (is_new and any(folded(cell) in LABEL_NAMES for cell in cells))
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


def _filled(cells: Sequence[str]) -> int:
    return sum(bool(cell.strip()) for cell in cells)


def _valued(cells: Sequence[str]) -> int:
    return len(cells) - count(cells, "missing")


def _reach(cells: Sequence[str]) -> int:
    return max(i for i, cell in enumerate(cells, 1) if cell.strip())


def _commonest(values: list[int]) -> int:
    return Counter(values).most_common(1)[0][0]
