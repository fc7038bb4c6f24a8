import itertools
from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtCore import QRectF, QSizeF

from engine.refusal import carry_on
from engine.scene import Note
from engine.table import Column, Table
from gui.figures.canvas import Canvas
from gui.figures.panels import Panel, Panels, as_page
from gui.figures.shared_legend import shared_keys
from gui.figures.table_drawing import TableDrawing, rows_left_out
from gui.figures.theme import LIGHT
from tests.gui.exporting import subject
from tests.gui.figures.drawn import THREE, XOR, figure_of
from tests.gui.figures.drawn import picture as picture_with

pytestmark = pytest.mark.usefixtures("qapp")

SLIDE = QSizeF(960, 540)


@pytest.fixture
def picture():
    return subject().question(carry_on).picture()


def frames(page, size=SLIDE):
    figure = page.new_figure(LIGHT)
    figure.draw(page, size)
    return [each.frame.mapRectToItem(figure, each.frame.rect()) for each in figure.figures]


@pytest.mark.parametrize("count", [1, 2, 3, 7, 30])
@pytest.mark.parametrize("size", [SLIDE, QSizeF(464, 464), QSizeF(400, 900)])
def test_panels_lie_on_the_page_and_never_overlap(picture, count, size):
    boxes = frames(Panels(title="Title", panels=(Panel(picture, "Round"),) * count), size)
    assert len(boxes) == count
    assert all(QRectF(0, 0, size.width(), size.height()).contains(box) for box in boxes)
    assert not any(a.intersects(b) for a, b in itertools.combinations(boxes, 2))


def test_the_length_of_the_title_does_not_move_the_plot(picture):
    page = as_page(picture)
    assert frames(replace(page, title="Short")) == frames(replace(page, title="Long " * 80))


def test_several_plots_share_a_legend_without_counts(picture):
    fewer = replace(picture, scene=picture.scene.take(np.arange(65)), solved=picture.scene)
    alone, shared = (
        sum(shared_keys(each, roomy=True), ()) for each in ([picture], [picture, fewer])
    )
    assert {key.name: key.count for key in alone}["dropped"] == 10
    assert [key.count for key in shared if key.name == "dropped"] == [None]
    assert "fit without the outliers" in [key.name for key in shared]


def test_a_canvas_can_show_pages_with_other_panels_in_turn(qtbot, picture):
    qtbot.addWidget(canvas := Canvas(LIGHT))
    for count in (2, 1, 3):
        canvas.draw(Panels(panels=(Panel(picture),) * count))
        canvas.grab()
        assert len(canvas.figure.figures) == count


@pytest.mark.parametrize("marked", [None, 0, 8, 9, 25, 48, 49])
def test_a_long_table_keeps_its_marked_row_and_counts_those_left_out(marked):
    table = Table((Column("k", "k", range(50), "count"),))
    rows = TableDrawing(table=table, marked_row=marked).rows_within(10)
    gaps = [rows_left_out(rows, place, 50) for place, row in enumerate(rows) if row is None]
    assert len(rows) == 10
    assert marked in rows
    assert len(rows) - len(gaps) + sum(int(gap.split()[-1]) for gap in gaps) == 50


@pytest.mark.parametrize("count", range(2, 7))
def test_panels_on_shared_axes_have_equal_frames_and_smaller_marks(picture, count):
    noted = replace(picture, title="", scene=replace(picture.scene, notes=(Note("Look", (0, 2)),)))
    page = Panels(title="Title", shared_axes=True, panels=(Panel(noted, "C", caption="3"),) * count)
    boxes, figure = frames(page), figure_of(page, SLIDE)
    plots = figure.figures
    assert len({plot.viewport for plot in plots}) == 1
    assert not any(a.intersects(b) for a, b in itertools.combinations(boxes, 2))
    assert [plot.left_axis.isVisible() for plot in plots] == [b.x() == boxes[0].x() for b in boxes]
    assert plots[0].points.scale_of_marks < 0.9
    assert [len(plot.note_boxes) for plot in plots] == [1] + [0] * (count - 1)


def test_plots_of_different_models_share_one_key_for_each_mark():
    pictures = [picture_with(THREE, C=0.1, class_weight=each) for each in (None, "balanced")]
    _, roles = shared_keys(pictures, roomy=False)
    assert [key.name.split(", ")[1] for key in roles] == ["0 < α < Cᵢ", "α = Cᵢ"]


def test_a_page_explains_only_the_lines_that_are_in_sight():
    def named(**model):
        legend = figure_of(as_page(picture_with(XOR, kernel="rbf", **model)), SLIDE).legend
        return [key.name for row in legend.rows for key in row if key.count is None]

    assert named(C=100, gamma=0.1) == ["boundary, f = 0", "street's edges (the margin)"]
    assert named(C=0.1) == ["boundary, f = 0"]
