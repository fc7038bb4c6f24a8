"""Write a table for programs, spreadsheets, slides and papers. Users' text stays text."""

import csv
import html
import io
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path

from engine.files.atomic import writing
from engine.files.latex import latex_text
from engine.files.numerals import EITHER_WAY
from engine.table import Column, Table

_NUMBER = re.compile(r"[+-]?\d+(\.\d+)?(e[+-]?\d+)?")
_MARKDOWN_SYNTAX = re.compile(r"[\\`*_\[\]<>|~&$]")


class ExactColumn(Column):
    """Data, not a result: copied cells keep its key and every digit, so that they paste back."""


class CarriedColumn(Column):
    """Only there to open the table again. It is in CSV and copied cells, but not for people."""


def save_table(path: Path, table: Table) -> None:
    """As CSV."""
    text = to_csv(table)
    # Without a byte-order mark, Excel reads a CSV in the system's legacy encoding.
    with writing(path) as file:
        file.write(text.encode("utf-8" if text.isascii() else "utf-8-sig", errors="replace"))


def to_csv(table: Table) -> str:
    """Keys and full precision, for programs."""
    keys = [_escape_formula(column.key) for column in table.columns]
    return _delimited([keys, *_rows(table, _exact)], ",")


def to_tsv(table: Table) -> str:
    """Cells for the clipboard."""

    def cell(column: Column, row: int) -> str:
        if not isinstance(column, ExactColumn):
            return _for_spreadsheet(column, row)
        text = _exact(column, row)
        return f"{text}0" if EITHER_WAY.fullmatch(text) else text  # 5.305 could be 5305.

    titles = [
        _escape_formula(c.key if isinstance(c, ExactColumn) else c.title) for c in table.columns
    ]
    return _delimited([titles, *_rows(table, cell)], "\t")


def to_html(table: Table) -> str:
    def cell(tag: str, column: Column, text: str) -> str:
        side = "left" if column.style == "text" else "right"
        return f'<{tag} align="{side}">{html.escape(text)}</{tag}>'

    table = _without_carried(table)
    titles = [cell("th", column, _escape_formula(column.title)) for column in table.columns]
    rows = _rows(table, lambda column, row: cell("td", column, _for_spreadsheet(column, row)))
    body = "".join(f"<tr>{''.join(cells)}</tr>\n" for cells in (titles, *rows))
    return f'<meta charset="utf-8">\n<table>\n{body}</table>\n'


def to_markdown(table: Table) -> str:
    table = _without_carried(table)
    titles, *rows = _for_people(table, lambda text: _MARKDOWN_SYNTAX.sub(r"\\\g<0>", text))
    rule = [":--" if column.style == "text" else "--:" for column in table.columns]
    return "".join(f"| {' | '.join(cells)} |\n" for cells in (titles, rule, *rows))


def to_latex(table: Table) -> str:
    """A tabular that needs no package."""
    table = _without_carried(table)
    titles, *rows = (" & ".join(cells) + r" \\" for cells in _for_people(table, latex_text))
    sides = "".join("l" if column.style == "text" else "r" for column in table.columns)
    lines = [rf"\begin{{tabular}}{{{sides}}}", r"\hline", titles, r"\hline", *rows, r"\hline"]
    return "\n".join([*lines, r"\end{tabular}", ""])


def _without_carried(table: Table) -> Table:
    return Table(tuple(c for c in table.columns if type(c) is not CarriedColumn))


def _rows(table: Table, text: Callable[[Column, int], str]) -> Iterator[list[str]]:
    for row in range(table.row_count):
        yield [text(column, row) for column in table.columns]


def _for_people(table: Table, escape: Callable[[str], str]) -> Iterator[list[str]]:
    def one_line(text: str) -> str:
        return escape(" ".join(text.split()))

    yield [one_line(column.title) for column in table.columns]
    yield from _rows(table, lambda column, row: one_line(column.text(row)))


def _exact(column: Column, row: int) -> str:
    if column.is_undefined(row):
        return ""
    value = column.keys[row] if column.keys else column.values[row]
    if column.style == "text":
        return _escape_formula(str(value))
    return str(int(value)) if column.style == "count" else repr(float(value))


def _for_spreadsheet(column: Column, row: int) -> str:
    text = column.text(row)
    if column.style == "text" or "∞" in text:
        return _escape_formula(text)
    # A spreadsheet takes a true minus sign for text, and in many countries a comma for a point.
    return text.replace("−", "-").replace(",", "")


def _escape_formula(text: str) -> str:
    """A leading apostrophe keeps a spreadsheet from running text as a formula."""
    is_formula = text.lstrip().startswith(("=", "+", "-", "@")) and not _NUMBER.fullmatch(text)
    return f"'{text}" if is_formula else text


def _delimited(rows: Iterable[Sequence[str]], delimiter: str) -> str:
    text = io.StringIO()
    writer = csv.writer(text, delimiter=delimiter, lineterminator="\n")
    for cells in rows:
        writer.writerow([cell.replace("\r", "\n") for cell in cells])
    return text.getvalue()
