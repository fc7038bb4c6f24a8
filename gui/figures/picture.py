"""Chooses what the plot shows of a solved scene."""

from engine.analysis.compare import Comparison, Solution, needs_ramp
from engine.settings import KERNELS, Kernel, Loss, Settings
from engine.shown import shown_index
from gui.figures.model_line import model_line
from gui.figures.plot import Line, Picture
from gui.figures.plot_layers import CLEAN_ONLY, loss_stroke
from gui.figures.sentences import advice, headline
from gui.figures.switches import DEFAULT_LAYERS
from gui.figures.viewport import Bounds
from gui.i18n import tr


def picture_of(
    solution: Solution,
    comparison: Comparison | None,
    bounds: Bounds,
    layers: frozenset[str] = DEFAULT_LAYERS,
    round_index: int | None = None,
    comparison_lags: bool = False,
) -> Picture:
    """The picture of one round, by default the last. A comparison serves as its own solution."""
    scene, fit = solution.scene, solution.fit
    shown, name, lines = None, "", []
    facts: list[str] = []
    if fit:
        last = len(fit.rounds) - 1
        index = shown_index(round_index, len(fit.rounds))
        shown = fit.rounds[index]
        name = tr("round {k}").format(k=index + 1) if index < last else loss_name(scene.settings)
        if index < last:
            facts = [tr("round {k} of {total}").format(k=index + 1, total=last + 1)]
    if fit and comparison:
        other: Loss = "hinge" if scene.settings.loss == "ramp" else "ramp"
        clean, rival = comparison.scores.get("clean"), comparison.scores.get(other)
        if clean and "clean" in layers and scene.has_outliers:
            lines.append(Line(clean.round, tr("clean only"), CLEAN_ONLY, comparison_lags))
        if rival and "other" in layers and needs_ramp(scene):
            rival_name = loss_name(scene.settings, other)
            lines.append(Line(rival.round, rival_name, loss_stroke(other, False), comparison_lags))
    return Picture(
        title=headline(solution, None if comparison_lags else comparison, shown),
        subtitle=model_line(scene.settings, *facts),
        scene=scene,
        bounds=bounds,
        layers=layers,
        round=shown,
        name=name,
        lines=tuple(lines),
        notice=advice(solution),
    )


def kernel_names() -> dict[Kernel, str]:
    names = (tr("Linear"), tr("Quadratic"), tr("Polynomial"), tr("RBF (Gaussian)"))
    return dict(zip(KERNELS, names, strict=True))


def loss_name(settings: Settings, loss: Loss | None = None) -> str:
    if (loss or settings.loss) == "hinge":
        return tr("hard margin") if settings.hard_margin else tr("hinge")
    return tr("ramp") if settings.is_ramp else tr("not ramp")
