import errno
import math
import os
import sys
from contextlib import nullcontext
from dataclasses import replace
from itertools import count
from pathlib import Path
from subprocess import PIPE, Popen

import numpy as np
import pytest
from PIL import Image, PngImagePlugin

from engine import solve
from engine.display import Display
from engine.files import atomic
from engine.files.atomic import writing
from engine.files.opening import open_file, open_text
from engine.files.points_table import points_table
from engine.files.scene_file import PNG_SCENE_KEY, save_scene, scene_to_json
from engine.files.table_export import save_table, to_csv, to_html, to_latex, to_markdown, to_tsv
from engine.refusal import Cancelled, Refusal
from engine.scene import Recipe, Scene
from engine.settings import Settings
from engine.table import Column, Table

FIXTURE = Path(__file__).with_name("version_1.svmlab")
SCENE = Scene(
    np.array([[0.1, 1 / 3], [2.5, -1e-300], [1.234, 4.0], [-3.0, 2.0]]),
    np.array([-1.0, 1.0, 1.0, -1.0]),
    outlier=np.array([False, True, False, False]),
    test=np.array([False, False, True, False]),
    settings=Settings(kernel="rbf", C=math.inf, gamma=0.5),
    axis_names=("年龄", "=1+1"),
    class_names=("z, <b>", '=A1&"a"'),
    recipe=Recipe("moons", 4, 0.1, 7),
)
DISPLAY = Display((-4.0, 4.0, -1.0, 5.0), frozenset({"street"}))


def test_a_version_1_file_opens_for_good():
    opened = open_file(FIXTURE)
    assert (opened.scene, opened.display) == (SCENE, DISPLAY)


@pytest.mark.parametrize("scene", [SCENE, Scene.of(), replace(SCENE, settings=Settings(gamma=-1))])
def test_a_saved_scene_reopens_exactly(tmp_path, scene):
    save_scene(tmp_path / "a.svmlab", scene, DISPLAY)
    assert open_file(tmp_path / "a.svmlab").scene == scene


def test_a_newer_scene_is_refused():
    with pytest.raises(Refusal, match="newer"):
        open_text(FIXTURE.read_text().replace('"version": 1', '"version": 3'))


def test_a_png_opens_only_if_it_carries_a_scene(tmp_path):
    path, info = tmp_path / "a.png", PngImagePlugin.PngInfo()
    info.add_text(PNG_SCENE_KEY, scene_to_json(SCENE, DISPLAY) + " " * 2**21, zip=True)
    Image.new("RGB", (4, 4)).save(path, pnginfo=info)
    assert open_file(path).scene == SCENE
    Image.new("RGB", (4, 4)).save(path)
    with pytest.raises(Refusal, match="holds no scene"):
        open_file(path)


def test_the_points_table_reopens_as_the_same_scene(tmp_path):
    fit = solve(SCENE.training.points, SCENE.training.labels, SCENE.settings)
    table = points_table(SCENE, fit.final)
    assert np.isnan(table["alpha"].values).tolist() == SCENE.test.tolist()
    assert np.allclose(table["f"].values, fit.decision(SCENE.points))
    save_table(tmp_path / "a.csv", table)
    expected = replace(SCENE, recipe=None, imported=True)
    assert open_file(tmp_path / "a.csv").scene == expected
    assert open_text(to_tsv(table)).scene == expected


def test_a_cancelled_write_leaves_the_old_file_and_nothing_else(tmp_path):
    path = tmp_path / "a"
    path.write_text("old")
    with pytest.raises(Cancelled), writing(path) as file:
        file.write(b"new")
        raise Cancelled
    assert (list(tmp_path.iterdir()), path.read_text()) == ([path], "old")


def test_a_failed_write_names_the_file(tmp_path):
    with pytest.raises(Refusal, match="Cannot write a"), writing(tmp_path / "nowhere" / "a"):
        pass


def test_text_stays_text_and_negative_numbers_stay_numbers():
    words = Column("name", "Name", ["=1+1", r"<b>a|\input"], "text")
    table = Table((words, Column("w", "‖w‖", [-0.5, None])))
    assert to_csv(table) == "name,w\n'=1+1,-0.5\n<b>a|\\input,\n"
    assert "'=1+1\t-0.500" in to_tsv(table)
    assert "&lt;b&gt;" in to_html(table)
    assert r"\<b\>a\|\\input" in to_markdown(table)
    assert to_latex(table).isascii()
    assert r"\input" not in to_latex(table)


KILLED_SAVE = """
import sys
from pathlib import Path
from engine.files.atomic import writing
with writing(Path(sys.argv[1])) as file:
    print("writing", flush=True)
    sys.stdin.read()
"""


def test_a_save_clears_the_draft_of_a_killed_save_and_no_other(tmp_path):
    mine = tmp_path / ".svmlab-my-own-notes.tmp"
    mine.touch()
    command = [sys.executable, "-c", KILLED_SAVE, tmp_path / "a"]
    with Popen(command, stdin=PIPE, stdout=PIPE, cwd=Path(__file__).parents[3]) as other:
        assert other.stdout.readline()
        (draft,) = tmp_path.glob(atomic.DRAFTS)
        os.utime(draft, (10**9, 10**9))
        save_scene(tmp_path / "b", SCENE, DISPLAY)
        assert draft.exists()
        other.kill()
    with writing(tmp_path / "c"), writing(tmp_path / "d"):
        pass
    assert sorted(path.name for path in tmp_path.iterdir()) == [mine.name, "b", "c", "d"]


@pytest.mark.parametrize("held", [2, 100])
def test_a_save_waits_for_a_scanner_but_not_for_powerpoint(tmp_path, monkeypatch, held):
    path, tries, rename = tmp_path / "deck.pptx", count(), Path.replace

    def denied_while_held(draft, target):
        if next(tries) < held:
            raise PermissionError(errno.EACCES, "Access is denied")
        rename(draft, target)

    path.write_text("old")
    monkeypatch.setattr(Path, "replace", denied_while_held)
    monkeypatch.setattr(atomic, "RETRY_WAITS", (0, 0, 0))
    refused = pytest.raises(Refusal, match=r"deck\.pptx is open in another program")
    with refused if held > 3 else nullcontext(), writing(path) as file:
        file.write(b"new")
    assert (list(tmp_path.iterdir()), path.read_text()) == ([path], "old" if held > 3 else "new")
