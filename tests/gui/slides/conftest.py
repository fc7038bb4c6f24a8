import pytest

from tests.gui.slides.strip import Strip


@pytest.fixture
def strip(lab):
    return Strip(lab)
