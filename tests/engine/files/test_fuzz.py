import random
import tracemalloc

import pytest

from engine.files.opening import open_file, open_text
from engine.refusal import Refusal
from tests.engine.files.test_opening import FORMS
from tests.engine.files.test_saving import FIXTURE

SPLINTERS = [*"\"',;\t\n #%{}[]:-.@", "", "1e999", "null", "9" * 30, "[" * 3000, "²", "\n\n"]


@pytest.mark.parametrize("seed", range(3))
def test_a_damaged_file_gives_a_scene_or_a_refusal_of_one_line(seed):
    rng = random.Random(seed)
    samples = [*FORMS.values(), *[FIXTURE.read_text()] * 4]
    for _ in range(150):
        text = rng.choice(samples)
        for _ in range(rng.randint(1, 6)):
            at = rng.randrange(len(text) + 1)
            text = text[:at] + rng.choice(SPLINTERS) + text[at + rng.choice([0, 1, 5, 200]) :]
        try:
            scene = open_text(text).scene
        except Refusal as refusal:
            assert "\n" not in str(refusal)
        else:
            assert set(scene.labels) <= {-1, 1}
            assert (abs(scene.points) < float("inf")).all()


def test_a_file_past_the_limit_is_refused_without_being_read(tmp_path):
    with (tmp_path / "large.csv").open("wb") as file:
        file.truncate(60 * 10**6)
    tracemalloc.start()
    with pytest.raises(Refusal, match="50 MB"):
        open_file(tmp_path / "large.csv")
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 10**6
