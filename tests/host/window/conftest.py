import pytest

from tests.host.on_screen import FULL_HD
from tools.drivers.desktop import Desktop


@pytest.fixture
def bare():
    with Desktop(FULL_HD) as desktop:
        yield desktop


@pytest.fixture
def managed():
    with Desktop(FULL_HD, window_manager=True) as desktop:
        yield desktop
