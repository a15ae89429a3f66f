import shutil
import sqlite3
import time
from contextlib import closing
from dataclasses import dataclass, replace
from datetime import date, datetime
from pathlib import Path

import psutil
import pytest

from halli_qt.storage import disk, migrations
from halli_qt.storage.classes import ClassStore
from halli_qt.storage.disk import Trouble
from halli_qt.storage.folder import DataFolder
from halli_qt.storage.practice_file import PracticeFile, PracticeRound
from halli_qt.storage.pupil import NewPupil, Pupil


@pytest.fixture
def troubles():
    return []


@pytest.fixture
def open_store(troubles):
    return lambda: ClassStore(DataFolder(lambda mishap: troubles.append(mishap.trouble)))


def fill(store):
    group = store.add_group("CP'; DROP TABLE groups; --")
    return group, store.add_pupil(group.id, "Léa", "fox", 5)


def run_sql(path, sql):
    with closing(sqlite3.connect(path)) as database, database:
        return database.execute(sql).fetchall()


def test_everything_is_kept(open_store, troubles):
    store = open_store()
    group, lea = fill(store)
    store.update(lea := replace(lea, name="Léa M.", age=None, handicap_ms=300, absent=True))
    store.update(lea := replace(lea, more_time=True, comment="Très bien.\nBravo !"))
    again = open_store()
    assert (again.groups(), again.pupils(group.id), troubles) == ([group], [lea], [])


def test_an_absence_is_over_by_the_next_day(open_store, monkeypatch):
    store = open_store()
    group, lea = fill(store)
    store.update(replace(lea, absent=True))
    tomorrow = time.time() + 16 * 3600
    monkeypatch.setattr(time, "time", lambda: tomorrow)
    assert store.pupils(group.id) == open_store().pupils(group.id) == [lea]


@pytest.fixture
def go_to(monkeypatch):
    return lambda *day: monkeypatch.setattr(time, "time", datetime(*day, 12).timestamp)


def test_ages_go_up_by_themselves(open_store, go_to):
    go_to(2028, 2, 29)
    group, _ = fill(store := open_store())
    store.add_pupils(
        group.id, [NewPupil("Tom", "cat", born=date(2023, 3, 2)), ("Zoé", "dog", None)]
    )
    for day, ages in {(2028, 3, 1): [5, 4], (2029, 2, 27): [5, 5], (2029, 3, 2): [6, 6]}.items():
        go_to(*day)
        assert [one.age for one in open_store().pupils(group.id)] == [*ages, None]


def test_only_a_new_age_or_birth_date_moves_a_birthday(open_store, go_to):
    go_to(2027, 9, 1)
    _, lea = fill(store := open_store())
    go_to(2028, 8, 31)
    store.update(on_screen := replace(store.pupil(lea.id), age=5, school_class="GS"))
    go_to(2028, 9, 1)
    store.update(replace(on_screen, absent=True))
    assert store.pupil(lea.id).age == 6
    store.update(store.pupil(lea.id).with_birth_date(date(2021, 12, 24)))
    assert (open_store().pupil(lea.id).born, store.pupil(lea.id).age) == (date(2021, 12, 24), 6)
    store.update(replace(store.pupil(lea.id), age=4))
    assert open_store().pupil(lea.id).age == 4


@dataclass(frozen=True)
class SetUp:
    activity: str = "junior"
    minutes: int = 15


def test_each_class_keeps_its_own_set_up_teams_and_small_groups(open_store):
    store = open_store()
    (group, lea), (other, stranger) = fill(store), fill(store)
    tom = store.add_pupil(group.id, "Tom", "cat")
    store.keep_set_up(group.id, SetUp("make-5", 20))
    store.keep_relay_teams(group.id, [[tom.id], [lea.id, stranger.id]])
    blue = store.add_small_group(group.id, "Bleus", [lea.id])
    store.delete_small_group(store.add_small_group(group.id, "Verts", [lea.id]))
    store.update_small_group(blue := replace(blue, members=(lea.id, tom.id)))
    store.archive(other.id)
    store = open_store()
    assert [store.set_up(one.id, SetUp()) for one in (group, other)] == [
        SetUp("make-5", 20),
        SetUp(),
    ]
    assert [one.relay_teams for one in store.groups()] == [((tom.id,), (lea.id,))]
    assert (store.small_groups(group.id), store.small_groups(other.id)) == ([blue], [])
    assert [one.id for one in store.groups(archived=True)] == [other.id]


def test_a_child_who_moves_keeps_everything_but_their_place_in_groups(open_store):
    group, lea = fill(store := open_store())
    other = store.add_group("CE1")
    store.keep_relay_teams(group.id, [[lea.id], []])
    store.add_small_group(group.id, "Bleus", [lea.id])
    store.move([lea.id], other.id)
    store = open_store()
    assert (store.pupils(group.id), store.pupils(other.id)) == ([], [lea])
    assert (store.group(group.id).relay_teams, store.small_groups(group.id)[0].members) == (
        ((), ()),
        (),
    )


def test_a_discarded_result_leaves_one_childs_progress_only(open_store):
    group, lea = fill(store := open_store())
    tom, practice = store.add_pupil(group.id, "Tom", "cat"), PracticeFile(store.folder)
    for key, pupil in {"a": lea, "b": lea, "c": tom}.items():
        practice.keep_all({key: PracticeRound(pupil.id, "junior", datetime(2027, 1, 1), {})})
    for key in ("a", "c", "game.jsonl"):
        store.discard(lea.id, key)
    store.update(replace(lea, absent=True))
    assert [one.key for one in practice.rounds()] == ["b", "c"]
    assert [one.discarded for one in open_store().pupils(group.id)] == [
        {"a", "c", "game.jsonl"},
        set(),
    ]


def test_a_second_copy_loses_nobody_and_brings_nobody_back(open_store):
    one = open_store()
    group, lea = fill(one)
    two = open_store()
    one.remove([lea.id])
    tom = one.add_pupil(group.id, "Tom", "cat")
    two.update(replace(lea, age=6))
    zoe = two.add_pupil(group.id, "Zoé", "dog")
    assert open_store().pupils(group.id) == [tom, zoe]


def test_an_older_database_is_migrated(open_store, monkeypatch):
    group, lea = fill(open_store())
    step = ("ALTER TABLE groups ADD COLUMN room TEXT",)
    monkeypatch.setattr(migrations, "DATABASE_STEPS", [*migrations.DATABASE_STEPS, step])
    store = open_store()
    assert store.pupils(group.id) == [lea]
    store.rename_group(group.id, "CE1")
    assert run_sql(store.path, "SELECT name, room FROM groups") == [("CE1", None)]
    assert run_sql(store.path, "PRAGMA user_version") == [(len(migrations.DATABASE_STEPS),)]


def test_a_database_of_version_1_opens_whole_and_takes_classes(open_store, troubles, home):
    home.mkdir(exist_ok=True)
    for sql in (
        *migrations.DATABASE_STEPS[0],
        "INSERT INTO groups VALUES ('g', 'Papillons')",
        "INSERT INTO pupils VALUES ('p', 'g', 'Léa', 'fox', 5, 300, 0)",
        "PRAGMA user_version = 1",
    ):
        run_sql(home / "classes.sqlite", sql)
    store = open_store()
    lea = Pupil("p", "Léa", "fox", 5, 300)
    assert store.pupils("g") == [lea]
    store.update(lea := replace(lea, school_class="GS"))
    [tom] = store.add_pupils("g", [NewPupil("Tom", "cat", None, "3a")])
    assert (open_store().pupils("g"), tom.school_class, troubles) == ([lea, tom], "3a", [])


def test_a_newer_database_is_left_alone(open_store, troubles):
    fill(store := open_store())
    run_sql(store.path, "PRAGMA user_version = 99")
    before = store.path.read_bytes()
    group, lea = fill(store := open_store())
    assert store.pupils(group.id) == [lea]
    assert (troubles, store.path.read_bytes()) == ([Trouble.NEWER], before)


SPOILERS = [
    lambda path: path.write_bytes(b""),
    lambda path: path.write_bytes(b"rubbish" * 100),
    lambda path: path.write_bytes(path.read_bytes()[: path.stat().st_size // 2]),
    lambda path: run_sql(path, "DROP TABLE pupils"),
    lambda path: run_sql(path, "UPDATE pupils SET born = 'five'"),
    lambda path: run_sql(path, "UPDATE groups SET relay_teams = '['"),
    lambda path: path.unlink() or run_sql(path, "VACUUM"),
]


@pytest.mark.parametrize("spoil", SPOILERS)
def test_a_damaged_database_with_no_copy_is_set_aside(open_store, troubles, spoil):
    fill(store := open_store())
    store.database.copy_path.unlink()
    spoil(store.path)
    damaged = store.path.read_bytes()
    group, _ = fill(open_store())
    assert (troubles, open_store().groups()) == ([Trouble.DAMAGED], [group])
    assert store.path.with_name("classes.sqlite.damaged-1").read_bytes() == damaged


@pytest.mark.parametrize("spoil", [*SPOILERS, lambda path: path.unlink()])
def test_a_lost_database_comes_back_from_its_copy(open_store, troubles, spoil):
    group, lea = fill(store := open_store())
    store.update(lea := replace(lea, name="The last change"))
    spoil(store.path)
    for _ in range(2):
        assert (open_store().pupils(group.id), troubles) == ([lea], [Trouble.RESTORED])


@pytest.mark.parametrize("spoil", SPOILERS)
def test_a_damaged_database_is_closed_before_it_is_moved(open_store, monkeypatch, spoil):
    """Windows moves no file that is open."""
    fill(store := open_store())
    spoil(store.path)
    was_open, set_aside = [], disk.set_aside

    def watched(path, *more):
        was_open.append(any(Path(one.path) == path for one in psutil.Process().open_files()))
        return set_aside(path, *more)

    monkeypatch.setattr(disk, "set_aside", watched)
    open_store()
    assert was_open == [False]


@pytest.mark.parametrize("spoil", SPOILERS)
def test_damage_while_the_app_is_open_never_reaches_the_copy(open_store, troubles, spoil):
    group, lea = fill(store := open_store())
    spoil(store.path)
    tom = store.add_pupil(group.id, "Tom", "cat")
    assert (open_store().pupils(group.id), troubles) == ([lea, tom], [Trouble.RESTORED])


@pytest.mark.slow
def test_a_database_that_is_cut_anywhere_loses_nobody(open_store):
    group = (store := open_store()).add_group("CP")
    pupils = store.add_pupils(group.id, [(f"Child {n}", "fox", 5) for n in range(60)])
    whole = store.path.read_bytes()
    for size in [*range(0, len(whole), 389), *range(len(whole) - 40, len(whole))]:
        store.path.write_bytes(whole[:size])
        assert open_store().pupils(group.id) == pupils, size


@pytest.mark.parametrize("spoil", [*SPOILERS, lambda path: path.unlink()])
def test_the_copy_is_made_at_the_start(open_store, troubles, spoil):
    group, lea = fill(store := open_store())
    spoil(store.database.copy_path)
    open_store().path.unlink()
    assert (open_store().pupils(group.id), troubles) == ([lea], [Trouble.RESTORED])


@pytest.mark.slow
def test_a_database_that_another_program_has_locked_is_not_damaged(open_store, troubles):
    group, lea = fill(store := open_store())
    with closing(sqlite3.connect(store.path)) as editor:
        editor.execute("BEGIN EXCLUSIVE")
        tom = store.add_pupil(group.id, "Tom", "cat")
    store.folder.save()
    assert open_store().pupils(group.id) == [lea, tom]
    assert troubles == [Trouble.UNWRITABLE, Trouble.PAST]


def test_what_could_not_be_saved_is_saved_later(open_store, troubles, home):
    home.write_text("a file where the folder should be")
    group, lea = fill(store := open_store())
    assert (store.pupils(group.id), troubles) == ([lea], [Trouble.UNWRITABLE])
    home.unlink()
    store.folder.save()
    assert open_store().pupils(group.id) == [lea]


def test_half_a_change_that_the_first_release_left_is_rolled_back(open_store, troubles):
    group, lea = fill(store := open_store())
    journal = store.path.with_name("classes.sqlite-journal")
    with closing(sqlite3.connect(store.path)) as crashing:
        crashing.execute("PRAGMA cache_size = 1")  # so that the change spills into the file
        crashing.execute("UPDATE pupils SET name = ?", ("x" * 200_000,))
        left = {path: path.read_bytes() for path in (store.path, journal)}
    for path, content in left.items():
        path.write_bytes(content)
    assert (open_store().pupils(group.id), troubles) == ([lea], [])


def test_an_editors_write_ahead_log_setting_is_no_damage(open_store, troubles):
    group, lea = fill(store := open_store())
    run_sql(store.path, "PRAGMA journal_mode = WAL")
    assert (open_store().pupils(group.id), troubles) == ([lea], [])


@pytest.mark.parametrize(
    "lose", [shutil.rmtree, lambda home: (home / "classes.sqlite").write_text("")]
)
def test_a_file_that_goes_while_a_group_is_open_is_written_again(open_store, troubles, home, lose):
    fill(open_store())
    store = open_store()
    lose(home)
    store.refresh()
    (group,) = open_store().groups()
    assert [one.name for one in open_store().pupils(group.id)] == ["Léa"]
    assert (store.groups(), troubles[0]) == ([group], Trouble.VANISHED)


def test_a_stick_that_is_plugged_in_late_keeps_its_groups_and_gets_the_new(open_store, home):
    old, _ = fill(open_store())
    stick = home.rename(home.with_name("stick"))
    home.write_text("nothing can be written here")
    new, lea = fill(store := open_store())
    home.unlink()
    stick.rename(home)
    store.folder.save()
    tom = store.add_pupil(new.id, "Tom", "cat")
    store.refresh()
    assert store.groups() == open_store().groups() == [old, new]
    assert open_store().pupils(new.id) == [lea, tom]
