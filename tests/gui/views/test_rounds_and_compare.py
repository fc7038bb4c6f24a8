import math
from dataclasses import replace

import pytest

from engine.edits import with_settings
from engine.examples import example
from engine.refusal import carry_on
from gui.views import compare, rounds
from tests.gui.exporting import subject

pytestmark = pytest.mark.usefixtures("qapp")


def test_the_rounds_view_marks_the_round_that_it_draws():
    question = replace(subject().question(carry_on), round_index=1)
    page = rounds.VIEW.final_report(question).drawing
    assert page.table.marked_row == 1
    assert page.panels[0].drawing.round.dropped == 11


def test_each_round_has_a_panel_with_its_numbers():
    page = rounds.round_panels(subject().question(carry_on))
    assert [panel.detail[-5:] for panel in page.panels] == ["0.685", "1.191", "2.153"]


@pytest.mark.parametrize("loss", ["hinge", "ramp"])
def test_hinge_stands_beside_ramp_whichever_is_chosen(loss):
    question = subject(with_settings(example("ramp"), loss=loss)).question(carry_on)
    hinge, ramp = compare.VIEW.final_report(question).drawing.panels
    assert (hinge.heading, hinge.detail) == (
        "Hinge",
        "tilt 16.93° · 33 support vectors · ‖w‖ 0.685",
    )
    assert (ramp.heading, ramp.detail) == ("Ramp", "tilt 0.00° · 3 support vectors · ‖w‖ 2.153")
    assert (hinge.drawing.round.dropped, ramp.drawing.round.dropped) == (0, 10)


def test_a_hard_margin_has_no_ramp_to_stand_beside():
    scene = with_settings(example("street-119"), C=math.inf)
    page = compare.VIEW.final_report(subject(scene).question(carry_on)).drawing
    assert [panel.heading for panel in page.panels] == ["Hard margin"]
