"""A table of results, and how its numbers are written for people."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal, TypeAlias

from numpy.typing import NDArray

Style: TypeAlias = Literal["text", "count", "number", "percent", "degrees"]

DASH = "–"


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

    def is_undefined(self, row: int) -> bool:
        value = self.values[row]
        return value is None or (self.style != "text" and math.isnan(value))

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
                return format_number(value, self.decimals)


@dataclass(frozen=True, eq=False)
class Table:
    columns: tuple[Column, ...]

    @property
    def row_count(self) -> int:
        return len(self.columns[0].values) if self.columns else 0

    def __getitem__(self, key: str) -> Column:
        return {column.key: column for column in self.columns}[key]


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
