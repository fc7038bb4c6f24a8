import numpy as np
import pytest
from PySide6.QtGui import QColor

from engine.edits import with_settings
from engine.examples import example
from engine.generators import generate
from engine.scene import Recipe, Scene
from engine.vary import Vary
from gui.figures.theme import DARK, LIGHT
from tests.gui.lecturer import pixels_of


def drawn_boundary(lab):
    curve = lab.plot.figure.lines.traces[-1].curve
    pixels = curve.at(curve.spaced(1.0))
    return lab.plot.figure.viewport.to_data(np.column_stack([pixels.real, pixels.imag]))


@pytest.mark.parametrize("theme", [LIGHT, DARK])
def test_regions_street_and_support_vectors_are_painted_where_the_fit_puts_them(lab, theme):
    lab.lab.view.theme.set(theme)
    w, b = lab.fit.w, lab.fit.b

    def where(f, x2):
        return ((f - b - w[1] * x2) / w[0], x2)

    assert lab.color_at(where(4, -1.8)) == theme.positive_region
    assert lab.color_at(where(-2.5, 1.5)) == theme.negative_region
    assert lab.color_at(where(0.5, 1.0)) == theme.positive_street
    for row in np.flatnonzero(lab.fit.alpha):
        solid = theme.positive if lab.scene.labels[row] > 0 else theme.negative
        assert lab.color_at(lab.scene.points[row]) == solid
    assert lab.color_at((1.9, -0.5)) not in (theme.positive, theme.negative)


@pytest.mark.parametrize(
    "scene",
    [example("circles"), generate(Recipe("moons", 4000, 0.9, seed=1))],
    ids=["traced at once", "traced on a worker"],
)
def test_a_curved_boundary_is_painted_where_f_is_zero_at_any_zoom(lab, scene):
    lab.open(scene)
    for notches in (0, 25):
        on_line = min(drawn_boundary(lab), key=np.linalg.norm)
        lab.wheel(on_line, notches)
        assert pixels_off(lab) < 0.15


@pytest.mark.parametrize("layer", ["street", "regions", "other", "clean"])
def test_each_layer_has_a_switch(lab, layer):
    before = lab.screen()
    lab.push(lab.window.controls.layers[layer])
    assert (lab.screen() != before).any(axis=2).sum() > 500
    lab.push(lab.window.controls.layers[layer])
    assert np.array_equal(lab.screen(), before)


def test_a_crowd_hides_neither_the_boundary_nor_a_class(lab):
    lab.open(generate(Recipe("blobs", 20_000, 2.5, seed=1)))
    w, b = lab.fit.w, lab.fit.b
    at = lab.position((-b / w[0], 0))
    patch = lab.screen()[at.y() - 25 : at.y() + 25, at.x() - 25 : at.x() + 25]

    def share(color):
        return (patch == QColor(color).getRgb()[:3]).all(axis=2).mean()

    assert share(LIGHT.text) > 0.015
    assert 0.5 < share(LIGHT.positive) / share(LIGHT.negative) < 2


def test_the_legend_counts_each_role(lab):
    counts = {key.name: key.count for row in lab.plot.figure.legend.rows for key in row}
    roles = {"support vector, 0 < α < C": 3, "dropped": 10}
    assert counts == roles | {"+1": 30, "−1": 40, "marked as outliers": 10}


def test_age_against_salary_fills_the_plot_and_says_that_the_scales_differ(lab):
    scene = example("noisy")
    lab.open(Scene.of(scene.points * (8, 15_000) + (45, 70_000), scene.labels))
    spread = np.ptp(lab.plot.figure.points.pixels, axis=0)
    viewport = lab.plot.figure.viewport
    assert (spread > 0.7 * np.array([viewport.width, viewport.height])).all()
    assert lab.plot.figure.bottom_axis.text.note == "unequal scales distort angles"


def test_ticks_far_from_the_origin_can_be_told_apart(lab):
    scene = example("ramp")
    lab.open(Scene.of(scene.points + np.array([1.8e9, 5e6]), scene.labels))
    for ticks in (lab.plot.figure.x_ticks, lab.plot.figure.y_ticks):
        assert len({text for _, text in ticks}) == len(ticks) >= 2


def pixels_off(lab):
    """How far the drawn boundary strays from f = 0, between its vertices too."""
    points, steps = drawn_boundary(lab), np.diag(lab.plot.figure.viewport.units_per_pixel)
    f = lab.fit.decision(points)
    slope = np.hypot(*(lab.fit.decision(points + step) - f for step in steps))
    return np.abs(f / slope).max()


def test_a_boundary_is_within_a_pixel_in_a_drag_and_exact_again_after_it(lab):
    lab.open(example("circles"))
    start = lab.scene.points[lab.fit.alpha.argmax()]
    lab.press(start)
    lab.move(start + 0.3)
    lab.settle()
    assert lab.plot.figure.viewport.draft and pixels_off(lab) < 1
    lab.release(start + 0.3)
    assert not lab.plot.figure.viewport.draft and pixels_off(lab) < 0.15


def test_what_a_drag_leaves_on_screen_is_what_a_whole_repaint_gives(lab):
    """Only the cells, keys and sentences that change are painted again."""
    lab.open(with_settings(generate(Recipe("moons", 300, 0.6, seed=2)), loss="ramp"))
    screen, start = lab.window.screen(), lab.scene.points[lab.fit.alpha.argmax()]
    lab.press(start)
    for step in range(1, 12):
        lab.move(start + 0.25 * step)
        lab.settle()
        left = pixels_of(screen.grabWindow(lab.window.winId()).toImage())
        assert np.array_equal(left, pixels_of(lab.window.grab().toImage()))
    lab.release(start)


@pytest.mark.parametrize("vary", [None, "C=0.1,10"])
@pytest.mark.parametrize("size", [(1440, 1050), (1440, 640), (1100, 860), (1900, 860)])
def test_a_resized_plot_looks_like_one_that_was_built_at_that_size(lab, size, vary):
    lab.lab.view.vary.set(vary and Vary.parse(vary))
    lab.settle()
    lab.window.resize(*size)
    lab.settle()
    resized = lab.screen()
    lab.plot.set_theme(LIGHT)  # which builds the figure afresh
    assert np.array_equal(resized, lab.screen())
