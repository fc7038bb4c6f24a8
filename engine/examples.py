"""The built-in examples."""

from dataclasses import replace

from engine.generators import generate
from engine.scene import Recipe, Scene

EXAMPLES = {
    "ramp": Recipe("ramp", 60, 0.75, seed=7),
    "street-119": Recipe("street", 200, 0.75, seed=42),
    "street-132": Recipe("street", 200, 0.5, seed=42),
    "noisy": Recipe("noisy", 300, 0.8, seed=42),
    "logistic": Recipe("noisy", 200, 0.3, seed=42),
    "circles": Recipe("disc", 200, 0.1, seed=42),
    "unequal": Recipe("blobs", 200, 1.8, seed=3, positive_share=0.1),
}
OPENING_EXAMPLE = "ramp"


def example(name: str) -> Scene:
    scene = generate(EXAMPLES[name])
    if name == "logistic":
        return replace(scene, settings=replace(scene.settings, C=0.625))
    return scene
