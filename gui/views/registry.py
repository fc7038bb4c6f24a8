"""Every view, by the name that the command line and the lessons use."""

from contextlib import suppress

from engine.refusal import Checkpoint, Refusal, carry_on
from gui.figures.plot import Picture
from gui.views import compare, influence, loss, minima, rivals, rounds, smo, street, sweep
from gui.views.pages import with_slack_lines
from gui.views.view import Question, View

TABS: tuple[View, ...] = tuple(
    each.VIEW for each in (loss, street, sweep, rivals, influence, minima, smo)
)
VIEWS: dict[str, View] = {view.name: view for view in (rounds.VIEW, compare.VIEW, *TABS)}


def plot_picture(
    question: Question, view_name: str | None = None, checkpoint: Checkpoint = carry_on
) -> Picture:
    """The finished plot as the window shows it: with its layers, and the view's decoration."""
    picture = question.picture()
    names = ["influence"] if "influence" in question.layers and view_name != "influence" else []
    if view_name in VIEWS and VIEWS[view_name].draws_on_plot:
        names.append(view_name)
    for name in names:
        with suppress(Refusal):  # the window shows the plain plot then, too
            picture = VIEWS[name].final_report(question, checkpoint).decorate(picture)
    return with_slack_lines(picture)
