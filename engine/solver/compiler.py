"""The earlier name of `jit`, until its last users have moved."""

from engine.solver.jit import load, load_in_background

__all__ = ["load", "load_in_background"]
