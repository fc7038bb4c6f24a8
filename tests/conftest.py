import os

import pytest

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")


@pytest.fixture(autouse=True)
def user_folder(tmp_path_factory, monkeypatch):
    """No test sees the preferences or the unsaved work of the user, or of another test."""
    folder = tmp_path_factory.mktemp("user")
    monkeypatch.setenv("SVM_LAB_HOME", str(folder))
    return folder
