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

from engine.files.opening import open_file
from engine.files.points_table import points_table
from engine.files.scene_file import PNG_SCENE_KEY
from engine.files.table_export import to_csv
from engine.refusal import Refusal
from tests.engine.files.test_fuzz import SPLINTERS
from tests.engine.files.test_opening import FORMS
from tests.engine.files.test_saving import FIXTURE, SCENE

MAX_BYTES = 200 * 10**6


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


def damaged_files(rng):
    scene = FIXTURE.read_text()
    for _ in range(20):
        table = rng.choice(list(FORMS.values()))
        yield damaged(table.encode(), rng)
        yield damaged(table.encode(rng.choice(["utf-16", "gb18030"])), rng)
        yield damaged(to_csv(points_table(SCENE, None)).encode(), rng)
        yield damaged(scene.encode(), rng)
        yield damaged(picture(scene, packed=rng.random() < 0.5), rng)
        yield picture(damaged(scene.encode(), rng).decode("latin-1"), packed=True)


def open_damaged_files(path, seed):
    for data in damaged_files(random.Random(seed)):
        path.write_bytes(data)
        try:
            scene = open_file(path).scene
        except Refusal as refusal:
            assert len(str(refusal).splitlines()) == 1
        else:
            assert set(scene.labels) <= {-1, 1}
            assert np.isfinite(scene.points).all()


@pytest.mark.filterwarnings("error")
def test_damaged_tables_scenes_and_pictures_give_a_scene_or_a_refusal(tmp_path):
    tracemalloc.start()
    try:
        open_damaged_files(tmp_path / "damaged", seed=0)
        assert tracemalloc.get_traced_memory()[1] < MAX_BYTES
    finally:
        tracemalloc.stop()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        for seed in range(1, int(sys.argv[1]) + 1):
            print(f"Seed {seed}", flush=True)
            open_damaged_files(Path(folder) / "damaged", seed)
