import numpy as np
import pytest

from engine import Settings, solve
from engine.settings import KERNELS
from engine.solver.trace import TOLERANCE, smo_steps
from tests.benchmarks.shapes import scene


@pytest.mark.parametrize("kernel", KERNELS)
def test_the_dual_climbs_to_meet_the_primal_at_the_solvers_answer(kernel):
    case = (*scene("moons", 40), Settings(kernel=kernel, degree=2))
    steps, fit = list(smo_steps(*case)), solve(*case)
    assert steps[0].before == (0, 0)
    assert np.diff([step.dual for step in steps]).min() > -1e-12
    assert all(step.dual <= step.primal + 1e-12 for step in steps)
    assert steps[-1].dual == pytest.approx(fit.objective, rel=1e-5)
    assert len(steps) == fit.final.smo_steps
    np.testing.assert_allclose(steps[-1].round().values, fit.final.values, atol=5 * TOLERANCE)
    assert tuple(steps[3].round().alpha[list(steps[3].pair)]) == steps[3].after
    assert steps[3].round().objective == pytest.approx(steps[3].primal)
