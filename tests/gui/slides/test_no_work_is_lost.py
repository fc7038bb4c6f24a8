import random

import pytest

from engine.examples import example
from engine.files.opening import open_file as read
from gui.state.origin import Origin


def scenes_in(scene, lecture):
    slides = (*lecture.slides, *lecture.aside)
    befores = [s.display.before.shown(s.scene) for s in slides if s.display.before]
    return [scene, *(slide.scene for slide in slides), *befores]


@pytest.mark.parametrize("seed", range(3))
def test_whatever_is_done_edited_work_stays_in_the_lecture_and_on_disk(
    lab, strip, user_folder, seed
):
    rng, commands, document = random.Random(seed), strip.commands, lab.lab.document
    lessons, editor = lab.window.lessons, commands.editor
    strip.add()
    harmless = [
        *(each.trigger for each in (commands.add, commands.duplicate, commands.revert)),
        *(each.trigger for each in (commands.earlier, commands.later, commands.hide_fit)),
        *(each.trigger for each in (commands.join, commands.split, lessons.next, lessons.leave)),
        lambda: document.go_to_slide(rng.randrange(len(strip.lecture.slides))),
        lambda: document.open(Origin.of("circles", example("circles"))),
        lambda: strip.lecture.aside and editor.bring_back(rng.choice(strip.lecture.aside)),
        lambda: rng.random() < 0.3 and lessons.begin("widest-street", {}),
    ]
    start, works = (lab.scene, strip.lecture), []
    for step in range(70):
        if rng.random() < 0.4:
            document.apply("Add", lab.scene.extended([step, seed], 1))
            works.append(lab.scene)
        rng.choice(harmless)()
        # An edit builds on the work that is on screen, so each is kept as the start of a later one.
        kept = scenes_in(lab.scene, strip.lecture)
        for work in works:
            assert any((each.points == work.points[-1]).all(axis=1).any() for each in kept)
    assert lab.lab.autosave.flush() == []
    (copy,) = (user_folder / "unsaved").glob("*.live.svmlab")
    assert (read(copy).scene, read(copy).lecture) == (lab.scene, strip.lecture)
    while document.undo_name and (lab.scene, strip.lecture) != start:
        document.undo()
    assert (lab.scene, strip.lecture) == start
