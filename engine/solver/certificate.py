"""From α and f to the margins, the bias and the proof that they are optimal.

Biases are measured from the label of the larger class. When C or the spread is tiny, f is that
label plus very little, and the little would otherwise be lost to rounding.
"""

import numpy as np

from engine.arrays import Floats, Mask
from engine.solver.marks import helper
from engine.solver.primitives import EPSILON

TOLERANCE = 1e-6
"""The largest gap and violation that are ever accepted. Most fits are near 1e-14."""
LARGEST_DOUBT = 1e-4
"""The most that one margin may be uncertain by, as at a far outlier under a high degree."""
SNAP = 64
"""A margin within this many times its rounding error of 0 or 1 is exactly that."""


@helper
def larger_class(y: Floats, dropped: Mask) -> float:
    """−1 or +1, or 0 for classes of equal size."""
    lead = 0
    for i in range(len(y)):
        lead += (2 * int(y[i] > 0) - 1) * int(not dropped[i])
    return np.sign(float(lead))


@helper
def certify(
    y: Floats,
    dropped: Mask,
    C: float,
    alpha: Floats,
    sums: Floats,
    rounding: Floats,
    norm_squared: float,
) -> tuple[Floats, float, float, float]:
    """The margins, b, the relative duality gap and the largest KKT violation.

    `sums` is f without b at each point, and `rounding` bounds its error. The gap is charged for
    all of that error; a violation is what lies beyond it.
    """
    base = larger_class(y, dropped)
    offset, offset_rounding = _bias(y, dropped, C, alpha, sums, rounding, base)
    margins = np.empty(len(y))
    violation, gap, objective = 0.0, 0.0, norm_squared / 2
    for i in range(len(y)):
        margin = y[i] * (sums[i] + offset + base)
        excess = y[i] * (sums[i] + offset - (y[i] - base))
        doubt = rounding[i] + offset_rounding
        if alpha[i] == 0 and TOLERANCE + EPSILON < excess < np.inf and doubt < LARGEST_DOUBT:
            margins[i] = margin  # Most points are plainly idle.
            continue
        snap = min(SNAP * doubt, TOLERANCE)
        on_edge = 0 < alpha[i] < C or abs(excess) <= snap + EPSILON
        margins[i] = 1.0 if on_edge else 0.0 if abs(margin) <= snap else margin
        if dropped[i]:
            continue
        if not np.isfinite(excess):
            violation = np.inf
        excused = 4 * doubt if doubt < LARGEST_DOUBT else -doubt
        if alpha[i] > 0:
            violation = max(violation, excess - excused)
            gap += alpha[i] * (max(excess, 0.0) + doubt)
        if alpha[i] < C:
            violation = max(violation, -excess - excused)
            # Stretching w mends a shortfall within rounding, at the price α and not C.
            gap += (alpha[i] if on_edge else C - alpha[i]) * -excess if excess < 0 else 0.0
        elif excess < 0:
            objective -= C * excess
    return margins, base + offset, gap / objective if gap != 0 else 0.0, violation


@helper
def _bias(
    y: Floats, dropped: Mask, C: float, alpha: Floats, sums: Floats, rounding: Floats, base: float
) -> tuple[float, float]:
    """b − base and its rounding: set by an edge point, or else the middle of its interval."""
    surest, floor, ceiling = -1, -1, -1
    for i in range(len(y)):
        if 0 < alpha[i] < C and (surest < 0 or rounding[i] < rounding[surest]):
            surest = i
    for i in range(len(y) if surest < 0 else 0):
        if dropped[i]:
            continue
        if (alpha[i] == 0) == (y[i] > 0):
            if floor < 0 or y[i] - y[floor] > sums[i] - sums[floor]:
                floor = i
        elif ceiling < 0 or y[i] - y[ceiling] < sums[i] - sums[ceiling]:
            ceiling = i
    if surest >= 0:
        floor = ceiling = surest
    offset = ((y[floor] + y[ceiling] - 2 * base) - (sums[floor] + sums[ceiling])) / 2
    return offset, max(rounding[floor], rounding[ceiling]) + EPSILON * abs(offset)
