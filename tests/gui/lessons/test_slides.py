import re
from itertools import chain

import pytest
from pptx import Presentation
from pypdf import PdfReader
from PySide6.QtCore import Qt

from engine import Refusal
from engine.lessons import BUILT_IN, load_lesson
from gui.export.choices import Choices
from gui.export.deck import write_deck
from gui.export.slide_pages import slide_page
from gui.lessons.opening import ready_to_play
from gui.lessons.slides import lesson_slides
from tests.gui.exporting import pdf_text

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
def test_a_built_in_deck_has_a_title_and_each_answer_follows_its_question(qapp, name):
    lesson = load_lesson(name)
    slides = lesson_slides(lesson)
    kinds = [("question", "answer") if step.question else ("figure",) for step in lesson.steps]
    assert [slide.kind for slide in slides] == ["title", *chain(*kinds)]
    for slide in slides:
        said = f"{slide.title} {slide.text} {slide.speaker_notes}"
        assert not any(sign in said for sign in ("{", " – ", "not hold", "not yours")), said
        assert "**" not in slide.title + slide.speaker_notes
        if slide.kind == "answer":
            assert slide.text.startswith("**✓ ") and re.search(r"\d", slide.text), slide.title
        if slide.kind == "question":
            assert "influence" not in slide.display.layers


def test_a_pdf_prints_a_steps_whole_text_question_and_answer_at_their_longest(qapp, tmp_path):
    texts = {key: " ".join(f"{key[0]}{k:04}" for k in range(200)) for key in ("text", "answer")}
    keys = {**texts, "question": " ".join(f"q{k:04}" for k in range(200)), "view": "loss"}
    step = "".join(f'{key} = "{text}"\n' for key, text in keys.items())
    (path := tmp_path / "mine.toml").write_text(
        f'title = "Mine"\n[[step]]\ntitle = "Long"\nscene = "ramp"\n{step}'
    )
    write_deck(tmp_path / "a.pdf", map(slide_page, lesson_slides(load_lesson(path))))
    _, asking, answering, _ = pdf_text(tmp_path / "a.pdf").split("\f")
    assert set(f"{keys['text']} {keys['question']}".split()) <= set(asking.split())
    assert set(keys["answer"].split()) <= set(answering.split())


def test_settings_that_a_step_cannot_have_are_refused_by_step(qapp):
    with pytest.raises(Refusal, match=r"Step 1: The ramp loss has no hard margin"):
        ready_to_play(load_lesson("widest-street"), {"loss": "ramp"})


def test_the_menu_writes_the_open_lesson_as_a_deck(lab, learner, tmp_path):
    (path := tmp_path / "mine.toml").write_text(TWO_STEPS)
    learner.start(path)
    learner.commands.exports[0].trigger()
    lab.dialog.fileSelected.emit(str(tmp_path / "deck.pptx"))
    lab.dialog.close()
    learner.settle()
    _, question, answer, _ = slides = list(Presentation(tmp_path / "deck.pptx").slides)
    titles = [slide.shapes.title.text for slide in slides]
    assert titles == ["Mine", "Tilted", "Answer: Tilted", "Empty"]
    assert question.placeholders[1].text == "Off by 16.93°.\nAnd ramp?"
    assert answer.placeholders[1].text == "3 support vectors, down from 33."
    assert question.notes_slide.notes_text_frame.text.splitlines() == [
        "Off by 16.93°.",
        "Ask: And ramp?",
        "Try it: Choose Ramp.",
    ]


def test_an_answers_title_is_not_asserted_where_other_settings_make_it_untrue(qapp, tmp_path):
    more = 'answer_title = "Only {support} are left"\nanswer_claims = ["support < 5"]\nanswer ='
    (path := tmp_path / "mine.toml").write_text(TWO_STEPS.replace("answer =", more))
    assert lesson_slides(load_lesson(path))[2].title == "Only 3 are left"
    untrue = lesson_slides(ready_to_play(load_lesson(path), {"C": 0.01}))[2]
    assert untrue.title == "Tilted" and "does not hold" in untrue.text


def test_a_copied_step_is_the_users_own_and_the_same_keys_page_through_it(lab, learner):
    learner.start("widest-street")
    learner.commands.copy_step.trigger()
    learner.settle()
    learner.player.leave()
    assert [slide.kind for slide in lab.lab.document.lecture.slides] == ["question", "answer"]
    learner.key(Qt.Key.Key_PageDown)
    picture = lab.lab.picture()
    assert picture.round is None and [line.name for line in picture.lines] == ["A", "B", "C"]
    learner.key(Qt.Key.Key_N)
    assert learner.player.index == 1 and lab.lab.picture().round is not None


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
    assert PdfReader(tmp_path / "week3.2.pdf").pages[0].mediabox.width == 960
    assert shares == [(k, 4) for k in range(4)]
    assert Choices.remembered().export_folder == tmp_path
