import numpy as np
import pytest
from PIL import Image, ImageSequence

from gui.export.request import Request
from gui.export.saving import save
from gui.export.style import Shape, Style
from tests.gui.exporting import exported, pixels, subject

pytestmark = pytest.mark.usefixtures("qapp")


def frames_in(path):
    with Image.open(path) as gif:
        assert gif.info["loop"] == 0
        return [np.asarray(each.convert("RGB")).astype(int) for each in ImageSequence.Iterator(gif)]


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_a_gif_of_the_rounds_has_the_colours_of_their_pngs(tmp_path, theme):
    style = Style(Shape(960, 540), theme)
    frames = frames_in(exported(tmp_path / "a.gif", view="rounds", style=style))
    pngs = save(tmp_path / "a.png", subject(), Request("rounds", "files", style))
    assert len(frames) == 3
    for frame, png in zip(frames, pngs, strict=True):
        error = np.abs(frame - pixels(png)).max(axis=2)
        assert (error == 0).mean() > 0.92
        assert error.mean() < 0.5


@pytest.mark.parametrize("view", ["smo", "sweep"])
def test_a_gif_of_a_view_moves(tmp_path, view):
    frames = frames_in(exported(tmp_path / "a.gif", view=view, style=Style(Shape(320, 180))))
    assert len(frames) > 5
    assert (frames[0] != frames[-1]).any(axis=2).mean() > 0.02


@pytest.mark.parametrize("frames_at_once", [1, 2])
def test_a_gif_written_in_parts_plays_the_same(tmp_path, monkeypatch, frames_at_once):
    asked = {"view": "rounds", "style": Style(Shape(320, 180))}
    whole = frames_in(exported(tmp_path / "a.gif", **asked))
    monkeypatch.setattr("gui.export.gif.PIXELS_AT_ONCE", frames_at_once * 320 * 180)
    assert np.array_equal(frames_in(exported(tmp_path / "b.gif", **asked)), whole)
    with Image.open(tmp_path / "b.gif") as gif:
        assert [each.info["duration"] for each in ImageSequence.Iterator(gif)] == [1500, 1500, 2500]
