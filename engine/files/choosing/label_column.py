"""Which column of a table is the label, and whether anything singles it out."""

from enum import IntEnum

import numpy as np

from engine.files.choosing.classes import holds
from engine.files.sheet import (
    FEW_ROWS,
    LABEL_NAMES,
    LIKELY_LABEL_NAMES,
    MAX_CLASSES,
    Field,
    Sheet,
    folded,
)

_SIGNS = ("-1", "1")
_CODES = (_SIGNS, ("0", "1"), ("1", "2"))
_FEW_CODES = 5
"""Numbers with more values than this are a rating or a count, sooner than classes."""


class _Heading(IntEnum):
    """What a column's heading says of its being the label."""

    NOTHING = 0
    SUGGESTS = 1
    STATES = 2


def has_classes(field: Field) -> bool:
    """Classes repeat; names, remarks and measurements do not."""
    is_filled = np.mean(field.class_of_row >= 0) > 0.5 if field.variety <= MAX_CLASSES else False
    repeats = field.variety == 2 or 2 <= field.variety <= len(field.numbers) // 2
    return bool(is_filled and repeats)


def reads_as_label(sheet: Sheet, field: Field) -> bool:
    """Whether its heading or its values are those of a label, more than those of a coordinate."""
    return has_classes(field) and (_is_coded(field) or _heading(sheet, field) >= _Heading.SUGGESTS)


def by_likelihood(
    sheet: Sheet, fields: list[Field], classes: tuple[str, str] | None
) -> list[Field]:
    """The likeliest label first. Among equals that is the last column."""

    def rank(field: Field) -> tuple[int, ...]:
        eligible = has_classes(field)
        return (
            classes is not None and holds(field, classes),
            eligible and _heading(sheet, field),
            eligible and not _is_named_as_axis(sheet, field),
            eligible and field.variety == 2,
            eligible and _is_at_edge(sheet, field) and not _is_named_as_sex(field),
            eligible and _is_coded(field),
            eligible and (not field.is_numeric or field.classes == _SIGNS),
            field.variety == 1,
        )

    return sorted(fields, key=rank)[::-1]


def is_singled_out(
    sheet: Sheet, ranked: list[Field], axes: list[Field], classes: tuple[str, str] | None
) -> bool:
    """Whether the first of `ranked` is the label. `axes` are those that it leaves, if certain."""
    label, *others = ranked
    if classes and holds(label, classes):
        others = [field for field in others if holds(field, classes)]
    elif label.variety > 1 and not has_classes(label):
        return False
    others = [field for field in others if has_classes(field)]
    if _heading(sheet, label) is _Heading.STATES:
        return not any(_heading(sheet, field) is _Heading.STATES for field in others)
    return not any(
        could_be_label(sheet, field, label) and not _is_rather_axis(sheet, field, label, axes)
        for field in others
    )


def could_be_label(sheet: Sheet, field: Field, label: Field) -> bool:
    """Whether `field` is a rival to the likeliest `label`."""
    if _is_named_as_axis(sheet, field):
        return False
    if field.variety == 2 or not field.is_numeric or _heading(sheet, field):
        return True
    if label.variety > 2 and label.is_numeric:
        return field.is_whole and field.variety <= max(_FEW_CODES, label.variety)
    is_placed_better = _is_at_edge(sheet, field) and label is not _last(sheet)
    return field.is_whole and field.variety <= _FEW_CODES and is_placed_better


def _is_rather_axis(sheet: Sheet, field: Field, label: Field, axes: list[Field]) -> bool:
    """In a table typed by hand, such as XOR, a coordinate may well have only two values."""
    if field not in axes or _heading(sheet, field):
        return False
    if label.classes == _SIGNS and field.classes != _SIGNS:
        return True
    if not label.is_numeric and label is _last(sheet) and len(sheet.fields) == 3:
        return True
    is_clear = not label.is_numeric or (_is_coded(label) and label is _last(sheet))
    return is_clear and (len(sheet.lines) < FEW_ROWS or not _is_coded(field))


def _heading(sheet: Sheet, field: Field) -> _Heading:
    name = folded(field.name)
    if name in LABEL_NAMES or (name == "y" and not sheet.named("x")):
        return _Heading.STATES
    words = name.replace("_", " ").replace(".", " ").split()
    is_likely = any(word in LIKELY_LABEL_NAMES for word in words)
    return _Heading.SUGGESTS if is_likely else _Heading.NOTHING


def _is_named_as_axis(sheet: Sheet, field: Field) -> bool:
    pair = sheet.named("x"), sheet.named("y")
    return field in pair and all(f and f.is_numeric for f in pair) and len(sheet.fields) > 2


def _is_named_as_sex(field: Field) -> bool:
    """The commonest column with two words that is no label."""
    return folded(field.name) in ("sex", "gender", "性别")


def _is_coded(field: Field) -> bool:
    """Words, or a pair of numbers that usually stands for two classes."""
    return not field.is_numeric or field.classes in _CODES


def _is_at_edge(sheet: Sheet, field: Field) -> bool:
    return field is sheet.fields[0] or field is _last(sheet)


def _last(sheet: Sheet) -> Field:
    return next(field for field in reversed(sheet.fields) if field.variety)
