"""The cross-validation map at 2,000 points, against a default GridSearchCV on the same folds.

Run `python -m tests.benchmarks.cross_validation [SHAPE ...]`.
"""

import sys
import time

import numpy as np
from sklearn.model_selection import GridSearchCV, PredefinedSplit
from sklearn.svm import SVC

from engine.analysis.cross_validation import C_VALUES, FOLDS, cross_validate, deal
from engine.edits import with_settings
from engine.scene import Scene
from engine.solver import jit
from tests.benchmarks import shapes
from tests.engine.analysis.reference import last

SIZE = 2000
GOAL = 10


def timed(work):
    wall, cpu = time.perf_counter(), time.process_time()
    return work(), time.perf_counter() - wall, time.process_time() - cpu


def measure(shape, kernel):
    X, y = shapes.scene(shape, SIZE)
    scene = with_settings(Scene.of(X, y), kernel=kernel)
    ours, our_wall, our_cpu = timed(lambda: last(cross_validate(scene)))
    grid = {"C": C_VALUES} | ({} if ours.gammas is None else {"gamma": ours.gammas})
    search = GridSearchCV(SVC(kernel=kernel), grid, cv=PredefinedSplit(deal(y, FOLDS)))
    _, their_wall, their_cpu = timed(lambda: search.fit(X, y))
    apart = np.abs(search.cv_results_["mean_test_score"] - ours.accuracy.ravel()).max()
    print(
        f"| {shape}, {kernel} | {our_wall:.2f} | {their_wall:.1f} | {their_wall / our_wall:.1f} "
        f"| {their_cpu / our_cpu:.1f} | {apart:.2%} |",
        flush=True,
    )


def main(names=("moons",)):
    print(f"{SIZE:,} points, {FOLDS} folds. The goal is a ratio of {GOAL}.\n")
    print("| Scene | SVM Lab, s | GridSearchCV, s | Ratio | In CPU time | Largest difference |")
    print("|---|--:|--:|--:|--:|--:|")
    for shape in names:
        for kernel in ("rbf", "linear"):
            measure(shape, kernel)


if __name__ == "__main__":
    jit.load()
    main(sys.argv[1:] or shapes.SHAPES)
