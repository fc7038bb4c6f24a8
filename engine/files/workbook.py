"""Read the sheets of an .xlsx, .ods or .xls workbook."""

import pickle
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor, wait

from engine.files import workbook_reader
from engine.files.causes import FileCause
from engine.files.delimited import read_delimited
from engine.files.sheet import MAX_CELLS, Sheet, too_many_cells
from engine.refusal import Checkpoint, Refusal

MAX_SECONDS = 60
_POLL_SECONDS = 0.05


def read_workbook(data: bytes, checkpoint: Checkpoint) -> list[Sheet]:
    """The visible sheets that hold a table."""
    sheets = []
    for name, text in _sheet_texts(data, checkpoint):
        try:
            sheets.append(read_delimited(text, checkpoint, "\t", name))
        except Refusal as refusal:
            if refusal.cause is not FileCause.NO_TABLE:
                raise
    if not sheets:
        raise Refusal(FileCause.NO_TABLE)
    return sheets


def _sheet_texts(data: bytes, checkpoint: Checkpoint) -> list[tuple[str, str]]:
    with (
        subprocess.Popen(
            [sys.executable, "-P", workbook_reader.__file__, str(MAX_CELLS)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        ) as reader,
        ThreadPoolExecutor(1) as thread,
    ):
        answer = thread.submit(reader.communicate, data)
        try:
            for _ in range(round(MAX_SECONDS / _POLL_SECONDS)):
                if wait([answer], _POLL_SECONDS).done:
                    break
                checkpoint()
        finally:
            reader.kill()
    if reader.returncode == workbook_reader.TOO_LARGE:
        raise Refusal(FileCause.WORKBOOK_TOO_LARGE, limit=workbook_reader.MAX_UNPACKED_MEGABYTES)
    if reader.returncode == workbook_reader.TOO_MANY_CELLS:
        raise too_many_cells()
    if reader.returncode:
        raise Refusal(FileCause.DAMAGED_WORKBOOK)
    return pickle.loads(answer.result()[0])
