from dataclasses import replace

import pytest
from pptx import Presentation

from engine import Refusal
from engine.lessons import BUILT_IN, load_lesson
from gui.export.choices import Choices
from gui.export.deck import write_deck
from gui.lessons.slides import lesson_slides

TWO_STEPS = """
title = "Mine"
[[step]]
title = "Tilted"
scene = "ramp"
settings.loss = "hinge"
text = "Off by **{hinge_tilt}**."
question = "And ramp?"
task = "Choose Ramp."
goal = ["is_ramp == 1"]
solution.settings.loss = "ramp"
answer = "{support} support vectors, down from {start_support}."
[[step]]
title = "Empty"
scene = "empty"
view = "street"
text = "Draw."
"""


@pytest.mark.parametrize("name", BUILT_IN)
def test_each_step_becomes_a_slide_whose_notes_are_filled_in(qapp, name):
    lesson = load_lesson(name)
    for step, slide in zip(lesson.steps, lesson_slides(lesson, {}), strict=True):
        assert slide.title == step.title["en"] and slide.page().panels
        assert not any(sign in slide.notes for sign in ("{", "**", " – ", "not hold", "not yours"))
        assert ("Answer: " in slide.notes) == (step.question is not None)


def test_settings_that_a_step_cannot_have_are_refused_by_step(qapp):
    with pytest.raises(Refusal, match=r"Step 1: The ramp loss has no hard margin"):
        list(lesson_slides(load_lesson("widest-street"), {"loss": "ramp"}))


def test_the_menu_writes_the_open_lesson_as_a_deck(lab, learner, tmp_path):
    (path := tmp_path / "mine.toml").write_text(TWO_STEPS)
    learner.start(path)
    learner.commands.exports[0].trigger()
    lab.dialog.fileSelected.emit(str(tmp_path / "deck.pptx"))
    lab.dialog.close()
    learner.settle()
    first, second = Presentation(tmp_path / "deck.pptx").slides
    assert (first.shapes.title.text, second.shapes.title.text) == ("Tilted", "Empty")
    assert first.notes_slide.notes_text_frame.text.splitlines() == [
        "Off by 16.93°.",
        "Ask: And ramp? Try it: Choose Ramp.",
        "Answer: 3 support vectors, down from 33.",
    ]


def test_a_step_without_a_question_shows_its_words_beside_the_figure(qapp, tmp_path):
    lesson = load_lesson("ramp-loss")
    write_deck(tmp_path / "a.pptx", lesson_slides(replace(lesson, steps=lesson.steps[-1:]), {}))
    (slide,) = Presentation(tmp_path / "a.pptx").slides
    _, words, figure, table = slide.shapes
    assert words.text.startswith("Hinge never gives up on a point")
    assert words.left + words.width <= min(figure.left, table.left)


def test_captions_name_a_kernel_as_the_controls_do(qapp, tmp_path):
    (path := tmp_path / "mine.toml").write_text(
        TWO_STEPS.replace('loss = "ramp"', 'kernel = "rbf"')
    )
    before, after = next(lesson_slides(load_lesson(path), {})).drawing.panels
    assert before.detail.startswith("Linear") and after.detail.startswith("RBF (Gaussian)")


def test_a_lessons_deck_is_an_export_like_any_other(lab, learner, tmp_path):
    (path := tmp_path / "mine.toml").write_text(TWO_STEPS)
    exports, shares = lab.window.exports, []
    exports.choices.shape = "paper"
    exports.choices.remember()
    exports.progress.advanced.connect(lambda *share: shares.append(share))
    learner.start(path)
    learner.commands.exports[1].trigger()
    lab.dialog.fileSelected.emit(str(tmp_path / "week3.2"))
    assert exports.progress.cancel.isEnabled()
    lab.dialog.close()
    learner.settle()
    assert b"/MediaBox [0 0 960" in (tmp_path / "week3.2.pdf").read_bytes()
    assert shares == [(0, 2), (1, 2)]
    assert Choices.remembered().export_folder == tmp_path
