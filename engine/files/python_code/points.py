"""The code that holds the points."""

import numpy as np

from engine.files.python_code.literals import assigned_array, numbers
from engine.scene import Scene


def points_code(scene: Scene) -> str:
    lines = _arrays(scene.training, "X", "y")
    if scene.test.any():
        lines += [
            "# Test points never train.",
            *_arrays(scene.take(scene.test), "X_test", "y_test"),
        ]
    if scene.has_outliers:
        rows = list(map(str, np.flatnonzero(scene.training.outlier)))
        lines += ["# The rows of X that are marked as outliers.", assigned_array("outliers", rows)]
    return "\n".join(lines)


def _arrays(scene: Scene, points: str, labels: str) -> list[str]:
    return [
        assigned_array(points, [f"({numbers(point)})" for point in scene.points.tolist()]),
        assigned_array(labels, ["1" if label > 0 else "-1" for label in scene.labels.tolist()]),
    ]
