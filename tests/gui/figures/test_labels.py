import itertools
from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtCore import QPointF, QSizeF
from PySide6.QtGui import QPolygonF

from engine.analysis.compare import compare, solve_scene
from engine.analysis.formula import lowered
from engine.edits import move, with_settings
from engine.examples import EXAMPLES, example
from engine.generators import generate
from engine.scene import Note, Recipe, Scene
from gui.figures.arrows import Arrow
from gui.figures.labels import distances
from gui.figures.notes import NoteBox
from gui.views.registry import VIEWS
from gui.views.view import Question
from tests.gui.figures.drawn import HARD, SIZE, THREE, XOR, figure_of, picture, texts

pytestmark = pytest.mark.usefixtures("qapp")

BY_HAND = "equations alpha slack grid"


def polygon(label):
    return label.transform.map(QPolygonF(label.rect.adjusted(1, 1, -1, -1)))


def pictures():
    for name, loss in itertools.product(EXAMPLES, ("hinge", "ramp")):
        yield picture(example(name), BY_HAND, loss=loss, C=10)
    for gap in np.linspace(0.2, 1.2, 9):  # upright and level streets, as narrow as a label
        places = np.array([(-gap, 0), (gap, 0), (-5.5, 3), (5.5, -3)])
        for points in (places, places[:, ::-1]):
            yield picture(Scene.of(points, [1, -1, 1, -1]), BY_HAND, C=100, loss="ramp")
    for seed, kernel in enumerate(("linear", "quadratic", "rbf") * 3):
        scene = generate(Recipe("blobs", 20, 1.5, seed))
        yield picture(scene.extended([(3, 3)], -1, outlier=True), BY_HAND, kernel=kernel)


def distance(label, places):
    return distances([label], places).min(initial=np.inf)


def assert_labels_are_clear(plot):
    labels, traces = plot.text.labels, [trace for trace in plot.lines.traces if trace.curve]
    for first, second in itertools.combinations(map(polygon, labels), 2):
        assert not first.intersects(second)
    for label in labels:
        assert plot.area.contains(polygon(label).boundingRect())
        own = [each for each in traces if each.name and (each.name, each.stroke.ink) in label.runs]
        if own:
            gap = min(distance(label, each.curve.trail) - each.stroke.width / 2 for each in own)
            others = [distance(label, each.curve.trail) for each in traces if each not in own]
            assert gap < 4
            assert gap <= min(others, default=np.inf) + 1
        if label.text[0] in "αξ":
            assert distance(label, plot.points.pixels.view(complex)[:, 0]) > 2


@pytest.mark.parametrize("size", [SIZE, QSizeF(420, 400)])
def test_labels_touch_their_own_lines_and_nothing_collides(size):
    for drawing in pictures():
        assert_labels_are_clear(figure_of(drawing, size))


@pytest.mark.parametrize("kernel", ["linear", "quadratic", "rbf"])
def test_in_a_drag_the_names_of_lines_move_with_them_and_stay_clear(kernel):
    scene = generate(Recipe("ramp", 60, 0.9, seed=4))
    first = picture(scene, kernel=kernel, gamma=0.3)
    plot, afresh, row = figure_of(first), figure_of(first), np.array([first.round.alpha.argmax()])
    hops = {plot: 0, afresh: 0}
    for turn in np.linspace(0, 2 * np.pi, 80):
        moved = move(scene, row, (0.8 * np.sin(turn), 0.8 - 0.8 * np.cos(turn)))
        drawing = picture(moved, bounds=first.bounds, kernel=kernel, gamma=0.3)
        for figure in hops:
            before = {label.text: label.centre for label in figure.text.labels}
            figure.draw(replace(drawing, draft=figure is plot), SIZE)
            for label in figure.text.labels:
                # Across its line it has to move, when the fit leaps to another minimum.
                step = label.centre - before.get(label.text, label.centre)
                hops[figure] += abs((step / label.direction).real) > 60
        assert_labels_are_clear(plot)
        points = plot.points.pixels.view(complex)[:, 0]
        for label in plot.text.labels:
            assert label.backed or distance(label, points) > 2
    assert hops[plot] < hops[afresh]
    plot.draw(drawing, SIZE)
    assert plot.text.labels == figure_of(drawing).text.labels


def test_lines_that_coincide_share_one_label():
    assert sorted(texts(figure_of(picture(example("ramp"))))) == ["hinge", "ramp · clean only"]
    assert texts(figure_of(picture(THREE, loss="ramp"))) == ["ramp · hinge"]


def test_a_lone_boundary_is_named_by_the_subtitle():
    plot = figure_of(picture(THREE))
    assert texts(plot) == [] and plot.picture.subtitle == "Hinge loss · linear kernel · C = 1"


def test_three_points_by_hand():
    plot = figure_of(picture(THREE, BY_HAND, C=HARD))
    assert set(texts(plot)) == {
        *("0.5x₁ + 0.5x₂ − 2 = 0", "f = +1", "f = −1", "w", "2/‖w‖ = 2.828"),
        *("α₁ = 0.25", "α₃ = 0.25"),
    }
    w, width = (each for each in plot.text.annotations if isinstance(each, Arrow))
    tail, tip, *sides = plot.viewport.to_data(
        [(at.real, at.imag) for at in (w.tail, w.tip, width.tail, width.tip)]
    )
    assert tip - tail == pytest.approx((0.5, 0.5))
    assert plot.picture.round.decision([tail, *sides]) == pytest.approx([0, -1, 1], abs=1e-9)
    assert np.linalg.norm(sides[1] - sides[0]) == pytest.approx(8**0.5)


def test_a_w_that_is_not_drawn_at_its_length_says_so():
    large = replace(THREE, points=100 * THREE.points)
    assert "direction of w" in texts(figure_of(picture(large, "equations", C=HARD)))


def test_xor_in_fractions():
    drawing = picture(XOR, "equations alpha fractions", kernel="poly", degree=2, C=HARD)
    assert {"x₁x₂ = 0", *(f"α{i} = 1/8" for i in "₁₂₃₄")} <= set(texts(figure_of(drawing)))


def test_alpha_and_slack_are_numbered_by_the_scenes_rows():
    scene = Scene.of([(9, 9), (0, 0), (4, 0), (1, 2)], [1, -1, 1, 1])
    scene = replace(scene, test=np.array([True, False, False, False]))
    drawing = picture(scene, "alpha slack", C=0.1)
    slack = drawing.round.slack[0]
    assert f"α₂ = 0.1\nξ₂ = {slack:.4g}" in texts(figure_of(drawing))


def test_in_a_crowd_the_labels_thin_out():
    drawing = picture(generate(Recipe("blobs", 2000, 2.0, 1)), "alpha slack")
    assert drawing.round.n_support > 200
    assert 1 <= len(texts(figure_of(drawing))) <= 16


def test_the_largest_slack_is_labelled():
    drawing = picture(example("ramp"), "slack", loss="hinge")
    assert f"ξ{lowered(drawing.round.slack.argmax() + 1)} =" in " ".join(texts(figure_of(drawing)))


def test_contours_lie_at_the_values_that_they_are_labelled_with():
    plot = figure_of(picture(XOR, "contours", kernel="poly", degree=2, C=HARD))
    contours = [trace for trace in plot.lines.traces if trace.name in texts(plot)]
    assert len(contours) >= 4
    for contour in contours:
        places = plot.viewport.to_data(contour.curve.trail.view(float).reshape(-1, 2))
        assert places.prod(axis=1) == pytest.approx(float(contour.name.replace("−", "-")), abs=0.01)


def notes_of(*notes):
    plot = figure_of(picture(replace(THREE, notes=notes), BY_HAND, C=HARD))
    return plot, [each for each in plot.text.annotations if isinstance(each, NoteBox)]


def test_a_note_points_at_its_point_and_labels_keep_clear_of_it():
    plot, (note,) = notes_of(Note("<b>Delete</b> this one", (3.8, 3.3), row=2))
    centre = plot.viewport.to_pixels((3.8, 3.3))
    assert note.text == "<b>Delete</b> this one"
    assert plot.note_at(centre) == 0 and plot.note_at(centre + 150) is None
    assert 10 < abs(note.arrow.tip - complex(*plot.points.pixels[2])) < 16
    assert not any(polygon(label).intersects(QPolygonF(note.box)) for label in plot.text.labels)


def test_a_note_stays_whole_in_the_frame_or_is_out_of_sight():
    plot, (long, far) = notes_of(Note("word " * 100, (6, 4)), Note("far", (90, 90)))
    assert plot.area.contains(long.box) and far.box.isEmpty()
    assert not far.box.contains(QPointF())


@pytest.mark.parametrize("size", [QSizeF(390, 340), SIZE])
@pytest.mark.parametrize("loss", ["hinge", "ramp"])
def test_a_crowd_of_riders_covers_no_name_of_a_loss(loss, size):
    scene = with_settings(generate(Recipe("moons", 2000, 0.6, seed=11)), loss=loss)
    question = Question(compare(solve_scene(scene)), (-5, 5, -4, 4))
    chart = figure_of(VIEWS["loss"].final_report(question).beside_plot, size)
    assert len(chart.labels) == 4
    assert distances(chart.labels, chart.rider_pixels.view(complex)[:, 0]).min() > 5
