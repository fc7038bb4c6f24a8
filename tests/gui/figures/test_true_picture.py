"""The pixels of a plot against an f that is computed here, from α and b alone."""

from dataclasses import replace

import numpy as np
import pytest
from scipy.special import logsumexp

from engine.examples import example
from engine.scene import Scene
from gui.export.style import DEFAULT_STYLE
from gui.figures.panels import as_page
from gui.figures.theme import LIGHT
from tests.gui.exporting import exported, pixels, rasterised_elsewhere
from tests.gui.figures.drawn import HARD, XOR, figure_of, frame_pixels, has_colour, picture
from tests.reference import kernel_matrix

pytestmark = pytest.mark.usefixtures("qapp")

BANDS = (LIGHT.negative_region, LIGHT.negative_street, LIGHT.positive_street, LIGHT.positive_region)
UNSURE = -1
NEAR = 2.5 * np.array(
    [(0, 0), (1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (1, -1), (-1, 1), (-1, -1)]
)
WIDE_XOR = replace(XOR, points=2 * XOR.points)
SIX = Scene.of([(1, 1), (2, 3), (3, 1), (7, 8), (8, 6), (9, 9)], [1, 1, 1, -1, -1, -1])
THIN_BAND = Scene.of([(t + off, t) for t in (-3, 0, 3) for off in (-0.03, 0, 0.03)], [1, -1, 1] * 3)
MODELS = [
    {"kernel": kernel, "C": C} | more
    for C in (0.001, 1000)
    for kernel, more in (
        ("linear", {}),
        ("quadratic", {"loss": "ramp"}),
        ("rbf", {"gamma": 0.01}),
        ("rbf", {"gamma": 100}),
        ("poly", {"gamma": 0.01, "degree": 10, "coef0": 1}),
        ("poly", {"gamma": 100, "degree": 1, "coef0": 0}),
        ("poly", {"gamma": 1, "degree": 4, "coef0": 1}),
    )
]


def seeded_scene(seed):
    """In turn: balanced, symmetric about the origin, mirrored, and unbalanced."""
    random = np.random.default_rng(seed)
    half = random.integers(2, 9)
    points, labels = random.normal(0, 2, (2 * half, 2)), np.repeat([1, -1], half)
    if seed % 4 in (1, 2):
        points = np.rint(points)
        points[half:] = points[:half] * (-1, -1 if seed % 4 == 1 else 1)
    if seed % 4 == 3:
        labels[half] = 1
    return Scene.of(points, labels)


def true_bands(fitted, places):
    """0 to 3 for f ≤ −1, ≤ 0, ≤ 1 and beyond, or UNSURE where rounding could decide."""
    # Points of both classes at one place may cancel, so each place has one coefficient.
    X, place_of = np.unique(fitted.X, axis=0, return_inverse=True)
    net = np.bincount(place_of, fitted.alpha * fitted.y)
    X, y, alpha = X[net != 0], np.sign(net[net != 0]), np.abs(net[net != 0])
    terms = kernel_matrix(places, X, fitted.settings) * alpha * y
    f, rounding = terms.sum(axis=1) + fitted.b, 1e-13 * (np.abs(terms).sum(axis=1) + 1)
    bands = np.digitize(f, (-1, 0, 1), right=True)
    bands[np.abs(f[:, None] - (-1, 0, 1)).min(axis=1) < rounding] = UNSURE
    if fitted.settings.kernel == "rbf" and abs(fitted.b) < 1e-12:
        logs = np.log(alpha) - fitted.settings.gamma * ((places[:, None] - X) ** 2).sum(axis=2)
        ratio = logsumexp(logs[:, y > 0], axis=1) - logsumexp(logs[:, y < 0], axis=1)
        small = (np.abs(f) < 0.5) & (np.abs(ratio) > 1e-6)
        bands[small] = np.where(ratio > 0, 2, 1)[small]
    return bands


def assert_true(image, plot, scale=1):
    """`image` is the plot's frame, at `scale` pixels to the logical pixel."""
    fitted, viewport = plot.picture.round, plot.viewport
    rows, columns = np.mgrid[4 : len(image) - 4 : 7 * scale, 4 : image.shape[1] - 4 : 7 * scale]
    colours = image[rows, columns].reshape(-1, 3)
    at = (np.column_stack([columns.ravel(), rows.ravel()]) + 0.5) / scale
    around = np.array([true_bands(fitted, viewport.to_data(at + step)) for step in NEAR])
    if fitted.norm_w == 0:  # there is no street
        around = np.full_like(around, 3 if fitted.b > 0 else 0)
    sure = (around == around[0]).all(axis=0) & (around[0] != UNSURE)
    clear = np.linalg.norm(at[:, None] - plot.points.pixels, axis=2).min(axis=1) > 15
    painted = np.array([has_colour(colours, band) for band in BANDS])
    read = sure & clear & painted.any(axis=0)
    assert read.mean() > 0.6
    assert np.array_equal(painted.argmax(axis=0)[read], around[0][read])

    positive = around >= 2
    one_class = (positive == positive[0]).all(axis=0) & (around != UNSURE).all(axis=0)
    on_line = has_colour(colours, getattr(LIGHT, fitted.settings.loss))
    assert not (on_line & clear & one_class).any()
    divided = (positive != positive[0]).any(axis=0) & (around != UNSURE).all(axis=0) & clear
    line = plot.lines.traces[-1].curve.trail
    assert all(np.abs(line - complex(*place)).min() < 8 for place in at[divided])


def plain(scene, **model):
    return replace(picture(scene, **model), lines=(), name="")


@pytest.mark.parametrize("model", MODELS, ids=lambda model: "-".join(map(str, model.values())))
@pytest.mark.parametrize("seed", range(4))
def test_regions_and_boundary_agree_with_f_at_the_ends_of_the_sliders(seed, model):
    plot = figure_of(plain(seeded_scene(seed), **model))
    assert_true(frame_pixels(plot), plot)


@pytest.mark.parametrize(("scene", "gamma", "C"), [(WIDE_XOR, 100, 1), (SIX, 10, 10)])
@pytest.mark.parametrize("suffix", [".png", ".svg", ".pdf"])
def test_exports_are_true_where_every_gaussian_underflows(tmp_path, suffix, scene, gamma, C):
    drawing = plain(scene, kernel="rbf", gamma=gamma, C=C)
    path = exported(tmp_path / f"a{suffix}", drawing.scene)
    image = pixels(path) if suffix == ".png" else rasterised_elsewhere(path)
    page = figure_of(as_page(drawing), DEFAULT_STYLE.logical_size)
    (plot,) = page.figures
    frame = plot.frame.mapRectToItem(page, plot.area)
    left, top, right, bottom = (round(2 * side) for side in frame.getCoords())
    assert_true(image[top:bottom, left:right], plot, scale=2)


@pytest.mark.parametrize(
    ("seed", "model"),
    [
        (10, {"kernel": "poly", "gamma": 0.01, "degree": 2, "coef0": 10}),
        (18, {"kernel": "rbf", "gamma": 30}),
        (26, {"kernel": "rbf", "gamma": 100}),
    ],
)
def test_crossing_lines_and_points_that_cancel(seed, model):
    plot = figure_of(plain(seeded_scene(seed), C=1000, **model))
    assert_true(frame_pixels(plot), plot)


@pytest.mark.parametrize(
    ("scene", "model"),
    [
        (seeded_scene(32), {"kernel": "poly", "gamma": 100, "degree": 10, "coef0": 0}),
        (THIN_BAND, {"kernel": "poly", "gamma": 10, "degree": 2}),
        (THIN_BAND, {"kernel": "quadratic"}),
    ],
)
def test_a_region_thinner_than_a_cell_keeps_its_whole_boundary(scene, model):
    plot = figure_of(plain(scene, C=HARD, **model))
    viewport, line = plot.viewport, plot.lines.traces[-1].curve.trail
    at = np.mgrid[0 : viewport.height : 11, 0 : viewport.width : 0.5][::-1].transpose(1, 2, 0)
    bands = true_bands(plot.picture.round, viewport.to_data(at.reshape(-1, 2)))
    positive = bands.reshape(at.shape[:2]) >= 2
    crossings = at[:, 1:][positive[:, 1:] != positive[:, :-1]]
    assert len(crossings) > 40
    assert max(np.abs(line - complex(*place)).min() for place in crossings) < 2


def test_the_boundary_of_xor_is_the_two_axes():
    plot = figure_of(plain(WIDE_XOR, kernel="rbf", gamma=100))
    curve = plot.lines.traces[-1].curve
    off_axis = np.abs(curve.trail.view(float).reshape(-1, 2) - plot.viewport.to_pixels((0, 0)))
    assert off_axis.min(axis=1).max() < 1.5
    assert curve.length > plot.viewport.width + plot.viewport.height


def test_both_regions_show_when_the_street_covers_the_plot():
    image = frame_pixels(figure_of(plain(example("circles"), kernel="rbf", gamma=30)))
    assert has_colour(image, LIGHT.positive_street).mean() > 0.5
    assert has_colour(image, LIGHT.negative_street).mean() > 0.01


def blueness(patch):
    """Above 0 where class +1 has more of the ink."""
    return np.mean(patch[..., 2] - patch[..., 0] + 17)  # the two inks lie either side of −17


@pytest.mark.parametrize(("size", "loss"), [(2000, "hinge"), (20_000, "ramp"), (200_000, "hinge")])
def test_a_crowd_has_the_colour_of_the_class_that_prevails(size, loss):
    labels = np.repeat([1, -1], size // 2)
    points = np.random.default_rng(3).normal(0, 1, (size, 2)) + 0.8 * labels[:, None]
    drawing = plain(Scene.of(points, labels), loss=loss)
    plot = figure_of(replace(drawing, layers=frozenset()))
    image, marks = frame_pixels(plot), plot.points.pixels
    checked = 0
    for along in np.linspace(-1.5, 1.5, 25):
        centre = plot.viewport.to_pixels((along, along))
        share = np.mean(labels[np.abs(marks - centre).max(axis=1) < 14] > 0)
        x, y = np.rint(centre).astype(int)
        patch = image[y - 14 : y + 14, x - 14 : x + 14]
        if abs(share - 0.5) > 0.17:
            assert (blueness(patch[np.ptp(patch, axis=2) > 60]) > 0) == (share > 0.5)
            checked += 1
    assert checked > 15


@pytest.mark.parametrize("majority", [1, -1])
def test_a_stack_of_points_has_the_colour_of_its_majority(majority):
    labels = majority * np.array([1, 1, 1, -1, 1, 1, -1, -1])
    scene = Scene.of([(2, 2)] * 4 + [(3, 3), (3, 2), (0, 0), (0, 1)], labels)
    plot = figure_of(plain(scene))
    x, y = np.rint(plot.viewport.to_pixels((2, 2))).astype(int)
    assert np.sign(blueness(frame_pixels(plot)[y, x])) == majority


@pytest.mark.parametrize("loss", ["hinge", "ramp"])
def test_each_fit_keeps_its_colour_and_the_chosen_one_is_solid(loss):
    traces = figure_of(picture(example("ramp"), loss=loss)).lines.traces
    strokes = {trace.name: trace.stroke for trace in traces if trace.name}
    inks = {name: stroke.ink for name, stroke in strokes.items()}
    assert inks == {"hinge": "hinge", "ramp": "ramp", "clean only": "clean"}
    assert [name for name in ("hinge", "ramp") if strokes[name].dash == "solid"] == [loss]
