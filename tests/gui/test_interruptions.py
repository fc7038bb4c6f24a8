"""Real processes: killed, interrupted, short of space, and hit by errors."""

import signal
import sys
from pathlib import Path

import pytest

from engine.examples import example
from engine.files.opening import open_file
from engine.files.scene_file import Display, save_scene
from gui.interruptions import LOG_BYTES
from tests.gui.process import Process

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals or limits")


@pytest.fixture
def start():
    started = []

    def start(*arguments):
        started.append(Process(*arguments))
        return started[-1]

    yield start
    for process in started:
        process.end()


@pytest.fixture
def week(tmp_path):
    save_scene(tmp_path / "week.svmlab", example("ramp"), Display())
    return tmp_path / "week.svmlab"


def test_two_killed_windows_both_come_back(start):
    first = start()
    first.add_point(11)
    second = start()
    assert (second.ask("document.scene.size"), second.banner) == (70, "")
    second.add_point(22)
    first.end()
    second.end()
    third = start()
    assert third.last_x == 22
    assert "is back. Unsaved work was kept: ramp, 71 points" in third.banner
    third.ask("window.banner.offer.click()")
    assert third.last_x == 11
    assert third.ask("len(lab.autosave.entries())") == 1


def test_a_kill_during_a_save_loses_neither_the_file_nor_the_work(start, week):
    first = start(week)
    first.add_point(11)
    # The disk hangs after the bytes are written, before the new file takes the old one's place.
    first.ask(
        "setattr(load('os'), 'fsync', lambda _: [print(1, flush=True), load('time').sleep(60)])"
    )
    first.send("[window.files.saving.save.trigger(), load('time').sleep(60)]")
    assert first.child.stdout.readline() == "1\n"
    first.end()
    assert open_file(week).scene == example("ramp")
    second = start()
    assert second.last_x == 11
    second.ask("window.files.saving.save.trigger()")
    second.ask("settle()")
    assert open_file(week).scene.size == 71


@posix_only
def test_a_full_disk_spoils_neither_the_file_nor_the_earlier_copy(start, week, user_folder):
    lab = start(week)
    lab.add_point(11)
    lab.ask("(r := load('resource')).setrlimit(r.RLIMIT_FSIZE, (1000, 1000))")
    lab.add_point(22)
    assert lab.banner.startswith("Autosave is failing")
    lab.ask("window.files.saving.save.trigger()")
    assert lab.banner.startswith("The scene was not saved. Cannot write week.svmlab")
    assert lab.ask("window.close()") is False
    assert open_file(week).scene == example("ramp")
    assert list(week.parent.iterdir()) == [week]
    (copy,) = (user_folder / "unsaved").glob("*.svmlab")
    assert open_file(copy).scene.size == 71


def test_the_lab_starts_and_saves_with_unwritable_folders(start, week, monkeypatch):
    for name in ("SVM_LAB_HOME", "HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME", "XDG_DATA_HOME"):
        monkeypatch.setenv(name, str(week / "folder"))
    lab = start(week)
    assert lab.banner == ""
    lab.add_point(11)
    assert lab.banner.startswith("Autosave is failing")
    lab.ask("window.files.saving.save.trigger()")
    assert lab.ask("window.close()") is True
    assert lab.child.wait() == 0
    assert open_file(week).scene.size == 71


@posix_only
@pytest.mark.parametrize(("name", "message"), [("SIGINT", "was kept"), ("SIGTERM", "is back")])
def test_a_signal_in_mid_solve_and_mid_gesture_exits_cleanly(start, name, message):
    first = start()
    endless = "lambda *given: any(given[-1]() for _ in iter(int, 1))"  # the last is its checkpoint
    first.ask(f"setattr(lab.live, '_solve', {endless})")
    first.ask("document.preview('Add', document.scene.extended([11, 0], 1))")
    assert first.ask("lab.live.solving")
    first.child.send_signal(getattr(signal, name))
    assert first.child.wait() == 0
    second = start()
    assert message in second.banner
    if name == "SIGINT":
        second.ask("window.banner.offer.click()")
    assert second.last_x == 11


def test_an_unexpected_error_is_shown_and_logged_and_the_work_is_kept(
    start, user_folder, monkeypatch
):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(user_folder))
    log = user_folder / "errors.log"
    log.write_text("x" * LOG_BYTES)
    lab = start()
    lab.ask("document.preview('Add', document.scene.extended([11, 0], 1))")
    lab.ask("load('PySide6').QtCore.QTimer.singleShot(0, lambda: 1 / 0)")
    lab.ask("load('PySide6').QtTest.QTest.qWait(1)")
    assert "ZeroDivisionError" in lab.banner
    assert lab.banner.endswith(str(Path("~", log.name)))
    lab.ask("[(t := load('threading').Thread(target=[].pop)).start(), t.join()]")
    assert "IndexError" in lab.banner
    assert all(word in log.read_text() for word in ("Traceback", "ZeroDivision", "IndexError"))
    assert log.stat().st_size <= LOG_BYTES
    (copy,) = (user_folder / "unsaved").glob("*.svmlab")
    assert open_file(copy).scene.size == 71
