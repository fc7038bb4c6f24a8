import os
from pathlib import Path

import pytest
from PySide6.QtCore import Qt

from engine.files.opening import open_file as read
from tests.gui.filing import (
    PEOPLE,
    answer,
    banner,
    finish,
    open_file,
    shortcut,
    type_name,
    written,
)
from tests.gui.lecturer import CTRL, SHIFT


def test_save_asks_for_a_name_once_and_keeps_every_bit(lab, tmp_path):
    shortcut(lab, Qt.Key.Key_S)
    type_name(lab, tmp_path / "week 3")
    lab.click((-3, 2.5))
    lab.wheel((0, 0), 2)
    assert lab.window.isWindowModified()
    shortcut(lab, Qt.Key.Key_S)
    opened = read(tmp_path / "week 3.svmlab")
    assert (opened.scene, opened.display) == (lab.scene, lab.lab.view.display)
    assert opened.scene.size == 71
    assert not lab.window.isWindowModified()


def test_save_never_writes_over_an_imported_table(lab, tmp_path):
    table = written(tmp_path, "people.csv", PEOPLE)
    open_file(lab, table)
    lab.click((35, 70000))
    shortcut(lab, Qt.Key.Key_S)
    assert lab.dialog.selectedFiles() == [(tmp_path / "people.svmlab").as_posix()]
    type_name(lab, tmp_path / "people.svmlab")
    assert table.read_text() == PEOPLE
    assert read(tmp_path / "people.svmlab").scene == lab.scene


def test_another_extension_is_kept_as_part_of_the_name(lab, tmp_path):
    table = written(tmp_path, "people.csv", PEOPLE)
    lab.window.files.saving.save_to(table)
    finish(lab)
    assert table.read_text() == PEOPLE
    assert read(tmp_path / "people.csv.svmlab").scene == lab.scene


def test_adding_the_extension_asks_before_it_replaces_a_file(lab, tmp_path):
    older = written(tmp_path, "week.svmlab", "last year's")
    for reply in ("Cancel", "Replace"):
        assert older.read_text() == "last year's"
        shortcut(lab, Qt.Key.Key_S, CTRL | SHIFT)
        type_name(lab, tmp_path / "week")
        answer(lab, reply)
    assert read(older).scene == lab.scene


def test_a_failed_save_says_why_and_the_work_stays_unsaved(lab, tmp_path):
    lab.click((-3, 2.5))
    lab.window.files.saving.save_to(tmp_path / "gone" / "a.svmlab")
    finish(lab)
    assert banner(lab).startswith("The scene was not saved. Cannot write a.svmlab")
    assert lab.window.isWindowModified()
    assert lab.lab.document.origin.path is None


def test_quick_saves_are_all_written_and_a_later_edit_stays_unsaved(lab, tmp_path):
    saved = lab.scene
    for name in "abc":
        lab.window.files.saving.save_to(tmp_path / name)
    lab.lab.document.apply("Add", saved.extended([0, 0], 1))
    finish(lab)
    assert [read(tmp_path / f"{name}.svmlab").scene for name in "abc"] == [saved] * 3
    assert lab.window.isWindowModified()


def saved_and_edited(lab, path):
    lab.window.files.saving.save_to(path)
    finish(lab)
    lab.click((-3, 2.5))


@pytest.mark.parametrize("reply", ["Cancel", "Save as…", "Replace it"])
def test_save_asks_before_it_replaces_a_file_that_changed_on_disk(lab, tmp_path, reply):
    path = tmp_path / "week.svmlab"
    saved_and_edited(lab, path)
    before = path.stat()
    theirs = path.read_text().replace('"C": 10', '"C": 20')
    path.write_bytes(theirs.encode())
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))  # neither size nor time tells
    shortcut(lab, Qt.Key.Key_S)
    assert "week.svmlab has changed on disk" in lab.dialog.text()
    answer(lab, reply)
    if reply == "Save as…":
        (suggested,) = lab.dialog.selectedFiles()
        type_name(lab, suggested)
        assert read(tmp_path / "week 2.svmlab").scene == lab.scene
    assert (read(path).scene == lab.scene) == (reply == "Replace it")
    assert (path.read_text() == theirs) == (reply != "Replace it")
    assert lab.window.isWindowModified() == (reply == "Cancel")


@pytest.mark.parametrize("happens", [Path.touch, Path.unlink])
def test_save_asks_nothing_where_nothing_can_be_lost(lab, tmp_path, happens):
    path = tmp_path / "week.svmlab"
    saved_and_edited(lab, path)
    happens(path)
    for _ in range(3):
        lab.window.files.saving.save.trigger()
    finish(lab)
    assert read(path).scene == lab.scene
    assert not lab.window.isWindowModified()


def test_an_opened_file_is_saved_without_a_question(lab, tmp_path):
    path = tmp_path / "old.svmlab"
    released = Path(__file__).parents[2] / "released" / "marked.svmlab"
    path.write_text(released.read_text(), encoding="utf-8-sig", newline="\r\n")
    open_file(lab, path)
    lab.lab.document.apply("Add", lab.scene.extended([0, 0], 1))
    shortcut(lab, Qt.Key.Key_S)
    assert read(path).scene == lab.scene
