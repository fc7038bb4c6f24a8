import gc
import threading
import weakref

import pytest
from PySide6.QtCore import QEvent, QMetaMethod, QObject, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from engine.examples import example
from gui.i18n import language
from gui.lab import Lab
from gui.language import install_language, remembered_choice
from gui.state.document import Origin
from gui.state.worker import Worker
from gui.window_keeper import WindowKeeper
from tests.gui.lecturer import CTRL, Lecturer
from tests.gui.lessons.learner import Learner


class Polyglot(Lecturer):
    def __init__(self):
        self.lab = Lab(Origin.of("ramp", example("ramp")))
        self.keeper = WindowKeeper(self.lab)
        self.window.resize(1280, 720)
        self.window.show()
        self.arrive()

    @property
    def window(self):
        return self.keeper.window

    def choose(self, name):
        self.window.languages.choices[name].trigger()
        self.arrive()

    def arrive(self):
        self.settle()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        self.window.activateWindow()
        assert QTest.qWaitForWindowActive(self.window)
        self.settle()


@pytest.fixture
def lab(qtbot):
    polyglot = Polyglot()
    yield polyglot
    polyglot.leave()
    install_language("en")


def connections(lab):
    """How many slots listen to each signal of the lab's state."""
    parts = [lab, *vars(lab).values(), *vars(lab.view).values(), *vars(lab.views).values()]
    return [
        part.receivers(f"2{method.methodSignature().toStdString()}")
        for part in parts
        if isinstance(part, QObject)
        for meta in [part.metaObject()]
        for method in map(meta.method, range(meta.methodOffset(), meta.methodCount()))
        if method.methodType() == QMetaMethod.MethodType.Signal
    ]


def test_a_switch_keeps_the_scene_its_history_and_the_view(lab):
    opened = lab.scene
    lab.click([-3, 2])
    lab.wheel([0, 0], 2)
    lab.lab.view.view.set("street")
    lab.key(Qt.Key.Key_E)
    lab.window.views.page.show_table.trigger()
    edited, bounds, size = lab.scene, lab.lab.view.bounds.value, lab.window.size()
    lab.choose("zh_CN")
    assert lab.window.file_menu.title() == "文件(&F)"
    assert "异常点" in lab.sentence
    assert "支持向量" in lab.lab.views.report.sentence
    assert lab.window.views.page.large and lab.window.views.page.table.isVisible()
    assert lab.scene is edited and lab.window.isWindowModified()
    assert (lab.lab.view.bounds.value, lab.window.size()) == (bounds, size)
    lab.key(Qt.Key.Key_Z, CTRL)
    assert lab.scene == opened


def test_the_choice_is_remembered_and_ticked(lab):
    lab.choose("zh_CN")
    assert remembered_choice() == "zh_CN"
    assert [n for n, each in lab.window.languages.choices.items() if each.isChecked()] == ["zh_CN"]


def test_a_switch_keeps_the_lesson_its_step_and_the_way_home(lab):
    lab.click([-3, 2])
    own = lab.scene
    Learner(lab).start("widest-street")
    lab.window.lessons.player.go_to(3)
    lab.window.lessons.player.predict(2)
    lab.choose("zh_CN")
    learner = Learner(lab)
    learner.settle()
    assert learner.title == "大多数点只是旁观者"
    assert learner.player.visit.prediction == 2
    assert lab.window.windowTitle().startswith("最宽的街，第 4 步")
    learner.commands.leave.trigger()
    assert lab.scene is own


def test_the_old_window_is_freed_and_listens_no_more(lab):
    before, threads = connections(lab.lab), threading.active_count()
    assert sum(before) > 30
    for name in ("zh_CN", "en"):
        old = weakref.ref(lab.window)
        lab.choose(name)
        gc.collect()
        assert old() is None
    assert connections(lab.lab) == before
    assert threading.active_count() <= threads
    lab.click([-3, 2])
    assert "11 outliers" in lab.sentence


def test_a_switch_waits_for_an_export_and_so_does_not_cancel_it(lab, qtbot):
    go_on, results = threading.Event(), []
    worker = lab.window.exports.findChild(Worker)
    worker.enqueue(lambda checkpoint: go_on.wait(30) and language(), results.append)
    lab.choose("zh_CN")
    assert language() == "en"
    go_on.set()
    qtbot.waitUntil(lambda: language() == "zh_CN")
    assert results == ["en"]
