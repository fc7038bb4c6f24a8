import math

import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAction, QColor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QComboBox, QLineEdit, QSlider

from engine import edits, solve
from engine.examples import EXAMPLES, example
from engine.generators import generate
from engine.scene import Recipe, Scene
from gui.figures.theme import DARK, LIGHT
from tests.gui.lecturer import LEFT


def cold_fit(scene):
    return solve(scene.training.points, scene.training.labels, scene.settings)


def drawn_boundary(lab):
    curve = lab.plot.figure.lines.traces[-1].curve
    pixels = curve.at(curve.spaced(1.0))
    return lab.plot.figure.viewport.to_data(np.column_stack([pixels.real, pixels.imag]))


def test_the_window_opens_on_the_solved_ramp_example(lab):
    assert lab.column(lab.window.rounds, "norm_w") == ["0.685", "1.191", "2.153"]
    assert lab.column(lab.window.compare, "tilt") == ["0.00°", "16.93°", "0.00°"]
    assert lab.sentence == "10 outliers tilt the hinge boundary by 16.93°; ramp tilts it by 0.00°"
    assert lab.window.rounds.reason.text() == "Converged: round 4 would drop the same 10 points."


@pytest.mark.parametrize("theme", [LIGHT, DARK])
def test_regions_street_and_support_vectors_are_painted_where_the_fit_puts_them(lab, theme):
    lab.lab.view.theme.set(theme)
    w, b = lab.fit.w, lab.fit.b

    def where(f, x2):
        return ((f - b - w[1] * x2) / w[0], x2)

    assert lab.color_at(where(4, -1.8)) == theme.positive_region
    assert lab.color_at(where(-2.5, 1.5)) == theme.negative_region
    assert lab.color_at(where(0.5, 1.0)) == theme.street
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
        viewport = lab.plot.figure.viewport
        points = drawn_boundary(lab)
        f = lab.fit.decision(points)
        steps = np.diag(viewport.units_per_pixel)
        slope = np.hypot(*(lab.fit.decision(points + step) - f for step in steps))
        assert np.abs(f / slope).max() < 0.15  # pixels, between the vertices too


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


def test_labels_do_not_collide(lab):
    boxes = [label.box for label in lab.plot.figure.text.labels]
    assert len(boxes) == 3
    assert not any(a.intersects(b) for a in boxes for b in boxes if a is not b)


def test_the_legend_counts_each_role(lab):
    counts = {key.name: key.count for row in lab.plot.figure.legend.rows for key in row}
    roles = {"α = 0": 57, "0 < α < C": 3, "α = C": 0, "dropped": 10}
    assert counts == roles | {"+1": 30, "−1": 40, "outlier": 10}


def test_choosing_a_row_draws_that_round(lab):
    table = lab.window.rounds.table
    cell = table.visualRect(table.model().index(1, 2))
    QTest.mouseClick(table.viewport(), LEFT, pos=cell.center())
    assert lab.plot.picture.round is lab.fit.rounds[1]
    assert lab.sentence.startswith("Round 2 of 3 drops 11 points")
    lab.window.rounds.forward.trigger()
    assert lab.plot.picture.round is lab.fit.final


def test_play_walks_through_the_rounds_and_stops(lab, qtbot):
    seen = []
    lab.lab.view.round.changed.connect(lambda: seen.append(lab.window.rounds.index))
    lab.window.rounds.player.setInterval(1)
    lab.window.rounds.play.trigger()
    qtbot.waitUntil(lambda: not lab.window.rounds.player.isActive())
    assert seen == [0, 1, 2]


def test_the_fit_follows_the_slider_while_it_moves_and_undoes_in_one_step(lab):
    slider = lab.window.controls.sliders["C"].slider
    handle = QPoint(round(7 + (slider.width() - 14) * 2 / 3), slider.height() // 2)
    QTest.mousePress(slider, LEFT, pos=handle)
    seen = set()
    for step in (20, 40, 60):
        QTest.mouseMove(slider, handle - QPoint(step, 0))
        lab.settle()
        seen.add(lab.fit.settings.C)
    QTest.mouseRelease(slider, LEFT, pos=handle - QPoint(60, 0))
    assert len(seen) == 3
    lab.push(lab.window.history.undo)
    assert lab.scene == example("ramp")


@pytest.mark.parametrize(("typed", "C"), [("1e6", 1e6), ("0,25", 0.25), ("inf", math.inf)])
def test_the_box_takes_any_positive_C(lab, typed, C):
    lab.type_into(lab.window.controls.sliders["C"].box, typed)
    assert lab.scene.settings.C == C


@pytest.mark.parametrize("typed", ["-1", "0", "ten", "1,000", "nan"])
def test_a_bad_C_is_explained_and_changes_nothing(lab, typed):
    lab.type_into(lab.window.controls.sliders["C"].box, typed)
    assert lab.window.banner.isVisible()
    assert (lab.scene.settings.C, lab.window.controls.sliders["C"].box.text()) == (10, "10")


def test_a_kernel_shows_only_its_own_parameters(lab):
    controls = lab.window.controls
    for expected in ([], ["gamma", "degree", "coef0"], ["gamma"]):
        QTest.keyClick(controls.kernel, Qt.Key.Key_Down)
        lab.settle()
        names = ("gamma", "degree", "coef0")
        assert [name for name in names if controls.sliders[name].isVisible()] == expected
        assert lab.fit.objective == pytest.approx(cold_fit(lab.scene).objective)


def test_the_fullest_panel_of_controls_fits_a_small_screen(lab):
    lab.open(edits.with_settings(example("ramp"), kernel="poly"))
    lab.window.resize(1280, 690)  # what a title bar leaves of 720
    lab.settle()
    assert lab.window.left.verticalScrollBar().maximum() == 0


def test_a_hard_margin_selects_hinge_and_says_when_it_cannot_be_met(lab):
    lab.push(lab.window.controls.hard_margin)
    assert lab.scene.settings.loss == "hinge"
    assert "not separable" in lab.sentence
    assert lab.plot.figure.lines.traces == []
    assert lab.column(lab.window.compare, "n_support") == ["3", "–", "–"]
    lab.push(lab.window.controls.losses.button(1))
    assert lab.scene.settings == example("ramp").settings


RING = [(x, y) for x in (-2, 0, 2) for y in (-2, 0, 2) if x or y]
OUTNUMBERED = Scene.of([*RING, (0, 0)], [-1] * 8 + [1])


@pytest.mark.parametrize(
    ("scene", "words"),
    [
        (Scene.of(), "no points"),
        (Scene.of([(0, 0), (1, 1)], [1, 1]), "one class"),
        (OUTNUMBERED, "w is 0"),
    ],
)
def test_a_scene_with_no_boundary_gets_a_sentence_and_no_line(lab, scene, words):
    lab.lab.document.apply("edit", scene)
    lab.settle()
    assert words in lab.sentence
    assert not any(trace.curve for trace in lab.plot.figure.lines.traces)


def test_a_round_that_would_drop_a_class_is_explained(lab):
    lab.open(edits.with_settings(OUTNUMBERED, loss="ramp"))
    assert lab.window.rounds.reason.text() == "Stopped: round 2 would drop every point of class +1."


@pytest.mark.parametrize("name", EXAMPLES)
def test_each_example_opens_from_the_menu(lab, name):
    lab.window.examples.examples[name].trigger()
    lab.settle()
    assert lab.scene == example(name)
    assert lab.plot.picture.round.objective == pytest.approx(cold_fit(lab.scene).objective)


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


def test_closing_in_mid_solve_stops_the_engine(lab):
    slow = edits.with_settings(generate(Recipe("blobs", 40_000, 3, 1)), kernel="rbf", gamma=50)
    lab.lab.document.apply("edit", slow)
    assert lab.lab.live.solving
    lab.window.close()
    lab.lab.shutdown()
    assert not lab.lab.live.solving


def test_every_control_has_a_tooltip_and_a_name(lab):
    for kind in (QAbstractButton, QComboBox, QLineEdit, QSlider):
        for control in lab.window.centralWidget().findChildren(kind):
            if control.isVisible():
                assert control.toolTip()
                assert control.accessibleName() or control.text()


def test_no_two_actions_share_a_shortcut(lab):
    keys = [key.toString() for each in lab.window.findChildren(QAction) for key in each.shortcuts()]
    assert len(keys) == len(set(keys))
