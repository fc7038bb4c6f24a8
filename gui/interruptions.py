"""What the lab does when it is interrupted: by an unexpected error, Ctrl+C or a request to stop."""

import signal
import socket
import sys
import threading
import traceback
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QObject, QSocketNotifier, Qt, Signal
from PySide6.QtWidgets import QApplication

from engine.files.atomic import writing
from engine.refusal import Refusal
from gui.i18n import explain, tr
from gui.lab import Lab
from gui.state.preferences import user_folder

LOG_BYTES = 200_000
LONGEST_SUMMARY = 160


class ErrorReporter(QObject):
    """Shows and logs the errors that nothing caught, on any thread, and keeps the work."""

    _caught = Signal(str)

    def __init__(self, lab: Lab) -> None:
        super().__init__(lab)
        self._lab = lab
        self._last = ""
        self._log: Path | None = None
        # Queued, because the error may come from another thread or from the middle of a paint.
        self._caught.connect(self._show, Qt.ConnectionType.QueuedConnection)
        sys.excepthook = self._catch
        threading.excepthook = lambda raised: self._catch(*raised[:3])

    def _catch(
        self, kind: type[BaseException], error: BaseException | None, trace: TracebackType | None
    ) -> None:
        if isinstance(error, Refusal):
            self._caught.emit(explain(error))
            return
        report = "".join(traceback.format_exception(kind, error, trace))
        if report != self._last:  # a fault in painting recurs with every frame
            self._last, self._log = report, _append_to_log(report)
            print(report, end="", file=sys.stderr)
        summary = " ".join(f"{kind.__name__}: {error}".split())[:LONGEST_SUMMARY]
        text = tr("Something went wrong ({error}). Your scene is still here.").format(error=summary)
        if self._log:
            text += " " + tr("The details are in {log}").format(log=_without_home(self._log))
        self._caught.emit(text)

    def _show(self, text: str) -> None:
        try:
            self._lab.warned.emit(text)
            self._lab.autosave.store_soon()
        except Exception:  # reporting this one would never end
            traceback.print_exc()


class SignalListener(QObject):
    """Ctrl+C closes the window. SIGTERM and a closed terminal stop the lab without a question."""

    def __init__(self, lab: Lab) -> None:
        super().__init__(lab)
        self._lab = lab
        # Python's handlers wait for Python code to run, and an idle window runs none.
        self._reader, self._writer = socket.socketpair()
        self._writer.setblocking(False)
        signal.set_wakeup_fd(self._writer.fileno())
        notifier = QSocketNotifier(self._reader.fileno(), QSocketNotifier.Type.Read, self)
        notifier.activated.connect(self._stop)
        for number in signal.Signals:
            is_ours = number.name in ("SIGINT", "SIGTERM", "SIGHUP")
            under_nohup = number.name == "SIGHUP" and signal.getsignal(number) == signal.SIG_IGN
            if is_ours and not under_nohup:
                signal.signal(number, lambda *_: None)

    def _stop(self) -> None:
        self._lab.autosave.killed = self._reader.recv(1)[0] != signal.SIGINT
        QApplication.closeAllWindows()
        if self._lab.autosave.killed:
            QApplication.exit()


def _append_to_log(report: str) -> Path | None:
    log = user_folder() / "errors.log"
    heading = f"\n{datetime.now():%Y-%m-%d %H:%M:%S}, Python {sys.version}, {sys.platform}\n"
    with suppress(OSError, Refusal):
        log.parent.mkdir(parents=True, exist_ok=True)
        earlier = log.read_bytes() if log.exists() else b""
        with writing(log) as file:
            file.write((earlier + (heading + report).encode(errors="replace"))[-LOG_BYTES:])
        return log
    return None


def _without_home(path: Path) -> Path:
    """The home folder would put the user's name on the projector."""
    home = Path.home()
    return Path("~", path.relative_to(home)) if path.is_relative_to(home) else path
