"""Drives the real widgets at random, with solves in flight, then checks that nothing drifted.

A long run: python -m tests.gui.shake STEPS SEED
"""

import os
import random
import sys
import tempfile
import threading
import traceback
from pathlib import Path

import numpy as np
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog

from engine import solve
from engine.analysis.compare import compare, solve_scene
from engine.display import Display
from engine.examples import example
from engine.files.opening import open_file
from engine.generators import SHAPES, generate
from engine.scene import Recipe
from engine.solver import jit
from gui.app import application, share_threads_safely
from gui.figures.picture import picture_of
from gui.figures.theme import DARK, LIGHT
from gui.state.worker import wait_until_idle
from gui.views.tables import window_compare_table, window_rounds_table
from tests.gui.lecturer import CTRL, LEFT, MIDDLE, PLAIN, RIGHT, SHIFT, Lecturer

Key = Qt.Key
KEYS = [
    *((key, PLAIN) for key in (Key.Key_1, Key.Key_2, Key.Key_3, Key.Key_4, Key.Key_5, Key.Key_E)),
    *((key, PLAIN) for key in (Key.Key_X, Key.Key_O, Key.Key_T, Key.Key_F, Key.Key_Period)),
    *((key, PLAIN) for key in (Key.Key_Delete, Key.Key_Escape, Key.Key_Left, Key.Key_Up)),
    *((key, CTRL) for key in (Key.Key_Z, Key.Key_Z, Key.Key_Y, Key.Key_Left, Key.Key_Right)),
    *((key, CTRL | SHIFT) for key in (Key.Key_A, Key.Key_R, Key.Key_N)),
    *((key, PLAIN) for key in (Key.Key_6, Key.Key_W, Key.Key_G, Key.Key_N, Key.Key_P)),
]
UNITS = [((1, 1), (0, 0)), ((10, 2e4), (40, 6e4)), ((1, 1), (1e6, 5e6)), ((1e-5, 1e-5), (0, 0))]
SIZES = [(1024, 540), (1280, 720), (1800, 1000)]
STEPS_BETWEEN_CHECKS = 60


class Shaker:
    def __init__(self, seed, folder):
        self.random, self.folder = random.Random(seed), folder
        self.lab = Lecturer(size=(1280, 720))
        self.window = self.lab.window
        self.window.exports.choices.folder = str(folder)

    def run(self, steps):
        moves = {self.drag: 8, self.click: 4, self.key: 8, self.setting: 5, self.move_slider: 2}
        moves |= {self.view: 3, self.zoom: 1, self.command: 2, self.open: 1, self.export: 0.4}
        moves |= {self.teach: 0.7, self.dress: 0.5, self.write_note: 2, self.arrange_slides: 4}
        moves |= {self.vary: 1, self.use_view: 2, self.resize: 0.3}
        for step in range(1, steps + 1):
            self.random.choices(list(moves), list(moves.values()))[0]()
            self.tidy_up()
            if step % STEPS_BETWEEN_CHECKS == 0:
                self.check_against_a_cold_solve()
                self.check_that_the_file_holds_everything()
        self.check_against_a_cold_solve()
        while self.lab.lab.document.undo_name is not None:
            self.window.history.undo.trigger()
        assert self.lab.scene == example("ramp")
        assert not self.lab.lab.document.lecture.slides
        self.check_against_a_cold_solve()
        # As the program ends: closed, but not deleted.
        self.window.close()
        self.lab.lab.shutdown()

    def tidy_up(self):
        QTest.qWait(self.random.choice([0, 0, 1, 8]))
        while popup := QApplication.activePopupWidget():
            popup.close()
        for dialog in self.window.findChildren(QDialog):
            if dialog.isVisible():
                dialog.accept()
                dialog.close()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        self.window.activateWindow()

    def somewhere(self):
        """On a point, half of the time."""
        plot, scene = self.lab.plot, self.lab.scene
        if scene.size and self.random.random() < 0.5:
            at = self.lab.position(scene.points[self.random.randrange(scene.size)])
            if plot.rect().contains(at):
                return at
        return self.inside(plot)

    def inside(self, widget):
        return QPoint(
            *(self.random.randint(1, max(side - 1, 1)) for side in widget.size().toTuple())
        )

    def drag(self):
        surface, at = self.lab.plot.viewport(), self.somewhere()
        button = self.random.choice([LEFT] * 8 + [RIGHT, MIDDLE])
        QTest.mousePress(surface, button, self.random.choice([PLAIN] * 4 + [SHIFT, CTRL]), at)
        for _ in range(self.random.randrange(1, 8)):
            at += QPoint(self.random.randint(-50, 50), self.random.randint(-50, 50))
            QTest.mouseMove(surface, at)
            QTest.qWait(self.random.choice([0, 2]))
            if self.random.random() < 0.05:
                self.random.choice([self.key, self.zoom])()
        QTest.mouseRelease(surface, button, PLAIN, at)

    def click(self):
        button = self.random.choice([LEFT, LEFT, RIGHT])
        QTest.mouseClick(self.lab.plot.viewport(), button, PLAIN, self.somewhere())

    def key(self):
        QTest.keyClick(self.lab.plot, *self.random.choice(KEYS))

    def zoom(self):
        self.lab.plot.zoom(self.random.choice([0.5, 0.8, 1.3, 2]))

    def setting(self):
        controls = self.window.controls
        if self.random.random() < 0.4:
            QTest.keyClick(controls.kernel, self.random.choice([Key.Key_Up, Key.Key_Down]))
        else:
            choices = [*controls.losses.buttons() * 2, controls.hard_margin, controls.balance]
            choices += [controls.cap, controls.gamma_at_scale, self.window.compare.unfolded]
            self.random.choice([*choices, *controls.layers.values()]).click()

    def move_slider(self):
        slider = self.random.choice(list(self.window.controls.sliders.values())).slider
        if slider.isVisible():
            slider.setSliderDown(True)
            for _ in range(self.random.randrange(1, 6)):
                slider.setSliderPosition(self.random.randint(0, slider.maximum()))
                QTest.qWait(1)
            slider.setSliderDown(False)

    def view(self):
        views = self.window.views
        self.random.choice([*views.choices.actions(), views.page.show_table]).trigger()

    def use_view(self):
        """Click or drag in its figure: that picks a cell or a value, or turns the lift."""
        canvas = self.window.views.page.canvas
        if canvas.isVisible():
            start, end = self.inside(canvas), self.inside(canvas)
            QTest.mousePress(canvas.viewport(), LEFT, PLAIN, start)
            QTest.mouseMove(canvas.viewport(), end)
            QTest.mouseRelease(canvas.viewport(), LEFT, PLAIN, end)

    def write_note(self):
        """Half of the time the editor is left open for the next move."""
        editor = self.lab.plot.editor
        self.window.tools.tools["note"].trigger()
        self.random.choice([self.click, self.drag, self.window.notes.write.trigger])()
        if editor.isVisible():
            QTest.keyClicks(editor, self.random.choice(["", "<b>&", "a note of several words"]))
            if end := self.random.choice([Key.Key_Return, Key.Key_Escape, None, None]):
                QTest.keyClick(editor, end)

    def arrange_slides(self):
        slides, chance = self.window.slides, self.random.random()
        strip = slides.strip
        if chance < 0.3 and strip.isVisible():
            surface = strip.list.viewport()
            QTest.mouseClick(surface, LEFT, PLAIN, self.inside(surface))
        elif chance < 0.4 and strip.isVisible():
            QTest.keyClicks(self.random.choice([strip.details.title, strip.details.notes]), "word")
        else:
            aside = strip.aside.menu()
            aside.aboutToShow.emit()
            choices = [*[slides.add] * 4, *slides.menu.actions(), *aside.actions()[:2]]
            if (choice := self.random.choice(choices)).isEnabled():
                choice.trigger()

    def vary(self):
        control = self.window.controls.side_by_side
        self.random.choice([*[control.off] * 3, *control.settings.values()]).trigger()

    def resize(self):
        if not self.window.presenter.active:
            self.window.resize(*self.random.choice(SIZES))

    def command(self):
        window = self.window
        choice = self.random.choice([*window.scene.all, window.points.add, window.remedy.remedy])
        if choice.isEnabled():
            choice.trigger()

    def open(self):
        opening, chance = self.window.files.opening, self.random.random()
        if chance < 0.4:
            self.random.choice([*self.window.examples.examples.values(), opening.new]).trigger()
            return
        shape, size = self.random.choice(list(SHAPES)), self.random.choice([4, 30, 200, 900])
        scene = generate(Recipe(shape, size, SHAPES[shape].noise, self.random.randrange(1000)))
        scale, offset = self.random.choice(UNITS)
        path = self.folder / f"{self.random.random()}.csv"
        np.savetxt(path, np.column_stack([scene.points * scale + offset, scene.labels]))
        if chance > 0.9:
            path.write_bytes(self.random.randbytes(200))
        opening.open_file(path)

    def export(self):
        exports = self.window.exports
        choices = [exports.copy, exports.copy_view, exports.numbered, *exports.copy_table.values()]
        self.random.choice(choices).trigger()
        self.window.files.saving.save_to(self.folder / "scene.svmlab")

    def teach(self):
        lessons = self.window.lessons
        steps = [lessons.next] * 4 + [lessons.previous, lessons.restore, lessons.show_me]
        self.random.choice([*lessons.built_in.values(), *steps, lessons.leave]).trigger()

    def dress(self):
        self.lab.lab.view.theme.set(self.random.choice([LIGHT, DARK]))
        self.window.presenter.set_active(self.random.random() < 0.3)

    def check_against_a_cold_solve(self):
        window, lab = self.window, self.lab
        assert wait_until_idle(window.files.opening, window.files.saving, window.lab.autosave)
        assert wait_until_idle(window, window.lab)  # one that is still being read would start later
        window.lessons.leave.trigger()
        assert wait_until_idle(window, window.lab)
        assert wait_until_idle(window, window.lab)
        window.presenter.set_active(False)
        lab.lab.document.commit()
        lab.lab.view.marks.set(Display())
        lab.lab.view.view.set("loss")
        lab.lab.view.show_layer("influence", False)
        lab.settle()

        view, cold = lab.lab.view, compare(solve_scene(lab.scene))
        expected = picture_of(cold, cold, view.bounds.value, view.layers.value, view.round.value)
        shown = lab.plot.picture
        assert shown.scene is lab.scene
        assert shown.title == expected.title, (shown.title, expected.title)
        assert np.array_equal(shown.marks, expected.marks)
        assert [line.name for line in shown.lines] == [line.name for line in expected.lines]
        if expected.round:
            np.testing.assert_allclose(shown.round.values, expected.round.values, 1e-5, 1e-5)
        for panel, table in (
            (window.rounds, window_rounds_table(lab.scene, cold.fit)),
            (window.compare, window_compare_table(cold)),
        ):
            in_sight = panel.isVisible() and "fractions" not in view.layers.value
            # A warm start takes fewer steps.
            for column in (c for c in table.columns if not c.detail and c.key != "smo_steps"):
                texts = [column.text(row) for row in range(table.row_count)]
                assert not in_sight or lab.column(panel, column.key) == texts, (column.key, texts)
        for pointer in lab.plot.pointers:
            panel = pointer.plot.picture
            if len(lab.plot.pointers) > 1 and panel.round and view.vary.value:
                fit = solve(panel.round.X, panel.round.y, panel.round.settings)
                assert np.array_equal(panel.round.X, lab.scene.training.points)
                assert any(
                    np.allclose(panel.round.values, r.values, 1e-5, 1e-5) for r in fit.rounds
                )

    def check_that_the_file_holds_everything(self):
        document, path = self.lab.lab.document, self.folder / f"{self.random.random()}.svmlab"
        self.window.files.saving.save_to(path)
        assert wait_until_idle(
            self.window.files.opening, self.window.files.saving, self.window.lab.autosave
        )
        opened = open_file(path)
        assert opened.scene == document.scene
        for read, kept in zip(opened.lecture.slides, document.lecture.slides, strict=True):
            assert (read.scene, read.title, read.speaker_notes) == (
                kept.scene,
                kept.title,
                kept.speaker_notes,
            )


def main(steps, seed):
    errors = []

    def record(kind, error, trace):
        errors.append(error)
        traceback.print_exception(error)

    sys.excepthook = record
    threading.excepthook = lambda raised: record(*raised[:3])
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    with tempfile.TemporaryDirectory() as folder:
        os.environ["SVM_LAB_HOME"] = folder
        share_threads_safely(application("en"))
        jit.load()
        Shaker(seed, Path(folder)).run(steps)
    return 1 if errors else 0


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
