"""The exact SVM beside two rivals: the same objective by gradient descent, and logistic loss."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from engine import Fit, losses
from engine.analysis.classes import point_weights
from engine.analysis.features import explicit_features
from engine.analysis.street import band_count
from engine.arrays import Floats
from engine.fit import Round
from engine.refusal import Cause, Checkpoint, Refusal, carry_on
from engine.scene import Scene
from engine.settings import Kernel
from engine.solver.sgd import gradient_descent
from engine.verdicts import predicted_wrongly

STEP, EPOCHS = 0.001, 500
MOST_STEPS = 200_000_000
NEWTON_STEPS = 200


class RivalsCause(Cause):
    NEEDS_FEATURES = (
        "Gradient descent and logistic regression work on explicit features: "
        "choose the linear or the quadratic kernel."
    )
    TOO_MANY_STEPS = "{epochs:,} epochs over {count:,} points are too many: take {most:,} or fewer."


@dataclass(frozen=True, eq=False)
class Plane:
    """f = weights·features(x) + b."""

    kernel: Kernel
    weights: Floats
    b: float

    @property
    def w(self) -> Floats | None:
        return self.weights if self.kernel == "linear" else None

    @property
    def norm_w(self) -> float:
        return math.hypot(*self.weights)

    def decision(self, X: Floats) -> Floats:
        return explicit_features(X, self.kernel) @ self.weights + self.b

    def field(self, xs: Floats, ys: Floats) -> Floats:
        places = np.stack(np.meshgrid(xs, ys), axis=-1)
        return self.decision(places.reshape(-1, 2)).reshape(len(ys), len(xs))


@dataclass(frozen=True, eq=False)
class Rival:
    boundary: Round | Plane
    width: float | None
    objective: float | None
    """The SVM's objective at this w and b. None if they break a hard margin."""
    train_accuracy: float
    test_accuracy: float | None
    pulling: int
    """The points whose loss has a slope here."""
    band_count: int


@dataclass(frozen=True, eq=False)
class Rivals:
    svm: Rival
    """The hinge fit, whichever loss is chosen."""
    descent: Rival | None
    """None if the step is so long that w overflows."""
    logistic: Rival | None
    """None at a hard margin, where its w would grow for ever."""
    progress: float


def rivals(
    scene: Scene,
    fit: Fit,
    step: float = STEP,
    epochs: int = EPOCHS,
    checkpoint: Checkpoint = carry_on,
) -> Iterator[Rivals]:
    """The three fits, as the descent goes on. The last has had all its epochs."""
    X, y, settings = fit.X, fit.y, fit.settings
    if settings.kernel not in ("linear", "quadratic"):
        raise Refusal(RivalsCause.NEEDS_FEATURES)
    if epochs * len(y) > MOST_STEPS:
        most = MOST_STEPS // len(y)
        raise Refusal(RivalsCause.TOO_MANY_STEPS, epochs=epochs, count=len(y), most=most)
    features, sample_weights = explicit_features(X, settings.kernel), point_weights(settings, y)
    svm, logistic = _score(fit.rounds[0], scene, fit.rounds[0].n_support), None
    if not settings.hard_margin:
        weights = logistic_regression(features, y, settings.C, sample_weights, checkpoint)
        logistic = _score(Plane(settings.kernel, weights[:-1], weights[-1]), scene, len(y))
    descents = gradient_descent(features, y, settings.C, sample_weights, step, epochs, checkpoint)
    for weights, progress in descents:
        plane = Plane(settings.kernel, weights[:-1], weights[-1])
        descent = _score(plane, scene) if plane.norm_w < 1e100 else None
        yield Rivals(svm, descent, logistic, progress)


def logistic_regression(
    features: Floats, y: Floats, C: float, sample_weights: Floats, checkpoint: Checkpoint = carry_on
) -> Floats:
    """The w and b that minimise ½‖w‖² + C·Σ weightᵢ·ln(1 + e⁻ᵐ), by Newton's method."""
    # A change of variables, not of the model: columns of very different sizes would lose digits.
    centre, scale = features.mean(axis=0), features.std(axis=0) + 1 / math.sqrt(C * len(y))
    signed = y[:, None] * np.column_stack([(features - centre) / scale, np.ones(len(y))])
    ridge = np.append(1 / (C * scale**2), 0.0)

    def cost(v: Floats) -> float:
        return float(ridge @ v**2 / 2 + sample_weights @ losses.logistic(signed @ v))

    v = np.zeros(len(ridge))
    for _ in range(NEWTON_STEPS):
        checkpoint()
        wrong = np.exp(-losses.logistic(-signed @ v))  # the probability of the other class
        gradient = ridge * v - (sample_weights * wrong) @ signed
        hessian = np.diag(ridge) + (signed.T * (sample_weights * wrong * (1 - wrong))) @ signed
        move, before = np.linalg.lstsq(hessian, gradient)[0], cost(v)
        if gradient @ move <= 1e-13 * before:
            v -= move
            break
        while cost(v - move) > before:
            move /= 2
        v -= move
    w = v[:-1] / scale
    return np.append(w, v[-1] - w @ centre)


def _score(boundary: Round | Plane, scene: Scene, pulling: int | None = None) -> Rival:
    training, test, norm = scene.training, scene.take(scene.test), boundary.norm_w
    values = boundary.values if isinstance(boundary, Round) else boundary.decision(training.points)
    margins = training.labels * values
    slack = float(point_weights(scene.settings, training.labels) @ losses.hinge(margins))
    objective = norm**2 / 2 + (scene.settings.C * slack if slack else 0.0)
    return Rival(
        boundary,
        width=2 / norm if norm else None,
        objective=objective if math.isfinite(objective) else None,
        train_accuracy=_accuracy(values, training),
        test_accuracy=_accuracy(boundary.decision(test.points), test) if test.size else None,
        pulling=int(np.count_nonzero(margins < 1)) if pulling is None else pulling,
        band_count=band_count(margins),
    )


def _accuracy(values: Floats, sample: Scene) -> float:
    return float(np.mean(~predicted_wrongly(values, sample.labels)))
