"""Plays every step as a learner would, and checks what it says against scikit-learn."""

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from sklearn.svm import SVC

from engine.lessons import BUILT_IN
from engine.lessons.telling import Basis
from tests.gui.lecturer import LEFT, PLAIN

Key = Qt.Key


def setting(name, text):
    return lambda lab: lab.type_into(lab.window.controls.sliders[name].box, text)


def option(name, text):
    return lambda lab: lab.type_into(lab.window.views.page.options.controls[name], text)


def drag(start, end):
    return lambda lab: lab.drag(start, end)


def next_kernel(lab):
    QTest.keyClick(lab.window.controls.kernel, Key.Key_Down)


def hard_margin(lab):
    lab.push(lab.window.controls.hard_margin)


def delete(lab):
    lab.key(Key.Key_Delete)


def round_(number):
    def click(lab):
        table = lab.window.rounds.table
        cell = table.visualRect(table.model().index(number - 1, 1))
        QTest.mouseClick(table.viewport(), LEFT, PLAIN, cell.center())

    return click


# For each step: what the learner does, and figures that its words must then hold.
SCRIPT = {
    "Many lines separate the two classes": ([], ["119", "1.294"]),
    "A few points hold up the street": ([], ["Of 119 points, only the 2 "]),
    "Most points are bystanders": ([drag((3.5, 3.3), (1, 1)), delete], ["still 1.294"]),
    "These support vectors stand on the street's edge": (
        [drag((-1.63, 2.43), (-1.9, 2.15))],
        ["from 1.294 to"],
    ),
    "A soft margin replaces the veto with a fine": (
        [hard_margin, setting("C", "1")],
        ["1 error ", "90.0% to 100.0%"],
    ),
    "A small C buys a wide street": (
        [setting("C", "100")],
        ["24 to 27", "135.4 to 61.2", "230 to 62", "6.501"],
    ),
    "A popular shortcut counts the points near the edges": (
        [option("tolerance", "0.01")],
        ["of 230"],
    ),
    "The share of support vectors bounds the leave-one-out error": (
        [setting("C", "100")],
        ["95.8% to 25.8%"],
    ),
    "A soft street has three widths": ([hard_margin], ["0.906", "0.740", "now 0.777"]),
    "Gradient descent can train an SVM too": ([option("epochs", "500")], ["against 2.76"]),
    "No straight street splits a ring from its centre": (
        [next_kernel],
        ["55.0% to 90.0%", "24 support", "of 152"],
    ),
    "A kernel makes the features for us": ([next_kernel], ["90.0% again"]),
    "The RBF kernel puts a bump on each support vector": (
        [setting("gamma", "100")],
        ["reaches 100.0%"],
    ),
    "Logistic regression ties with the SVM here": (
        [lambda lab: lab.window.scene.keep_support.trigger()],
        ["92.5%, and logistic regression 92.5%", "only 22 points", "all 160"],
    ),
    "With clean labels, a few points hold the street": (
        [lambda lab: lab.click((2.0, 0.6))],
        ["0.929", "3 support vectors"],
    ),
    "Outliers tilt the boundary": ([], ["16.93°", "3 to 33", "100.0% to 98.3%"]),
    "The hinge loss charges by depth": ([drag((1.6, 2.5), (3.0, 3.4))], ["All 10 still"]),
    "The ramp loss is hinge with a cap": (
        [lambda lab: lab.push(lab.window.controls.losses.button(1))],
        ["is 0.00°"],
    ),
    "CCCP: fit, drop, fit again": ([round_(2)], ["drops 11", "163.55 to 109.65"]),
    "A dropped point can end up on the right side": ([round_(3)], ["102.32", "same 10"]),
    "Myth or fact? Ramp corrects the outliers": ([], ["All 10", "−7.4 to −6.1"]),
    "Experiment 1: many outliers tilt hinge, but not ramp": ([delete], ["2.46°", "2.261"]),
    "Experiment 2: neither loss has a favourite class": (
        [lambda lab: lab.window.scene.mirror.trigger()],
        ["against 16.93°", "0.00° either way"],
    ),
    "Experiment 3: C limits how hard an outlier pulls": ([setting("C", "1")], ["Still 16.93°"]),
    "Myth or fact? A small C does the job of ramp": ([setting("C", "0.01")], ["4.741", "56 of 70"]),
    "Myth or fact? Ramp is an outlier detector": ([setting("C", "0.1")], ["Now 11 are dropped"]),
    "Ramp is not convex, yet the hinge start serves it well": ([], ["reaches 102.32"]),
    "Ramp drops below margin 0, not below 1": (
        [setting("drop_below", "1")],
        ["30 points, 20 of them", "16.93°"],
    ),
    "On the training points, ramp is the more accurate": ([], ["100.0% and hinge 98.3%"]),
    "Where the outliers stand matters": ([drag((1.6, 2.5), (3.3, -0.2))], ["Hinge tilts by 4"]),
    "CCCP can stop in the wrong valley": ([], ["reaches 102.32"]),
    "Round 1 relies on a majority": ([delete], ["12 blue points", "w = 0"]),
    "w is a weighted sum of the support vectors": ([], ["w = (0.5, 0.5)"]),
    "SMO finds the α, two at a time": ([], ["primal: 2.76"]),
    "Lifted, the loop is a flat plane": ([], ["of 160 points"]),
    "Choose C and γ by cross-validation": ([], ["C = 316, γ = 0.1, with 96.9%"]),
    "Each round minimises a bound, so the objective cannot rise": (
        [],
        ["fit: 163.55", "bound to 110.71", "higher: 109.65"],
    ),
    "The threshold sets the cap": ([], ["capped at 2"]),
    "What to take home": ([], ["Your turn|One worry"]),
}


def assert_first_round_agrees_with_scikit_learn(fit):
    settings, first = fit.settings, fit.rounds[0]
    if settings.kernel == "quadratic":
        X, kernel = np.column_stack([fit.X, fit.X**2, fit.X.prod(axis=1)]), "linear"
    else:
        X, kernel = fit.X, settings.kernel
    parameters = {name: getattr(settings, name) for name in ("gamma", "degree", "coef0")}
    other = SVC(kernel=kernel, C=min(settings.C, 1e6), tol=1e-6, **parameters).fit(X, fit.y)
    np.testing.assert_allclose(first.values, other.decision_function(X), atol=0.02)


@pytest.mark.parametrize("name", BUILT_IN)
def test_every_step_can_be_done_and_says_what_is_true(lab, learner, name):
    learner.start(name)
    for step in learner.player.visit.lesson.steps:
        assert learner.title == step.title["en"]
        actions, figures = SCRIPT[learner.title]
        telling = learner.player.narrator.telling
        assert (telling.text.basis, telling.done) == (Basis.LIVE, False), learner.title
        assert learner.read("answer") == ""
        assert_first_round_agrees_with_scikit_learn(lab.fit)
        said = learner.read("text")

        if step.question:
            learner.push(learner.panel.words.choices.button(step.question.correct))
            assert bool(learner.read("answer")) == (step.task is None)
            for act in actions:
                act(lab)
            learner.settle()
            assert learner.read("answer").startswith("✓"), learner.title
            for part in (learner.panel.words.question, learner.panel.words.answer):
                assert part.visibleRegion().boundingRect() == part.rect(), learner.title
            assert learner.player.narrator.telling.answer.basis is Basis.LIVE, learner.title
            assert_first_round_agrees_with_scikit_learn(lab.fit)
            said += learner.read("answer")
        for figure in figures:
            assert any(each in said for each in figure.split("|")), (learner.title, said)
        assert learner.panel.words.verticalScrollBar().maximum() == 0, learner.title
        assert lab.window.size().toTuple() == (1280, 720)
        learner.key(Key.Key_PageDown)
