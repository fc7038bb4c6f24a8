"""A table that has been read, before anything is chosen from it."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from engine.arrays import Floats, Indices, Mask
from engine.files.numerals import is_missing, to_number
from engine.lazy import lazy
from engine.table import format_exact

MAX_CLASSES = 50
"""A column with more values than this is not offered as the label."""
FEW_ROWS = 8
"""In fewer rows, a column that runs 1, 2, 3 or has two values is as likely a coordinate."""

MARK_WORDS = {
    "split": (("train", "training"), ("test", "testing", "val", "valid", "validation")),
    "outlier": (("0", "false", "no"), ("1", "true", "yes")),
}
"""The headings of the columns that mark points, with their words for off and for on."""
LABEL_NAMES = ("label", "labels", "class", "classes", "target", "targets", "类别", "标签", "分类")
"""Such a heading singles out the label."""
LIKELY_LABEL_NAMES = (
    *LABEL_NAMES,
    *("species", "category", "outcome", "type", "kind", "group", "variety", "diagnosis"),
    *("result", "response", "类型", "种类", "结果"),
)
_COUNTER_NAME = re.compile(
    r"#|n°|s\.? ?no\.?|i|idx|index|level_0|unnamed: \d+|\.\.\.1|row[ _.-]?(names?|num(ber)?|id)?"
    r"|obs(ervation)?\.?|case|sample|subject|point|serial.*|(.*[ _.-])?(id|no\.?|nr\.?)|id[ _.-].*"
    r"|.*[编序学]号|№"
)


def folded(name: str) -> str:
    """What is left of a name when case, width and stray spaces do not count."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def shown(text: str) -> str:
    """Users' text, fit for a message of one line."""
    line = "".join(c if c.isprintable() else " " for c in text[:41])
    return line if len(line) <= 40 else f"{line[:39]}…"


def listed(names: Iterable[str]) -> str:
    items = list(names)
    return ", ".join([*map(shown, items[:30]), *["…"] * (len(items) > 30)]) or "–"


@dataclass(frozen=True, eq=False)
class Field:
    """One column. Each cell is a number, a word or empty."""

    name: str
    """The heading, or "" if there is none."""
    key: str
    """Selects this column in a `Choice`: its name, or its number where that would not do."""
    numbers: Floats
    """NaN where the cell is not a finite number."""
    words: Sequence[str]
    """The different cells that are not numbers. The first is the empty cell."""
    word_of_row: Indices
    unclear: str = ""
    """A cell such as 1,234, if nothing in the file shows the decimal mark."""

    @classmethod
    def of_numbers(cls, name: str, key: str, numbers: Floats) -> "Field":
        no_words = np.broadcast_to(np.intp(0), len(numbers))
        return cls(name, key, np.where(np.isinf(numbers), np.nan, numbers), [""], no_words)

    @classmethod
    def of_words(cls, name: str, key: str, cells: Iterable[str]) -> "Field":
        words = {"": 0}
        word_of_row = np.array([words.setdefault(cell, len(words)) for cell in cells], np.intp)
        return cls(name, key, np.full(len(word_of_row), np.nan), list(words), word_of_row)

    @lazy
    def has_number(self) -> Mask:
        return ~np.isnan(self.numbers)

    @lazy
    def has_word(self) -> Mask:
        """NA and its like are not words but missing values."""
        return np.array([not is_missing(word) for word in self.words])[self.word_of_row]

    @lazy
    def is_numeric(self) -> bool:
        return bool(self.has_number.any() and self.has_number.sum() >= self.has_word.sum())

    @lazy
    def is_whole(self) -> bool:
        values = self.numbers[self.has_number]
        return bool(len(values) and not (values % 1).any() and np.abs(values).max() < 1e18)

    @lazy
    def is_named_as_counter(self) -> bool:
        return bool(_COUNTER_NAME.fullmatch(folded(self.name)) or self.name.endswith(("Id", "ID")))

    @lazy
    def variety(self) -> int:
        """How many classes it holds, counted no further than one past `MAX_CLASSES`."""
        if len(_different(self.numbers[:1000])) > MAX_CLASSES + 1 or len(self.words) > 1000:
            return MAX_CLASSES + 1
        return min(len(self.classes), MAX_CLASSES + 1)

    @property
    def classes(self) -> tuple[str, ...]:
        """Its different values in sorted order: numbers, then words."""
        return self._classified[0]

    @property
    def class_of_row(self) -> Indices:
        """Each row's place in `classes`, or −1 if it has no value."""
        return self._classified[1]

    def find_class(self, name: str) -> int | None:
        """The place of a class as a user types it: in any case, or 1.0 for +1."""
        if name in self.classes:
            return self.classes.index(name)
        wanted = {folded(name), format_exact(to_number(name, "."))}
        return next((i for i, own in enumerate(self.classes) if folded(own) in wanted), None)

    def text(self, row: int) -> str:
        if self.has_number[row]:
            return format_exact(self.numbers[row])
        return self.words[self.word_of_row[row]]

    @lazy
    def _classified(self) -> tuple[tuple[str, ...], Indices]:
        values = _different(self.numbers[self.has_number])
        counts = np.bincount(self.word_of_row, minlength=len(self.words))
        present = [self.words[i] for i in np.argsort(-counts, kind="stable") if i and counts[i]]
        words = [word for word in present if not is_missing(word)]
        keys = {word: folded(word) for word in words}
        if len(set(keys.values())) == 1 and not len(values):
            # What would leave a single class is meant as the other: A and a, + and -, EU and NA.
            others = [word for word in present if folded(word) in ("-", "−", "na", "none", "null")]
            if len(words) == 2:
                keys = {word: word for word in words}
            elif others:
                keys[others[0]] = "" if words == ["+"] else folded(others[0])
        spelling = {key: word for word, key in reversed(keys.items())}  # The commonest wins.
        place = {key: len(values) + i for i, key in enumerate(sorted(spelling))}
        places = np.array([place[keys[word]] if word in keys else -1 for word in self.words])
        rows = places[self.word_of_row]
        rows[self.has_number] = np.searchsorted(values, self.numbers[self.has_number])
        return (*map(format_exact, values.tolist()), *map(spelling.__getitem__, place)), rows


@dataclass(frozen=True, eq=False)
class Sheet:
    name: str
    """That of a workbook's sheet, or of one of several sets of arrays. Otherwise ""."""
    fields: tuple[Field, ...]
    lines: Indices
    """The line of the file on which each row stands."""
    declared_labels: tuple[Field, ...] = ()
    """The columns that may be the label, in formats that say so."""
    declared_inputs: tuple[Field, ...] = ()
    """The columns that may be coordinates, in formats that say so."""
    encoding: str = ""
    """That of the text it was read from, if it was given or is not Unicode."""

    @property
    def number_columns(self) -> tuple[Field, ...]:
        """What a chooser offers for x and y."""
        return tuple(field for field in self.fields if field.is_numeric)

    @property
    def label_columns(self) -> tuple[Field, ...]:
        """What a chooser offers for the label. Each has its values in `classes`."""
        return tuple(field for field in self.fields if 1 <= field.variety <= MAX_CLASSES)

    def named(self, name: str) -> Field | None:
        return self._by_name.get(folded(name))

    def find(self, column: str) -> Field | None:
        """The column with this name or, failing that, this number."""
        by_key = {field.key: field for field in self.fields}
        by_number = {
            str(number): field for number, field in enumerate(self.fields, 1) if field.name
        }
        return by_key.get(column.strip()) or by_number.get(column.strip()) or self.named(column)

    @lazy
    def _by_name(self) -> dict[str, Field]:
        return {folded(field.name): field for field in reversed(self.fields) if field.name}


def column_keys(names: Sequence[str]) -> list[str]:
    """A name that is repeated, or could be taken for another column's number, is no key."""
    numbers = [str(number) for number in range(1, len(names) + 1)]
    taken = {"", *numbers}
    return [
        number if name in taken or names.count(name) > 1 else name
        for name, number in zip(names, numbers, strict=True)
    ]


def _different(numbers: Floats) -> Floats:
    # Without the counts, np.unique imports numpy.ma, which takes longer than a small file.
    return np.unique(numbers, return_counts=True)[0]
