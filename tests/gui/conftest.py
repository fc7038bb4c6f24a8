import gc

import pytest

from engine.solver import jit
from gui.app import application
from gui.language import install_language
from tests.gui.lecturer import Lecturer


@pytest.fixture(scope="session")
def qapp():
    jit.load()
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


@pytest.fixture
def chinese(qapp):
    """Ask for it before `lab`, so that the window is built in Chinese."""
    install_language("zh_CN")
    yield
    install_language("en")
