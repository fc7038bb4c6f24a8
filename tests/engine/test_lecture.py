from dataclasses import replace

import numpy as np
import pytest

from engine import edits
from engine import lecture as limits
from engine.display import Display, is_private
from engine.examples import example
from engine.lecture import MAX_ASIDE, MAX_SLIDES, Lecture, Slide
from engine.refusal import Refusal
from engine.scene import Note, Scene

SCENE = example("ramp")
A, B, C = (Slide(edits.with_settings(SCENE, C=k + 1), title=t) for k, t in enumerate("ABC"))


def titles(lecture):
    return "".join(slide.title for slide in lecture.slides)


@pytest.mark.parametrize(
    ("points", "labels"),
    [
        (np.zeros((4, 3)), np.ones(4)),
        (np.zeros((4, 3)), np.ones(6)),
        (np.zeros((2, 4)), np.ones(4)),
        (np.zeros(4), np.ones(2)),
        (np.zeros((4, 2)), np.ones(3)),
        (np.zeros((4, 2)), np.ones((4, 1))),
        (np.zeros((1, 2)), 1),
    ],
)
def test_wrong_shapes_are_refused(points, labels):
    with pytest.raises(Refusal, match="shape"):
        Scene.of(points, labels)


def test_wrong_shapes_are_not_added_either():
    with pytest.raises(Refusal, match="shape"):
        SCENE.extended(np.zeros((4, 3)), 1)


def test_an_arrow_follows_its_point_through_edits_and_then_stays_in_its_place():
    scene = replace(SCENE, notes=(Note("this one", (0, 3), row=40),))
    scene = edits.delete(scene.extended([9, 9], 1), np.array([0, 7, 50]))
    assert scene.notes[0].target(scene) == tuple(SCENE.points[40])
    scene = edits.place(scene, np.array([scene.notes[0].row]), [2, 2])
    scene = scene.take(np.arange(scene.size)[::-1])
    assert scene.notes[0].target(scene) == (2, 2)
    scene = edits.delete(scene, np.array([scene.notes[0].row]))
    assert scene.notes == (Note("this one", (0, 3), place=(2, 2)),)
    assert scene.rescaled((1, 1), (2, 4)).notes == (
        Note("this one", (-0.5, 0.5), None, (0.5, 0.25)),
    )


def test_the_current_slide_stays_current_through_changes_of_order():
    lecture = Lecture((A, B, C), current=1)
    for changed, order in (
        (lecture.moved(1, 2), "ACB"),
        (lecture.moved(2, 0), "CAB"),
        (lecture.without(0), "BC"),
        (lecture.inserted(1, [C, C]), "ACCBC"),
    ):
        assert (titles(changed), changed.slides[changed.current]) == (order, B)
    assert lecture.without(1).current is None


def test_two_slides_join_and_split_with_their_words_and_their_privacy():
    first = Slide(
        replace(example("circles"), imported=True), Display((0, 1, 0, 1)), speaker_notes="a"
    )
    second = Slide(SCENE, Display((-1, 0.5, 0, 2)), speaker_notes="b")
    joined = Lecture((first, second, C)).joined(0)
    both = joined.slides[0]
    assert (both.speaker_notes, both.display.view_range) == ("a\nb", (-1, 1, 0, 2))
    assert is_private(both.scene, both.display)
    assert [slide.scene for slide in joined.split(0).slides] == [first.scene, SCENE, C.scene]
    with pytest.raises(Refusal, match="cannot be joined"):
        joined.joined(0)


def test_before_follows_an_edit_only_if_it_had_the_same_points():
    edited = B.scene.extended([0, 0], 1)
    before = Lecture((A, B)).joined(0).slides[0].display.before
    assert before.shown(edited) == A.scene.extended([0, 0], 1)
    before = Lecture((A, Slide(edited))).joined(0).slides[0].display.before
    assert before.shown(edited.extended([1, 1], 1)) == A.scene


def test_only_work_that_no_slide_has_is_set_aside_and_only_once():
    lecture = Lecture((A,))
    for scene in (A.scene, Scene.of(), B.scene, C.scene, B.scene):
        lecture = lecture.with_aside(scene, Display())
    assert [work.scene for work in lecture.aside] == [C.scene, B.scene]
    for k in range(MAX_ASIDE):
        lecture = lecture.with_aside(SCENE.extended([k, 0], 1), Display())
    assert [work.scene.points[-1, 0] for work in lecture.aside] == list(range(MAX_ASIDE))


def test_a_lecture_refuses_past_its_limits(monkeypatch):
    full = Lecture().inserted(0, [A] * MAX_SLIDES)
    with pytest.raises(Refusal, match="at most 500 slides"):
        full.inserted(0, [A])
    monkeypatch.setattr(limits, "MAX_DIFFERENT_POINTS", 100)
    one_more_each = Lecture().inserted(0, [Slide(SCENE.extended([k, 0], 1)) for k in range(30)])
    with pytest.raises(Refusal, match="100 different points"):
        one_more_each.inserted(0, [Slide(SCENE.extended([30, 0], 1))])


@pytest.mark.parametrize("seed", range(20))
def test_the_limit_counts_each_different_point_once_however_slides_differ(seed, monkeypatch):
    rng = np.random.default_rng(seed)
    scenes = [Scene.of(rng.normal(size=(20, 2)), np.ones(20))]
    for _ in range(5):
        last = scenes[-1]
        moved = replace(last, points=last.points + (rng.random((last.size, 2)) < 0.1))
        edited = [moved, last.extended(rng.normal(size=2), 1), last.take(np.arange(1, last.size))]
        scenes.append(edited[rng.integers(3)])
    different = len(np.unique(np.concatenate([scene.points for scene in scenes]), axis=0))
    whole = Lecture(tuple(map(Slide, scenes)))
    monkeypatch.setattr("engine.lecture.MAX_DIFFERENT_POINTS", different)
    assert whole.checked() is whole
    monkeypatch.setattr("engine.lecture.MAX_DIFFERENT_POINTS", different - 1)
    with pytest.raises(Refusal):
        whole.checked()
