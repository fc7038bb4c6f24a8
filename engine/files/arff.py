"""Read Weka's ARFF, and KEEL, which extends it."""

import re
from dataclasses import replace

from engine.files.causes import FileCause
from engine.files.cells import Cells
from engine.files.delimited import blocks
from engine.files.sheet import Sheet, check_size, shown
from engine.refusal import Checkpoint, Refusal

_START = re.compile(r"^[ \t]*@(relation|attribute)\s", re.I | re.M)
_DATA = re.compile(r"^[ \t]*@data\b.*\n?", re.I | re.M)
_QUOTED = r"""'(?:[^'\\]|\\.)*+'|"(?:[^"\\]|\\.)*+\""""
_ATTRIBUTE = re.compile(rf"^[ \t]*@attribute[ \t]+({_QUOTED}|[^\s{{]+)(.*)", re.I | re.M)
_OUTPUT = re.compile(r"^[ \t]*@outputs?[ \t]+(.+)", re.I | re.M)
_VALUE = re.compile(rf"{_QUOTED}|%.*|[^,\t\s][^,\t%]*")
_SPARSE_VALUE = re.compile(rf"(\d{{1,9}})\s+({_QUOTED}|[^,}}]+)")


def is_arff(text: str) -> bool:
    return _START.search(text[:100_000]) is not None


def read_arff(text: str, checkpoint: Checkpoint) -> Sheet:
    data = _DATA.search(text)
    head = text[: data.end()] if data else ""
    attributes = _ATTRIBUTE.findall(head)
    if len(attributes) < 3:
        raise Refusal(FileCause.NO_TABLE)
    cells = Cells([_unquoted(name) for name, _ in attributes], checkpoint)
    # What a sparse row leaves out is 0, or the first of the listed values.
    absent = [
        [*_values(kind.strip("{} \t")), ""][0] if "{" in kind else "0" for _, kind in attributes
    ]
    for first_line, block, _ in blocks(text, head.count("\n") + 1):
        check_size(block.count("\n"), len(absent))
        lines = enumerate(map(str.strip, block.split("\n")), first_line)
        cells.add_rows(
            [(n, _row(line, n, absent)) for n, line in lines if line and line[0] not in "%@"]
        )
    sheet = cells.sheet()
    output = _OUTPUT.search(head)
    return replace(sheet, declared_label=sheet.named(output[1]) if output else None)


def _row(line: str, number: int, absent: list[str]) -> list[str]:
    if line.startswith("{"):
        given = {int(i): _unquoted(value) for i, value in _SPARSE_VALUE.findall(line)}
        if max(given, default=0) < len(absent):
            return [given.get(i, default) for i, default in enumerate(absent)]
    else:
        values = _values(line) if "," in line or "\t" in line else line.split()
        if len(values) == len(absent):
            return values
    raise Refusal(FileCause.BAD_LINE, line=number, text=shown(line))


def _values(line: str) -> list[str]:
    return [_unquoted(value) for value in _VALUE.findall(line) if value[0] != "%"]


def _unquoted(value: str) -> str:
    value = value.strip()
    return re.sub(r"\\(.)", r"\1", value[1:-1]) if value.startswith(("'", '"')) else value
