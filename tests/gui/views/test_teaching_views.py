"""The worked solution, CCCP's bound, the lift and cross-validation, each against its table."""

import math
import re
import shutil
import subprocess
from dataclasses import replace

import numpy as np
import pytest

from engine.analysis.compare import compare, solve_scene
from engine.edits import with_settings
from engine.examples import example
from engine.refusal import Refusal, carry_on
from engine.scene import Scene
from gui.figures.canvas import Canvas
from gui.figures.theme import LIGHT
from gui.figures.viewport import bounds_around
from gui.views.registry import VIEWS
from gui.views.view import Question
from tests.benchmarks import shapes
from tests.gui.lecturer import pixels_of

pytestmark = pytest.mark.usefixtures("qapp")
THREE = with_settings(Scene.of([(3, 3), (4, 3), (1, 1)], [1, 1, -1]), C=math.inf)
XOR = with_settings(
    Scene.of([(1, 1), (-1, -1), (1, -1), (-1, 1)], [-1, -1, 1, 1]),
    C=math.inf,
    kernel="poly",
    degree=2,
)
KERNELS = [
    {"kernel": "linear"},
    {"kernel": "quadratic"},
    {"kernel": "poly", "degree": 3, "gamma": 0.5},
    {"kernel": "poly", "degree": 2, "coef0": 0.0},
    {"kernel": "rbf", "gamma": 0.3},
]


def seeded(seed, size=24):
    """Each kernel under each loss, on whole numbers for one seed in three."""
    rng = np.random.default_rng(seed)
    X, y = shapes.scene(rng.choice(list(shapes.SHAPES)), rng.integers(6, size), seed)
    return with_settings(
        Scene.of(X if seed % 3 else X.round(), y),
        **KERNELS[seed % 5],
        loss=("hinge", "ramp")[seed % 2],
        C=float(rng.choice([0.01, 1, 20])),
        drop_below=float(rng.choice([0, -1, 0.5])),
        class_weight=(None, "balanced", (1, 3))[rng.integers(3)],
    )


def question_of(scene, layers=(), round_index=None, **options):
    solved = compare(solve_scene(scene))
    return Question(solved, bounds_around(scene.points), frozenset(layers), round_index, options)


def report_of(name, scene, *shown, **options):
    return VIEWS[name].final_report(question_of(scene, *shown, **options))


def numbers_in(text):
    return [float(n) for n in re.findall(r"-?\d+\.?\d*(?:e-?\d+)?", text.replace("−", "-"))]


def values_of(report, *keys):
    return [np.asarray(report.table[key].values) for key in keys]


def lines_of(report):
    return [" = ".join(each) for step in report.beside_plot.steps for each in step.equations]


def words_of(report):
    return " ".join(step.words for step in report.beside_plot.steps)


def worked_out(expression):
    """Its value, or None if it has symbols."""
    if not re.fullmatch(r"[\d.e/·√()+−, ]+", expression):
        return None
    text = re.sub(r"√([^ ]+)", r"(\1)**0.5", expression).replace("−", "-").replace("·", "*")
    return eval(re.sub(r"\(([^()]+,[^()]+)\)", r"pair([\1])", text), {"pair": np.array})


def test_the_three_points_of_the_textbook_are_worked_out():
    assert lines_of(report_of("worked", THREE, {"fractions"})) == [
        "α = (1/4, 0, 1/4)",
        "w = Σ αᵢyᵢxᵢ = (1/4)·(3, 3) − (1/4)·(1, 1) = (1/2, 1/2)",
        "b = yᵢ − w·xᵢ = 1 − 3 = −2",
        "f(x) = w·x + b = (1/2)x₁ + (1/2)x₂ − 2",
        "2/‖w‖ = 2/√(1/2) = 2.828",
        "Σ αᵢyᵢ = 1/4 − 1/4 = 0",
        "½‖w‖² = 1/4",
        "Σ αᵢ − ½‖w‖² = 1/2 − 1/4 = 1/4",
    ]


def test_a_label_is_shown_with_a_true_minus():
    labels = report_of("worked", THREE).table["label"]
    assert [labels.text(row) for row in (0, 1)] == ["1", "−1"]


def test_xor_is_its_sum_and_then_one_term():
    report = report_of("worked", XOR)
    assert report.table["alpha"].values == pytest.approx([1 / 8] * 4)
    assert "K(x, z) = (x·z + 1)²" in lines_of(report)
    (f,) = (line for line in lines_of(report) if line.startswith("f(x)"))
    assert f.count("0.125·K(") == 4 and f.endswith("= −x₁x₂")


@pytest.mark.parametrize("fractions", [(), ("fractions",)])
@pytest.mark.parametrize("seed", range(30))
def test_every_line_of_a_worked_solution_adds_up(seed, fractions):
    scene = seeded(seed, size=14)
    question = question_of(scene, fractions, round_index=seed % 4 or None)
    report, shown = VIEWS["worked"].final_report(question), question.shown
    point, x1, x2, label, alpha = values_of(report, "point", "x1", "x2", "label", "alpha")
    assert np.array_equal(point - 1, np.flatnonzero(shown.alpha))
    assert numbers_in(report.sentence)[0] == len(point)
    if scene.settings.kernel == "linear" and not fractions:
        stated = [(alpha * label) @ x1, (alpha * label) @ x2, shown.b]
        assert numbers_in(report.sentence)[1:] == pytest.approx(stated, rel=0.01, abs=1e-6)
    equations = [each for step in report.beside_plot.steps for each in step.equations]
    for equation in equations:
        values = [value for value in map(worked_out, equation) if value is not None]
        rounding = 0.01 * max(np.abs([0, *numbers_in(" ".join(equation[-2:]))]))
        assert all(value == pytest.approx(values[-1], abs=rounding) for value in values), equation
    primal, dual = (worked_out(equation[-1]) for equation in equations[-2:])
    assert primal == pytest.approx(dual, rel=2e-3)


def test_it_says_when_alpha_is_not_unique_and_names_an_idle_point_on_the_edge():
    square = Scene.of([(0, 0), (0, 1), (2, 0), (2, 1)], [-1, -1, 1, 1])
    report = report_of("worked", with_settings(square, C=math.inf))
    assert "not unique" in report.sentence and "not unique" in words_of(report)
    corner = Scene.of([(0, 0), (2, 0), (2, 1)], [-1, 1, 1])
    report = report_of("worked", with_settings(corner, C=math.inf))
    assert "unique" not in report.sentence and "Point 3 has α = 0 although" in words_of(report)


def test_with_no_point_on_an_edge_b_is_the_middle_of_its_range():
    report = report_of("worked", with_settings(Scene.of([(0, 0), (2, 0)], [-1, 1]), C=0.1))
    assert "from −1 to 0.6" in words_of(report) and "b = (−1 + 0.6)/2 = −0.2" in lines_of(report)


def test_class_weights_give_each_class_its_own_c():
    scene = with_settings(THREE, C=0.1, class_weight=(3, 1))
    assert "Cᵢ is 0.3 for class −1 and 0.1 for class +1" in words_of(report_of("worked", scene))


def test_a_large_solution_thins_out_but_its_table_is_whole():
    report = report_of("worked", example("noisy"))
    shown, more = report.beside_plot.table.row_count, numbers_in(words_of(report))[0]
    assert shown == 4 and shown + more == report.table.row_count
    assert "+ … =" in lines_of(report)[0]


def test_a_model_answer_holds_the_table_and_every_equation():
    report = report_of("worked", THREE)
    markdown = report.as_text(".md")
    assert "| 3 | (1, 1) | −1 | 0.25 | 1 | 0 |" in markdown
    assert all(line in markdown for line in lines_of(report))
    latex = report_of("worked", THREE, {"fractions"}).as_text(".tex")
    assert r"$2/\|w\| = 2/\sqrt{\frac{1}{2}} = 2.828$" in latex


@pytest.mark.skipif(not shutil.which("pdflatex"), reason="needs pdflatex")
def test_model_answers_typeset(tmp_path):
    scenes = [THREE, XOR, replace(THREE, points=THREE.points * 1e6), *map(seeded, range(10))]
    body = "\n".join(report_of("worked", each, {"fractions"}).as_text(".tex") for each in scenes)
    assert body.isascii()
    source = rf"\documentclass{{article}}\begin{{document}}{body}\end{{document}}"
    (tmp_path / "answers.tex").write_text(source, encoding="ascii")
    command = ["pdflatex", "-halt-on-error", "-interaction=nonstopmode", "answers.tex"]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert run.returncode == 0 and "Overfull" not in run.stdout, run.stdout


@pytest.mark.parametrize("chart", ["both", "pay", "bound"])
@pytest.mark.parametrize("seed", range(20))
def test_the_bounds_sentence_is_a_row_of_its_table(seed, chart):
    scene = seeded(seed, size=60)
    report = report_of("cccp", scene, (), (None, 0, 1)[seed % 3], chart=chart)
    rows = np.array(
        values_of(report, "round", "objective_before", "bound_after", "objective_after")
    )
    fit = solve_scene(with_settings(scene, loss="ramp")).fit
    assert report.table.row_count == len(fit.rounds) - 1
    if len(fit.rounds) == 1:
        assert ("whole class" in report.sentence) == (fit.stop == "class_emptied")
        return
    assert numbers_in(report.sentence) == pytest.approx(
        rows[[0, 1, 3], report.marked_row], abs=0.006
    )
    assert (np.diff(rows[1:], axis=0) <= 1e-9).all()


@pytest.mark.parametrize("settings", [{"C": math.inf}, {"loss": "ramp", "drop_below": 1.0}])
def test_where_there_is_no_ramp_the_bound_offers_one(settings):
    scene = with_settings(THREE, **{"C": 1, **settings})
    with pytest.raises(Refusal, match="ramp"):
        report_of("cccp", scene)
    (offer,) = VIEWS["cccp"].offers(scene)
    assert report_of("cccp", with_settings(scene, **offer.settings)).sentence


@pytest.mark.parametrize("seed", range(30))
def test_a_lifted_point_is_f_above_a_flat_plane(seed):
    scene = seeded(seed)
    scene = replace(scene, points=scene.points + 3 * (seed % 4))
    question = question_of(scene, rise=seed, turn=40 * seed)
    report, fit, settings = VIEWS["lift"].final_report(question), question.fit, scene.settings
    label, height, plane = values_of(report, "label", "height", "plane")
    assert height - plane == pytest.approx(fit.decision(scene.points), abs=1e-6)
    # h has no constant and no linear term, so the plane is minus the tangent of f at the origin.
    ahead, behind = (fit.decision(side * 1e-3 * np.eye(2)) for side in (1, -1))
    slope = np.zeros(2) if settings.kernel == "rbf" else (ahead - behind) / 2e-3
    assert plane == pytest.approx(-(scene.points @ slope + fit.b), rel=1e-3, abs=1e-3)
    if not height.any():
        assert "nothing" in report.sentence
        return
    wrong = np.count_nonzero((height - plane > 1e-7) != (label > 0))
    assert numbers_in(report.sentence) == [wrong, scene.size][not wrong :]
    assert ("graph" in report.sentence) == (settings.kernel == "rbf" or settings.coef0 == 0)


@pytest.mark.parametrize("turn", [0, 100, 250])
def test_seen_along_the_plane_one_class_is_painted_above_the_other(turn, qtbot):
    scene = with_settings(example("circles"), kernel="rbf", gamma=3, C=math.inf)
    canvas = Canvas(LIGHT)
    canvas.resize(500, 400)
    canvas.draw(report_of("lift", scene, turn=turn, elevation=0).beside_plot)
    pixels = pixels_of(canvas.grab().toImage())
    blue, orange = (
        np.nonzero(np.abs(pixels - LIGHT.color(ink).getRgb()[:3]).max(axis=2) < 8)[0]
        for ink in ("positive", "negative")
    )
    assert len(blue) > 100 and len(orange) > 100 and blue.max() < orange.min()


def test_the_lifts_animation_rises_from_the_plane():
    frames = VIEWS["lift"].frames(question_of(XOR), carry_on)
    rises = [frame.panels[1].drawing.rise for frame in frames]
    assert rises == sorted(rises) and (rises[0], rises[-1]) == (0, 1)


@pytest.mark.parametrize("options", [{}, {"folds": 3, "fix_gamma": True}])
@pytest.mark.parametrize("seed", range(5))
def test_cross_validation_names_the_best_row_of_its_table(seed, options):
    scene = seeded(seed)
    report = report_of("cv", scene, **options)
    C, gamma, accuracy = values_of(report, "C", "gamma", "accuracy")
    is_map = scene.settings.kernel in ("poly", "rbf") and not options
    assert len(C) == (99 if is_map else 11)
    assert np.isnan(gamma).all() == (scene.settings.kernel in ("linear", "quadratic"))
    ties = np.flatnonzero(accuracy == np.nanmax(accuracy))
    best = ties[np.lexsort((gamma[ties], C[ties]))[0]]
    stated = [
        C[best],
        *[gamma[best]] * is_map,
        100 * accuracy[best],
        *[len(ties) - 1] * (len(ties) > 1),
    ]
    assert numbers_in(report.sentence) == pytest.approx(stated, rel=0.002)
    refitted = report.drawing.panels[1].drawing.round.settings
    assert refitted == with_settings(scene, **report.pick_row(best).settings).settings
