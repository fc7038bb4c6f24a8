"""A table of results, and how its numbers are written for people."""

import math
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, Literal, Self, TypeAlias

from numpy.typing import NDArray

from engine.lazy import lazy

Style: TypeAlias = Literal["text", "count", "number", "short", "percent", "degrees"]

DASH = "–"
ROUNDING = 1e-11
"""The relative error below which a computed number is taken to be exact."""
MAX_DENOMINATOR = 1000


@dataclass(frozen=True, eq=False)
class Column:
    key: str
    """The heading for programs, as in CSV."""
    title: str
    """The heading for people."""
    values: Sequence[Any] | NDArray[Any]
    """None or NaN is an undefined value. A percent is held as a share from 0 to 1."""
    style: Style = "number"
    decimals: int = 3
    hint: str = ""
    """What the column means, shown on hover."""
    why_undefined: str = ""
    detail: bool = False
    """Too much for the window's table: shown on hover there, and in full in exports."""
    keys: Sequence[str] = ()
    """For programs, as in CSV, where the values are words that get translated."""
    fractions: bool = False
    """Write a short number as a simple fraction, where it is one."""
    scale: float = 0.0
    """The size of what the values were computed from. Far below it they are noise, written 0."""

    def changed(self, **changes: Any) -> Self:
        """As `dataclasses.replace`, but quicker: each frame of a drag needs dozens."""
        column = object.__new__(type(self))
        vars(column).update(vars(self), **changes)
        return column

    def is_undefined(self, row: int) -> bool:
        value = self.values[row]
        return value is None or (self.style != "text" and math.isnan(value))

    def explanation(self, row: int) -> str:
        """What the cell means, or why it has no value."""
        return self.why_undefined if self.is_undefined(row) else self.hint

    def text(self, row: int) -> str:
        if self.is_undefined(row):
            return DASH
        value = self.values[row]
        match self.style:
            case "text":
                return str(value)
            case "count":
                return f"{int(value):,}"
            case "percent":
                return f"{100 * value:.1f}%"
            case "degrees":
                return f"{value:.2f}°"
            case "number":
                return format_number(without_noise(value, self.scale), self.decimals)
            case "short":
                return format_short(value, fractions=self.fractions, scale=self.scale)


@dataclass(frozen=True, eq=False)
class Table:
    columns: tuple[Column, ...]

    @property
    def row_count(self) -> int:
        return len(self.columns[0].values) if self.columns else 0

    def __getitem__(self, key: str) -> Column:
        return {column.key: column for column in self.columns}[key]

    def take(self, rows: Sequence[int] | slice) -> "Table":
        """The table with only these rows."""
        chosen = range(self.row_count)[rows] if isinstance(rows, slice) else rows
        return Table(
            tuple(
                column.changed(
                    values=[column.values[row] for row in chosen],
                    keys=[column.keys[row] for row in chosen] if column.keys else (),
                )
                for column in self.columns
            )
        )


class DeferredTable(Table):
    """Its columns are made when they are first read, which in most frames of a drag is never."""

    def __init__(self, make: Callable[[], tuple[Column, ...]]) -> None:
        self._make = make

    @lazy
    def columns(self) -> tuple[Column, ...]:
        return self._make()


def two_lines(title: str) -> list[str]:
    """A heading broken at the space nearest its middle, or in the middle if it is Chinese."""
    if re.fullmatch(r"[一-鿿]{4,}", title):
        return [title[: len(title) // 2], title[len(title) // 2 :]]
    spaces = [place for place, letter in enumerate(title) if letter == " "]
    if not spaces:
        return [title]
    place = min(spaces, key=lambda space: abs(space - len(title) / 2))
    return [title[:place], title[place + 1 :]]


def format_exact(value: float) -> str:
    """The shortest text that `float` reads back as the same number, such as 2, 0.1 or inf."""
    return repr(float(value) + 0.0).removesuffix(".0")


def format_number(value: float, decimals: int = 3) -> str:
    """Fixed decimals, or an exponent where they would hide the value or outgrow a column."""
    if math.isinf(value):
        text = "∞" if value > 0 else "-∞"
    elif value == 0 or 10.0**-decimals <= abs(value) < 10.0 ** (7 - decimals):
        text = f"{value + 0.0:.{decimals}f}"
    else:
        mantissa, exponent = f"{value:.2e}".split("e")
        text = f"{mantissa}e{int(exponent)}"
    return text.replace("-", "−")


def format_short(value: float, *, fractions: bool = False, scale: float = 1.0) -> str:
    """A number as it is written by hand: 2, 0.25, 0.0625 or 2.828, or 1/3 with `fractions`.

    `scale` is the size of the numbers that `value` was computed from, which decides what is
    noise. Pass 0 for a number that was given, such as C.
    """
    value = without_noise(float(value), scale)
    if math.isnan(value):
        return DASH
    if fractions and (fraction := simple_fraction(value)) is not None:
        return str(fraction).replace("-", "−")
    if value == 0 or math.isinf(value):
        return format_number(value, 0)
    if not 1e-4 <= abs(value) < 1e12:
        mantissa, exponent = f"{value:.2e}".split("e")
        return f"{float(mantissa):g}e{int(exponent)}".replace("-", "−")
    ends_soon = math.isclose(value, round(value, 5), rel_tol=ROUNDING)
    # Otherwise three decimals, but at least three digits, and no decimals past the sixth digit.
    power = math.floor(math.log10(abs(value)))
    decimals = 5 if ends_soon and power < 3 else max(2 - power, min(3, 5 - power), 0)
    text = f"{value:.{decimals}f}"
    return (text.rstrip("0").rstrip(".") if decimals else text).replace("-", "−")


def simple_fraction(value: float) -> Fraction | None:
    """The fraction that `value` is but for rounding, if it is small enough to work with by hand."""
    if not abs(value) < MAX_DENOMINATOR:
        return None
    fraction = Fraction(value).limit_denominator(MAX_DENOMINATOR)
    return fraction if math.isclose(value, fraction, rel_tol=ROUNDING) else None


def without_noise(value: float, scale: float = 1.0) -> float:
    """0 for what is left of rounding when numbers of the size `scale` cancel."""
    return 0.0 if abs(value) <= ROUNDING * scale else value
