from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from engine import lecture as limits
from engine.examples import example
from engine.files.opening import open_file as read
from engine.files.scene_file import save_scene
from engine.scene import Note
from engine.vary import Vary
from gui.state.worker import wait_until_idle
from tests.gui import filing
from tests.gui.filing import PEOPLE, banner, finish, items, open_file, shortcut, type_name, written
from tests.gui.lecturer import CTRL, SHIFT, pixels_of

Key = Qt.Key


def test_a_slide_keeps_what_is_on_screen_and_a_click_brings_it_back(lab, strip):
    view = lab.lab.view
    assert not strip.widget.isVisible()
    lab.lab.document.apply("Note", replace(lab.scene, notes=(Note("far", (0, 2), row=65),)))
    lab.wheel((1, 1), 2)
    view.show_layer("alpha", True)
    view.round.set(0)
    view.view_options.set({"sweep": "outliers"})
    lab.key(Key.Key_2, CTRL)
    first = lab.scene, view.display
    shortcut(lab, Key.Key_N, CTRL | SHIFT)
    assert strip.widget.isVisible() and strip.lecture.slides[0].view_name == "street"

    lab.window.examples.open_example("circles")
    view.show_layer("alpha", False)
    view.vary.set(Vary("gamma", (0.1, 1)))
    lab.key(Key.Key_1, CTRL)
    second = lab.scene, view.display
    strip.add()
    for number, kept in ((1, first), (2, second), (1, first)):
        strip.click(number)
        assert (lab.scene, view.display) == kept
        assert not strip.commands.update.isEnabled()
    assert strip.lecture.aside == ()


def test_a_view_goes_on_a_slide_only_if_it_was_chosen(lab, strip):
    strip.add()
    lab.key(Key.Key_2, CTRL)
    strip.add()
    strip.add()
    lab.choose(strip.details.figure, 0)
    strip.add()
    lab.choose(strip.details.figure, 2)
    names = [slide.view_name for slide in strip.lecture.slides]
    assert names == ["plot", "street", "plot", "rounds"]


def test_playing_never_changes_a_slide_and_moving_on_never_loses_the_play(lab, strip):
    strip.add_with_C("ab")
    kept = strip.lecture.slides
    strip.click(1)
    lab.drag((1.6, 2.5), (-3, 2.5))
    played = lab.scene
    strip.click(2)
    strip.click(1)
    assert (strip.lecture.slides, lab.scene) == (kept, kept[0].scene)
    assert strip.widget.aside.isVisible()
    work, _ = items(strip.widget.aside.menu())
    assert work.text().startswith("From slide 1: ")
    strip.choose(work)
    assert lab.scene == played and not strip.widget.aside.isVisible()
    strip.click(1)
    strip.choose(items(strip.widget.aside.menu())[0])
    lab.push(strip.details.update_button)
    assert (strip.lecture.slides[0].scene, strip.titles) == (played, "ab")


def test_slides_are_dragged_duplicated_and_deleted_and_all_is_undone(lab, strip):
    strip.add_with_C("abc")
    history = []
    for change, titles in (
        (lambda: strip.drag(3, 1, -20), "cab"),
        (lambda: strip.drag(1, 2, 20), "acb"),
        (lambda: strip.choose(strip.commands.duplicate), "accb"),
        (lambda: strip.choose(strip.commands.later), "acbc"),
        (lambda: strip.choose(strip.commands.join_previous), "acc"),
        (lambda: strip.choose(strip.commands.split), "acc"),
        (lambda: QTest.keyClick(strip.list, Key.Key_Delete), "acc"),
        (lambda: QTest.keyClicks(strip.details.notes, "Ask them."), "acc"),
    ):
        history.append((strip.lecture, lab.scene, lab.lab.view.display))
        change()
        assert strip.titles == titles and strip.lecture != history[-1][0]
    assert strip.lecture.slides[2].speaker_notes == "Ask them."
    for before in reversed(history):
        lab.key(Key.Key_Z, CTRL)
        assert (strip.lecture, lab.scene, lab.lab.view.display) == before
    assert strip.details.notes.toPlainText() == ""


def test_deleting_a_slide_leaves_other_work_on_screen(lab, strip):
    strip.add_with_C("ab")
    lab.click((-3, 2.5))
    work = lab.scene
    strip.choose(strip.commands.delete)
    assert (strip.titles, lab.scene) == ("a", work)


def test_a_thumbnail_shows_its_slide_and_the_title_is_the_live_sentence(lab, strip):
    strip.add()
    strip.wait_for_thumbnails()
    assert strip.details.title.placeholderText() == f"Title: {lab.sentence}"
    pixels = pixels_of(strip.list.viewport().grab().toImage())
    assert (pixels[:, :, 0] - pixels[:, :, 2] > 20).sum() > 200  # class −1 and its region


def test_one_file_holds_slides_from_examples_and_tables(lab, strip, tmp_path):
    path, document = tmp_path / "week.svmlab", lab.lab.document
    strip.add("a")
    lab.window.files.saving.save_to(path)
    finish(lab)
    open_file(lab, written(tmp_path, "people.csv", PEOPLE))
    strip.add("b")
    shortcut(lab, Key.Key_N)
    assert lab.window.windowTitle().startswith("week.svmlab") and document.modified
    shortcut(lab, Key.Key_S)
    assert [slide.scene.imported for slide in read(path).lecture.slides] == [False, True]
    strip.choose(strip.commands.new_lecture)
    assert not strip.widget.isVisible()
    open_file(lab, path)
    for number in (1, 2):
        strip.click(number)
        assert strip.titles == "ab" and not document.modified


def test_slides_and_work_set_aside_come_back_after_a_kill(lab, strip):
    strip.add_with_C("ab")
    lab.click((-3, 2.5))
    strip.click(1)
    lab.click((-2, 2.5))
    work = strip.lecture, lab.scene
    lab.lab.autosave.killed = True
    lab.lab.autosave.close()
    lab.lab.autosave.close = lambda: None
    second = filing.launch()
    try:
        assert (second.lab.document.lecture, second.scene) == work
        assert second.window.slides.strip.isVisible() and second.window.isWindowModified()
    finally:
        second.leave()


def test_a_slide_added_in_a_lesson_belongs_to_the_users_own_work(lab, strip):
    lab.click((-3, 2.5))
    own, player = lab.scene, lab.window.lessons.player
    lab.window.lessons.begin("widest-street", {})
    step = lab.scene
    strip.add("a")
    player.step_by(1)
    player.leave()
    assert [slide.scene for slide in strip.lecture.slides] == [step]
    assert (lab.scene, lab.lab.document.name, strip.lecture.aside) == (own, "ramp", ())


def test_saved_scenes_are_added_as_slides(lab, strip, tmp_path):
    save_scene(tmp_path / "old.svmlab", example("circles"), lab.lab.view.display)
    strip.add()
    strip.choose(strip.commands.add_from_files)
    type_name(lab, tmp_path / "old.svmlab")
    assert wait_until_idle(strip.lab.window)
    assert [slide.scene for slide in strip.lecture.slides] == [lab.scene, example("circles")]


def test_a_slide_past_the_limit_is_refused(lab, strip, monkeypatch):
    monkeypatch.setattr(limits, "MAX_SLIDES", 1)
    strip.add()
    strip.add()
    assert (len(strip.lecture.slides), banner(lab)) == (1, "A lecture holds at most 1 slides.")


@pytest.mark.parametrize("size", [(1024, 540), (1366, 768)])
def test_the_strip_fits(lab, strip, size):
    lab.window.resize(*size)
    strip.add_with_C("abcd")
    assert lab.window.size().toTuple() == size
    assert strip.list.viewport().rect().contains(strip.centre(4))
    for widget in (strip.details.title, strip.details.notes, strip.details.figure):
        assert widget.height() >= 24 and strip.details.rect().contains(widget.geometry())


def test_a_slide_can_hide_its_fit(lab, strip):
    strip.add()
    strip.choose(strip.commands.hide_fit)
    assert lab.plot.picture.round is None and not strip.commands.update.isEnabled()
    lab.key(Key.Key_Z, CTRL)
    assert lab.plot.picture.round is lab.fit.final and not strip.commands.hide_fit.isChecked()


def test_the_strip_can_be_painted_before_it_has_followed_the_loss_of_a_slide(lab, strip):
    strip.add_with_C("ab")
    counts = []

    def repaint():  # as a progress bar does when it is shown
        counts.append((strip.list.count(), len(strip.lecture.slides)))
        strip.list.viewport().repaint()

    lab.lab.document.changed.connect(repaint)
    strip.choose(strip.commands.delete)
    assert counts == [(2, 1)] and strip.list.count() == 1
