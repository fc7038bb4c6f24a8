"""Which part of a table becomes the scene."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Choice:
    """Whatever is None is worked out from the table. A column is a name, or a number from 1."""

    x: str | None = None
    y: str | None = None
    label: str | None = None
    sheet: str | None = None
    classes: tuple[str, str] | None = None
    """The labels that become −1 and +1."""


NO_CHOICE = Choice()
