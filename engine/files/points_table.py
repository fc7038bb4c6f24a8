"""The points with what the fit says of each, as a table that opens again as the same scene."""

import json
import shlex
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import fields
from typing import Any

import numpy as np

from engine.files.causes import FileCause
from engine.files.scene_file.fields import describe, read_description
from engine.files.scene_file.json_fields import parse_object
from engine.files.table_export import CarriedColumn, ExactColumn
from engine.fit import Round
from engine.refusal import Refusal
from engine.scene import Scene
from engine.settings import Settings
from engine.table import Column, Table, format_exact

ROLE_NAMES = ("idle", "edge", "limit", "dropped")
"""In the order of `Role`."""

_NAME_KEYS = {"axis_names": ("x1", "x2"), "class_names": ("negative", "positive")}
_ALWAYS_SAID = ("loss", "kernel", "C")


def points_table(scene: Scene, round: Round | None) -> Table:
    """`round` was solved for `scene.training`. Without one, the fit's columns are undefined."""
    f, margin, alpha = np.full((3, scene.size), np.nan)
    role = np.full(scene.size, None)
    if round is not None:
        rows = scene.training_rows
        f[rows], margin[rows], alpha[rows] = round.values, round.margins, round.alpha
        role[rows] = np.array(ROLE_NAMES)[round.roles]
        if scene.test.any():
            f[scene.test] = round.decision(scene.points[scene.test])
            margin[scene.test] = (scene.labels * f)[scene.test]
    in_words = _in_first_row(_in_words(scene), scene.size)
    as_json = _in_first_row(json.dumps(describe(scene)), scene.size)
    return Table(
        (
            ExactColumn("x1", scene.axis_names[0] or "x₁", scene.points[:, 0]),
            ExactColumn("x2", scene.axis_names[1] or "x₂", scene.points[:, 1]),
            Column("label", "label", scene.labels, "count"),
            _class_column(scene),
            Column("split", "split", np.where(scene.test, "test", "train").tolist(), "text"),
            Column("outlier", "outlier", scene.outlier.astype(int), "count"),
            Column("f", "f(x)", f, scale=1),
            Column("margin", "margin", margin, scale=1),
            Column("alpha", "α", alpha),
            Column("role", "role", role, "text"),
            CarriedColumn("scene", "scene", in_words, "text", keys=as_json),
        )
    )


def carried_description(cells: Iterable[str]) -> dict[str, Any]:
    """The `Scene` arguments in a points table's `scene` column, saved or copied."""
    for cell in cells:
        if cell.startswith('{"settings"'):
            return read_description(parse_object(cell))
        if cell.startswith("loss="):
            return read_description(_from_words(cell))
    return {}


def _in_first_row(text: str, rows: int) -> list[str]:
    return [text] + [""] * (rows - 1) if rows else []


def _class_column(scene: Scene) -> Column:
    names = [scene.class_names[positive] for positive in (scene.labels > 0).tolist()]
    # A plain hyphen in the default name keeps the usual CSV ASCII, with no byte-order mark.
    return Column("class", "class", names, "text", keys=["-1" if n == "−1" else n for n in names])


def _in_words(scene: Scene) -> str:
    """Such as loss=hinge kernel=rbf C=10 x1='Height (cm)'. Defaults are left out."""
    words: dict[str, Any] = {}
    for name in (field.name for field in fields(Settings)):
        value = getattr(scene.settings, name)
        if name in _ALWAYS_SAID or value != getattr(Settings(), name):
            numbers = value if isinstance(value, tuple) else [value]
            words[name] = value if isinstance(value, str) else ",".join(map(format_exact, numbers))
    for attribute, keys in _NAME_KEYS.items():
        if getattr(scene, attribute) != getattr(Scene, attribute):
            words.update(zip(keys, getattr(scene, attribute), strict=True))
    return " ".join(f"{key}={shlex.quote(text)}" for key, text in words.items())


def _from_words(text: str) -> dict[str, Any]:
    description = describe(Scene.of())
    try:
        words = dict(word.split("=", 1) for word in shlex.split(text))
    except ValueError as error:
        raise Refusal(FileCause.BAD_SCENE_FIELD, field="scene") from error
    for attribute, keys in _NAME_KEYS.items():
        description[attribute] = list(map(words.pop, keys, description[attribute]))
    description["settings"] |= {name: _setting(name, word) for name, word in words.items()}
    return description


def _setting(name: str, word: str) -> object:
    """As JSON would hold it, where inf is a word."""
    with suppress(ValueError):
        if word[-1:].isdigit():
            numbers = [int(word)] if name == "degree" else list(map(float, word.split(",")))
            return numbers if len(numbers) > 1 else numbers[0]
    return word
