"""Each view's report, made without a window."""

import math
from dataclasses import replace

import numpy as np
import pytest

from engine.analysis import influence
from engine.analysis.compare import compare, solve_scene
from engine.edits import plant_outliers, standardise, with_settings
from engine.examples import example
from engine.generators import generate
from engine.refusal import Refusal, carry_on
from engine.scene import Recipe, Scene
from gui.figures.canvas import Canvas
from gui.figures.slack_lines import SlackLines
from gui.figures.theme import DARK, LIGHT
from gui.figures.tilt_map import ColourBar, TiltMap
from gui.figures.viewport import Viewport, bounds_around
from gui.views.registry import TABS, VIEWS, plot_picture
from gui.views.view import Question
from tests.gui.lecturer import pixels_of

pytestmark = pytest.mark.usefixtures("qapp")
MOONS = plant_outliers(generate(Recipe("moons", 30, 0.3, seed=1)), 2, seed=0)
BLOBS = plant_outliers(generate(Recipe("blobs", 30, 1.0, seed=1)), 2, seed=0)
SCENES = {
    "linear": example("ramp"),
    "rbf": with_settings(MOONS, loss="ramp"),
    "hard margin": with_settings(MOONS, C=math.inf, gamma=5),
    "w = 0": Scene.of([(0, 0), (1, 1), (0, 0), (1, 1)], [1, 1, -1, -1]),
    "two points": Scene.of([(0, 0), (1, 0)], [1, -1]),
    "age and salary": replace(BLOBS, points=BLOBS.points * (10, 15_000) + (40, 60_000)),
}
REFUSED = {
    ("rivals", "rbf"): "explicit features",
    ("rivals", "hard margin"): "explicit features",
    ("minima", "hard margin"): "no hard margin",
    ("cccp", "hard margin"): "no hard margin",
    ("cv", "two points"): "two points of each class",
    ("influence", "w = 0"): "mark some",
    ("influence", "two points"): "mark some",
}


@pytest.fixture(autouse=True)
def coarse_maps(monkeypatch):
    monkeypatch.setattr(influence, "STRIDES", (8,))


def question_of(scene, **options):
    return Question(compare(solve_scene(scene)), bounds_around(scene.points), options=options)


def report_of(name, scene, **options):
    return VIEWS[name].final_report(question_of(scene, **options))


def painted(drawing, size, theme=LIGHT):
    canvas = Canvas(theme)
    canvas.resize(*size)
    canvas.draw(drawing)
    return pixels_of(canvas.grab().toImage())


@pytest.mark.parametrize("kind", SCENES)
@pytest.mark.parametrize("name", [view.name for view in TABS])
def test_a_view_has_a_figure_a_table_and_a_sentence_or_says_why_not(name, kind, qtbot):
    if (name, kind) in REFUSED:
        with pytest.raises(Refusal, match=REFUSED[name, kind]):
            report_of(name, SCENES[kind])
        return
    report = report_of(name, SCENES[kind], starts=10, epochs=20)
    assert report.drawing.title == report.sentence
    assert "nan" not in report.sentence and report.progress == 1
    assert all(column.text(0) for column in report.table.columns if report.table.row_count)
    assert painted(report.drawing, (1100, 620)).std() > 5
    assert painted(report.compact or report.beside_plot, (396, 180), DARK).std() > 5


def test_the_loss_table_lists_each_points_margin_and_losses():
    scene = example("noisy")
    table, fit = report_of("loss", scene).table, solve_scene(scene).fit
    rows = table["point"].values - 1
    margins = scene.labels[rows] * (scene.points[rows] @ fit.w + fit.b)
    assert table["margin"].values == pytest.approx(margins)
    assert table["hinge"].values.sum() == pytest.approx(61.2932656848)
    assert table["ramp"].values == pytest.approx(np.clip(1 - margins, 0, 1), abs=1e-9)
    assert table["logistic"].values == pytest.approx(np.log1p(np.exp(-margins)))
    assert table["zero_one"].values.sum() == 26


def test_the_street_table_and_the_plot_give_the_three_widths():
    question = question_of(with_settings(example("street-132"), C=0.7576), tolerance=0.001)
    table = VIEWS["street"].final_report(question).table
    keys = ("width", "empty_width", "widest_width", "n_support", "band_count", "loo_bound")
    assert [table[key].text(0) for key in keys] == ["0.906", "0.740", "0.777", "8", "3", "6.1%"]
    marks, square = plot_picture(question, "street").overlays, Viewport((-3, 3, -3, 3), 600, 600)
    lengths = [math.dist(*mark.arrow(square)) / 100 for mark in marks]
    assert lengths == pytest.approx([0.906, 0.740, 0.777], abs=5e-4)


def test_the_sweep_table_has_every_decade():
    table = report_of("sweep", example("noisy")).table
    columns = [
        [table[key].text(row) for row in (0, 4, 8, 24)] for key in ("C", "slack", "n_support")
    ]
    assert columns == [
        ["0.001", "0.01", "0.1", "1000"],
        ["135.4", "79.6", "63.2", "61.2"],
        ["230", "126", "77", "62"],
    ]


def test_the_rivals_table_shows_the_tie_with_logistic_regression():
    table = report_of("rivals", example("logistic")).table
    assert table["test_accuracy"].values[::2] == [0.925, 0.925]
    assert table["pulling"].values[::2] == [22, 160]


def test_the_chosen_minimum_is_on_the_plot_beside_the_usual_one():
    question = question_of(example("ramp"), starts=20, minimum=3)
    table, picture = VIEWS["minima"].final_report(question).table, plot_picture(question, "minima")
    assert picture.round.objective == table["objective"].values[2]
    assert picture.lines[0].boundary.objective == pytest.approx(102.318185363)


def test_the_influence_table_has_a_row_for_each_place():
    table = report_of("influence", example("ramp")).table
    assert [column.key for column in table.columns] == ["x1", "x2", "hinge_tilt", "ramp_tilt"]
    assert len(set(zip(table["x1"].values, table["x2"].values, strict=True))) == table.row_count


@pytest.mark.parametrize("size", [(830, 620), (700, 700), (500, 500), (1600, 400)])
def test_the_influence_map_fills_its_panels_on_any_page(size):
    page, canvas = report_of("influence", example("ramp")).drawing, Canvas(LIGHT)
    canvas.resize(*size)
    canvas.draw(page)
    for panel, plot in zip(page.panels, canvas.figure.figures, strict=True):
        grid, seen = panel.drawing.overlays[0].grid, plot.viewport.bounds
        rims = [grid.xs[0] - seen[0], seen[1] - grid.xs[-1], grid.ys[0] - seen[2]]
        assert max(*rims, seen[3] - grid.ys[-1]) < 0.05


def test_across_unequal_scales_the_map_shows_the_points_that_change():
    scene = SCENES["age and salary"]
    report = report_of("influence", scene)
    assert "change class" in report.sentence
    assert np.nanmax(report.table["hinge_disagreement"].values) > 0.05
    assert "the tilt is" in report_of("influence", standardise(scene)).sentence


@pytest.mark.parametrize("name", [None, "influence", "sweep"])
def test_an_exported_plot_has_each_layer_once(name):
    question = replace(question_of(example("ramp")), layers=frozenset({"slack", "influence"}))
    assert [type(each) for each in plot_picture(question, name).drawn_overlays] == [
        TiltMap,
        ColourBar,
        SlackLines,
    ]


@pytest.mark.parametrize("kernel", ["linear", "rbf"])
def test_a_slack_line_runs_from_each_violator_to_its_own_edge(kernel):
    shown = solve_scene(with_settings(BLOBS, kernel=kernel, gamma=0.1, C=3)).fit.final
    viewport = Viewport((-8, 8, -8, 8), 800, 800)
    for label in (-1, 1):
        segments = SlackLines(shown).segments(label, viewport)
        violators = shown.X[(shown.margins < 1) & (shown.y == label)]
        assert len(violators) and viewport.to_data(segments[:, :2]) == pytest.approx(violators)
        assert shown.decision(viewport.to_data(segments[:, 2:])) == pytest.approx(label, abs=0.01)


@pytest.mark.parametrize("junk", ["many", None, math.nan, -5, [1], True])
def test_an_option_that_a_lesson_gets_wrong_falls_back_to_one_that_works(junk):
    for option in (option for view in TABS for option in view.options()):
        value = option.read({option.name: junk})
        assert type(value) is type(option.default) and option.allowed(value) == value


@pytest.mark.parametrize("name", ["sweep", "smo"])
def test_an_animation_has_few_frames_and_fixed_bounds(name):
    frames = list(VIEWS[name].frames(question_of(example("noisy")), carry_on))
    plots, charts = zip(*((p.drawing for p in frame.panels) for frame in frames), strict=True)
    assert 20 <= len(frames) <= 80
    assert len({plot.bounds for plot in plots}) == len({c.axes.bounds for c in charts}) == 1
    assert len({chart.cursor for chart in charts}) == len(frames)
    assert plots[-1].round.n_support == (62 if name == "sweep" else 65)
