"""A virus scanner that has a file open: really so on Windows, and elsewhere with its errors."""

import errno
import json
import os
import sys
from pathlib import Path

import pytest

from halli_qt import safe_files
from halli_qt.bells.identities import TwinMemory
from halli_qt.safe_files import replace_whole
from halli_qt.storage.classes import ClassStore
from halli_qt.storage.disk import Trouble
from halli_qt.storage.documents import Document
from halli_qt.storage.erasing import erase
from halli_qt.storage.folder import DataFolder
from halli_qt.storage.progress_index import index_path
from tests.classroom.saved_games import seat_of, store_race

ACCESS_DENIED, SHARING_VIOLATION = 5, 32
OLD = b'{"format": 1}'


class Scanner:
    def __init__(self):
        self.open, self.pauses, self.lets_go = {}, [], True

    def hold(self, *paths):
        self.open |= {path: path.open("rb") for path in paths}

    def pause(self, seconds):
        self.pauses.append(seconds)
        if self.lets_go:
            self.let_go()

    def let_go(self):
        """Of the file that was held first."""
        self.open.pop(next(iter(self.open))).close()

    def as_on_windows(self, change):
        def refusing(*paths):
            for path, code in zip(paths, (SHARING_VIOLATION, ACCESS_DENIED), strict=False):
                if Path(path) in self.open:
                    error = PermissionError(errno.EACCES, "It is being used by another process")
                    error.winerror = code
                    raise error
            return change(*paths)

        return refusing


@pytest.fixture
def scanner(monkeypatch):
    scanner = Scanner()
    monkeypatch.setattr(safe_files, "sleep", scanner.pause)
    with monkeypatch.context() as patch:
        if sys.platform != "win32":
            for name in ("replace", "rename", "unlink"):
                patch.setattr(os, name, scanner.as_on_windows(getattr(os, name)))
        yield scanner
    while scanner.open:
        scanner.let_go()


@pytest.fixture
def path(home):
    home.mkdir()
    path = home / "settings.json"
    path.write_bytes(OLD)
    return path


def test_a_held_file_is_saved_once_it_is_free(scanner, path):
    scanner.hold(path)
    Document(DataFolder(pytest.fail), path.name, dict).save({"volume": 3})
    assert json.loads(path.read_bytes()) == {"volume": 3, "format": 1}
    assert len(scanner.pauses) == 1


def test_a_held_damaged_file_is_set_aside(scanner, path):
    mishaps = []
    path.write_bytes(b"old")
    scanner.hold(path)
    assert Document(DataFolder(mishaps.append), path.name, dict).load() is None
    assert [(one.trouble, one.path.read_bytes()) for one in mishaps] == [(Trouble.DAMAGED, b"old")]


def test_held_twins_are_saved(scanner, home):
    TwinMemory().remember("buzz", {"left": 1, "right": 2})
    scanner.hold(home / "twins.json")
    TwinMemory().remember("buzz", {"left": 2, "right": 1})
    assert TwinMemory().number("buzz", "left") == 2


def test_a_file_that_stays_held_is_waited_for_once_and_nothing_is_lost(scanner, path):
    mishaps = []
    document = Document(DataFolder(mishaps.append), path.name, dict)
    scanner.hold(path)
    scanner.lets_go = False
    for _ in range(5):
        document.save({})
    assert sum(scanner.pauses) == pytest.approx(0.5)
    assert [one.trouble for one in mishaps] == [Trouble.UNWRITABLE]
    assert {one: one.read_bytes() for one in path.parent.glob("settings*")} == {path: OLD}

    scanner.let_go()
    document.save({})
    scanner.hold(path)
    scanner.lets_go = True
    replace_whole(path, b"new")
    assert path.read_bytes() == b"new"


def test_other_failures_are_not_waited_for(scanner, path, monkeypatch):
    with pytest.raises(FileNotFoundError):
        safe_files.retry_while_held(path, path.with_name("absent").unlink)
    scanner.hold(path)
    monkeypatch.setattr(os, "access", lambda _, mode: mode != os.W_OK)  # root may write to any
    with pytest.raises(PermissionError):
        replace_whole(path, b"new")
    assert scanner.pauses == []


@pytest.mark.parametrize("held", ["record", "stub", "index"])
def test_erasing_waits_for_each_kind_of_file(scanner, home, held):
    store = ClassStore(DataFolder(pytest.fail))
    people = [("Zéphyrine", "octopus", 5), ("Tom", "fox", 6)]
    gone, tom = store.add_pupils(store.add_group("Papillons").id, people)
    record = store_race(seat_of(gone), seat_of(tom))
    stub = record.with_name("cut.jsonl")
    stub.write_bytes(record.read_bytes().partition(b"rine")[0])
    index_path().write_text(gone.id)
    scanner.hold({"record": record, "stub": stub, "index": index_path()}[held])
    assert erase(store, [gone]).obstacle is None
    assert len(scanner.pauses) == 1
    assert not stub.exists() and not index_path().exists()
    assert gone.id.encode() not in record.read_bytes()
