"""Spares a long analysis when only the way that it is shown has changed."""

import time
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Generic, TypeVar

from engine.scene import Scene

T = TypeVar("T")

PACE_SECONDS = 0.15
"""An unfinished analysis is shown at most this often."""


class ResultCache(Generic[T]):
    """The last finished result of an analysis, with what it depended on. Any thread may ask."""

    def __init__(self) -> None:
        self._kept: tuple[object, T] | None = None

    def results(
        self, scene: Scene, inputs: object, analyse: Callable[[], Iterator[T]]
    ) -> Iterator[T]:
        """The kept result if the scene and the other inputs are equal to its own.

        Else a few results a second, and the last.
        """
        key = (inputs, replace(scene, notes=()))
        if (kept := self._kept) and kept[0] == key:
            yield kept[1]
            return
        due = time.monotonic() + PACE_SECONDS
        for result in analyse():
            if time.monotonic() >= due:
                yield result
                due = time.monotonic() + PACE_SECONDS
        self._kept = (key, result)
        yield result
