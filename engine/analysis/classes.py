"""Measures that tell the two classes apart, for scenes in which one outnumbers the other."""

import numpy as np

from engine.arrays import Floats
from engine.settings import Settings

UNEQUAL_RATIO = 1.5
UNEQUAL_DIFFERENCE = 5
"""Two points against one, placed by hand, are no lesson in unequal classes."""


def class_sizes(labels: Floats) -> tuple[int, int]:
    """Of class −1 and class +1."""
    positive = int(np.count_nonzero(labels > 0))
    return len(labels) - positive, positive


def are_unequal(labels: Floats) -> bool:
    few, many = sorted(class_sizes(labels))
    return few > 0 and many >= max(UNEQUAL_RATIO * few, few + UNEQUAL_DIFFERENCE)


def point_weights(settings: Settings, labels: Floats) -> Floats:
    """What multiplies C at each training point. A hard margin ignores the class weights."""
    negative, positive = (1.0, 1.0) if settings.hard_margin else settings.class_weights(labels)
    return np.where(labels > 0, positive, negative)


def recalls(predictions: Floats, labels: Floats) -> tuple[float, float]:
    """The share of class −1, and of class +1, that is predicted rightly. Both must have points."""
    (negative, positive), (missed, found) = (
        class_sizes(labels),
        class_sizes(predictions[labels > 0]),
    )
    return (class_sizes(predictions)[0] - missed) / negative, found / positive


def balanced_accuracy(predictions: Floats, labels: Floats) -> float:
    return sum(recalls(predictions, labels)) / 2
