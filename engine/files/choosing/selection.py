"""Complete a choice of sheet, columns and classes, or say that the table leaves it open."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from engine.files.causes import FileCause
from engine.files.choice import NO_COLUMN, Choice
from engine.files.choosing.axis_columns import likeliest_axes, unreadable_axis
from engine.files.choosing.classes import Classes, choose_classes
from engine.files.choosing.label_column import (
    by_likelihood,
    could_be_label,
    has_classes,
    is_singled_out,
    reads_as_label,
)
from engine.files.sheet import (
    FEW_ROWS,
    MARK_WORDS,
    MAX_CLASSES,
    Field,
    Sheet,
    folded,
    listed,
    shown,
)
from engine.refusal import Refusal


class Ambiguous(Refusal):
    """The user must choose. It carries all that a chooser needs."""

    def __init__(self, question: Refusal, sheets: Sequence[Sheet], guess: Choice) -> None:
        super().__init__(question.cause, **question.details)
        self.sheets = tuple(sheets)
        self.guess = guess


@dataclass(frozen=True)
class Selection:
    sheet: Sheet
    x: Field
    y: Field | None
    """None for one feature alone."""
    classes: Classes
    question: Refusal | None
    """What to ask, if a column is only a guess."""

    @property
    def label(self) -> Field:
        return self.classes.label

    def completing(self, choice: Choice) -> Choice:
        return replace(
            choice,
            x=self.x.key,
            y=self.y.key if self.y else NO_COLUMN,
            label=self.label.key,
            sheet=self.sheet.name or None,
            classes=self.classes.chosen,
        )


def best_guess(sheets: Sequence[Sheet], choice: Choice) -> Choice:
    """A complete choice that agrees with `choice`, for a chooser to start from."""
    return _likeliest(_selections(sheets, choice)).completing(choice)


def select(sheets: Sequence[Sheet], choice: Choice) -> Selection:
    """Raises `Ambiguous` if the table and `choice` leave anything open."""
    selections = _selections(sheets, choice)
    best = _likeliest(selections)
    question, names = best.question, best.label.classes
    if len(selections) > 1:
        question = Refusal(FileCause.WHICH_SHEET, choices=listed(s.sheet.name for s in selections))
    elif question is None and choice.classes is None and len(names) > 2:
        column, count = shown(best.label.key), len(names)
        question = Refusal(
            FileCause.WHICH_CLASSES, column=column, count=count, choices=listed(names)
        )
    if question:
        raise Ambiguous(question, sheets, best.completing(choice))
    return best


def _likeliest(selections: list[Selection]) -> Selection:
    return max(selections, key=lambda selection: selection.question is None)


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
        # These come from a sheet that has points, so they say more than another sheet's refusal.
        most_useful = (FileCause.NO_LABELS, FileCause.NO_SUCH_CLASS)
        raise max(refusals, key=lambda refusal: refusal.cause in most_useful)
    # Beside a table of points, a few names with a number each are notes, not one feature.
    return [s for s in selections if s.y or len(s.sheet.lines) >= FEW_ROWS] or selections


def _select_in(sheet: Sheet, choice: Choice) -> Selection:
    on_a_line = choice.y == NO_COLUMN or (choice.y == "none" and not sheet.find("none"))
    x, y, label = _named(sheet, replace(choice, y=None) if on_a_line else choice)
    y = None if on_a_line else y  # A column named x2 is not wanted either.
    free = [field for field in sheet.fields if field not in (x, y, label) and field.variety]
    needed = (x is None) + (y is None and not on_a_line)
    question = None
    if label is None:
        label, question = _guess_label(sheet, free, needed, choice)
    axes = likeliest_axes(sheet, [field for field in free if field is not label], needed)
    spare = iter(axes.fields)
    x, y = x or next(spare, None), y or next(spare, None)
    if x is None or not label.variety:
        raise Refusal(FileCause.NO_TABLE)
    if y is None and not on_a_line:  # Opening it will say what is wrong with that column.
        y = unreadable_axis(sheet, [x, label])
    if not axes.is_certain:
        question = _which_columns(sheet, axes.counter if question is None else None)
    return Selection(sheet, x, y, choose_classes(label, choice.classes), question)


def _named(sheet: Sheet, choice: Choice) -> list[Field | None]:
    """x, y and the label, as far as the user or the file names them."""
    asked = [_asked(sheet, column) for column in (choice.x, choice.y, choice.label)]
    for field in filter(None, asked):
        if asked.count(field) > 1:
            raise Refusal(FileCause.SAME_COLUMN, column=shown(field.key))
    declared, label = sheet.declared_labels, sheet.named("label")
    if declared:
        label = declared[0] if len(declared) == 1 else None
    elif label and label.variety > 2 and not has_classes(label):  # It names each point.
        label = None
    pair = [sheet.named("x1"), sheet.named("x2")]
    known = [*(pair if all(pair) and label not in pair else [None, None]), label]
    return [
        field or (None if default in asked else default)
        for field, default in zip(asked, known, strict=True)
    ]


def _asked(sheet: Sheet, column: str | None) -> Field | None:
    if column is None:
        return None
    if field := sheet.find(column):
        return field
    keys = listed(field.key for field in sheet.fields)
    raise Refusal(FileCause.NO_SUCH_COLUMN, name=shown(column), choices=keys)


def _guess_label(
    sheet: Sheet, free: list[Field], needed: int, choice: Choice
) -> tuple[Field, Refusal | None]:
    """The likeliest label, and the question to ask if nothing singles it out."""
    fields = [f for f in free if f.variety <= MAX_CLASSES and not _is_mark(f)]
    fields = [field for field in fields if field in sheet.declared_labels] or fields
    ranked = by_likelihood(sheet, fields, choice.classes)[:MAX_CLASSES]
    axes = {
        f: likeliest_axes(sheet, [each for each in free if each is not f], needed) for f in ranked
    }
    in_plane = [field for field in ranked if len(axes[field].fields) == needed]
    on_a_line = [f for f in ranked if len(axes[f].fields) == needed - 1 and has_classes(f)]
    if in_plane and len(sheet.lines) < FEW_ROWS:
        on_a_line = []  # In so few rows, any coordinate looks like a label.
    elif needed == 1 and choice.x is None:
        on_a_line = []  # What is missing is x.
    labels = [f for f in ranked if f in in_plane or (f in on_a_line and reads_as_label(sheet, f))]
    if not labels and on_a_line:
        return on_a_line[0], Refusal(FileCause.NO_LABELS)
    if not labels:
        has_points = len(sheet.lines) > 1 and sheet.number_columns
        raise Refusal(FileCause.NO_LABELS if has_points else FileCause.NO_TABLE)
    label, left = labels[0], axes[labels[0]]
    # A last column that never varies is as likely the label of a file with one class.
    is_lone_class = sheet.fields[-1] in left.fields and sheet.fields[-1].variety == 1
    certain_axes = left.fields if left.is_certain else []
    if is_singled_out(sheet, labels, certain_axes, choice.classes) and not is_lone_class:
        return label, None
    if not has_classes(label):
        return label, Refusal(FileCause.NO_LABELS)
    rivals = (f for f in labels[1:] if could_be_label(sheet, f, label) and has_classes(f))
    constant = (f for f in labels[1:] if f.variety == 1)
    keys = listed(field.key for field in (label, *rivals, *constant))
    return label, Refusal(FileCause.WHICH_LABEL, labels=keys)


def _is_mark(field: Field) -> bool:
    """Under any heading, train and test are no classes."""
    training, held_out = MARK_WORDS["split"]
    is_split = all(folded(name) in training + held_out for name in field.classes)
    return folded(field.name) in MARK_WORDS or (is_split and field.variety > 1)


def _which_columns(sheet: Sheet, counter: Field | None) -> Refusal:
    """`counter` is a column that runs 1, 2, 3 …, if that is the only doubt."""
    numbers = listed(field.key for field in sheet.number_columns)
    if counter:
        return Refusal(FileCause.IS_IT_A_COUNTER, column=shown(counter.key), numbers=numbers)
    likely = sheet.declared_labels or [f for f in sheet.fields if reads_as_label(sheet, f)]
    labels = listed(field.key for field in likely or sheet.label_columns)
    return Refusal(FileCause.WHICH_COLUMNS, numbers=numbers, labels=labels)
