import os
import shutil
from dataclasses import replace
from pathlib import Path

import pytest
from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtWidgets import QApplication

from engine.examples import example
from engine.files.opening import open_file as read
from gui.commands.recovery import MOST_RETURNS
from gui.state import recovery_store
from gui.window import Window
from tests.gui import filing
from tests.gui.filing import (
    answer,
    banner,
    finish,
    recoverable,
    shortcut,
    take_offer,
    type_name,
)

LONG_AGO = 10**9


@pytest.fixture
def launch(qtbot):
    """Starts labs one after another or side by side, and closes those that are left open."""
    labs = []

    def start(**named):
        labs.append(lab := filing.launch(**named))
        return lab

    def close(lab, *, killed=False):
        labs.remove(lab)
        lab.lab.autosave.killed = killed
        lab.leave()

    start.close = close
    yield start
    for lab in list(labs):
        close(lab, killed=True)


def copies(user_folder):
    return sorted((user_folder / "unsaved").glob("*.svmlab"))


def edited(lab, x=-3):
    lab.click((x, 2.5))
    assert lab.window.isWindowModified()
    return lab.scene


def test_a_step_is_copied_soon_and_then_no_timer_runs(launch, qtbot, user_folder):
    lab = launch()
    work = edited(lab)
    qtbot.waitUntil(lambda: bool(copies(user_folder)))
    assert read(copies(user_folder)[0]).scene == work
    lab.wheel((0, 0), 2)
    qtbot.waitUntil(lambda: read(copies(user_folder)[0]).display == lab.lab.view.display)
    assert not any(timer.isActive() for timer in lab.lab.autosave.findChildren(QTimer))


def test_closed_work_is_offered_once_and_stays_in_the_list(launch):
    first = launch()
    work = edited(first)
    launch.close(first)
    second = launch()
    assert second.scene == example("ramp")
    assert banner(second).startswith("Unsaved work was kept: ramp, 71 points, ")
    launch.close(second)
    third = launch()
    assert banner(third) == ""
    (item,) = recoverable(third)
    item.trigger()
    finish(third)
    assert third.scene == work
    assert third.window.isWindowModified()
    assert recoverable(third) == []


def test_killed_work_comes_back_with_its_view_and_its_file(launch, tmp_path):
    first = launch()
    first.window.files.saving.save_to(tmp_path / "week.svmlab")
    finish(first)
    first.lab.document.apply("Rename", replace(edited(first), axis_names=("年龄", "<b>x</b>")))
    first.wheel((1, 1), 3)
    first.lab.view.show_layer("slack", True)
    work, display = first.scene, first.lab.view.display
    launch.close(first, killed=True)
    second = launch()
    assert (second.scene, second.lab.view.display) == (work, display)
    assert "Your unsaved work is back" in banner(second)
    shortcut(second, Qt.Key.Key_S)
    assert read(tmp_path / "week.svmlab").scene == work


def test_old_work_does_not_save_over_a_file_that_was_saved_since(launch, tmp_path):
    first, path = launch(), tmp_path / "week.svmlab"
    first.window.files.saving.save_to(path)
    finish(first)
    work = edited(first)
    launch.close(first, killed=True)
    os.utime(path, (path.stat().st_mtime + 600,) * 2)
    second = launch()
    assert (second.scene, second.lab.document.origin.path) == (work, None)


def test_a_launch_that_names_an_example_only_offers_killed_work(launch):
    first = launch()
    work = edited(first)
    launch.close(first, killed=True)
    second = launch(example="ramp")
    assert second.scene == example("ramp")
    take_offer(second)
    assert second.scene == work


def test_work_that_crashes_every_launch_is_at_last_only_offered(launch):
    lab = launch()
    work = edited(lab)
    for _ in range(MOST_RETURNS + 1):
        assert lab.scene == work
        launch.close(lab, killed=True)
        lab = launch()
    assert lab.scene == example("ramp")
    take_offer(lab)
    assert lab.scene == work


def test_replaced_work_is_listed_until_undo_returns_to_it(launch, user_folder):
    lab = launch()
    work = edited(lab)
    shortcut(lab, Qt.Key.Key_N)
    assert len(recoverable(lab)) == 1
    assert read(copies(user_folder)[0]).scene == work
    shortcut(lab, Qt.Key.Key_Z)
    assert (lab.scene, recoverable(lab), len(copies(user_folder))) == (work, [], 1)


def test_saving_removes_the_copy(launch, qtbot, tmp_path, user_folder):
    lab = launch()
    edited(lab)
    qtbot.waitUntil(lambda: bool(copies(user_folder)))
    lab.window.files.saving.save_to(tmp_path / "a")
    qtbot.waitUntil(lambda: not copies(user_folder))
    assert (tmp_path / "a.svmlab").exists()


def test_a_window_never_takes_the_work_on_another_windows_screen(launch, user_folder):
    first = launch()
    edited(first)
    assert first.lab.autosave.flush() == []
    (lock,) = (user_folder / "unsaved").glob("*.lock")
    os.utime(lock, (LONG_AGO, LONG_AGO))  # a window that has been open for a long time
    second = launch()
    assert (second.scene, banner(second), recoverable(second)) == (example("ramp"), "", [])


def test_only_one_of_two_windows_gets_the_same_listed_work(launch):
    first = launch()
    work = edited(first)
    shortcut(first, Qt.Key.Key_N)
    second = launch()
    (mine,), (theirs,) = recoverable(first), recoverable(second)
    theirs.trigger()
    finish(second)
    mine.trigger()
    finish(first)
    assert (second.scene, first.scene.size) == (work, 0)
    assert "Another window" in banner(first)


@pytest.mark.parametrize("kept_bytes", [0, 20, 400])
def test_a_damaged_copy_does_not_block_the_launch(launch, user_folder, kept_bytes):
    first = launch()
    edited(first)
    launch.close(first, killed=True)
    (copy,) = copies(user_folder)
    copy.write_bytes(copy.read_bytes()[:kept_bytes])
    blank_lock = copy.with_name(copy.name.split("-")[0] + ".lock")
    blank_lock.touch()
    os.utime(blank_lock, (LONG_AGO, LONG_AGO))
    second = launch()
    assert second.scene == example("ramp")
    assert banner(second).startswith("Unsaved work could not be recovered.")
    assert banner(launch()) == ""


def test_the_list_keeps_the_newest_work(launch, user_folder, monkeypatch):
    monkeypatch.setattr(recovery_store, "MOST_KEPT", 3)
    lab, works = launch(), []
    for x in range(5):
        works.append(lab.scene.extended([x, 0], 1))
        lab.lab.document.apply("Add", works[-1])
        lab.open(example("ramp"))
        finish(lab)
        for copy in copies(user_folder):  # some file systems count whole seconds
            os.utime(copy, (copy.stat().st_mtime - 10,) * 2)
    assert len(recoverable(lab)) == 3
    assert [read(copy).scene for copy in copies(user_folder)] == works[-3:]


def test_work_comes_back_after_a_kill_during_a_lesson(launch):
    first = launch()
    work = edited(first)
    first.window.lessons.begin("ramp-loss", {})
    first.window.lessons.player.step_by(1)
    first.lab.document.apply("Add", first.scene.extended([0, 0], 1))
    launch.close(first, killed=True)
    assert launch().scene == work


@pytest.mark.parametrize("killed", [False, True])
def test_replaced_work_is_offered_only_after_a_kill(launch, killed):
    first = launch()
    edited(first)
    shortcut(first, Qt.Key.Key_N)
    launch.close(first, killed=killed)
    second = launch()
    assert banner(second).startswith("Unsaved work was kept: ramp, 71 points") == killed
    assert len(recoverable(second)) == 1


@pytest.mark.parametrize("opens_another", [False, True])
@pytest.mark.parametrize("lose", [Path.unlink, lambda path: path.write_text("other work")])
def test_work_whose_file_is_lost_counts_as_unsaved(launch, tmp_path, lose, opens_another):
    first, path = launch(), tmp_path / "week.svmlab"
    work = edited(first)
    first.window.files.saving.save_to(path)
    finish(first)
    lose(path)
    if opens_another:
        shortcut(first, Qt.Key.Key_N)
    launch.close(first)
    second = launch()
    (item,) = recoverable(second)
    item.trigger()
    finish(second)
    assert second.scene == work


@pytest.mark.parametrize("reply", ["Close without saving", "Save as…"])
def test_a_failing_autosave_is_told_once_and_closing_asks(launch, user_folder, tmp_path, reply):
    shutil.rmtree(user_folder)
    user_folder.write_text("a file where the folder should be")
    lab = launch()
    warnings = []
    lab.lab.warned.connect(warnings.append)
    for x in (-3, -2):
        work = edited(lab, x)
        lab.lab.autosave.flush()
    assert warnings == [banner(lab)]
    assert banner(lab).startswith("Autosave is failing")

    assert not lab.window.close()
    answer(lab, "Cancel")
    assert not lab.window.close()
    answer(lab, reply)
    if reply == "Save as…":
        type_name(lab, tmp_path / "rescued")
        assert read(tmp_path / "rescued.svmlab").scene == work
    assert not lab.window.isVisible()


def test_closing_asks_about_replaced_work_too_but_not_once_autosave_works(launch, user_folder):
    (user_folder / "unsaved").touch()
    lab = launch()
    work = edited(lab)
    shortcut(lab, Qt.Key.Key_N)
    assert not lab.window.close()
    answer(lab, "Cancel")
    (user_folder / "unsaved").unlink()
    assert lab.window.close()
    assert [read(copy).scene for copy in copies(user_folder)] == [work]


def test_a_new_window_on_the_same_lab_goes_on_with_the_same_copy(launch, qtbot, user_folder):
    lab = launch()
    edited(lab)
    old = lab.window
    assert old.close()
    old.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    lab.window = Window(lab.lab)
    lab.window.show()
    lab.settle()
    work = edited(lab, -2)
    qtbot.waitUntil(lambda: [read(copy).scene for copy in copies(user_folder)] == [work])
    assert recoverable(launch()) == []


def test_handing_over_to_a_new_window_asks_nothing_even_if_autosave_fails(launch, user_folder):
    (user_folder / "unsaved").touch()
    lab = launch()
    edited(lab)
    lab.window.files.hand_over()
    assert lab.window.close()
