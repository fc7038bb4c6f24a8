"""SMO does the work, and the exact methods only remove its tolerance."""

from dataclasses import replace

import numpy as np
import pytest

from engine import Settings, solve
from engine.examples import EXAMPLES, example
from engine.settings import KERNELS, LOSSES
from engine.solver import hinge
from engine.solver.smo import TOLERANCE
from engine.solver.trace import unfinished
from tests.benchmarks.shapes import scene
from tests.engine.solver.checks import assert_optimal
from tests.engine.solver.classroom import interpreted
from tests.reference import hinge_reference


def drag(name, loss, steps=60):
    """The example's fit, then one for each step as its strongest point goes round a circle."""
    shown = example(name)
    X, y, settings = shown.training.points.copy(), shown.training.labels, shown.settings
    settings = settings if settings.hard_margin else replace(settings, loss=loss)
    yield (fit := solve(X, y, settings))
    row = fit.rounds[0].alpha.argmax()
    # At a hard margin, the circle keeps to the point's own side.
    home, radius = X[row].copy(), -0.5 * y[row] if settings.hard_margin else 1.0
    for angle in 0.05 * np.arange(1, steps):
        X[row] = home + radius * np.array([np.cos(angle) - 1, -np.sin(angle)])
        yield (fit := solve(X, y, settings, fit))


@pytest.mark.parametrize("loss", LOSSES)
@pytest.mark.parametrize("name", EXAMPLES)
def test_smo_solves_every_example_and_its_drags(name, loss):
    cold, *steps = drag(name, loss)
    assert all(solved.method == "smo" for solved in cold.rounds)
    assert np.mean([{solved.method for solved in fit.rounds} == {"smo"} for fit in steps]) >= 0.9
    assert np.median([fit.rounds[0].smo_steps for fit in steps]) < cold.rounds[0].smo_steps


@pytest.mark.parametrize("loss", LOSSES)
@pytest.mark.parametrize("name", EXAMPLES)
def test_with_everything_but_smo_disabled_the_fits_are_still_right(name, loss, monkeypatch):
    def no_finish(solver, weights, C, smo, warm):
        assert smo.converged
        return unfinished(solver, smo.beta, smo.b, np.nan, smo.violation)

    monkeypatch.setattr(hinge.HingeSolver, "finish", no_finish)
    for method in ("primal", "dual", "fallback"):
        monkeypatch.delattr(hinge, method)
    for fit in list(drag(name, loss, 21))[::10]:
        for solved in fit.rounds:
            assert_optimal(solved, TOLERANCE)
            exact = hinge_reference(fit.X, fit.y, fit.settings, solved.dropped_mask)
            np.testing.assert_allclose(solved.values, exact.values, atol=0.03, rtol=0.01)


@pytest.mark.parametrize(
    ("size", "settings", "fastest", "method", "smo_steps"),
    [
        (500, Settings(kernel="poly", C=1000), False, "active_set", hinge.smo_budget(500)),
        (501, Settings(), False, "active_set", 0),
        (501, Settings(kernel="rbf"), False, "newton", 0),
        (70, Settings(), True, "active_set", 0),
        (70, Settings(kernel="rbf", gamma=0.01, C=np.inf), True, "high_precision", 0),
    ],
)
def test_a_round_names_the_method_that_took_over(size, settings, fastest, method, smo_steps):
    final = solve(*scene("moons", size), settings, fastest=fastest).final
    assert (final.method, final.smo_steps) == (method, smo_steps)


@pytest.mark.parametrize("kernel", KERNELS)
def test_smo_takes_the_same_steps_compiled_and_interpreted(kernel):
    for seed in range(3):
        case = *scene("outliers", 70, seed), Settings(kernel=kernel, C=3, gamma=0.5, degree=2)
        with interpreted():
            steps = solve(*case).final.smo_steps
        assert solve(*case).final.smo_steps == steps
