"""The code that draws the plot."""

import re
import textwrap
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass

from engine.files.python_code.fits import Fits
from engine.files.python_code.literals import numbers, string
from engine.files.python_code.model import svm_in_model
from engine.table import format_exact

MOST_LABELS = 12
"""Of α, and of ξ. More would cover the points."""
CROWD = 300
"""Past this many points, the markers shrink."""
NOTE_WIDTH = 30
_LEGEND = 'fig.legend(loc="outside lower center", ncols=4, frameon=False)'
_CJK_FONTS = """\
wanted = ["DejaVu Sans", "Microsoft YaHei", "PingFang SC", "Hiragino Sans GB",
          "Noto Sans CJK SC", "Noto Sans CJK JP", "Malgun Gothic"]
plt.rcParams["font.family"] = [n for n in wanted if n in font_manager.get_font_names()]"""


@dataclass(frozen=True)
class Look:
    """How the lab shows the plot."""

    bounds: tuple[float, float, float, float]
    equal_scales: bool
    layers: frozenset[str]
    colours: Mapping[str, str]
    """By the names that a theme gives them."""
    title: str = ""
    subtitle: str = ""
    legend: bool = True


def picture_code(fits: Fits, look: Look) -> str:
    parts = [
        _axes(fits, look),
        _regions_and_lines(fits, look),
        _points(fits, look),
        _w(fits, look) + _equations(fits, look),
        _point_labels(fits, look),
        _notes(fits, look),
        [_LEGEND, "plt.show()"] if look.legend else ["plt.show()"],
    ]
    return "\n\n".join("\n".join(lines) for lines in parts if lines)


def _axes(fits: Fits, look: Look) -> list[str]:
    scene = fits.scene
    texts = [look.title, look.subtitle, *scene.axis_names, *scene.class_names]
    texts += [note.text for note in scene.notes]
    lines = []
    if any("$" in text for text in texts):
        lines.append('plt.rcParams["text.parse_math"] = False  # A $ in a name is no formula.')
    if any(unicodedata.east_asian_width(letter) == "W" for letter in "".join(texts)):
        lines.append(_CJK_FONTS)
    lines.append('fig, ax = plt.subplots(figsize=(9, 7.5), layout="constrained")')
    if look.title:
        lines.append(f"title = {string(look.title)}")
        lines.append('fig.suptitle(title, weight="bold", wrap=True)')
    if look.subtitle:
        lines.append(f"ax.set_title({string(look.subtitle)}, color={_colour(look, 'muted')})")
    x_name, y_name = map(string, scene.axis_names)
    x_range, y_range = _rounded_range(*look.bounds[:2]), _rounded_range(*look.bounds[2:])
    lines.append(f"ax.set(xlim=({x_range}), ylim=({y_range}), xlabel={x_name}, ylabel={y_name})")
    if look.equal_scales:
        lines.append('ax.set_aspect("equal")')
    if not scene.axis_names[1] and not scene.points[:, 1].any():
        lines.append("ax.set_yticks([])  # One feature alone.")
    if "grid" in look.layers:
        colour = _colour(look, "muted")
        lines += [
            "ax.grid(alpha=0.4)",
            f"ax.axhline(0, color={colour}, linewidth=0.8)",
            f"ax.axvline(0, color={colour}, linewidth=0.8)",
        ]
    return lines


def _regions_and_lines(fits: Fits, look: Look) -> list[str]:
    layers, loss = look.layers, fits.scene.settings.loss
    lines = [
        "x1, x2 = np.meshgrid(np.linspace(*ax.get_xlim(), 300), np.linspace(*ax.get_ylim(), 300))",
        "places = np.column_stack([x1.ravel(), x2.ravel()])",
        "f = model.decision_function(places).reshape(x1.shape)",
    ]
    has_boundary = fits.shown.norm_w > 0
    if not has_boundary:
        lines.append("f = f.round(2)  # w is 0: f is constant, but for rounding.")
    if "regions" in layers:
        street = ["negative_street", "positive_street"] if "street" in layers else []
        levels = "-1, 0, 1" if street else "0"
        inks = ["negative_region", *street, "positive_region"]
        colours = ", ".join(_colour(look, ink) for ink in inks)
        lines.append(f"ax.contourf(x1, x2, f, [-np.inf, {levels}, np.inf],")
        lines.append(f"            colors=[{colours}], zorder=0)")
    if not has_boundary:
        return lines + _other_lines(fits, look)
    muted = _colour(look, "muted")
    if "contours" in layers:
        style = f'colors={muted}, linewidths=0.5, linestyles="-"'
        lines.append(f"ax.clabel(ax.contour(x1, x2, f, {style}))")
    if "street" in layers:
        style = f'colors={muted}, linewidths=1, linestyles="--"'
        lines.append(f"street = ax.contour(x1, x2, f, [-1, 1], {style})")
    lines.append(
        f"boundary = ax.contour(x1, x2, f, [0], colors={_colour(look, loss)}, linewidths=2)"
    )
    return lines + _other_lines(fits, look)


def _other_lines(fits: Fits, look: Look) -> list[str]:
    loss = fits.scene.settings.loss
    others = []
    if fits.clean:
        others.append(f'(clean_only, "clean only", {_colour(look, "clean")}, ":", 3)')
    if fits.shows_other_loss:
        other, index = ("hinge", 0) if loss == "ramp" else ("ramp", -1)
        others.append(f'(rounds[{index}], "{other}", {_colour(look, other)}, "-.", 1.5)')
    if not others:
        return []
    return [
        f'ax.plot([], [], color={_colour(look, loss)}, linewidth=2, label="{loss}")',
        "for other, name, color, style, width in [",
        *(f"    {other}," for other in others),
        "]:",
        "    g = other.decision_function(places).reshape(x1.shape)",
        "    ax.contour(x1, x2, g, [0], colors=color, linestyles=style, linewidths=width)",
        "    ax.plot([], [], style, color=color, linewidth=width, label=name)",
    ]


def _points(fits: Fits, look: Look) -> list[str]:
    scene, text = fits.scene, _colour(look, "text")
    # matplotlib leaves a label that starts with _ out of the legend.
    negative, positive = (string(re.sub("^_", " _", name)) for name in scene.class_names)
    size = max(2, round(36 * min(1, CROWD / scene.size)))
    lines = [
        "for label, name, color, marker in [",
        f'    (1, {positive}, {_colour(look, "positive")}, "o"),',
        f'    (-1, {negative}, {_colour(look, "negative")}, "s"),',
        "]:",
        f"    ax.scatter(*X[y == label].T, s={size}, c=color, marker=marker, label=name, zorder=3)",
    ]
    if scene.test.any():
        lines += [
            f'    ax.scatter(*X_test[y_test == label].T, s={size}, c="none", edgecolors=color,',
            '               marker=marker, label=name + " (test)")',
        ]
    lines += [
        f'ax.scatter(*X[alpha > 0].T, s={4 * size}, c="none", edgecolors={text},',
        f'           linewidths={1 if size > 12 else 0.3}, label="support vector")',
    ]
    if fits.shown.dropped:
        style = f's={size}, c={text}, marker="x", label="dropped", zorder=4'
        lines.append(f"ax.scatter(*X[~kept].T, {style})")
    if scene.has_outliers:
        style = f's={5 * size}, c="none", edgecolors={_colour(look, "gold")}, marker="D"'
        lines.append(f'ax.scatter(*X[outliers].T, {style}, label="outlier")')
    return lines


def _w(fits: Fits, look: Look) -> list[str]:
    if not (_has_w(fits) and look.layers & {"equations", "slack"}):
        return []
    return [
        f"w = {svm_in_model(fits)}.coef_[0]",
        "step = w / (w @ w)  # Along this, f rises by 1.",
    ]


def _equations(fits: Fits, look: Look) -> list[str]:
    if "equations" not in look.layers or not fits.shown.norm_w:
        return []
    lines = ['ax.clabel(street, fmt="f = %+g")'] if "street" in look.layers else []
    if not _has_w(fits):
        return [*lines, 'ax.clabel(boundary, fmt="f = %g")']
    return [
        *lines,
        "b = model.decision_function(np.zeros((1, 2)))[0]",
        'text = f"f(x) = {w[0]:.3g}x₁ {w[1]:+.3g}x₂ {b:+.3g}\\n2/‖w‖ = {2 / np.hypot(*w):.4g}"',
        'ax.text(0.02, 0.97, text, transform=ax.transAxes, va="top", backgroundcolor="w")',
        "foot = X.mean(axis=0) - (w @ X.mean(axis=0) + b) * step  # On the boundary.",
        'ax.annotate("", foot + step, foot, arrowprops={"arrowstyle": "-|>", "color": "k"})',
        'ax.annotate("w", foot + step / 2, (-10, 5), textcoords="offset points", weight="bold")',
    ]


def _point_labels(fits: Fits, look: Look) -> list[str]:
    lines = []
    if "alpha" in look.layers:
        lines += [
            f"for i in np.flatnonzero(alpha)[:{MOST_LABELS}]:",
            '    ax.annotate(f"α = {alpha[i]:.3g}", X[i], (9, -12), textcoords="offset points")',
        ]
    if "slack" in look.layers:
        lines += [
            "slack = np.maximum(0, 1 - y * model.decision_function(X)).round(3)",
            f"for i in np.flatnonzero(slack)[:{MOST_LABELS}]:",
            '    ax.annotate(f"ξ = {slack[i]:.3g}", X[i], (9, 6), textcoords="offset points")',
        ]
    if "slack" in look.layers and _has_w(fits):
        lines += [
            "for i in np.flatnonzero(slack):",
            "    on_its_edge = X[i] + y[i] * slack[i] * step",
            f"    ax.plot(*zip(X[i], on_its_edge), color={_colour(look, 'gold')})",
        ]
    return lines


def _notes(fits: Fits, look: Look) -> list[str]:
    notes = fits.scene.notes
    if not notes:
        return []
    lines = ["for text, at, target in ["]
    for note in notes:
        text = "\n".join(textwrap.fill(line, NOTE_WIDTH) for line in note.text.splitlines())
        target = note.target(fits.scene)
        place = f"({numbers(target)})" if target else "None"
        lines.append(f"    ({string(text)}, ({numbers(note.at)}), {place}),")
    return [
        *lines,
        "]:",
        '    arrow = {"arrowstyle": "-|>", "color": "k", "shrinkB": 6} if target else None',
        '    ax.annotate(text, target or at, at, arrowprops=arrow, ha="center", va="center",',
        f'                bbox={{"boxstyle": "round", "fc": {_colour(look, "note")}}}, zorder=5)',
    ]


def _has_w(fits: Fits) -> bool:
    return fits.scene.settings.kernel == "linear" and fits.shown.norm_w > 0


def _colour(look: Look, ink: str) -> str:
    return string(look.colours[ink])


def _rounded_range(low: float, high: float) -> str:
    """To a ten-thousandth of its length, which no pixel shows."""
    digits = 4 - int(f"{high - low:e}".partition("e")[2])
    return f"{format_exact(round(low, digits))}, {format_exact(round(high, digits))}"
