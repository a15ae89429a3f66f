import sys

import pytest

from halli_qt.paths import data_folder


@pytest.fixture
def stick(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(sys, "executable", str(tmp_path / "halli-qt.exe"))
    (tmp_path / "portable.txt").touch()
    return tmp_path


def test_a_portable_build_keeps_its_data_beside_itself(stick, monkeypatch):
    monkeypatch.delenv("HALLI_QT_HOME")
    assert data_folder() == stick / "data"
    (stick / "portable.txt").unlink()
    assert not data_folder().is_relative_to(stick)


def test_the_variable_wins_over_a_portable_build(stick, home):
    assert data_folder() == home
