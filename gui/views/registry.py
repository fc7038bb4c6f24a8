"""Every view, by the name that the command line and the lessons use."""

from gui.views.view import View

VIEWS: dict[str, View] = {}
