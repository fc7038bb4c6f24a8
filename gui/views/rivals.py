"""The exact SVM beside gradient descent and logistic regression."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from engine.analysis.rivals import EPOCHS, STEP, Rival, Rivals, rivals
from engine.refusal import Checkpoint
from engine.table import Column, Style, Table
from gui.figures.bars import Bar, Bars, Group
from gui.figures.model_line import model_line
from gui.figures.plot import Line, Picture
from gui.figures.plot_layers import loss_stroke
from gui.figures.theme import Ink, Stroke
from gui.i18n import tr
from gui.views.options import Number
from gui.views.pages import beside, written
from gui.views.result_cache import ResultCache
from gui.views.view import Question, Report, View

DESCENT, LOGISTIC = Stroke("accent", 2.2, "dash"), Stroke("gold", 2.2)
_cache: ResultCache[Rivals] = ResultCache()


def _options() -> tuple[Number, Number]:
    steps = (1e-9, 1e-8, 1e-7, 1e-6, 1e-5, 1e-4, 3e-4, 0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1)
    epochs = (1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000, 10_000)
    return (
        Number(
            "step",
            tr("Step", "learning rate"),
            tr("How far gradient descent moves for each point"),
            STEP,
            steps,
        ),
        Number(
            "epochs", tr("Epochs"), tr("How often gradient descent sees each point"), EPOCHS, epochs
        ),
    )


def _reports(question: Question, checkpoint: Checkpoint) -> Iterator[Report]:
    scene = question.comparison.scene
    step, epochs = (option.read(question.options) for option in _options())
    analyse = partial(rivals, scene, question.fit, step, epochs, checkpoint)
    for result in _cache.results(scene, (step, epochs), analyse):
        table, sentence = _table(result), _sentence(result)
        bars, decorate = _bars(table), partial(_with_lines, question, result)
        slide = beside(sentence, decorate(question.picture()), bars)
        slide = replace(slide, subtitle=model_line(replace(scene.settings, loss="hinge")))
        yield Report(sentence, slide, table, decorate, result.progress, beside_plot=bars)


def _sentence(result: Rivals) -> str:
    svm, descent, logistic = result.svm, result.descent, result.logistic
    if descent is None:
        first = tr("Gradient descent overflows with this step")
    elif descent.objective is None:
        first = tr("Gradient descent leaves points inside the hard margin")
    else:
        first = tr("Gradient descent's objective is {reached}, the exact one {best}").format(
            reached=written(descent.objective), best=written(svm.objective)
        )
    if logistic is None:
        return tr("{descent}; logistic regression needs a finite C").format(descent=first)
    return tr("{descent}; {few:,} points shape the SVM, and all {many:,} the logistic fit").format(
        descent=first, few=svm.pulling, many=logistic.pulling
    )


def _table(result: Rivals) -> Table:
    why = tr("A hard margin has no logistic fit, and no objective if it is broken; or w overflows.")

    def column(
        key: str, title: str, style: Style, hint: str, value: Callable[[Rival], float | None]
    ) -> Column:
        values = [value(r) if r else None for r in (result.svm, result.descent, result.logistic)]
        return Column(key, title, values, style, hint=hint, why_undefined=why)

    names = [tr("Exact SVM"), tr("Descent"), tr("Logistic")]
    columns = [
        Column("fit", tr("Fit"), names, "text", keys=("Exact SVM", "Descent", "Logistic")),
        column("width", tr("Street width"), "number", "2/‖w‖", lambda r: r.width),
        column("objective", tr("Hinge objective"), "number",
               tr("The SVM's objective at this w and b: ½‖w‖² plus C times the hinge loss"),
               lambda r: r.objective),
        column("train_accuracy", tr("Training accuracy"), "percent",
               tr("Accuracy on all training points"), lambda r: r.train_accuracy),
        column("test_accuracy", tr("Test accuracy"), "percent",
               tr("Accuracy on the test points, which never train"), lambda r: r.test_accuracy),
        column("pulling", tr("Points used"), "count",
               tr("The points whose loss has a slope here. All three predict from w and b alone"),
               lambda r: r.pulling),
        replace(column("band_count", tr("Margin near 1"), "count", "", lambda r: r.band_count),
                detail=True),
    ]  # fmt: skip
    tested = result.svm.test_accuracy is not None
    return Table(tuple(each for each in columns if tested or each.key != "test_accuracy"))


def _bars(table: Table) -> Bars:
    inks: tuple[Ink, ...] = ("hinge", DESCENT.ink, LOGISTIC.ink)

    def group(key: str, heading: str, full: float = 0) -> Group:
        column = table[key]
        bars = (
            Bar(name, column.values[row], column.text(row), inks[row], column.explanation(row))
            for row, name in enumerate(table["fit"].values)
        )
        return Group(heading, tuple(bars), full=full)

    tested = any(column.key == "test_accuracy" for column in table.columns)
    return Bars(
        groups=(
            group("width", tr("Width, 2/‖w‖")),
            group("objective", tr("Hinge objective")),
            group("test_accuracy", tr("Test accuracy"), 1)
            if tested
            else group("train_accuracy", tr("Training accuracy"), 1),
            group("pulling", tr("Points that shape it")),
        )
    )


def _with_lines(question: Question, result: Rivals, picture: Picture) -> Picture:
    """The rivals take the place of the other lines, which would crowd them."""
    scene = question.comparison.scene
    if picture.round is None or picture.scene.settings.kernel != scene.settings.kernel:
        return picture
    named = [(result.logistic, tr("logistic"), LOGISTIC), (result.descent, tr("descent"), DESCENT)]
    name = picture.name
    if scene.settings.loss == "ramp":
        named.append((result.svm, tr("exact SVM"), loss_stroke("hinge", chosen=False)))
    else:
        name = tr("exact SVM")
    stale = picture.scene is not scene
    lines = tuple(Line(r.boundary, label, stroke, stale) for r, label, stroke in named if r)
    return replace(picture, name=name, lines=lines)


VIEW = View(
    "rivals",
    lambda: tr("Rivals"),
    _reports,
    tip=lambda: tr("The exact SVM beside gradient descent and logistic regression"),
    options=_options,
    draws_on_plot=True,
)
