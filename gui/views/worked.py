"""The solution worked out by hand: the support vectors, w, b, and primal = dual."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from engine.analysis.worked import Worked
from engine.arrays import Indices
from engine.files.worked_answer import Answer, Step
from engine.scene import Scene
from engine.table import Column, Table
from gui.figures.model_line import model_line
from gui.figures.theme import class_ink
from gui.figures.working import Working
from gui.i18n import counted, listed, tr
from gui.views.pages import beside, label_column
from gui.views.view import Pick, Question, Report, View

ROWS_ON_SCREEN, ROWS_IN_A_CROWD, ROWS_ON_PAPER = 8, 4, 30
MOST_NAMED = 4
MOST_IN_A_VECTOR = 5


def _report(question: Question) -> Report:
    shown, scene = question.shown, question.comparison.scene
    fractions, subtitle = "fractions" in question.layers, _subtitle(question)
    most = ROWS_ON_SCREEN if shown.n_support <= ROWS_ON_SCREEN else ROWS_IN_A_CROWD
    worked = Worked(shown, most, fractions)
    sentence = _sentence(worked)
    working = Working(
        table=_short_table(worked, scene),
        inks=tuple(map(class_ink, shown.y[worked.listed])),
        steps=tuple(_steps(worked, scene)),
    )

    def as_text(suffix: str) -> str:
        whole = Worked(shown, ROWS_ON_PAPER, fractions)
        answer = Answer(sentence, subtitle, _short_table(whole, scene), tuple(_steps(whole, scene)))
        return answer.latex() if suffix == ".tex" else answer.markdown()

    rows = scene.training_rows[worked.support]
    # The α beside a point is what ties it to its row.
    plot = replace(question, layers=question.layers - {"other", "clean"} | {"alpha"}).picture()
    return Report(
        sentence,
        replace(beside(sentence, plot, working), subtitle=subtitle),
        _table(worked, scene),
        beside_plot=working,
        pick_row=lambda row: Pick(hovered=int(rows[row])),
        as_text=as_text,
    )


def _subtitle(question: Question) -> str:
    rounds, shown = question.fit.rounds, question.shown
    number = tr("round {k} of {total}").format(k=rounds.index(shown) + 1, total=len(rounds))
    return model_line(shown.settings, number if len(rounds) > 1 else "")


def _sentence(worked: Worked) -> str:
    solved = worked.solved
    if solved.w is not None:
        template = tr("{n:,} support vectors give w = {w} and b = {b}")
        text = template.format(n=solved.n_support, w=worked.w, b=worked.b)
    else:
        template = tr("f is a sum over {n:,} support vectors, with b = {b}")
        text = template.format(n=solved.n_support, b=worked.b)
    if solved.alpha_is_unique:
        return text
    return tr("{sentence}; α is not unique").format(sentence=text)


def _steps(worked: Worked, scene: Scene) -> Iterator[Step]:
    solved = worked.solved
    few = len(solved.y) == scene.size <= MOST_IN_A_VECTOR
    yield Step(" ".join(_remarks(worked, scene)), (worked.alpha(),) if few else ())
    if solved.w is not None:
        yield Step(tr("The support vectors give w:"), (worked.weight_vector(),), needed=False)
    else:
        yield Step(tr("The kernel:"), tuple(worked.kernel()), needed=False)
    if (anchor := worked.anchor) is not None:
        words = tr("Point {i} is on an edge, so yᵢ·f(xᵢ) = 1 there:")
        yield Step(words.format(i=scene.training_rows[anchor] + 1), (worked.bias_on_edge(anchor),))
    else:
        low, high = map(worked.number, worked.bias_range())
        words = tr("No point is on an edge, so any b from {low} to {high} will do. The middle:")
        yield Step(words.format(low=low, high=high), (worked.bias_in_the_middle(),))
    if solved.w is not None and solved.norm_w > 0:
        words = tr("The decision function, and the street's width:")
        yield Step(words, (worked.decision_function(), worked.width()), needed=False)
    else:
        yield Step(tr("The decision function:"), (worked.decision_function(),), needed=False)
    yield Step(tr("The two classes balance:"), (worked.balance(),), needed=False)
    if solved.settings.loss == "hinge":
        words = tr("Primal equals dual, so this is the optimum:")
    else:
        words = tr("Primal equals dual, so this is the optimum for the points that are kept:")
    yield Step(words, (worked.primal(), worked.dual()))
    if solved.settings.loss == "ramp" and solved.settings.is_ramp:
        objective = tr("The ramp objective of this fit, over all the points, is {value}.")
        yield Step(objective.format(value=worked.number(solved.objective, 0)))


def _remarks(worked: Worked, scene: Scene) -> Iterator[str]:
    """What the table does not show."""
    solved = worked.solved
    if unlisted := solved.n_support - len(worked.listed):
        yield counted(unlisted, tr("{n} more has α > 0."), tr("{n} more have α > 0."))
    if others := len(solved.y) - solved.n_support - solved.dropped:
        yield counted(others, tr("{n} other point has α = 0."), tr("{n} other points have α = 0."))
    if solved.dropped:
        yield counted(solved.dropped, tr("{n} is dropped."), tr("{n} are dropped."))
    if len(rows := worked.non_support_on_edge):
        yield counted(
            len(rows),
            tr("Point {points} has α = 0 although it is on an edge."),
            tr("Points {points} have α = 0 although they are on an edge."),
            points=_named(scene.training_rows[rows]),
        )
    if solved.settings.class_weight and not solved.settings.hard_margin:
        negative, positive = (worked.number(solved.full_C[solved.y == y][0], 0) for y in (-1, 1))
        weighted = tr("Cᵢ is {negative} for class −1 and {positive} for class +1.")
        yield weighted.format(negative=negative, positive=positive)
    if not solved.alpha_is_unique:
        yield tr("α is not unique: other values give the same f.")


def _named(rows: Indices) -> str:
    return listed([*(str(row + 1) for row in rows[:MOST_NAMED]), *["…"] * (len(rows) > MOST_NAMED)])


def _short_table(worked: Worked, scene: Scene) -> Table:
    solved, rows = worked.solved, worked.listed

    def column(key: str, title: str, values: np.ndarray, scale: float = 1.0) -> Column:
        return Column(key, title, values[rows], "short", fractions=worked.fractions, scale=scale)

    return Table(
        (
            Column("point", "i", scene.training_rows[rows] + 1, "count"),
            Column("x", "xᵢ", [worked.point(row) for row in rows], "text"),
            Column("label", "yᵢ", ["+1" if y > 0 else "−1" for y in solved.y[rows]], "text"),
            column("alpha", "αᵢ", solved.alpha, scale=0),
            column("margin", "yᵢ·f(xᵢ)", solved.margins),
            column("slack", "ξᵢ", solved.slack),
        )
    )


def _table(worked: Worked, scene: Scene) -> Table:
    solved, rows = worked.solved, worked.support

    def column(
        key: str, title: str, values: np.ndarray, hint: str = "", scale: float = 0
    ) -> Column:
        return Column(
            key, title, values[rows], "short", hint=hint, fractions=worked.fractions, scale=scale
        )

    return Table(
        (
            Column("point", tr("Point"), scene.training_rows[rows] + 1, "count"),
            column("x1", scene.axis_names[0], solved.X[:, 0]),
            column("x2", scene.axis_names[1], solved.X[:, 1]),
            label_column("y", solved.y[rows], tr("The class, as −1 or +1")),
            column("alpha", "α", solved.alpha, tr("The point's Lagrange multiplier")),
            column("margin", "y·f(x)", solved.margins, tr("The functional margin"), 1),
            column("slack", "ξ", solved.slack, tr("The slack, max(0, 1 − y·f(x))"), 1),
        )
    )


VIEW = View(
    "worked",
    lambda: tr("Worked solution"),
    lambda question, checkpoint: iter([_report(question)]),
    tip=lambda: tr("The support vectors, w, b, and primal = dual, with the numbers put in"),
    glance=_report,
)
