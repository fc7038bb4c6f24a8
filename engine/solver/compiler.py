"""Runs the solver's entries: interpreted while that beats loading numba, then compiled."""

import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

import numpy as np

from engine.refusal import Checkpoint, carry_on
from engine.solver import cache
from engine.solver.marks import Function
from engine.solver.primitives import STOPPED, caller

T = TypeVar("T")

LARGEST_INTERPRETED = 2_000
"""Points. Above this, a solve waits for the compiled code."""
PATIENCE = 0.3
"""Seconds of interpreting, over the life of the process, after which numba is worth loading."""

_compiled: dict[Function, Function] = {}
_starting = threading.Lock()
_finished = threading.Event()
_seconds_interpreted = 0.0


class _CompiledMeanwhile(Exception):
    """An interpreted run gives way to the compiled code."""


def load_in_background() -> None:
    """Start loading the compiled solver, once. Quitting never waits for it."""
    if _starting.acquire(blocking=False):
        threading.Thread(target=_load, name="solver compiler", daemon=True).start()


def load(checkpoint: Checkpoint = carry_on) -> None:
    """Wait until the compiled solver is in use."""
    load_in_background()
    while not _finished.wait(0.01):
        checkpoint()


def run(function: Callable[..., T], size: int, checkpoint: Checkpoint, *arguments: Any) -> T:
    """Call an entry for a job of `size` points. Whatever the checkpoint raises is raised here."""
    if not _compiled:
        if size > LARGEST_INTERPRETED:
            load(checkpoint)
        with suppress(_CompiledMeanwhile):
            return _interpret(function, checkpoint, arguments)
    return _call(_compiled[function], checkpoint, arguments)


def _call(function: Callable[..., T], checkpoint: Checkpoint, arguments: tuple[Any, ...]) -> T:
    clock = np.zeros(3, np.int64)
    caller.checkpoint = checkpoint
    result = function(*arguments, clock)
    caller.checkpoint = None
    if clock[STOPPED]:
        raise vars(caller).pop("error", KeyboardInterrupt)
    return result


def _interpret(function: Callable[..., T], checkpoint: Checkpoint, arguments: tuple[Any, ...]) -> T:
    last = time.perf_counter()

    def watch() -> None:
        global _seconds_interpreted
        nonlocal last
        _seconds_interpreted += time.perf_counter() - last
        checkpoint()
        if _seconds_interpreted > PATIENCE:
            load_in_background()
            if cache.is_filled():  # Interpreting on would only starve the loader of the GIL.
                load(checkpoint)
        if _compiled:
            raise _CompiledMeanwhile
        last = time.perf_counter()

    watch()
    with np.errstate(all="ignore"):
        return _call(function, watch, arguments)


def _load() -> None:
    try:
        while cache.is_being_filled():
            time.sleep(0.1)
        if not cache.is_filled() and cache.begin_filling():
            _fill_cache_in_child()
        from engine.solver import native

        _compiled.update(native.compile_entries())
    finally:
        _finished.set()


def _fill_cache_in_child() -> None:
    """Compiling here would hold the GIL for seconds. The child also finishes if we quit first."""
    import subprocess

    with suppress(OSError):
        subprocess.run(
            [sys.executable, "-m", "engine.solver.native"],
            cwd=Path(__file__).parents[2],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
