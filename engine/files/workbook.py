"""Read the sheets of an xlsx, xls or ods workbook."""

import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from io import BytesIO
from itertools import islice
from zipfile import ZipFile

from python_calamine import CalamineSheet, CalamineWorkbook, SheetTypeEnum

from engine.files.causes import FileCause
from engine.files.cells import BLOCK_CELLS, Cells
from engine.files.layout import HEAD_ROWS, find_layout, without_footer
from engine.files.numerals import EITHER_WAY
from engine.files.sheet import Sheet, check_size
from engine.refusal import Cancelled, Checkpoint, Refusal

MAX_UNPACKED_MEGABYTES = 200

_CELL = re.compile(rb'c r="([A-Z]{1,3})(\d{1,9})"[^>/]*>')


def read_workbook(data: bytes, checkpoint: Checkpoint) -> list[Sheet]:
    """The sheets that hold a table."""
    with _as_refusal():
        if data.startswith(b"PK"):
            _check_unpacked_size(data, checkpoint)
        book = CalamineWorkbook.from_filelike(BytesIO(data))
    sheets, cells = [], 0
    for about in book.sheets_metadata:
        if about.typ == SheetTypeEnum.WorkSheet:
            with _as_refusal():
                source = book.get_sheet_by_name(about.name, load_merged_cells=False)
            check_size(source.height, source.width)
            cells += source.height * source.width
            check_size(cells // 100, 100)  # All the sheets together.
            if source.height and source.width >= 3 and (sheet := _sheet(source, checkpoint)):
                sheets.append(sheet)
    if not sheets:
        raise Refusal(FileCause.NO_TABLE)
    return sheets


@contextmanager
def _as_refusal() -> Iterator[None]:
    try:
        yield
    except (Refusal, Cancelled, KeyboardInterrupt):
        raise
    except BaseException as error:  # A panic in calamine is not an Exception.
        raise Refusal(FileCause.DAMAGED_WORKBOOK) from error


def _check_unpacked_size(data: bytes, checkpoint: Checkpoint) -> None:
    """calamine fills the rectangle around a sheet's cells, so one far cell can cost gigabytes."""
    with ZipFile(BytesIO(data)) as archive:
        if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED_MEGABYTES * 10**6:
            raise Refusal(FileCause.WORKBOOK_TOO_LARGE, limit=MAX_UNPACKED_MEGABYTES)
        for member in archive.infolist():
            rows = columns = 0
            with archive.open(member) as file:
                while block := file.read(2**19):
                    checkpoint()
                    if found := _CELL.findall(block):
                        rows = max(rows, int(found[-1][1]))
                        columns = max(columns, *map(_column_number, {c for c, _ in found}))
                        check_size(rows, columns)


def _column_number(letters: bytes) -> int:
    return sum((letter - 64) * 26**place for place, letter in enumerate(reversed(letters)))


def _sheet(source: CalamineSheet, checkpoint: Checkpoint) -> Sheet | None:
    numbered = enumerate(source.iter_rows(), 1)
    rows = ((n, list(map(_text, row))) for n, row in numbered if row.count("") < len(row))
    block = list(islice(rows, HEAD_ROWS))
    layout = None
    with suppress(Refusal):  # A sheet of notes.
        layout = find_layout(block)
    if layout is None:
        return None
    cells = Cells(layout.names, checkpoint)
    block = [row for row in block if row[0] >= layout.first_line]
    while more := list(islice(rows, BLOCK_CELLS // source.width + 1)):
        cells.add_rows(block[:-HEAD_ROWS])
        block = block[-HEAD_ROWS:] + more
    cells.add_rows(without_footer(block))
    return cells.sheet(source.name, usual_mark=None)


def _text(cell: object) -> str:
    if not isinstance(cell, float):
        return str(cell).replace("\0", "")
    text = repr(cell).removesuffix(".0")
    # A stored number is never in doubt, and a fourth decimal shows it.
    return f"{text}0" if EITHER_WAY.fullmatch(text) else text
