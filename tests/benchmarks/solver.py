"""The solver against scikit-learn: `python -m tests.benchmarks.solver [cold|drag|ramp|edits]`.

Ours and the peer's runs alternate, and each figure is a median. On a busy machine use --cpu: the
longer run is interrupted more often, so the wall clock would flatter the shorter one.
A figure below its floor is marked.
"""

import argparse
import time
from contextlib import suppress
from dataclasses import replace
from statistics import median

import numpy as np
from sklearn.svm import SVC

from engine import Settings, generators, solve
from engine.solver import jit
from engine.solver.hinge import SMO_POINTS
from tests.benchmarks.shapes import SHAPES, scene

KERNELS = ("linear", "poly", "rbf")
SIZES = (70, 240, 600, 2_000, 10_000)
DRAG_FLOORS = {70: 5, 2_000: 30, 10_000: 200}
"""How many times faster than SVC one step of a drag must be."""
COLD_FLOOR, FRAME = 2, 0.016
"""Times the faster peer, above the size that SMO solves. Up to it, seconds."""
MISSED = " (MISSED)"
LAB_SHAPES = [f"lab-{name}" for name in ("blobs", "moons", "circles", "xor", "spirals")]
SECONDS = 0.25
"""Each comparison repeats for about this long, and at least once."""
clock = time.perf_counter
base = Settings(C=10, gamma=0.5)


def model(kernel, loss="hinge"):
    return replace(base, loss=loss, kernel=kernel)


def points(shape, size):
    """`lab-NAME` is one of the lab's own generated shapes."""
    if shape in SHAPES:
        return scene(shape, size)
    generator = generators.SHAPES[shape.removeprefix("lab-")]
    return generator.draw(size, generator.noise, 1)


def timed(work):
    start = clock()
    work()
    return clock() - start


def refit(peer, X, y, settings):
    parameters = {key: getattr(settings, key) for key in ("kernel", "C", "gamma", "coef0")}
    return peer(degree=settings.degree, **parameters).fit(X, y)


def race(ours, *peers, repeats=5):
    """Median seconds of ours, which times itself, then of each peer."""
    times = [[] for _ in range(1 + len(peers))]
    start = time.perf_counter()
    while not times[0] or time.perf_counter() - start < SECONDS:
        times[0] += [ours() for _ in range(repeats)]
        for peer, record in zip(peers, times[1:], strict=True):
            record.append(timed(peer))
    return [median(record) for record in times]


class Drag:
    """Carries points round a circle of radius 1, re-solving from the last fit at each step.

    Moving a point with α = 0 costs next to nothing, so they turn back there.
    """

    def __init__(self, X, y, settings, count=1):
        self.fit, self.steps, self.way = solve(X, y, settings), 0, 1
        self.rows = np.argsort(-self.fit.rounds[0].alpha, kind="stable")[:count]
        self.X, self.home = X.copy(), X[self.rows]

    def step(self):
        """The seconds that the re-solve took."""
        self.steps += self.way
        angle = 0.05 * self.steps
        self.X[self.rows] = self.home + np.array([np.cos(angle) - 1, np.sin(angle)])
        start = clock()
        self.fit = solve(self.X, self.fit.y, self.fit.settings, self.fit)
        seconds = clock() - start
        assert self.fit.final.gap < 1e-7
        if not self.fit.rounds[0].alpha[self.rows].any():
            self.way = -self.way
        return seconds


def cold(X, y, kernel):
    settings, peers = model(kernel), [SVC]
    with suppress(ImportError):
        from sklearnex.svm import SVC as IntelSVC

        peers.append(IntelSVC)
    assert solve(X, y, settings).final.gap < 1e-7
    refits = [lambda peer=peer: refit(peer, X, y, settings) for peer in peers]
    ours, *theirs = race(lambda: timed(lambda: solve(X, y, settings)), *refits, repeats=3)
    met = ours <= (min(theirs) / COLD_FLOOR if len(y) > SMO_POINTS else FRAME)
    ratios = " / ".join(f"{peer / ours:.1f}×" for peer in theirs)
    return f"{ours * 1e3:.3g} ms, {ratios}{'' if met else MISSED}"


def drag(X, y, kernel, loss="hinge"):
    dragged = Drag(X, y, model(kernel, loss))

    def same_rounds():
        for solved in dragged.fit.rounds:
            kept = ~solved.dropped_mask
            refit(SVC, solved.X[kept], y[kept], solved.settings)

    ours, theirs = race(dragged.step, same_rounds, repeats=15)
    met = theirs / ours >= DRAG_FLOORS.get(len(y), 0)
    return f"{ours * 1e3:.3g} ms, {theirs / ours:.0f}×{'' if met else MISSED}"


def ramp(X, y, kernel):
    return drag(X, y, kernel, "ramp")


def edits(X, y, kernel):
    """Milliseconds to add, delete, drag ten points, and move C and γ by 5%."""
    settings = model(kernel)
    fit = solve(X, y, settings)
    gone = int(fit.alpha.argmax())
    changes = [
        (np.r_[X, [[0.1, 0.1]]], np.r_[y, 1.0], settings),
        (np.delete(X, gone, axis=0), np.delete(y, gone), settings),
        (np.r_[X[:10] + 0.05, X[10:]], y, settings),
        (X, y, replace(settings, C=settings.C * 1.05)),
        (X, y, replace(settings, gamma=settings.gamma * 1.05)),
    ]
    times = [median(timed(lambda c=c: solve(*c, fit)) for _ in range(3)) for c in changes]
    return " / ".join(f"{seconds * 1e3:.2g}" for seconds in times)


WORK = {work.__name__: work for work in (cold, drag, ramp, edits)}


def main(arguments=()):
    global base, clock
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", nargs="*", default=list(WORK))
    parser.add_argument("--sizes", nargs="+", type=int, default=SIZES)
    parser.add_argument("--kernels", nargs="+", choices=KERNELS, default=KERNELS)
    parser.add_argument("--shapes", nargs="+", choices=[*SHAPES, *LAB_SHAPES], default=list(SHAPES))
    parser.add_argument("--C", type=float, default=base.C)
    parser.add_argument("--gamma", type=float, default=base.gamma)
    parser.add_argument("--cpu", action="store_true", help="count only this thread's CPU time")
    asked = parser.parse_args(arguments)
    clock = time.thread_time if asked.cpu else time.perf_counter
    base = Settings(C=asked.C, gamma=asked.gamma)
    jit.load()
    for name in asked.work:
        print(f"\n| {name} | " + " | ".join(asked.shapes) + " |")
        print("|---" * (1 + len(asked.shapes)) + "|")
        for kernel in asked.kernels:
            for size in asked.sizes:
                cells = [WORK[name](*points(shape, size), kernel) for shape in asked.shapes]
                print(f"| {kernel}, {size:,} | " + " | ".join(cells) + " |", flush=True)


if __name__ == "__main__":
    main(None)
