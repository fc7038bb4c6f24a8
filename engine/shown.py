"""Which round of a fit is shown."""


def shown_index(chosen: int | None, count: int) -> int:
    """None follows the last round, and so does a choice that the fit no longer has."""
    return count - 1 if chosen is None else min(chosen, count - 1)
