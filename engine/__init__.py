"""The mathematics of the lab. Nothing here imports Qt."""

from engine.fit import Fit
from engine.refusal import Refusal
from engine.settings import Settings
from engine.solver import solve

__all__ = ["Fit", "Refusal", "Settings", "solve"]
