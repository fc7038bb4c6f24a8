"""The .svmlab format: a scene, how it is shown, and its slides. See docs/saving.md."""

import hashlib
import json
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from engine.display import Display
from engine.files.atomic import writing
from engine.files.causes import FileCause
from engine.files.limits import MAX_BYTES, too_large
from engine.files.scene_file.fields import (
    display_fields,
    read_display,
    read_scene,
    read_slide,
    scene_fields,
    slide_fields,
)
from engine.files.scene_file.json_fields import (
    Fields,
    are_indices,
    is_finite,
    is_index,
    is_list,
    is_object,
    is_small_enough,
    optional,
    parse_object,
    required,
)
from engine.files.scene_file.point_pool import PointPool, rows_in
from engine.lecture import (
    MAX_ASIDE,
    MAX_SLIDES,
    MAX_TOTAL_POINTS,
    Lecture,
    LectureCause,
    too_many_points,
)
from engine.refusal import Refusal
from engine.scene import MAX_POINTS, Scene, SceneCause

FORMAT = "svm-lab scene"
VERSION = 2
PNG_SCENE_KEY = "svm-lab-scene"
NO_LECTURE = Lecture()

_SLICE = 10_000
_MAX_POINT_SETS = 2 * (MAX_SLIDES + MAX_ASIDE + 1)
_MAX_ROWS = MAX_TOTAL_POINTS + 4 * MAX_POINTS
"""Beyond the slides: the scene on screen and the last one set aside, each with two panels."""


@dataclass(frozen=True)
class Opened:
    scene: Scene
    display: Display = field(default_factory=Display)
    skipped: int = 0
    """Rows that lacked a value in a chosen column."""
    lecture: Lecture = NO_LECTURE
    digest: str = field(default="", compare=False)
    """Of a scene file's text. It tells whether the file has changed since."""

    def at_slide(self, number: int) -> Self:
        """With that slide, counted from 1, as the scene."""
        slide = self.lecture.slide(number)
        lecture = replace(self.lecture.with_aside(self.scene, self.display), current=number - 1)
        return replace(self, scene=slide.scene, display=slide.display, lecture=lecture)


def save_scene(path: Path, scene: Scene, display: Display, lecture: Lecture = NO_LECTURE) -> str:
    """Returns the new file's digest."""
    text = scene_to_json(scene, display, lecture)
    with writing(path) as file:
        file.write(text.encode())
    return text_digest(text)


def scene_to_json(scene: Scene, display: Display, lecture: Lecture = NO_LECTURE) -> str:
    """ASCII text, with a line for each field and for each slide."""
    pool = PointPool()
    head = {
        "format": FORMAT,
        "version": VERSION,
        **scene_fields(scene, pool),
        **display_fields(display, scene, pool),
    }
    lines = [f' "{key}": {json.dumps(value)}' for key, value in head.items()]
    for key, slides in (("slides", lecture.slides), ("aside", lecture.aside)):
        if slides:
            listed = ",\n  ".join(json.dumps(slide_fields(slide, pool)) for slide in slides)
            lines.append(f' "{key}": [\n  {listed}\n ]')
    if lecture.current is not None:
        lines.append(f' "current": {lecture.current}')
    lines.append(f' "point_sets": {json.dumps(pool.point_sets)}')
    lines += [f' "{key}": [{_listed(array)}]' for key, array in _columns(pool).items()]
    text = "{\n" + ",\n".join(lines) + "\n}\n"
    # Never write what could not be opened again.
    if len(text) > MAX_BYTES or not is_small_enough(text):
        raise too_large()
    return text


def open_json(text: str) -> Opened:
    data = parse_object(text)
    if data.get("format") != FORMAT:
        raise Refusal(FileCause.NOT_A_SCENE)
    version = required(data, "version", lambda v: type(v) is int and v >= 1)
    if version > VERSION:
        raise Refusal(FileCause.NEWER_SCENE, version=version)
    if version == 1:
        data = _migrated_from_1(data)

    slides = optional(data, "slides", lambda v: is_list(v, dict), [])
    aside = optional(data, "aside", lambda v: is_list(v, dict) and len(v) <= MAX_ASIDE, [])
    if len(slides) > MAX_SLIDES:
        raise Refusal(LectureCause.TOO_MANY_SLIDES, limit=MAX_SLIDES)
    point_sets = _read_point_sets(data)
    scene = read_scene(data, point_sets)
    lecture = Lecture(
        tuple(read_slide(slide, point_sets) for slide in slides),
        optional(data, "current", partial(is_index, count=len(slides))),
        tuple(read_slide(slide, point_sets) for slide in aside),
    )
    display = read_display(data, scene, point_sets)
    return Opened(scene, display, lecture=lecture.checked(), digest=text_digest(text))


def _migrated_from_1(data: Fields) -> Fields:
    """Format 1 held one scene, whose points were all the rows, and drew equal classes."""
    size = len(required(data, "label", lambda v: type(v) is list))
    recipe = optional(data, "recipe", is_object)
    recipe = recipe and {**recipe, "positive_share": 0.5}
    return {**data, "recipe": recipe, "points": 0, "point_sets": [[0, size]]}


def _columns(pool: PointPool) -> dict[str, NDArray[Any]]:
    arrays = pool.arrays
    if not np.isfinite(arrays["points"]).all():
        raise Refusal(FileCause.NOT_FINITE)
    return {
        "x1": arrays["points"][:, 0],
        "x2": arrays["points"][:, 1],
        "label": np.where(arrays["labels"] > 0, 1, -1),
        "outlier": np.flatnonzero(arrays["outlier"]),
        "test": np.flatnonzero(arrays["test"]),
    }


def _read_point_sets(data: Fields) -> list[Scene]:
    labels = required(data, "label", lambda v: is_list(v, int, float) and set(v) <= {-1, 1})
    size = len(labels)
    point_sets = required(data, "point_sets", partial(_are_point_sets, size=size))
    sizes = [sum(runs[1::2]) for runs in point_sets]
    if max(sizes, default=0) > MAX_POINTS:
        raise Refusal(SceneCause.TOO_MANY_POINTS, count=max(sizes), limit=MAX_POINTS)
    if sum(sizes) > _MAX_ROWS:
        raise too_many_points()
    coordinates = [required(data, key, partial(is_finite, length=size)) for key in ("x1", "x2")]
    points, signs = np.array(coordinates, dtype=float).T, np.array(labels, dtype=float)
    outlier, test = np.zeros((2, size), dtype=bool)
    for key, mask in (("outlier", outlier), ("test", test)):
        mask[required(data, key, partial(are_indices, count=size))] = True
    return [Scene(points[r], signs[r], outlier[r], test[r]) for r in map(rows_in, point_sets)]


def _are_point_sets(value: Any, size: int) -> bool:
    def are_runs(runs: list[Any]) -> bool:
        return (
            are_indices(runs, size + 1)
            and len(runs) % 2 == 0
            and all(a + b <= size for a, b in zip(runs[::2], runs[1::2], strict=True))
        )

    return is_list(value, list) and len(value) <= _MAX_POINT_SETS and all(map(are_runs, value))


def _listed(array: NDArray[Any]) -> str:
    """Written in slices, so that an autosave does not hold up the window's thread."""
    starts = range(0, len(array), _SLICE)
    return ", ".join(json.dumps(array[i : i + _SLICE].tolist())[1:-1] for i in starts)


def text_digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()
