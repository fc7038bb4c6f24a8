"""Everything that needs numba. Run as a program, it fills the cache."""

import math
from contextlib import suppress
from typing import Any

import numba
import numpy as np
from numba import types
from numba.core import caching, cgutils
from numba.extending import intrinsic, overload, register_jitable

from engine.arrays import Floats
from engine.solver import cache, marks, primitives
from engine.solver.primitives import NEXT_PAUSE, STOPPED, WORK, Clock

TYPES = {
    "number": types.float64,
    "vector": types.Array(types.float64, 1, "C", readonly=True),
    "matrix": types.Array(types.float64, 2, "C", readonly=True),
    "mask": types.Array(types.boolean, 1, "C", readonly=True),
}
OPTIONS = {"error_model": "numpy", "no_cfunc_wrapper": True}
WORK_BETWEEN_PAUSES = 4_000_000
LN2 = math.log(2)
LN2_HIGH, LN2_LOW = 0.6931471803691238, 1.9082149292705877e-10
EXPM1_SERIES = tuple(1 / math.factorial(power) for power in range(12, 0, -1))


def dot(a: Floats, b: Floats) -> float:
    total = 0.0
    for i in range(len(a)):
        total += a[i] * b[i]
    return total


def add_scaled(out: Floats, scale: float, a: Floats) -> None:
    for i in range(len(out)):
        out[i] += scale * a[i]


def add_gaussian(
    out: Floats, scale: float, xs: Floats, ys: Floats, x: float, y: float, gamma: float
) -> None:
    # numba's own exp is a scalar call. With t = k·ln 2 + r, eᵗ − 1 = 2ᵏ·(eʳ − 1) + (2ᵏ − 1).
    for i in range(len(out)):
        dx, dy = xs[i] - x, ys[i] - y
        t = -gamma * (dx * dx + dy * dy)
        t = t if t > -40.0 else -40.0
        k = np.rint(t * (1 / LN2))
        r = (t - k * LN2_HIGH) - k * LN2_LOW
        series = 1 / 6227020800
        for coefficient in EXPM1_SERIES:
            series = series * r + coefficient
        # Adding 2⁵² leaves the biased exponent of 2ᵏ in the lowest bits.
        exponent = np.float64(k + (2.0**52 + 1023)).view(np.int64)
        power = np.int64(exponent << 52).view(np.float64)
        out[i] += scale * (power * (series * r) + (power - 1.0))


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
    _replace(primitives.dot, dot, {"contract", "reassoc"})
    _replace(primitives.add_scaled, add_scaled, {"contract"})
    _replace(primitives.add_gaussian, add_gaussian, {"contract"})
    _replace(primitives.interrupted, interrupted, set())
    for function in marks.HELPERS:
        register_jitable(**OPTIONS)(function)
    compiled = {function: _compile(function, names) for function, names in marks.ENTRIES.items()}
    cache.mark_filled()
    return compiled


def _replace(primitive: marks.Function, loop: marks.Function, fastmath: set[str]) -> None:
    options = {**OPTIONS, "fastmath": fastmath, "_nrt": False}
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


if __name__ == "__main__":
    compile_entries()
