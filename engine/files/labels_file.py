"""Join a table of points with a second file that holds one label for each row."""

import re
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from engine.files.causes import FileCause
from engine.files.choosing.label_column import has_classes
from engine.files.readers.cells import read_column
from engine.files.sheet import Field, Sheet, folded, shown
from engine.refusal import Refusal, carry_on


def with_labels(sheets: Sequence[Sheet], labels: Sequence[Sheet], name: str) -> list[Sheet]:
    """The sheets that have as many rows as one of `labels`, which come from the file `name`."""
    pairs = [(sheet, _as_long_as(sheet, other)) for sheet in sheets for other in labels]
    joined = {
        sheet.name: _joined(sheet, other, name)
        for sheet, other in reversed(pairs)
        if len(other.lines) == len(sheet.lines)
    }
    if not joined:
        rows, count = (len(each.lines) for each in pairs[0])
        raise Refusal(FileCause.LABEL_COUNT, name=shown(name), labels=count, rows=rows)
    return list(joined.values())[::-1]


def which_holds_labels(sheets: Sequence[Sheet]) -> int | None:
    """The place of the likeliest labels among tables that came together, if any could be."""

    def width(sheet: Sheet) -> int:
        return 1 if len(sheet.lines) == 1 else len(sheet.fields)

    # Labels stand alone, or beside a column that numbers the rows.
    places = [place for place, sheet in enumerate(sheets) if width(sheet) <= 2]
    return min(places, key=lambda i: (width(sheets[i]), sheets[i].fields[-1].variety), default=None)


def _as_long_as(points: Sheet, labels: Sheet) -> Sheet:
    """Only the number of points shows that labels stand in one row, or that a word heads them."""
    rows, first = len(points.lines), labels.fields[0]
    if len(labels.lines) == 1 < rows:
        cells = [field.text(0) for field in labels.fields]
        if len(cells) == 1:  # With no numbers among them, no delimiter was found.
            cells = re.split(r" *[,;] *| +", cells[0], maxsplit=rows)
        column = read_column("", cells, carry_on)
        return replace(labels, fields=(column,), lines=np.repeat(labels.lines, len(cells)))
    if len(labels.lines) != rows + 1 or any(field.name for field in labels.fields):
        return labels
    is_lone_word = first.has_word[0] and (first.word_of_row == first.word_of_row[0]).sum() == 1
    # pandas heads the columns of both files with their numbers.
    if not is_lone_word and not (first.text(0) == "0" and points.named("0")):
        return labels
    fields = tuple(
        replace(f, name=f.text(0), numbers=f.numbers[1:], word_of_row=f.word_of_row[1:])
        for f in labels.fields
    )
    return replace(labels, fields=fields, lines=labels.lines[1:], declared_labels=())


def _joined(points: Sheet, labels: Sheet, name: str) -> Sheet:
    own = [field for field in labels.fields if not _is_shared_key(field, points, labels)]
    columns = list(labels.declared_labels) or list(filter(has_classes, own)) or own[-1:]
    if not columns:
        raise Refusal(FileCause.NO_LABELS)
    added = []
    for field in columns:
        is_named = field.name and not field.name.isdigit() and not points.find(field.name)
        key = field.name if is_named else name if len(columns) == 1 else f"{name}:{field.key}"
        added.append(replace(field, name=key, key=key))
    return replace(
        points,
        fields=(*points.fields, *added),
        declared_labels=tuple(added),
        declared_inputs=points.declared_inputs or points.fields,
        encoding=points.encoding or labels.encoding,
    )


def _is_shared_key(field: Field, points: Sheet, labels: Sheet) -> bool:
    """A first column such as `id` that both files have must agree, or the rows are not in step."""
    other = points.fields[0]
    is_key = field is labels.fields[0] and len(labels.fields) > 1
    if not is_key or folded(field.name) != folded(other.name):
        return False
    if not field.name and not (other.has_number.all() and points.fields[-1].name):
        return False
    words = [np.array(each.words, dtype=object)[each.word_of_row] for each in (field, other)]
    differs = (words[0] != words[1]) | ((field.numbers != other.numbers) & field.has_number)
    if differs.any():
        line = int(labels.lines[differs.argmax()])
        raise Refusal(FileCause.OTHER_ORDER, column=shown(field.key), line=line)
    return True
