"""How the engine says no, and how long work is stopped."""

from collections.abc import Callable
from enum import Enum
from typing import TypeAlias

REFUSED = 2
"""The exit status of a command that ends in a refusal."""


class Cause(Enum):
    """Base of the enums that list why something can be refused.

    Each value is a one-line English `str.format` template. It doubles as the key under which
    the window finds the translation.
    """


class Refusal(ValueError):
    """An input that has no answer, with the cause and the values that fill its template."""

    def __init__(self, cause: Cause, **details: object) -> None:
        super().__init__(cause.value.format(**details))
        self.cause = cause
        self.details = details


class Cancelled(Exception):
    """The caller no longer wants this result."""


Checkpoint: TypeAlias = Callable[[], None]
"""Called between slices of long work. It may raise `Cancelled`, or wait to give way."""


def carry_on() -> None:
    """The checkpoint of work that nobody will cancel."""
