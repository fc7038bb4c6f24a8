"""Polynomial features for data far from the origin, without changing the model.

Out there, the powers of x are nearly proportional to each other, and their differences are lost to
rounding. Each is a sum of powers of x − centre; Gram–Schmidt on those sums, in long decimals,
finds the rotation of feature space in which the differences are features of their own.
"""

import math
from decimal import Context, Decimal, localcontext

import numpy as np

from engine.arrays import Floats
from engine.refusal import Checkpoint


def recentre(
    powers: Floats,
    scales: Floats,
    centred_powers: Floats,
    centre: tuple[float, float],
    units: tuple[float, float],
    checkpoint: Checkpoint,
) -> tuple[Floats, Floats, Floats]:
    """R, c and Q, such that the scaled monomials in x are Q·(R·(monomials in x − centre) + c)."""
    old, new = powers.astype(int).tolist(), centred_powers.astype(int).tolist()
    degree = int(powers.max())
    offset = max(abs(middle) / unit for middle, unit in zip(centre, units, strict=True))
    with localcontext(Context(prec=40 + 2 * degree * math.ceil(math.log10(1 + offset)))):
        first, second = (_binomials(middle, degree) for middle in centre)
        columns = np.array(
            [
                [
                    Decimal(scale) * first[a][i] * second[b][j]
                    for (a, b), scale in zip(old, scales.tolist(), strict=True)
                ]
                for i, j in [*new, (0, 0)]
            ]
        )
        sizes = np.array([Decimal(units[0]) ** i * Decimal(units[1]) ** j for i, j in new])
        mix, rotation = np.zeros((len(old), len(columns))), np.zeros((len(old), len(old)))
        left = list(range(len(new)))
        for k in range(len(old)):
            checkpoint()
            # The largest first, so that each feature is led by a monomial of its own.
            pivot = left[int(np.argmax(np.abs(columns[left]).max(axis=1) * sizes[left]))]
            length = (columns[pivot] @ columns[pivot]).sqrt()
            if length == 0:
                break
            axis = columns[pivot] / length
            shares = columns[left] @ axis
            columns[left] -= np.outer(shares, axis)
            mix[k, left], mix[k, -1], rotation[:, k] = shares, columns[-1] @ axis, axis
            left.remove(pivot)
    return mix[:, :-1].copy(), mix[:, -1], rotation


def _binomials(centre: float, degree: int) -> list[list[Decimal]]:
    """Entry [a][i] is the coefficient of (x − centre)ⁱ in xᵃ."""
    powers = [Decimal(1), *(Decimal(centre) ** power for power in range(1, degree + 1))]
    return [
        [math.comb(a, i) * powers[abs(a - i)] for i in range(degree + 1)] for a in range(degree + 1)
    ]
