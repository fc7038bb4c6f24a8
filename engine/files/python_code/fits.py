"""The fits that the code must repeat, and what scikit-learn needs in order to match them."""

from dataclasses import dataclass

from engine.analysis.compare import Comparison, needs_ramp
from engine.files.python_code.precision import Estimator, estimator_for
from engine.fit import Fit, Role, Round
from engine.lazy import lazy
from engine.scene import Scene
from engine.shown import shown_index

MOST_KERNEL_ROWS = 4000
"""Past this, a whole rbf kernel matrix is too slow to factorise."""


@dataclass(frozen=True, eq=False)
class Fits:
    scene: Scene
    shown: Round
    """The round that becomes `model`."""
    ramp: Fit | None
    """The rounds of CCCP, if the picture needs them."""
    clean: Round | None
    shows_other_loss: bool

    @property
    def rounds(self) -> list[Round]:
        own = self.ramp.rounds if self.ramp else [self.shown]
        return [*own, *filter(None, [self.clean])]

    @property
    def b_is_an_interval(self) -> bool:
        return any(not (each.roles == Role.FREE).any() for each in self.rounds)

    @lazy
    def needs_centring(self) -> bool:
        """Moving the origin changes only b, except under poly. It keeps the kernel's digits."""
        is_movable = self.scene.settings.kernel in ("linear", "quadratic")
        return is_movable and self._estimator(centred=False) > Estimator.SVC

    @lazy
    def estimator(self) -> Estimator:
        if self.scene.settings.kernel == "rbf" and len(self.shown.y) > MOST_KERNEL_ROWS:
            return Estimator.SVC
        estimator = self._estimator(self.needs_centring)
        if estimator is Estimator.REFINED_SVC and self.b_is_an_interval:
            return Estimator.INTERIOR_POINT  # Refining does not centre b.
        return estimator

    @property
    def uses_interior_point(self) -> bool:
        return self.estimator is Estimator.INTERIOR_POINT

    def _estimator(self, centred: bool) -> Estimator:
        return max(estimator_for(each, centred) for each in self.rounds)


def fits_of(comparison: Comparison, round_index: int | None, layers: frozenset[str]) -> Fits:
    scene, fit, ramp = comparison.scene, comparison.fit, comparison.ramp_fit
    if fit is None:
        raise comparison.refusal or AssertionError
    shows_other = "other" in layers and needs_ramp(scene) and ramp is not None
    shows_clean = "clean" in layers and scene.has_outliers
    return Fits(
        scene,
        fit.rounds[shown_index(round_index, len(fit.rounds))],
        fit if scene.settings.loss == "ramp" else ramp if shows_other else None,
        comparison.clean_fit.final if shows_clean and comparison.clean_fit else None,
        shows_other,
    )
