"""A whole lesson, with the disk failing at each of its writes in turn."""

import errno
import os
import shutil
import sqlite3
import stat
import sys
import threading
from functools import partial
from itertools import count
from pathlib import Path
from random import Random

import pytest

from halli_qt.classroom.statistics import progress_of
from halli_qt.flow.phases import Command, Phase
from halli_qt.flow.programmes.tournament_plan import TournamentPlan
from halli_qt.rules.games import JUNIOR
from halli_qt.storage import folder
from halli_qt.storage.disk import Trouble
from halli_qt.storage.record_reader import parse_record, read_record
from halli_qt.storage.tournament import Format
from tests.support.lesson import open_lesson, say_ready

TERMS = {"game": JUNIOR, "format": Format.ROTATION, "minutes": 5, "little_ones": False}


class Disk:
    """Stands before every call that changes a file. One that fails has written half."""

    def __init__(self, monkeypatch):
        self.calls, self.fails = count(), lambda _number: False
        real_open = Path.open

        def open_(path, mode="r", *more, **options):
            if mode == "rb" or "b" not in mode:
                return real_open(path, mode, *more, **options)
            self.attempt()
            return _File(real_open(path, mode, *more, **options), self)

        disk = self

        class Database(sqlite3.Connection):
            """SQLite writes by itself, so its changes fail here, with its own error."""

            def execute(self, sql, *values):
                if sql.startswith(("INSERT", "UPDATE", "VACUUM")):
                    disk.attempt_in(self)
                return super().execute(sql, *values)

            def backup(self, target):
                disk.attempt_in(target)
                super().backup(target)

        monkeypatch.setattr(sqlite3, "connect", partial(sqlite3.connect, factory=Database))
        monkeypatch.setattr(Path, "open", open_)
        monkeypatch.setattr(Path, "mkdir", self.guarded(Path.mkdir))
        monkeypatch.setattr(Path, "replace", self.guarded(Path.replace))
        monkeypatch.setattr(os, "fsync", self.guarded(lambda _descriptor: None))

    def attempt(self):
        if self.fails(next(self.calls)):
            raise OSError(errno.ENOSPC, "No space left on device")

    def attempt_in(self, database):
        _, _, file = database.execute("PRAGMA database_list").fetchone()
        if "classes" in file and self.fails(next(self.calls)):
            error = sqlite3.OperationalError("database or disk is full")
            error.sqlite_errorcode = sqlite3.SQLITE_FULL
            raise error

    def guarded(self, call):
        return lambda *given, **options: self.attempt() or call(*given, **options)


class _File:
    def __init__(self, file, disk):
        self.file, self.disk = file, disk

    def __getattr__(self, name):
        return getattr(self.file, name)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.file.close()

    def write(self, data):
        self.file.write(data[: len(data) // 2])
        self.disk.attempt()
        self.file.write(data[len(data) // 2 :])


def play_heat(host):
    """One card, a wrong ring, and the count."""
    say_ready(host)
    host.until(lambda: host.session.game and any(host.table.face_up))
    host.let_pass(500)
    assert host.ring(1) == "wrong"
    host.session.do(Command.STOP)
    host.until_phase(Phase.OVER)


def teach(host, after_heat=lambda _runner: None):
    """Returns the runner, and each heat's record as it was played."""
    host.session.random = Random(1)
    runner, records = open_lesson(host, [8] * 5, **TERMS), {}
    runner.add("Late")
    while not runner.contest.tournament.finished:
        play_heat(host)
        records[host.match.path.name] = host.match.record
        after_heat(runner)
        runner.go_on()
    return runner, records


def ranking(runner):
    return [(runner.view().sides[one.team].name, one[1:]) for one in runner.contest.standings()]


def reopened(host):
    return TournamentPlan(host.session, host.session.open_classes()).carry_on()


def assert_all_is_kept(headless, home, standings, records):
    host = headless()
    runner = reopened(host)
    assert (ranking(runner), len(runner.contest.pupils)) == (standings, 6)
    assert runner.contest.tournament.finished
    assert {path.name: read_record(path) for path in (home / "records").iterdir()} == records
    assert host.mishaps == []


@pytest.mark.slow
@pytest.mark.parametrize("for_long", [False, True])
def test_a_disk_that_fails_at_any_write_loses_nothing(headless, tmp_path, monkeypatch, for_long):
    """For that write alone, or until the app is about to quit."""
    disk = Disk(monkeypatch)
    runner, records = teach(headless())
    standings, writes = ranking(runner), next(disk.calls)
    assert len(records) >= 3
    assert writes > 60
    for first in range(writes):
        monkeypatch.setenv("HALLI_QT_HOME", str(home := tmp_path / str(first)))
        host = headless()
        disk.calls = count()
        disk.fails = lambda number, first=first: number >= first if for_long else number == first
        runner, records = teach(host)
        assert ranking(runner) == ranking(reopened(host)) == standings
        if host.session.folder.unsaved():
            assert Trouble.UNWRITABLE in [one.trouble for one in host.mishaps]
        disk.fails = lambda _number: False
        assert_all_is_kept(headless, home, standings, records)


def test_what_never_could_be_written_opens_from_another_place(headless, home, monkeypatch):
    home.write_text("a file where the folder should be")
    runner, records = teach(host := headless())
    assert len(host.session.folder.unsaved()) == len(records) + 2
    copy = host.session.folder.save_elsewhere(home.parent)
    assert host.session.folder.unsaved() == []
    monkeypatch.setenv("HALLI_QT_HOME", str(copy))
    assert_all_is_kept(headless, copy, ranking(runner), records)


def test_a_folder_that_is_deleted_between_two_heats_comes_back_whole(headless, home):
    runner, records = teach(host := headless(), lambda _runner: shutil.rmtree(home))
    assert {one.trouble for one in host.mishaps} == {Trouble.VANISHED}
    assert_all_is_kept(headless, home, ranking(runner), records)


@pytest.mark.skipif(sys.platform != "linux", reason="finds a descriptor's file through /proc")
def test_a_power_cut_keeps_every_result_that_has_counted(headless, home, monkeypatch):
    """Only what was flushed is left: a file's content, and a folder's names."""
    contents, listings, cuts = {}, {}, []

    def identity(path):
        os.link(path, home.parent / f"kept-{next(links)}")  # or its number would be used again
        return path.stat().st_ino

    def fsync(descriptor):
        path = Path(f"/proc/self/fd/{descriptor}").resolve()
        if stat.S_ISDIR(os.fstat(descriptor).st_mode):
            listings[path] = {one: one.is_file() and identity(one) for one in path.iterdir()}
        else:
            contents[identity(path)] = path.read_bytes()

    def left_of(place):
        for path, file in listings.get(place, {}).items():
            yield from [(path, contents.get(file, b""))] if file else left_of(path)

    def cut(runner):
        left = dict(left_of(home.resolve()))
        del left[home.resolve() / "classes.sqlite"]  # SQLite's flushes cannot be seen from here
        assert parse_record(left[host.match.path.resolve()]) == host.match.record
        cuts.append((ranking(runner), left))

    links, host = count(), headless()
    monkeypatch.setattr(os, "fsync", fsync)
    monkeypatch.setattr(folder, "PATIENCE_S", 60)  # for a busy machine
    host.session.folder.write_in_background()
    teach(host, cut)
    assert len(cuts) >= 3
    for standings, left in cuts:
        headless()  # which has nothing in memory to write back
        shutil.rmtree(home)
        for path, content in left.items():
            path.parent.mkdir(exist_ok=True, parents=True)
            path.write_bytes(content)
        assert ranking(reopened(headless())) == standings


def test_a_silent_disk_holds_up_no_press_and_no_heat(headless, home, monkeypatch):
    monkeypatch.setattr(folder, "PATIENCE_S", 0.05)
    host, answers, writers = headless(), threading.Event(), set()
    host.session.folder.claim()
    host.session.folder.write_in_background()
    Disk(monkeypatch).fails = lambda _: (
        writers.add(threading.current_thread()) or not answers.wait(60)
    )
    try:
        runner, records = teach(host)
        assert not (home / "records").exists()
    finally:
        answers.set()
    assert threading.current_thread() not in writers
    standings = ranking(runner)
    assert_all_is_kept(headless, home, standings, records)


def test_a_full_disk_is_tried_again_with_nobody_asking(headless, qtbot, home, monkeypatch):
    monkeypatch.setattr(folder, "RETRY_S", 0.02)
    host, disk = headless(), Disk(monkeypatch)
    host.session.folder.write_in_background()
    disk.fails = lambda _number: True
    _, records = teach(host)
    ids = {one for record in records.values() for seat in record.header.players for one in seat.ids}
    meanwhile = progress_of(ids, host.session.folder.unsaved_records())
    disk.fails = lambda _number: False
    qtbot.waitUntil(lambda: host.mishaps[-1].trouble is Trouble.PAST, timeout=30_000)
    assert {path.name: read_record(path) for path in (home / "records").iterdir()} == records
    assert meanwhile == progress_of(ids)
    assert all(one.outings for one in meanwhile.values())
