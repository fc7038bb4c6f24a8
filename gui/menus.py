"""Where each command stands in the menu bar and the toolbar."""

from typing import TYPE_CHECKING

from PySide6.QtWidgets import QMenu

from gui.i18n import tr
from gui.panels.widgets import action, add_groups

if TYPE_CHECKING:
    from gui.window import Window


def add_file_menu(window: "Window") -> QMenu:
    opening, saving, exports = window.files.opening, window.files.saving, window.exports
    menu = window.menuBar().addMenu(tr("&File"))
    menu.addActions([opening.new, opening.open])
    menu.addMenu(opening.recent)
    menu.addMenu(window.files.recovery.menu)
    menu.addAction(opening.choose)
    add_groups(menu, [saving.save, saving.save_as])
    add_groups(menu, [exports.export, exports.numbered, exports.screenshot, exports.save_points])
    menu.addActions([exports.show_folder, exports.progress.cancel])
    add_groups(menu, [exports.copy, exports.copy_view, exports.copy_code])
    menu.addMenu(tr("Copy &table")).addActions(list(exports.copy_table.values()))
    add_groups(menu, [action(window, tr("&Quit"), window.close, keys="Ctrl+Q")])
    return menu


def add_edit_menu(window: "Window") -> QMenu:
    history, points, tools = window.history, window.points, window.tools
    menu = window.menuBar().addMenu(tr("&Edit"))
    add_groups(
        menu,
        [history.undo, history.redo, history.reset],
        [window.files.opening.paste],
        points.selecting,
        [points.add, *points.on_selection],
        [window.notes.write],
    )
    add_groups(menu.addMenu(tr("Tool")), tools.tools.values(), tools.sizing)
    return menu


def add_scene_menu(window: "Window") -> QMenu:
    menu = window.menuBar().addMenu(tr("&Scene"))
    add_groups(menu, window.scene.all, [window.remedy.remedy])
    return menu


def add_examples_menu(window: "Window") -> QMenu:
    menu = window.menuBar().addMenu(tr("E&xamples"))
    add_groups(menu, window.examples.examples.values(), [window.examples.generate])
    return menu


def add_slides_menu(window: "Window") -> QMenu:
    presenter = window.presenter
    menu = window.menuBar().addMenu(tr("Sli&des"))
    window.slides.fill(menu)
    add_groups(menu, [presenter.present, presenter.present_here, window.exports.export_deck])
    return menu


def add_lessons_menu(window: "Window") -> QMenu:
    lessons = window.lessons
    menu = window.menuBar().addMenu(tr("&Lessons"))
    menu.addActions([*lessons.built_in.values(), lessons.open])
    add_groups(menu, [lessons.next, lessons.previous])
    menu.addMenu(lessons.steps)
    menu.addActions([lessons.show_me, lessons.restore, lessons.leave])
    add_groups(menu, [lessons.copy_step, lessons.copy_lesson, *lessons.exports])
    return menu


def add_view_menu(window: "Window") -> QMenu:
    rounds = window.rounds
    menu = window.menuBar().addMenu(tr("&View"))
    menu.addActions([window.zoom_in, window.zoom_out, window.fit])
    add_groups(menu, [rounds.back, rounds.play, rounds.forward])
    menu.addSeparator()
    menu.addMenu(window.controls.switches.menu)
    menu.addMenu(window.controls.side_by_side.choices)
    window.views.fill(menu)
    menu.addSeparator()
    menu.addMenu(window.themes.menu)
    menu.addMenu(window.languages.menu)
    return menu


def add_help_menu(window: "Window") -> QMenu:
    menu = window.menuBar().addMenu(tr("&Help"))
    menu.addActions([window.help.sheet, window.help.about])
    return menu


def fill_toolbar(window: "Window") -> None:
    toolbar, exports, present = window.toolbar, window.exports, window.presenter.present
    history, tools = [window.history.undo, window.history.redo], window.tools.tools
    window.tools.fill(toolbar)
    toolbar.addSeparator()
    toolbar.addActions([*history, window.fit])
    toolbar.drop_words(history)
    toolbar.add_spring()
    toolbar.addActions([window.slides.add, exports.copy, exports.export, present])
    toolbar.widgetForAction(window.slides.add).setObjectName("main")  # the one coloured button
    toolbar.terse_groups = (
        [window.fit, exports.copy],
        [tools["brush"], tools["erase"], tools["note"]],
        [exports.export, present],
        [tools["positive"], tools["negative"], tools["outlier"]],
    )
