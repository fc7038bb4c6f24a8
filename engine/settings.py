"""The model: which loss, which kernel, and their parameters."""

import math
from contextlib import suppress
from dataclasses import dataclass
from numbers import Real
from typing import Literal, TypeAlias, get_args

import numpy as np

from engine.arrays import Floats
from engine.refusal import Cause, Refusal

Loss: TypeAlias = Literal["hinge", "ramp"]
Kernel: TypeAlias = Literal["linear", "quadratic", "poly", "rbf"]
ClassWeight: TypeAlias = Literal["balanced"] | tuple[float, float] | None

LOSSES: tuple[Loss, ...] = get_args(Loss)
KERNELS: tuple[Kernel, ...] = get_args(Kernel)
KERNEL_PARAMETERS: dict[Kernel, tuple[str, ...]] = {
    "linear": (),
    "quadratic": (),
    "poly": ("gamma", "degree", "coef0"),
    "rbf": ("gamma",),
}
MAX_DEGREE = 10


class SettingsCause(Cause):
    UNKNOWN_LOSS = "The loss must be hinge or ramp, not {value!r}."
    UNKNOWN_KERNEL = "The kernel must be linear, quadratic, poly or rbf, not {value!r}."
    BAD_C = "C must be a positive number, or inf for a hard margin, not {value!r}."
    BAD_GAMMA = "gamma must be a positive, finite number, not {value!r}."
    BAD_DEGREE = "The degree must be a whole number from 1 to the limit of {limit}, not {value!r}."
    BAD_COEF0 = "coef0 must be a finite number that is 0 or more, not {value!r}."
    BAD_DROP_BELOW = "The margin below which points are dropped must be finite, not {value!r}."
    BAD_CLASS_WEIGHT = (
        "The class weights must be balanced, or two positive, finite numbers, "
        "for class -1 and class +1, not {value!r}."
    )
    HARD_RAMP = "The ramp loss has no hard margin: choose a finite C, or the hinge loss."


@dataclass(frozen=True)
class Settings:
    """A valid model. Parameters that the kernel does not use are ignored, and so not checked."""

    loss: Loss = "hinge"
    kernel: Kernel = "linear"
    C: float = 1.0
    gamma: float = 1.0
    degree: int = 3
    coef0: float = 1.0
    drop_below: float = 0.0
    """CCCP drops points whose margin is below this. Below 1, that minimises a ramp."""
    class_weight: ClassWeight = None
    """What multiplies C for class −1 and for class +1. "balanced" is n / (2 · its count)."""

    def __post_init__(self) -> None:
        if self.loss not in LOSSES:
            raise Refusal(SettingsCause.UNKNOWN_LOSS, value=self.loss)
        if self.kernel not in KERNELS:
            raise Refusal(SettingsCause.UNKNOWN_KERNEL, value=self.kernel)
        used = KERNEL_PARAMETERS[self.kernel]
        if not _number(self.C) > 0:
            raise Refusal(SettingsCause.BAD_C, value=self.C)
        if "gamma" in used and not 0 < _number(self.gamma) < math.inf:
            raise Refusal(SettingsCause.BAD_GAMMA, value=self.gamma)
        if "degree" in used and _number(self.degree) not in range(1, MAX_DEGREE + 1):
            raise Refusal(SettingsCause.BAD_DEGREE, value=self.degree, limit=MAX_DEGREE)
        if "coef0" in used and not 0 <= _number(self.coef0) < math.inf:
            raise Refusal(SettingsCause.BAD_COEF0, value=self.coef0)
        if not math.isfinite(_number(self.drop_below)):
            raise Refusal(SettingsCause.BAD_DROP_BELOW, value=self.drop_below)
        if self.loss == "ramp" and self.hard_margin:
            raise Refusal(SettingsCause.HARD_RAMP)
        object.__setattr__(self, "class_weight", _checked_class_weight(self.class_weight))

    @property
    def hard_margin(self) -> bool:
        return math.isinf(self.C)

    @property
    def is_ramp(self) -> bool:
        """Whether dropping below `drop_below` minimises a ramp. From 1 up, it minimises nothing."""
        return self.drop_below < 1

    @property
    def cap(self) -> float:
        """The most that a point loses under the ramp. A wrong threshold is scored at a cap of 1."""
        return 1.0 - self.drop_below if self.is_ramp else 1.0

    def class_weights(self, labels: Floats) -> tuple[float, float]:
        """What multiplies C for class −1 and for class +1, given the training labels."""
        if self.class_weight == "balanced":
            size, positives = len(labels), int(np.count_nonzero(labels > 0))
            return size / (2 * max(size - positives, 1)), size / (2 * max(positives, 1))
        return self.class_weight or (1.0, 1.0)


def gamma_scale(points: Floats) -> float:
    """scikit-learn's γ = "scale": 1 / (2 · the variance of all the coordinates), or else 1."""
    with np.errstate(all="ignore"):
        gamma = float(1 / (2 * np.var(points))) if len(points) else 1.0
    return gamma if 0 < gamma < math.inf else 1.0


def _checked_class_weight(value: object) -> ClassWeight:
    """A pair becomes a tuple of floats, so that settings can be compared and hashed."""
    if value is None:
        return None
    if isinstance(value, str) and value == "balanced":
        return "balanced"
    match value.tolist() if isinstance(value, np.ndarray) else value:
        case [negative, positive] if all(0 < _number(w) < math.inf for w in (negative, positive)):
            return _number(negative), _number(positive)
    raise Refusal(SettingsCause.BAD_CLASS_WEIGHT, value=value)


def _number(value: object) -> float:
    """NaN fails every comparison, so anything that is not a number is refused with it."""
    if isinstance(value, Real) and not isinstance(value, bool):
        with suppress(OverflowError):  # a whole number past the largest float
            return float(value)
    return math.nan
