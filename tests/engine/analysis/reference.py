"""The hinge and ramp fits through scikit-learn, for the analyses to be checked against."""

import numpy as np
from sklearn.svm import SVC

from engine.scene import Scene


def svc(X, y, settings, tol=1e-9):
    return SVC(kernel=settings.kernel, C=settings.C, gamma=settings.gamma, tol=tol).fit(X, y)


def svc_rounds(X, y, settings, tol=1e-9):
    """Each round of CCCP, or the one fit of hinge."""
    kept, rounds = np.ones(len(y), dtype=bool), []
    while len(rounds) < 50:
        rounds.append(svc(X[kept], y[kept], settings, tol))
        if settings.loss == "hinge":
            break
        right = y * rounds[-1].decision_function(X) >= 0
        if np.array_equal(right, kept) or len(set(y[right])) < 2:
            break
        kept = right
    return rounds


def degrees_between(a, b):
    u, v = (complex(*model.coef_[0]) for model in (a, b))
    return abs(np.angle(u * v.conjugate(), deg=True))


def overlapping(seed, size=30):
    labels = np.resize([-1.0, 1.0], size)
    return Scene.of(np.random.default_rng(seed).normal(0.8 * labels[:, None], 1, (size, 2)), labels)


def last(results):
    *_, result = results
    return result
