"""Everything that needs numba. Run as a program, it fills the cache."""

import math
import multiprocessing
from contextlib import suppress
from typing import Any

import numba
import numpy as np
from numba import types
from numba.core import caching, cgutils
from numba.extending import intrinsic, overload, register_jitable

from engine.arrays import Floats
from engine.solver import cache, marks, primitives
from engine.solver.cholesky import NO_FACTOR
from engine.solver.columns import NO_COLUMNS
from engine.solver.dual import solve_dual
from engine.solver.primitives import NEXT_PAUSE, STOPPED, WORK, Clock

TYPES = {
    "number": types.float64,
    "vector": types.Array(types.float64, 1, "C"),
    "matrix": types.Array(types.float64, 2, "C"),
    "mask": types.Array(types.boolean, 1, "C"),
    "factor": numba.typeof(NO_FACTOR),
    "columns": numba.typeof(NO_COLUMNS),
}
OPTIONS = {"error_model": "numpy", "no_cfunc_wrapper": True}
WORK_BETWEEN_PAUSES = 4_000_000
EXP2_SERIES = (
    0.6931471805599453,
    0.24022650695910097,
    0.055504108664821625,
    0.009618129107606887,
    0.0013333558146406469,
    0.00015403530441738847,
    1.5252733841558449e-05,
    1.3215442586429446e-06,
    1.0178057086967843e-07,
    7.0725862145606216e-09,
    4.4558180309131884e-10,
)
"""(2ʳ − 1)/r for |r| ≤ ½, to the last digit: its Chebyshev series, in rising powers of r."""
ROUNDER = 2.0**52 + 1023
"""Adding this rounds to a whole k, and leaves the biased exponent of 2ᵏ in the lowest bits."""
LOWEST, PLACES = -(2**63), 2**16 - 1


def each(count: int) -> range:
    return range(count)


def dot(a: Floats, b: Floats) -> float:
    total = 0.0
    for i in range(len(a)):
        total += a[i] * b[i]
    return total


def sized_dot(a: Floats, b: Floats) -> tuple[float, float]:
    total, size = 0.0, 0.0
    for i in range(len(a)):
        total, size = total + a[i] * b[i], size + abs(a[i] * b[i])
    return total, size


def add_scaled(out: Floats, scale: float, a: Floats) -> None:
    for i in range(len(out)):
        out[i] += scale * a[i]


def total(a: Floats) -> float:
    size = 0.0
    for i in range(len(a)):
        size += abs(a[i])
    return size


def highest(values: Floats, sign: float, origin: float, less: Floats, more: Floats) -> int:
    # Only a maximum of integers is vectorised: these sort like the values, and end in their place.
    best: Any = LOWEST
    for i in range(len(values)):
        value = sign * (values[i] - origin)
        bits = np.float64(value if less[i] < more[i] else -np.inf).view(np.int64)
        best = max(best, (bits ^ ((bits >> 63) & ~LOWEST)) & ~PLACES | i)
    best &= PLACES
    return best if less[best] < more[best] else -1


def add_gaussian(
    out: Floats, scale: float, xs: Floats, ys: Floats, x: float, y: float, gamma: float, less: float
) -> None:
    # numba's own exp is a scalar call. With t = k + r, 2ᵗ − 1 = 2ᵏ·(2ʳ − 1) + (2ᵏ − 1).
    c, rate = EXP2_SERIES, -gamma / math.log(2)
    for i in range(len(out)):
        dx, dy = xs[i] - x, ys[i] - y
        t = rate * (dx * dx + dy * dy)
        t = t if t > -80.0 else -80.0
        rounded = t + ROUNDER
        r = t - (rounded - ROUNDER)
        power = np.int64(np.float64(rounded).view(np.int64) << 52).view(np.float64)
        # Short chains that the processor can work on side by side.
        r2 = r * r
        r4 = r2 * r2
        first = (c[0] + c[1] * r) + (c[2] + c[3] * r) * r2
        second = (c[4] + c[5] * r) + (c[6] + c[7] * r) * r2
        series = first + (second + ((c[8] + c[9] * r) + c[10] * r2) * r4) * r4
        out[i] += scale * ((power * r) * series + (power - less))


def interrupted(clock: Clock, work: int) -> bool:
    clock[WORK] += work
    if clock[WORK] > clock[NEXT_PAUSE] + WORK_BETWEEN_PAUSES and not clock[STOPPED]:
        clock[NEXT_PAUSE] = clock[WORK]
        clock[STOPPED] = _should_stop()
    return clock[STOPPED] != 0


@intrinsic
def _should_stop(typing_context: Any = None) -> Any:
    """Take the GIL and call `primitives.should_stop`. Ctrl+C on the way in also means stop."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        python = context.get_python_api(builder)
        gil = python.gil_ensure()
        function = python.unserialize(python.serialize_object(primitives.should_stop))
        answer = python.call_function_objargs(function, ())
        stop = cgutils.alloca_once_value(builder, cgutils.true_bit)
        with builder.if_then(cgutils.is_not_null(builder, answer)):
            builder.store(cgutils.is_not_null(builder, python.object_istrue(answer)), stop)
        python.err_clear()
        python.decref(answer)
        python.decref(function)
        python.gil_release(gil)
        return builder.load(stop)

    return types.boolean(), generate


def compile_entries() -> dict[marks.Function, marks.Function]:
    """The compiled form of each entry, from the cache where that is possible."""
    compiled = {function: _compile(function, names) for function, names in marks.ENTRIES.items()}
    cache.mark_filled()
    return compiled


def fill_cache() -> None:
    """The rbf dual takes longer than all the other entries, so they share the time."""
    others = multiprocessing.get_context("spawn").Process(target=_compile_half, args=(False,))
    others.start()
    _compile_half(True)
    others.join()
    compile_entries()


def _compile_half(dual: bool) -> None:
    for function, names in marks.ENTRIES.items():
        if (function is solve_dual) == dual:
            _compile(function, names)


def _register() -> None:
    overload(primitives.each, inline="always", strict=False)(lambda count: each)
    _replace(primitives.dot, dot, fastmath={"contract", "reassoc"})
    _replace(primitives.sized_dot, sized_dot, fastmath={"contract", "reassoc"})
    _replace(primitives.total, total, fastmath={"reassoc"})
    _replace(primitives.highest, highest)
    _replace(primitives.add_scaled, add_scaled, fastmath={"contract"})
    _replace(primitives.add_gaussian, add_gaussian, fastmath={"contract"})
    _replace(primitives.interrupted, interrupted)
    for function, options in marks.HELPERS.items():
        register_jitable(**OPTIONS, **options)(function)


def _replace(primitive: marks.Function, loop: marks.Function, **asked: Any) -> None:
    options = {**OPTIONS, "fastmath": False, "_nrt": False, **asked}
    overload(primitive, jit_options=options, strict=False)(lambda *arguments: loop)


def _compile(function: marks.Function, names: str) -> marks.Function:
    signature = (*(TYPES[name] for name in names.split()), types.int64[::1])
    dispatcher = numba.njit(nogil=True, **OPTIONS)(function)
    with suppress(RuntimeError):  # No writable folder: compile without a cache.
        dispatcher._cache = _Cache(function)
    dispatcher.compile(signature)
    return dispatcher.get_overload(signature)


class _Locator(caching.InTreeCacheLocator):
    """Our own folder, without touching the numba settings of the program around us."""

    def get_cache_path(self) -> str:
        return str(cache.folder())


class _CacheImpl(caching.CompileResultCacheImpl):
    _locator_classes = (_Locator,)


class _Cache(caching.FunctionCache):
    """A damaged file or a full disk costs a compilation, and nothing else."""

    _impl_class = _CacheImpl

    def load_overload(self, signature: Any, context: Any) -> Any:
        try:
            return super().load_overload(signature, context)
        except Exception:
            with suppress(OSError):
                self.flush()
            return None

    def save_overload(self, signature: Any, result: Any) -> None:
        with suppress(OSError):
            super().save_overload(signature, result)


_register()

if __name__ == "__main__":
    fill_cache()
