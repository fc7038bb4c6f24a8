"""Which language the lab speaks."""


def install_language(language: str | None) -> None:
    """None follows the user's choice in the menu, or else the system."""
