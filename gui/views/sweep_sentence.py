"""What each chart of the Sweep view shows, and the sentence that sums it up."""

import numpy as np

from engine.analysis.compare import tilt_misleads
from engine.analysis.sweep import Sweep, Swept
from engine.scene import Scene
from engine.table import Table, format_short
from gui.figures.picture import loss_name
from gui.i18n import tr

CHARTS = {
    "width": ("width",),
    "counts": ("n_support", "slack", "errors"),
    "accuracy": ("train_accuracy", "test_accuracy", "fresh_accuracy"),
    "tilt": ("hinge_tilt", "ramp_tilt"),
}
CHANGED = ("hinge_disagreement", "ramp_disagreement")
"""What stands for the tilts, where an angle would mislead."""


def axis_name(swept: Swept) -> str:
    return {"C": "C", "gamma": "γ", "outliers": tr("outliers")}[swept]


def measures_of(chart: str, scene: Scene) -> tuple[str, ...]:
    return CHANGED if chart == "tilt" and tilt_misleads(scene) else CHARTS[chart]


def sweep_sentence(result: Sweep, table: Table, chart: str, scene: Scene) -> str:
    """It speaks of the chart that is shown, with the table's own figures."""
    if result.progress < 1:
        return tr("Sweeping…")
    keys = [key for key in measures_of(chart, scene) if np.isfinite(result.mean(key)).any()]
    if not np.isfinite(result.mean("n_support")).any():
        return tr("No value of the sweep has a fit")
    if not keys:
        return tr("No fit of the sweep has this value")
    if chart == "accuracy" and len(keys) > 1 and result.swept != "outliers":
        text = _peak(result, table, keys[-1])
    elif chart == "tilt" and len(keys) > 1 and result.swept == "outliers":
        text = _last_effect(result, table, keys, loss_name(scene.settings, "ramp"))
    else:
        text = _end_to_end(result, table, keys[:2], loss_name(scene.settings, "ramp"))
    return tr("{sentence}, on average").format(sentence=text) if len(result.measured) > 1 else text


def _peak(result: Sweep, table: Table, key: str) -> str:
    """Where the accuracy on points that did not train is highest. Among equals, the first."""
    row = int(np.nanargmax(result.mean(key)))
    if key == "test_accuracy":
        text = tr("Test accuracy peaks at {best} with {name} = {value}, where training gives {own}")
    else:
        text = tr(
            "New-data accuracy peaks at {best} with {name} = {value}, where training gives {own}"
        )
    return text.format(
        best=table[key].text(row),
        name=axis_name(result.swept),
        value=format_short(result.values[row], scale=0),
        own=table["train_accuracy"].text(row),
    )


def _last_effect(result: Sweep, table: Table, keys: list[str], ramp: str) -> str:
    """At the most outliers that leave ramp a boundary."""
    row = np.flatnonzero(np.isfinite(result.mean("ramp_tilt")))
    last = row[-1] if len(row) else len(result.values) - 1
    if keys[0] in CHANGED:
        text = tr(
            "With {n} outliers, {a} of the points change class under hinge and {b} under {loss}"
        )
    else:
        text = tr("With {n} outliers, hinge tilts by {a} and {loss} by {b}")
    a, b = (table[key].text(last) for key in keys)
    text = text.format(n=f"{result.values[last]:,.0f}", a=a, b=b, loss=ramp)
    if np.isfinite(result.mean("n_support")[last + 1 :]).any():
        return tr("{sentence}; with more, {loss} collapses to w = 0").format(
            sentence=text, loss=ramp
        )
    return text


def _end_to_end(result: Sweep, table: Table, keys: list[str], ramp: str) -> str:
    defined = np.isfinite([result.mean(key) for key in keys])
    if not defined.all(axis=0).any():
        keys, defined = keys[:1], defined[:1]
    first, last = np.flatnonzero(defined.all(axis=0))[[0, -1]]
    names = {
        "width": tr("the street's width"),
        "n_support": tr("the number of support vectors"),
        "slack": tr("total slack"),
        "train_accuracy": tr("training accuracy"),
        "test_accuracy": tr("test accuracy"),
        "fresh_accuracy": tr("accuracy on new data"),
        "hinge_tilt": tr("the tilt under hinge"),
        "ramp_tilt": tr("under {loss}").format(loss=ramp),
        "hinge_disagreement": tr("the share of points that change under hinge"),
        "ramp_disagreement": tr("under {loss}").format(loss=ramp),
    }
    low, high = (format_short(result.values[row], scale=0) for row in (first, last))
    if result.swept == "outliers":
        text = tr("From {low} to {high} outliers").format(low=low, high=high)
    else:
        span = tr("From {name} = {low} to {high}")
        text = span.format(name=axis_name(result.swept), low=low, high=high)
    clauses = (tr("{text}, {what} goes from {a} to {b}"), tr("{text}, and {what} from {a} to {b}"))
    for clause, key in zip(clauses, keys, strict=False):
        a, b = table[key].text(first), table[key].text(last)
        text = clause.format(text=text, what=names[key], a=a, b=b)
    return text
