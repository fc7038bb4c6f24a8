"""Every sentence is true: on seeded scenes, each is read back and checked against its table."""

import math
import re
from dataclasses import replace
from itertools import product

import numpy as np
import pytest

from engine.analysis import influence, smo, sweep
from engine.analysis.compare import compare, solve_scene
from engine.edits import plant_outliers, split_off_test, with_settings
from engine.generators import generate
from engine.refusal import Refusal
from engine.scene import Recipe, Scene
from engine.vary import VARIED, Vary
from gui.figures.sentences import why_stopped
from gui.figures.viewport import bounds_around
from gui.views.registry import VIEWS
from gui.views.side_by_side import side_by_side
from gui.views.view import Question

pytestmark = pytest.mark.usefixtures("qapp")
SEEDS = range(24)
NUMBER = r"(−?\d+(?:,\d{3})*(?:\.\d+)?(?:e−?\d+)?)[%°]?"


@pytest.fixture(autouse=True)
def short_analyses(monkeypatch):
    monkeypatch.setattr(influence, "STRIDES", (8,))
    monkeypatch.setattr(sweep, "WITHIN_A_DECADE", (1,))
    monkeypatch.setattr(sweep, "OUTLIER_STEPS", 4)
    monkeypatch.setattr(sweep, "SAMPLES", 2)
    monkeypatch.setattr(smo, "MOST_STEPS", 30)


def seeded(seed):
    """Grids and clouds, with outliers, test points, odd units, weights and thresholds."""
    rng = np.random.default_rng(seed)

    def pick(*values):
        return values[rng.integers(len(values))]

    if seed % 3 == 0:
        size = rng.integers(4, 14)
        scene = Scene.of(rng.integers(-3, 4, (size, 2)), np.resize([1, -1, -1], size))
    else:
        shape, share = pick("blobs", "blobs", "moons", "circles"), pick(0.5, 0.5, 0.2)
        scene = generate(Recipe(shape, 36, pick(0.3, 1.0), seed, share))
        scene = plant_outliers(scene, 4, seed) if pick(True, False) else scene
        scene = split_off_test(scene, 0.2, seed) if pick(True, False, False) else scene
        if pick(True, False, False, False):
            scene = replace(scene, points=scene.points * (1, 300), recipe=None)
    return with_settings(
        scene,
        loss=pick("hinge", "ramp"),
        kernel=pick("linear", "linear", "quadratic", "rbf"),
        C=pick(0.001, 0.1, 1.0, 1.0, 10.0, 100.0),
        gamma=pick(0.3, 0.3, 100.0),
        drop_below=pick(0.0, 0.0, 0.0, -1.0, 0.5, 1.2),
        class_weight=pick(None, None, "balanced", (2.0, 0.5)),
    )


def question_of(scene, round_index=None, **options):
    comparison = compare(solve_scene(scene))
    return Question(
        comparison, bounds_around(scene.points), round_index=round_index, options=options
    )


def report_of(name, question, **options):
    try:
        return VIEWS[name].final_report(replace(question, options=options))
    except Refusal:
        return None


class Reader:
    """Checks each figure of a sentence, and fails if one is left unchecked."""

    def __init__(self, sentence):
        self.sentence = self.left = sentence

    def __enter__(self):
        return self

    def __exit__(self, error, *_):
        assert error or not re.search(r"\d|nan", self.left), self.sentence

    def says(self, pattern, *values):
        """Whether `pattern` is there, with a # for each value. Each must be right as rounded."""
        found = re.search(pattern.replace("#", NUMBER), self.left)
        if not found:
            return False
        for text, value in zip(found.groups(), values, strict=True):
            value = value() if callable(value) else value
            digits, _, power = text.replace(",", "").replace("−", "-").partition("e")
            unit = 10.0 ** (int(power or 0) - len(digits.partition(".")[2]))
            assert abs(float(digits) * 10.0 ** int(power or 0) - value) <= 0.5001 * unit, (
                self.sentence
            )
        self.left = self.left.replace(found[0], "", 1)
        return True


def values(table, key):
    return np.array([np.nan if v is None else v for v in table[key].values], dtype=float)


def check_plot_sentence(sentence, question):
    scene, shown, fit = question.comparison.scene, question.shown, question.fit
    training, test = scene.training, scene.take(scene.test)
    called, size = shown.predict(training.points), training.size
    errors, support = np.sum(called != training.labels), np.count_nonzero(shown.alpha)
    table = report_of("compare", question).table
    spreads, counts = np.sort(training.points.std(axis=0)), np.bincount(training.labels > 0)
    with Reader(sentence) as it:
        if found := re.search(r"point is called (.1)", sentence):
            assert {scene.class_name(label) for label in called} == {found[1]}
            it.says(re.escape(found[0]))
        if it.says("w is 0"):
            assert shown.norm_w == 0
        if it.says("ramp collapses to w = 0"):
            assert table["norm_w"].values[2] == 0
        if found := re.search(r"would drop every point of class (.1)", sentence):
            own = [scene.class_name(label) == found[1] for label in training.labels]
            assert (shown.margins[own] < scene.settings.drop_below).all()
            it.says("of class .1")
        if "straight line" in sentence:
            assert scene.settings.kernel == "linear"
        it.says("Stopped: round # would", len(fit.rounds) + 1)
        k = fit.rounds.index(shown) + 1
        it.says("Round # of # drops #", k, len(fit.rounds), shown.dropped_mask.sum())
        it.says("‖w‖ is #", shown.norm_w)
        it.says("With # errors in #", errors, size)
        if it.says("All # training points are support", support):
            assert support == size
        if it.says("# of # (?:training )?points (?:hold|are support)", support, size):
            assert ("training" in sentence) or test.size == 0
        it.says("a street # wide", lambda: 2 / shown.norm_w)
        if it.says("below margin #", scene.settings.drop_below):
            assert scene.settings.drop_below >= 1
        it.says("# dropped", shown.dropped_mask.sum())
        it.says(r"# errors?\b(?! cost)", errors)
        it.says(
            "# right on # test",
            lambda: 100 * np.mean(shown.predict(test.points) == test.labels),
            test.size,
        )
        it.says("# outliers?", training.outlier.sum())
        if it.says("hinge boundary by #", table["tilt"].values[1]):
            assert scene.settings.kernel == "linear" and spreads[1] < 20 * spreads[0]
        it.says("ramp tilts it by #", table["tilt"].values[2])

        def changed(name):
            clean, other = (question.comparison.scores[each].round for each in ("clean", name))
            return 100 * np.mean(clean.predict(training.points) != other.predict(training.points))

        it.says("for # of the points under hinge", lambda: changed("hinge"))
        it.says("for # under ramp", lambda: changed("ramp"))
        it.says("C = #", scene.settings.C)
        it.says("γ = #", scene.settings.gamma)
        it.says("# against #", counts.max(), counts.min())
        if found := re.search(r"spreads ([\d,]+) times", sentence):
            assert int(found[1].replace(",", "")) == pytest.approx(
                spreads[1] / spreads[0], rel=0.05
            )
            it.says(found[0])
        it.says("x[₁₂]")


@pytest.mark.parametrize("seed", range(120))
def test_the_plots_sentence_in_each_round(seed):
    question = question_of(seeded(seed))
    for index in range(len(question.fit.rounds)):
        each = replace(question, round_index=index)
        check_plot_sentence(each.picture().title, each)
    note, methods = why_stopped(question.comparison.scene, question.fit), question.fit.rounds
    assert ("Solved by SMO" in note) == all(each.method == "smo" for each in methods)


@pytest.mark.parametrize("seed", SEEDS)
def test_compare(seed):
    question = question_of(seeded(seed))
    report = report_of("compare", question)
    table, ramp = report.table, question.comparison.scores["ramp"].round
    if " finds " in report.sentence:
        row, training = (
            1 + (question.fit.settings.loss == "ramp"),
            question.comparison.scene.training,
        )
        right = question.fit.predict(training.points) == training.labels
        recalls = [right[training.labels == label].mean() for label in (-1, 1)]
        assert [table[f"recall_{c}"].values[row] for c in ("negative", "positive")] == recalls
        with Reader(report.sentence) as it:
            assert it.says(r"# of class −1 and # of class \+1", *np.multiply(100, recalls))
    elif "same boundary" in report.sentence:
        assert table["norm_w"].values[1] == pytest.approx(table["norm_w"].values[2])
    elif report.sentence.startswith("Hinge has"):
        with Reader(report.sentence) as it:
            counts = table["n_support"].values
            assert it.says("has # .*drops # and has #", counts[1], ramp.dropped, counts[2])
    else:
        check_plot_sentence(report.sentence, question)


@pytest.mark.parametrize("seed", SEEDS)
def test_loss(seed):
    question = question_of(seeded(seed))
    for curve in VIEWS["loss"].options()[0].titles:
        report = report_of("loss", question, curve=curve)
        table, settings = report.table, question.fit.settings
        weights = values(table, "weight") if settings.class_weight else 1
        margins, cap = values(table, "margin"), 1 - settings.drop_below
        assert values(table, "ramp") == pytest.approx(
            np.clip(1 - margins, 0, cap if cap > 0 else 1)
        )
        costs = [np.sum(weights * values(table, loss)) for loss in ("hinge", "ramp")]
        with Reader(report.sentence) as it:
            if it.says("Every margin is 1 or more"):
                assert margins.min() >= 1
            else:
                assert it.says("# points? ha.* below 1", np.sum(margins < 1))
                assert it.says("# under hinge and # under ramp", *costs)
        paid = costs[settings.loss == "ramp"]
        assert question.fit.objective == pytest.approx(
            question.fit.norm_w**2 / 2 + settings.C * paid
        )


@pytest.mark.parametrize("seed", SEEDS)
def test_street(seed):
    question = question_of(seeded(seed))
    for tolerance in (0.001, 0.3, 2):
        report = report_of("street", question, tolerance=tolerance)
        row = {column.key: column.values[0] for column in report.table.columns}
        assert row["n_support"] == row["on_edge"] + row["in_street"] + row["wrong_side"]
        assert row["band_count"] == np.sum(abs(question.shown.margins - 1) < tolerance)
        with Reader(report.sentence) as it:
            assert it.says("# support vectors? ha.* α > 0", row["n_support"])
            assert it.says("within # of 1 would give #", tolerance, row["band_count"])


def check_one_row_of_sweep(report, swept, keys):
    table, along = report.table, values(report.table, swept)
    with Reader(report.sentence) as it:
        if "peaks" in report.sentence:
            held_out = values(table, "test_accuracy" if "Test" in it.sentence else "fresh_accuracy")
            row = np.nanargmax(held_out)
            own = values(table, "train_accuracy")[row]
            assert it.says("at # with . = #.* gives #", 100 * held_out[row], along[row], 100 * own)
            return
        row = list(along).index(int(re.search(r"\d+", report.sentence)[0]))
        hinge, ramp = (values(table, key)[row] for key in keys[:2])
        assert it.says(
            "# outliers, hinge tilts by # and .* by #", along[row], hinge, ramp
        ) or it.says("# outliers, # of the .* hinge and #", along[row], 100 * hinge, 100 * ramp)
        assert it.says("collapses to w = 0") == (row + 1 < len(along))
        assert np.isnan(values(table, "ramp_tilt")[row + 1 :]).all()


@pytest.mark.parametrize("seed", SEEDS)
def test_sweep(seed):
    subjects = {
        "width": {"width": "street's width"},
        "counts": {"n_support": "support vectors", "slack": "total slack"},
        "accuracy": {
            "train_accuracy": "training accuracy",
            "test_accuracy": "test accuracy",
            "fresh_accuracy": "on new data",
        },
        "tilt": {
            "hinge_disagreement": "change under hinge",
            "ramp_disagreement": "under (?:not )?ramp",
            "hinge_tilt": "tilt under hinge",
            "ramp_tilt": "under (?:not )?ramp",
        },
    }
    question = question_of(seeded(seed))
    for swept, repeat, measure in product(
        ("C", "gamma", "outliers"), (False, True), (*subjects, "all")
    ):
        report = report_of("sweep", question, sweep=swept, repeat=repeat, measure=measure)
        if report is None:
            continue
        table, chart = (
            report.table,
            measure.replace("all", "tilt" if swept == "outliers" else "counts"),
        )
        keys = [key for key in subjects[chart] if key in {column.key for column in table.columns}]
        if report.sentence.startswith("No "):
            assert np.isnan([values(table, key) for key in keys]).all()
            continue
        assert report.sentence.count("on average") == repeat
        if not report.sentence.startswith("From"):
            check_one_row_of_sweep(report, swept, keys)
            continue
        ends = re.search(f"From (?:. = )?{NUMBER} to {NUMBER}", report.sentence)
        first, last = (
            np.abs(values(table, swept) - float(end.replace("−", "-"))).argmin()
            for end in ends.groups()
        )
        with Reader(report.sentence.replace(ends[0], "")) as it:
            for key in keys:
                column = values(table, key) * (100 if table[key].style == "percent" else 1)
                it.says(
                    f"{subjects[chart][key]} (?:goes )?from # to #", column[first], column[last]
                )


@pytest.mark.parametrize("seed", SEEDS)
def test_rivals(seed):
    question = question_of(with_settings(seeded(seed), kernel=("linear", "quadratic")[seed % 2]))
    for step in (0.001, 1):
        report = report_of("rivals", question, step=step, epochs=5)
        objectives, used = values(report.table, "objective"), values(report.table, "pulling")
        hinge = solve_scene(with_settings(question.comparison.scene, loss="hinge")).fit
        assert objectives[0] == pytest.approx(hinge.objective)
        assert np.nanmin(objectives) >= objectives[0] * (1 - 1e-6)
        with Reader(report.sentence) as it:
            it.says("objective is #, the exact one #", objectives[1], objectives[0])
            assert it.says("# points shape the SVM, and all #", used[0], len(question.fit.y))


def check_minima(report, starts):
    objectives, counts = values(report.table, "objective"), values(report.table, "starts")
    usual = values(report.table, "usual").argmax()
    with Reader(report.sentence) as it:
        if it.says("None of # random starts", starts):
            assert not counts.any()
        elif not it.says("# of # starts", counts.sum(), starts):
            assert it.says("# starts", starts) and counts.sum() == starts
        it.says("reach # local", np.count_nonzero(counts))
        if it.says("the best is at #", objectives.min()):
            assert report.table["objective"].text(0) != report.table["objective"].text(usual)
        else:
            assert objectives[usual] == pytest.approx(objectives.min(), rel=1e-6)
        assert it.says("at #", objectives[usual])
    assert counts[usual] or "best of them" not in report.sentence


@pytest.mark.parametrize("seed", SEEDS)
def test_minima(seed):
    question = question_of(seeded(seed))
    report = report_of("minima", question, starts=10)
    check_minima(report, 10)
    if question.fit.settings.is_ramp:
        usual = values(report.table, "objective")[values(report.table, "usual").argmax()]
        assert usual == pytest.approx(question.comparison.scores["ramp"].round.objective)


def test_minima_that_no_start_reaches_are_not_counted():
    scene = with_settings(Scene.of([(0, 0), (0, 1), (1, 0), (1, 1)], [1, -1, -1, -1]), C=0.001)
    report = report_of("minima", question_of(scene))
    assert report.sentence.startswith("None of 200 random starts")
    check_minima(report, 200)


def test_near_minima_get_the_digits_that_tell_them_apart():
    points = [(-3.09, -2.38), (-2.24, 3.15), (3.06, 2.37), (0.32, 3.43), (2.12, -1.01)]
    points += [(-1.15, -1.14), (2.11, -1.34), (0.24, -2.08), (2.23, 0.55)]
    for C in (0.001, 1, 10):
        scene = with_settings(Scene.of(points, [1, -1, -1, -1, 1, 1, 1, 1, -1]), C=C)
        check_minima(report_of("minima", question_of(scene)), 200)


@pytest.mark.parametrize("seed", SEEDS)
def test_influence(seed):
    question = replace(question_of(seeded(seed)), selection=np.array([0, 1]))
    if (report := report_of("influence", question)) is None:
        return
    with Reader(report.sentence) as it:
        key, small = ("tilt", 5) if it.says("tilt is 5° or less") else ("disagreement", 0.02)
        assert key == "tilt" or it.says("at most 2% of the rest")
        assert key == "disagreement" or question.fit.settings.kernel == "linear"
        shares = [
            100 * np.mean(values(report.table, f"{s}_{key}") <= small) for s in ("hinge", "ramp")
        ]
        assert it.says("on # of the map under hinge, and on #", *shares)
        assert it.says("Moving [124] point")


@pytest.mark.parametrize("seed", SEEDS)
def test_smo(seed):
    question = question_of(seeded(seed))
    for step in (1, 7, 10_000):
        report = report_of("smo", question, smo_step=step)
        row = min(step, report.table.row_count - 1)
        keys = ("step", "i", "alpha_i_before", "alpha_i", "j", "alpha_j_before", "alpha_j")
        with Reader(report.sentence) as it:
            pattern = "Step # moves α of point # from # to #, and α of point # from # to #"
            assert it.says(pattern, *(report.table[key].values[row] for key in keys))
    assert (
        np.nanmax(values(report.table, "dual")) <= np.nanmin(values(report.table, "primal")) + 1e-6
    )


@pytest.mark.parametrize("seed", SEEDS)
def test_side_by_side(seed):
    scene = seeded(seed)
    for setting in VARIED:
        if not (vary := Vary.around(setting, scene)).applies_to(scene.settings):
            continue
        report = side_by_side(question_of(scene), vary)
        solved = np.isfinite(values(report.table, "errors"))
        errors, support, norms = (
            values(report.table, k)[solved] for k in ("errors", "n_support", "norm_w")
        )
        with Reader(report.sentence) as it:
            it.says("From . = # to #", vary.values[0], vary.values[-1])
            it.says("street, from # to #", *2 / np.fmax(norms[[0, -1]], 1e-300))
            it.says("vectors go from # to #", support[0], support[-1])
            it.says("errors go from # to #", errors[0], errors[-1])
            for what, counts in (("vectors", support), ("errors", errors)):
                assert not it.says(f"{what} stay at #", counts[0]) or counts[0] == counts[-1]
            it.says("Hinge has # .* and # .* has # and #", *np.ravel([support, errors], "F"))
            assert "narrows" not in it.sentence or (np.diff(norms) > -1e-9).all()
            assert "closely" not in it.sentence or (np.diff(errors) <= 0).all()
            if it.says("equally many training errors: #", errors[0]):
                assert len(set(errors)) == 1
            if it.says("errors: # of #", errors.min(), scene.training.size):
                names = np.array(report.table["kernel"].values)[solved]
                assert [name in report.sentence for name in names] == list(errors == errors.min())


@pytest.mark.parametrize("name", ["compare", "loss", "street", "sweep", "rivals", "smo"])
def test_at_a_hard_margin_each_figure_names_that_model(name):
    scene = with_settings(generate(Recipe("blobs", 20, 0.3, 1)), C=math.inf)
    subtitle = report_of(name, question_of(scene), epochs=5).drawing.subtitle
    assert subtitle == ("Hinge loss" if name == "sweep" else "Hard margin") + " · linear kernel"
