"""A lecturer's dealings with the strip of slides."""

from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from gui.state.worker import wait_until_idle
from tests.gui.lecturer import LEFT, PLAIN


class Strip:
    def __init__(self, lab):
        self.lab, self.commands = lab, lab.window.slides
        self.widget = self.commands.strip
        self.list, self.details = self.widget.list, self.widget.details

    @property
    def lecture(self):
        return self.lab.lab.document.lecture

    @property
    def titles(self):
        return "".join(slide.title for slide in self.lecture.slides)

    def add(self, title=""):
        self.lab.push(self.commands.add)
        QTest.keyClicks(self.details.title, title)

    def add_with_C(self, titles):
        """A slide for each letter, at C = 1, 2, …"""
        for k, title in enumerate(titles, 1):
            self.lab.type_into(self.lab.window.controls.sliders["C"].box, str(k))
            self.add(title)

    def centre(self, number):
        return self.list.visualItemRect(self.list.item(number - 1)).center()

    def click(self, number):
        QTest.mouseClick(self.list.viewport(), LEFT, PLAIN, self.centre(number))
        self.lab.settle()

    def drag(self, number, onto, pixels):
        start, end = self.centre(number), self.centre(onto) + QPoint(pixels, 0)
        QTest.mousePress(self.list.viewport(), LEFT, PLAIN, start)
        for at in ((start + end) / 2, end):
            QTest.mouseMove(self.list.viewport(), at)
            self.list.repaint()
        QTest.mouseRelease(self.list.viewport(), LEFT, PLAIN, end)
        self.lab.settle()

    def choose(self, action):
        assert action.isEnabled()
        action.trigger()
        self.lab.settle()

    def wait_for_thumbnails(self):
        self.list.viewport().repaint()
        assert wait_until_idle(self.lab.window)
