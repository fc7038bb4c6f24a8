"""Sequential minimal optimisation, with a C for each point.

In terms of the pulls βᵢ = αᵢ·yᵢ, the dual of the hinge problem is

    maximise  Σ yᵢβᵢ − ½ Σ βᵢβⱼKᵢⱼ   with  Σ βᵢ = 0  and  lowᵢ ≤ βᵢ ≤ highᵢ,

where the box is [0, Cᵢ] for class +1 and [−Cᵢ, 0] for class −1. Its gradient, yᵢ − Σⱼ βⱼKᵢⱼ, is the
bias that would put point i on its edge. At the optimum, no pull that can rise has a larger
gradient than one that can fall.
"""

from typing import NamedTuple

import numpy as np

from engine.arrays import Floats, Mask
from engine.solver.block import Block, find_row
from engine.solver.marks import helper, inner
from engine.solver.primitives import Clock, add_scaled, each, highest, interrupted

FLAT = 1e-300
"""Stands in for the curvature between coincident points, so that the box ends the step."""


class Pulls(NamedTuple):
    """β for a scene or a working set, with its gradient and its box."""

    beta: Floats
    gradient: Floats
    low: Floats
    high: Floats


@helper
def box(y: Floats, dropped: Mask, C: float) -> tuple[Floats, Floats]:
    low, high = np.empty(len(y)), np.empty(len(y))
    for i in range(len(y)):
        bound = 0.0 if dropped[i] else C
        label = y[i]
        low[i], high[i] = 0.0 if label > 0 else -bound, bound if label > 0 else 0.0
    return low, high


@inner
def take_surplus(pulls: Pulls, surplus: float) -> None:
    """Take what rounding added to Σβ from the pull with the most room."""
    beta, _, low, high = pulls
    roomiest, most = 0, 0.0
    for i in range(len(beta)):
        room = min(beta[i] - low[i], high[i] - beta[i])
        if room > most:
            roomiest, most = i, room
    beta[roomiest] -= min(max(surplus, -most), most)


@inner
def extremes(pulls: Pulls, bias: float) -> tuple[int, int]:
    """The pull that most wants to rise and the one that most wants to fall; −1 if none can.

    The choice is sharpest among gradients near `bias`.
    """
    beta, gradient, low, high = pulls
    return highest(gradient, 1.0, bias, beta, high), highest(gradient, -1.0, bias, low, beta)


@inner
def partner(i: int, first: int, row: Floats, diagonal: Floats, pulls: Pulls, gains: Floats) -> int:
    """Second-order selection: the falling pull that gains most with i, or −1.

    `row` is row i of K from the column `first` on, and `gains` receives the gains there.
    """
    near, top, own = slice(first, first + len(row)), pulls.gradient[i], diagonal[i]
    gradient, diagonal, gains = pulls.gradient[near], diagonal[near], gains[near]
    for j in each(len(row)):
        slope = top - gradient[j]
        gains[j] = slope * abs(slope) / np.maximum(own + diagonal[j] - 2 * row[j], FLAT)
    j = highest(gains, 1.0, 0.0, pulls.low[near], pulls.beta[near])
    return first + j if j >= 0 and gains[j] > 0 else -1


@inner
def step_pair(i: int, j: int, curvature: float, pulls: Pulls) -> float:
    """Raise βᵢ and lower βⱼ by the same amount: to the top of the parabola, or to the box."""
    beta, gradient, low, high = pulls
    room_i, room_j = high[i] - beta[i], beta[j] - low[j]
    step = min((gradient[i] - gradient[j]) / max(curvature, FLAT), room_i, room_j)
    beta[i] = high[i] if step == room_i else beta[i] + step
    beta[j] = low[j] if step == room_j else beta[j] - step
    return step


@helper
def smo(block: Block, pulls: Pulls, tolerance: float, max_steps: int, clock: Clock) -> bool:
    """Improve β and its gradient in place, one pair at a time. Whether the tolerance was met."""
    gradient, diagonal = pulls.gradient, block.diagonal
    gains, i = np.empty(len(diagonal)), 0
    for _ in range(max_steps):
        i, j = extremes(pulls, gradient[i])
        if min(i, j) < 0 or not gradient[i] - gradient[j] > tolerance:
            return True
        a, b, offset = find_row(block, i, clock)
        row = block.entries[offset : offset + b - a]
        near, curvature = partner(i, a, row, diagonal, pulls, gains), diagonal[i] + diagonal[j]
        # Beyond the row, K is 0, and no pull gains more than j.
        far_gain = 0.0 if a <= j < b else (gradient[i] - gradient[j]) ** 2 / curvature
        if near >= 0 and gains[near] >= far_gain:
            j, curvature = near, diagonal[i] + diagonal[near] - 2 * row[near - a]
        elif a <= j < b:
            break
        if interrupted(clock, 4 * len(gains) + 12 * (b - a)):
            break
        step = step_pair(i, j, curvature, pulls)
        add_scaled(gradient[a:b], -step, row)
        a, b, offset = find_row(block, j, clock)
        add_scaled(gradient[a:b], step, block.entries[offset : offset + b - a])
    return False
