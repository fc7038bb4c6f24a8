"""The command under each kind of console, and under none."""

import errno
import io
import json
import sys

import pytest

import main
from engine import console
from engine.version import VERSION
from tests.gui.process import Process

WITHOUT_A_CONSOLE = "import sys; sys.stderr = None"


def test_the_version_is_printed(capsys):
    with pytest.raises(SystemExit, match="0"):
        main.main(["--version"])
    assert capsys.readouterr().out == f"svm-lab {VERSION}\n"


def test_a_file_name_that_is_not_text_is_still_refused_in_one_line(capfd):
    assert main.main(["solve", "caf\udce9.csv"]) == 2
    assert capfd.readouterr().err.strip() == r"svm-lab: There is no file caf\udce9.csv."


@pytest.mark.parametrize("page", ["cp437", "cp850", "cp936"])
def test_a_pipe_in_a_windows_code_page_gets_nothing_that_it_would_garble(page, monkeypatch):
    monkeypatch.setattr(console, "_encoding_for", lambda stream: page)
    monkeypatch.setattr(sys, "stdout", pipe := io.TextIOWrapper(io.BytesIO()))
    monkeypatch.setattr(sys, "stderr", io.TextIOWrapper(io.BytesIO()))
    assert main.main(["solve", "--example", "ramp", "--kernel", "rbf"]) == 0
    text = pipe.buffer.getvalue().decode("ascii")
    assert "|w|" in text and "\\" not in text


def test_json_is_ascii_whatever_the_names(tmp_path, capsys):
    (tmp_path / "a.csv").write_text("长,宽,类\n0,1,否\n2,3,是\n", "utf-8")
    assert main.main(["solve", str(tmp_path / "a.csv"), "--json"]) == 0
    output = capsys.readouterr().out
    assert output.isascii() and json.loads(output)["classes"] == ["否", "是"]


def test_what_windows_raises_for_a_closed_pipe_is_a_closed_pipe(monkeypatch):
    class Closed(io.StringIO):
        def write(self, text):
            raise OSError(errno.EINVAL, "Invalid argument")

    monkeypatch.setattr(sys, "stdout", Closed())
    with pytest.raises(BrokenPipeError):
        console.print_output("anything")


def test_with_no_console_a_refusal_appears_in_the_window(tmp_path, monkeypatch):
    (tmp_path / "sitecustomize.py").write_text(WITHOUT_A_CONSOLE)
    (tmp_path / "damaged.svmlab").write_text('{"format": "svm-lab", "version"')
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    lab = Process(tmp_path / "damaged.svmlab")
    try:
        assert "damaged" in lab.banner
        assert lab.ask("document.scene.size") == 70
    finally:
        lab.end()


def test_a_file_that_macos_hands_over_is_opened(tmp_path):
    (tmp_path / "two.csv").write_text("x1,x2,label\n0,0,-1\n7,1,1\n")
    event = f"load('PySide6').QtGui.QFileOpenEvent({str(tmp_path / 'two.csv')!r})"
    app = "load('PySide6').QtWidgets.QApplication.instance()"
    lab = Process()
    try:
        lab.ask(f"{app}.sendEvent({app}, {event})")
        assert lab.last_x == 7
    finally:
        lab.end()
