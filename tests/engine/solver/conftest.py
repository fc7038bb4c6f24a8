import pytest

from engine.solver import compiler


@pytest.fixture(autouse=True, scope="package")
def compiled():
    compiler.load()
