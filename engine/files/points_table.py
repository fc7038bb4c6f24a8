"""The points with what the fit says of each, as a table that opens again as the same scene."""

import json
from typing import TYPE_CHECKING

import numpy as np

from engine.files.numerals import EITHER_WAY
from engine.files.scene_file import describe
from engine.scene import Scene
from engine.table import DASH, Column, Table

if TYPE_CHECKING:
    from engine.fit import Round

ROLE_NAMES = ("idle", "edge", "limit", "dropped")
"""In the order of `Role`."""


class _Exact(Column):
    """Keeps every digit on the clipboard too."""

    def text(self, row: int) -> str:
        text = DASH if self.is_undefined(row) else repr(float(self.values[row]))
        return f"{text}0" if EITHER_WAY.fullmatch(text) else text  # 5.305 could be 5305.


def points_table(scene: Scene, round: "Round | None") -> Table:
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
    description = [json.dumps(describe(scene)), *[""] * scene.size][: scene.size]
    return Table(
        (
            _Exact("x1", "x₁", scene.points[:, 0]),
            _Exact("x2", "x₂", scene.points[:, 1]),
            Column("label", "label", scene.labels, "count"),
            Column("class", "class", _class_names(scene), "text"),
            Column("split", "split", np.where(scene.test, "test", "train").tolist(), "text"),
            Column("outlier", "outlier", scene.outlier.astype(int), "count"),
            _Exact("f", "f(x)", f),
            _Exact("margin", "margin", margin),
            _Exact("alpha", "α", alpha),
            Column("role", "role", role, "text"),
            Column("scene", "scene", description, "text", detail=True),
        )
    )


def _class_names(scene: Scene) -> list[str]:
    # A plain hyphen in the default name keeps the usual file ASCII, with no byte-order mark.
    names = ["-1" if name == "−1" else name for name in scene.class_names]
    return [names[positive] for positive in (scene.labels > 0).tolist()]
