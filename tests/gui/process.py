"""The real program in a process of its own. It evaluates the lines sent to it, in its window."""

import ast
import subprocess
import sys
import threading
from pathlib import Path

ROOT = Path(__file__).parents[2]
PATIENCE_SECONDS = 60


class Process:
    def __init__(self, *arguments):
        self.child = subprocess.Popen(
            [sys.executable, "-m", "tests.gui.process", *map(str, arguments)],
            cwd=ROOT,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            encoding="utf-8",
        )
        self._watchdog = threading.Timer(PATIENCE_SECONDS, self.child.kill)
        self._watchdog.start()

    def send(self, expression):
        print(expression, file=self.child.stdin, flush=True)

    def ask(self, expression):
        self.send(expression)
        return ast.literal_eval(self.child.stdout.readline())

    def add_point(self, x):
        """Returns once the autosave that follows has had its turn."""
        self.ask(f"document.apply('Add', document.scene.extended([{x}, 0], 1))")
        self.ask("settle()")

    @property
    def last_x(self):
        return self.ask("float(document.scene.points[-1, 0])")

    @property
    def banner(self):
        return self.ask("window.banner.message.text() if window.banner.isVisible() else ''")

    def end(self):
        self.child.kill()
        self._watchdog.cancel()
        self.child.communicate()


def _serve():
    from PySide6.QtCore import QObject, Qt, QTimer, Signal
    from PySide6.QtTest import QTest
    from PySide6.QtWidgets import QApplication

    import main
    from engine.solver import jit
    from gui.state.worker import wait_until_idle
    from gui.window import Window

    class Remote(QObject):
        line = Signal(str)

        def evaluate(self, expression):
            window = self.parent()
            names = {"window": window, "lab": window.lab, "document": window.lab.document}
            names |= {
                "settle": self.settle,
                "wait": wait_until_idle,
                "Path": Path,
                "load": __import__,
            }
            QApplication.sendPostedEvents()
            wait_until_idle(window.files.opening, window.files.saving, window.lab.autosave)
            print(ascii(eval(expression, names)), flush=True)

        def settle(self):
            window = self.parent()
            while any(timer.isActive() for timer in window.lab.autosave.findChildren(QTimer)):
                QTest.qWait(10)
            wait_until_idle(window.files.opening, window.files.saving, window.lab.autosave)

    def begin(window, launch, begin=Window.begin):
        begin(window, launch)
        remote = Remote(window)
        remote.line.connect(remote.evaluate, Qt.ConnectionType.QueuedConnection)

        def listen(lines=open(0, closefd=False)):  # noqa: B008, SIM115
            for line in lines:
                remote.line.emit(line)

        threading.Thread(target=listen, daemon=True).start()

    Window.begin = begin
    jit.load_in_background = lambda: None  # its child process would outlive a kill
    return main.main()


if __name__ == "__main__":
    sys.exit(_serve())
