"""Read the sheets of an .xlsx, .ods or .xls workbook."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import chain, groupby, islice
from operator import itemgetter

from engine.files.causes import FileCause
from engine.files.readers.cells import read_rows
from engine.files.readers.child_process import read_in_child
from engine.files.readers.delimited import read_delimited
from engine.files.readers.layout import HEAD_ROWS, Row, find_layout, kind
from engine.files.sheet import Sheet
from engine.refusal import Checkpoint, Refusal


def read_workbook(data: bytes, checkpoint: Checkpoint) -> list[Sheet]:
    """The visible sheets that hold a table."""
    damaged = Refusal(FileCause.DAMAGED_WORKBOOK)
    batches = read_in_child("engine.files.readers.workbook_reader", data, damaged, checkpoint)
    sheets = []
    for name, own in groupby(batches, key=itemgetter(0)):
        try:
            sheet = _read_sheet(chain.from_iterable(map(itemgetter(1), own)), checkpoint)
        except Refusal as refusal:
            if refusal.cause is not FileCause.NO_TABLE:
                raise
        else:
            sheets.append(replace(sheet, name=name))
    if not sheets:
        raise Refusal(FileCause.NO_TABLE)
    return sheets


def _read_sheet(rows: Iterable[Row], checkpoint: Checkpoint) -> Sheet:
    rows = iter(rows)
    head = list(islice(rows, HEAD_ROWS))
    rows = chain(head, rows)
    if all(len(cells) == 1 and kind(cells[0]) == "word" for _, cells in head):
        # A CSV that the spreadsheet did not split: each cell is one of its lines.
        lines = {number: str(cells[0]) for number, cells in rows}
        text = "\n".join(lines.get(number, "") for number in range(1, max(lines, default=0) + 1))
        return read_delimited(text, checkpoint)
    return read_rows(rows, find_layout(head), checkpoint, usual_mark=None)
