"""Marks for the plain functions that numba compiles later. Importing this costs nothing."""

from collections.abc import Callable
from typing import Any, TypeAlias, TypeVar

Function: TypeAlias = Callable[..., Any]
F = TypeVar("F", bound=Function)

HELPERS: list[Function] = []
ENTRIES: dict[Function, str] = {}


def helper(function: F) -> F:
    """Compiled into the entries that call it."""
    HELPERS.append(function)
    return function


def entry(argument_types: str) -> Callable[[F], F]:
    """Called through `compiler.run`, which adds a clock as the last argument.

    An entry leaves its arguments alone, so that it can start again once it is compiled.
    The names of the types are those in `native.TYPES`.
    """

    def mark(function: F) -> F:
        ENTRIES[function] = argument_types
        return function

    return mark
