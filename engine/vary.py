"""Side by side: one setting of the model, and the value that it takes in each panel."""

import math
from dataclasses import dataclass, replace
from typing import Any, Literal, Self, TypeAlias, get_args

from engine.edits import repaired_parameters, with_settings
from engine.refusal import Cause, Refusal
from engine.scene import Scene
from engine.settings import KERNEL_PARAMETERS, LOSSES, Settings, gamma_scale
from engine.table import format_exact

Varied: TypeAlias = Literal["C", "gamma", "degree", "kernel", "loss"]
Value: TypeAlias = float | str

VARIED: tuple[Varied, ...] = get_args(Varied)
MIN_PANELS, MAX_PANELS = 2, 6


class VaryCause(Cause):
    BAD_FORM = "Name a setting and its values, as in C=0.1,1,10, not {text!r}."
    UNKNOWN_SETTING = "Only C, gamma, degree, kernel or loss can be varied, not {name!r}."
    BAD_COUNT = "Side by side takes {low} to {high} values, not {count}."
    REPEATED = "The value {value} is given twice."
    NOT_IN_KERNEL = "The {kernel} kernel has no {name} to vary: choose a kernel that has one."


@dataclass(frozen=True)
class Vary:
    """Two to six different values, each valid for the setting. `str` gives what `parse` reads."""

    setting: Varied
    values: tuple[Value, ...]

    def __post_init__(self) -> None:
        if self.setting not in VARIED:
            raise Refusal(VaryCause.UNKNOWN_SETTING, name=self.setting)
        if not MIN_PANELS <= len(self.values) <= MAX_PANELS:
            count = len(self.values)
            raise Refusal(VaryCause.BAD_COUNT, low=MIN_PANELS, high=MAX_PANELS, count=count)
        uses_every_parameter = Settings(kernel="poly")
        for index, value in enumerate(self.values):
            replace(uses_every_parameter, **self._changes(value))
            if value in self.values[:index]:
                raise Refusal(VaryCause.REPEATED, value=_written(value))
        if self.setting == "degree":
            object.__setattr__(self, "values", tuple(int(value) for value in self.values))

    @classmethod
    def parse(cls, text: str) -> Self:
        """Read `NAME=V,V,…`. An infinite C, written inf, is the hard margin."""
        name, equals, listed = text.partition("=")
        if not equals:
            raise Refusal(VaryCause.BAD_FORM, text=text[:40])
        spellings: dict[str, Any] = {"γ": "gamma"} | {each.lower(): each for each in VARIED}
        words = listed.replace("，", ",").replace(",", " ").split()
        setting = spellings.get(name.strip().lower(), name.strip()[:40])
        return cls(setting, tuple(_value(word) for word in words))

    @classmethod
    def around(cls, setting: Varied, scene: Scene) -> Self:
        """Values that show the setting's effect on this scene."""
        gamma = 10.0 ** round(math.log10(gamma_scale(scene.training.points)))
        values: dict[Varied, tuple[Value, ...]] = {
            "C": (0.01, 1.0, 100.0),
            "gamma": tuple(float(f"{gamma * factor:.1g}") for factor in (1, 10, 100)),
            "degree": (2, 3, 5),
            "kernel": ("linear", "poly", "rbf"),
            "loss": LOSSES,
        }
        return cls(setting, values[setting])

    def __str__(self) -> str:
        return f"{self.setting}={','.join(_written(value) for value in self.values)}"

    def applies_to(self, settings: Settings) -> bool:
        """False for a parameter that the kernel does not use: all panels would be the same."""
        return self.setting in ("C", "kernel", "loss", *KERNEL_PARAMETERS[settings.kernel])

    def check(self, settings: Settings) -> None:
        if not self.applies_to(settings):
            raise Refusal(VaryCause.NOT_IN_KERNEL, kernel=settings.kernel, name=self.setting)

    def scene_for(self, scene: Scene, value: Value) -> Scene:
        """The scene of one panel. The ramp at a hard margin is refused."""
        changes = self._changes(value)
        if self.setting == "kernel":
            changes |= repaired_parameters(scene.settings, changes["kernel"])
        return with_settings(scene, **changes)

    def _changes(self, value: Value) -> dict[str, Any]:
        return {self.setting: value}


def _value(word: str) -> Value:
    try:
        return float(word.replace("∞", "inf").replace("−", "-"))
    except ValueError:
        return word.lower()[:40]


def _written(value: Value) -> str:
    return value if isinstance(value, str) else format_exact(value)
