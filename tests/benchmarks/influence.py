"""The influence map of the `ramp` example, against the same map through scikit-learn.

Run `python -m tests.benchmarks.influence`.
"""

import time

import numpy as np

from engine.analysis.influence import Experiment, influence
from engine.examples import example
from engine.solver import jit
from tests.engine.analysis.reference import degrees_between, last, svc, svc_rounds

BOUNDS = (-5.0, 5.0, -4.0, 4.0)
DEFAULT_TOLERANCE = 1e-3
GOAL = 10


def through_scikit_learn(experiment, xs, ys):
    staying, tilts = experiment.staying, np.empty((2, len(ys), len(xs)))
    reference = svc(staying.points, staying.labels, staying.settings, DEFAULT_TOLERANCE)
    y = np.concatenate([staying.labels, experiment.labels])
    for row, column in np.ndindex(tilts.shape[1:]):
        X = np.concatenate([staying.points, experiment.offsets + np.array([xs[column], ys[row]])])
        rounds = svc_rounds(X, y, staying.settings, DEFAULT_TOLERANCE)
        tilts[:, row, column] = [degrees_between(rounds[k], reference) for k in (0, -1)]
    return tilts


def timed(work):
    started = time.process_time()
    return work(), time.process_time() - started


def main():
    jit.load()
    experiment = Experiment.of(example("ramp"))
    next(influence(experiment, BOUNDS))
    ours, our_seconds = timed(lambda: last(influence(experiment, BOUNDS)))
    theirs, their_seconds = timed(lambda: through_scikit_learn(experiment, ours.xs, ours.ys))
    agreeing = np.mean(np.abs(np.array([ours.hinge, ours.ramp]) - theirs) < 0.5)
    print(f"Influence map, {len(ours.xs)} x {len(ours.ys)} places, hinge and ramp")
    print(f"  SVM Lab       {our_seconds:6.2f} s")
    print(f"  scikit-learn  {their_seconds:6.2f} s")
    print(f"  ratio         {their_seconds / our_seconds:6.1f} (goal: {GOAL})")
    print(f"  {agreeing:.1%} of the tilts agree within half a degree")


if __name__ == "__main__":
    main()
