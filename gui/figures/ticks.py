"""Round values along an axis, written with just the digits that tell them apart."""

import math
from functools import lru_cache
from typing import TypeAlias

from gui.figures.layer import text_width

Ticks: TypeAlias = tuple[tuple[float, str], ...]

TICK_SIZE = 13


@lru_cache(maxsize=64)
def round_ticks(low: float, high: float, pixels: float, horizontal: bool, grid: float = 0) -> Ticks:
    """Ticks at round steps, as close as their labels allow, and on the lines of any `grid`."""
    room = 26.0 if grid else min(max(pixels / 6, 26.0), 64.0 if horizontal else 60.0)
    ticks = _ticks(low, high, (high - low) * room / pixels, grid)
    widest = max((text_width(text, TICK_SIZE) for _, text in ticks), default=0) + min(
        24, pixels / 12
    )
    if horizontal and widest > room:
        return _ticks(low, high, (high - low) * widest / pixels, grid)
    return ticks


def round_step(least: float) -> float:
    """The first of 1, 2 or 5 times a power of ten that is at least this."""
    power = math.floor(math.log10(least))
    return next(m * 10.0**power for m in (1, 2, 5, 10, 20) if m * 10.0**power >= least)


def _ticks(low: float, high: float, least_step: float, grid: float) -> Ticks:
    if not 0 < least_step < math.inf:
        return ()
    step = round_step(max(least_step, 0.99 * grid))
    if grid and math.isclose(step, 2.5 * grid):
        step *= 2
    last_digit = math.floor(math.log10(step) + 1e-9)
    first_digit = math.floor(math.log10(max(abs(low), abs(high))))
    plain = last_digit >= -5 and (first_digit < 7 or last_digit < 4)
    spec = f",.{max(-last_digit, 0)}f" if plain else f".{max(first_digit - last_digit, 0)}e"
    values = [k * step for k in range(math.ceil(low / step), math.floor(high / step) + 1)]
    return tuple((value, _written(value, spec)) for value in values)


def _written(value: float, spec: str) -> str:
    mantissa, _, exponent = format(value, spec).partition("e")
    text = f"{mantissa}e{int(exponent)}" if exponent else mantissa
    return text.replace("-", "−") if value else "0"
