from dataclasses import replace
from types import SimpleNamespace
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image
from PySide6.QtCore import QRectF, Qt
from PySide6.QtWidgets import QGraphicsRectItem

from engine.display import Display
from engine.examples import example
from engine.files.causes import FileCause
from engine.files.opening import open_file
from engine.generators import generate
from engine.refusal import Cancelled, Refusal, carry_on
from engine.scene import Recipe
from engine.vary import Vary
from gui.export.request import Request, view_names
from gui.export.saving import save
from gui.export.style import SHAPES, Shape, Style
from gui.export.subject import Subject
from gui.export.svg import write_svg
from gui.figures.canvas import Figure
from gui.figures.layer import Layer
from gui.figures.theme import DARK, LIGHT
from tests.gui.exporting import (
    CHINESE,
    MARKUP,
    block_differences,
    curved_scene,
    exported,
    pdf_text,
    pixels,
    rasterised_elsewhere,
    run_tool,
    subject,
)

pytestmark = pytest.mark.usefixtures("qapp")


def share_of(image, colour):
    return (image == tuple(bytes.fromhex(colour[1:]))).all(axis=2).mean()


@pytest.mark.parametrize(("name", "theme"), [("light", LIGHT), ("dark", DARK)])
def test_a_png_is_a_slide_with_regions_street_and_both_classes(tmp_path, name, theme):
    image = pixels(exported(tmp_path / "a.png", style=Style(theme_name=name)))
    assert image.shape == (1080, 1920, 3)
    assert share_of(image[:10], theme.paper) == 1
    for fill in (theme.positive_region, theme.negative_region):
        assert share_of(image, fill) > 0.03
    assert share_of(image, theme.positive_street) + share_of(image, theme.negative_street) > 0.03
    for ink in (theme.positive, theme.negative, theme.other, theme.text):
        assert share_of(image, ink) > 1e-4


def test_a_transparent_png_has_no_paper(tmp_path):
    image = pixels(exported(tmp_path / "a.png", style=Style(theme_name="transparent")), "RGBA")
    assert image[:10, :, 3].max() == 0
    assert image[500, 700, 3] == 255


def test_a_large_png_is_the_same_picture(tmp_path):
    usual = pixels(exported(tmp_path / "a.png"))
    with Image.open(exported(tmp_path / "b.png", style=Style(Shape(3840, 2160)))) as large:
        halved = np.asarray(large.reduce(2)).astype(int)
    assert block_differences(usual, halved).max() < 16


@pytest.mark.parametrize("theme", ["light", "dark"])
@pytest.mark.parametrize("curved", [False, True])
def test_vectors_look_like_the_png(tmp_path, theme, curved):
    scene, asked = curved_scene() if curved else None, {"view": "rounds", "title": CHINESE}
    # Large letters are painted from their outlines, unhinted, as the other renderers paint them.
    large = exported(tmp_path / "a.png", scene, style=Style(Shape(7680, 4320), theme), **asked)
    with Image.open(large) as image:
        png = np.asarray(image.reduce(4)).astype(int)
    for suffix in (".svg", ".pdf"):
        path = exported(tmp_path / f"a{suffix}", scene, style=Style(theme_name=theme), **asked)
        differences = block_differences(png, rasterised_elsewhere(path))
        assert differences.mean() < 0.8
        assert differences.max() < 30


@pytest.mark.parametrize("view", view_names())
def test_every_view_is_a_true_vector_that_looks_like_its_png(tmp_path, view):
    shown, request = subject(), Request(view, style=Style(Shape(1280, 720)))
    for suffix in (".png", ".svg", ".pdf"):
        save(tmp_path / f"a{suffix}", shown, request)
    png = pixels(tmp_path / "a.png")
    assert png.std() > 15
    assert block_differences(png, rasterised_elsewhere(tmp_path / "a.svg")).max() < 30
    assert b"<image" not in (tmp_path / "a.svg").read_bytes()
    assert len(run_tool("pdfimages", "-list", tmp_path / "a.pdf").splitlines()) == 2


@pytest.mark.parametrize("suffix", [".svg", ".pdf"])
def test_a_crowd_of_points_keeps_its_place_in_a_vector_file(tmp_path, suffix):
    crowd = generate(Recipe("noisy", 1500, 0.8, seed=1))
    asked = {"title": "", "legend": False}
    png = pixels(exported(tmp_path / "a.png", crowd, **asked))
    vector = rasterised_elsewhere(exported(tmp_path / f"a{suffix}", crowd, **asked))
    assert block_differences(png, vector).max() < 30
    assert (tmp_path / f"a{suffix}").stat().st_size < 200 * crowd.size  # each look is written once


@pytest.mark.parametrize("suffix", [".svg", ".pdf"])
def test_each_of_six_shrunken_panels_has_its_crowd_in_a_vector_file(tmp_path, suffix):
    crowd = generate(Recipe("noisy", 300, 0.8, seed=1))
    shown = Subject(crowd, Display(vary=Vary.parse("C=0.02,0.2,2,4,20,200")))
    request = Request(style=Style(SHAPES["paper"]), title="", legend=False)
    for each in (".png", suffix):
        save(tmp_path / f"a{each}", shown, request)
    vector = rasterised_elsewhere(tmp_path / f"a{suffix}", 2100, 2100)
    assert block_differences(pixels(tmp_path / "a.png"), vector, side=48).max() < 30


def test_a_frame_clips_only_its_own_layers_in_an_svg(tmp_path):
    class Fill(Layer):
        def __init__(self, parent, area, colour):
            super().__init__(parent, LIGHT)
            self.area, self.colour = area, colour

        def render(self, painter):
            painter.fillRect(self.area, self.colour)

    class Framed(Figure):
        def draw_by_panel(self, page, size):
            frame = QGraphicsRectItem(0, 0, 10, 10, self)
            frame.setFlag(frame.GraphicsItemFlag.ItemClipsChildrenToShape)
            self.parts = (
                frame,
                Fill(frame, QRectF(0, 0, 960, 540), Qt.GlobalColor.blue),
                Fill(self, QRectF(100, 100, 100, 100), Qt.GlobalColor.red),
            )
            yield None

    page = SimpleNamespace(title="", subtitle="", new_figure=Framed)
    with (tmp_path / "a.svg").open("wb") as file:
        write_svg(file, page, Style(), carry_on)
    diagonal = rasterised_elsewhere(tmp_path / "a.svg")[[10, 30, 300], [10, 30, 300]]
    assert diagonal.tolist() == [[0, 0, 255], [255, 255, 255], [255, 0, 0]]


def test_an_svg_needs_no_font_and_keeps_markup_as_text(tmp_path):
    title = f"{MARKUP} \x07 {CHINESE}"
    root = ElementTree.parse(exported(tmp_path / "a.svg", curved_scene(), title=title)).getroot()
    tags = {element.tag.partition("}")[2] for element in root.iter()}
    assert "path" in tags and not tags & {"text", "image", "b"}
    assert root.findtext("{*}title") == title.replace("\x07", " ")
    assert MARKUP in [element.get("aria-label") for element in root.iter()]


def test_an_emoji_in_an_svg_looks_as_in_the_png(tmp_path):
    png = pixels(exported(tmp_path / "a.png", title="Look 😀 here"))
    vector = rasterised_elsewhere(exported(tmp_path / "a.svg", title="Look 😀 here"))
    assert block_differences(png, vector).max() < 30


def test_the_text_of_a_pdf_reads_back_as_it_was_written(tmp_path):
    title = f"fit 1x2 (3) −4 + 5 = 16.93° {CHINESE}"
    text = pdf_text(exported(tmp_path / "a.pdf", curved_scene(), view="rounds", title=title))
    assert title in " ".join(text.split())
    assert MARKUP in text
    assert "102.32" in pdf_text(exported(tmp_path / "b.pdf", view="rounds"))


def test_a_paper_column_is_three_and_a_half_inches_wide(tmp_path):
    info = run_tool("pdfinfo", exported(tmp_path / "a.pdf", style=Style(SHAPES["paper"])))
    assert "252 x 252 pts" in info


@pytest.mark.parametrize("size", [(16, 16), (7680, 768), (200, 2000), (333, 777)])
def test_any_size_within_the_limits_is_written_exactly(tmp_path, size):
    style = Style(Shape(*size), text_size=160)
    assert pixels(exported(tmp_path / "a.png", view="compare", style=style)).shape[1::-1] == size


def test_the_rounds_of_a_series_share_their_axes(tmp_path):
    paths = save(tmp_path / "r.png", subject(), Request("rounds", "files"))
    assert [path.name for path in paths] == ["r-1.png", "r-2.png", "r-3.png"]
    first, second, third = map(pixels, paths)
    for other in (second, third):
        assert np.array_equal(first[120:, :134], other[120:, :134])
        assert np.array_equal(first[980:, :1100], other[980:, :1100])
        assert not np.array_equal(first[200:900, 200:1000], other[200:900, 200:1000])


def test_a_png_opens_again_as_its_scene(tmp_path):
    display = Display((-5.0, 5.0, -4.0, 4.5), frozenset({"street"}))
    save(tmp_path / "a.png", Subject(curved_scene(), display), Request())
    opened = open_file(tmp_path / "a.png")
    assert (opened.scene, opened.display) == (curved_scene(), display)


def test_imported_points_stay_out_of_a_png_unless_asked(tmp_path):
    private = replace(example("ramp"), imported=True)
    with pytest.raises(Refusal) as refused:
        open_file(exported(tmp_path / "a.png", private))
    assert refused.value.cause is FileCause.PNG_WITHOUT_SCENE
    assert open_file(exported(tmp_path / "b.png", private, share_imported=True)).scene == private


@pytest.mark.parametrize(
    ("name", "layout"),
    [
        ("a.png", "files"),
        ("a.svg", "files"),
        ("a.pdf", "deck"),
        ("a.pptx", "deck"),
        ("a.gif", "single"),
    ],
)
def test_a_cancelled_export_leaves_the_folder_as_it_was(tmp_path, name, layout):
    (tmp_path / name).write_text("earlier")

    def cancel_at_the_third(done, total):
        if done == 2:
            raise Cancelled

    with pytest.raises(Cancelled):
        save(tmp_path / name, subject(), Request(layout=layout), progress=cancel_at_the_third)
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [(name, "earlier")]
