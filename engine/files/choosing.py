"""Complete a choice of sheet, columns and classes, or say that the table leaves it open."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from engine.files.causes import FileCause
from engine.files.choice import Choice
from engine.files.sheet import LABEL_NAMES, MAX_CLASSES, Field, Sheet, folded, listed, shown
from engine.refusal import Refusal

MARK_NAMES = ("split", "outlier")
FEW_ROWS = 8
"""In fewer rows than this, 1, 2, 3 … is as likely a coordinate typed by hand as a counter."""


class Ambiguous(Refusal):
    """The user must choose. It carries all that a chooser needs."""

    def __init__(
        self, cause: FileCause, sheets: Sequence[Sheet], guess: Choice, **details: object
    ) -> None:
        super().__init__(cause, **details)
        self.sheets = tuple(sheets)
        self.guess = guess


@dataclass(frozen=True)
class Selection:
    sheet: Sheet
    x: Field
    y: Field
    label: Field
    classes: tuple[int, ...]
    """Places in `label.classes`: those of −1 and +1, or the only one."""
    is_certain: bool

    @property
    def choice(self) -> Choice:
        names = [self.label.classes[place] for place in self.classes]
        classes = (names[0], names[1]) if len(names) == 2 else None
        return Choice(self.x.key, self.y.key, self.label.key, self.sheet.name or None, classes)


def best_guess(sheets: Sequence[Sheet], choice: Choice) -> Choice:
    """A complete choice that agrees with `choice`, for a chooser to start from."""
    return _likeliest(_selections(sheets, choice)).choice


def select(sheets: Sequence[Sheet], choice: Choice) -> Selection:
    selections = _selections(sheets, choice)
    best = _likeliest(selections)
    sheet, label = best.sheet, best.label
    if len(selections) > 1:
        names = listed(selection.sheet.name for selection in selections)
        raise Ambiguous(FileCause.WHICH_SHEET, sheets, best.choice, choices=names)
    if not best.is_certain:
        numbers = listed(field.key for field in sheet.number_columns)
        labels = listed(field.key for field in sheet.label_columns)
        raise Ambiguous(
            FileCause.WHICH_COLUMNS, sheets, best.choice, numbers=numbers, labels=labels
        )
    if choice.classes is None and len(label.classes) > 2:
        raise Ambiguous(
            FileCause.WHICH_CLASSES,
            sheets,
            best.choice,
            column=shown(label.key),
            count=len(label.classes),
            choices=listed(label.classes),
        )
    return best


def _likeliest(selections: list[Selection]) -> Selection:
    return max(selections, key=lambda selection: selection.is_certain)


def _selections(sheets: Sequence[Sheet], choice: Choice) -> list[Selection]:
    """One for each sheet that has what the choice names."""
    if choice.sheet is not None and sheets[0].name:
        named = [sheet for sheet in sheets if folded(sheet.name) == folded(choice.sheet)]
        if not named:
            names = listed(sheet.name for sheet in sheets)
            raise Refusal(FileCause.NO_SUCH_SHEET, name=shown(choice.sheet), choices=names)
        sheets = named[:1]
    selections, refusals = [], []
    for sheet in sheets:
        try:
            selections.append(_select_in(sheet, choice))
        except Refusal as refusal:
            refusals.append(refusal)
    if not selections:
        raise max(refusals, key=lambda refusal: refusal.cause is FileCause.NO_SUCH_CLASS)
    return selections


def _select_in(sheet: Sheet, choice: Choice) -> Selection:
    asked = [_asked(sheet, column) for column in (choice.x, choice.y, choice.label)]
    for field in filter(None, asked):
        if asked.count(field) > 1:
            raise Refusal(FileCause.SAME_COLUMN, column=shown(field.key))
    known = (sheet.named("x1"), sheet.named("x2"), sheet.declared_label or sheet.named("label"))
    x, y, label = (
        field or (None if default in asked else default)
        for field, default in zip(asked, known, strict=True)
    )
    free = [field for field in sheet.fields if field not in (x, y, label) and field.variety]
    needed = (x, y).count(None)

    def axes_beside(label: Field) -> tuple[list[Field], bool]:
        return _axes(sheet, [field for field in free if field is not label], needed)

    is_certain = True
    if label is None:
        labels = [field for field in _labels(free, choice) if len(axes_beside(field)[0]) == needed]
        if not labels:
            raise Refusal(FileCause.NO_TABLE)
        label = next(
            (f for f in labels if f.variety == labels[0].variety and axes_beside(f)[1]), labels[0]
        )
        is_certain = _is_the_label(sheet, label, labels, choice)
    axes, are_certain = axes_beside(label)
    if len(axes) < needed or not label.variety:
        raise Refusal(FileCause.NO_TABLE)
    x, y = x or axes.pop(0), y or axes.pop(0)
    # A last column that never varies is as likely the label of a file with one class.
    if needed and y.variety == 1 and y is sheet.fields[-1] and label not in (*asked, *known):
        is_certain = False
    return Selection(sheet, x, y, label, _classes(label, choice), is_certain and are_certain)


def _asked(sheet: Sheet, column: str | None) -> Field | None:
    if column is None:
        return None
    if field := sheet.find(column):
        return field
    keys = listed(field.key for field in sheet.fields)
    raise Refusal(FileCause.NO_SUCH_COLUMN, name=shown(column), choices=keys)


def _labels(fields: list[Field], choice: Choice) -> list[Field]:
    """The likeliest label first."""

    def rank(field: Field) -> tuple[bool, ...]:
        is_few = field.variety <= MAX_CLASSES
        return (
            is_few and _holds(field, choice),
            is_few and folded(field.name) not in MARK_NAMES and _is_mostly_filled(field),
            field.variety == 2,
            is_few and folded(field.name) in LABEL_NAMES,
            is_few and field.variety > 1 and _repeats(field),
            field.variety == 1,
        )

    return sorted(fields, key=rank)[::-1][:MAX_CLASSES]


def _is_the_label(sheet: Sheet, label: Field, labels: list[Field], choice: Choice) -> bool:
    if folded(label.name) in MARK_NAMES or label.variety > MAX_CLASSES:
        return False
    if choice.classes and _holds(label, choice):
        return True
    rivals = [f for f in labels if f is not label and 2 < f.variety <= MAX_CLASSES and _repeats(f)]
    if label.variety == 2 and folded(label.name) in LABEL_NAMES:
        return True
    if label.variety == 2:
        later = sheet.fields[sheet.fields.index(label) :]
        return not any(
            folded(f.name) in LABEL_NAMES or (f in later and not f.is_numeric) for f in rivals
        )
    return not any(not f.is_numeric for f in rivals) and (label.variety == 1 or _repeats(label))


def _axes(sheet: Sheet, fields: list[Field], needed: int) -> tuple[list[Field], bool]:
    """The likeliest coordinates, and whether the table leaves no others."""
    numeric = [f for f in fields if f.is_numeric and folded(f.name) not in MARK_NAMES]
    inputs = [f for f in numeric if f in sheet.declared_inputs]
    numeric = inputs if len(inputs) >= max(1, needed) else numeric
    if sorted(folded(f.name) for f in numeric) == ["x", "y"] and needed == 2:
        return sorted(numeric, key=lambda f: folded(f.name)), True
    has_spare = len(numeric) > needed
    measured = [f for f in numeric if not _is_counter(sheet, f, has_spare)]
    varied = [f for f in measured if f.variety > 1]
    if len(varied) < needed:
        varied = measured
    if sorted(folded(f.name) for f in varied) == ["x", "y"]:
        varied.sort(key=lambda f: folded(f.name))
    if len(varied) == needed or not needed:
        return varied[:needed], True
    likeliest = sorted(numeric, key=lambda f: (f not in varied, f.variety <= 2))[:needed]
    return [f for f in numeric if f in likeliest], False


def _is_counter(sheet: Sheet, field: Field, has_spare: bool) -> bool:
    """Whether it numbers the rows. `has_spare`: there are coordinates enough without it."""
    start = field.numbers[:100]
    if sheet.declared_label and not field.name:  # LIBSVM has only features.
        return False
    if field.variety < 2 or (start % 1 > 0).any():
        return False
    values = field.numbers[field.has_number]
    if len(values) < 2 or (values % 1).any() or np.abs(values).max() > 1e18:
        return False
    steps, gaps = np.diff(values), np.diff(np.sort(values))
    is_first = field is sheet.fields[0]
    has_header = any(other.name for other in sheet.fields)
    if has_header and field.is_named_as_counter and (field.name or is_first):
        if folded(field.name) == "x":  # R's name for row names that it has read back.
            return is_first and has_spare and bool((steps == 1).all())
        return bool(np.mean(gaps > 0) > 0.5 or np.mean(steps == 1) > 0.5)
    if len(values) < FEW_ROWS and not (has_spare and is_first):
        return False
    if field.name and values.min() not in (0, 1):
        return False
    if (steps == 1).all() or (steps == -1).all():
        return True
    # Rows may have been sorted, or a few deleted.
    return is_first and bool((gaps > 0).all() and np.mean(gaps == 1) >= 0.8)


def _classes(label: Field, choice: Choice) -> tuple[int, ...]:
    if choice.classes is None:
        if len(label.classes) <= 2:
            return tuple(range(len(label.classes)))
        sizes = np.bincount(label.class_of_row[label.class_of_row >= 0])
        return tuple(sorted(np.argsort(-sizes, kind="stable")[:2].tolist()))
    places = []
    for name in choice.classes:
        place = label.find_class(name)
        if place is None:
            column, choices = shown(label.key), listed(label.classes)
            raise Refusal(FileCause.NO_SUCH_CLASS, column=column, name=shown(name), choices=choices)
        if place in places:
            raise Refusal(FileCause.SAME_CLASS, name=shown(name))
        places.append(place)
    return tuple(places)


def _holds(field: Field, choice: Choice) -> bool:
    return all(field.find_class(name) is not None for name in choice.classes or ())


def _is_mostly_filled(field: Field) -> bool:
    return bool(np.mean(field.class_of_row >= 0) > 0.5)


def _repeats(field: Field) -> bool:
    """Classes repeat; names and remarks do not."""
    return _is_mostly_filled(field) and 2 * field.variety <= len(field.numbers)
