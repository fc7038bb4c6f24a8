"""A program that turns a workbook on standard input into tab-separated text for each sheet.

It runs as a process of its own because calamine lays a sheet out in full and aborts if that
fails, and a damaged file can make it ask for any amount. It imports nothing of the engine, so
that it starts quickly. It answers with a pickled list of (name, text), or with an exit code.
"""

import os
import pickle
import re
import sys
from contextlib import suppress
from io import BytesIO
from zipfile import ZipFile

TOO_LARGE, TOO_MANY_CELLS = 10, 11
MAX_UNPACKED_MEGABYTES = 200
MAX_MEMORY = 2 * 2**30

# A cell with content: those that only have a style are not laid out.
_CELL = rb"""\sr=["']%b["'][^>/]*+>\s*+<[^/]"""
_FAR_COLUMN = re.compile(_CELL % rb"([A-Z]{2,})\d+")
_FAR_ROW = re.compile(_CELL % rb"[A-Z]+(\d{4,})")


def main(max_cells: int) -> None:
    from python_calamine import CalamineWorkbook, SheetTypeEnum

    os.environ["RUST_BACKTRACE"] = "0"  # Printing one can hang when memory has run out.
    _limit_memory()
    data = sys.stdin.buffer.read()
    if data.startswith(b"PK"):
        _check_archive(data, max_cells)
    workbook = CalamineWorkbook.from_filelike(BytesIO(data))
    texts = []
    for about in workbook.sheets_metadata:
        if about.typ == SheetTypeEnum.WorkSheet:
            sheet = workbook.get_sheet_by_name(about.name, load_merged_cells=False)
            max_cells -= sheet.height * sheet.width
            if max_cells < 0:
                sys.exit(TOO_MANY_CELLS)
            rows = ("\t".join(map(_text, row)) for row in sheet.to_python())
            rows_above = sheet.start[0] if sheet.start else 0
            texts.append((about.name, "\n" * rows_above + "\n".join(rows)))
    pickle.dump(texts, sys.stdout.buffer)


def _limit_memory() -> None:
    if sys.platform != "win32":
        import resource

        with suppress(ValueError, OSError):  # The limit is lower already, or macOS has none.
            resource.setrlimit(resource.RLIMIT_AS, (MAX_MEMORY, MAX_MEMORY))


def _check_archive(data: bytes, max_cells: int) -> None:
    with ZipFile(BytesIO(data)) as archive:
        parts = archive.infolist()
        if sum(part.file_size for part in parts) > MAX_UNPACKED_MEGABYTES * 10**6:
            sys.exit(TOO_LARGE)
        for part in parts:
            # One stray cell far from the rest makes a small .xlsx a huge sheet.
            if "worksheets/" in part.filename and _span(archive.read(part)) > 4 * max_cells:
                sys.exit(TOO_MANY_CELLS)


def _span(xml: bytes) -> int:
    """The cells from A1 to the last row and column, or 0 for a sheet too narrow to matter."""
    columns = set(_FAR_COLUMN.findall(xml))
    if not columns:
        return 0
    last = max(columns, key=lambda letters: (len(letters), letters))
    width = sum((letter - 64) * 26**place for place, letter in enumerate(last[::-1][:8]))
    return width * max(map(int, _FAR_ROW.findall(xml)), default=1)


def _text(cell: object) -> str:
    if type(cell) is float:
        digits = repr(cell)
        # 1.2340 cannot be taken for a thousand and more, whatever the cells of text suggest.
        return digits + "0" if digits[-4:-3] == "." else digits.removesuffix(".0")
    text = " ".join(str(cell).replace("\0", "").split())
    is_syntax = '"' in text or text.startswith(("#", "%", "//"))
    return '"' + text.replace('"', '""') + '"' if is_syntax else text


if __name__ == "__main__":
    main(int(sys.argv[1]))
