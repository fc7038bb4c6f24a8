import pytest
from PySide6.QtCore import Qt

from engine.examples import example
from engine.files.opening import Opened
from engine.lessons import BUILT_IN, load_lesson
from engine.lessons.lesson import spoken
from gui.launch import Launch
from gui.window import Window
from tests.gui.filing import recoverable
from tests.gui.lecturer import CTRL
from tests.gui.lessons.learner import Learner

Key = Qt.Key
ONE_STEP = """
title = "Mine"
[[step]]
title = "<i>First</i>"
scene = "ramp"
text.zh_CN = "<img src=x> **{errors}** {{a}}"
"""


def test_leaving_gives_back_the_users_scene_its_look_and_its_history(lab, learner):
    view, document = lab.lab.view, lab.lab.document
    lab.click((-3, 2))
    lab.wheel((0, 0), 2)
    view.show_layer("slack", True)
    view.view.set("street")
    view.view_options.set({"tolerance": 0.1})
    lab.key(Key.Key_4)
    before = lab.scene, view.display, document.origin, document.undo_name

    learner.start("widest-street", "A small C buys a wide street")
    lab.click((0, 0))
    learner.start("ramp-loss", "The ramp loss is hinge with a cap")
    learner.commands.leave.trigger()
    learner.settle()

    assert (lab.scene, view.display, document.origin, document.undo_name) == before
    assert (view.view.value, view.view_options.value) == ("street", {"tolerance": 0.1})
    assert view.tool.value == "brush" and document.modified
    assert not learner.panel.isVisible()
    assert all(w.isVisible() for w in (lab.window.rounds, lab.window.compare, lab.window.views))


def test_undo_walks_back_through_the_steps_and_out_of_the_lesson(lab, learner):
    learner.start("ramp-loss")
    learner.push(learner.commands.next)
    learner.key(Key.Key_Z, CTRL)
    assert learner.title == "With clean labels, a few points hold the street"
    learner.key(Key.Key_Z, CTRL)
    assert lab.scene == example("ramp") and not learner.panel.isVisible()


def test_opening_an_example_ends_the_lesson_with_the_users_own_layers(lab, learner):
    layers = lab.lab.view.layers.value
    learner.start("widest-street")
    lab.window.examples.open_example("noisy")
    learner.settle()
    assert not learner.panel.isVisible()
    assert lab.lab.view.layers.value == layers and lab.plot.picture.round is not None


def test_figures_follow_an_edit_until_the_claim_lapses_and_r_restores_the_step(lab, learner):
    learner.start("ramp-loss", "Outliers tilt the boundary")
    start, scene = learner.read("text"), lab.scene
    lab.click((2.3, 2.3))
    learner.settle()
    assert "Now 11 orange points" in learner.read("text") and "16.93" not in learner.read("text")

    lab.push(lab.window.controls.losses.button(1))
    learner.settle()
    assert "16.93°" in learner.read("text") and "not yours" in learner.read("text")

    learner.key(Key.Key_R)
    assert (learner.read("text"), lab.scene) == (start, scene)


def test_a_task_done_with_another_outcome_does_not_claim_the_lessons(lab, learner):
    learner.start("widest-street", "Most points are bystanders")
    lab.click((-1.63, 2.43))  # a nail
    learner.key(Key.Key_Delete)
    assert "not yours" in learner.read("answer")


def test_the_answer_waits_for_the_end_of_the_drag(lab, learner):
    learner.start("widest-street", "These support vectors stand on the street's edge")
    lab.press((-1.63, 2.43))
    lab.move((-1.9, 2.15))
    lab.settle()
    assert learner.read("answer") == ""
    lab.release((-1.9, 2.15))
    learner.settle()
    assert "veto" in learner.read("answer")


def test_a_wrong_prediction_is_named_and_the_hidden_fit_comes_out(lab, learner):
    learner.start("widest-street")
    assert lab.plot.picture.round is None
    assert [line.name for line in lab.plot.picture.lines] == ["A", "B", "C"]
    learner.push(learner.panel.words.choices.button(2))
    assert learner.read("answer").startswith("You predicted “C”.")
    assert lab.plot.picture.round is lab.fit.final


def test_show_me_does_the_task_as_one_undo_step_that_is_not_unsaved_work(lab, learner):
    learner.start("widest-street", "A small C buys a wide street")
    learner.push(learner.commands.show_me)
    assert lab.scene.settings.C == 100 and "230 to 62" in learner.read("answer")
    assert not lab.lab.document.modified
    learner.key(Key.Key_Z, CTRL)
    assert lab.scene.settings.C == 0.001


def test_launch_flags_override_every_step_and_a_broken_claim_says_so(lab, learner):
    lab.window.begin(Launch(Opened(lab.scene), lesson="ramp-loss", model={"kernel": "rbf"}))
    learner.key(Key.Key_PageDown)
    assert lab.scene.settings.kernel == "rbf"
    assert "does not hold" in learner.read("text")


def test_a_new_window_on_the_same_lab_carries_on_at_the_same_step(lab, learner):
    learner.start("ramp-loss", "The ramp loss is hinge with a cap")
    old, lab.window = lab.window, Window(lab.lab)
    lab.window.show()
    old.close()
    old.deleteLater()
    again = Learner(lab)
    again.settle()
    assert again.title == "The ramp loss is hinge with a cap" and "16.93°" in again.read("question")
    again.commands.leave.trigger()
    assert lab.scene == example("ramp")


def test_a_teachers_lesson_in_one_language_opens_and_its_words_stay_text(lab, learner, tmp_path):
    (path := tmp_path / "mine.toml").write_text(ONE_STEP, encoding="utf-8")
    learner.commands.open.trigger()
    lab.dialog.fileSelected.emit(str(path))
    lab.dialog.close()
    learner.settle()
    assert (learner.title, learner.read("text")) == ("<i>First</i>", "<img src=x> 10 {a}")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('view = "sweeep"', "“view”: “sweeep” is not known"),
        ('layers = ["stret"]', "“layers”: “stret” is not known"),
        ("options.epochs = 1000000000", "“epochs” cannot be 1000000000"),
        ("options.epochs = 500.0", "“epochs” cannot be 500.0"),
        ("options.colour = 1", "“colour” is not known"),
    ],
)
def test_a_lesson_that_the_window_cannot_play_changes_nothing(lab, learner, tmp_path, line, cause):
    (path := tmp_path / "mine.toml").write_text(ONE_STEP + line, encoding="utf-8")
    learner.start(path)
    message = lab.window.banner.message.text()
    assert "Step 1" in message and cause in message
    assert learner.player.visit is None and lab.lab.document.undo_name is None


def test_the_menu_names_the_lessons_as_their_files_do(learner):
    for name in BUILT_IN:
        assert learner.commands.built_in[name].iconText() == spoken(load_lesson(name).title, "en")


def test_the_words_stay_in_sight_when_a_view_is_chosen_or_enlarged(lab, learner):
    learner.start("ramp-loss")
    assert not lab.window.views.isVisible()
    learner.key(Key.Key_2, CTRL)
    assert lab.window.views.page.isVisible() and lab.lab.views.report is not None
    learner.key(Key.Key_E)
    assert lab.window.views.page.large and learner.panel.isVisible()
    assert lab.window.size().toTuple() == (1280, 720)


def test_edited_steps_are_kept_apart_and_never_push_out_the_users_work(lab, learner, monkeypatch):
    monkeypatch.setattr("gui.state.recovery_store.MOST_KEPT", 2)
    lab.click((-3, 2))
    learner.start("ramp-loss")
    for _ in range(3):
        lab.click((-2, 2))
        learner.key(Key.Key_PageDown)
    (steps,) = recoverable(lab)
    assert steps.text() == "Lesson steps"
    assert len(lab.window.files.recovery.exercises.actions()) == 2
    learner.player.leave()
    assert lab.scene.size == 71
