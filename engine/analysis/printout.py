"""What `svm-lab solve` prints: JSON for programs, and two tables for people."""

import json

from engine import Fit
from engine.analysis.compare import Comparison
from engine.analysis.tables import compare_table, rounds_table
from engine.scene import Scene
from engine.table import Table

STOPS = {
    "converged": "Converged.",
    "class_emptied": "Stopped: the next round would drop a whole class.",
    "cycled": "Stopped: the next round would repeat an earlier one.",
    "round_limit": "Stopped at the limit on rounds.",
}


def as_json(comparison: Comparison, fit: Fit, skipped: int) -> str:
    scene, final = comparison.scene, fit.final
    rounds, compared = _records(rounds_table(fit)), _records(compare_table(comparison))
    result = {
        "n": len(fit.y),
        "skipped": skipped,
        "classes": [name.replace("−", "-").removeprefix("+") for name in scene.class_names]
        if scene.class_names == Scene.of().class_names
        else scene.class_names,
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


def as_text(comparison: Comparison, fit: Fit) -> str:
    scene, settings = comparison.scene, fit.settings
    minus, plus = scene.class_names
    loss, below = f"{settings.loss} loss", settings.drop_below
    if below != 0:
        altered = f"dropping below margin {below:g}, which is not the ramp loss"
        loss = altered if settings.loss == "ramp" else f"{loss}, compared with {altered}"
    return "\n".join(
        [
            f"{len(fit.y):,} training points, classes {minus} and {plus}; "
            f"{loss}, {settings.kernel} kernel, C = {settings.C:g}",
            "",
            "Rounds",
            *_lines(rounds_table(fit)),
            STOPS[fit.stop] + (" The best w is 0: there is no boundary." * (fit.norm_w == 0)),
            "",
            "Compare",
            *_lines(compare_table(comparison)),
        ]
    )


def _records(table: Table) -> list[dict[str, object]]:
    return [{c.key: c.values[row] for c in table.columns} for row in range(table.row_count)]


def _lines(table: Table) -> list[str]:
    columns = []
    for column in table.columns:
        cells = [column.title, *map(column.text, range(table.row_count))]
        justify = str.ljust if column.style == "text" else str.rjust
        columns.append([justify(cell, max(map(len, cells))) for cell in cells])
    return ["  ".join(row) for row in zip(*columns, strict=True)]
