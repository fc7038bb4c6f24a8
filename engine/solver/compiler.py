"""Loads the compiled solver."""


def load_in_background() -> None:
    """Nothing is compiled yet."""


def load() -> None:
    """Nothing is compiled yet."""
