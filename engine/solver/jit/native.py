"""Everything that needs numba, through its public interface."""

from typing import Any, get_type_hints

import numba
import numpy as np
from numba.extending import overload, register_jitable

import engine.solver.sgd
import engine.solver.trace  # noqa: F401  (with these, every compiled function has been declared)
from engine.arrays import Floats, Indices, Matrix
from engine.solver import jit
from engine.solver.jit import LAST_PAUSE, STOPPED, WORK, Clock, Function, cache, loops, vectors

WORK_BETWEEN_PAUSES = 4_000_000
OPTIONS = {"error_model": "numpy"}
ANY_ORDER = {"contract", "reassoc"}
LOOPS: dict[str, set[str] | bool] = {
    "dot": ANY_ORDER,
    "dot_and_size": ANY_ORDER,
    "l1_norm": ANY_ORDER,
    "add_scaled": False,  # SMO must take the same steps as in the interpreter.
    "add_gaussian": {"contract"},
    "gaussian_rows": False,
    "add_product": {"contract"},
    "givens_rotate": {"contract"},
    "dot_columns": {"contract"},
    "top_k": False,
    "multiply": False,
    "masked_argmax": False,
    "masked_argmin": False,
}
"""The `fastmath` flags of each loop. All other code is rounded exactly as it is written."""
INLINED = (
    vectors.masked_argmax,
    vectors.masked_argmin,
    vectors.dot,
    vectors.add_scaled,
    vectors.givens_rotate,
    jit.interrupted,
)
"""A call would cost as much as their work."""
EXAMPLE_VALUES = {
    float: 0.0,
    int: 0,
    bool: False,
    Floats: np.empty(0),
    Matrix: np.empty((0, 0)),
    Indices: np.empty(0, np.intp),
}


class CacheLocator:
    """Tells numba to use the solver's folder, whose name already stands for the source."""

    @classmethod
    def from_function(cls, function: Function, file: str) -> "CacheLocator":
        return cls()

    def get_cache_path(self) -> str:
        return str(cache.folder())

    def ensure_cache_path(self) -> None:
        cache.folder().mkdir(parents=True, exist_ok=True)

    def get_source_stamp(self) -> int:
        return 0

    def get_disambiguator(self) -> str:
        return "0"


def compile_entries() -> dict[Function, Function]:
    """The machine code of each entry. A damaged or unwritable cache costs a compilation."""
    previous = numba.config.CACHE_LOCATOR_CLASSES
    numba.config.CACHE_LOCATOR_CLASSES = f"{__name__}.{CacheLocator.__name__}"
    try:
        entries = {function: _compile(function, cached=True) for function in jit.ENTRIES}
        cache.mark_filled()
    except Exception:
        cache.discard()
        entries = {function: _compile(function, cached=False) for function in jit.ENTRIES}
    finally:
        numba.config.CACHE_LOCATOR_CLASSES = previous
    return entries


def _compile(function: Function, cached: bool) -> Function:
    signature = tuple(map(numba.typeof, _example_arguments(function)))
    return numba.njit([signature], nogil=True, cache=cached, **OPTIONS)(function)


def _example_arguments(annotated: Any) -> list[Any]:
    """A value of the right type for each argument of a function, or field of a named tuple."""
    hints = get_type_hints(annotated, include_extras=True)
    kinds = [kind for name, kind in hints.items() if name != "return"]
    return [
        EXAMPLE_VALUES[kind] if kind in EXAMPLE_VALUES else kind(*_example_arguments(kind))
        for kind in kinds
    ]


def _interrupted(clock: Clock, work: int) -> bool:
    clock[WORK] += work
    if clock[WORK] > clock[LAST_PAUSE] + WORK_BETWEEN_PAUSES and not clock[STOPPED]:
        clock[LAST_PAUSE] = clock[WORK]
        clock[STOPPED] = _ask_python()
    return clock[STOPPED] != 0


@register_jitable
def _ask_python() -> bool:
    with numba.objmode(stop="boolean"):
        stop = jit.should_stop()
    return stop  # noqa: RET504  (numba cannot return from inside the block)


def _replace(plain: Function, loop: Function, fastmath: set[str] | bool) -> None:
    options = {**OPTIONS, "fastmath": fastmath, "forceinline": plain in INLINED}
    overload(plain, jit_options=options, strict=False)(lambda *arguments: loop)


for _name, _fastmath in LOOPS.items():
    _replace(getattr(vectors, _name), getattr(loops, _name), _fastmath)
_replace(jit.interrupted, _interrupted, False)
for _function in jit.JITABLE:
    register_jitable(fastmath=False, **OPTIONS)(_function)
