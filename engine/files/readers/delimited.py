"""Read text whose cells are separated by commas, semicolons, tabs, bars or spaces."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cache
from itertools import chain, groupby, islice

from engine.files.causes import FileCause
from engine.files.limits import check_size
from engine.files.numerals import Mark
from engine.files.readers.cells import read_rows
from engine.files.readers.layout import (
    HEAD_ROWS,
    Layout,
    could_be_point,
    count,
    find_layout,
    kind,
    min_cells_of_a_point,
)
from engine.files.sheet import Sheet, shown
from engine.refusal import Checkpoint, Refusal

SPACES = " "
PHRASES = "  "
"""Spaces, but neighbouring words are one cell: 1.5 2.5 not spam."""
DELIMITERS = ("\t", ";", ",", "|", "；", "，", SPACES, PHRASES)
"""Where two fit equally well, the earlier is meant."""

_BLOCK_CHARACTERS = 2**17
_HEAD_CHARACTERS = 2**20
_USUAL_MARK: dict[str, Mark] = {",": ".", "，": ".", ";": ","}
_ASCII_DELIMITER = {"；": ";", "，": ","}
_REMARK = re.compile(r'[^\S\n]*+(#(?![A-Z/0]+[!?]|N/A|NV|[,;\t])|%|//|"?sep=)')
"""A comment, or Excel's sep= line. #N/A, #DIV/0! and a heading # are cells."""
_REMARK_LINE = re.compile(rf"\n({_REMARK.pattern}.*)")
_QUOTED_LINE = re.compile(r'\n"((?:[^"\n]++|"")*+)"[,;\t]*+(?=\n|\Z)')
"""A whole line in one pair of quotation marks."""
_LAST_SEMICOLONS = re.compile(r";(?<!;;);*+$", re.MULTILINE)
_NUMBERED = re.compile(r"^#\d+(?=([,;\t]).*\1)", re.MULTILINE)
"""A row of three or more cells that starts like #12."""
_COMMENT_SIGN = re.compile(r"^(#+(?! of )|//)")
_SEVERAL_NUMBERS = re.compile(r"[-+.,\d]++([ ;]++[-+.,\d]++)++")
"""In one cell, which shows that the delimiter is another."""


def read_delimited(text: str, checkpoint: Checkpoint) -> Sheet:
    text = _with_number_signs_quoted(_without_quotes_around_lines(text, checkpoint))
    delimiter = _find_delimiter(_first_lines(text), checkpoint)
    rows = _rows(text, delimiter)
    head = list(islice(rows, HEAD_ROWS))
    layout = _layout(head, text[:_HEAD_CHARACTERS], delimiter)
    return read_rows(chain(head, rows), layout, checkpoint, _USUAL_MARK.get(delimiter))


def line_blocks(text: str) -> Iterator[tuple[int, str]]:
    """Runs of whole lines, each with the number of its first. No run holds other threads up."""
    start, first_line = 0, 1
    while start < len(text):
        end = text.find("\n", start + _BLOCK_CHARACTERS) + 1 or len(text)
        block = text[start:end]
        yield first_line, block
        first_line += block.count("\n")
        start = end


def _rows(text: str, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    """The rows that are neither blank nor comments."""
    separator = _ASCII_DELIMITER.get(delimiter, delimiter[0])
    lines = chain.from_iterable(_lines(block, delimiter) for _, block in line_blocks(text))
    # Only a quotation that is still open takes in one more blank line.
    reader = csv.reader(chain(lines, ["\n"]), delimiter=separator, skipinitialspace=True)
    number, last = 1, text.count("\n") + 1
    try:
        for cells in reader:
            if "".join(cells).strip():
                if reader.line_num > last:
                    raise Refusal(FileCause.OPEN_QUOTE, line=number)
                yield number, _phrases(cells) if delimiter == PHRASES else cells
            number = reader.line_num + 1
    except csv.Error as error:  # A cell grew past the module's limit.
        line = text.split("\n", number)[number - 1]
        if '"' in line:
            raise Refusal(FileCause.OPEN_QUOTE, line=number) from error
        raise Refusal(FileCause.BAD_LINE, line=number, text=shown(line)) from error


def _lines(block: str, delimiter: str) -> Iterable[str]:
    """As the csv module takes them, with the comments left blank."""
    if narrow := _ASCII_DELIMITER.get(delimiter):
        block, delimiter = block.replace(delimiter, narrow), narrow
    if delimiter != ";":  # MATLAB's rows end so, and so do lines that a spreadsheet did not split.
        block = _LAST_SEMICOLONS.sub("", block)
    block = _REMARK_LINE.sub(
        lambda found: "\n" if _is_remark(found[1], delimiter) else found[0], f"\n{block}"
    )
    lines = io.StringIO(block[1:])
    return map(" ".join, map(str.split, lines)) if delimiter in (SPACES, PHRASES) else lines


def _phrases(cells: list[str]) -> list[str]:
    runs = groupby(cells, key=lambda cell: kind(cell) == "word")
    return [cell for is_word, run in runs for cell in ([" ".join(run)] if is_word else run)]


def _first_lines(text: str) -> list[str]:
    def is_row(line: str) -> bool:
        return bool(line.strip()) and not all(_is_remark(line, mark) for mark in ",;\t")

    return list(islice(filter(is_row, text[:_HEAD_CHARACTERS].split("\n")), HEAD_ROWS))


def _without_quotes_around_lines(text: str, checkpoint: Checkpoint) -> str:
    """A spreadsheet that did not split a CSV saves each line as one cell.

    It quotes them all, or only those that hold quotation marks of their own.
    """
    lines = _first_lines(text)
    quoted = sum(_QUOTED_LINE.match(f"\n{line}") is not None for line in lines)
    if not quoted:
        return text

    def unquoted(found: re.Match[str]) -> str:
        is_row = 2 * quoted > len(lines) or '""' in found[1]
        return "\n" + found[1].replace('""', '"') if is_row else found[0]

    parts = []
    for _, block in line_blocks(text):
        checkpoint()
        parts.append(_QUOTED_LINE.sub(unquoted, f"\n{block}")[1:])
    return "".join(parts)


def _with_number_signs_quoted(text: str) -> str:
    """#1 is a name, unless other rows start with a number: then it is a row commented out."""
    if "#" not in text or not _NUMBERED.search(text):
        return text
    if any(kind(re.split("[,;\t]", line)[0]) == "number" for line in _first_lines(text)):
        return text
    return _NUMBERED.sub(r'"\g<0>"', text)


def _is_remark(line: str, delimiter: str) -> bool:
    """A point whose label is #red or #00ff00 is no comment."""
    if not _REMARK.match(line):
        return False
    cells = line[1:].split(delimiter, 20)
    is_tag = line[0] == "#" and line[1:2].isalnum() and kind(cells[0]) == "word"
    return not (is_tag and delimiter not in (SPACES, PHRASES) and could_be_point(cells, 3))


def _find_delimiter(lines: list[str], checkpoint: Checkpoint) -> str:
    """The one that gives the most points of one width."""
    # A quoted cell may span lines, but a stray quotation mark must not hide the lines below it.
    whole = "\n".join(lines)
    readings = [lines, [whole]] if any(line.count('"') % 2 for line in lines) else [[whole]]

    @cache
    def points(delimiter: str, min_cells: int) -> int:
        checkpoint()
        return max(_count_points(texts, delimiter, min_cells) for texts in readings)

    present = [d for d in DELIMITERS if d.isspace() or d in whole]
    min_cells = min_cells_of_a_point(lambda size: max(points(d, size) for d in present))
    return max(present, key=lambda d: points(d, min_cells))


def _count_points(texts: list[str], delimiter: str, min_cells: int) -> int:
    widths: Counter[int] = Counter()
    for text in texts:
        with suppress(Refusal):
            for _, cells in _rows(text, delimiter):
                check_size(0, len(cells))
                words = (cell.strip() for cell in cells if kind(cell) == "word")
                is_unsplit = any(map(_SEVERAL_NUMBERS.fullmatch, words))
                if could_be_point(cells, min_cells) and not is_unsplit:
                    widths[len(cells)] += 1
    return max(widths.values(), default=0)


def _layout(head: list[tuple[int, list[str]]], text: str, delimiter: str) -> Layout:
    """Only the text shows headings that hold spaces, or that stand in a comment."""
    is_spaced = delimiter in (SPACES, PHRASES)
    layout = replace(find_layout(head), keeps_empty_cells=not is_spaced)
    above = text.split("\n", layout.first_line - 1)[:-1]
    line = next((line.strip() for line in reversed(above) if line.strip()), "")
    width = max((len(cells) for at, cells in head if at >= layout.first_line), default=0)
    if is_spaced and len(layout.names) > width > 0:  # The headings hold spaces of their own.
        names = re.split(r"\s\s+|\t", line)
        return Layout(
            names if len(names) == width else [""] * width,
            layout.first_line,
            layout.min_cells,
            keeps_empty_cells=False,
        )
    if not any(layout.names) and _REMARK.match(line):  # numpy.savetxt writes its header so.
        heading = _COMMENT_SIGN.sub("", line)
        names = heading.split() if is_spaced else heading.split(delimiter)
        if len(names) == len(layout.names) == count(names, "word"):
            return replace(layout, names=names)
    return layout
