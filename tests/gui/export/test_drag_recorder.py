import itertools

import numpy as np
import pytest

from engine import edits
from engine.examples import example
from gui.export import drag_recorder
from gui.state.document import Document, Origin


@pytest.fixture
def recorder(qapp, monkeypatch):
    clock = itertools.count(step=0.02)
    monkeypatch.setattr(drag_recorder, "monotonic", lambda: next(clock))
    document = Document(Origin.of("ramp", example("ramp")))
    return drag_recorder.DragRecorder(document, document), document


def drag(document, moves):
    for _ in range(moves):
        document.preview("Move", edits.move(document.scene, np.array([0]), np.array([0.01, 0])))


def test_a_long_drag_keeps_its_ends_and_an_even_sample_between(recorder):
    recorder, document = recorder
    start = document.scene
    drag(document, 3000)
    document.commit()
    scenes = [moment.scene for moment in recorder.last]
    assert 40 < len(scenes) <= drag_recorder.MOST_MOMENTS + 1
    assert (scenes[0], scenes[-1]) == (start, document.scene)
    assert np.diff([scene.points[0, 0] for scene in scenes]).max() < 1.5


def test_a_click_or_a_cancelled_drag_leaves_the_last_drag(recorder):
    recorder, document = recorder
    drag(document, 20)
    document.commit()
    last = recorder.last
    drag(document, 1)
    document.commit()
    drag(document, 20)
    document.cancel()
    assert last
    assert recorder.last is last


def test_a_drag_is_forgotten_when_other_data_is_opened(recorder):
    recorder, document = recorder
    drag(document, 20)
    document.commit()
    document.open(Origin.of("noisy", example("noisy")))
    assert recorder.last == ()
