"""The child process that hands over the cells of a workbook's visible sheets, as values."""

import re
from collections.abc import Iterable, Iterator
from io import BytesIO
from typing import Any, TypeAlias
from xml.etree.ElementTree import iterparse
from zipfile import ZipFile

from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from engine.files.limits import MAX_CELLS, check_unpacked, too_many_cells
from engine.files.readers.child_process import serve
from engine.files.readers.layout import Cell, Row

Merge: TypeAlias = tuple[tuple[int, int], tuple[int, int]]
"""The row and column, from 0, of the first and the last of some merged cells."""

_BATCH_CELLS = 30_000
# A cell with content: those that only have a style are not laid out.
_CELL = rb"""\sr=["']%b["'][^>/]*+>\s*+<[^/]"""
_FAR_COLUMN = re.compile(_CELL % rb"([A-Z]{2,})\d+")
_FAR_ROW = re.compile(_CELL % rb"[A-Z]+(\d{4,})")
_ODS = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"


def batches(data: bytes) -> Iterator[tuple[str, list[Row]]]:
    """Some rows at a time, each time with their sheet's name. Blank rows are left out."""
    parts = _checked_parts(data) if data.startswith(b"PK") else {}
    is_ods = "content.xml" in parts
    ods_merges = _ods_merges(parts["content.xml"]) if is_ods else {}
    # Looking for merged cells reads an .xlsx a second time.
    has_merges = not is_ods and (not parts or any(b"mergeCell" in xml for xml in parts.values()))
    workbook = CalamineWorkbook.from_filelike(BytesIO(data))
    cells_left = MAX_CELLS
    for about in workbook.sheets_metadata:
        if about.typ != SheetTypeEnum.WorkSheet or about.visible != SheetVisibleEnum.Visible:
            continue
        sheet = workbook.get_sheet_by_name(about.name, load_merged_cells=has_merges)
        cells_left -= sheet.height * sheet.width
        if cells_left < 0:
            raise too_many_cells()
        if sheet.start is None:
            continue
        grid = sheet.to_python()
        merges = sheet.merged_cell_ranges if has_merges else ods_merges.get(about.name, [])
        _fill_down(grid, merges, sheet.start)
        step = max(1, _BATCH_CELLS // sheet.width)
        for first in range(0, len(grid), step):
            rows = enumerate(grid[first : first + step], sheet.start[0] + first + 1)
            values = ((line, list(map(_value, row))) for line, row in rows)
            yield about.name, [(line, row) for line, row in values if row.count("") < len(row)]


def _value(cell: object) -> Cell:
    if type(cell) is float or type(cell) is int:
        return float(cell)
    return " ".join(str(cell).replace("\0", "").split())


def _fill_down(grid: list[list[Any]], merges: Iterable[Merge], start: tuple[int, int]) -> None:
    """A merged cell labels all its rows. Filled sideways, a title would become a header."""
    for (top, left), (bottom, _) in merges:
        row, column = top - start[0], left - start[1]
        if 0 <= row < len(grid) and 0 <= column < len(grid[row]):
            for cells in grid[row + 1 : bottom - start[0] + 1]:
                cells[column] = grid[row][column]


def _ods_merges(xml: bytes) -> dict[str, list[Merge]]:
    """Those of each sheet, which calamine does not report for this format."""
    merges: dict[str, list[Merge]] = {}
    if b"number-rows-spanned" not in xml:
        return merges
    row, own = 0, []
    for _, element in iterparse(BytesIO(xml)):
        if element.tag == f"{_ODS}table-row":
            column = 0
            for cell in element:
                if (height := int(cell.get(f"{_ODS}number-rows-spanned", 1))) > 1:
                    own.append(((row, column), (row + height - 1, column)))
                column += int(cell.get(f"{_ODS}number-columns-repeated", 1))
            row += int(element.get(f"{_ODS}number-rows-repeated", 1))
            element.clear()
        elif element.tag == f"{_ODS}table":
            merges[element.get(f"{_ODS}name", "")] = own
            row, own = 0, []
    return merges


def _checked_parts(data: bytes) -> dict[str, bytes]:
    """The files of the archive that hold cells, if they keep to the limits."""
    with ZipFile(BytesIO(data)) as archive:
        check_unpacked(sum(part.file_size for part in archive.infolist()))
        names = (n for n in archive.namelist() if "worksheets/" in n or n == "content.xml")
        parts = {name: archive.read(name) for name in names}
    # One stray cell far from the rest makes a small .xlsx a huge sheet, which calamine lays out.
    if any(_span(xml) > 4 * MAX_CELLS for xml in parts.values()):
        raise too_many_cells()
    return parts


def _span(xml: bytes) -> int:
    """The cells from A1 to the last row and column, or 0 for a sheet too narrow to matter."""
    columns = set(_FAR_COLUMN.findall(xml))
    if not columns:
        return 0
    last = max(columns, key=lambda letters: (len(letters), letters))
    width = sum((letter - 64) * 26**place for place, letter in enumerate(last[::-1][:8]))
    return width * max(map(int, _FAR_ROW.findall(xml)), default=1)


if __name__ == "__main__":
    serve(batches)
