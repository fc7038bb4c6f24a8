"""Read text whose cells are separated by commas, semicolons, tabs, bars or spaces."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import groupby, islice

import numpy as np

from engine.files.causes import FileCause
from engine.files.cells import Cells, Row
from engine.files.layout import (
    HEAD_ROWS,
    Layout,
    could_be_point,
    count,
    find_layout,
    kind,
    without_footer,
)
from engine.files.numerals import Mark
from engine.files.sheet import Sheet, check_size, shown
from engine.refusal import Checkpoint, Refusal

SPACES = " "
PHRASES = "  "
"""Spaces, but neighbouring words are one cell: 1.5 2.5 not spam."""
DELIMITERS = ("\t", ";", ",", "|", "；", "，", SPACES, PHRASES)
"""Where two fit equally well, the earlier is meant."""

_BLOCK = 2**17
_HEAD = 2**20
_USUAL_MARK: dict[str, Mark] = {",": ".", "，": ".", ";": ","}
_NARROW = {"；": ";", "，": ","}
_REMARK = re.compile(r'\s*(#(?![A-Z/0]+[!?]|N/A|NV|[,;\t])|%|//|"?sep=)')
_NUMBERED = re.compile(r"^#\d+(?=([,;\t]).*\1)", re.MULTILINE)
_COMMENT_SIGN = re.compile(r"^(#+(?! of )|//)")
_SEVERAL_NUMBERS = re.compile(r"[-+.,\d]+([ ;]+[-+.,\d]+)+")
_TOKEN = re.compile(r'"((?:[^"]|"")*)"(?!\S)|(\S+)')


def read_delimited(text: str, checkpoint: Checkpoint, delimiter: str = "", name: str = "") -> Sheet:
    """With no `delimiter`, it is found from the text."""
    text = _with_number_signs_quoted(text)
    delimiter = delimiter or _find_delimiter(list(islice(_lines(text), HEAD_ROWS)), checkpoint)
    if delimiter in _NARROW:
        text, delimiter = text.replace(delimiter, _NARROW[delimiter]), _NARROW[delimiter]
    layout = _layout(text[:_HEAD], delimiter)
    cells = Cells(layout.names, checkpoint)
    for first_line, block, is_last in blocks(text, layout.first_line):
        if is_last or not add_regular(cells, block, delimiter, first_line):
            rows = list(_rows(block, delimiter, first_line))
            rows = without_footer(rows) if is_last else rows
            cells.add_rows([(line, _aligned(row, cells.width, delimiter)) for line, row in rows])
    return cells.sheet(name, _USUAL_MARK.get(delimiter))


def add_regular(cells: Cells, block: str, delimiter: str, first_line: int) -> bool:
    """Add a block the quick way. False if it has lines that need a closer look."""
    flat = _split_at_once(block, delimiter, cells.width)
    if flat is not None:
        step = cells.width + 1
        lines = np.arange(first_line, first_line + len(flat) // step)
        cells.add_columns(lines, [flat[i::step] for i in range(cells.width)])
    return flat is not None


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


def _lines(text: str) -> Iterator[str]:
    for line in text[:_HEAD].split("\n"):
        if line.strip() and not all(_is_remark(line, delimiter) for delimiter in ",;\t"):
            yield line


def _with_number_signs_quoted(text: str) -> str:
    """#1 is a name, unless other rows start with a number: then it is a row commented out."""
    if "#" not in text or not _NUMBERED.search(text):
        return text
    firsts = (re.split("[,;\t]", line)[0] for line in islice(_lines(text), HEAD_ROWS))
    if any(kind(first) == "number" for first in firsts):
        return text
    return _NUMBERED.sub(r'"\g<0>"', text)


def _is_remark(line: str, delimiter: str) -> bool:
    """A point whose label is #red or #00ff00 is no comment."""
    if not _REMARK.match(line):
        return False
    cells = line[1:].split(delimiter, 20)
    is_tag = line[0] == "#" and line[1:2].isalnum() and kind(cells[0]) == "word"
    return not (is_tag and delimiter not in (SPACES, PHRASES) and could_be_point(cells))


def _layout(head: str, delimiter: str) -> Layout:
    rows = list(islice(_rows(head, delimiter, 1), HEAD_ROWS))
    layout = find_layout(rows)
    above = head.split("\n", layout.first_line - 1)[:-1]
    line = next((line.strip() for line in reversed(above) if line.strip()), "")
    is_spaced = delimiter in (SPACES, PHRASES)
    width = max(len(cells) for number, cells in rows if number >= layout.first_line)
    if is_spaced and len(layout.names) > width:  # The headings hold spaces of their own.
        names = re.split(r"\s\s+|\t", line)
        return replace(layout, names=names if len(names) == width else [""] * width)
    if not any(layout.names) and _REMARK.match(line):  # numpy.savetxt writes its header so.
        heading = _COMMENT_SIGN.sub("", line)
        names = heading.split() if is_spaced else heading.split(delimiter)
        if len(names) == len(layout.names) == count(names, "word"):
            return replace(layout, names=names)
    return layout


def _find_delimiter(lines: list[str], checkpoint: Checkpoint) -> str:
    """The one that gives the most points of one width."""

    # A quoted cell may span lines, but a stray quotation mark must not hide the lines below it.
    whole = "\n".join(lines)
    readings = [lines, [whole]] if any(line.count('"') % 2 for line in lines) else [lines]

    def points(delimiter: str, texts: list[str]) -> int:
        checkpoint()
        widths: Counter[int] = Counter()
        narrow = _NARROW.get(delimiter, delimiter)
        for text in texts:
            with suppress(Refusal):
                for _, cells in _rows(text.replace(delimiter, narrow), narrow, 1):
                    check_size(0, len(cells))
                    words = (cell.strip() for cell in cells if kind(cell) == "word")
                    if could_be_point(cells) and not any(map(_SEVERAL_NUMBERS.fullmatch, words)):
                        widths[len(cells)] += 1
        return max(widths.values(), default=0)

    present = [d for d in DELIMITERS if d.isspace() or d in whole]
    return max(present, key=lambda d: max(points(d, texts) for texts in readings))


def _split_at_once(block: str, delimiter: str, width: int) -> list[str] | None:
    """The quick way for regular lines: all cells in one list, with a marker after each row."""
    if delimiter == PHRASES or block[-1] != "\n" or any(s in block for s in ("#", "%", "//")):
        return None
    if '"' in block and not (block := _without_quotes(block, delimiter)):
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


def _without_quotes(block: str, delimiter: str) -> str:
    """Empty unless each pair of quotation marks holds a whole cell that could do without them."""
    parts = block.split('"')
    quoted, pairs = '"'.join(parts[1::2]), len(parts) // 2
    breaks = (delimiter, "\n", "\t") if delimiter == SPACES else (delimiter, "\n")
    edges = f"\n{block}".replace("\n", delimiter)
    is_whole = edges.count(f'{delimiter}"') == edges.count(f'"{delimiter}') == pairs
    is_plain = len(parts) % 2 and '""' not in block and not any(s in quoted for s in breaks)
    return "".join(parts) if is_whole and is_plain else ""


def _rows(block: str, delimiter: str, first_line: int) -> Iterator[Row]:
    """The rows that are neither blank nor comments."""
    lines = ("" if _is_remark(line, delimiter) else line + "\n" for line in block.split("\n"))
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
    except csv.Error as error:  # A cell grew past the module's limit.
        line = block.split("\n")[number - first_line]
        if '"' in line:
            raise Refusal(FileCause.OPEN_QUOTE, line=number) from error
        raise Refusal(FileCause.BAD_LINE, line=number, text=shown(line)) from error


def _phrases(cells: list[str]) -> list[str]:
    runs = groupby(cells, key=lambda cell: kind(cell) == "word")
    return [cell for is_word, run in runs for cell in ([" ".join(run)] if is_word else run)]


def _aligned(cells: list[str], width: int, delimiter: str) -> list[str]:
    """Empty a row if nothing shows which columns its cells belong to."""
    is_remark = len(cells) > width and not count(cells, "number")
    has_gap = len(cells) < width and delimiter in (SPACES, PHRASES)
    return [] if is_remark or has_gap else cells
