"""One hinge fit, through an interior-point QP."""

import numpy as np

from engine.fit import Round
from engine.refusal import Refusal
from engine.solver.causes import SolveCause
from engine.solver.surface import Surface, features, gaussian


def solve_hinge(problem, dropped, warm):
    import clarabel
    from scipy import sparse as sp

    problem.checkpoint()
    s = problem.settings
    X, y = problem.X[~dropped], problem.y[~dropped]
    if s.kernel == "rbf":
        e, V = np.linalg.eigh(gaussian(X, X, s.gamma))
        F = (V * np.sqrt(abs(e)))[:, e > 1e-13]
    else:
        F = features(X, s)
    mean = F.mean(0)
    n, d = F.shape
    k = 0 if s.hard_margin else n
    A = sp.hstack([sp.csc_matrix(-y[:, None] * np.c_[F - mean, np.ones(n)]), -sp.eye(n, k)])
    A = sp.vstack([A, sp.hstack([sp.csc_matrix((k, d + 1)), -sp.eye(k)])]).tocsc()
    o = clarabel.DefaultSettings()
    o.verbose = False
    o.tol_gap_abs = o.tol_gap_rel = o.tol_feas = 1e-13
    r = clarabel.DefaultSolver(sp.diags(np.r_[np.ones(d), np.zeros(k + 1)]).tocsc(), np.r_[np.zeros(d + 1), np.full(k, s.C)], A, np.r_[-np.ones(n), np.zeros(k)], [clarabel.NonnegativeConeT(n + k)], o).solve()
    if "Solved" not in str(r.status):
        raise Refusal(SolveCause.NOT_SEPARABLE if s.hard_margin else SolveCause.NOT_CERTIFIED)
    w, a = np.array(r.x[:d]), np.array(r.z[:n])
    b = r.x[d] - w @ mean
    m = y * (F @ w + b)
    a = np.where(m > 1 + 1e-6, 0, np.where(m < 1 - 1e-6, s.C, a))
    w = w * (np.linalg.norm(w) > 1e-7)
    surface = Surface(s, X[a > 0], (a * y)[a > 0] if s.kernel == "rbf" else w, float(b), float(np.linalg.norm(w)))
    alpha = np.zeros(problem.size)
    alpha[~dropped] = a
    m = problem.y * surface.at(problem.X)
    m[abs(m - 1) < 1e-6] = 1
    return Round(problem.X, problem.y, s, dropped, alpha, m, surface, abs(r.obj_val - r.obj_val_dual) / r.obj_val, r.r_prim)
