"""The command's standard streams, which may be a terminal, a pipe, a file or nothing at all."""

import errno
import io
import os
import stat
import sys
from typing import TextIO

UTF8_CODE_PAGE = 65001
PLAIN_SPELLINGS = str.maketrans(
    {"‖": "|", "−": "-", "–": "-", "—": "-", "·": "*", "×": "x", "₁": "1", "₂": "2"}
    | {"“": '"', "”": '"', "…": "...", "°": " deg", "∞": "inf", "≤": "<=", "≥": ">="}
    | {"α": "alpha", "γ": "gamma", "ξ": "xi"}
)
"""The lab's own symbols, for a reader that does not take UTF-8."""


def set_encodings() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A file's name need not be valid text in any encoding.
            stream.reconfigure(encoding=_encoding_for(stream), errors="backslashreplace")


def print_output(text: str) -> None:
    _write(text, sys.stdout)


def print_message(message: str) -> None:
    """One line on standard error."""
    _write(f"svm-lab: {' '.join(message.splitlines())}", sys.stderr)


def has_stderr() -> bool:
    """Whether standard error leads anywhere. It does not after a double click."""
    if sys.stderr is None:
        return False
    return not getattr(sys, "frozen", False) or sys.stderr.isatty() or _is_pipe(sys.stderr)


def _write(text: str, stream: TextIO | None) -> None:
    if stream is None:
        return
    if (stream.encoding or "").startswith("cp"):
        text = text.translate(PLAIN_SPELLINGS)
    try:
        print(text, file=stream, flush=True)
    except OSError as error:
        if error.errno == errno.EINVAL:  # what Windows calls a closed pipe
            raise BrokenPipeError from error
        raise


def _encoding_for(stream: TextIO) -> str:
    """PowerShell decodes a pipe by the console's code page."""
    if sys.platform == "win32" and _is_pipe(stream) and not os.environ.get("PYTHONUTF8"):
        import ctypes

        page = ctypes.windll.kernel32.GetConsoleOutputCP()
        if page not in (0, UTF8_CODE_PAGE):
            return f"cp{page}"
    return "utf-8"


def _is_pipe(stream: TextIO) -> bool:
    try:
        return stat.S_ISFIFO(os.fstat(stream.fileno()).st_mode)
    except OSError:
        return False
