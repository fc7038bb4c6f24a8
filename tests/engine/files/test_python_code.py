"""The exported code is run, and its `model` is held against the lab's f."""

import ast
import math
from collections import defaultdict
from dataclasses import replace

import matplotlib
import matplotlib.pyplot as plt
import nbformat
import numpy as np
import pytest
from sklearn.svm import SVC

from engine.analysis.compare import compare, solve_scene
from engine.edits import with_settings
from engine.examples import EXAMPLES, example
from engine.files.python_code import Look, as_notebook, as_script
from engine.refusal import Refusal
from engine.scene import Note, Scene
from engine.settings import KERNELS

matplotlib.use("agg")
pytestmark = pytest.mark.filterwarnings("ignore:FigureCanvasAgg is non-interactive")

LAYERS = frozenset(
    ["street", "regions", "other", "clean", "equations", "alpha", "slack", "grid", "contours"]
)
LOOK = Look((-4, 5, -3, 3.5), True, LAYERS, defaultdict(lambda: "#336699"), "A title", "C = 1")
THREE = Scene.of([[3, 3], [4, 3], [1, 1]], [1, 1, -1])
RAMP = example("ramp")


@pytest.fixture(autouse=True)
def fresh_matplotlib():
    with matplotlib.rc_context():
        yield
    plt.close("all")


def run(scene, round_index=None, look=LOOK, picture=False):
    comparison = compare(solve_scene(scene))
    code, names = as_script(comparison, round_index, look), {}
    exec(code if picture else code[: code.index("# ---- The picture")], names)
    shown = comparison.fit.rounds[-1 if round_index is None else round_index]
    between = (scene.points + scene.points[::-1]) / 2
    places = np.concatenate([scene.points, between])
    assert names["model"].decision_function(places) == pytest.approx(
        shown.decision(places), abs=1e-3
    )
    assert np.array_equal(names["X"], scene.training.points)
    assert np.array_equal(names["y"], scene.training.labels)
    return names, comparison


def estimator_of(names):
    model = names["model"]
    return type(model[-1] if hasattr(model, "steps") else model).__name__


@pytest.mark.parametrize("kernel", KERNELS)
@pytest.mark.parametrize(
    "changes",
    [
        {"loss": "hinge", "C": 1},
        {"loss": "hinge", "C": 1, "class_weight": (1, 3)},
        {"loss": "ramp", "C": 1, "class_weight": "balanced"},
        {"loss": "ramp", "C": 10, "drop_below": -1},
        {"loss": "ramp", "C": 1, "drop_below": 1},
        {"loss": "ramp", "C": 1000},
    ],
    ids=str,
)
def test_the_model_is_the_labs_f(kernel, changes):
    names, comparison = run(with_settings(RAMP, kernel=kernel, gamma=0.3, **changes))
    clean = names["clean_only"].decision_function(RAMP.points)
    assert clean == pytest.approx(comparison.clean_fit.decision(RAMP.points), abs=1e-3)
    assert len(names["rounds"]) == len(comparison.ramp_fit.rounds)


@pytest.mark.parametrize("seed", range(30))
def test_classroom_scenes_come_out_the_same(seed):
    rng = np.random.default_rng(seed)
    size = rng.integers(3, 15)
    scene = Scene.of(rng.integers(-4, 6, (size, 2)), np.resize([-1, 1, 1], size))
    run(
        with_settings(
            scene,
            loss=str(rng.choice(["hinge", "ramp"])),
            kernel=KERNELS[seed % 4],
            C=float(rng.choice([0.01, 0.1, 1, 100])),
            gamma=0.1,
            class_weight=[None, "balanced", (2, 1)][seed % 3],
        )
    )


def test_a_textbook_scene_is_a_few_lines_of_plain_svc():
    scene = with_settings(THREE, C=math.inf)
    names, comparison = run(scene)
    assert type(names["model"]) is SVC
    assert names["alpha"] == pytest.approx([0.25, 0, 0.25], abs=1e-4)
    code = as_script(comparison, None, replace(LOOK, layers=frozenset({"street", "regions"})))
    assert len(code.splitlines()) < 50
    imports = [node for node in ast.parse(code).body if isinstance(node, ast.ImportFrom)]
    assert [node.module for node in imports] == ["sklearn.svm"]


@pytest.mark.parametrize("name", EXAMPLES)
def test_each_example_is_plain_svc(name):
    assert estimator_of(run(example(name))[0]) == "SVC"


@pytest.mark.parametrize("kernel", KERNELS)
def test_whole_numbers_are_plain_svc_even_where_alpha_is_not_unique(kernel):
    points = [[x1, x2] for x1 in range(1, 6) for x2 in range(1, 6)]
    scene = Scene.of(points, [1 if x1 + x2 > 6 else -1 for x1, x2 in points])
    names, _ = run(with_settings(scene, kernel=kernel, C=100))
    assert estimator_of(names) == "SVC"


@pytest.mark.parametrize("class_weight", [None, (1, 3)])
def test_svc_is_refined_where_it_alone_would_miss(class_weight):
    scene = with_settings(RAMP, loss="hinge", kernel="poly", C=10, class_weight=class_weight)
    names, comparison = run(scene, look=replace(LOOK, layers=frozenset()))
    assert estimator_of(names) == "RefinedSVC"
    plain = SVC.decision_function(names["model"], scene.points)
    assert plain != pytest.approx(comparison.fit.final.values, abs=1e-3)


def test_svc_is_not_left_to_stall_where_w_is_0():
    points = np.random.default_rng(0).normal(size=(600, 2))
    names, comparison = run(Scene.of(points, np.where(np.hypot(*points.T) < 0.8, 1, -1)))
    assert (comparison.fit.final.norm_w, estimator_of(names)) == (0, "PreciseSVM")


def test_where_b_is_an_interval_the_code_takes_its_middle():
    scene = Scene.of([[0, 0], [1, 0], [0, 1], [3, 1]], [-1, -1, -1, 1])
    names, comparison = run(with_settings(scene, C=0.01, class_weight="balanced"))
    assert comparison.fit.final.margins.max() < 1
    refitted = names["model"].fit(names["X"], names["y"])
    assert refitted.predict(scene.points).tolist() == [-1, -1, -1, 1]


@pytest.mark.parametrize("kernel", ["linear", "quadratic"])
def test_data_in_its_own_units_keeps_its_digits(kernel):
    points = RAMP.points * [10, 1000] + [2000, 50_000]
    run(replace(with_settings(RAMP, loss="hinge", kernel=kernel, C=1), points=points))


def test_an_earlier_round_can_be_the_model():
    run(RAMP, round_index=1)


@pytest.mark.parametrize("kernel", ["linear", "rbf"])
def test_the_picture_has_its_range_and_notes_and_names_stay_text(kernel):
    nasty = ['"""); raise SystemExit #', "$\\frac{$", "_a\\", "{x}\nraise SystemExit %s"]
    scene = replace(
        with_settings(RAMP, kernel=kernel),
        test=np.arange(RAMP.size) % 9 == 0,
        axis_names=tuple(nasty[:2]),
        class_names=tuple(nasty[2:]),
        notes=(Note("it's $5 or $6", (0, 2), row=3), Note("free", (1, -2))),
    )
    names, _ = run(scene, look=replace(LOOK, title=nasty[0]), picture=True)
    figure, axes = names["fig"], names["ax"]
    figure.canvas.draw()
    assert (*axes.get_xlim(), *axes.get_ylim()) == LOOK.bounds
    assert [axes.get_xlabel(), axes.get_ylabel()] == nasty[:2]
    assert {"it's $5 or $6", "free"} <= {text.get_text() for text in axes.texts}
    legend = {text.get_text().strip() for text in figure.legends[0].texts}
    assert {*nasty[2:], "hinge", "clean only"} <= legend
    assert len(names["X_test"]) == 8


def test_the_notebook_is_valid_and_runs():
    comparison = compare(solve_scene(RAMP))
    notebook = nbformat.reads(as_notebook(comparison, None, LOOK), as_version=4)
    nbformat.validate(notebook)
    names = {}
    for cell in notebook.cells:
        if cell.cell_type == "code":
            exec(cell.source, names)
    values = names["model"].decision_function(names["X"])
    assert values == pytest.approx(comparison.fit.final.values, abs=1e-3)


def test_a_scene_without_a_fit_is_refused():
    with pytest.raises(Refusal):
        as_script(compare(solve_scene(THREE.take(np.array([0, 1])))), None, LOOK)
