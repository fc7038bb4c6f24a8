"""The parts of the plot that the user can switch on and off."""

from gui.i18n import tr

DEFAULT_LAYERS = frozenset({"street", "regions", "other", "clean"})


def layer_texts() -> dict[str, tuple[str, str]]:
    """Each layer's title and tooltip."""
    return {
        "street": (tr("Street"), tr("The band between the two edges, where f is from −1 to +1")),
        "regions": (tr("Class regions"), tr("Shade each side in the class predicted there")),
        "other": (tr("Other loss"), tr("The boundary that the loss you did not choose would give")),
        "clean": (tr("Clean-only boundary"), tr("The hinge boundary without the marked outliers")),
        "slack": (tr("Slack lines"), tr("How far each violator is from its own edge")),
        "influence": (tr("Influence map"), tr("The tilt if the outliers were at each place")),
    }
