"""The Rounds and Compare tables in the user's language, with what each column means."""

from dataclasses import replace

from engine import Fit
from engine.analysis import tables
from engine.analysis.compare import Comparison
from engine.settings import Settings
from engine.table import Table
from gui.figures.picture import loss_name
from gui.figures.theme import Ink
from gui.i18n import tr


def rounds_table(fit: Fit | None) -> Table:
    return _worded(tables.rounds_table(fit), "")


def compare_table(comparison: Comparison) -> Table:
    hard = comparison.scene.settings.hard_margin
    if len(comparison.scores) == 3:
        why = tr("Tilt is an angle between two w, and one of them is 0.")
    elif hard and len(comparison.scores) == 2:
        why = tr("The ramp loss has no hard margin.")
    else:
        why = tr("This needs a fit that the scene does not have.")
    names, *numbers = _worded(tables.compare_table(comparison), why).columns
    worded = [
        tr("Clean only"),
        tr("Hinge"),
        loss_name(comparison.scene.settings, "ramp").capitalize(),
    ]
    names = replace(names, values=worded, keys=list(names.values))
    return Table((names, *numbers))


def compare_inks(comparison: Comparison) -> tuple[Ink, ...]:
    """Each row takes the colour of its line on the plot."""
    ramp_chosen = comparison.scene.settings.loss == "ramp"
    return ("clean", "other", "text") if ramp_chosen else ("clean", "text", "other")


def ramp_tilt_title(settings: Settings) -> str:
    return tr("Ramp tilt") if settings.drop_below == 0 else tr("Tilt, not ramp")


def _worded(table: Table, why_undefined: str) -> Table:
    words = {
        "round": (tr("Round"), tr("Round 1 is the plain hinge fit")),
        "dropped": (
            tr("Dropped"),
            tr("Points left out: the round before put them on the wrong side"),
        ),
        "errors": (tr("Errors"), tr("Training points predicted wrongly, dropped ones included")),
        "n_support": (
            tr("SVs"),
            tr("Support vectors: the points with α > 0, which pull on the boundary"),
        ),
        "norm_w": ("‖w‖", tr("The length of w. The street is 2/‖w‖ wide")),
        "objective": (tr("Objective"), tr("½‖w‖² plus C times the total loss")),
        "fit": (tr("Fit"), tr("Clean only is the hinge fit without the marked outliers")),
        "tilt": (
            tr("Tilt"),
            tr("The angle between this w and the clean-only w, in the columns' own units"),
        ),
        "accuracy_clean": (
            tr("Acc. clean"),
            tr("Accuracy on the training points that are not marked as outliers"),
        ),
        "accuracy_all": (tr("Acc. all"), tr("Accuracy on all training points")),
        "accuracy_test": (tr("Acc. test"), tr("Accuracy on the test points, which never train")),
        "accuracy_fresh": (
            tr("Acc. fresh"),
            tr("Accuracy on a large fresh sample from the recipe that made this scene"),
        ),
    }
    columns = []
    for column in table.columns:
        title, hint = words.get(column.key, (column.title, ""))
        columns.append(replace(column, title=title, hint=hint, why_undefined=why_undefined))
    return Table(tuple(columns))
