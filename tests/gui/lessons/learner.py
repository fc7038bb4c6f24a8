"""Reads a lesson's panel, and works its buttons, in a real window."""

from PySide6.QtGui import QTextDocumentFragment
from PySide6.QtWidgets import QApplication

from gui.state.worker import wait_until_idle


class Learner:
    def __init__(self, lecturer):
        self.at = lecturer
        self.commands = lecturer.window.lessons
        self.player, self.panel = self.commands.player, self.commands.panel

    def settle(self):
        for _ in range(2):  # a telling may reveal the answer, which lays the panel out again
            QApplication.processEvents()
            self.commands.player.demonstration.finish()
            assert wait_until_idle(self.at.window, self.at.lab)
            self.at.settle()

    def start(self, name, title=None):
        self.commands.start(name)
        self.settle()
        if title:
            titles = [step.title["en"] for step in self.player.visit.lesson.steps]
            self.player.go_to(titles.index(title))
            self.settle()

    def key(self, *key):
        self.at.key(*key)
        self.settle()

    def push(self, source):
        self.at.push(self.panel.buttons.get(source, source))
        self.settle()

    @property
    def title(self):
        return self.panel.title.text()

    def read(self, part):
        label = getattr(self.panel.words, part)
        text = QTextDocumentFragment.fromHtml(label.text()).toPlainText()
        return text.replace("\u2060", "") if label.isVisible() else ""
