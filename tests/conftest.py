import os

import pytest

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
if "WINDIR" in os.environ:  # offscreen, Qt does not ask Windows for its fonts
    os.environ.setdefault("QT_QPA_FONTDIR", os.environ["WINDIR"] + r"\Fonts")


@pytest.fixture(autouse=True)
def user_folder(tmp_path_factory, monkeypatch):
    """No test sees the preferences or the unsaved work of the user, or of another test."""
    folder = tmp_path_factory.mktemp("user")
    monkeypatch.setenv("SVM_LAB_HOME", str(folder))
    return folder
