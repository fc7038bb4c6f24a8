"""Starts Qt, with a window or without one."""

import gc
import os
import sys
from pathlib import Path

from engine.refusal import Refusal
from gui.launch import Launch
from gui.system_check import importing_qt, require_fonts, starting_qt

with importing_qt():
    from PySide6.QtCore import QEvent, QTimer, Signal
    from PySide6.QtGui import QFileOpenEvent
    from PySide6.QtWidgets import QApplication

    from gui.language import install_language

FIRST_SOLVE_SECONDS = 0.6
SWITCH_SECONDS = 0.0005
"""How long a worker in Python code may keep the window's thread waiting."""


class Application(QApplication):
    file_given = Signal(Path)
    """macOS sends an event for a file that is double-clicked, or dropped on the lab's icon."""

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self.file_given.emit(Path(event.file()))
            return True
        return super().event(event)


def application(language: str | None) -> QApplication:
    with starting_qt():
        app = QApplication.instance() or Application(["svm-lab"])
    assert isinstance(app, QApplication)
    require_fonts()
    app.setApplicationName("svm-lab")
    app.setDesktopFileName("svm-lab")
    app.setStyle("Fusion")
    install_language(language)
    return app


def start_offscreen(language: str | None) -> QApplication:
    """For export, which needs fonts but no display."""
    if sys.platform == "linux":  # elsewhere the native platform always starts, and knows the fonts
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    return application(language)


def share_threads_safely(app: QApplication) -> None:
    """Set the process up for a window with workers beside it."""
    from pyqtgraph.util.garbage_collector import GarbageCollector
    from threadpoolctl import threadpool_limits

    # Python's own collector may run on a worker and free Qt objects there, which crashes.
    collector = GarbageCollector()
    app.aboutToQuit.connect(lambda: collector.timer.stop())  # this also keeps it alive
    sys.setswitchinterval(SWITCH_SECONDS)
    # Our matrix products are small, and a pool that spins after each would take the window's core.
    threadpool_limits(1, "blas")


def run(launch: Launch, refusal: Refusal | None = None) -> int:
    """`refusal` is why the file that was asked for is not the one that opens."""
    from engine.solver.jit import load_in_background
    from gui.commands.files import first_origin
    from gui.interruptions import ErrorReporter, SignalListener
    from gui.lab import Lab
    from gui.state.worker import wait_until_idle
    from gui.window_keeper import WindowKeeper

    app = application(launch.language)
    share_threads_safely(app)

    lab = Lab(first_origin(launch))
    ErrorReporter(lab)
    SignalListener(lab)
    keeper = WindowKeeper(lab)
    wait_until_idle(lab.live, seconds=FIRST_SOLVE_SECONDS)
    keeper.window.show()
    keeper.window.begin(launch)
    if refusal:
        lab.warn_of(refusal)
    if isinstance(app, Application):
        app.file_given.connect(lambda path: keeper.window.files.opening.open_file(path))
    gc.freeze()  # what start-up made lives on, and walking it would stall a drag
    QTimer.singleShot(100, load_in_background)
    status = app.exec()
    lab.shutdown()
    return status
