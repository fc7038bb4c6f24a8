"""Read text whose cells are separated by commas, semicolons, tabs, bars or spaces."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import groupby, islice

import numpy as np

from engine.files.causes import FileCause
from engine.files.cells import Cells, Row
from engine.files.layout import (
    HEAD_ROWS,
    could_be_point,
    count,
    find_layout,
    kind,
    without_footer,
)
from engine.files.numerals import Mark
from engine.files.sheet import Sheet, check_size
from engine.refusal import Checkpoint, Refusal

SPACES = " "
PHRASES = "  "
"""Spaces, but neighbouring words are one cell: 1.5 2.5 not spam."""
DELIMITERS = ("\t", ";", ",", "|", "；", "，", SPACES, PHRASES)
"""Where two fit equally well, the earlier is meant."""

_BLOCK = 2**17
_USUAL_MARK: dict[str, Mark] = {",": ".", "，": ".", ";": ","}
_NARROW = {"；": ";", "，": ","}
_REMARK = re.compile(r'\s*(#(?![A-Z/0]+[!?]|N/A|NV|[,;\t])|%|//|"?sep=)')
_SEVERAL_NUMBERS = re.compile(r"[-+.,\d]+([ ;]+[-+.,\d]+)+")
_TOKEN = re.compile(r'"((?:[^"]|"")*)"(?!\S)|(\S+)')


def read_delimited(text: str, checkpoint: Checkpoint) -> Sheet:
    head = list(islice(_lines(text), HEAD_ROWS))
    delimiter = _find_delimiter([line for _, line in head], checkpoint)
    if delimiter in _NARROW:
        return read_delimited(text.replace(delimiter, _NARROW[delimiter]), checkpoint)
    layout = find_layout(list(islice(_rows(text[: 8 * _BLOCK], delimiter, 1), HEAD_ROWS)))
    width = len(layout.names)
    cells = Cells(layout.names, checkpoint)
    for first_line, block, is_last in blocks(text, layout.first_line):
        flat = None if is_last else _split_at_once(block, delimiter, width)
        if flat is not None:
            lines = np.arange(first_line, first_line + len(flat) // (width + 1))
            cells.add_columns(lines, [flat[i :: width + 1] for i in range(width)])
            continue
        rows = list(_rows(block, delimiter, first_line))
        rows = without_footer(rows) if is_last else rows
        cells.add_rows([(line, _aligned(row, width, delimiter)) for line, row in rows])
    return cells.sheet(usual_mark=_USUAL_MARK.get(delimiter))


def blocks(text: str, first_line: int = 1) -> Iterator[tuple[int, str, bool]]:
    """Runs of whole lines: the number of the first, the text, and whether it is the last run."""
    start = 0
    for _ in range(first_line - 1):
        start = text.find("\n", start) + 1
    while start < len(text):
        # The last run is short, since it alone is searched for a footer.
        left = len(text) - start
        size = left if left <= 8192 else min(_BLOCK, left - 4096)
        end = text.find("\n", start + size) + 1 or len(text)
        if text.count('"', start, end) % 2:  # A quoted cell may run over the end of a line.
            closing = text.find('"', end, end + 4096)
            end = end if closing < 0 else text.find("\n", closing) + 1 or len(text)
        block = text[start:end]
        yield first_line, block, end == len(text)
        first_line += block.count("\n")
        start = end


def _lines(text: str) -> Iterator[tuple[int, str]]:
    for first_line, block, _ in blocks(text[: 8 * _BLOCK]):
        for number, line in enumerate(block.split("\n"), first_line):
            if line.strip() and not _REMARK.match(line):
                yield number, line


def _find_delimiter(lines: list[str], checkpoint: Checkpoint) -> str:
    """The one that gives the most points of one width."""

    def points(delimiter: str) -> int:
        checkpoint()
        widths: Counter[int] = Counter()
        narrow = _NARROW.get(delimiter, delimiter)
        for line in lines:
            with suppress(Refusal):
                for _, cells in _rows(line.replace(delimiter, narrow), narrow, 1):
                    check_size(0, len(cells))
                    words = (cell.strip() for cell in cells if kind(cell) == "word")
                    if could_be_point(cells) and not any(map(_SEVERAL_NUMBERS.fullmatch, words)):
                        widths[len(cells)] += 1
        return max(widths.values(), default=0)

    present = [d for d in DELIMITERS if d.isspace() or any(d in line for line in lines)]
    return max(present, key=points)


def _split_at_once(block: str, delimiter: str, width: int) -> list[str] | None:
    """The quick way for regular lines: all cells in one list, with a marker after each row."""
    if delimiter == PHRASES or any(sign in block for sign in ('"', "#", "%", "//")):
        return None
    if delimiter == SPACES:
        flat = block.replace("\n", " \0 ").split()
    else:
        if delimiter * (width - 1) + "\n" in block:
            return None
        flat = block.replace("\n", f"{delimiter}\0{delimiter}").split(delimiter)[:-1]
    rows = block.count("\n")
    is_regular = len(flat) == rows * (width + 1) and flat[width :: width + 1].count("\0") == rows
    return flat if is_regular else None


def _rows(block: str, delimiter: str, first_line: int) -> Iterator[Row]:
    """The rows that are neither blank nor comments."""
    lines = ("" if _REMARK.match(line) else line + "\n" for line in block.split("\n"))
    if delimiter in (SPACES, PHRASES):
        for number, line in enumerate(lines, first_line):
            cells = [quoted.replace('""', '"') or bare for quoted, bare in _TOKEN.findall(line)]
            if cells:
                yield number, _phrases(cells) if delimiter == PHRASES else cells
        return
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    number = first_line
    try:
        for cells in reader:
            if cells and cells[-1].endswith("\n") and reader.line_num > block.count("\n"):
                raise Refusal(FileCause.OPEN_QUOTE, line=number)
            if "".join(cells).strip():
                yield number, cells
            number = first_line + reader.line_num
    except csv.Error as error:
        raise Refusal(FileCause.OPEN_QUOTE, line=number) from error


def _phrases(cells: list[str]) -> list[str]:
    runs = groupby(cells, key=lambda cell: kind(cell) == "word")
    return [cell for is_word, run in runs for cell in ([" ".join(run)] if is_word else run)]


def _aligned(cells: list[str], width: int, delimiter: str) -> list[str]:
    """Empty a row if nothing shows which columns its cells belong to."""
    is_remark = len(cells) > width and not count(cells, "number")
    has_gap = len(cells) < width and delimiter in (SPACES, PHRASES)
    return [] if is_remark or has_gap else cells
