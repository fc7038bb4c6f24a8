import os
import subprocess
import sys

import pytest

from tests.gui.process import ROOT

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="other systems bring their own")


def refusal(*arguments, **variables):
    unset = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "XDG_SESSION_TYPE")
    inherited = {name: value for name, value in os.environ.items() if name not in unset}
    result = subprocess.run(
        [sys.executable, "main.py", *map(str, arguments)],
        cwd=ROOT,
        env=inherited | {name: str(value) for name, value in variables.items()},
        capture_output=True,
        encoding="utf-8",
        timeout=60,
    )
    assert result.returncode == 2, result.stderr
    (line,) = result.stderr.splitlines()
    return line


def without(folder, *libraries):
    """The loader finds these empty files first, and so cannot load the libraries."""
    for library in libraries:
        (folder / library).touch()
    return {"LD_LIBRARY_PATH": folder}


def test_no_display_is_one_line():
    assert "no display" in refusal()


@pytest.mark.parametrize("command", ["window", "export"])
def test_missing_libraries_name_their_packages(tmp_path, command):
    export = ["export", "--example", "ramp", "-o", tmp_path / "a.png"]
    missing = without(tmp_path, "libEGL.so.1", "libxkbcommon.so.0")
    line = refusal(*(export if command == "export" else []), **missing)
    assert line.endswith("apt install libegl1 libxkbcommon0")


def test_a_missing_window_library_names_its_package(tmp_path):
    # The plugin cannot load, so nothing connects to this display.
    line = refusal(DISPLAY="none", **without(tmp_path, "libxcb-cursor.so.0"))
    assert "libxcb-cursor0" in line.partition("apt install")[2]


def test_a_system_without_fonts_names_a_font_package(tmp_path):
    (tmp_path / "fonts.conf").write_text(
        f"<fontconfig><cachedir>{tmp_path}</cachedir></fontconfig>"
    )
    line = refusal(QT_QPA_PLATFORM="offscreen", FONTCONFIG_FILE=tmp_path / "fonts.conf")
    assert line.endswith("apt install fonts-dejavu-core")
