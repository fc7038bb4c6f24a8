"""Why a scene may have no fit."""

from engine.refusal import Cause


class SolveCause(Cause):
    NO_POINTS = "There are no points to fit yet."
    ONE_CLASS = "All the points are in one class, and a boundary needs points of both."
    NOT_SEPARABLE = (
        "The classes are not separable with this kernel, so there is no hard margin: "
        "choose a finite C."
    )
    OVERFLOW = (
        "The numbers overflow with these coordinates and settings: "
        "rescale the data, or lower C, gamma or the degree."
    )
    NOT_CERTIFIED = (
        "This fit needs more digits than the computer's numbers have, so it cannot be certified: "
        "try a smaller C, other kernel settings or rescaled data."
    )
    TOO_MUCH_WORK = (
        "This fit did not settle within the limit on work: "
        "try fewer points, a smaller C or a smaller gamma."
    )
    TOO_MANY_POINTS = "{count:,} points are past the limit of {limit:,} for this kernel."
    NOT_NUMBERS = "{name} must be an array of real numbers."
    BAD_POINTS_SHAPE = "X must have the shape (n, 2), not {shape}."
    BAD_LENGTH = "{name} must have one value for each of the {count:,} points, not shape {shape}."
    NOT_FINITE = "X must be finite, but row {row} holds NaN or infinity."
    BAD_LABEL = "The labels in y must be -1 or +1, but row {row} holds {value}."
    BAD_WEIGHT = (
        "Each weight must be a finite number that is 0 or more, but row {row} holds {value}."
    )
    NO_WEIGHT = (
        "The weights leave fewer than two classes: each needs a point with a weight above 0."
    )
