"""Marks for the plain functions that numba compiles later. Importing this costs nothing."""

from collections.abc import Callable
from typing import Any, TypeAlias, TypeVar

Function: TypeAlias = Callable[..., Any]
F = TypeVar("F", bound=Function)

HELPERS: dict[Function, dict[str, Any]] = {}
"""With their options. One that is left out would come from the caller."""
ENTRIES: dict[Function, str] = {}


def helper(function: F) -> F:
    """Compiled into the entries that call it."""
    HELPERS[function] = {"fastmath": False, "_nrt": True, "forceinline": False}
    return function


def inner(function: F) -> F:
    """A helper that neither makes nor returns arrays, and so need not count references to them."""
    HELPERS[function] = {"fastmath": {"contract"}, "_nrt": False}
    return function


def inlined(function: F) -> F:
    """Arithmetic that becomes part of its caller's loop, and is rounded exactly as written."""
    HELPERS[function] = {"fastmath": False, "_nrt": False, "forceinline": True}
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
