"""Which class a function f predicts, and where it is wrong."""

from engine.arrays import Floats, Mask


def predicted(values: Floats) -> Floats:
    """`values` is f at each point. One on the boundary is called −1."""
    return (values > 0) * 2.0 - 1.0


def predicted_wrongly(values: Floats, labels: Floats) -> Mask:
    return (values > 0) != (labels > 0)
