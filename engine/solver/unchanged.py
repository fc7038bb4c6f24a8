"""An earlier fit still stands if only points without any pull have changed, and they get none."""

from dataclasses import replace

import numpy as np

from engine.arrays import Mask
from engine.fit import Round
from engine.solver.certificate import TOLERANCE
from engine.solver.problem import Problem
from engine.solver.series import Series
from engine.solver.surface import FeatureSurface

FEWEST_POINTS = 4000
"""A smaller scene is solved in the time that these checks take."""
MOST_CHANGED = 50


def unchanged(problem: Problem, dropped: Mask, warm: Round) -> Round | None:
    """The earlier fit with the new margins of those points. None if anything is in doubt."""
    X, y, surface = problem.X, problem.y, warm.surface
    if not FEWEST_POINTS <= len(X) == len(warm.X) or warm.settings != problem.settings:
        return None
    rows = problem.rows_changed_since(warm.X, warm.y)
    if len(rows) > MOST_CHANGED or warm.alpha[rows].any():
        return None
    rows = np.concatenate([rows, np.flatnonzero(dropped != warm.dropped_mask)])
    # A point on an edge has a say in how α is shared, even if it gets none.
    if len(rows) > MOST_CHANGED or warm.alpha[rows].any() or (warm.margins[rows] == 1).any():
        return None
    # Without an edge point, idle points bound b. A series holds only where the scene was.
    if not ((warm.alpha > 0) & (warm.alpha < warm.settings.C)).any() or (
        isinstance(surface, FeatureSurface) and isinstance(surface.basis, Series)
    ):
        return None
    with np.errstate(all="ignore"):
        values, rounding = surface.with_rounding(X[rows])
        new = y[rows] * values
        clear = np.where(dropped[rows], np.minimum(abs(new), abs(new - 1)), new - 1) > TOLERANCE
    if not (clear & (rounding < TOLERANCE / 1000)).all():
        return None
    margins = warm.margins.copy()
    margins[rows] = new
    return replace(warm, X=X, y=y, dropped_mask=dropped, margins=margins)
