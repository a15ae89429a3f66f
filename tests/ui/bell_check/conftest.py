import pytest

from halli_qt.ui.bell_check import open_bell_check


@pytest.fixture
def checking(scripted, monkeypatch):
    """The bell check on a scripted Buzz! set and kit, with a short "hands off"."""
    monkeypatch.setattr("halli_qt.ui.bell_check.guides._REST_NS", 1)
    host, _ = scripted
    open_bell_check(host.context, host.navigator.home)
    return scripted
