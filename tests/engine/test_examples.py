import numpy as np
import pytest

from engine.analysis.compare import compare, solve_scene
from engine.examples import example
from engine.generators import SHAPES, fresh_sample, generate
from engine.scene import Recipe


@pytest.mark.parametrize(
    ("name", "training", "objective", "support"),
    [
        ("ramp", 70, 102.318185363, 3),
        ("street-119", 119, 1.19511201547, 2),
        ("street-132", 132, 3.31045630422, 3),
        ("noisy", 240, 62.240971805, 65),
        ("logistic", 160, 10.9387467534, 22),
        ("circles", 160, 9.76496949949, 24),
    ],
)
def test_each_example_has_its_exact_answer(name, training, objective, support):
    fit = solve_scene(example(name)).fit
    assert (len(fit.y), fit.n_support) == (training, support)
    assert fit.objective == pytest.approx(objective, rel=1e-9)


@pytest.mark.parametrize("name", SHAPES)
def test_a_shape_follows_its_seed_and_its_model_predicts_a_fresh_sample(name):
    recipe = Recipe(name, 300, SHAPES[name].noise, seed=4)
    scene = generate(recipe)
    assert scene == generate(recipe)
    assert not np.isin(fresh_sample(recipe).points, scene.points).any()
    assert compare(solve_scene(scene)).scores["clean"].accuracy_fresh > 0.85


@pytest.mark.parametrize("shape", ["blobs", "moons", "xor", "noisy", "disc"])
def test_any_shape_can_have_unequal_classes_and_so_can_its_fresh_sample(shape):
    recipe = Recipe(shape, 200, 0.3, seed=1, positive_share=0.1)
    assert (generate(recipe).size, (generate(recipe).labels > 0).sum()) == (200, 20)
    assert (fresh_sample(recipe).labels > 0).mean() == 0.1
