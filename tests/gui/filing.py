"""A lecturer's dealings with files: dialogs, menus, the banner, and the next launch."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLineEdit

from engine.examples import example
from engine.files.opening import Opened
from gui.launch import Launch
from gui.state.worker import wait_until_idle
from tests.gui.lecturer import CTRL, PLAIN, Lecturer

FLOWERS = """length,width,height,kind
1.5,0.2,7.5,rose
1.4,0.3,7.1,rose
1.1,,7.3,rose
4.7,1.4,3.2,iris
4.5,1.5,3.9,iris
6.0,2.5,1.1,lily
5.1,1.9,1.7,lily
"""
PEOPLE = "age,salary,buys\n23,31000.5,no\n31,42000,no\n47,98000,yes\n52,87000,yes\n"


def finish(lab):
    assert wait_until_idle(
        lab.window.files.opening, lab.window.files.saving, lab.window.lab.autosave
    )
    lab.settle()


def shortcut(lab, key, keys=CTRL):
    lab.window.activateWindow()
    assert QTest.qWaitForWindowActive(lab.window)
    lab.key(key, keys)
    finish(lab)


def open_file(lab, path):
    shortcut(lab, Qt.Key.Key_O)
    type_name(lab, path)


def type_name(lab, path):
    box = lab.dialog.findChild(QLineEdit, "fileNameEdit")
    box.setText(str(path))
    QTest.keyClick(box, Qt.Key.Key_Return, PLAIN)
    finish(lab)


def answer(lab, text):
    (button,) = [button for button in lab.dialog.buttons() if button.text() == text]
    lab.push(button)
    finish(lab)


def banner(lab):
    return lab.window.banner.message.text() if lab.window.banner.isVisible() else ""


def take_offer(lab):
    lab.push(lab.window.banner.offer)
    finish(lab)


def items(menu):
    menu.aboutToShow.emit()
    return [item for item in menu.actions() if item.isEnabled() and not item.isSeparator()]


def recoverable(lab):
    finish(lab)
    return items(lab.window.files.recovery.menu)


def launch(**named):
    lab = Lecturer()
    lab.window.begin(Launch(Opened(example("ramp")), **named))
    finish(lab)
    return lab


def written(folder, name, text):
    (folder / name).write_text(text, encoding="utf-8")
    return folder / name
