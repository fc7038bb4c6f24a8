"""Turn the chosen columns of a table into a scene."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from engine.arrays import Mask
from engine.files.causes import FileCause
from engine.files.choice import Choice
from engine.files.choosing import Selection, select
from engine.files.numerals import to_number
from engine.files.scene_file import Opened, parse_object, read_description
from engine.files.sheet import Field, Sheet, folded, listed, shown
from engine.refusal import Refusal
from engine.scene import Scene

_MARK_WORDS = {
    "split": (("train", "training"), ("test", "testing")),
    "outlier": (("0", "false", "no"), ("1", "true", "yes")),
}


def open_sheets(sheets: Sequence[Sheet], choice: Choice) -> Opened:
    """Quick enough for a live preview: nothing is read or parsed again."""
    chosen = select(sheets, choice)
    sheet, x, y, label = chosen.sheet, chosen.x, chosen.y, chosen.label
    unlabelled = label.class_of_row < 0
    wanted = np.isin(label.class_of_row, chosen.classes)
    rows = wanted & (x.has_number | x.has_word) & (y.has_number | y.has_word)
    for axis in (x, y):
        _check_numbers(sheet, axis, rows)
    if not rows.any():
        raise Refusal(FileCause.NO_COMPLETE_ROW, columns=listed([x.key, y.key, label.key]))

    names = [label.classes[place] for place in chosen.classes]
    # A lone class is +1, unless it is a number that says otherwise.
    is_negative = len(names) == 1 and to_number(names[0], ".") <= 0
    positive = (label.class_of_row[rows] == chosen.classes[-1]) & (not is_negative)
    description: dict[str, Any] = {
        "axis_names": (_axis_name(x, 0), _axis_name(y, 1)),
        "class_names": _class_names(names, is_negative),
    }
    scene = Scene(
        np.column_stack([x.numbers[rows], y.numbers[rows]]),
        np.where(positive, 1.0, -1.0),
        outlier=_marks(chosen, "outlier", rows),
        test=_marks(chosen, "split", rows),
        imported=True,
        **description | _own_description(chosen, names),
    )
    skipped = int(np.count_nonzero((wanted | unlabelled) & ~rows))
    return Opened(scene, skipped=skipped)


def _check_numbers(sheet: Sheet, axis: Field, rows: Mask) -> None:
    if axis.unclear:
        size = abs(to_number(axis.unclear, "," if "." in axis.unclear else "."))
        row = int(np.argmax(np.isclose(np.abs(axis.numbers) * 1000, size)))
        raise _at(FileCause.UNCLEAR_NUMBER, sheet, axis, row, axis.unclear)
    for row in np.flatnonzero(rows & axis.has_word)[:1]:
        raise _at(FileCause.NOT_A_NUMBER, sheet, axis, row, axis.text(row))


def _marks(chosen: Selection, name: str, rows: Mask) -> Mask:
    field = chosen.sheet.named(name)
    if field is None or field in (chosen.x, chosen.y, chosen.label):
        return np.zeros(np.count_nonzero(rows), dtype=bool)
    off, on = _MARK_WORDS[name]

    def holding(words: tuple[str, ...]) -> Mask:
        places = [i for i, value in enumerate(field.classes) if folded(value) in words]
        return np.isin(field.class_of_row, places)

    for row in np.flatnonzero(rows & (field.class_of_row >= 0) & ~holding(off + on))[:1]:
        allowed = f"{off[0]} / {on[0]}"
        raise _at(FileCause.BAD_MARK, chosen.sheet, field, row, field.text(row), allowed=allowed)
    return holding(on)[rows]


def _axis_name(field: Field, axis: int) -> str:
    name = " ".join(field.name.split())
    return {"": Scene.axis_names[axis], "x1": "x₁", "x2": "x₂"}.get(folded(name), name)


def _class_names(names: list[str], is_negative: bool) -> tuple[str, str]:
    negative, positive = Scene.class_names
    if names in (["-1", "1"], ["-1"], ["1"]):
        return negative, positive
    if len(names) == 2:
        return names[0], names[1]
    return (names[0], positive) if is_negative else (negative, names[0])


def _own_description(chosen: Selection, classes: list[str]) -> dict[str, Any]:
    """The settings and names that a points table carries, if it is opened as it was written."""
    field = chosen.sheet.named("scene")
    columns = [folded(own.name) for own in (chosen.x, chosen.y, chosen.label)]
    if field is None or columns != ["x1", "x2", "label"] or classes == ["1", "-1"]:
        return {}
    text = next((word for word in field.words if word.startswith('{"settings"')), None)
    return read_description(parse_object(text)) if text else {}


def _at(cause: FileCause, sheet: Sheet, field: Field, row: int, value: str, **more: str) -> Refusal:
    line = int(sheet.lines[row])
    return Refusal(cause, line=line, column=shown(field.key), value=shown(value), **more)
