"""The solver's inner loops are plain Python functions. numba compiles them, if it is installed.

They run interpreted until that has cost as much as loading numba would, and all the while that the
first launch compiles them. Importing this package does not import numba.
"""

import threading
import time
from collections.abc import Callable
from contextlib import suppress
from importlib.util import find_spec
from typing import Any, Concatenate, ParamSpec, TypeAlias, TypeVar

import numpy as np

from engine.arrays import Indices
from engine.refusal import Checkpoint, carry_on
from engine.solver.jit import cache

P = ParamSpec("P")
T = TypeVar("T")
Function: TypeAlias = Callable[..., Any]

Clock: TypeAlias = Indices
"""Three counters that let a long loop be stopped: see `interrupted`."""
WORK, LAST_PAUSE, STOPPED = range(3)
MAX_WORK = 300_000_000_000
"""Work is counted in multiplications, roughly."""
MAX_INTERPRETED_SECONDS = 1.5
"""After this much interpreting, over the life of the process, numba is worth loading."""
RECENT_SECONDS = 0.5
"""For this long after an interpreted run, `waiting_progress` reports the compilation."""

JITABLE: list[Function] = []
ENTRIES: list[Function] = []
_machine_code: dict[Function, Function] = {}
_starting, _finished = threading.Lock(), threading.Event()
_caller = threading.local()
_seconds_interpreted = 0.0
_last_interpreted = -np.inf


class _CompiledMeanwhile(Exception):
    """An interpreted run gives way to the compiled code."""


def jitable(function: Callable[P, T]) -> Callable[P, T]:
    """Let compiled code call this function, as `numba.extending.register_jitable` does."""
    JITABLE.append(function)
    return function


def compiled(
    function: Callable[Concatenate[Clock, P], T],
) -> Callable[Concatenate[Checkpoint, P], T]:
    """The function as Python calls it: compiled for its annotated types once numba is loaded.

    It takes a checkpoint in place of the clock, and raises whatever that raises. It may be
    started again in machine code, so it must not change its arguments while it can be interrupted.
    """
    ENTRIES.append(function)

    def run(checkpoint: Checkpoint, /, *args: P.args, **kwargs: P.kwargs) -> T:
        if not _machine_code:
            with suppress(_CompiledMeanwhile), np.errstate(all="ignore"):
                return _call(function, _timed(checkpoint), args, kwargs)
        return _call(_machine_code[function], checkpoint, args, kwargs)

    return run


def interrupted(clock: Clock, work: int) -> bool:
    """Count the work just done, call the checkpoint, and say whether to give up."""
    clock[WORK] += work
    clock[STOPPED] = clock[STOPPED] or should_stop()
    return bool(clock[STOPPED])


def should_stop() -> bool:
    # Compiled code leaks its arrays if an exception passes through, so it returns instead.
    try:
        _caller.checkpoint()
    except BaseException as error:
        _caller.error = error
        return True
    return False


def has_numba() -> bool:
    """Whether numba is installed. Without it the answers are the same, and slower."""
    return find_spec("numba") is not None


def waiting_progress() -> float | None:
    """From 0 to 1 while solves are interpreted for want of the first compilation, else None."""
    if _finished.is_set() or time.perf_counter() - _last_interpreted > RECENT_SECONDS:
        return None
    return cache.progress()


def expect_work(seconds: float) -> None:
    """Do not begin to interpret what would take longer than loading the compiled code."""
    global _seconds_interpreted
    if seconds > MAX_INTERPRETED_SECONDS:
        _seconds_interpreted = max(_seconds_interpreted, seconds)


def load_in_background() -> None:
    """Start loading the compiled solver, once. Quitting never waits for it."""
    if _starting.acquire(blocking=False):
        threading.Thread(target=_load, name="solver compiler", daemon=True).start()


def load(checkpoint: Checkpoint = carry_on) -> None:
    """Wait until the compiled solver is in use, or has turned out not to be available."""
    load_in_background()
    while not _finished.wait(0.01):
        checkpoint()


def _call(function: Callable[..., T], checkpoint: Checkpoint, args: Any, kwargs: Any) -> T:
    clock = np.zeros(3, np.intp)
    _caller.checkpoint = checkpoint
    result = function(clock, *args, **kwargs)
    _caller.checkpoint = None
    if clock[STOPPED]:
        raise vars(_caller).pop("error")
    return result


def _timed(checkpoint: Checkpoint) -> Checkpoint:
    """The checkpoint of an interpreted run, which also decides when to stop interpreting."""
    last = time.thread_time()

    def timed_checkpoint() -> None:
        global _seconds_interpreted, _last_interpreted
        nonlocal last
        _seconds_interpreted += time.thread_time() - last
        _last_interpreted = time.perf_counter()
        checkpoint()
        if _seconds_interpreted > MAX_INTERPRETED_SECONDS and not _finished.is_set():
            load_in_background()
            # Once the code is there to load, interpreting on would starve the loader of the GIL.
            if cache.is_filled():
                load(checkpoint)
        if _machine_code:
            raise _CompiledMeanwhile
        last = time.thread_time()

    timed_checkpoint()
    return timed_checkpoint


def _load() -> None:
    try:
        if has_numba():
            cache.fill_in_child()
            from engine.solver.jit import native

            _machine_code.update(native.compile_entries())
    finally:
        _finished.set()
