"""The Rounds and Compare tables, as the command line prints them and the window shows them."""

from collections.abc import Callable

from engine import Fit
from engine.analysis.compare import CONTENDERS, Comparison, Score, needs_recall, tilt_misleads
from engine.generators import known_recipe
from engine.table import Column, Table


def rounds_table(fit: Fit | None) -> Table:
    rounds = fit.rounds if fit else ()
    objective = "Ramp objective" if fit and fit.settings.loss == "ramp" else "Hinge objective"
    return Table(
        (
            Column("round", "Round", range(1, len(rounds) + 1), "count"),
            Column("dropped", "Dropped", [r.dropped for r in rounds], "count"),
            Column("errors", "Errors", [r.errors for r in rounds], "count"),
            Column("n_support", "SVs", [r.n_support for r in rounds], "count"),
            Column("norm_w", "‖w‖", [r.norm_w for r in rounds]),
            Column("objective", objective, [r.objective for r in rounds], decimals=2),
            Column("smo_steps", "SMO steps", [r.smo_steps for r in rounds], "count"),
            Column("method", "Method", [r.method for r in rounds], "text", detail=True),
        )
    )


def compare_table(comparison: Comparison) -> Table:
    scene = comparison.scene
    scores = [comparison.scores.get(name) for name in CONTENDERS]

    def each(value: Callable[[Score], float | None]) -> list[float | None]:
        return [value(score) if score else None for score in scores]

    def weight(axis: int) -> list[float | None]:
        return each(lambda s: None if s.round.w is None else float(s.round.w[axis]))

    def share(key: str, title: str, value: Callable[[Score], float | None]) -> Column:
        return Column(key, title, each(value), "percent")

    ramp = "Ramp" if scene.settings.is_ramp else "Not ramp"
    columns = [Column("fit", "Fit", ["Clean only", "Hinge", ramp], "text")]
    if misleading := tilt_misleads(scene):
        columns.append(share("disagreement", "Points changed", lambda s: s.disagreement))
    columns.append(Column("tilt", "Tilt", each(lambda s: s.tilt), "degrees", detail=misleading))
    columns.append(share("accuracy_clean", "Clean accuracy", lambda s: s.accuracy_clean))
    columns.append(share("accuracy_all", "Training accuracy", lambda s: s.accuracy_all))
    if scene.test.any():
        columns.append(share("accuracy_test", "Test accuracy", lambda s: s.accuracy_test))
    if known_recipe(scene):
        columns.append(share("accuracy_fresh", "New-data accuracy", lambda s: s.accuracy_fresh))
    if needs_recall(scene):
        minus, plus = scene.class_names
        columns.append(share("recall_negative", f"Recall {minus}", lambda s: s.recalls[0]))
        columns.append(share("recall_positive", f"Recall {plus}", lambda s: s.recalls[1]))
    columns.append(Column("n_support", "SVs", each(lambda s: s.round.n_support), "count"))
    if scene.settings.kernel == "linear":
        longest = max((score.round.norm_w for score in scores if score), default=0)
        columns.append(Column("w1", "w₁", weight(0), detail=True, scale=longest))
        columns.append(Column("w2", "w₂", weight(1), detail=True, scale=longest))
    columns.append(Column("norm_w", "‖w‖", each(lambda s: s.round.norm_w), detail=True))
    columns.append(Column("b", "b", each(lambda s: s.round.b), detail=True, scale=1))
    return Table(tuple(columns))
