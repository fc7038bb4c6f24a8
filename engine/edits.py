"""Edits: each takes a scene and returns a new one."""

import math
from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from engine.arrays import Floats, Indices, column_spread
from engine.refusal import Cause, Refusal
from engine.scene import Note, Scene
from engine.settings import KERNEL_PARAMETERS, Kernel, Settings, gamma_scale

NEIGHBOURS = 5


class EditCause(Cause):
    NEEDS_BOTH_CLASSES = "That needs unmarked training points of both classes."
    NEEDS_OUTLIERS = "No point is marked as an outlier."


def with_settings(scene: Scene, **changes: Any) -> Scene:
    if changes.get("C") == math.inf:
        changes.setdefault("loss", "hinge")  # only hinge has a hard margin
    if changes.get("gamma") == "scale":
        changes["gamma"] = gamma_scale(scene.training.points)
    return replace(scene, settings=replace(scene.settings, **changes))


def repaired_parameters(settings: Settings, kernel: Kernel) -> dict[str, Any]:
    """Defaults for the values that `kernel` would refuse, unchecked while they were not used."""
    defaults = {}
    for name in KERNEL_PARAMETERS[kernel]:
        try:
            Settings(kernel=kernel, **{name: getattr(settings, name)})
        except Refusal:
            defaults[name] = getattr(Settings(), name)
    return defaults


def place(scene: Scene, rows: Indices, points: ArrayLike) -> Scene:
    placed = _assign(scene, "points", rows, points)
    if _is_most_of_a_class(scene, rows) and placed != scene:
        return replace(placed, recipe=None)
    return placed


def move(scene: Scene, rows: Indices, offset: ArrayLike) -> Scene:
    return place(scene, rows, scene.points[rows] + np.asarray(offset))


def move_to(scene: Scene, rows: Indices, row: int, target: Floats) -> Scene:
    """Move the rows together, so that `row`, which is one of them, lands exactly on `target`."""
    points = scene.points[rows] + (target - scene.points[row])
    points[rows == row] = target
    return place(scene, rows, points)


def delete(scene: Scene, rows: Indices) -> Scene:
    """What is left is still a sample of the recipe, unless a class is gone."""
    left = scene.take(np.delete(np.arange(scene.size), rows))
    return left if _unmarked_counts(left).all() else replace(left, recipe=None)


def flip(scene: Scene, rows: Indices) -> Scene:
    flipped = _assign(scene, "labels", rows, -scene.labels[rows])
    return replace(flipped, recipe=None) if _is_most_of_a_class(scene, rows) else flipped


def mark_outliers(scene: Scene, rows: Indices, marked: bool) -> Scene:
    return _assign(scene, "outlier", rows, marked)


def mark_test(scene: Scene, rows: Indices, marked: bool) -> Scene:
    return _assign(scene, "test", rows, marked)


def add_outlier(scene: Scene, point: Floats) -> Scene:
    """Add a point of the class that does not belong there, by a vote of its clean neighbours.

    The boundary is no guide: earlier outliers may have dragged it, or there may be none.
    """
    clean = scene.take(~scene.outlier)
    if clean.size == 0:
        return scene.extended(point, -1, outlier=True)
    distances = np.linalg.norm((clean.points - point) / column_spread(clean.points), axis=1)
    nearest = np.argsort(distances)[:NEIGHBOURS]
    vote = clean.labels[nearest] @ (1 / (distances[nearest] + 1e-9))
    return scene.extended(point, -1 if vote >= 0 else 1, outlier=True)


def keep_support_vectors(scene: Scene, alpha: Floats) -> Scene:
    """Delete the training points whose α is 0. Test points stay."""
    return delete(scene, scene.training_rows[alpha == 0])


def plant_outliers(scene: Scene, count: int, seed: int) -> Scene:
    """Add a tight cluster of class −1, deep inside class +1."""
    negative, positive = _clean_classes(scene)
    outward = positive.mean(axis=0) - negative.mean(axis=0)
    centre = positive.mean(axis=0) + 0.2 * outward
    # Snap to a real point: the mean of a ring or a moon lies outside it.
    distances = np.linalg.norm((positive - centre) / column_spread(positive), axis=1)
    cluster = np.random.default_rng(seed).normal(size=(count, 2)) * 0.35 * positive.std(axis=0)
    return scene.extended(positive[distances.argmin()] + cluster, -1, outlier=True)


def flip_share(scene: Scene, share: float, seed: int) -> Scene:
    """Flip the labels of a random share of the clean training points, and mark them."""
    rows = _random_share(_clean_rows(scene), share, seed)
    return flip(mark_outliers(scene, rows, True), rows)


def mirror_outliers(scene: Scene, centre: ArrayLike | None = None) -> Scene:
    """Reflect the outliers through a centre, by default midway between the classes, and flip."""
    rows = np.flatnonzero(scene.outlier)
    if len(rows) == 0:
        raise Refusal(EditCause.NEEDS_OUTLIERS)
    if centre is None:
        centre = np.mean([points.mean(axis=0) for points in _clean_classes(scene)], axis=0)
    return flip(place(scene, rows, 2 * np.asarray(centre) - scene.points[rows]), rows)


def split_off_test(scene: Scene, share: float, seed: int) -> Scene:
    """Hold out the same random share of each class's clean training points."""
    clean = _clean_rows(scene)
    rows = [_random_share(clean[scene.labels[clean] == label], share, seed) for label in (-1, 1)]
    return mark_test(scene, np.concatenate(rows), True)


def standardise(scene: Scene) -> Scene:
    """Give each column mean 0 and deviation 1 over the training points."""
    training = scene.training.points
    if len(training) == 0:
        return scene
    return scene.rescaled(training.mean(axis=0), column_spread(training))


def with_note(scene: Scene, index: int, note: Note | None) -> Scene:
    """Replace the note at `index`, add one just past the last, or with None delete it."""
    notes = scene.notes
    return replace(scene, notes=(*notes[:index], *([note] if note else []), *notes[index + 1 :]))


def _assign(scene: Scene, name: str, rows: Indices, values: ArrayLike) -> Scene:
    array = getattr(scene, name).copy()
    array[rows] = values
    array.flags.writeable = False
    return replace(scene, **{name: array})


def _is_most_of_a_class(scene: Scene, rows: Indices) -> bool:
    """Once that many points are changed, the recipe no longer describes the scene."""
    if scene.recipe is None:
        return False
    return bool((2 * _unmarked_counts(scene, rows) > _unmarked_counts(scene)).any())


def _unmarked_counts(scene: Scene, rows: Indices | slice = slice(None)) -> Indices:
    unmarked = ~scene.outlier[rows]
    positive = np.count_nonzero(unmarked & (scene.labels[rows] > 0))
    return np.array([np.count_nonzero(unmarked) - positive, positive])


def _clean_rows(scene: Scene) -> Indices:
    return np.flatnonzero(~scene.outlier & ~scene.test)


def _clean_classes(scene: Scene) -> tuple[Floats, Floats]:
    clean = scene.take(_clean_rows(scene))
    negative, positive = clean.points[clean.labels < 0], clean.points[clean.labels > 0]
    if len(negative) == 0 or len(positive) == 0:
        raise Refusal(EditCause.NEEDS_BOTH_CLASSES)
    return negative, positive


def _random_share(rows: Indices, share: float, seed: int) -> Indices:
    return np.random.default_rng(seed).choice(rows, round(share * len(rows)), replace=False)
