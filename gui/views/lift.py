"""The kernel trick in three dimensions: the points rise, and a flat plane splits them."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

import numpy as np

from engine.analysis.formula import FINEST_SHARE
from engine.analysis.lift import Lift, can_lift, is_projection
from engine.arrays import Floats
from engine.fit import Round
from engine.refusal import Checkpoint
from engine.scene import Scene
from engine.settings import gamma_scale
from engine.table import Column, DeferredTable
from gui.figures.canvas import Drawing
from gui.figures.lifted import Lifted, Relief
from gui.figures.marks import MARK_OF_ROLE, Mark, styles_of
from gui.figures.model_line import model_line
from gui.figures.ticks import round_step
from gui.i18n import tr
from gui.views.options import Angle, Percent
from gui.views.pages import beside, label_column
from gui.views.view import Offer, Question, Report, View

NODES = 49
MOST_TERMS = 4
STEEPEST = 10
"""A plane that rises this many times as far as f does would hide which side a point is on."""
TURNS = (30.0, 330.0, 60.0, 300.0, 12.0, 348.0, 78.0, 282.0)
RISE_FRAMES, RESTING_FRAMES = 24, 8


def _options() -> tuple[Percent, Angle, Angle]:
    return (
        Percent(
            "rise",
            tr("Rise"),
            tr("How far the points have risen. Play to lift them"),
            100.0,
            applies=can_lift,
        ),
        Angle("turn", tr("Turn"), tr("Degrees around the upright axis"), TURNS[0]),
        Angle("elevation", tr("Elevation"), tr("Degrees above the floor"), 14.0, (0.0, 90.0)),
    )


@lru_cache(maxsize=1)
def _lifted(solved: Round) -> tuple[Lift, Relief, bool]:
    """Kept, since turning it changes none of this. The flag says that the plane was levelled."""
    lift, X = Lift.of(solved), solved.X
    spread = max(np.ptp(column) for column in X.T) or 1.0
    xs, ys = (_nodes(column, spread) for column in X.T)
    plane = lift.plane(np.dstack(np.meshgrid(xs, ys)))
    levelled = not lift.is_flat and np.ptp(lift.plane(X)) > STEEPEST * np.ptp(solved.values)
    plane, heights = (0 * plane, solved.values) if levelled else (plane, lift.heights)
    sheet = 0 * plane if lift.is_flat else solved.field(xs, ys) + plane
    # Here the height tells the story, so a point with α = 0 is not left pale.
    marks = np.where(solved.alpha > 0, MARK_OF_ROLE[solved.roles], Mark.UNSOLVED)
    marks[solved.dropped_mask] = Mark.DROPPED
    box = (xs[0], xs[-1], ys[0], ys[-1])
    points, styles = np.column_stack([X, heights]), styles_of(marks, solved.y)
    return lift, Relief(box, points, styles, solved.values, sheet, plane), bool(levelled)


def _nodes(values: Floats, spread: float) -> Floats:
    """Along one side of the floor. Its ends are round, so that a drag seldom moves them."""
    step = round_step(max((np.ptp(values) or spread) / 10, FINEST_SHARE * abs(values[0])))
    ends = np.floor(values.min() / step - 0.5), np.ceil(values.max() / step + 0.5)
    return step * np.linspace(*ends, NODES)


def _telling_angles(relief: Relief) -> dict[str, float]:
    """Nearly along the plane, so that its two sides are seen apart."""
    if np.ptp(relief.points[:, 1]) == 0:  # one feature: the textbooks' parabola
        return {"turn": 0.0, "elevation": 0.0}
    plane, angles = relief.plane, np.radians(TURNS)
    along_view = (plane[0, -1] - plane[0, 0]) * np.sin(angles) - (
        plane[-1, 0] - plane[0, 0]
    ) * np.cos(angles)
    level_enough = 0.2 * np.ptp(np.append(relief.points[:, 2], plane))
    return {"turn": TURNS[np.maximum(np.abs(along_view), level_enough).argmin()]}


def _report(question: Question) -> Report:
    shown, scene = question.shown, question.comparison.scene
    picture = replace(question, layers=question.layers - {"other", "clean"}).picture()
    lift, relief, levelled = _lifted(shown)
    chosen = {**_telling_angles(relief), **question.options}
    rise, turn, elevation = (option.read(chosen) for option in _options())
    drawing = Lifted(
        relief=relief,
        rows=scene.training_rows,
        axis_names=scene.axis_names,
        caption=_caption(lift, levelled, "fractions" in question.layers),
        stroke=picture.stroke,
        turn=turn,
        elevation=elevation,
        rise=rise / 100,
    )
    sentence = _sentence(lift)
    return Report(
        sentence,
        replace(beside(sentence, picture, drawing), subtitle=model_line(shown.settings)),
        DeferredTable(lambda: _columns(lift, scene)),
        beside_plot=replace(drawing, hint=tr("drag to turn")),
    )


def _frames(question: Question, checkpoint: Checkpoint) -> Iterator[Drawing]:
    """The points rest in their plane, and then rise, slowly at first and at last."""
    eased = np.sin(np.linspace(0, np.pi / 2, RISE_FRAMES)) ** 2
    for share in [0.0] * RESTING_FRAMES + eased.tolist():
        checkpoint()
        yield _report(replace(question, options={**question.options, "rise": 100 * share})).drawing


def _sentence(lift: Lift) -> str:
    solved = lift.solved
    if solved.settings.kernel == "linear":
        return tr("The linear kernel lifts nothing: choose the quadratic or the RBF kernel")
    if lift.is_flat:
        return tr("Here f has no term of degree 2 or more, so nothing is lifted")
    if is_projection(solved.settings):
        whole = tr("Lifted, a flat plane splits all {n:,} points")
        nearly = tr("Lifted, a flat plane splits all but {errors:,} of {n:,} points")
    else:
        whole = tr("On the graph of f − b, a level plane splits all {n:,} points")
        nearly = tr(
            "On the graph of f − b, a level plane splits all but {errors:,} of {n:,} points"
        )
    return (nearly if solved.errors else whole).format(errors=solved.errors, n=len(solved.y))


def _caption(lift: Lift, levelled: bool, fractions: bool) -> str:
    if levelled:
        return tr("height = f(x), since the plane is too steep to draw")
    if not lift.is_flat and not is_projection(lift.solved.settings):
        return tr("height = f(x) − b: a graph, not feature space itself")
    assert lift.h or lift.is_flat
    if lift.h and np.count_nonzero(lift.h.coefficients) > MOST_TERMS:
        return tr("height = the terms of f of degree 2 and more")
    height = lift.h.written(fractions) if lift.h and not lift.is_flat else "0"
    return tr("height = {formula}").format(formula=height)


def _columns(lift: Lift, scene: Scene) -> tuple[Column, ...]:
    X = lift.solved.X
    return (
        Column("x1", scene.axis_names[0], X[:, 0]),
        Column("x2", scene.axis_names[1], X[:, 1]),
        label_column(tr("Class"), lift.solved.y),
        Column(
            "height",
            tr("Height", "of a lifted point"),
            lift.heights,
            hint=tr("The terms of f of degree 2 and more; with RBF, f − b"),
        ),
        Column(
            "plane",
            tr("Plane"),
            lift.plane(X),
            hint=tr("The plane's height there. The point's height less this is f(x)"),
        ),
    )


def _offers(scene: Scene) -> Iterator[Offer]:
    if not can_lift(scene.settings):
        yield Offer(tr("Use quadratic"), {"kernel": "quadratic"})
        gamma = gamma_scale(scene.training.points)
        yield Offer(tr("Use RBF"), {"kernel": "rbf", "gamma": gamma})


VIEW = View(
    "lift",
    lambda: tr("Lift to 3D"),
    lambda question, checkpoint: iter([_report(question)]),
    _frames,
    frame_ms=60,
    tip=lambda: tr("The kernel trick: the points rise, and a flat plane splits them. Drag to turn"),
    options=_options,
    glance=_report,
    offers=_offers,
)
