import math

import pytest

from engine.examples import example
from engine.refusal import Refusal
from engine.vary import Vary


@pytest.mark.parametrize(
    ("text", "setting", "values"),
    [
        ("C=0.1,1,inf", "C", (0.1, 1, math.inf)),
        (" γ = 1e-7, 30 ", "gamma", (1e-7, 30)),
        ("degree=2,3", "degree", (2, 3)),
        ("kernel=linear,RBF", "kernel", ("linear", "rbf")),
        ("loss=hinge,ramp", "loss", ("hinge", "ramp")),
    ],
)
def test_what_is_typed_is_read_and_written_back(text, setting, values):
    vary = Vary.parse(text)
    assert vary == Vary(setting, values) == Vary.parse(str(vary))


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("0.1,1", "as in C="),
        ("coef0=0,1", "can be varied"),
        ("C=1", "2 to 6 values, not 1"),
        ("C=1,2,3,4,5,6,7", "not 7"),
        ("C=1,1.0", "twice"),
        ("C=1,-1", "C must be"),
        ("C=1,nan", "C must be"),
        ("gamma=1,big", "gamma must be"),
        ("degree=2,2.5", "degree must be"),
        ("kernel=rbf,sigmoid", "kernel must be"),
    ],
)
def test_a_bad_list_is_refused_with_its_cause(text, words):
    with pytest.raises(Refusal, match=words):
        Vary.parse(text)


def test_a_parameter_that_the_kernel_lacks_is_refused():
    with pytest.raises(Refusal, match="linear kernel has no gamma"):
        Vary.parse("gamma=1,2").check(example("ramp").settings)


def test_a_panel_differs_only_in_the_varied_setting():
    scene = example("ramp")
    panel = Vary.parse("C=1,2").scene_for(scene, 2.0)
    assert (panel.settings.C, panel.settings.loss) == (2, "ramp")
    assert panel.points is scene.points
