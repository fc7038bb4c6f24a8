import gc

import pytest

from engine.solver import compiler
from gui.app import application
from tests.gui.lecturer import Lecturer


@pytest.fixture(scope="session")
def qapp():
    compiler.load()
    return application("en")


@pytest.fixture(autouse=True)
def collect_on_this_thread_only():
    """As in the lab itself: a collection on a worker would free Qt objects there."""
    gc.disable()
    yield
    gc.collect(1)
    gc.enable()


@pytest.fixture
def lab(qtbot):
    """A lecturer at a window that shows the opening example."""
    lecturer = Lecturer()
    yield lecturer
    lecturer.leave()
