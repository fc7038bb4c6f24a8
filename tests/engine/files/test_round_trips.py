import re
import shutil
import subprocess
from dataclasses import replace

import numpy as np
import pytest

from engine import solve
from engine.files.opening import open_file, open_text
from engine.files.points_table import points_table
from engine.files.table_export import save_table, to_csv, to_html, to_latex, to_markdown, to_tsv
from engine.scene import Scene
from engine.settings import Settings
from engine.table import Column, Table

NAMES = ["=1+1", "<b>x</b>", "a,b;c\td", 'say "hi"', "two\nlines", "#1", "% fat", "NA", "1,5", "是"]


def random_scene(seed, size):
    rng = np.random.default_rng(seed)
    points = rng.normal(size=(size, 2)) * 10.0 ** rng.integers(-3, 6)
    if seed % 3 == 1:
        points = rng.uniform(1, 9, (size, 2)).round(3)  # These look like thousands.
    if seed % 3 == 2:
        points[:, 0] = np.arange(size)  # These look like a row counter.
    names = rng.permutation(NAMES).tolist()
    return Scene(
        points,
        rng.choice([-1.0, 1.0], size),
        outlier=rng.random(size) < 0.2,
        test=rng.random(size) < 0.2,
        settings=Settings(loss="ramp", kernel="poly", C=float(rng.uniform(0.1, 9))),
        axis_names=tuple(names[:2]),
        class_names=tuple(names[2:4]),
        imported=True,
    )


@pytest.mark.parametrize("size", [1, 2, 5, 40, 3000])
@pytest.mark.parametrize("seed", range(6))
def test_a_points_table_saved_or_pasted_is_the_same_scene(tmp_path, seed, size):
    scene = random_scene(seed, size)
    table = points_table(scene, None)
    save_table(tmp_path / "points.csv", table)
    for opened in (open_file(tmp_path / "points.csv"), open_text(to_tsv(table))):
        assert (opened.scene, opened.skipped) == (scene, 0)


@pytest.mark.skipif(not shutil.which("pdflatex"), reason="needs pdflatex")
def test_latex_tables_compile_with_no_package(tmp_path):
    scene = replace(random_scene(1, 8), settings=Settings())
    fit = solve(scene.training.points, scene.training.labels, scene.settings)
    symbols = [
        chr(code) for code in (*range(1, 0x180), *range(0x391, 0x3CA), *range(0x2010, 0x2090))
    ]
    words = [*NAMES, r"\input{x}", "[1]", "*", "‖w‖ ≤ ∞", "x₁²", "👩‍🎨", *symbols]
    tables = [points_table(scene, fit.final), Table((Column("name", "α & β", words, "text"),))]
    body = "\n\n".join(map(to_latex, tables))
    document = f"\\documentclass{{article}}\\begin{{document}}\n{body}\\end{{document}}\n"
    (tmp_path / "a.tex").write_text(document, encoding="utf-8")
    command = ["pdflatex", "-interaction=nonstopmode", "-halt-on-error", "a.tex"]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, timeout=120)
    assert run.returncode == 0, run.stdout[-600:]


def test_a_class_name_with_a_comma_does_not_turn_decimals_into_thousands():
    scene = Scene.of([[5.305, 3.638], [7.307, 3.426]], [-1, 1])
    scene = replace(scene, class_names=("1,5", "2,5"), imported=True)
    assert open_text(to_tsv(points_table(scene, None))).scene == scene


@pytest.mark.parametrize("write", [to_markdown, to_latex, to_html, to_tsv])
def test_for_people_the_points_table_is_rounded_and_holds_no_json(write):
    scene = Scene.of([[3, 3], [4, 3], [1, 1], [0.1, 0]], [1, 1, -1, -1])
    scene = replace(scene, points=scene.points / 3, settings=Settings(C=np.inf))
    text = write(points_table(scene, solve(scene.points, scene.labels, scene.settings).final))
    assert "2.250" in text
    assert "settings" not in text
    # Copied cells alone keep the digits of the points, and name the model.
    long_numbers = set(re.findall(r"\d\.\d{4,}", text))
    assert long_numbers <= (
        set(map(repr, scene.points.ravel().tolist())) if write is to_tsv else set()
    )
    assert ("loss=hinge kernel=linear C=inf" in text) == (write is to_tsv)


@pytest.mark.parametrize("class_weight", ["balanced", (1.0, 2.5)])
def test_the_points_table_carries_every_setting(class_weight):
    settings = Settings("ramp", "poly", 1e-7, 0.1, 5, 0.0, -1.0, class_weight)
    scene = replace(random_scene(0, 9), settings=settings, axis_names=("it's", ""))
    for write in (to_csv, to_tsv):
        assert open_text(write(points_table(scene, None))).scene == scene


def test_class_minus_one_has_a_minus_sign_for_people_and_a_hyphen_in_csv():
    table = points_table(Scene.of([[0, 0]], [-1]), None)
    assert "| −1 | train |" in to_markdown(table)
    assert ",-1,-1,train," in to_csv(table)
