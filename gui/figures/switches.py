"""The parts of the plot that the user can switch on and off."""

from gui.i18n import tr

DEFAULT_LAYERS = frozenset({"street", "regions", "other", "clean"})
COMMON_LAYERS = ("street", "regions", "equations", "alpha", "slack", "grid")
"""Always in sight in the window. The others fold away."""


def layer_texts() -> dict[str, tuple[str, str]]:
    """Each layer's title and tooltip."""
    return {
        "street": (
            tr("Street"),
            tr("The textbooks' margin: the band between the edges f = −1 and f = +1"),
        ),
        "regions": (tr("Class regions"), tr("Shade each side in the class predicted there")),
        "equations": (
            tr("Equations and w"),
            tr("Write each line's equation on it, and draw w and the street's width"),
        ),
        "alpha": (tr("α beside each point"), tr("Write α beside each support vector")),
        "slack": (tr("Slack ξ"), tr("How far each point falls short of its own edge")),
        "grid": (
            tr("Grid, and snap to it"),
            tr("Draw a grid with axes through 0. Clicks and drags snap to it."),
        ),
        "fractions": (tr("Fractions"), tr("Write simple fractions, such as 1/3 for 0.333")),
        "contours": (tr("Contours of f"), tr("The lines along which f has a round value")),
        "other": (tr("Other loss"), tr("The boundary that the loss you did not choose would give")),
        "clean": (tr("Clean-only boundary"), tr("The hinge boundary without the marked outliers")),
        "influence": (tr("Influence map"), tr("The tilt if the outliers were at each place")),
    }
