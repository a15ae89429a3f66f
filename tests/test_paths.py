import sys

import platformdirs
import pytest
from platformdirs import windows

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


def test_on_windows_new_data_roams_and_an_earlier_folder_is_kept(tmp_path, monkeypatch):
    monkeypatch.delenv("HALLI_QT_HOME")
    monkeypatch.setattr(platformdirs, "PlatformDirs", windows.Windows)
    monkeypatch.setattr(windows, "get_win_folder", lambda name: str(tmp_path / name))
    assert data_folder() == tmp_path / "CSIDL_APPDATA/halli-qt"
    data_folder().mkdir(parents=True)
    (earlier := tmp_path / "CSIDL_LOCAL_APPDATA/halli-qt").mkdir(parents=True)
    assert data_folder() == earlier


def test_the_variable_wins_over_a_portable_build(stick, home):
    assert data_folder() == home
