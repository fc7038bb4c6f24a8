"""A scene: points, marks, notes and the model. It never changes; an edit makes a new one."""

from dataclasses import dataclass, field, fields, replace
from typing import Self, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from engine.arrays import Floats, Indices, Mask
from engine.lazy import lazy
from engine.refusal import Cause, Refusal
from engine.settings import Settings

Place: TypeAlias = tuple[float, float]

MAX_POINTS = 200_000
MAX_NOTES = 50
MAX_NOTE_LENGTH = 500
PER_POINT = {"points": np.float64, "labels": np.float64, "outlier": np.bool_, "test": np.bool_}


class SceneCause(Cause):
    TOO_MANY_POINTS = "{count:,} points are past the limit of {limit:,}."
    TOO_MANY_NOTES = "A plot holds at most {limit} notes."
    LONG_NOTE = "A note holds at most {limit} characters."
    BAD_POINTS = "The points must be n rows of 2 coordinates, but their shape is {shape}."
    BAD_LABELS = "There must be one label for each of the {count:,} points, not shape {shape}."


@dataclass(frozen=True)
class Recipe:
    """How a generated scene was drawn, so that fresh samples can be drawn like it."""

    shape: str
    size: int
    noise: float
    seed: int
    positive_share: float = 0.5
    """The share of the points that belong to class +1."""


@dataclass(frozen=True)
class Note:
    """A few words on the plot, with an arrow to a point, to a place, or to nothing."""

    text: str
    at: Place
    """The centre of its box, in the data's units."""
    row: int | None = None
    """The point that the arrow follows."""
    place: Place | None = None
    """Where the arrow ends, if it follows no point."""

    def __post_init__(self) -> None:
        if len(self.text) > MAX_NOTE_LENGTH:
            raise Refusal(SceneCause.LONG_NOTE, limit=MAX_NOTE_LENGTH)
        object.__setattr__(self, "at", _place(self.at))
        object.__setattr__(self, "row", None if self.row is None else int(self.row))
        object.__setattr__(self, "place", None if self.place is None else _place(self.place))

    def target(self, scene: "Scene") -> Place | None:
        """Where the arrow ends now."""
        return self.place if self.row is None else _place(scene.points[self.row])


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
    notes: tuple[Note, ...] = ()

    def __post_init__(self) -> None:
        if len(self.labels) > MAX_POINTS:
            raise Refusal(SceneCause.TOO_MANY_POINTS, count=len(self.labels), limit=MAX_POINTS)
        if len(self.notes) > MAX_NOTES:
            raise Refusal(SceneCause.TOO_MANY_NOTES, limit=MAX_NOTES)
        _check_shapes(self.points, self.labels)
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
        rows = np.asarray(points, dtype=np.float64)
        rows = rows.reshape(0, 2) if rows.shape == (0,) else rows
        _check_shapes(rows, signs)
        unmarked = np.zeros(len(signs), dtype=bool)
        return cls(rows, signs, unmarked, unmarked)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Scene):
            return NotImplemented
        pairs = ((getattr(self, f.name), getattr(other, f.name)) for f in fields(self))
        return all(
            a is b or (np.array_equal(a, b) if isinstance(a, np.ndarray) else a == b)
            for a, b in pairs
        )

    def has_points_of(self, other: "Scene") -> bool:
        """The same points, labels and marks, whatever the model."""
        pairs = ((getattr(self, name), getattr(other, name)) for name in PER_POINT)
        return all(a is b or np.array_equal(a, b) for a, b in pairs)

    @property
    def size(self) -> int:
        return len(self.labels)

    @lazy
    def training_rows(self) -> Indices:
        """The scene's row for each row of its fit."""
        return (~self.test).nonzero()[0]

    @property
    def training(self) -> "Scene":
        """The scene without its test points."""
        return self._without_test_points or self

    @lazy
    def _without_test_points(self) -> "Scene | None":
        # None, since a scene that kept itself would not be freed until Python's collector runs.
        return self.take(self.training_rows) if len(self.training_rows) < self.size else None

    @lazy
    def has_outliers(self) -> bool:
        """Among the training points."""
        return bool(self.training.outlier.any())

    @property
    def clean(self) -> "Scene":
        """The training points that are not marked as outliers."""
        return self.take(np.flatnonzero(~(self.outlier | self.test)))

    @lazy
    def clean_ranges(self) -> tuple[float, float]:
        """How far those points spread along each axis."""
        points = (self.clean if self.has_outliers else self.training).points
        x, y = (float(column.max() - column.min()) if len(column) else 0.0 for column in points.T)
        return x, y

    @property
    def row_hashes(self) -> NDArray[np.uint64]:
        """Equal for rows with the same place, label and marks, and almost never otherwise."""
        x, y = self.points.view(np.uint64).T
        hashes = ((self.labels > 0) + 2 * self.outlier + 4 * self.test).astype(np.uint64)
        for bits in (x, y):
            hashes = (hashes ^ bits ^ (bits >> np.uint64(32))) * np.uint64(0x9E3779B97F4A7C15)
        return hashes

    def take(self, rows: Mask | Indices) -> Self:
        """The scene with only these rows. An arrow whose point goes stays where the point was."""
        arrays = {name: getattr(self, name)[rows] for name in PER_POINT}
        return replace(self, notes=self._notes_among(rows), **arrays)

    def rescaled(self, centre: ArrayLike, scale: ArrayLike) -> Self:
        """The scene in the units (x − centre) / scale, with each note still in its place."""

        def moved(places: ArrayLike) -> Floats:
            return np.asarray(np.subtract(places, centre) / np.asarray(scale))

        notes = tuple(
            replace(note, at=_place(moved(note.at)), place=note.place and _place(moved(note.place)))
            for note in self.notes
        )
        # Fresh samples would be in the old units.
        return replace(self, points=moved(self.points), notes=notes, recipe=None)

    def extended(self, points: ArrayLike, labels: ArrayLike, *, outlier: bool = False) -> Self:
        """The scene with more training points at its end. One label may stand for all."""
        added = np.reshape(points, (-1, 2)) if np.ndim(points) == 1 else np.asarray(points)
        _check_shapes(added, np.empty(len(added)))
        return replace(
            self,
            points=np.concatenate([self.points, added]),
            labels=np.append(self.labels, np.broadcast_to(labels, len(added))),
            outlier=np.append(self.outlier, np.full(len(added), outlier)),
            test=np.append(self.test, np.full(len(added), False)),
        )

    def class_name(self, label: float) -> str:
        return self.class_names[int(label > 0)]

    def _notes_among(self, rows: Mask | Indices) -> tuple[Note, ...]:
        if not self.notes:
            return ()
        kept = np.arange(self.size)[rows]
        notes = []
        for note in self.notes:
            if note.row is None:
                notes.append(note)
            elif len(found := np.flatnonzero(kept == note.row)):
                notes.append(replace(note, row=found[0]))
            else:
                notes.append(replace(note, row=None, place=note.target(self)))
        return tuple(notes)


def _check_shapes(points: Floats, labels: Floats) -> None:
    if points.ndim != 2 or points.shape[1] != 2:
        raise Refusal(SceneCause.BAD_POINTS, shape=points.shape)
    if labels.shape != (len(points),):
        raise Refusal(SceneCause.BAD_LABELS, count=len(points), shape=labels.shape)


def _place(pair: ArrayLike) -> Place:
    x, y = np.asarray(pair, dtype=np.float64).tolist()
    return x, y
