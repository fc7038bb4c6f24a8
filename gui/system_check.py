"""Says in one line why Qt cannot start on this Linux system, where Qt itself would abort."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from engine.refusal import REFUSED, Cause, Refusal

QT_PACKAGES = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libfreetype.so.6": "libfreetype6",
    "libxkbcommon.so.0": "libxkbcommon0",
    "libX11.so.6": "libx11-6",
    "libzstd.so.1": "libzstd1",
}
WINDOW_PACKAGES = {
    "libX11-xcb.so.1": "libx11-xcb1",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-image.so.0": "libxcb-image0",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-render.so.0": "libxcb-render0",
    "libxcb-render-util.so.0": "libxcb-render-util0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-shm.so.0": "libxcb-shm0",
    "libxcb-sync.so.1": "libxcb-sync1",
    "libxcb-util.so.1": "libxcb-util1",
    "libxcb-xfixes.so.0": "libxcb-xfixes0",
    "libxcb-xkb.so.1": "libxcb-xkb1",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
}


class SystemCause(Cause):
    MISSING_PACKAGES = (
        "Qt needs system packages that are missing. On Debian or Ubuntu: "
        "sudo apt install {packages}"
    )
    NO_DISPLAY = (
        "There is no display to open a window on. svm-lab solve and svm-lab export need none."
    )
    CANNOT_START = "Qt cannot start: {reason}"


@contextmanager
def importing_qt() -> Iterator[None]:
    try:
        yield
    except ImportError as error:
        libraries = QT_PACKAGES | WINDOW_PACKAGES if _display() else QT_PACKAGES
        raise _absent(libraries) or Refusal(SystemCause.CANNOT_START, reason=error) from error


@contextmanager
def starting_qt() -> Iterator[None]:
    """Qt aborts if no platform starts. No exception can pass through it, so this exits instead."""
    from PySide6.QtCore import QtMsgType, qInstallMessageHandler

    messages: list[str] = []

    def listen(kind: QtMsgType, context: object, message: str) -> None:
        messages.append(message)
        if kind == QtMsgType.QtFatalMsg:
            line = " ".join(str(_why_no_platform(messages[0])).split())
            print("svm-lab:", line, file=sys.stderr, flush=True)
            os._exit(REFUSED)

    qInstallMessageHandler(listen)
    try:
        yield
    finally:
        qInstallMessageHandler(None)
    for message in messages:
        print(message, file=sys.stderr)


def require_fonts() -> None:
    """Without a font, Qt would draw every label as empty boxes."""
    from PySide6.QtGui import QFont, QFontMetrics

    if sys.platform == "linux" and not QFontMetrics(QFont()).inFont("a"):
        raise Refusal(SystemCause.MISSING_PACKAGES, packages="fonts-dejavu-core")


def _why_no_platform(first_message: str) -> Refusal:
    unknown = Refusal(SystemCause.CANNOT_START, reason=first_message)
    if sys.platform != "linux" or os.environ.get("QT_QPA_PLATFORM") == "offscreen":
        return _absent(QT_PACKAGES) or unknown
    if not _display():
        return Refusal(SystemCause.NO_DISPLAY)
    return _absent(QT_PACKAGES | WINDOW_PACKAGES) or unknown


def _display() -> str | None:
    return os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")


def _absent(packages: dict[str, str]) -> Refusal | None:
    """Names every missing package at once, so that one command cures it."""
    import ctypes

    missing = []
    for library in packages if sys.platform == "linux" else ():
        try:
            ctypes.CDLL(library)
        except OSError:
            missing.append(packages[library])
    return Refusal(SystemCause.MISSING_PACKAGES, packages=" ".join(missing)) if missing else None
