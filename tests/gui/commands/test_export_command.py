import csv
from pathlib import Path

import pytest
from pptx import Presentation

from engine.display import Display
from engine.examples import example
from engine.files.opening import open_file
from engine.files.scene_file import save_scene
from engine.lecture import Lecture, Slide
from main import main
from tests.gui.exporting import pdf_text

LESSON = 'title = "Mine"\n[[step]]\ntitle = "One"\nscene = "l.svmlab"\ntext = "Look."'


@pytest.fixture
def export(qapp, tmp_path, monkeypatch, capsys):
    """Returns what it complained of. The folder has a lecture of three slides."""
    monkeypatch.chdir(tmp_path)
    slides = (
        Slide(example("noisy"), title="First", speaker_notes="Say hello"),
        Slide(example("circles"), title="Second", text="Which kernel?", kind="question"),
        Slide(example("ramp"), title="Third", kind="answer"),
    )
    save_scene(Path("l.svmlab"), example("ramp"), Display(), Lecture(slides))

    def run(line):
        status = main(["export", "--lang", "en", *line.split()])
        errors = capsys.readouterr().err
        assert status == (2 if errors else 0)
        return errors

    return run


def contents():
    return {path: path.read_bytes() for path in Path().iterdir() if path.is_file()}


@pytest.mark.parametrize(
    "line",
    [
        "l.svmlab --kernel rbf -o l.svmlab",
        "l.svmlab -o missing/../l.svmlab",
        "l.svmlab -o hard.png",
        "fig-2.png --layout files -o fig.png",
        "fig-2.png --layout deck -o fig.png",
        "--lesson mine.toml -o l.svmlab",
    ],
)
def test_no_path_leads_an_export_over_its_source(export, line):
    export("--example ramp -o fig-2.png --size 160x90")
    Path("mine.toml").write_text(LESSON)
    Path("hard.png").hardlink_to("l.svmlab")
    before = contents()
    assert "is the file being read" in export(line)
    assert contents() == before


def titles(name):
    return [slide.shapes.title.text for slide in Presentation(name).slides]


def test_a_file_with_slides_gives_exactly_those_or_a_handout_or_one(export):
    for flags in ("-o a.pptx", "--handout -o b.pptx", "--slide 3 -o c.pptx", "--slide 2 -o d.pdf"):
        assert not export(f"l.svmlab {flags}")
    assert titles("a.pptx") == ["First", "Second", "Third"]
    assert (titles("b.pptx"), titles("c.pptx")) == (["First", "Second"], ["Third"])
    assert all(words in pdf_text("d.pdf") for words in ("Second", "Which kernel?", "Hinge loss"))


def test_model_flags_reach_every_slide_and_a_copy_keeps_the_slides(export):
    export("l.svmlab --C 3 --layout deck -o a.pdf")
    assert pdf_text("a.pdf").count("C = 3") == 3
    export("l.svmlab -o copy.svmlab")
    assert (
        open_file(Path("copy.svmlab")).lecture.slides == open_file(Path("l.svmlab")).lecture.slides
    )


def test_layers_and_range_are_those_of_the_picture(export):
    assert not export("--example ramp --layers grid,alpha --range -4,4,-2,3.5 -o a.png")
    display = open_file(Path("a.png")).display
    assert (display.layers, display.view_range) == ({"grid", "alpha"}, (-4, 4, -2, 3.5))


def test_vary_gives_a_panel_and_a_row_for_each_value(export):
    for suffix in ("csv", "pdf"):
        assert not export(f"--example circles --kernel rbf --vary gamma=0.1,30 -o a.{suffix}")
    head, *rows = csv.reader(Path("a.csv").read_text(encoding="utf-8-sig").splitlines())
    assert head == ["gamma", "n_support", "errors", "norm_w"]
    assert [float(row[0]) for row in rows] == [0.1, 30]
    assert all(f"{row[1]} support vectors" in pdf_text("a.pdf") for row in rows)


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--layers street,roads -o a.png", "no layer “roads”"),
        ("--range 1,2,3 -o a.png", "not a range"),
        ("--range 2,1,0,1 -o a.png", "not a range"),
        ("--range 0,inf,0,1 -o a.png", "not a range"),
        ("--range 1,1.00000000000001,0,1 -o a.png", "too narrow"),
        ("--vary gamma=1,2 -o a.png", "kernel"),
        ("--vary C=1,2 --view loss -o a.png", "no other view"),
        ("--handout -o a.png", "A handout is a deck"),
        ("--slide 4 -o a.png", "1 to 3"),
    ],
)
def test_what_cannot_be_shown_is_refused_and_nothing_is_written(export, flags, cause):
    before = contents()
    assert cause in export(f"l.svmlab {flags}")
    assert contents() == before


def test_a_csv_writes_each_label_as_a_whole_number(export):
    assert not export("--example ramp --view worked -o a.csv")
    rows = csv.DictReader(Path("a.csv").read_text(encoding="utf-8-sig").splitlines())
    assert {row["label"] for row in rows} == {"-1", "1"}


def test_an_option_takes_the_values_that_its_refusal_names(export):
    assert "0, 1, 2, …" in export("--example ramp --view smo --option smo_step=-1 -o a.csv")
    assert not export("--example ramp --view smo --option smo_step=0 -o a.csv")
    assert "1, 2, 3, …" in export("--example ramp --view minima --option minimum=0 -o a.csv")
    assert "0 … 360" in export("--example ramp --view lift --option turn=361 -o a.csv")
    assert not export("--example ramp --view lift --option turn=360 -o a.csv")
