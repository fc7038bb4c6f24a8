"""Read Weka's ARFF, dense or sparse, and KEEL's dialect of it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from engine.files.causes import FileCause
from engine.files.limits import check_size
from engine.files.readers.cells import read_rows
from engine.files.readers.delimited import line_blocks
from engine.files.readers.layout import Layout, Row
from engine.files.sheet import Sheet, folded, shown
from engine.refusal import Checkpoint, Refusal

_QUOTED = r"""'(?:[^'\\]|\\.)*+'|"(?:[^"\\]|\\.)*+\""""
_START = re.compile(r"^[ \t]*+@(relation|attribute)\s", re.IGNORECASE | re.MULTILINE)
_DATA = re.compile(r"^[ \t]*+@data\b.*", re.IGNORECASE | re.MULTILINE)
_ATTRIBUTE = re.compile(rf"({_QUOTED}|[^\s{{]++)\s*+(.+)")
_UP_TO_COMMENT = re.compile(rf"(?:{_QUOTED}|[^%]|(?<=\d)%(?=,))*+")
_VALUE = re.compile(rf"\s*+({_QUOTED}|[^,]*+)\s*+(?:,|$)")
_SPACED_VALUE = re.compile(rf"{_QUOTED}|\S+")
_ENTRY = re.compile(rf"\s*+(\d{{1,9}})\s++({_QUOTED}|[^,]*+)\s*+(?:,|$)")
_WEIGHT = re.compile(r"(,|(?<=\}))\s?\{[\d.\s]++\}$")


@dataclass(frozen=True)
class _Attribute:
    name: str
    values: list[str]
    """Those of a nominal attribute."""

    @property
    def omitted(self) -> str:
        """What a sparse row means by leaving it out."""
        return self.values[0].strip() if self.values else "0"


def is_arff(text: str) -> bool:
    return _START.search(text[:100_000]) is not None


def read_arff(text: str, checkpoint: Checkpoint) -> Sheet:
    data = _DATA.search(text)
    if data is None or data.end() == len(text):
        raise Refusal(FileCause.NO_TABLE)
    attributes, inputs, outputs = _header(text[: data.start()], checkpoint)
    names = [attribute.name for attribute in attributes]

    def named(wanted: list[str]) -> list[int]:
        keys = set(map(folded, wanted))
        return [i for i, name in enumerate(names) if folded(name) in keys]

    # Weka takes the last attribute for the class.
    labels = named(outputs) or ([len(names) - 1] if attributes[-1].values else [])
    features = [i for i in named(inputs) or range(len(names)) if not attributes[i].values]
    first_line = text.count("\n", 0, data.start()) + 1
    layout = Layout(names, first_line, min(len(names), 3), labels, features)
    return read_rows(_rows(text[data.end() :], first_line, attributes), layout, checkpoint)


def _header(text: str, checkpoint: Checkpoint) -> tuple[list[_Attribute], list[str], list[str]]:
    """The attributes, and the names of KEEL's inputs and outputs."""
    attributes: list[_Attribute] = []
    inputs: list[str] = []
    outputs: list[str] = []
    for number, line in _lines(text, 1):
        checkpoint()
        keyword, rest = (*line.split(maxsplit=1), "")[:2]
        keyword = keyword.lower()
        if keyword == "@attribute":
            found = _ATTRIBUTE.fullmatch(rest)
            if found is None or found[2].lower().startswith("relational"):
                raise Refusal(FileCause.BAD_LINE, line=number, text=shown(line))
            values = _values(found[2].strip("{}")) if found[2].startswith("{") else []
            attributes.append(_Attribute(_unquoted(found[1]), values))
            check_size(0, len(attributes))
        elif keyword in ("@input", "@inputs"):
            inputs = _values(rest)
        elif keyword in ("@output", "@outputs"):
            outputs = _values(rest)
    if not attributes:
        raise Refusal(FileCause.NO_TABLE)
    return attributes, inputs, outputs


def _lines(text: str, first_line: int) -> Iterator[tuple[int, str]]:
    for start, block in line_blocks(text):
        for number, line in enumerate(block.split("\n"), first_line + start - 1):
            if "%" in line and (found := _UP_TO_COMMENT.match(line)):
                line = found[0]
            if line := line.strip():
                yield number, line


def _rows(text: str, first_line: int, attributes: list[_Attribute]) -> Iterator[Row]:
    omitted = [attribute.omitted for attribute in attributes]
    for number, line in _lines(text, first_line):
        row = _WEIGHT.sub("", line) if line.endswith("}") else line
        cells = _sparse(row, omitted) if row.startswith("{") else _values(row)
        if len(cells) == 1:  # Weka also takes spaces and tabs between values.
            cells = list(map(_unquoted, _SPACED_VALUE.findall(row)))
        if len(cells) < len(omitted):
            raise Refusal(FileCause.BAD_LINE, line=number, text=shown(line))
        yield number, cells


def _sparse(row: str, omitted: list[str]) -> list[str]:
    """No cells if the row is not valid."""
    cells, entries, position = omitted.copy(), row[1:-1].strip(), 0
    while position < len(entries):
        entry = _ENTRY.match(entries, position)
        if entry is None or int(entry[1]) >= len(cells):
            return []
        cells[int(entry[1])], position = _unquoted(entry[2]), entry.end()
    return cells if row.endswith("}") else []


def _values(text: str) -> list[str]:
    if "'" not in text and '"' not in text:
        return text.split(",")
    values = [_unquoted(value) for value in _VALUE.findall(text)]
    return values if text.endswith(",") else values[:-1]  # The end matches as an empty value.


def _unquoted(value: str) -> str:
    value = value.strip()
    if len(value) > 1 and value[0] == value[-1] and value[0] in "'\"":
        return re.sub(r"\\([^nrt])|\\.", lambda escape: escape[1] or " ", value[1:-1])
    return value
