import numpy as np
import pytest
from PySide6.QtCore import Qt

from engine.edits import with_settings
from engine.vary import Vary
from gui.export.slide_pages import slide_page
from tests.gui.lecturer import CTRL, SHIFT

Key = Qt.Key


@pytest.fixture
def presenter(lab, strip):
    strip.add_with_C("ab")
    lab.key(Key.Key_2, CTRL)
    strip.add()
    lab.lab.view.tool.set("erase")
    lab.key(Key.Key_Return, CTRL)
    assert lab.window.isFullScreen()
    lab.window.resize(1280, 720)  # the offscreen platform's own screen is small and square
    lab.settle()
    return lab.window.presenter


@pytest.mark.parametrize(
    ("forward", "back"),
    [
        (Key.Key_PageDown, Key.Key_PageUp),
        (Key.Key_Right, Key.Key_Left),
        (Key.Key_Down, Key.Key_Up),
        (Key.Key_Space, Key.Key_P),
    ],
)
def test_a_clicker_plays_the_slides_from_the_first(lab, strip, presenter, forward, back):
    assert not strip.widget.isVisible()
    seen = []
    for key in (back, forward, forward, forward, back):
        lab.key(key)
        seen.append(presenter.bar.place.text()[0])
    assert "".join(seen) == "12332" and lab.scene == strip.lecture.slides[1].scene


def test_the_audience_sees_what_the_slide_shows(lab, strip, presenter):
    beside = lab.window.side.presented
    assert (presenter.backdrop.drawing.title, lab.plot.drawing.title) == ("a", "")
    assert "C = 1" in presenter.backdrop.drawing.subtitle and not beside.isVisible()
    for _ in range(2):
        lab.key(Key.Key_PageDown)
    assert beside.isVisible() and beside.subject == "street"
    assert presenter.backdrop.drawing.title == lab.lab.views.report.sentence
    lab.key(Key.Key_Escape)
    assert strip.widget.isVisible() and lab.plot.drawing.title == lab.sentence
    assert not (presenter.backdrop.isVisible() or presenter.bar.isVisible())


def test_a_presented_slide_is_live_and_stays_as_it_was_kept(lab, strip, presenter):
    kept, bar = strip.lecture.slides, presenter.bar
    lab.drag((1.6, 2.5), (-3, 2.5))
    np.testing.assert_allclose(lab.scene.points[65], (-3, 2.5), atol=0.03)
    lab.push(bar.losses.button(0))
    lab.type_into(bar.sliders["C"].box, "50")
    assert (lab.fit.settings.loss, lab.fit.settings.C) == ("hinge", 50)
    assert not bar.sliders["gamma"].isVisible() and lab.plot.hasFocus()
    lab.push(bar.buttons[presenter.restore])
    assert (lab.scene, strip.lecture.slides) == (kept[0].scene, kept)

    lab.lab.document.apply("RBF", with_settings(lab.scene, kernel="rbf"))
    lab.type_into(bar.sliders["gamma"].box, "3")
    assert bar.sliders["gamma"].isVisible() and lab.fit.settings.gamma == 3
    assert presenter.active


def test_the_blanking_key_hides_the_slide_until_the_next_key(lab, presenter):
    lab.key(Key.Key_Period)
    assert lab.window.grab().toImage().pixelColor(640, 360).name() == "#000000"
    lab.key(Key.Key_PageDown)
    assert not presenter.blank.isVisible() and presenter.bar.place.text() == "1 / 3"


def test_presenting_ends_when_the_system_leaves_full_screen(lab, qtbot):
    lab.key(Key.Key_F5)
    lab.window.showNormal()
    qtbot.waitUntil(lambda: not lab.window.presenter.active)
    assert lab.window.menuBar().isVisible()


def test_shift_starts_from_the_current_slide(lab, strip):
    strip.add_with_C("ab")
    lab.key(Key.Key_F5, SHIFT)
    assert lab.window.presenter.bar.place.text() == "2 / 2"


@pytest.mark.parametrize("figure", ["compare", "view"])
def test_a_plot_for_each_loss_is_presented_as_in_the_deck_and_follows_a_drag(lab, strip, figure):
    strip.add()
    lab.lab.view.view.set("influence" if figure == "view" else "loss")
    strip.commands.editor.show_figure(figure)
    lab.key(Key.Key_F5)
    lab.window.resize(1280, 720)
    lab.settle()
    deck = slide_page(strip.lecture.slides[0])
    page = lab.window.presenter.backdrop.drawing
    assert (page.title, page.subtitle) == (deck.title, deck.subtitle)
    for shown, exported in zip(lab.plot.page.panels, deck.figure.panels, strict=True):
        assert (shown.heading, shown.detail) == (exported.heading, exported.detail)
        assert len(shown.drawing.overlays) == len(exported.drawing.overlays)
    before = lab.plot.page.panels[0].drawing.round.norm_w
    lab.drag((1.6, 2.5), (-3, 2.5))
    assert [panel.drawing.solved for panel in lab.plot.page.panels] == [lab.scene] * 2
    assert lab.plot.page.panels[0].drawing.round.norm_w != pytest.approx(before)


def test_a_view_slide_that_is_updated_to_panels_shows_them_alone(lab, strip):
    strip.commands.editor.add(with_view=True)
    lab.lab.view.vary.set(Vary("C", (1.0, 10.0)))
    strip.choose(strip.commands.update)
    assert strip.details.figure.currentText() == "Plot alone"
    lab.key(Key.Key_F5)
    assert len(lab.plot.page.panels) == 2 and not lab.window.side.presented.isVisible()


def test_the_bar_leaves_out_the_setting_that_is_side_by_side(lab, presenter):
    lab.lab.view.vary.set(Vary("C", (1.0, 10.0)))
    assert not presenter.bar.sliders["C"].isVisible()
    assert presenter.bar.losses.button(0).isVisible()


def test_the_bar_writes_out_the_f_of_one_plot_and_not_of_panels(lab, presenter):
    formula = presenter.bar.formula
    before = formula.text()
    assert formula.isVisible() and before.startswith("f(x) = ") and "x₁" in before
    lab.push(presenter.bar.losses.button(0))
    assert formula.text() != before
    lab.lab.view.vary.set(Vary.parse("C=1,10"))
    lab.settle()
    assert not formula.isVisible()
