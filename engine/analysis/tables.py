"""The Rounds and Compare tables, as the command line prints them and the window shows them."""

from collections.abc import Callable

from engine import Fit
from engine.analysis.compare import CONTENDERS, Comparison, Score
from engine.generators import known_recipe
from engine.table import Column, Table


def rounds_table(fit: Fit | None) -> Table:
    rounds = fit.rounds if fit else ()
    return Table(
        (
            Column("round", "Round", range(1, len(rounds) + 1), "count"),
            Column("dropped", "Dropped", [r.dropped for r in rounds], "count"),
            Column("errors", "Errors", [r.errors for r in rounds], "count"),
            Column("n_support", "SVs", [r.n_support for r in rounds], "count"),
            Column("norm_w", "‖w‖", [r.norm_w for r in rounds]),
            Column("objective", "Objective", [r.objective for r in rounds], decimals=2),
        )
    )


def compare_table(comparison: Comparison) -> Table:
    scene = comparison.scene
    scores = [comparison.scores.get(name) for name in CONTENDERS]

    def each(value: Callable[[Score], float | None]) -> list[float | None]:
        return [value(score) if score else None for score in scores]

    def weight(axis: int) -> list[float | None]:
        return each(lambda s: None if s.round.w is None else float(s.round.w[axis]))

    ramp = "Ramp" if scene.settings.drop_below == 0 else "Not ramp"
    columns = [
        Column("fit", "Fit", ["Clean only", "Hinge", ramp], "text"),
        Column("tilt", "Tilt", each(lambda s: s.tilt), "degrees"),
        Column("accuracy_clean", "Acc. clean", each(lambda s: s.accuracy_clean), "percent"),
        Column("accuracy_all", "Acc. all", each(lambda s: s.accuracy_all), "percent"),
    ]
    if scene.test.any():
        test = each(lambda s: s.accuracy_test)
        columns.append(Column("accuracy_test", "Acc. test", test, "percent"))
    if known_recipe(scene):
        fresh = each(lambda s: s.accuracy_fresh)
        columns.append(Column("accuracy_fresh", "Acc. fresh", fresh, "percent"))
    columns.append(Column("n_support", "SVs", each(lambda s: s.round.n_support), "count"))
    if scene.settings.kernel == "linear":
        columns.append(Column("w1", "w₁", weight(0), detail=True))
        columns.append(Column("w2", "w₂", weight(1), detail=True))
    columns.append(Column("norm_w", "‖w‖", each(lambda s: s.round.norm_w), detail=True))
    columns.append(Column("b", "b", each(lambda s: s.round.b), detail=True))
    return Table(tuple(columns))
