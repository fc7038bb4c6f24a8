"""Which points a function f gets wrong."""

from engine.arrays import Floats, Mask


def predicted_wrongly(values: Floats, labels: Floats) -> Mask:
    """`values` is f at each point. One on the boundary is called −1."""
    return (values > 0) != (labels > 0)
