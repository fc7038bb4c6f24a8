"""From α and f to the margins, the bias and the proof that they are optimal.

b is worked out as `base` + offset, where `base` is the label of the class with more weight. When C
or the spread is tiny, the offset is so small that adding it earlier would round it away.
"""

from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from engine.arrays import Floats
from engine.solver.jit import jitable
from engine.solver.jit.vectors import EPSILON, dot_and_size

if TYPE_CHECKING:
    from engine.solver.decision_function import DecisionFunction

TOLERANCE = 1e-6
"""The largest gap and violation that are ever accepted. Most fits are near 1e-14."""
LARGEST_ERROR = 1e-4
"""The most that one margin may be uncertain by, as at a far outlier under a high degree."""
SNAP = 64
"""A margin within this many times its rounding error of 0 or 1 is exactly that."""
TIE = 1e-9
"""A margin below TIE·min(1, the largest |f|) is exactly 0. Unlike the rounding error, this bound is
the same however the fit was reached."""


class Certificate(NamedTuple):
    margins: Floats
    b: float
    gap: float
    """The relative duality gap."""
    violation: float
    """The largest KKT violation, in margin units."""
    tie: float
    """A smaller |f| counts as 0."""


class Solution(NamedTuple):
    """What each method returns."""

    alpha: Floats
    certificate: Certificate
    function: "DecisionFunction"


def is_certified(certificate: Certificate) -> bool:
    return certificate.gap <= TOLERANCE and certificate.violation <= TOLERANCE


@jitable
def heavier_class(y: Floats, weights: Floats) -> float:
    """The label of the class with more weight, or 0 if they weigh the same."""
    net, total = dot_and_size(y, weights)
    return np.sign(net) if abs(net) > 1e-12 * total else 0.0


@jitable
def certify(
    y: Floats,
    C: Floats,
    alpha: Floats,
    sums: Floats,
    errors: Floats,
    norm_squared: float,
    base: float,
    infeasibility: float,
) -> Certificate:
    """Check the KKT conditions point by point, and sum the duality gap from them.

    `sums` is f without b at each point, and `errors` bounds its rounding. The gap is charged for
    all of that error; a violation is what lies beyond it. `base` is the heavier class, and
    `infeasibility` says how far the method's own equations, such as Σ αᵢyᵢ = 0, are from holding.
    """
    offset, offset_error = _bias(y, C, alpha, sums, errors, base)
    b, largest = base + offset, 0.0
    for value in sums:
        largest = max(largest, abs(value + b))
        if largest >= 1:
            break
    tie = TIE * min(largest, 1.0)
    margins = y * (sums + offset + base)
    violation, gap, objective = infeasibility, 0.0, norm_squared / 2
    for i in range(len(y)):
        error = errors[i] + offset_error
        if alpha[i] == 0 and 1 + 2 * TOLERANCE < margins[i] < np.inf and error < LARGEST_ERROR:
            continue  # Most points are plainly not support vectors.
        excess = y[i] * (sums[i] + offset - (y[i] - base))
        snap = min(SNAP * error, TOLERANCE)
        on_edge = 0 < alpha[i] < C[i] or abs(excess) <= snap + 16 * EPSILON
        margins[i] = 1.0 if on_edge else 0.0 if abs(margins[i]) <= max(snap, tie) else margins[i]
        if C[i] == 0:
            continue
        if not np.isfinite(excess):
            violation = np.inf
        allowance = 4 * error if error < LARGEST_ERROR else -error
        if alpha[i] > 0:
            violation = max(violation, excess - allowance)
            gap += alpha[i] * (max(excess, 0.0) + error)
        if alpha[i] < C[i]:
            violation = max(violation, -excess - allowance)
            # A shortfall within rounding costs α and not C, since a slightly longer w removes it.
            gap += (alpha[i] if on_edge else C[i] - alpha[i]) * -excess if excess < 0 else 0.0
        elif excess < 0:
            objective -= C[i] * excess
    b = b if abs(b) > tie / 1000 else 0.0
    return Certificate(margins, b, gap / objective if gap != 0 else 0.0, violation, tie)


@jitable
def _bias(
    y: Floats, C: Floats, alpha: Floats, sums: Floats, errors: Floats, base: float
) -> tuple[float, float]:
    """b − base and its error: set by a free support vector, or else the middle of its interval."""
    anchor, lower, upper = -1, -1, -1
    for i in range(len(y)):
        if (alpha[i] > 0) & (alpha[i] < C[i]) and (anchor < 0 or errors[i] < errors[anchor]):
            anchor = i
    if anchor >= 0:
        lower = upper = anchor
    else:  # Find the points that bound b from below and from above.
        for i in range(len(y)):
            if C[i] == 0:
                continue
            if (alpha[i] == 0) == (y[i] > 0):
                if lower < 0 or y[i] - y[lower] > sums[i] - sums[lower]:
                    lower = i
            elif upper < 0 or y[i] - y[upper] < sums[i] - sums[upper]:
                upper = i
    offset = ((y[lower] + y[upper] - 2 * base) - (sums[lower] + sums[upper])) / 2
    return offset, max(errors[lower], errors[upper]) + EPSILON * abs(offset)
