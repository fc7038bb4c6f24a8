"""What the user can set in a view. A lesson file may hold anything, so each value is checked."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from engine.settings import Settings


@dataclass(frozen=True)
class Option:
    name: str
    title: str
    tip: str
    default: Any
    applies: Callable[[Settings], bool] = field(default=lambda settings: True, kw_only=True)
    """Whether it means anything under that model. If not, it has no control."""
    rare: bool = field(default=False, kw_only=True)
    """A view with only rare options shows them once it is enlarged."""

    def read(self, options: Mapping[str, Any]) -> Any:
        return self.allowed(options.get(self.name, self.default))

    def allowed(self, value: Any) -> Any:
        """The nearest value that the option can have, or else its default."""
        raise NotImplementedError

    @property
    def choices(self) -> str:
        """Its values, as the command line takes them."""
        raise NotImplementedError


@dataclass(frozen=True)
class Switch(Option):
    def allowed(self, value: Any) -> bool:
        return value if isinstance(value, bool) else self.default

    @property
    def choices(self) -> str:
        return "true, false"


@dataclass(frozen=True)
class Choice(Option):
    titles: Mapping[str, str]

    def allowed(self, value: Any) -> str:
        return value if isinstance(value, str) and value in self.titles else self.default

    @property
    def choices(self) -> str:
        return ", ".join(self.titles)


@dataclass(frozen=True)
class Number(Option):
    """A whole number if its default is one."""

    ladder: tuple[float, ...]
    """What the arrow keys step through. Any value between its ends may be typed."""

    def allowed(self, value: Any) -> Any:
        if not _is_number(value):
            return self.default
        return type(self.default)(min(max(value, self.ladder[0]), self.ladder[-1]))

    @property
    def choices(self) -> str:
        low, high = self.ladder[0], self.ladder[-1]
        return (
            f"{low}, {low + 1}, …, {high}"
            if isinstance(self.default, int)
            else f"{low:g} … {high:g}"
        )


@dataclass(frozen=True)
class Position(Option):
    """One row of the view's table, by the number in its first column."""

    first: int = 1
    playable: bool = False

    def allowed(self, value: Any) -> int:
        return max(round(value), self.first) if _is_number(value) else self.default

    @property
    def choices(self) -> str:
        return f"{self.first}, {self.first + 1}, {self.first + 2}, …"


@dataclass(frozen=True)
class Percent(Option):
    """How far a short animation has been played."""

    def allowed(self, value: Any) -> float:
        return float(min(max(value, 0), 100)) if _is_number(value) else self.default

    @property
    def choices(self) -> str:
        return "0 … 100"


@dataclass(frozen=True)
class Angle(Option):
    """In degrees. It has no control: the figure is turned by the mouse or the arrow keys."""

    ends: tuple[float, float] | None = None
    """With none, it goes all the way round."""

    def allowed(self, value: Any) -> float:
        if not _is_number(value):
            return self.default
        if self.ends:
            return float(min(max(value, self.ends[0]), self.ends[1]))
        return float(value if value == 360 else value % 360)  # `choices` includes 360

    @property
    def choices(self) -> str:
        return "{:g} … {:g}".format(*self.ends or (0, 360))


def _is_number(value: Any) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool) and abs(value) < math.inf
