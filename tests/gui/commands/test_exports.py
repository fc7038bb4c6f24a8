import csv
import io
import sys
from dataclasses import replace
from pathlib import Path
from unittest.mock import Mock

import numpy as np
import pytest
from PIL import Image
from pptx import Presentation
from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit, QMessageBox

from engine import edits, solve
from engine.display import Display
from engine.examples import example
from engine.files.opening import open_file, open_text
from engine.files.scene_file import PNG_SCENE_KEY, save_scene
from engine.lecture import Lecture, Slide
from engine.refusal import carry_on
from engine.scene import Scene
from gui.export.choices import Choices
from gui.export.content import page_of, table_of
from gui.export.preview import preview_of
from gui.export.request import Request
from gui.export.scene_slides import scene_slides
from gui.export.subject import Subject
from gui.state.preferences import preferences
from gui.state.worker import wait_until_idle
from tests.gui.exporting import pixels
from tests.gui.filing import banner
from tests.gui.lecturer import CTRL, SHIFT, Lecturer, pixels_of
from tests.gui.lessons.learner import Learner
from tests.gui.process import Process

Key = Qt.Key


@pytest.fixture(autouse=True)
def folder(tmp_path, qapp):
    Choices(folder=str(tmp_path)).remember()
    yield tmp_path
    QApplication.clipboard().clear()


def finish(lab):
    QApplication.processEvents()
    assert wait_until_idle(lab.window, lab.window.lab)
    lab.settle()


def shortcut(lab, key, keys=CTRL):
    lab.window.activateWindow()
    QApplication.processEvents()
    assert QApplication.activeWindow() is lab.window
    lab.key(key, keys)
    finish(lab)


def open_dialog(lab, **chosen):
    lab.push(lab.window.exports.export)
    dialog = lab.window.exports.dialog
    for name, key in chosen.items():
        menu = getattr(dialog.form, name)
        assert menu.isVisible()
        assert menu.findData(key) >= 0
        menu.setCurrentIndex(menu.findData(key))
    finish(lab)
    return dialog


def visible(lab, kind):
    (dialog,) = [each for each in lab.window.findChildren(kind) if each.isVisible()]
    return dialog


def type_name(lab, path):
    box = visible(lab, QFileDialog).findChild(QLineEdit, "fileNameEdit")
    box.setText(str(path))
    QTest.keyClick(box, Key.Key_Return)


def save_as(lab, path):
    lab.push(lab.window.exports.dialog.save)
    type_name(lab, path)
    finish(lab)
    return path


def copied_png():
    return Image.open(io.BytesIO(QApplication.clipboard().mimeData().data("image/png").data()))


def names_in(folder):
    return sorted(path.name for path in folder.iterdir())


def test_copy_figure_gives_the_same_slide_whatever_the_size_of_the_window(lab):
    lab.push(lab.window.exports.copy)
    finish(lab)
    first = pixels_of(QApplication.clipboard().image())
    QApplication.clipboard().clear()
    lab.window.resize(1280, 720)
    shortcut(lab, Key.Key_C)
    assert first.shape == (1080, 1920, 3)
    metres = 1920 / QApplication.clipboard().image().dotsPerMeterX()
    assert metres / 0.0254 == pytest.approx(40 / 3, abs=0.01)
    assert np.array_equal(first, pixels_of(QApplication.clipboard().image()))
    assert np.array_equal(first, np.asarray(copied_png()))
    assert open_text(copied_png().text[PNG_SCENE_KEY]).scene == lab.scene


def test_the_lab_exits_cleanly_with_a_figure_on_the_clipboard():
    process = Process("--example", "ramp")
    try:
        process.ask("window.exports.copy.trigger()")
        assert process.ask("wait(window.exports)")
        process.send("window.close()")
        assert process.child.wait() == 0
    finally:
        process.end()


def test_numbered_figures_overwrite_nothing_and_none_is_lost_in_a_hurry(lab, folder):
    (folder / "svm-lab-007.png").write_text("earlier")
    for _ in range(3):
        QTest.keyClick(lab.plot, Key.Key_E, CTRL | SHIFT)
    finish(lab)
    assert names_in(folder) == [f"svm-lab-{k:03}.png" for k in range(7, 11)]
    assert (folder / "svm-lab-007.png").read_text() == "earlier"
    assert pixels(folder / "svm-lab-010.png").shape == (1080, 1920, 3)
    assert folder.name not in lab.window.status.currentMessage()


def test_an_export_has_the_fit_of_the_scene_as_it_is_now(lab):
    moved = edits.move(lab.scene, np.arange(10), np.array([1.0, -0.5]))
    lab.lab.document.apply("Move", moved)
    assert lab.lab.live.solution.scene is not moved
    lab.window.exports.copy_table["plot"].trigger()
    finish(lab)
    rows = list(csv.DictReader(io.StringIO(QApplication.clipboard().text()), delimiter="\t"))
    fit = solve(moved.points, moved.labels, moved.settings)
    assert [float(row["f(x)"]) for row in rows] == fit.final.values.round(3).tolist()
    exact = table_of(Subject.of(lab.lab), "plot", ".csv", carry_on)["f"].values
    assert exact == pytest.approx(fit.final.values, abs=1e-6)


def test_on_a_mac_a_copied_figure_is_a_png_with_a_slides_size(lab, monkeypatch):
    appkit = Mock()
    appkit.NSData.dataWithBytes_length_ = lambda data, length: data[:length]
    monkeypatch.setitem(sys.modules, "AppKit", appkit)
    monkeypatch.setattr(QGuiApplication, "platformName", lambda: "cocoa")
    lab.window.exports.copy.trigger()
    finish(lab)
    png, kind = appkit.NSPasteboard.generalPasteboard().setData_forType_.call_args.args
    assert kind == "public.png"
    assert Image.open(io.BytesIO(png)).info["dpi"] == pytest.approx((144, 144), abs=0.02)


def test_the_first_export_is_offered_beside_the_saved_scene(lab, tmp_path):
    (folder := tmp_path / "lecture").mkdir()
    save_scene(folder / "talk.svmlab", lab.scene, Display())
    lab.window.files.opening.open_file(folder / "talk.svmlab")
    wait_until_idle(lab.window)
    assert lab.lab.document.owner.path == folder / "talk.svmlab"
    lab.window.exports.choices.folder = ""
    lab.window.exports.save_points.trigger()
    assert Path(lab.dialog.directory().path()) == folder
    lab.dialog.close()


@pytest.mark.parametrize("name", ["talk", "files"])  # the second is also a layout's name
def test_a_deck_is_offered_beside_its_lecture_wherever_the_last_export_went(lab, tmp_path, name):
    (folder := tmp_path / "lecture").mkdir()
    save_scene(folder / f"{name}.svmlab", lab.scene, Display(), Lecture((Slide(lab.scene),)))
    lab.window.files.opening.open_file(folder / f"{name}.svmlab")
    wait_until_idle(lab.window)
    exports = lab.window.exports
    exports.choices.folder = str(tmp_path)
    exports.export.trigger()
    exports.dialog.save_asked.emit()
    asking = exports.dialog.findChild(QFileDialog)
    assert [Path(each) for each in asking.selectedFiles()] == [folder / f"{name}.pptx"]
    asking.close()


def test_a_lessons_handout_is_not_offered_the_name_of_its_pdf(lab):
    Learner(lab).start("widest-street")
    names = []
    for export in lab.window.lessons.exports:
        export.trigger()
        names += [Path(each).name for each in lab.dialog.selectedFiles()]
        lab.dialog.close()
    assert names == ["widest-street.pptx", "widest-street.pdf", "widest-street-handout.pdf"]


def test_export_first_opens_on_the_deck_of_a_lecture_and_then_keeps_the_users_choice(lab):
    exports = lab.window.exports
    lab.lab.document.edit_lecture("Add", Lecture((Slide(lab.scene),)))
    exports.export.trigger()
    assert exports.choices.format == ".pptx"
    exports.dialog.form.format.setCurrentIndex(0)
    exports.dialog.close()
    exports.export.trigger()
    assert exports.choices.format == ".png"


def test_a_copied_table_is_cells_and_html(lab):
    lab.window.exports.copy_table["rounds"].trigger()
    finish(lab)
    data = QApplication.clipboard().mimeData()
    assert data.text().splitlines()[3].startswith("3\t10\t10\t3\t2.153\t102.32\t")
    assert data.html().count("<tr>") == 4
    assert "‖w‖" in data.html()


def test_saved_points_open_again_as_the_same_points_and_model(lab, folder):
    lab.window.exports.save_points.trigger()
    type_name(lab, folder / "points")
    finish(lab)
    scene = open_file(folder / "points.csv").scene
    assert np.array_equal(scene.points, lab.scene.points)
    assert scene.settings == lab.scene.settings


def test_a_screenshot_is_the_whole_window(lab, folder):
    shortcut(lab, Key.Key_P, CTRL | SHIFT)
    type_name(lab, folder / "window.png")
    finish(lab)
    shot, window = pixels(folder / "window.png"), pixels_of(lab.window.grab().toImage())
    assert shot.shape == window.shape
    assert (shot == window).mean() > 0.97


def test_the_preview_follows_the_choices_and_the_scene(lab):
    dialog = open_dialog(lab, shape="square", theme="dark")
    before = pixels_of(dialog.picture.image)
    assert before.shape[0] == before.shape[1]
    assert before[2, 2].max() < 40
    assert dialog.title.text() == lab.sentence
    lab.click((-2, 2))
    finish(lab)
    assert dialog.title.text() == lab.sentence
    assert not np.array_equal(before, pixels_of(dialog.picture.image))


def test_the_dialog_saves_what_was_chosen_and_remembers_it_but_not_the_title(lab, folder):
    dialog = open_dialog(lab, format=".svg", shown="compare", shape="4:3")
    dialog.title.selectAll()
    QTest.keyClicks(dialog.title, "<b>Mine")
    svg = save_as(lab, folder / "a.svg").read_text(encoding="utf-8")
    assert 'width="1440" height="1080"' in svg
    assert "<title>&lt;b&gt;Mine</title>" in svg
    assert not dialog.isVisible()

    later = Lecturer()
    try:
        form = open_dialog(later).form
        chosen = [menu.currentData() for menu in (form.format, form.shown, form.shape)]
        assert chosen == [".svg", "compare", "4:3"]
        assert later.window.exports.dialog.title.text() == later.sentence
    finally:
        later.leave()


@pytest.mark.parametrize(
    "stored", ["{", "[1]", '{"format": "x"}', '{"text_size": "9"}', '{"text_size": 9}', '{"a": 1}']
)
def test_damaged_choices_give_the_defaults(stored):
    preferences().setValue("export", stored)
    assert Choices.remembered() == Choices()


def test_a_size_that_cannot_be_drawn_is_explained_and_cannot_be_saved(lab):
    dialog = open_dialog(lab)
    dialog.form.down.setValue(20)
    finish(lab)
    assert "1920x20" in dialog.picture.remark
    assert not dialog.save.isEnabled()
    shortcut(lab, Key.Key_C)
    assert copied_png().size == (1920, 1080)


def test_a_table_is_previewed_and_copied_as_latex(lab):
    dialog = open_dialog(lab, format=".tex", shown="compare")
    assert "16.93" in dialog.text.toPlainText()
    lab.push(dialog.copy)
    finish(lab)
    assert QApplication.clipboard().text() == dialog.text.toPlainText()


def test_leave_to_share_imported_points_ends_with_those_points(lab):
    lab.open(replace(example("ramp"), imported=True))
    shortcut(lab, Key.Key_C)
    assert PNG_SCENE_KEY not in copied_png().text
    dialog = open_dialog(lab)
    lab.push(dialog.form.share)
    lab.push(dialog.copy)
    finish(lab)
    assert PNG_SCENE_KEY in copied_png().text

    lab.open(replace(example("noisy"), imported=True))
    shortcut(lab, Key.Key_C)
    assert PNG_SCENE_KEY not in copied_png().text
    assert not open_dialog(lab).form.share.isChecked()


def test_a_series_asks_before_it_replaces_files(lab, folder):
    (folder / "r-2.png").write_text("earlier")
    open_dialog(lab, shown="files")
    save_as(lab, folder / "r.png")
    assert names_in(folder) == ["r-2.png"]
    (replace_them,) = [b for b in visible(lab, QMessageBox).buttons() if b.text() == "Replace"]
    lab.push(replace_them)
    finish(lab)
    assert names_in(folder) == ["r-1.png", "r-2.png", "r-3.png"]


def test_the_last_drag_becomes_a_gif(lab, folder):
    dialog = open_dialog(lab, format=".gif", shown="drag")
    assert "no drag" in dialog.picture.remark
    lab.drag(lab.scene.points[-1], (3, -2))
    dialog.form.across.setValue(320)
    dialog.form.down.setValue(180)
    finish(lab)
    with Image.open(save_as(lab, folder / "drag.gif")) as gif:
        assert gif.n_frames >= 3


def start_a_deck(lab, folder):
    lab.push(open_dialog(lab, format=".pptx").save)
    type_name(lab, folder / "deck.pptx")


def test_a_long_export_shows_progress_and_can_be_cancelled(lab, folder, qtbot):
    progress = lab.window.exports.progress
    lab.lab.document.add_slides([Slide(lab.scene)] * 100)  # a scene's own deck is too quick
    start_a_deck(lab, folder)
    qtbot.waitUntil(lambda: progress.isVisible() and progress.bar.value() > 0, timeout=20000)
    progress.cancel.trigger()
    assert not progress.isVisible()
    qtbot.waitUntil(lambda: names_in(folder) == [], timeout=20000)


@pytest.fixture
def closing_in_mid_export(lab, folder, monkeypatch):
    monkeypatch.setattr("gui.commands.closing.FINISH_SECONDS", 0.01)
    start_a_deck(lab, folder)
    assert not lab.window.close()
    return {button.text(): button for button in visible(lab, QMessageBox).buttons()}


def test_closing_in_mid_export_asks_and_the_export_goes_on(lab, folder, closing_in_mid_export):
    closing_in_mid_export["Cancel"].click()
    finish(lab)
    assert lab.window.isVisible() and names_in(folder) == ["deck.pptx"]


def test_closing_anyway_leaves_no_half_written_file(lab, folder, closing_in_mid_export):
    closing_in_mid_export["Close anyway"].click()
    assert not lab.window.isVisible() and names_in(folder) in ([], ["deck.pptx"])


def test_a_failed_write_says_why(lab, folder):
    (folder / "a.png").mkdir()
    open_dialog(lab)
    save_as(lab, folder / "a.")
    visible(lab, QMessageBox).buttons()[0].click()
    finish(lab)
    assert banner(lab) == "Nothing was exported. a.png is not a file."


def test_a_scene_with_no_answer_is_copied_as_shown_and_its_views_are_explained(lab):
    lab.open(Scene.of([[0, 0], [1, 1]], [1, 1]))
    shortcut(lab, Key.Key_C)
    assert copied_png().size == (1920, 1080)
    assert open_dialog(lab, shown="compare").picture.remark == lab.sentence


def exported_plot(lab):
    return page_of(Subject.of(lab.lab), Request(), carry_on)


def test_a_view_draws_on_the_export_only_while_it_is_in_sight(lab):
    lab.lab.view.view.set("smo")
    lab.settle()
    assert exported_plot(lab).title == lab.sentence and "SMO" in lab.sentence
    lab.key(Key.Key_F5)
    assert exported_plot(lab).title == lab.sentence and "SMO" not in lab.sentence


def test_a_deck_and_its_preview_begin_with_the_scene_whatever_view_is_open(lab):
    sentence, deck = lab.sentence, Request(layout="deck")
    lab.lab.view.view.set("smo")
    lab.settle()
    subject = Subject.of(lab.lab)
    assert next(scene_slides(subject, deck, carry_on)).title == sentence
    assert preview_of(subject, deck, ".pptx", QSize(320, 180), carry_on).sentence == sentence


def test_a_copy_in_a_lesson_has_the_steps_lines_and_keeps_its_secret(lab):
    learner = Learner(lab)
    learner.start("widest-street")
    asked = Subject.of(lab.lab)
    learner.player.show_me()
    learner.settle()
    page = page_of(asked, Request(), carry_on)
    picture = page.panels[0].drawing
    assert picture.round is None and len(picture.lines) == 3 and not page.legend
    assert exported_plot(lab).panels[0].drawing.round is not None


def test_a_series_deletes_nothing_and_names_what_it_would_replace(lab, folder):
    own = [f"slide-{k:02}.svg" for k in range(1, 13)]
    for name in own:
        (folder / name).write_text("mine")
    open_dialog(lab, format=".svg", shown="files")
    save_as(lab, folder / "slide")
    finish(lab)
    assert names_in(folder) == sorted([*own, "slide-1.svg", "slide-2.svg", "slide-3.svg"])

    (folder / "slide-2.svg").unlink()
    open_dialog(lab)
    save_as(lab, folder / "slide")
    question = visible(lab, QMessageBox)
    assert question.text() == "This would replace slide-1.svg, slide-3.svg."
    lab.push(next(button for button in question.buttons() if button.text() == "Replace"))
    finish(lab)
    assert all((folder / name).read_text() == "mine" for name in own)
    assert len(names_in(folder)) == 15


def test_the_dialog_exports_the_users_slides_or_a_handout_of_them(lab, folder):
    lab.lab.document.add_slides(
        [Slide(lab.scene, title="Why?", speaker_notes="Ask"), Slide(lab.scene, kind="answer")]
    )
    lab.window.exports.export_deck.trigger()
    finish(lab)
    form = lab.window.exports.dialog.form
    assert (
        form.holds.text() == "Your 2 slides, in order" and not form.deck_views["loss"].isVisible()
    )
    assert len(Presentation(save_as(lab, folder / "all.pptx")).slides) == 2
    lab.push(open_dialog(lab, format="deck.png").form.handout)
    save_as(lab, folder / "s.png")
    finish(lab)
    assert names_in(folder) == ["all.pptx", "s-1.png"]
