import csv
import json
import os
import re
import subprocess
import sys
from collections import Counter
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from pptx import Presentation

import main
from engine import Settings
from engine.display import Display
from engine.edits import standardise
from engine.examples import example
from engine.files.opening import open_file
from engine.files.scene_file import save_scene
from engine.lecture import Lecture, Slide
from engine.lessons import load_lesson
from gui.export.request import view_names
from gui.lessons.slides import lesson_slides
from tests.gui.exporting import pdf_text

ROOT = Path(__file__).parents[1]
UTF8 = {"PYTHONUTF8": "1"}
PEOPLE = "age,salary,buys\n23,31,no\n31,42,no\n40,,no\n47,98,yes\n52,87,yes\n"


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    """Runs the command in a scratch folder, and returns its status, output and errors."""
    monkeypatch.chdir(tmp_path)
    (tmp_path / "people.csv").write_text(PEOPLE)
    (tmp_path / "one-class.csv").write_text("x1,x2,label\n0,0,1\n1,1,1\n")

    def run(line):
        try:
            status = main.main(line.split() if isinstance(line, str) else line)
        except SystemExit as stopped:
            status = stopped.code
        return (status, *capsys.readouterr())

    return run


def in_a_process(line, folder, *flags):
    headless = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    return subprocess.run(
        [sys.executable, *flags, ROOT / "main.py", *line.split()],
        cwd=folder,
        env={name: value for name, value in os.environ.items() if name not in headless} | UTF8,
        capture_output=True,
        encoding="utf-8",
        timeout=120,
    )


def rows_of(name):
    return list(csv.DictReader(Path(name).read_text(encoding="utf-8-sig").splitlines()))


def test_solve_imports_no_qt(tmp_path):
    done = in_a_process("solve --example ramp", tmp_path, "-X", "importtime")
    assert done.returncode == 0
    assert "engine.fit" in done.stderr
    assert not any(name in done.stderr for name in ("PySide6", "pyqtgraph", " gui"))
    assert all(figure in done.stdout for figure in ("‖w‖", "0.685", "2.153", "16.93°"))


def test_export_needs_no_display_and_says_nothing(tmp_path):
    done = in_a_process("export --example ramp -o a.png", tmp_path)
    assert (done.returncode, done.stdout, done.stderr) == (0, "", "")
    with Image.open(tmp_path / "a.png") as image:
        assert image.size == (1920, 1080)


def test_a_refusal_is_one_line_and_status_2_in_a_real_process(tmp_path):
    done = in_a_process("export --example ramp -o a.png --size 99999x99999", tmp_path)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)


def test_json_has_the_documented_fields(run):
    result = json.loads(run("solve --example ramp --json")[1])
    scene = example("ramp")
    assert (result["n"], result["stop"], result["n_support"]) == (70, "converged", 3)
    assert [round(each["norm_w"], 3) for each in result["rounds"]] == [0.685, 1.191, 2.153]
    assert result["decision"] == pytest.approx(scene.points @ result["w"] + result["b"])
    assert (np.array(result["alpha"]) * scene.labels) @ scene.points == pytest.approx(result["w"])
    manual = (ROOT / "docs" / "command-line.md").read_text(encoding="utf-8")
    assert [field for field in result if f"`{field}`" not in manual] == []


def test_flags_override_the_settings_of_an_example(run):
    line = "solve --example ramp --loss hinge --kernel poly --degree 2 --coef0 1e-1 --json"
    result = json.loads(run(line)[1])
    assert (len(result["rounds"]), result["w"]) == (1, None)


def test_skipped_rows_are_told_apart_from_the_answer(run):
    status, output, errors = run("solve people.csv --json")
    assert (status, json.loads(output)["classes"]) == (0, ["no", "yes"])
    assert errors == "svm-lab: Skipped 1 row that lacks a value in a chosen column.\n"


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("solve missing.csv", "missing.csv"),
        ("solve", "required"),
        ("solve --example ramp --labels people.csv", "--labels"),
        ("solve --example nothing", "nothing"),
        ("solve .", ". is not a file"),
        (["solve", "--lesson", ""], "not a file"),
        (["solve", "people.csv", "--classes", "no\nway,yes"], "NEG,POS"),
        ("solve --example ramp --C -1", "C"),
        ("solve --example ramp --loss hinge --C inf", "hard margin"),
        ("solve people.csv --x height", "height"),
        ("solve one-class.csv", "class"),
        ("export one-class.csv -o a.png", "class"),
        ("export --example ramp --loss hinge --C inf -o a.png", "hard margin"),
        ("export --example ramp --loss hinge --C inf -o a.csv", "hard margin"),
        ("export --example ramp", "-o"),
        ("export --example ramp -o a.bmp", ".pptx"),
        ("export --example ramp -o a", ".pptx"),
        ("export --example ramp -o a.png --view nothing", "compare"),
        ("export --example ramp -o a.pptx --deck-views loss,nothing", "nothing"),
        ("export --example ramp -o a.png --size 7681x4320", "7680"),
        ("export --example ramp -o a.png --size 0x0", "16"),
        ("export --example ramp -o a.png --size big", "1920x1080"),
        ("export --example ramp -o a.png --text-size 900", "160"),
        ("export --example ramp -o a.gif --view loss", "smo"),
        ("export --example ramp -o a.csv --layout files", ".svg"),
        ("export --example ramp -o a.png --layout panels --view loss", "rounds"),
        ("export --example ramp -o nowhere/a.png", "Cannot write a.png"),
        ("export people.csv -o people.csv", "being read"),
        ("export --lesson nothing -o a.pptx", "nothing"),
    ],
)
def test_a_refusal_names_its_cause_on_one_line_and_writes_nothing(qapp, run, line, cause):
    status, output, errors = run(line)
    assert (status, output, errors.count("\n")) == (2, "", 1)
    assert cause in errors
    assert sorted(path.name for path in Path().iterdir()) == ["one-class.csv", "people.csv"]
    assert Path("people.csv").read_text() == PEOPLE


@pytest.mark.parametrize("name", ["a.png", "A.PNG", "a.svmlab", "a.csv"])
def test_an_export_solves_to_the_same_answer(qapp, run, name):
    model = "--kernel rbf --gamma 0.3 --C 3"
    assert run(f"export --example ramp {model} -o {name}")[0] == 0
    direct, again = (
        json.loads(run(f"solve {source} --json")[1]) for source in (f"--example ramp {model}", name)
    )
    scene = open_file(Path(name)).scene
    assert np.array_equal(scene.points, example("ramp").points)
    assert scene.settings == Settings(loss="ramp", kernel="rbf", gamma=0.3, C=3)
    # One solve may be interpreted and the other compiled, which rounds differently.
    assert again["alpha"] == pytest.approx(direct["alpha"], abs=1e-9)


def test_standardising_reaches_the_slide_that_is_exported(qapp, run):
    scene = example("noisy").rescaled((100, 100), (0.1, 0.1))
    slide = Slide(scene, Display(view_range=(-2000, 0, -2000, 0)))
    save_scene(Path("a.svmlab"), example("ramp"), Display(), Lecture((slide,)))
    assert run("export a.svmlab --slide 1 --standardise -o a.png")[0] == 0
    opened = open_file(Path("a.png"))
    assert opened.scene == standardise(scene)
    assert opened.display.view_range != slide.display.view_range


def test_a_scene_with_no_answer_can_still_be_saved_as_a_scene(qapp, run):
    assert run("export --example ramp --loss hinge --C inf -o a.svmlab")[0] == 0
    assert open_file(Path("a.svmlab")).scene.settings.hard_margin


def test_a_png_of_imported_points_holds_them_only_if_asked(qapp, run):
    run("export people.csv -o private.png")
    run("export people.csv -o shared.png --embed-scene")
    run("export shared.png -o passed-on.png")
    assert [run(f"solve {name}.png")[0] for name in ("private", "shared", "passed-on")] == [2, 0, 2]


def test_the_table_of_each_view_can_be_written(qapp, run):
    for view, suffix in (("rounds", "csv"), ("compare", "md"), ("loss", "tex"), ("plot", "csv")):
        assert run(f"export --example ramp --view {view} -o {view}.{suffix}")[0] == 0
    assert [row["dropped"] for row in rows_of("rounds.csv")] == ["0", "11", "10"]
    assert "| Hinge | 16.93° |" in Path("compare.md").read_text(encoding="utf-8")
    assert Path("loss.tex").read_text(encoding="utf-8").count(r"\\") == 71
    assert [row["role"] for row in rows_of("plot.csv")].count("dropped") == 10


def test_the_flags_choose_the_words_on_a_figure(qapp, run):
    run(["export", "--example", "ramp", "-o", "a.pdf", "--title", "-1 wins", "--table"])
    run("export --example ramp -o b.pdf --view rounds --no-table --no-legend")
    first, second = pdf_text("a.pdf"), pdf_text("b.pdf")
    assert all(words in first for words in ("-1 wins", "objective", "dropped"))
    assert "16.93°" in second
    assert not any(words in second for words in ("objective", "dropped"))


def test_a_lesson_becomes_a_title_and_a_slide_for_each_step_and_answer(qapp, run):
    assert run("export --lesson widest-street -o a.pdf")[0] == 0
    pages = pdf_text("a.pdf").split("\f")[:-1]
    assert len(pages) == 1 + sum(1 + bool(s.question) for s in load_lesson("widest-street").steps)
    for page, slide in zip(pages, lesson_slides(load_lesson("widest-street")), strict=True):
        said = re.findall(r"[A-Za-z]{2,}|[0-9]+", f"{slide.title} {slide.text}")
        assert len(said) > 10 and not Counter(said) - Counter(re.findall(r"[A-Za-z]+|[0-9]+", page))


def test_any_other_export_of_a_lesson_is_of_its_first_step(qapp, run):
    assert run("export --lesson ramp-loss -o a.png --C 3")[0] == 0
    scene = open_file(Path("a.png")).scene
    assert (scene.size, scene.settings.C) == (60, 3)


def test_a_scene_becomes_a_deck_with_the_views_asked_for(qapp, run):
    assert run("export people.csv -o a.pptx --deck-views loss")[0] == 0
    plot, figure, table = Presentation("a.pptx").slides
    assert "hold up a street" in plot.shapes.title.text
    assert all("pays any hinge" in slide.shapes.title.text for slide in (figure, table))
    assert any(shape.has_table for shape in table.shapes)


def test_the_manual_and_the_help_name_every_flag_and_view(qapp, run):
    manual = (ROOT / "docs" / "command-line.md").read_text(encoding="utf-8")
    usage = run("export --help")[1]
    flags = {word.strip("[],") for word in usage.split() if word.startswith(("--", "[--"))}
    assert [flag for flag in flags if flag not in manual] == []
    assert [view for view in view_names() if f"`{view}`" not in manual] == []
    assert set(view_names()) <= set(usage.replace(",", " ").split())


def test_a_reader_that_has_had_enough_causes_no_traceback():
    reading, writing = os.pipe()
    os.close(reading)
    command = [sys.executable, ROOT / "main.py", "solve", "--example", "ramp"]
    done = subprocess.run(command, stdout=writing, stderr=subprocess.PIPE, timeout=120)
    os.close(writing)
    assert (done.returncode, done.stderr) == (141, b"")


def test_solve_and_export_say_the_same_of_skipped_rows(run):
    assert run("solve people.csv")[2] == run("export people.csv -o a.csv --lang en")[2] != ""


def test_leftovers_of_a_longer_series_are_named_and_kept(run):
    line = "export --example ramp --layout files -o r.svg --lang en"
    assert run(line) == (0, "", "")
    status, _, errors = run(f"{line} --loss hinge")
    assert status == 0 and "r-2.svg, r-3.svg" in errors and Path("r-3.svg").exists()


def test_an_export_takes_a_views_options_and_a_round(run):
    assert run("export --example ramp --view sweep --option sweep=outliers -o a.csv")[0] == 0
    assert Path("a.csv").read_text("utf-8-sig").startswith("outliers,")
    assert run("export --example ramp --round 2 -o a.svg --lang en")[0] == 0
    assert "Round 2 of 3" in Path("a.svg").read_text("utf-8")


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--option colour=red", "no option “colour”"),
        ("--option epochs=10", "belongs to the view “rivals”"),
        ("--view sweep --option sweep=degree", "C, gamma, outliers"),
        ("--view sweep --option repeat", "true, false"),
        ("--view rivals --option epochs=2.5", "cannot be “2.5”"),
        ("--view street --option tolerance=nan", "cannot be “nan”"),
        ("--round 4", "from 1 to 3"),
        ("--round 0", "from 1 to 3"),
    ],
)
def test_an_option_or_a_round_that_cannot_be_is_refused(run, flags, cause):
    status, _, errors = run(f"export --example ramp -o a.svg --lang en {flags}")
    assert status == 2 and cause in errors and not Path("a.svg").exists()


@pytest.mark.parametrize("loss", ["hinge", "ramp"])
def test_solve_says_that_another_threshold_is_not_the_ramp_loss(run, loss):
    output = run(f"solve --example ramp --loss {loss} --drop-below 1")[1]
    assert "below margin 1, which is not the ramp loss" in output.splitlines()[0]
    assert output.splitlines()[-1].startswith("Not ramp")
