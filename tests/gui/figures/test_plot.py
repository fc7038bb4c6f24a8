from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtCore import QSizeF

from engine.examples import example
from engine.scene import Note, Scene
from engine.settings import Settings
from gui.figures.arrows import as_point
from gui.figures.grid import grid_step, snapped
from gui.figures.layer import text_width
from gui.figures.model_line import model_line
from gui.figures.plot_legend import LONGEST_NAME
from gui.figures.switches import layer_texts
from gui.figures.viewport import EMPTY_BOUNDS, Viewport
from tests.gui.figures.drawn import HARD, THREE, XOR, figure_of, frame_pixels, picture, texts

pytestmark = pytest.mark.usefixtures("qapp")


def counts(plot):
    return [{key.name: key.count for key in row} for row in plot.legend.rows]


@pytest.mark.parametrize(
    ("settings", "line"),
    [
        (Settings(kernel="rbf", gamma=0.1), "Hinge loss · RBF kernel · C = 1 · γ = 0.1"),
        (Settings(C=HARD, class_weight="balanced"), "Hard margin · linear kernel"),
        (Settings("ramp", drop_below=-1), "Ramp loss capped at 2 · linear kernel · C = 1"),
        (
            Settings(class_weight="balanced"),
            "Hinge loss · linear kernel · C = 1 · balanced classes",
        ),
    ],
)
def test_the_subtitle_names_the_model(settings, line):
    assert model_line(settings) == line


def test_the_subtitle_leaves_out_what_varies():
    line = model_line(Settings(kernel="rbf"), "160 points", without={"gamma", "loss"})
    assert line == "RBF kernel · C = 1 · 160 points"


def test_the_legend_adds_up_with_test_points():
    plot = figure_of(picture(example("noisy")))
    points, roles = counts(plot)
    assert points["+1"] + points["−1"] == 240 and points["test points"] == 60
    assert sum(roles.values()) == plot.picture.round.n_support


def test_the_legend_lists_only_what_is_drawn_and_never_moves_the_plot():
    plain, marked = picture(THREE, C=10), picture(THREE.extended([(4, 4)], -1, outlier=True), C=10)
    first, second = figure_of(plain), figure_of(replace(marked, bounds=plain.bounds))
    assert counts(first) == [{"+1": 2, "−1": 1}, {"support vector, 0 < α < C": 2}]
    assert "support vector, α = C" in counts(second)[1]
    assert first.viewport == second.viewport


def test_a_point_on_the_edge_with_no_alpha_is_named():
    scene = Scene.of([(0, 0), (2, 0), (2, 3)], [-1, 1, 1])
    plot = figure_of(picture(scene, "alpha", C=HARD))
    assert counts(plot)[1] == {"support vector, α > 0": 2, "on the edge, α = 0": 1}
    assert "α₃ = 0" in texts(plot)


@pytest.mark.parametrize(
    "names",
    [
        ("Patients who responded to drug A", "Patients who responded to drug B"),
        ("x" * 90 + "1" + "y" * 90, "x" * 90 + "2" + "y" * 90),
        ("Setosa measured in the spring", "Setosa measured in the spring, again"),
        ("患者在治疗之后的第三个月的反应良好", "患者在治疗之后的第三个月的反应不佳"),
    ],
)
def test_long_class_names_stay_distinct(names):
    shown = list(counts(figure_of(picture(replace(THREE, class_names=names))))[0])
    assert len(shown) == 2 and max(map(text_width, shown)) <= LONGEST_NAME


@pytest.mark.parametrize("size", [(420, 260), (700, 520), (1800, 1000)])
@pytest.mark.parametrize("bounds", [EMPTY_BOUNDS, (-1, 7, -1, 6), (-1.3, 1.3, -1.3, 1.3)])
def test_at_a_classroom_zoom_the_grid_is_of_whole_numbers(bounds, size):
    assert grid_step(Viewport.showing(bounds, *size)).tolist() == [1, 1]


def test_snapping_gives_the_numbers_that_one_would_type():
    viewport = Viewport.showing((0, 1, 0, 1), 600, 600)
    assert snapped((0.31, 0.68), viewport).tolist() == [0.3, 0.7]


@pytest.mark.parametrize("span", [0.7, 2.2, 9, 24, 40, 3000])
def test_the_ticks_lie_on_the_grid(span):
    plot = figure_of(picture(THREE, "grid", (-span / 3, 2 * span / 3) * 2))
    for ticks, step in zip((plot.x_ticks, plot.y_ticks), grid_step(plot.viewport), strict=True):
        cells = np.array([value for value, _ in ticks]) / step
        assert len(cells) > 1 and cells == pytest.approx(np.rint(cells))
    assert len(plot.grid.axes) == 2


def test_the_pointer_reads_f_and_the_class():
    plot = figure_of(picture(THREE, C=HARD))
    for place, text in (
        (np.array([6.0, 2.0]), "at (6, 2): f = 2, so class +1"),
        (np.array([2.0, 2.0]), "at (2, 2): f = 0, on the boundary"),
        (None, ""),
    ):
        plot.read_at(place)
        assert plot.reading.text == text


def test_where_f_underflows_the_pointer_gives_its_sign_and_no_number():
    plot = figure_of(picture(XOR, kernel="rbf", gamma=100))
    plot.read_at(np.array([-4.0, 4.0]))
    assert plot.reading.text == "at (−4, 4): f is just below 0, so class −1"


@pytest.mark.parametrize("sides", [(5, 1), (1, 3), (1000, 1), (1, 1), (2, 1)])
def test_data_fills_the_plot_and_unequal_scales_are_named(sides):
    points = np.random.default_rng(0).uniform(0, 1, (80, 2))
    plot = figure_of(picture(Scene.of(points * sides, np.sign(points[:, 0] - 0.5))))
    viewport = plot.viewport
    assert (np.ptp(plot.points.pixels, axis=0) / (viewport.width, viewport.height)).min() > 0.45
    assert bool(plot.bottom_axis.text.note) == (viewport.distortion > 1.001)
    assert (viewport.distortion < 1.001) == (max(sides) <= 2)


@pytest.mark.parametrize("size", [QSizeF(740, 600), QSizeF(900, 330), QSizeF(380, 700)])
def test_points_placed_by_hand_keep_true_angles_at_any_zoom(size):
    drawing = picture(Scene.of([(0, 0), (4, 0), (9, 1)], [-1, 1, 1]))
    viewport = figure_of(drawing, size).viewport
    zoomed = figure_of(replace(drawing, bounds=viewport.zoomed(0.5, (9, 9))), size).viewport
    assert (viewport.distortion, zoomed.distortion) == pytest.approx((1, 1))


def test_one_feature_lies_on_a_number_line():
    scene = Scene.of([(0.5, 0), (1.5, 0), (4.5, 0)], [-1, -1, 1])
    plot = figure_of(picture(replace(scene, axis_names=("dose", ""))))
    (line,) = plot.grid.axes
    assert plot.y_ticks == () and not plot.bottom_axis.text.note
    assert line.vertices.imag == pytest.approx(plot.points.pixels[0, 1], abs=1)


@pytest.mark.parametrize("kernel", ["linear", "poly", "rbf"])
@pytest.mark.parametrize("size", [QSizeF(740, 600), QSizeF(60, 40)])
def test_every_layer_draws_at_any_zoom(kernel, size):
    noted = replace(THREE, notes=(Note("Here", (2, 4), row=0), Note("", (2, 2), place=(2, 2))))
    drawing = picture(noted, " ".join(layer_texts()), kernel=kernel, C=0.2)
    for half in (1e-12, 1e-3, 1e3, 1e100, 1e299):
        plot = figure_of(replace(drawing, bounds=(2 - half, 2 + half) * 2), size)
        plot.read_at(plot.viewport.to_data((9, 9)))
        assert all(plot.area.contains(as_point(label.centre)) for label in plot.text.labels)
        assert np.ptp(frame_pixels(plot)) > 0


def test_many_points_at_few_places_keep_large_marks():
    points = np.random.default_rng(0).integers(0, 8, (1000, 2))
    plot = figure_of(picture(Scene.of(points, np.sign(points.sum(axis=1) - 6.5))))
    assert plot.points.scale_of_marks == 1
