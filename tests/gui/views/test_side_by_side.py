"""Panels side by side, by mouse and as a report."""

import math

import numpy as np
import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLineEdit

from engine.analysis.compare import compare, solve_scene
from engine.display import Before, Display
from engine.edits import with_settings
from engine.examples import example
from engine.files.table_export import to_csv
from engine.refusal import Refusal
from engine.vary import Vary
from gui.figures.viewport import bounds_around
from gui.views.side_by_side import before_and_after, side_by_side
from gui.views.view import Question
from tests.engine.analysis.reference import svc
from tests.gui.lecturer import LEFT


def question_of(scene):
    return Question(compare(solve_scene(scene)), bounds_around(scene.points))


def report_of(scene, text):
    return side_by_side(question_of(scene), Vary.parse(text))


def panels(lab):
    return [panel.drawing for panel in lab.plot.drawing.panels]


def drag_in(lab, panel, row):
    surface = lab.plot.viewport()
    start = lab.plot.position_of(lab.scene.points[row], panel).toPoint()
    QTest.mousePress(surface, LEFT, pos=start)
    QTest.mouseMove(surface, start + QPoint(-25, 20))
    lab.settle()
    return lambda: (QTest.mouseRelease(surface, LEFT, pos=start + QPoint(-25, 20)), lab.settle())


def test_each_row_of_the_table_is_scikit_learns_fit(qapp):
    scene = with_settings(example("circles"), kernel="rbf")
    report, training = report_of(scene, "gamma=0.1,1,30"), scene.training
    assert to_csv(report.table).splitlines()[0] == "gamma,n_support,errors,norm_w"
    for row, gamma in enumerate(report.table["gamma"].values):
        model = svc(training.points, training.labels, with_settings(scene, gamma=gamma).settings)
        assert report.table["n_support"].values[row] == len(model.support_)
        wrong = model.predict(training.points) != training.labels
        assert report.table["errors"].values[row] == wrong.sum()
    assert report.drawing.subtitle == "Hinge loss · RBF kernel · C = 0.625"


def test_a_panel_with_no_answer_says_why_and_the_others_stand(qapp):
    report = report_of(example("noisy"), "C=1,inf")
    assert report.table["errors"].values == [26, None]
    assert "not separable" in report.drawing.panels[1].drawing.notice
    with pytest.raises(Refusal, match="not separable"):
        report_of(with_settings(example("noisy"), C=math.inf), "loss=hinge,ramp")


def test_a_drag_in_any_panel_refits_them_all_before_it_ends(lab):
    lab.window.controls.side_by_side.settings["C"].trigger()
    lab.settle()
    opened, row = lab.scene, lab.fit.alpha.argmax()
    release = drag_in(lab, 2, row)
    assert lab.scene != opened
    for picture, C in zip(panels(lab), (0.01, 1, 100), strict=True):
        cold = solve_scene(with_settings(lab.scene, C=C)).fit
        assert picture.round.w == pytest.approx(cold.w)
    release()
    lab.window.controls.side_by_side.off.trigger()
    lab.settle()
    assert lab.plot.drawing.round is lab.fit.final


def test_varying_gamma_takes_a_kernel_that_has_one_and_its_values_can_be_typed(lab):
    control = lab.window.controls.side_by_side
    control.settings["gamma"].trigger()
    control.values.trigger()
    lab.type_into(lab.dialog.findChild(QLineEdit), "0.5")
    assert "2 to 6 values" in lab.dialog.remark.text()
    lab.type_into(lab.dialog.findChild(QLineEdit), "0.5, 5")
    assert [(p.round.settings.kernel, p.round.settings.gamma) for p in panels(lab)] == [
        ("rbf", 0.5),
        ("rbf", 5),
    ]
    lab.lab.document.undo()
    lab.settle()
    assert lab.plot.drawing.round.w is not None and control.off.isChecked()


@pytest.mark.parametrize("follows", [True, False])
def test_before_and_after_names_what_differs_and_follows_if_it_shares_the_points(lab, follows):
    opened = lab.scene
    lab.lab.view.before.set(Before(with_settings(opened, loss="hinge"), follows=follows))
    lab.settle()
    page = lab.plot.drawing
    assert [panel.detail for panel in page.panels] == ["Hinge loss", "Ramp loss"]
    assert page.subtitle == "Linear kernel · C = 10"
    drag_in(lab, 1, lab.fit.alpha.argmax())()
    before, after = panels(lab)
    assert np.array_equal(after.round.X, lab.scene.points) and lab.scene != opened
    assert np.array_equal(before.round.X, (lab.scene if follows else opened).points)


def test_before_and_after_balancing_is_about_the_smaller_class(qapp):
    plain = example("unequal")
    scenes = (plain, with_settings(plain, class_weight="balanced"))
    before, after = (question_of(scene).picture() for scene in scenes)
    rare = plain.points[plain.labels > 0]
    old, new = (np.mean(picture.round.decision(rare) > 0) for picture in (before, after))
    assert new > old + 0.3
    assert f"class +1 goes from {old:.0%} to {new:.0%}" in before_and_after(before, after).title
    assert "stay at 14" in before_and_after(before, before).title


def test_a_hidden_fit_is_not_given_away_by_panels(lab):
    lab.lab.view.vary.set(Vary.parse("C=1,10"))
    lab.lab.view.marks.set(Display(hide_fit=True))
    lab.settle()
    assert lab.plot.drawing.round is None


@pytest.mark.parametrize("width", [1440, 1800])
def test_compare_follows_a_drag_among_panels_only_where_it_is_in_sight(lab, width):
    lab.window.resize(width, 860)
    lab.window.controls.side_by_side.settings["C"].trigger()
    lab.settle()
    release = drag_in(lab, 1, lab.fit.alpha.argmax())
    assert lab.window.compare.isVisible() == (width == 1800)
    assert (lab.lab.live.comparison.scene is lab.scene) == (width == 1800)
    release()
    lab.settle()
    assert lab.lab.live.comparison.scene is lab.scene
