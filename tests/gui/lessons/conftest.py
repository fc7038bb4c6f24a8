import pytest

from tests.gui.lessons.learner import Learner


@pytest.fixture
def learner(lab):
    lab.window.resize(1280, 720)
    return Learner(lab)
