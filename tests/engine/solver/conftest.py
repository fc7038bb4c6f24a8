import pytest

from engine.solver import jit


@pytest.fixture(autouse=True, scope="package")
def compiled():
    jit.load()
