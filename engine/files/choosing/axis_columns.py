"""Which columns of a table are the coordinates."""

import re
from dataclasses import dataclass

import numpy as np

from engine.files.sheet import FEW_ROWS, MARK_WORDS, Field, Sheet, folded

_MEASUREMENT = re.compile(r"\W*+\d[\d.,]*+\D*+")


@dataclass(frozen=True)
class Axes:
    fields: list[Field]
    """The likeliest, in the table's order. There may be fewer than were needed."""
    is_certain: bool
    counter: Field | None = None
    """A column that runs 1, 2, 3 …, if it is the only doubt."""


def likeliest_axes(sheet: Sheet, free: list[Field], needed: int) -> Axes:
    """`needed` coordinates from among the columns that are still `free`."""
    if not needed:
        return Axes([], True)
    numeric = [f for f in free if f.is_numeric and folded(f.name) not in MARK_WORDS]
    numeric = [f for f in numeric if f in sheet.declared_inputs] or numeric
    measured = [f for f in numeric if not _is_row_number(sheet, f)]
    if len(measured) < needed:  # Only the plainest counters give way to one feature alone.
        measured = [f for f in numeric if f in measured or not _is_plain_counter(sheet, f)]
        if len(measured) >= needed:
            return Axes(measured[:needed], False)
    varied = [f for f in measured if f.variety > 1]
    if len(varied) < needed:
        varied = measured
    if sorted(folded(f.name) for f in varied) == ["x", "y"] and needed == 2:
        return Axes(sorted(varied, key=lambda f: folded(f.name)), True)
    has_spare = len(varied) > needed
    counters = [f for f in varied if _counts_up(sheet, f, has_spare)]
    if not has_spare and (not counters or len(varied) == 1):
        return Axes(varied, True)
    likeliest = sorted(varied, key=lambda f: (f in counters, f.variety <= 2))[:needed]
    is_only_doubt = counters and len(varied) - len(counters) <= needed
    return Axes(
        [f for f in varied if f in likeliest], False, counters[0] if is_only_doubt else None
    )


def unreadable_axis(sheet: Sheet, used: list[Field]) -> Field | None:
    """A column that was surely meant as a coordinate, but is empty or holds the like of 3.5 cm."""
    for field in sheet.declared_inputs or sheet.fields:
        if field in used or field.is_numeric or field.is_named_as_counter:
            continue
        if field.variety and all(map(_MEASUREMENT.fullmatch, field.words[1:10])):
            return field
        if not field.variety and field.name and field is not sheet.fields[-1]:
            return field
    return None


def _is_row_number(sheet: Sheet, field: Field) -> bool:
    """Whole numbers under a heading such as id, or under none where pandas and R write none."""
    is_first = field is sheet.fields[0]
    has_header = all(other.name for other in sheet.fields[1:3]) and len(sheet.fields) > 2
    # X is what R calls the row names that it has read back.
    is_from_r = is_first and field.name == "X" and not sheet.named("y") and len(sheet.fields) > 3
    if not (field.is_named_as_counter or (is_first and has_header and not field.name) or is_from_r):
        return False
    if not _has_whole_numbers(field):
        return False
    values = field.numbers[field.has_number]
    steps = np.diff(values)
    if is_from_r:
        return bool(values[0] == 1 and (steps == 1).all())
    return bool(np.mean(np.diff(np.sort(values)) > 0) > 0.5 or np.mean(steps == 1) > 0.5)


def _has_whole_numbers(field: Field) -> bool:
    """Enough of them to step from one to the next."""
    return field.is_whole and field.variety >= 2 and bool(field.has_number.sum() >= 2)


def _is_plain_counter(sheet: Sheet, field: Field) -> bool:
    return folded(field.name) == "id" or _counts_up(sheet, field, has_spare=True)


def _counts_up(sheet: Sheet, field: Field, has_spare: bool) -> bool:
    """Whether it runs 1, 2, 3 …. `has_spare`: there are coordinates enough without it."""
    if not _has_whole_numbers(field):
        return False
    values = field.numbers[field.has_number]
    is_first = field is sheet.fields[0]
    if not has_spare and (len(values) < FEW_ROWS or sheet.declared_labels):
        return False
    if field.name and values.min() not in (0, 1):
        return False
    steps, gaps = np.diff(values), np.diff(np.sort(values))
    if (steps == 1).all() or (steps == -1).all():
        return True
    # Rows may have been sorted, or a few deleted.
    return is_first and bool((gaps > 0).all() and np.mean(gaps == 1) >= 0.8)
