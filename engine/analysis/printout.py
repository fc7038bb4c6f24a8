"""What `svm-lab solve` prints: JSON for programs, and two tables for people."""

import json
from collections.abc import Mapping
from typing import TypeAlias

from engine import Fit
from engine.analysis.compare import Comparison
from engine.analysis.tables import compare_table, rounds_table
from engine.scene import Scene
from engine.settings import KERNEL_PARAMETERS
from engine.table import Table

STOPS = {
    "converged": "Converged.",
    "class_emptied": "Stopped: the next round would drop a whole class.",
    "cycled": "Stopped: the next round would repeat an earlier one.",
    "round_limit": "Stopped at the limit on rounds.",
}
METHODS = {
    "active_set": "the active-set method",
    "newton": "Newton's method",
    "high_precision": "the high-precision method",
}

Columns: TypeAlias = Mapping[str, str | int | None]
"""The name, or the number from 1, of the column that was used as `x`, `y` and `label`.

`y` is None for one feature alone.
"""


def as_json(comparison: Comparison, fit: Fit, skipped: int, columns: Columns | None = None) -> str:
    scene, final = comparison.scene, fit.final
    rounds, compared = _records(rounds_table(fit)), _records(compare_table(comparison))
    result = {
        "n": len(fit.y),
        "skipped": skipped,
        "classes": ("-1", "1") if scene.class_names == Scene.class_names else scene.class_names,
        **({"columns": dict(columns)} if columns else {}),
        **({"gamma": fit.settings.gamma} if _has_gamma(fit) else {}),
        "w": None if fit.w is None else fit.w.tolist(),
        "b": fit.b,
        "norm_w": fit.norm_w,
        "objective": fit.objective,
        "n_support": fit.n_support,
        "errors": fit.errors,
        "stop": fit.stop,
        "tilt": comparison.scores[scene.settings.loss].tilt,
        "gap": final.gap,
        "violation": final.violation,
        "rounds": [{k: v for k, v in row.items() if k != "round"} for row in rounds],
        "compare": compared,
        "alpha": fit.alpha.tolist(),
        "decision": final.values.tolist(),
    }
    return json.dumps(result)


def as_text(comparison: Comparison, fit: Fit, columns: Columns | None = None) -> str:
    minus, plus = comparison.scene.class_names
    named = {role: "none" if name is None else name for role, name in (columns or {}).items()}
    used = ", ".join(f"{role} = {name}" for role, name in named.items())
    return "\n".join(
        [
            f"{len(fit.y):,} training points, classes {minus} and {plus}; {_model(fit)}",
            *([f"Columns: {used}"] if used else []),
            "",
            "Rounds",
            *_lines(rounds_table(fit)),
            STOPS[fit.stop] + (" w is 0: there is no boundary." if fit.norm_w == 0 else ""),
            _methods(fit),
            "",
            "Compare",
            *_lines(compare_table(comparison)),
        ]
    )


def _has_gamma(fit: Fit) -> bool:
    return "gamma" in KERNEL_PARAMETERS[fit.settings.kernel]


def _model(fit: Fit) -> str:
    settings, loss = fit.settings, f"{fit.settings.loss} loss"
    if settings.drop_below != 0:
        ramp = f"ramp loss capped at {settings.cap:g}"
        if not settings.is_ramp:
            ramp = f"dropping below margin {settings.drop_below:g}, which is not the ramp loss"
        loss = ramp if settings.loss == "ramp" else f"{loss}, compared with {ramp}"
    parts = [loss, f"{settings.kernel} kernel", f"C = {settings.C:g}"]
    parts += [
        f"{name} = {getattr(settings, name):g}" for name in KERNEL_PARAMETERS[settings.kernel]
    ]
    if settings.class_weight:
        parts.append("class weights {:g} and {:g}".format(*settings.class_weights(fit.y)))
    return ", ".join(parts)


def _methods(fit: Fit) -> str:
    others = dict.fromkeys(METHODS[r.method] for r in fit.rounds if r.method != "smo")
    return f"Finished by {' and '.join(others)}, not by SMO." if others else "Solved by SMO."


def _records(table: Table) -> list[dict[str, object]]:
    return [{c.key: c.values[row] for c in table.columns} for row in range(table.row_count)]


def _lines(table: Table) -> list[str]:
    columns = []
    for column in table.columns:
        cells = [column.title, *map(column.text, range(table.row_count))]
        justify = str.ljust if column.style == "text" else str.rjust
        columns.append([justify(cell, max(map(len, cells))) for cell in cells])
    return ["  ".join(row) for row in zip(*columns, strict=True)]
