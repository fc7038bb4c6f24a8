"""Checks for the values in a lesson file. Each returns the value, or refuses it."""

from collections.abc import Callable, Collection
from typing import Any, TypeVar

from engine.lessons.causes import LessonCause, in_key
from engine.refusal import Refusal

T = TypeVar("T")
LARGEST_NUMBER = 1e15
QUOTED_LETTERS = 40


class Fields:
    """A TOML table. An unknown key is refused, since it is most likely a misspelt one."""

    def __init__(self, value: Any, known: Collection[str], example: str) -> None:
        self._values: dict[str, Any] = of_type(value, dict, example)
        for key in self._values:
            one_of(key, known)

    def __contains__(self, key: str) -> bool:
        return key in self._values

    def need(self, key: str, read: Callable[[Any], T]) -> T:
        if key not in self:
            raise Refusal(LessonCause.MISSING, key=key)
        with in_key(key):
            return read(self._values[key])

    def get(self, key: str, read: Callable[[Any], T], default: T) -> T:
        return self.need(key, read) if key in self else default

    def only_with(self, other: str, *keys: str) -> None:
        for key in keys:
            if key in self and other not in self:
                raise Refusal(LessonCause.NEEDS, key=key, other=other)


def of_type(value: Any, kind: type[T], example: str) -> T:
    if type(value) is not kind:
        raise Refusal(LessonCause.WRONG_FORM, example=example)
    return value


def one_of(value: Any, known: Collection[str]) -> str:
    if type(value) is not str or value not in known:
        name = str(value)[:QUOTED_LETTERS]
        raise Refusal(LessonCause.UNKNOWN, name=name, choices=", ".join(known))
    return value


def flag(value: Any) -> bool:
    return of_type(value, bool, "true")


def listed(value: Any, limit: int, example: str) -> list[Any]:
    if len(of_type(value, list, example)) > limit:
        raise Refusal(LessonCause.TOO_MANY, count=len(value), limit=limit)
    return value


def whole(value: Any, low: int, high: int) -> int:
    if type(value) is not int or not low <= value <= high:
        raise Refusal(LessonCause.OUT_OF_RANGE, low=low, high=high)
    return value


def number(value: Any) -> float:
    if type(value) not in (int, float) or not abs(value) <= LARGEST_NUMBER:
        limit = f"{LARGEST_NUMBER:.0e}"
        raise Refusal(LessonCause.OUT_OF_RANGE, low=f"-{limit}", high=limit)
    return float(value)


def pair(value: Any) -> tuple[float, float]:
    if type(value) is not list or len(value) != 2:
        raise Refusal(LessonCause.WRONG_FORM, example="[1.5, -2]")
    return number(value[0]), number(value[1])


def box(value: Any) -> tuple[float, float, float, float]:
    """x_min, x_max, y_min, y_max."""
    example = "{ x = [-3, 3], y = [0, 2] }"
    fields = Fields(value, ("x", "y"), example)
    (left, right), (bottom, top) = fields.need("x", pair), fields.need("y", pair)
    if left >= right or bottom >= top:
        raise Refusal(LessonCause.WRONG_FORM, example=example)
    return left, right, bottom, top
