"""Where the lab keeps what it remembers between runs."""

import os
from pathlib import Path

from platformdirs import user_data_path
from PySide6.QtCore import QSettings

MOST_RECENT_FILES = 10


def user_folder() -> Path:
    """It may not exist yet, and may be unwritable."""
    return Path(os.environ.get("SVM_LAB_HOME") or user_data_path("svm-lab", appauthor=False))


def preferences() -> QSettings:
    return QSettings(str(user_folder() / "preferences.ini"), QSettings.Format.IniFormat)


def recent_files() -> list[Path]:
    """Newest first."""
    stored = preferences().value("recent_files", "")
    return [Path(line) for line in stored.splitlines()] if isinstance(stored, str) else []


def set_recent_files(paths: list[Path]) -> None:
    preferences().setValue("recent_files", "\n".join(map(str, paths[:MOST_RECENT_FILES])))


def remember_file(path: Path) -> None:
    set_recent_files([path, *(other for other in recent_files() if other != path)])


def last_folder() -> Path:
    """Where a file dialog starts."""
    return next((path.parent for path in recent_files()), Path.home())
