import random

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from engine.display import Display
from engine.examples import example
from engine.files.opening import open_file as read
from engine.files.scene_file import save_scene
from gui.state.origin import Origin
from gui.state.worker import wait_until_idle
from tests.gui.filing import banner, finish, launch, open_file, recoverable, take_offer
from tests.gui.lecturer import CTRL
from tests.gui.slides.strip import Strip

FAR = 100


def scenes_in(scene, lecture):
    slides = (*lecture.slides, *lecture.aside)
    befores = [s.display.before.shown(s.scene) for s in slides if s.display.before]
    return [scene, *(slide.scene for slide in slides), *befores]


@pytest.mark.parametrize("seed", range(3))
def test_whatever_is_done_edited_work_stays_in_the_lecture_and_on_disk(
    lab, strip, user_folder, seed
):
    rng, commands, document = random.Random(seed), strip.commands, lab.lab.document
    lessons, editor = lab.window.lessons, commands.editor
    strip.add()
    harmless = [
        *(each.trigger for each in (commands.add, commands.duplicate, commands.revert)),
        *(each.trigger for each in (commands.earlier, commands.later, commands.hide_fit)),
        *(each.trigger for each in (commands.join, commands.split, lessons.next, lessons.leave)),
        lambda: document.go_to_slide(rng.randrange(len(strip.lecture.slides))),
        lambda: document.open(Origin.of("circles", example("circles"))),
        lambda: strip.lecture.aside and editor.bring_back(rng.choice(strip.lecture.aside)),
        lambda: rng.random() < 0.3 and lessons.begin("widest-street", {}),
    ]
    start, works = (lab.scene, strip.lecture), []
    for step in range(70):
        if rng.random() < 0.4:
            document.apply("Add", lab.scene.extended([step, seed], 1))
            works.append(lab.scene)
        rng.choice(harmless)()
        # An edit builds on the work that is on screen, so each is kept as the start of a later one.
        kept = scenes_in(lab.scene, strip.lecture)
        for work in works:
            assert any((each.points == work.points[-1]).all(axis=1).any() for each in kept)
    assert lab.lab.autosave.flush() == []
    (copy,) = (user_folder / "unsaved").glob("*.live.svmlab")
    assert (read(copy).scene, read(copy).lecture) == (lab.scene, strip.lecture)
    while document.undo_name and (lab.scene, strip.lecture) != start:
        document.undo()
    assert (lab.scene, strip.lecture) == start


@pytest.mark.parametrize("command", ["add", "update"])
def test_a_number_that_is_still_being_typed_goes_on_the_slide(lab, strip, command):
    strip.add()
    lab.push(lab.window.controls.losses.button(0))
    box = lab.window.controls.sliders["C"].box
    box.setFocus()
    box.selectAll()
    QTest.keyClicks(box, "42")
    strip.choose(getattr(strip.commands, command))
    assert strip.lecture.slides[-1].scene.settings.C == 42


@pytest.mark.parametrize("changed", [False, True])
def test_the_key_that_updates_a_slide_does_not_erase_its_title(lab, strip, changed):
    strip.add("kept")
    if changed:
        lab.click((-3, 2.5))
    strip.details.title.setFocus()
    QTest.keyClick(strip.details.title, Qt.Key.Key_U, CTRL)
    assert (strip.titles, strip.lecture.slides[0].scene) == ("kept", lab.scene)


def test_typing_stays_with_its_slide_and_a_long_title_stays_whole(lab, strip):
    strip.add_with_C("ab")
    strip.details.title.insert("c" * 300)
    QTest.keyClicks(strip.details.notes, "say")
    strip.click(1)
    words = [(slide.title, slide.speaker_notes) for slide in strip.lecture.slides]
    assert words == [("a", ""), ("b" + "c" * 300, "say")]


def test_hiding_the_fit_keeps_the_screen_and_can_outlast_the_slide(lab, strip):
    strip.add()
    kept = lab.scene
    lab.click((-3, 2.5))
    played = lab.scene
    strip.choose(strip.commands.hide_fit)
    assert (lab.scene, strip.lecture.slides[0].scene) == (played, kept)
    strip.choose(strip.commands.delete)
    assert lab.plot.picture.round is None
    strip.choose(strip.commands.hide_fit)
    assert lab.scene == played and lab.plot.picture.round is not None


def test_unsaved_slides_that_a_file_replaces_are_named_and_later_offered(qtbot, tmp_path):
    save_scene(path := tmp_path / "other.svmlab", example("circles"), Display())
    first = launch()
    Strip(first).add("mine")
    open_file(first, path)
    assert banner(first).startswith("The slides of ramp were not saved")
    first.leave()
    second = launch()
    assert "ramp, 1 slide" in banner(second)
    take_offer(second)
    assert Strip(second).titles == "mine"
    second.leave()


def test_a_lecture_is_copied_as_soon_as_its_file_is_deleted(
    lab, strip, qtbot, tmp_path, user_folder
):
    path, saving = tmp_path / "week.svmlab", lab.window.files.saving
    for title in "ab":  # the second save puts another file in the first one's place
        strip.add(title)
        saving.save_to(path)
        finish(lab)
    qtbot.waitUntil(lambda: not any(user_folder.glob("unsaved/*.svmlab")))
    assert not lab.window.isWindowModified()
    path.unlink()
    qtbot.waitUntil(lambda: any(user_folder.glob("unsaved/*.live.svmlab")))
    (copy,) = user_folder.glob("unsaved/*.live.svmlab")
    assert read(copy).lecture == strip.lecture


def test_a_new_lecture_is_named_after_its_first_slide(lab, strip):
    strip.add("Week 3: kernels/margins")
    lab.window.files.saving.ask_file()
    assert lab.dialog.selectedFiles()[0].endswith("/Week 3 kernels margins.svmlab")
    lab.dialog.reject()


def traces_in(scene, lecture):
    """The points and the titles that the test below adds."""
    xs = {x for each in scenes_in(scene, lecture) for x in each.points[:, 0] if x >= FAR}
    return xs | {word for slide in lecture.slides for word in slide.speaker_notes.split()}


@pytest.mark.parametrize("seed", range(2))
def test_across_files_lessons_and_undo_all_work_is_in_some_file(
    lab, strip, tmp_path, user_folder, seed
):
    rng, commands, document = random.Random(seed), strip.commands, lab.lab.document
    lessons, files, folder = lab.window.lessons, lab.window.files, tmp_path / "mine"
    folder.mkdir()
    save_scene(folder / "0.svmlab", example("ramp"), Display())

    def save():
        files.saving.save_to(folder / f"{rng.random()}.svmlab")

    def recover():
        if entries := recoverable(lab):
            rng.choice(entries).trigger()

    others = [
        *(each.trigger for each in (commands.add, commands.add, commands.new_lecture)),
        *(each.trigger for each in (files.opening.new, lessons.next, lessons.leave)),
        lambda: document.go_to_slide(rng.randrange(3)),
        lambda: document.open(Origin.of("circles", example("circles"))),
        lambda: files.opening.open_file(rng.choice(sorted(folder.iterdir()))),
        lambda: lessons.begin("widest-street", {}),
        *(save, recover, document.undo, document.undo, document.redo),
    ]
    works = set()
    for step in range(50):
        if rng.random() < 0.3:
            document.apply("Add", lab.scene.extended([FAR + step, 0], 1))
        elif document.slide and rng.random() < 0.3:
            commands.editor.type_in("speaker_notes", f"{document.slide.speaker_notes} word{step}")
        before, owner = traces_in(lab.scene, strip.lecture), document.owner
        works |= before
        (act := rng.choice(others))()
        assert wait_until_idle(files.opening, files.saving, lab.lab.autosave)
        assert lab.lab.autosave.flush() == []
        if act in (document.undo, document.redo) and document.owner is owner:
            works -= before - traces_in(lab.scene, strip.lecture)
        on_disk = map(read, [*folder.iterdir(), *user_folder.glob("unsaved/*.svmlab")])
        assert works <= set().union(*(traces_in(each.scene, each.lecture) for each in on_disk))


def test_the_status_bar_says_when_work_is_set_aside(lab, strip):
    strip.add_with_C("ab")
    remarks = []
    lab.lab.told.connect(remarks.append)
    strip.click(1)
    lab.click((-3, 2.5))
    for number in (2, 1):
        strip.click(number)
    assert remarks.count("Your changes are set aside, not lost") == 1
