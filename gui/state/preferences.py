"""Where the lab keeps what it remembers between runs."""

import os
from pathlib import Path

from platformdirs import user_data_path
from PySide6.QtCore import QSettings


def user_folder() -> Path:
    """It may not exist yet, and may be unwritable."""
    return Path(os.environ.get("SVM_LAB_HOME") or user_data_path("svm-lab", appauthor=False))


def preferences() -> QSettings:
    return QSettings(str(user_folder() / "preferences.ini"), QSettings.Format.IniFormat)
