"""The way into the dual method: choose a start, run it, and judge its certificate."""

import math

import numpy as np

from engine.arrays import Floats, as_complex
from engine.fit import Round
from engine.refusal import Refusal
from engine.solver.causes import SolveCause
from engine.solver.certificate import Certificate, Solution, is_certified
from engine.solver.decision_function import GaussianFunction
from engine.solver.dual import kernel_cache
from engine.solver.dual.decomposition import DualProblem, DualResult, solve_dual
from engine.solver.dual.kernel_cache import EMPTY, KernelCache
from engine.solver.dual.kernel_sums import kernel_sums
from engine.solver.dual.warm_start import Start
from engine.solver.problem import Problem
from engine.solver.smo import SmoResult

SAMPLED_ABOVE = 900
"""A larger scene starts from the fit of every `STRIDE`th point."""
STRIDE = 5
SAMPLE_TOLERANCE = 0.02
MANY_DROPS_CHANGED = 100
"""With more points dropped or restored than this, a cold start may be quicker."""


def solve(
    problem: Problem, weights: Floats, C: Floats, smo: SmoResult | None, warm: Round | None
) -> Solution:
    """The best that float64 gives, which its certificate may or may not accept."""
    X, gamma = problem.X, float(problem.settings.gamma)
    dual = DualProblem(X, problem.y, C, weights, gamma)
    start, cache = None, EMPTY
    if smo:
        start = Start(X, smo.beta, np.zeros(problem.size), math.inf, True)
    elif warm and isinstance(old := warm.function, GaussianFunction):
        if same := _reuse_if_unchanged(dual, warm, old):
            return same
        start = _warm_start(problem, weights, warm, old)
        if old.gamma == gamma and len(old.beta) == problem.size:
            cache = kernel_cache.take(old.beta)
    result = _run(problem, dual, start or _cold_start(problem, dual), cache, 0.0)
    certificate = result.certificate
    if is_certified(certificate):
        kernel_cache.keep(result.beta, result.cache)
    elif start:
        return solve(problem, weights, C, None, None)
    elif result.out_of_work and problem.size > SAMPLED_ABOVE:
        raise Refusal(SolveCause.TOO_MUCH_WORK)
    function = GaussianFunction(
        points=X,
        beta=result.beta,
        gamma=gamma,
        b=certificate.b,
        sums=result.sums,
        error=result.error,
        drift=result.drift,
        tie=certificate.tie,
    )
    if certificate.b == 0 and function.fades_out():  # At a dropped point, f may be that faint.
        faint = (certificate.margins == 0) & (weights == 0)
        certificate.margins[faint] = problem.y[faint] * function.at(X[faint])
    return Solution(result.alpha, certificate, function)


def _run(
    problem: Problem, dual: DualProblem, start: Start, cache: KernelCache, tolerance: float
) -> DualResult:
    return solve_dual(
        problem.checkpoint, problem=dual, start=start, cache=cache, tolerance=tolerance
    )


def _reuse_if_unchanged(dual: DualProblem, warm: Round, old: GaussianFunction) -> Solution | None:
    """The earlier fit still stands if only dropped points have moved, as outliers do under ramp."""
    X, y, C, _, gamma = dual
    if gamma != old.gamma or len(y) != len(warm.y) or old.has_faint_bias():
        return None
    if np.count_nonzero(warm.C != C) or not warm.dropped:
        return None
    moved = (warm.X != X).ravel().nonzero()[0] // 2
    if np.count_nonzero(C[moved]) or np.count_nonzero(warm.y != y):
        return None
    margins = warm.margins.copy()
    margins[moved] = y[moved] * old.at(X[moved])
    certificate = Certificate(margins, old.b, warm.gap, warm.violation, old.tie)
    return Solution(warm.alpha.copy(), certificate, old)


def _warm_start(
    problem: Problem, weights: Floats, warm: Round, old: GaussianFunction
) -> Start | None:
    """The earlier β and sums, or None if they are too far off to help."""
    if not 0.25 <= old.gamma / problem.settings.gamma <= 4:
        return None
    ratio = problem.settings.C / warm.settings.C
    same_gamma = old.gamma == problem.settings.gamma
    near = same_gamma and 0.3 < (1 if problem.settings.hard_margin else ratio) < 3.5
    start = Start(old.points, old.beta, old.sums, old.drift if same_gamma else math.inf, near)
    if len(old.beta) != problem.size:
        start = _match_rows(problem, start)
    else:
        changed = np.count_nonzero((weights == 0) != warm.dropped_mask)
        if changed > MANY_DROPS_CHANGED and changed > warm.n_support / 4:
            return None
    if ratio == 1 or not 0 < ratio < math.inf:
        return start
    if 2 * np.count_nonzero(warm.alpha == warm.full_C) > warm.n_support:
        # Most bounded support vectors stay so, and follow C. Free ones hardly move with it.
        beta, C = start.beta * ratio, problem.full_C
        beta = np.where(np.abs(beta) > (1 - 1e-15) * C, np.sign(beta) * C, beta)
        return start._replace(beta=beta, sums=start.sums * ratio, drift=start.drift * ratio)
    return start


def _match_rows(problem: Problem, old: Start) -> Start:
    """Carry β and the sums over to the rows that stand where an old one stood."""
    old_places, places = as_complex(old.X), as_complex(problem.X)
    shared = min(len(old_places), len(places))
    if np.array_equal(old_places[:shared], places[:shared]):
        source = target = np.arange(shared)
    else:
        _, source, target = np.intersect1d(old_places, places, return_indices=True)
    X, gone = np.full((problem.size, 2), np.nan), old.beta.copy()
    beta, sums = np.zeros(problem.size), np.full(problem.size, np.inf)
    X[target], beta[target], sums[target] = old.X[source], old.beta[source], old.sums[source]
    gone[source] = 0.0
    gamma = float(problem.settings.gamma)
    sums -= kernel_sums(problem.checkpoint, X=problem.X, centres=old.X, beta=gone, gamma=gamma)
    return old._replace(X=X, beta=beta, sums=sums)


def _cold_start(problem: Problem, dual: DualProblem) -> Start:
    """Fit a sample at a larger C, and bound the points that lie well inside its street.

    If most of its support vectors are free, the sample's own β is the better start.
    """
    X, y, C, weights, gamma = dual
    beta = np.zeros(len(y))
    from_zero = Start(X, beta, np.zeros(len(y)), 0.0, False)
    rows = np.flatnonzero(weights)[::STRIDE] if len(y) > SAMPLED_ABOVE else None
    if rows is None or abs(y[rows].sum()) == len(rows):
        return from_zero
    sample = DualProblem(X[rows], y[rows], C[rows] * STRIDE, weights[rows], gamma)
    fit = _run(problem, sample, _cold_start(problem, sample), EMPTY, SAMPLE_TOLERANCE)
    if not fit.certificate.violation < 2 * SAMPLE_TOLERANCE:
        return from_zero
    sums = kernel_sums(problem.checkpoint, X=X, centres=sample.X, beta=fit.beta, gamma=gamma)
    if 2 * np.count_nonzero(fit.alpha == sample.C) < np.count_nonzero(fit.alpha):
        beta[rows] = fit.beta
        return Start(X, beta, sums, 0.0, False)
    margins = y * (sums + fit.certificate.b)
    for label in (-1, 1):
        of_class = np.flatnonzero(y == label)
        of_class = of_class[np.argsort(margins[of_class])]
        lowest = of_class[np.cumsum(C[of_class]) <= fit.alpha.sum() / 2]
        beta[lowest] = C[lowest] * label
    return Start(X, beta, sums, math.inf, False)
