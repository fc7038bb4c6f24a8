"""The Rounds and Compare tables in the user's language, with what each column means."""

from collections.abc import Collection

from engine import Fit
from engine.analysis import tables
from engine.analysis.compare import Comparison, needs_ramp
from engine.scene import Scene
from engine.settings import LOSSES, Loss, Settings
from engine.table import Column, Table
from gui.figures.picture import loss_name
from gui.figures.sentences import method_name
from gui.figures.theme import Ink
from gui.i18n import cached_wording, tr

Words = dict[str, tuple[str, str]]
"""A title and a hint, by the column's key."""


def rounds_table(fit: Fit | None) -> Table:
    """Every column, as files have them."""
    words = _rounds_words(fit.settings if fit else Settings())
    *numbers, methods = _worded(tables.rounds_table(fit), words).columns
    names = [method_name(each) for each in methods.values]
    return Table((*numbers, methods.changed(values=names, keys=list(methods.values))))


def window_rounds_table(scene: Scene, fit: Fit | None) -> Table:
    """Only what this scene needs, as the window and the slides have it."""
    spare = ("method",) if needs_ramp(scene) else ("method", "dropped")
    return _worded(_without(tables.rounds_table(fit), spare), _rounds_words(scene.settings))


def compare_table(comparison: Comparison) -> Table:
    """Every row and column, as files have them."""
    settings = comparison.scene.settings
    if len(comparison.scores) == 3:
        why = tr("Tilt is an angle between two w, and one of them is 0.")
    elif settings.hard_margin and len(comparison.scores) == 2:
        why = tr("The ramp loss has no hard margin.")
    else:
        why = tr("This needs a fit that the scene does not have.")
    words = _compare_words(comparison.scene.class_names, settings.kernel == "linear")
    table = _worded(tables.compare_table(comparison), words, why)
    names, *numbers = table.columns
    worded = [tr("Clean only"), tr("Hinge"), loss_title(settings, "ramp")]
    return Table((names.changed(values=worded, keys=list(names.values)), *numbers))


def window_compare_table(comparison: Comparison) -> Table:
    """Only the fits that differ in this scene. What would crowd the window is a detail."""
    scene, table = comparison.scene, compare_table(comparison)
    outliers = scene.has_outliers
    with_ramp = needs_ramp(scene) and not scene.settings.hard_margin
    rows = [row for row, wanted in enumerate((outliers, True, with_ramp)) if wanted]
    if not outliers:
        table = _without(
            table, ("accuracy_clean", *(() if with_ramp else ("tilt", "disagreement")))
        )
    keys = {column.key for column in table.columns}
    spare = {"accuracy_fresh"} if "accuracy_test" in keys else set()
    if outliers:
        spare |= {"accuracy_all"}
    if "recall_positive" in keys and with_ramp:
        spare |= {"accuracy_fresh", "accuracy_all", "n_support"}
    return with_details(table.take(rows), spare)


def with_details(table: Table, keys: Collection[str]) -> Table:
    """These columns too are shown only where there is room."""
    return Table(tuple(c.changed(detail=True) if c.key in keys else c for c in table.columns))


def compare_inks(table: Table) -> tuple[Ink, ...]:
    """Each row of a Compare table takes the colour of its line on the plot."""
    inks: dict[str, Ink] = {"Clean only": "clean", "Hinge": "hinge"}
    return tuple(inks.get(key, "ramp") for key in table["fit"].keys)


def loss_title(settings: Settings, loss: Loss) -> str:
    return loss_name(settings, loss).capitalize()


def ramp_tilt_title(settings: Settings) -> str:
    return tr("Ramp tilt") if settings.is_ramp else tr("Tilt, not ramp")


def changed_titles(settings: Settings) -> dict[str, str]:
    """For the share of points that each loss and the clean-only fit classify differently."""
    return {
        f"{loss}_disagreement": tr("Changed, {loss}").format(loss=loss_name(settings, loss))
        for loss in LOSSES
    }


def errors_words() -> tuple[str, str]:
    return tr("Errors"), tr("Training points predicted wrongly, dropped ones included")


def support_words() -> tuple[str, str]:
    return tr("SVs"), tr("Support vectors: the points with α > 0, which hold up the boundary")


def norm_words() -> tuple[str, str]:
    return "‖w‖", tr("The length of w. The street, which textbooks call the margin, is 2/‖w‖ wide")


@cached_wording
def _rounds_words(settings: Settings) -> Words:
    return {
        "round": (tr("Round"), tr("Round 1 is the plain hinge fit")),
        "dropped": (
            tr("Dropped"),
            tr("Points left out: the round before put their margin below the threshold"),
        ),
        "errors": errors_words(),
        "n_support": support_words(),
        "norm_w": norm_words(),
        "objective": _objective_words(settings),
        "smo_steps": (
            tr("SMO steps"),
            tr("The pairs of α that SMO updated. In a drag it starts from the last α"),
        ),
        "method": (tr("Method"), tr("SMO, or the method that took over from it")),
    }


def _objective_words(settings: Settings) -> tuple[str, str]:
    if settings.hard_margin:
        return "½‖w‖²", tr("The objective of the hard margin")
    if settings.loss == "ramp":
        return tr("Ramp objective"), tr("½‖w‖² plus each point's C times its ramp loss")
    return tr("Hinge objective"), tr("½‖w‖² plus each point's C times its slack ξ")


@cached_wording
def _compare_words(class_names: tuple[str, str], linear: bool) -> Words:
    def recall(name: str) -> tuple[str, str]:
        hint = tr("The share of the training points of class {name} that are predicted rightly")
        return tr("Recall {name}").format(name=name), hint.format(name=name)

    return {
        "fit": (tr("Fit"), tr("Clean only is the hinge fit without the marked outliers")),
        "disagreement": (
            tr("Points changed"),
            tr("The share of training points that this fit and the clean-only fit disagree on"),
        ),
        "tilt": (
            tr("Tilt"),
            tr("The angle between this w and the clean-only w, in the columns' own units")
            if linear
            else tr("The angle between this w and the clean-only w, in feature space"),
        ),
        "accuracy_clean": (
            tr("Clean accuracy"),
            tr("Accuracy on the training points that are not marked as outliers"),
        ),
        "accuracy_all": (tr("Training accuracy"), tr("Accuracy on all training points")),
        "accuracy_test": (
            tr("Test accuracy"),
            tr("Accuracy on the test points, which never train"),
        ),
        "accuracy_fresh": (
            tr("New-data accuracy"),
            tr("Accuracy on 10,000 new points, generated as this scene's were"),
        ),
        "recall_negative": recall(class_names[0]),
        "recall_positive": recall(class_names[1]),
        "n_support": support_words(),
        "norm_w": norm_words(),
    }


def _worded(table: Table, words: Words, why_undefined: str = "") -> Table:
    def worded(column: Column) -> Column:
        title, hint = words.get(column.key, (column.title, ""))
        return column.changed(title=title, hint=hint, why_undefined=why_undefined)

    return Table(tuple(map(worded, table.columns)))


def _without(table: Table, keys: Collection[str]) -> Table:
    return Table(tuple(column for column in table.columns if column.key not in keys))
