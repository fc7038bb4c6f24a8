"""The points of several scenes, each stored once. A scene names its own as runs of rows."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from engine.arrays import Indices
from engine.scene import PER_POINT, Scene


class PointPool:
    def __init__(self) -> None:
        self.arrays: dict[str, NDArray[Any]] = {n: getattr(Scene.of(), n) for n in PER_POINT}
        self.point_sets: list[list[int]] = []
        """For each different set of points, its runs: first row, count, first row, count, …"""
        self._keys = np.empty(0, dtype=np.uint64)
        """The hashes of the stored points, sorted."""
        self._row_of_key: Indices = np.empty(0, dtype=np.intp)
        self._known: dict[tuple[int, ...], tuple[Scene, int]] = {}
        """By the ids of a scene's arrays. Holding the scene keeps those from being used again."""

    def add(self, scene: Scene) -> int:
        """The index of this scene's set of points."""
        identity = tuple(id(getattr(scene, name)) for name in PER_POINT)
        if identity not in self._known:
            runs = _runs(self._store(scene))
            if runs not in self.point_sets:
                self.point_sets.append(runs)
            self._known[identity] = scene, self.point_sets.index(runs)
        return self._known[identity][1]

    def _store(self, scene: Scene) -> Indices:
        """Add the points that are new. Returns the pool's row for each of the scene's."""
        keys, size = _keys_of(scene), len(self._keys)
        rows, is_new = np.zeros(scene.size, dtype=np.intp), np.ones(scene.size, dtype=bool)
        if size and scene.size:
            rows = self._row_of_key[np.searchsorted(self._keys, keys).clip(max=size - 1)]
            # A key only suggests a row. The values decide.
            differs = [self.arrays[name][rows] != getattr(scene, name) for name in PER_POINT]
            is_new = np.asarray(np.column_stack(differs).any(axis=1))
        rows[is_new] = size + np.arange(np.count_nonzero(is_new))
        for name, array in self.arrays.items():
            self.arrays[name] = np.concatenate([array, getattr(scene, name)[is_new]])
        keys = np.concatenate([self._keys, keys[is_new]])
        order = np.argsort(keys, kind="stable")
        self._keys = keys[order]
        self._row_of_key = np.concatenate([self._row_of_key, rows[is_new]])[order]
        return rows


def rows_in(runs: list[int]) -> Indices:
    firsts, counts = np.array(runs, dtype=np.intp).reshape(-1, 2).T
    offsets = np.repeat(firsts - (np.cumsum(counts) - counts), counts)
    return offsets + np.arange(len(offsets))


def _keys_of(scene: Scene) -> NDArray[np.uint64]:
    """Repeats of a point are numbered, or data on whole numbers would fall into many runs."""
    keys = scene.row_hashes
    order = np.argsort(keys, kind="stable")
    ordered = keys[order]
    keys[order] += (np.arange(scene.size) - np.searchsorted(ordered, ordered)).astype(np.uint64)
    return keys


def _runs(rows: Indices) -> list[int]:
    starts = np.flatnonzero(np.diff(rows, prepend=-2) != 1)
    counts = np.diff(starts, append=len(rows))
    return list(np.column_stack([rows[starts], counts]).ravel().tolist())
