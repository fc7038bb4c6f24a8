"""Every view, by the name that the command line and the lessons use."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from engine.refusal import Checkpoint, Refusal, carry_on
from gui.figures.plot import Picture
from gui.i18n import tr
from gui.views import (
    cccp,
    compare,
    cv,
    influence,
    lift,
    loss,
    minima,
    rivals,
    rounds,
    smo,
    street,
    sweep,
    worked,
)
from gui.views.view import Question, View


@dataclass(frozen=True)
class Group:
    """The views that answer one question."""

    title: Callable[[], str]
    views: tuple[View, ...]


GROUPS = (
    Group(lambda: tr("What is the answer?"), (worked.VIEW, street.VIEW, loss.VIEW)),
    Group(lambda: tr("What does a kernel do?"), (lift.VIEW,)),
    Group(lambda: tr("How is it found?"), (smo.VIEW, cccp.VIEW, minima.VIEW)),
    Group(lambda: tr("Which model is best?"), (cv.VIEW, sweep.VIEW, rivals.VIEW)),
    Group(lambda: tr("What do outliers do?"), (influence.VIEW,)),
)
NUMBERED = ("loss", "street", "sweep", "rivals", "influence", "minima", "smo")
"""The views of Ctrl+1 to Ctrl+7."""
_grouped = {view.name: view for group in GROUPS for view in group.views}
TABS: tuple[View, ...] = tuple(_grouped[name] for name in dict.fromkeys([*NUMBERED, *_grouped]))
"""The views that can be chosen in the window, the numbered ones first."""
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
    return picture
