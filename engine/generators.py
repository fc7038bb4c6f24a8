"""Scenes drawn at random from a shape, a size, a noise level and a seed.

The shapes `street`, `noisy` and `disc` follow the course AI Engineering from Scratch
(Rohit Ghumare, MIT licence), and draw from `random.Random` so that they give its very points.
"""

import math
import random
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np

from engine.arrays import Floats
from engine.refusal import Cause, Refusal
from engine.scene import MAX_POINTS, Recipe, Scene, SceneCause
from engine.settings import Settings

FRESH_SAMPLE_SIZE = 10_000
RAMP_OUTLIERS = np.array(
    [
        *[(1.9, 1.5), (2.1, 1.1), (1.6, 1.8), (2.3, 1.6), (1.8, 1.2)],
        *[(1.6, 2.5), (2.0, 1.7), (1.7, 1.5), (2.2, 1.3), (1.8, 1.6)],
    ]
)

Sample = tuple[Floats, Floats]


class RecipeCause(Cause):
    UNKNOWN_SHAPE = "There is no shape called {name!r}."
    BAD_SHARE = "The share of class +1 must be between 0 and 1, not {value!r}."


def _two_classes(size: int) -> Floats:
    return np.repeat([-1.0, 1.0], [size - size // 2, size // 2])


def _blobs(size: int, noise: float, seed: int) -> Sample:
    labels = _two_classes(size)
    return np.random.default_rng(seed).normal(np.outer(labels, (1.4, 1.0)), noise), labels


def _moons(size: int, noise: float, seed: int) -> Sample:
    rng, labels = np.random.default_rng(seed), _two_classes(size)
    angle = rng.uniform(0, math.pi, size)
    upper = np.column_stack([2 * np.cos(angle) - 1, 2 * np.sin(angle) - 0.5])
    return rng.normal(labels[:, None] * upper, noise), labels


def _polar(radius: Floats, angle: Floats) -> Floats:
    return np.column_stack([radius * np.cos(angle), radius * np.sin(angle)])


def _circles(size: int, noise: float, seed: int) -> Sample:
    rng, labels = np.random.default_rng(seed), _two_classes(size)
    rings = _polar(1.8 + 0.7 * labels, rng.uniform(0, math.tau, size))
    return rng.normal(rings, noise), labels


def _xor(size: int, noise: float, seed: int) -> Sample:
    rng, labels = np.random.default_rng(seed), _two_classes(size)
    side = np.resize([-1.0, 1.0], size)
    return rng.normal(1.5 * np.column_stack([side, side * labels]), noise), labels


def _spirals(size: int, noise: float, seed: int) -> Sample:
    rng, labels = np.random.default_rng(seed), _two_classes(size)
    along = np.sqrt(rng.uniform(0.02, 1, size))  # the root spreads points evenly along an arm
    return rng.normal(_polar(3 * along * labels, 3 * math.pi * along), noise), labels


def _sample(rows: list[tuple[float, float, bool]]) -> Sample:
    table = np.array(rows, dtype=np.float64).reshape(-1, 3)
    return table[:, :2], 2 * table[:, 2] - 1


def _street(size: int, gap: float, seed: int) -> Sample:
    rng = random.Random(seed)
    drawn = [(rng.uniform(-3, 3), rng.uniform(-3, 3)) for _ in range(size)]
    return _sample([(x1, x2, x1 + x2 > 0) for x1, x2 in drawn if abs(x1 + x2) > gap])


def _noisy(size: int, noise: float, seed: int) -> Sample:
    rng, rows = random.Random(seed), []
    for _ in range(size):
        x1, x2 = rng.uniform(-3, 3), rng.uniform(-3, 3)
        rows.append((x1, x2, x1 - x2 / 2 + rng.gauss(0, noise) > 0))
    return _sample(rows)


def _disc(size: int, noise: float, seed: int) -> Sample:
    rng, rows = random.Random(seed), []
    for _ in range(size):
        radius, angle = rng.uniform(0, 3), rng.uniform(0, math.tau)
        x1 = radius * math.cos(angle) + rng.gauss(0, noise)
        x2 = radius * math.sin(angle) + rng.gauss(0, noise)
        rows.append((x1, x2, radius > 1.5))
    return _sample(rows)


@dataclass(frozen=True)
class Shape:
    draw: Callable[[int, float, int], Sample]
    noise: float
    """A level that shows the shape well. For `street` it is the gap between the classes."""
    settings: Settings
    """A model that suits the shape."""
    holds_out_test_points: bool = False
    has_outliers: bool = False


SHAPES = {
    "blobs": Shape(_blobs, 1.0, Settings()),
    "moons": Shape(_moons, 0.35, Settings(kernel="rbf", C=10, gamma=0.5)),
    "circles": Shape(_circles, 0.3, Settings(kernel="rbf", C=10, gamma=0.5)),
    "xor": Shape(_xor, 0.7, Settings(kernel="poly", degree=2)),
    "spirals": Shape(_spirals, 0.12, Settings(kernel="rbf", C=10, gamma=2)),
    "ramp": Shape(_blobs, 0.75, Settings(loss="ramp", C=10), has_outliers=True),
    "street": Shape(_street, 0.75, Settings(C=math.inf), holds_out_test_points=True),
    "noisy": Shape(_noisy, 0.8, Settings(), holds_out_test_points=True),
    "disc": Shape(_disc, 0.1, Settings(kernel="quadratic", C=0.625), holds_out_test_points=True),
}


def generate(recipe: Recipe) -> Scene:
    shape = _shape(recipe)
    if recipe.size > MAX_POINTS:
        raise Refusal(SceneCause.TOO_MANY_POINTS, count=recipe.size, limit=MAX_POINTS)
    scene = _draw(recipe)
    if shape.has_outliers:
        scene = scene.extended(RAMP_OUTLIERS, -1, outlier=True)
    if shape.holds_out_test_points:
        order = list(range(scene.size))
        random.Random(recipe.seed).shuffle(order)
        scene = scene.take(np.array(order, dtype=np.intp))
        scene = replace(scene, test=np.arange(scene.size) >= scene.size * 4 // 5)
    return replace(scene, settings=shape.settings, recipe=recipe)


def known_recipe(scene: Scene) -> Recipe | None:
    """A scene file may name a shape that cannot be drawn here."""
    return scene.recipe if scene.recipe and scene.recipe.shape in SHAPES else None


@lru_cache(maxsize=4)
def fresh_sample(recipe: Recipe) -> Scene:
    """Many new points from the same distribution, without outliers: what a fit should predict."""
    return _draw(replace(recipe, size=FRESH_SAMPLE_SIZE, seed=recipe.seed + 2**32))


def _draw(recipe: Recipe) -> Scene:
    """Unequal classes are the first points of each class in a larger sample."""
    draw, size, share = _shape(recipe).draw, recipe.size, recipe.positive_share
    if share == 0.5:
        return Scene.of(*draw(size, recipe.noise, recipe.seed))
    if not 0 < share < 1:
        raise Refusal(RecipeCause.BAD_SHARE, value=share)
    points, labels = draw(3 * size + 20, recipe.noise, recipe.seed)
    positives = min(max(round(share * size), 1), size - 1)
    rows = [np.flatnonzero(labels < 0)[: size - positives], np.flatnonzero(labels > 0)[:positives]]
    return Scene.of(points, labels).take(np.sort(np.concatenate(rows)))


def _shape(recipe: Recipe) -> Shape:
    if recipe.shape not in SHAPES:
        raise Refusal(RecipeCause.UNKNOWN_SHAPE, name=recipe.shape)
    return SHAPES[recipe.shape]
