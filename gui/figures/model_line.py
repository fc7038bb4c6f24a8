"""The grey line under a title, which names the model that a figure shows."""

from collections.abc import Collection

from engine.settings import KERNEL_PARAMETERS, Settings
from engine.table import format_short
from gui.i18n import cached_wording, tr


def model_line(settings: Settings, *facts: str, without: Collection[str] = ()) -> str:
    """Such as "Hinge loss · RBF kernel · C = 1 · γ = 0.1", followed by `facts`.

    `without` names the fields of `Settings` that the figure varies, which are left out.
    """
    return _model_line(settings, facts, frozenset(without))


@cached_wording
def _model_line(settings: Settings, facts: tuple[str, ...], without: frozenset[str]) -> str:
    hard = settings.hard_margin and "C" not in without
    parts = {
        "loss": tr("Hard margin") if hard else _loss(settings),
        "kernel": _kernel(settings),
        "C": "" if hard else f"C = {_short(settings.C)}",
    }
    parameters = {
        "gamma": f"γ = {_short(settings.gamma)}",
        "degree": tr("degree {degree}").format(degree=_short(settings.degree)),
        "coef0": f"coef0 = {_short(settings.coef0)}",
    }
    parts |= {name: parameters[name] for name in KERNEL_PARAMETERS[settings.kernel]}
    parts["class_weight"] = "" if hard else _class_weight(settings)
    named = [text for name, text in parts.items() if name not in without]
    line = " · ".join(text for text in (*named, *facts) if text)
    return line[:1].upper() + line[1:] if line[:1].isascii() else line


def _loss(settings: Settings) -> str:
    if settings.loss == "hinge":
        return tr("Hinge loss")
    if settings.drop_below == 0:
        return tr("Ramp loss")
    if settings.drop_below < 1:
        return tr("Ramp loss capped at {cap}").format(cap=_short(settings.cap))
    return tr("Dropping below margin {margin}").format(margin=_short(settings.drop_below))


def _kernel(settings: Settings) -> str:
    return {
        "linear": tr("linear kernel"),
        "quadratic": tr("quadratic features"),
        "poly": tr("polynomial kernel"),
        "rbf": tr("RBF kernel"),
    }[settings.kernel]


def _class_weight(settings: Settings) -> str:
    match settings.class_weight:
        case None:
            return ""
        case (negative, positive):
            return tr("class weights {negative} for −1, {positive} for +1").format(
                negative=_short(negative), positive=_short(positive)
            )
        case _:
            return tr("balanced classes")


def _short(value: float) -> str:
    return format_short(value, scale=0)
