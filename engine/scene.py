"""A scene: the points, their marks and the model. It never changes; an edit makes a new one."""

from dataclasses import dataclass, field, fields, replace
from functools import cached_property
from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from engine.arrays import Floats, Indices, Mask
from engine.refusal import Cause, Refusal
from engine.settings import Settings

MAX_POINTS = 200_000
PER_POINT = {"points": np.float64, "labels": np.float64, "outlier": np.bool_, "test": np.bool_}


class SceneCause(Cause):
    TOO_MANY_POINTS = "{count:,} points are past the limit of {limit:,}."


@dataclass(frozen=True)
class Recipe:
    """How a generated scene was drawn, so that fresh samples can be drawn like it."""

    shape: str
    size: int
    noise: float
    seed: int


@dataclass(frozen=True, eq=False)
class Scene:
    points: Floats
    """(n, 2) coordinates, in the data's own units."""
    labels: Floats
    """−1 or +1 for each point."""
    outlier: Mask
    """Marked as outliers: the clean-only fit leaves them out."""
    test: Mask
    """Held out: these never train."""
    settings: Settings = field(default_factory=Settings)
    axis_names: tuple[str, str] = ("x₁", "x₂")
    class_names: tuple[str, str] = ("−1", "+1")
    recipe: Recipe | None = None
    imported: bool = False
    """The points came from the user's data, which may be private."""

    def __post_init__(self) -> None:
        if len(self.labels) > MAX_POINTS:
            raise Refusal(SceneCause.TOO_MANY_POINTS, count=len(self.labels), limit=MAX_POINTS)
        for name, dtype in PER_POINT.items():
            array = getattr(self, name)
            # Arrays that are frozen already are shared, which keeps undo snapshots small.
            if array.flags.writeable or not array.flags.owndata or array.dtype != dtype:
                array = np.array(array, dtype=dtype, order="C")
                array.flags.writeable = False
                object.__setattr__(self, name, array)

    @classmethod
    def of(cls, points: ArrayLike = (), labels: ArrayLike = ()) -> Self:
        """Unmarked points with the default model; with no arguments, the empty scene."""
        signs = np.asarray(labels, dtype=np.float64)
        unmarked = np.zeros(len(signs), dtype=bool)
        return cls(np.asarray(points, dtype=np.float64).reshape(-1, 2), signs, unmarked, unmarked)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Scene):
            return NotImplemented
        pairs = ((getattr(self, f.name), getattr(other, f.name)) for f in fields(self))
        return all(
            a is b or (np.array_equal(a, b) if isinstance(a, np.ndarray) else a == b)
            for a, b in pairs
        )

    @property
    def size(self) -> int:
        return len(self.labels)

    @cached_property
    def training_rows(self) -> Indices:
        """The scene's row for each row of its fit."""
        return np.flatnonzero(~self.test)

    @cached_property
    def training(self) -> Self:
        """The scene without its test points."""
        return self.take(self.training_rows) if self.test.any() else replace(self)

    def take(self, rows: Mask | Indices) -> Self:
        """The scene with only these rows."""
        return replace(self, **{name: getattr(self, name)[rows] for name in PER_POINT})

    def extended(self, points: ArrayLike, labels: ArrayLike, *, outlier: bool = False) -> Self:
        """The scene with more training points at its end. One label may stand for all."""
        added = np.reshape(points, (-1, 2))
        return replace(
            self,
            points=np.concatenate([self.points, added]),
            labels=np.append(self.labels, np.broadcast_to(labels, len(added))),
            outlier=np.append(self.outlier, np.full(len(added), outlier)),
            test=np.append(self.test, np.full(len(added), False)),
        )

    def class_name(self, label: float) -> str:
        return self.class_names[int(label > 0)]
