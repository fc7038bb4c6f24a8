import pytest

from gui.export.choices import CUSTOM, Choices
from gui.export.request import Request


@pytest.mark.parametrize("form", [".csv", ".md", ".tex", ".py", ".ipynb"])
def test_controls_that_are_hidden_for_text_cannot_change_it_or_refuse_it(form):
    choices = Choices(format=form, shape=CUSTOM, width=16, height=7680, legend=False)
    assert choices.request() == Request(view=choices.shown)


def test_the_preview_of_a_deck_has_no_table_that_was_ticked_for_a_picture():
    assert Choices(with_table=["plot"]).request().shows_table
    assert not Choices(format=".pptx", with_table=["plot"]).request().shows_table
