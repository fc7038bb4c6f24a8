"""An open question shows nothing that answers it."""

import pytest

from engine.table import DASH
from gui.lessons.slides import step_slides


def open_question(learner, name, view):
    learner.start(name)
    steps = learner.player.visit.lesson.steps
    learner.player.go_to(next(k for k, s in enumerate(steps) if s.question and s.view == view))
    learner.settle()


def test_later_rounds_are_blank_until_a_prediction_and_can_still_be_chosen(lab, learner):
    rounds = lab.window.rounds
    open_question(learner, "ramp-loss", "rounds")
    assert lab.column(rounds, "round") == ["1", "2", "3"]
    assert lab.column(rounds, "dropped") == ["0", DASH, DASH] and not rounds.reason.text()
    learner.push(learner.panel.words.choices.button(0))
    assert lab.column(rounds, "dropped") == ["0", "11", "10"] and rounds.reason.text()
    learner.push(learner.commands.restore)
    rounds.table.selectRow(1)
    learner.settle()
    assert learner.player.visit.revealed and lab.column(rounds, "dropped")[2] == "10"


def test_a_presented_question_slide_keeps_its_later_rounds_blank(lab, learner):
    open_question(learner, "ramp-loss", "rounds")
    slides = list(step_slides(learner.player.visit.step))
    learner.commands.leave.trigger()
    lab.lab.document.add_slides(slides)
    lab.window.presenter.present.trigger()
    learner.settle()
    shown = lab.window.side.presented
    assert shown.drawing.table["dropped"].text(1) == DASH
    learner.commands.next.trigger()
    learner.settle()
    assert shown.drawing.table["dropped"].text(1) == "11"


@pytest.mark.parametrize("presenting", [False, True])
@pytest.mark.parametrize(("name", "view"), [("ramp-loss", "influence"), ("widest-street", "sweep")])
def test_a_view_of_other_fits_waits_for_the_prediction(lab, learner, name, view, presenting):
    open_question(learner, name, view)
    lab.window.presenter.set_active(presenting)
    learner.settle()
    assert lab.lab.views.in_sight == "" and not lab.plot.picture.overlays
    assert presenting or lab.window.side.formula_on_stage.isVisible()
    learner.push(learner.panel.words.choices.button(0))
    assert lab.lab.views.in_sight == view


def test_a_view_that_the_learner_asks_for_is_shown_all_the_same(lab, learner):
    open_question(learner, "widest-street", "sweep")
    next(a for a in lab.window.views.choices.actions() if a.data() == "sweep").trigger()
    learner.settle()
    assert lab.lab.views.in_sight == "sweep"
