"""SMO for the hinge loss, and CCCP over it for the ramp loss.

smo.py                the textbook loop; trace.py steps through it for the SMO view
cccp.py               the ramp loss as a series of hinge fits; restarts.py tries other starts
hinge.py              one hinge fit: which method runs when
problem.py            the checked input, with a weight for each point; causes.py lists the refusals
kernel_rows.py        the kernel matrix, a row at a time
certificate.py        margins and b from α, and the proof that they are optimal
decision_function.py  f itself
sgd.py                gradient descent, which the lab only compares with the exact fit
primal/               linear, quadratic and poly: an exact active-set method on w
dual/                 rbf: working sets, and exact Newton steps on α
high_precision/       what only extreme scenes enter
jit/                  compiling with numba, and running without it
"""

from numpy.typing import ArrayLike

from engine.arrays import Mask
from engine.fit import Fit
from engine.refusal import Checkpoint, carry_on
from engine.settings import Settings
from engine.solver.cccp import cccp
from engine.solver.hinge import HingeSolver
from engine.solver.problem import Problem


def solve(
    X: ArrayLike,
    y: ArrayLike,
    settings: Settings,
    warm: Fit | None = None,
    *,
    weights: ArrayLike | None = None,
    fastest: bool = False,
    checkpoint: Checkpoint = carry_on,
    start_dropped: Mask | None = None,
) -> Fit:
    """The certified fit of the (n, 2) points X with the labels y, each −1 or +1.

    Point i pays C·weights[i], times its class's weight; a weight of 0 takes it out.
    `start_dropped` marks points that are out in round 1 only. Neither `warm`, which is any earlier
    fit, nor `fastest`, which skips SMO, changes the answer. `checkpoint` is called every few
    milliseconds, and may raise or wait. Raises `Refusal` when no answer can be certified.
    """
    problem = Problem(X, y, settings, weights, checkpoint)
    hinge = HingeSolver(problem, fastest)
    earlier = warm.rounds if warm else ()
    first = hinge.solve(problem.first_weights(start_dropped), earlier[0] if earlier else None)
    if settings.loss == "hinge":
        return Fit((first,), "converged")
    return cccp(hinge, first, earlier)
