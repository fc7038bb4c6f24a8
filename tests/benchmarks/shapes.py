"""Seeded scenes of any size, for benchmarks and property tests."""

import numpy as np


def blobs(rng, y):
    return rng.normal(size=(len(y), 2)) + np.outer(y, [0.8, 0.6])


def moons(rng, y):
    angle = rng.uniform(0, np.pi, len(y))
    arcs = np.c_[np.cos(angle) - 0.5, np.sin(angle) - 0.25] * y[:, None]
    return arcs + rng.normal(scale=0.3, size=arcs.shape)


def rings(rng, y):
    angle = rng.uniform(0, 2 * np.pi, len(y))
    radius = 1.5 + 0.5 * y + rng.normal(scale=0.4, size=len(y))
    return np.c_[np.cos(angle), np.sin(angle)] * radius[:, None]


def outliers(rng, y):
    """Two clear clouds, with a seventh of class −1 far behind class +1."""
    X = rng.normal(scale=0.75, size=(len(y), 2)) + np.outer(y, [1.4, 1.0])
    X[np.flatnonzero(y < 0)[::7]] += [5.0, 4.0]
    return X


SHAPES = {shape.__name__: shape for shape in (blobs, moons, rings, outliers)}


def scene(shape, size, seed=0):
    """X and y, with both classes present and the rows in random order."""
    rng = np.random.default_rng(seed)
    y = rng.permutation(np.resize([-1.0, 1.0], size))
    return SHAPES[shape](rng, y), y
