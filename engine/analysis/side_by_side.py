"""One scene solved for each value of one setting."""

from dataclasses import dataclass

from engine.analysis.compare import Solution, accuracy, solve_scene
from engine.refusal import Checkpoint, Refusal, carry_on
from engine.scene import Scene
from engine.vary import Value, Vary


@dataclass(frozen=True, eq=False)
class Variant:
    """One panel. If its value leaves the scene without an answer, the solution says why."""

    value: Value
    solution: Solution
    test_accuracy: float | None = None


@dataclass(frozen=True, eq=False)
class SideBySide:
    scene: Scene
    vary: Vary
    variants: tuple[Variant, ...]


def solve_side_by_side(
    scene: Scene, vary: Vary, earlier: SideBySide | None = None, checkpoint: Checkpoint = carry_on
) -> SideBySide:
    """Each panel starts warm from the same panel of `earlier`."""
    vary.check(scene.settings)
    warm = {each.value: each.solution.fit for each in earlier.variants} if earlier else {}
    test, variants = scene.take(scene.test), []
    for value in vary.values:
        try:
            solution = solve_scene(vary.scene_for(scene, value), warm.get(value), checkpoint)
        except Refusal as refusal:
            solution = Solution(scene, None, refusal.with_traceback(None))
        tested = accuracy(solution.fit.final, test, checkpoint) if solution.fit else None
        variants.append(Variant(value, solution, tested))
    return SideBySide(scene, vary, tuple(variants))
