"""The .svmlab format: a scene and how it is shown, as versioned JSON. See docs/files.md."""

import json
import math
from collections.abc import Callable
from dataclasses import asdict, dataclass, fields
from numbers import Integral, Real
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from engine.files.atomic import writing
from engine.files.causes import FileCause
from engine.refusal import Refusal
from engine.scene import MAX_POINTS, Recipe, Scene
from engine.settings import Settings

FORMAT = "svm-lab scene"
VERSION = 1
PNG_SCENE_KEY = "svm-lab-scene"

_NOT_FINITE = ("inf", "-inf", "nan")
_SLICE = 10_000


@dataclass(frozen=True)
class Display:
    """How a scene is shown. None means the default."""

    view_range: tuple[float, float, float, float] | None = None
    """x_min, x_max, y_min, y_max."""
    layers: frozenset[str] | None = None


@dataclass(frozen=True)
class Opened:
    scene: Scene
    display: Display = Display()
    skipped: int = 0
    """Rows that lacked a value in a chosen column."""


def save_scene(path: Path, scene: Scene, display: Display) -> None:
    with writing(path) as file:
        file.write(scene_to_json(scene, display).encode())


def scene_to_json(scene: Scene, display: Display) -> str:
    """ASCII text with one field on each line."""
    if not np.isfinite(scene.points).all():
        raise Refusal(FileCause.NOT_FINITE)
    view_range = [float(edge) for edge in display.view_range or ()]
    head = {
        "format": FORMAT,
        "version": VERSION,
        **describe(scene),
        "recipe": scene.recipe and _plain(asdict(scene.recipe)),
        "imported": bool(scene.imported),
        "view_range": view_range if _is_range(view_range) else None,
        "layers": None if display.layers is None else sorted(display.layers),
    }
    arrays: dict[str, NDArray[Any]] = {
        "x1": scene.points[:, 0],
        "x2": scene.points[:, 1],
        "label": np.where(scene.labels > 0, 1, -1),
        "outlier": np.flatnonzero(scene.outlier),
        "test": np.flatnonzero(scene.test),
    }
    lines = [f' "{key}": {json.dumps(value)}' for key, value in head.items()]
    lines += [f' "{key}": [{_listed(array)}]' for key, array in arrays.items()]
    return "{\n" + ",\n".join(lines) + "\n}\n"


def scene_from_json(text: str) -> tuple[Scene, Display]:
    data = parse_object(text)
    if data.get("format") != FORMAT:
        raise Refusal(FileCause.NOT_A_SCENE)
    version = _field(data, "version", lambda v: type(v) is int and v >= 1)
    if version > VERSION:
        raise Refusal(FileCause.NEWER_SCENE, version=version)

    labels = _field(data, "label", lambda v: _is_list(v, int, float) and set(v) <= {-1, 1})
    size = len(labels)
    x1, x2 = (_field(data, key, lambda v: _is_finite(v) and len(v) == size) for key in ("x1", "x2"))
    outlier, test = np.zeros((2, size), dtype=bool)
    for key, mask in (("outlier", outlier), ("test", test)):
        mask[_field(data, key, lambda v: _is_list(v, int) and all(0 <= i < size for i in v))] = True
    recipe = _field(data, "recipe", lambda v: v is None or _is_recipe(v))
    view_range = _field(data, "view_range", lambda v: v is None or _is_range(v))
    layers = _field(data, "layers", lambda v: v is None or _is_list(v, str))
    scene = Scene(
        np.column_stack([np.array(x1, dtype=float), np.array(x2, dtype=float)]),
        np.array(labels, dtype=float),
        outlier,
        test,
        recipe=recipe and Recipe(**recipe),
        imported=_field(data, "imported", lambda v: type(v) is bool),
        **read_description(data),
    )
    return scene, Display(
        view_range and tuple(view_range), None if layers is None else frozenset(layers)
    )


def describe(scene: Scene) -> dict[str, Any]:
    """The settings and names, as JSON values. The points table carries these too."""
    return {
        "settings": _plain(asdict(scene.settings)),
        "axis_names": scene.axis_names,
        "class_names": scene.class_names,
    }


def read_description(data: dict[str, Any]) -> dict[str, Any]:
    """The `Scene` arguments that `describe` wrote."""
    written = _field(data, "settings", lambda v: type(v) is dict)
    settings: dict[str, Any] = {}
    for name in (field.name for field in fields(Settings)):
        valid = _is_word if name in ("loss", "kernel") else _is_parameter
        value = _field(written, name, valid)
        settings[name] = float(value) if value in _NOT_FINITE else value
    names = {
        key: tuple(_field(data, key, lambda v: _is_list(v, str) and len(v) == 2))
        for key in ("axis_names", "class_names")
    }
    return {"settings": Settings(**settings), **names}


def parse_object(text: str) -> dict[str, Any]:
    # No scene comes near these counts, and parsing past them could take gigabytes.
    if text.count(",") > 6 * MAX_POINTS or text.count("[") + text.count("{") > MAX_POINTS:
        raise Refusal(FileCause.NOT_A_SCENE)
    try:
        # A Python hook gives other threads their turn, which the C parser alone never does.
        data = json.loads(text, parse_float=lambda digits: float(digits))
    except json.JSONDecodeError as error:
        raise Refusal(FileCause.DAMAGED_SCENE, line=error.lineno) from error
    except (ValueError, RecursionError) as error:
        raise Refusal(FileCause.NOT_A_SCENE) from error
    if not isinstance(data, dict):
        raise Refusal(FileCause.NOT_A_SCENE)
    return data


def _listed(array: NDArray[Any]) -> str:
    """Written in slices, so that an autosave does not hold up the window's thread."""
    starts = range(0, len(array), _SLICE)
    return ", ".join(json.dumps(array[i : i + _SLICE].tolist())[1:-1] for i in starts)


def _plain(values: dict[str, Any]) -> dict[str, Any]:
    """Python's own numbers in place of numpy's, and words for those that JSON lacks."""

    def plain(value: object) -> object:
        if isinstance(value, Integral):
            return int(value)
        if isinstance(value, Real):
            return float(value) if math.isfinite(value) else repr(float(value))
        return value

    return {key: plain(value) for key, value in values.items()}


def _field(data: dict[str, Any], key: str, is_valid: Callable[[Any], bool]) -> Any:
    if key not in data or not is_valid(data[key]):
        raise Refusal(FileCause.BAD_SCENE_FIELD, field=key)
    return data[key]


def _is_list(value: Any, *types: type) -> bool:
    return type(value) is list and set(map(type, value)) <= set(types)


def _is_finite(value: Any) -> bool:
    try:
        return _is_list(value, int, float) and all(map(math.isfinite, value))
    except OverflowError:
        return False


def _is_word(value: Any) -> bool:
    return type(value) is str and value.isalpha() and len(value) < 40


def _is_parameter(value: Any) -> bool:
    return value in _NOT_FINITE or _is_finite([value])


def _is_range(value: Any) -> bool:
    return _is_finite(value) and len(value) == 4 and value[0] < value[1] and value[2] < value[3]


def _is_recipe(value: Any) -> bool:
    return (
        type(value) is dict
        and value.keys() == {field.name for field in fields(Recipe)}
        and type(value["shape"]) is str
        and _is_list([value["size"], value["seed"]], int)
        and _is_finite([value["noise"]])
    )
