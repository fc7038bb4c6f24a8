"""Turn the chosen columns of a table into a scene."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from engine.arrays import Mask
from engine.edits import standardise, with_settings
from engine.files.causes import FileCause
from engine.files.choice import Choice
from engine.files.choosing.selection import Selection, select
from engine.files.numerals import to_number
from engine.files.points_table import carried_description
from engine.files.scene_file import Opened
from engine.files.sheet import MARK_WORDS, Field, Sheet, folded, listed, shown
from engine.refusal import Refusal
from engine.scene import Scene
from engine.settings import gamma_scale


@dataclass(frozen=True)
class Reading:
    """What was taken from a data file, so that no guess is silent.

    A column is its name or, if that would not select it, its number.
    """

    x: str | int
    y: str | int | None
    """None for one feature alone."""
    label: str | int
    choice: Choice
    """Complete: it opens the same points again."""
    guessed_encoding: str = ""
    """Empty if the text is Unicode, or its encoding was given."""

    @property
    def columns(self) -> dict[str, str | int | None]:
        return {"x": self.x, "y": self.y, "label": self.label}


@dataclass(frozen=True, kw_only=True)
class OpenedTable(Opened):
    reading: Reading


def reading_of(opened: Opened) -> Reading | None:
    return opened.reading if isinstance(opened, OpenedTable) else None


def open_sheets(sheets: Sequence[Sheet], choice: Choice) -> OpenedTable:
    """Quick enough for a live preview: nothing is read or parsed again."""
    chosen = select(sheets, choice)
    sheet, x, y, label = chosen.sheet, chosen.x, chosen.y, chosen.label
    axes = [x, y] if y else [x]
    negative, positive = chosen.classes.rows()
    wanted = negative | positive
    rows = wanted & np.all([axis.has_number | axis.has_word for axis in axes], axis=0)
    for axis in axes:
        _check_numbers(sheet, axis, rows)
    if not rows.any():
        raise Refusal(FileCause.NO_COMPLETE_ROW, columns=listed(f.key for f in (*axes, label)))

    scene = Scene(
        np.column_stack([x.numbers[rows], y.numbers[rows] if y else np.zeros(rows.sum())]),
        np.where(positive[rows], 1.0, -1.0),
        outlier=_marks(chosen, "outlier", rows),
        test=_marks(chosen, "split", rows),
        axis_names=(_axis_name(x, 0), _axis_name(y, 1) if y else ""),
        class_names=chosen.classes.names(Scene.class_names),
        imported=True,
    )
    if choice.standardise:
        scene = standardise(scene)
    scene = with_settings(scene, gamma=gamma_scale(scene.training.points))
    reading = Reading(
        _name_or_number(x),
        _name_or_number(y) if y else None,
        _name_or_number(label),
        chosen.completing(choice),
        "" if choice.encoding else sheet.encoding,
    )
    skipped = int(np.count_nonzero((wanted | (label.class_of_row < 0)) & ~rows))
    return OpenedTable(_as_it_was_saved(scene, chosen), skipped=skipped, reading=reading)


def _check_numbers(sheet: Sheet, axis: Field, rows: Mask) -> None:
    if axis.unclear:
        # Only the cell's text was kept. Read with the other mark, it is 1000 times its row's value.
        size = abs(to_number(axis.unclear, "," if "." in axis.unclear else "."))
        row = int(np.argmax(np.isclose(np.abs(axis.numbers) * 1000, size)))
        raise _refusal_at(FileCause.UNCLEAR_NUMBER, sheet, axis, row, axis.unclear)
    if (has_word := rows & axis.has_word).any():
        row = int(has_word.argmax())
        raise _refusal_at(FileCause.NOT_A_NUMBER, sheet, axis, row, axis.text(row))


def _marks(chosen: Selection, name: str, rows: Mask) -> Mask:
    field = chosen.sheet.named(name)
    if field is None or field in (chosen.x, chosen.y, chosen.label):
        return np.zeros(np.count_nonzero(rows), dtype=bool)
    off, on = MARK_WORDS[name]

    def holding(words: tuple[str, ...]) -> Mask:
        places = [i for i, value in enumerate(field.classes) if folded(value) in words]
        return np.isin(field.class_of_row, places)

    if (is_unknown := rows & (field.class_of_row >= 0) & ~holding(off + on)).any():
        row, allowed = int(is_unknown.argmax()), f"{off[0]} / {on[0]}"
        raise _refusal_at(
            FileCause.BAD_MARK, chosen.sheet, field, row, field.text(row), allowed=allowed
        )
    return holding(on)[rows]


def _name_or_number(field: Field) -> str | int:
    return field.name if field.key == field.name else int(field.key)


def _axis_name(field: Field, axis: int) -> str:
    name = " ".join(field.name.split())
    subscripted = {"": Scene.axis_names[axis], "x0": "x₀", "x1": "x₁", "x2": "x₂"}
    return subscripted.get(folded(name), name)


def _as_it_was_saved(scene: Scene, chosen: Selection) -> Scene:
    """With the settings and names that a points table carries, if it is opened as written."""
    field = chosen.sheet.named("scene")
    columns = [folded(own.name) for own in (chosen.x, chosen.y, chosen.label) if own]
    if field is None or columns != ["x1", "x2", "label"] or chosen.classes.chosen == ("1", "-1"):
        return scene
    return replace(scene, **carried_description(field.words))


def _refusal_at(
    cause: FileCause, sheet: Sheet, field: Field, row: int, value: str, **more: str
) -> Refusal:
    line = int(sheet.lines[row])
    return Refusal(cause, line=line, column=shown(field.key), value=shown(value), **more)
