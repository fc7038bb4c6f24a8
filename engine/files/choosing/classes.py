"""Which labels become class −1 and class +1."""

import re
from dataclasses import dataclass

import numpy as np

from engine.arrays import Mask
from engine.files.causes import FileCause
from engine.files.choice import REST
from engine.files.numerals import to_number
from engine.files.sheet import Field, folded, listed, shown
from engine.refusal import Refusal

_CHINESE_NOUN = "(例|类|類|样本|樣本|样例|面|向|方|性|极|数|的)?"
_NEGATIVE = re.compile(
    r"(.*[\W_])?(neg|negatives?)([\W_].*)?|minus|no|false|[-−–](ve)?"
    r"|.*\([-−–]\)|.*[\s_(][-−–]1\)?"
    rf"|[负負反]{_CHINESE_NOUN}|.*[阴陰]性.*|[否假无無阴陰]"
)
_POSITIVE = re.compile(
    r"(.*[\W_])?(pos|positives?)([\W_].*)?|plus|yes|true|\+(ve)?"
    rf"|.*\(\+\)|.*[\s_(]\+1\)?|正{_CHINESE_NOUN}|.*[阳陽]性.*|[是真有阳陽]"
)
_DENIAL = re.compile(r"(?:(?:not|non|no)[ _-]?|[不非无無未])(.+)\n(?:.*[ _-]|[有已是])?\1s?")
"""Two names, a line each, of which the first denies the second: not spam, and spam."""
_MINUS = re.compile(r"[-−–负負反阴陰]|minus")
_PLUS = re.compile(r"[+正阳陽]|plus")
_MATCHED_LETTERS = 100
"""Of a name. The patterns above are slow on long text."""


@dataclass(frozen=True)
class Classes:
    """Each side is a place in the label column's `classes`, or None for all the others.

    The side that a file with one class lacks is None too.
    """

    label: Field
    negative: int | None
    positive: int | None

    @property
    def chosen(self) -> tuple[str, str] | None:
        """As a `Choice` names them."""
        if len(self.label.classes) < 2:
            return None
        return self._name(self.negative), self._name(self.positive)

    def rows(self) -> tuple[Mask, Mask]:
        """Those of class −1, and those of class +1."""
        of_row = self.label.class_of_row

        def side(own: int | None, other: int | None) -> Mask:
            return (of_row >= 0) & (of_row != other) if own is None else of_row == own

        return side(self.negative, self.positive), side(self.positive, self.negative)

    def names(self, default: tuple[str, str]) -> tuple[str, str]:
        names = self._name(self.negative), self._name(self.positive)
        if names in (("-1", "1"), ("-1", REST), (REST, "1")) and len(self.label.classes) <= 2:
            return default
        if len(self.label.classes) > 1:
            default = ("rest", "rest") if self.label.find_class("rest") is None else ("others",) * 2
        return names[0] or default[0], names[1] or default[1]

    def _name(self, place: int | None) -> str:
        return REST if place is None else self.label.classes[place]


def choose_classes(label: Field, wanted: tuple[str, str] | None) -> Classes:
    """With more than two classes and none wanted, the two largest."""
    names = label.classes
    if wanted:
        negative, positive = (_place(label, name) for name in wanted)
        if negative == positive:
            raise Refusal(FileCause.SAME_CLASS, name=shown(wanted[1] or "rest"))
        if len(names) == 2:  # The rest is then the other class.
            negative = 1 - positive if positive is not None else negative
            positive = 1 - negative if negative is not None else positive
        return Classes(label, negative, positive)
    if len(names) == 1:
        is_negative = _stated_sign(names[0], "") < 0 or to_number(names[0], ".") <= 0
        return Classes(label, 0, None) if is_negative else Classes(label, None, 0)
    sizes = np.bincount(label.class_of_row[label.class_of_row >= 0])
    largest = np.argsort(-sizes, kind="stable")[:2].tolist()
    first, second = sorted(largest)
    a, b = names[first], names[second]
    is_reversed = _stated_sign(a, b) > _stated_sign(b, a)
    return Classes(label, second, first) if is_reversed else Classes(label, first, second)


def holds(label: Field, wanted: tuple[str, str]) -> bool:
    return all(_is_rest(name) or label.find_class(name) is not None for name in wanted)


def _stated_sign(name: str, other: str) -> int:
    """−1 or +1 for a label such as negative or 正, and 0 for one that states no sign.

    Not spam is negative only beside spam, and HER2- beside HER2+: 非洲 and the grade B- are not.
    """
    name, other = folded(name[:_MATCHED_LETTERS]), folded(other[:_MATCHED_LETTERS])
    if _NEGATIVE.fullmatch(name) or _DENIAL.fullmatch(f"{name}\n{other}"):
        return -1
    if _PLUS.search(other) and _MINUS.sub("+", name) == _MINUS.sub("+", _PLUS.sub("+", other)):
        return -1
    return int(bool(_POSITIVE.fullmatch(name)))


def _place(label: Field, name: str) -> int | None:
    place = label.find_class(name)
    if place is None and not _is_rest(name):
        column, choices = shown(label.key), listed(label.classes)
        raise Refusal(FileCause.NO_SUCH_CLASS, column=column, name=shown(name), choices=choices)
    return place


def _is_rest(name: str) -> bool:
    return folded(name) in (REST, "rest")
