"""Files damaged byte by byte.

A longer run, of 50 seeds: python -m tests.engine.files.test_damaged_bytes 50
"""

import random
import sys
import tempfile
import tracemalloc
from io import BytesIO
from pathlib import Path

import numpy as np
import pytest
from PIL import Image, PngImagePlugin
from scipy.io import savemat

from engine.files.choice import Choice
from engine.files.opening import open_file, open_text
from engine.files.points_table import points_table
from engine.files.scene_file import PNG_SCENE_KEY
from engine.files.table_export import to_csv, to_tsv
from engine.refusal import Refusal
from tests.engine.files.sample import table
from tests.engine.files.test_arrays import ARRAYS, X
from tests.engine.files.test_formats import FORMS as DIALECTS
from tests.engine.files.test_opening import FORMS
from tests.engine.files.test_saving import FIXTURE, SCENE

MAX_BYTES = 200 * 10**6
SPLINTERS = [*"\"',;\t\n #%{}[]:-.@", "", "1e999", "null", "9" * 30, "[" * 3000, "²", "\n\n"]


def picture(text, packed):
    file, info = BytesIO(), PngImagePlugin.PngInfo()
    info.add_text(PNG_SCENE_KEY, text, zip=packed)
    Image.new("RGB", (4, 4)).save(file, "PNG", pnginfo=info)
    return file.getvalue()


def damaged(data, rng):
    for _ in range(rng.randint(1, 4)):
        at, other = rng.randrange(len(data) + 1), rng.randrange(len(data) + 1)
        splinter = rng.choice(SPLINTERS).encode()
        piece = rng.choice([rng.randbytes(1), data[other : other + 30], splinter, splinter])
        data = data[:at] + piece + data[at + rng.choice([0, 1, 1, 4, 60]) :]
    return data


def array_files():
    for arrays in (ARRAYS["X and y"], ARRAYS["a record"], ARRAYS["words"] | {"meas_test": X}):
        for save in (np.savez, np.savez_compressed):
            save(file := BytesIO(), **arrays)
            yield file.getvalue()
        np.save(file := BytesIO(), next(iter(arrays.values())))
        yield file.getvalue()


def overwritten(data, rng):
    """Of the same length, so that the offsets in a binary file still lead somewhere."""
    data = bytearray(data)
    for _ in range(rng.randint(1, 3)):
        data[rng.randrange(len(data))] = rng.choice([0, 1, 57, 127, 255, rng.randrange(256)])
    return bytes(data)


def damaged_files(rng):
    for data in array_files():
        yield from (damaged(data, rng), overwritten(data, rng), overwritten(data, rng))
    texts = [*FORMS.values(), *DIALECTS.values(), table("{x},{word}"), table("{x} {y}")]
    scene = FIXTURE.read_text()
    for _ in range(20):
        text = rng.choice(texts)
        yield damaged(text.encode(), rng)
        yield damaged(to_tsv(points_table(SCENE, None)).encode(), rng)
        yield damaged(text.encode(rng.choice(["utf-16", "gb18030"])), rng)
        yield damaged(to_csv(points_table(SCENE, None)).encode(), rng)
        yield damaged(scene.encode(), rng)
        yield damaged(picture(scene, packed=rng.random() < 0.5), rng)
        yield picture(damaged(scene.encode(), rng).decode("latin-1"), packed=True)


def assert_gives_a_scene_or_a_refusal(read, *arguments):
    try:
        scene = read(*arguments).scene
    except Refusal as refusal:
        assert len(str(refusal).splitlines()) == 1
    else:
        assert set(scene.labels) <= {-1, 1}
        assert np.isfinite(scene.points).all()


def open_damaged_files(path, seed):
    rng = random.Random(seed)
    for data in damaged_files(rng):
        path.write_bytes(data)
        choice = Choice(labels_file=path if rng.random() < 0.2 else None)
        assert_gives_a_scene_or_a_refusal(open_file, path, choice)


@pytest.mark.parametrize("seed", range(3))
def test_damaged_text_gives_a_scene_or_a_refusal_of_one_line(seed):
    rng = random.Random(seed)
    samples = [*FORMS.values(), *[FIXTURE.read_text()] * 4]
    for _ in range(150):
        text = rng.choice(samples)
        for _ in range(rng.randint(1, 6)):
            at = rng.randrange(len(text) + 1)
            text = text[:at] + rng.choice(SPLINTERS) + text[at + rng.choice([0, 1, 5, 200]) :]
        assert_gives_a_scene_or_a_refusal(open_text, text)


@pytest.mark.filterwarnings("error")
def test_damaged_tables_scenes_and_pictures_give_a_scene_or_a_refusal(tmp_path):
    tracemalloc.start()
    try:
        open_damaged_files(tmp_path / "damaged", seed=0)
        assert tracemalloc.get_traced_memory()[1] < MAX_BYTES
    finally:
        tracemalloc.stop()


def test_a_damaged_matlab_file_is_refused(tmp_path):
    savemat(file := BytesIO(), ARRAYS["X and y"])
    rng = random.Random(0)
    for data in (file.getvalue()[:300], overwritten(file.getvalue()[:180], rng) + bytes(900)):
        (tmp_path / "a.mat").write_bytes(data)
        with pytest.raises(Refusal, match=r"MATLAB|No points"):
            open_file(tmp_path / "a.mat")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        for seed in range(1, int(sys.argv[1]) + 1):
            print(f"Seed {seed}", flush=True)
            open_damaged_files(Path(folder) / "damaged", seed)
