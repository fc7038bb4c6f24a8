"""Reads the part of a step that builds its scene: a source, edits and settings."""

import math
from dataclasses import fields as dataclass_fields
from dataclasses import replace
from typing import Any

import numpy as np

from engine import edits
from engine.arrays import Floats, Indices
from engine.lessons.causes import LessonCause
from engine.lessons.fields import (
    QUOTED_LETTERS,
    Fields,
    box,
    flag,
    listed,
    number,
    of_type,
    one_of,
    pair,
    whole,
)
from engine.lessons.lesson import Setup
from engine.refusal import Refusal
from engine.scene import Scene
from engine.settings import KERNELS, LOSSES, MAX_DEGREE, ClassWeight, Settings
from engine.solver.cccp import MAX_ROUNDS
from engine.vary import Vary

MAX_LESSON_POINTS = 2000
MAX_EDITS = 20
MAX_PICKED = 50
SETUP_KEYS = ("edits", "settings", "layers", "round", "options", "vary")
EDIT_KEYS = {
    "add": ("class", "outlier"),
    "delete": (),
    "flip": (),
    "mark": (),
    "move": ("by",),
    "mirror": (),
}


def read_setup(fields: Fields, base: Setup) -> Setup:
    """`base`, changed by whichever of `SETUP_KEYS` are given."""
    edited = fields.get("edits", lambda value: _edited(base.scene, value), base.scene)
    scene = fields.get("settings", lambda value: _with_settings(edited, value), edited)
    return Setup(
        scene=scene,
        vary=fields.get("vary", lambda value: _vary(scene, value), base.vary),
        layers=fields.get("layers", _layers, base.layers),
        round_index=fields.get("round", lambda v: whole(v, 1, MAX_ROUNDS) - 1, base.round_index),
        options={**base.options, **fields.get("options", _options, {})},
    )


def pick(scene: Scene, value: Any) -> Indices:
    """The marked outliers, the training points in a box, or the point nearest to each place."""
    if value == "outliers":
        rows = np.flatnonzero(scene.outlier)
    elif type(value) is dict:
        left, right, bottom, top = box(value)
        x, y = scene.points.T
        rows = np.flatnonzero((left <= x) & (x <= right) & (bottom <= y) & (y <= top) & ~scene.test)
    else:
        offsets = scene.points - places(value, MAX_PICKED)[:, None]
        distances = np.hypot(offsets[..., 0], offsets[..., 1])
        rows = np.unique(distances.argmin(axis=1)) if distances.size else np.empty(0, np.intp)
    if len(rows) == 0:
        raise Refusal(LessonCause.NO_POINT_THERE)
    return rows


def places(value: Any, limit: int) -> Floats:
    return np.reshape([pair(p) for p in listed(value, limit, "[[1.5, -2], [0, 1]]")], (-1, 2))


def within_limit(scene: Scene) -> Scene:
    if scene.size > MAX_LESSON_POINTS:
        raise Refusal(LessonCause.TOO_MANY_POINTS, count=scene.size, limit=MAX_LESSON_POINTS)
    return scene


def _edited(scene: Scene, value: Any) -> Scene:
    example = '[{ delete = "outliers" }]'
    for written in listed(value, MAX_EDITS, example):
        if not of_type(written, dict, example):
            raise Refusal(LessonCause.WRONG_FORM, example=example)
        verb = one_of(next((k for k in written if k in EDIT_KEYS), next(iter(written))), EDIT_KEYS)
        scene = _apply(scene, verb, Fields(written, (verb, *EDIT_KEYS[verb]), example))
    return scene


def _apply(scene: Scene, verb: str, edit: Fields) -> Scene:
    if verb == "add":
        added = edit.need(verb, lambda value: places(value, MAX_LESSON_POINTS))
        label, outlier = edit.need("class", _label), edit.get("outlier", flag, False)
        return within_limit(scene.extended(added, label, outlier=outlier))
    if verb == "mirror":
        return edits.mirror_outliers(scene, edit.need(verb, pair))
    rows = edit.need(verb, lambda value: pick(scene, value))
    match verb:
        case "move":
            return edits.move(scene, rows, edit.need("by", pair))
        case "flip":
            return edits.flip(scene, rows)
        case "mark":
            return edits.mark_outliers(scene, rows, True)
    return edits.delete(scene, rows)


def _label(value: Any) -> int:
    if type(value) is not int or value not in (-1, 1):
        raise Refusal(LessonCause.UNKNOWN, name=str(value)[:QUOTED_LETTERS], choices="-1, 1")
    return value


def _with_settings(scene: Scene, value: Any) -> Scene:
    readers = {
        "loss": lambda v: one_of(v, LOSSES),
        "kernel": lambda v: one_of(v, KERNELS),
        "C": lambda v: math.inf if v in (math.inf, "inf") else number(v),
        "degree": lambda v: whole(v, 1, MAX_DEGREE),
        "class_weight": _class_weight,
    }
    names = [field.name for field in dataclass_fields(Settings)]
    given = Fields(value, names, '{ loss = "hinge", C = 10 }')
    changes = {name: given.need(name, readers.get(name, number)) for name in names if name in given}
    changed = edits.with_settings(scene, **changes)
    # The learner may choose any kernel next, so the parameters must suit all of them.
    replace(changed.settings, kernel="poly")
    return changed


def _class_weight(value: Any) -> ClassWeight:
    """TOML has no null, so "none" takes the weights away again."""
    if type(value) is list:
        return pair(value)
    return None if one_of(value, ("balanced", "none", "[NEG, POS]")) == "none" else value


def _vary(scene: Scene, value: Any) -> Vary:
    vary = Vary.parse(of_type(value, str, '"C=0.1,1,10"'))
    vary.check(scene.settings)
    return vary


def _layers(value: Any) -> frozenset[str]:
    example = '["street", "regions"]'
    return frozenset(of_type(name, str, example) for name in listed(value, MAX_PICKED, example))


def _options(value: Any) -> dict[str, Any]:
    return of_type(value, dict, "{ tolerance = 0.3 }")
