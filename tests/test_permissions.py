"""Folders and files that may not be read or written, which mean nothing to root."""

import os
import subprocess
import sys
from contextlib import contextmanager

import pytest

from halli_qt.storage.classes import ClassStore
from halli_qt.storage.disk import Trouble
from halli_qt.storage.erasing import erase
from halli_qt.storage.folder import DataFolder
from tests.classroom.saved_games import seat_of, store_race
from tests.test_failing_disk import assert_all_is_kept, ranking, teach

# With no capability left, the bits for a file's owner hold for root too.
WITHOUT_PRIVILEGES = """
import ctypes, os, sys
header, none = (ctypes.c_uint32 * 2)(0x20080522, 0), (ctypes.c_uint32 * 6)()
assert ctypes.CDLL(None).capset(header, none) == 0
os.environ["HALLI_QT_UNPRIVILEGED"] = "1"
import pytest
sys.exit(pytest.main(sys.argv[1:]))
"""
IS_ROOT = (
    sys.platform != "win32" and os.geteuid() == 0 and "HALLI_QT_UNPRIVILEGED" not in os.environ
)
as_a_user = pytest.mark.skipif(IS_ROOT or sys.platform == "win32", reason="needs permission bits")


@pytest.mark.skipif(not IS_ROOT or sys.platform != "linux", reason="the others run as they are")
@pytest.mark.slow
def test_the_others_without_roots_privileges(tmp_path):
    options = ["-q", "-p", "no:cacheprovider", f"--basetemp={tmp_path / 'user'}", __file__]
    command = [sys.executable, "-c", WITHOUT_PRIVILEGES, *options]
    result = subprocess.run(command, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr
    assert " passed, 1 deselected" in result.stdout


@contextmanager
def mode(path, bits):
    before = path.stat().st_mode
    path.chmod(bits)
    try:
        yield
    finally:
        path.chmod(before)


def names_in(store):
    return [pupil.name for group in store.groups() for pupil in store.pupils(group.id)]


@as_a_user
def test_a_lesson_in_a_read_only_folder_is_saved_once_it_is_writable(headless, home):
    home.mkdir()
    with mode(home, 0o555):
        runner, records = teach(host := headless())
        assert {one.trouble for one in host.mishaps} == {Trouble.UNWRITABLE}
        assert list(home.iterdir()) == []
    assert_all_is_kept(headless, home, ranking(runner), records)


@as_a_user
def test_a_database_that_could_not_be_read_keeps_its_groups_and_gets_the_new(home):
    old, mishaps = ClassStore(DataFolder(pytest.fail)), []
    old.add_pupil(old.add_group("CP").id, "Léa", "fox")
    with mode(old.path, 0):
        store = ClassStore(DataFolder(mishaps.append))
        store.add_pupil(store.add_group("CE1").id, "Tom", "cat")
        copy = store.folder.save_elsewhere(home.parent)
    assert [path.name for path in copy.iterdir()] == ["classes-new.sqlite"]
    store.folder.close()
    assert [one.trouble for one in mishaps] == [Trouble.UNREADABLE]
    assert names_in(ClassStore(DataFolder(pytest.fail))) == ["Léa", "Tom"]


@as_a_user
@pytest.mark.parametrize(
    ("name", "bits"),
    [
        *(("records", bits) for bits in (0, 0o333, 0o444, 0o555)),
        ("records/*", 0),
        ("classes.sqlite", 0o444),
        ("classes.sqlite", 0),
        ("tournament.json", 0o444),
        ("tournament.json", 0),
        ("../home", 0o555),
    ],
)
def test_a_child_is_listed_until_nothing_holds_them(headless, home, name, bits):
    teach(host := headless())
    store = host.session.open_classes()
    gone, other, *_ = store.pupils(store.groups()[0].id)
    record = store_race(seat_of(gone), seat_of(other))
    with mode(record if name == "records/*" else home / name, bits):
        assert isinstance(erase(store, [gone]).obstacle.error, PermissionError)
        assert gone.name in names_in(store)
    store.folder.save()
    assert gone.name in names_in(ClassStore(DataFolder(pytest.fail)))
    assert erase(store, [gone]).obstacle is None
    everything = b"".join(path.read_bytes() for path in home.rglob("*") if path.is_file())
    assert gone.id.encode() not in everything
    assert gone.name.encode() not in everything


@as_a_user
def test_a_lock_that_another_user_left_keeps_nobody_out(home):
    home.mkdir()
    (home / "running.lock").touch(0o444)
    assert DataFolder(pytest.fail).claim()


@as_a_user
def test_a_private_file_stays_private():
    store = ClassStore(DataFolder(pytest.fail))
    store.add_group("CP")
    store.path.chmod(0o600)
    store.add_group("CE1")
    assert {one.stat().st_mode & 0o777 for one in store.path.parent.glob("*.sqlite")} == {0o600}
