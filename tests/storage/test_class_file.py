"""One class on two computers, with a file going between them."""

import json
import shutil
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from random import Random
from uuid import uuid4
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from halli_qt.classroom.statistics import progress_of
from halli_qt.storage import class_file, disk
from halli_qt.storage.class_file import ClassFileError, read_class, save_class
from halli_qt.storage.class_merge import Gain, erased_here, erased_there, merge_class
from halli_qt.storage.classes import ClassStore
from halli_qt.storage.erasing import erase
from halli_qt.storage.folder import DataFolder
from halli_qt.storage.practice_file import PracticeFile, PracticeRound
from halli_qt.storage.record import Player
from halli_qt.storage.record_error import Fault
from halli_qt.storage.record_reader import read_record
from tests.classroom.saved_games import seat_of, store_race


class Computer:
    def __init__(self, path, monkeypatch):
        self.path, self.monkeypatch = path, monkeypatch

    @property
    def store(self):
        """Starts the app there, so everything is read from the disk."""
        self.monkeypatch.setenv("HALLI_QT_HOME", str(self.path))
        return ClassStore(DataFolder(pytest.fail))

    @property
    def group(self):
        return self.store.groups()[0]

    @property
    def names(self):
        return sorted(one.name for one in self.store.pupils(self.group.id))

    def child(self, name):
        store = self.store
        return next(p for g in store.groups() for p in store.pupils(g.id) if p.name == name)

    def add(self, name, avatar="owl", age=None):
        return self.store.add_pupil(self.group.id, name, avatar, age)

    def change(self, called, **changes):
        self.store.update(replace(self.child(called), **changes))

    def play(self, *names):
        return store_race(*(seat_of(self.child(name)) for name in names))

    def practise(self, name):
        practised = PracticeRound(self.child(name).id, "junior", datetime(2027, 1, 1), {})
        PracticeFile(self.store.folder).keep_all({(key := uuid4().hex): practised})
        return key

    def results(self, name):
        """How many games and rounds of practice the child has."""
        child = self.child(name).id
        rounds = [one for one in PracticeFile(self.store.folder).rounds() if one.pupil == child]
        seats = [
            one for path in self.path.glob("records/*") for one in read_record(path).header.players
        ]
        return sum(child in seat.ids for seat in seats), len(rounds)

    def save(self, group=None):
        path = self.path.with_name(f"{uuid4().hex}.halli")
        assert save_class(self.store, (group or self.group).id, path) == 0
        return path

    def read(self, path):
        return read_class(self.store.folder, path)

    def open(self, path, **choice):
        return merge_class(self.store, self.read(path), **choice)

    def files(self):
        return {one: one.read_bytes() for one in self.path.rglob("*") if one.is_file()}

    def holds(self, text):
        return any(text.encode() in content for content in self.files().values())


@pytest.fixture
def school(tmp_path, monkeypatch):
    school = Computer(tmp_path / "school", monkeypatch)
    store = school.store
    children = [("Zéphyrine", "octopus", 5), ("Tom", "fox", 6), ("Ana", "cat", None)]
    store.add_pupils(store.add_group("GS").id, children)
    school.play("Zéphyrine", "Tom")
    school.practise("Zéphyrine")
    return school


@pytest.fixture
def laptop(tmp_path, monkeypatch):
    return Computer(tmp_path / "laptop", monkeypatch)


def swap(one, other):
    there, back = one.save(), other.save()
    other.open(there)
    one.open(back)


def unpacked(path):
    with ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def test_a_class_arrives_whole_and_only_once(school, laptop):
    group, tom = school.group.id, school.child("Tom")
    school.change("Tom", comment="Bravo", more_time=True, handicap_ms=200)
    school.store.add_small_group(group, "Bleus", [tom.id])
    school.store.keep_relay_teams(group, [[tom.id], []])
    school.store.keep_set_up(group, {"minutes": 20})
    file = school.save()
    assert laptop.open(file) == Gain(3, 1, 1)
    assert laptop.open(file) == school.open(file) == Gain()

    def everything(computer):
        store = computer.store
        pupils = store.pupils(group)
        return [
            *(pupils, [one.born for one in pupils], progress_of(one.id for one in pupils)),
            *(store.groups(), store.group(group).set_up, store.small_groups(group)),
            PracticeFile(store.folder).rounds(),
        ]

    assert everything(laptop) == everything(school)


@pytest.mark.parametrize("release", ["42e5d89", "c3c2a76"])
def test_a_released_class_travels_with_its_progress(laptop, tmp_path, monkeypatch, release):
    old = Computer(tmp_path / "old", monkeypatch)
    shutil.copytree(Path(__file__).parents[1] / "released" / release / "data", old.path)
    ids = [one.id for group in old.store.groups() for one in old.store.pupils(group.id)]
    progress = progress_of(ids)
    for group in old.store.groups():
        assert laptop.open(old.save(group)).games
    assert progress_of(ids) == progress


def test_what_was_done_on_both_sides_adds_up(school, laptop):
    laptop.open(first := school.save())
    for computer, small in ((school, "Bleus"), (laptop, "Verts")):
        computer.play("Tom", "Ana")
        computer.practise("Tom")
        computer.store.add_small_group(computer.group.id, small, [computer.child("Tom").id])
    school.change("Tom", comment="Bravo", avatar="bee")
    laptop.change("Tom", age=7, avatar="dog")
    school.add("Omar")
    swap(school, laptop)
    for computer in (school, laptop):
        assert computer.open(first) == Gain()
        tom, small = computer.child("Tom"), computer.store.small_groups(computer.group.id)
        assert (tom.comment, tom.age, tom.avatar) == ("Bravo", 7, "dog")
        assert computer.names == ["Ana", "Omar", "Tom", "Zéphyrine"]
        assert (computer.results("Tom"), {one.name for one in small}) == (
            (3, 2),
            {"Bleus", "Verts"},
        )


def test_a_newcomer_who_was_entered_on_both_sides_is_one_child(school, laptop):
    laptop.open(school.save())
    for computer, age in ((school, 5), (laptop, None)):
        computer.add("Nina", age=age)
        computer.play("Nina", "Tom")
        computer.practise("Nina")
    laptop.open(school.save())
    laptop.change("Nina", name="Nina B.")
    for _ in range(2):
        swap(school, laptop)
    for computer in (school, laptop):
        assert computer.names == ["Ana", "Nina B.", "Tom", "Zéphyrine"]
        assert (computer.results("Nina B."), computer.child("Nina B.").age) == ((2, 2), 5)


@pytest.mark.parametrize("erased", [True, False])
def test_a_newcomer_is_not_taken_for_a_namesake_who_has_gone(school, laptop, erased):
    laptop.open(school.save())
    store, old = school.store, school.child("Tom")
    if erased:
        erase(store, [old])
    else:
        store.move([old.id], store.add_group("CP").id)
    new = school.add("Tom")
    laptop.open(school.save())
    assert {old.id, new.id} <= {one.id for one in laptop.store.pupils(laptop.group.id)}


def test_a_child_erased_here_comes_back_only_if_asked_for(school):
    file, child = school.save(), school.child("Zéphyrine")
    erase(school.store, [child])
    assert [one.name for one in erased_here(school.store, school.read(file))] == [child.name]
    for path in school.path.glob("records/*"):
        path.unlink()
    assert school.open(file) == Gain(games=1)
    assert not school.holds(child.name) and not school.holds(child.id)
    assert school.open(file, bring_back=True) == Gain(1, 0, 1)
    assert (school.child(child.name), school.results(child.name)) == (child, (1, 1))
    assert erased_here(school.store, school.read(file)) == []


def test_a_child_erased_there_keeps_everything_here_and_is_pointed_out(school, laptop):
    laptop.open(school.save())
    child = school.child("Zéphyrine")
    erase(school.store, [child])
    file = school.save()
    assert not any(child.id.encode() in one for one in unpacked(file).values())
    laptop.open(file)
    assert laptop.results(child.name) == (1, 1)
    assert erased_there(laptop.store, laptop.read(file)) == [child.id]


def test_a_backup_restores_an_erased_class_but_not_a_child_erased_before(school):
    file = school.save()
    erase(school.store, [school.child("Ana")])
    erase(school.store, school.store.pupils(school.group.id), school.group.id)
    school.open(file)
    assert (school.names, school.results("Zéphyrine")) == (["Tom", "Zéphyrine"], (1, 1))


def test_what_was_discarded_deleted_or_moved_stays_so(school, laptop):
    group, tom, key = school.group.id, school.child("Tom"), school.practise("Tom")
    small = school.store.add_small_group(group, "Bleus", [tom.id])
    laptop.open(school.save())
    school.store.discard(tom.id, key)
    school.store.discard(tom.id, "game.jsonl")
    school.store.delete_small_group(small)
    other = school.store.add_group("CP")
    school.store.move([school.child("Ana").id], other.id)
    laptop.play("Ana", "Zéphyrine")
    swap(school, laptop)
    laptop.open(school.save(other))
    for computer in (school, laptop):
        assert computer.child("Tom").discarded == {key, "game.jsonl"}
        assert (computer.results("Tom"), computer.results("Ana")) == ((1, 0), (1, 0))
        assert (computer.names, computer.store.small_groups(group)) == (["Tom", "Zéphyrine"], [])


def test_a_game_that_was_carried_on_replaces_its_beginning(school, laptop):
    (path,) = school.path.glob("records/*")
    whole = path.read_bytes()
    path.write_bytes(b"".join(whole.splitlines(keepends=True)[:2]))
    laptop.open(early := school.save())
    path.write_bytes(whole)
    for file in (school.save(), early):
        laptop.open(file)
        assert (laptop.path / "records" / path.name).read_bytes() == whole


def test_the_file_names_nobody_from_outside_the_class(school, laptop):
    other = school.store.add_group("Outsiders")
    stranger = school.store.add_pupil(other.id, "Gaspard", "rocket")
    school.practise("Gaspard")
    school.play("Tom", "Gaspard")
    store_race(seat_of(school.child("Tom"), stranger), Player("Typed guest"))
    file = school.save()
    content = b"".join(unpacked(file).values()).decode()
    secrets = ["Gaspard", "rocket", "Typed", "Outsiders", stranger.id, other.id]
    assert [one for one in secrets if one in content] == []
    before = school.files()
    school.open(file)
    assert all(school.files()[path] == before[path] for path in school.path.glob("records/*"))
    laptop.open(file)
    laptop.open(school.save(other))
    assert (laptop.results("Gaspard"), laptop.results("Tom")) == ((2, 1), (3, 0))


def test_a_damaged_game_is_left_out_and_counted(school, laptop):
    with school.play("Tom", "Ana").open("ab") as record:
        record.write(b"rubbish\n{}\n")
    assert save_class(school.store, school.group.id, file := school.path / "GS.halli") == 1
    assert laptop.open(file) == Gain(3, 1, 1)


def edited(entry, change):
    def spoil(files):
        name = next(name for name in files if name.startswith(entry))
        first, _, rest = (
            files[name].partition(b"\n") if "records" in name else (files[name], "", b"")
        )
        change(content := json.loads(first))
        files[name] = json.dumps(content).encode() + b"\n" + rest

    return spoil


def with_record_outside_its_folder(files):
    files["records/../outside.jsonl"] = [*files.values()][-1]
    edited("class", lambda content: content["records"].append("../outside.jsonl"))(files)


def first_pupil(content):
    return next(iter(content["tables"]["pupils"].values()))


@pytest.mark.parametrize(
    ("spoil", "fault"),
    [
        *(
            (edited(e, lambda c: c.update(format=99)), "NEWER")
            for e in ("class", "prac", "records")
        ),
        (edited("class", lambda c: c["tables"].update(groups={})), "DAMAGED"),
        *(
            (edited("class", lambda c, wrong=wrong: first_pupil(c).update(wrong)), "DAMAGED")
            for wrong in ({"born": 5}, {"id": "x"}, {"group_id": "x"}, {"name": "x" * 9999})
        ),
        (edited("records", lambda c: c.update(game="snap")), "DAMAGED"),
        (lambda files: files.pop("practice.json"), "DAMAGED"),
        (lambda files: files.update({"class.json": b"[" * 100_000}), "DAMAGED"),
        (with_record_outside_its_folder, "DAMAGED"),
        (lambda files: files.update({"class.json": b" " * 10_000_001}), "TOO_LARGE"),
        (
            lambda files: files.update({f"records/{n}.jsonl": b"" for n in range(10_000)}),
            "TOO_LARGE",
        ),
    ],
)
@pytest.mark.slow(sample_every=2)
def test_a_bad_file_is_refused_and_changes_nothing(school, spoil, fault):
    spoil(files := unpacked(file := school.save()))
    with ZipFile(file, "w", ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    before = school.files()
    with pytest.raises(ClassFileError, match=fault):
        school.open(file)
    assert school.files() == before


@pytest.mark.slow
def test_a_file_that_is_cut_or_has_a_wrong_byte_is_refused_or_read_right(school):
    file, folder, random = school.save(), school.store.folder, Random(1)
    whole, right, refused = file.read_bytes(), read_class(folder, file), 0
    for place in range(len(whole)):
        wrong = bytes([whole[place] ^ random.randrange(1, 256)])
        cut = [whole[:place]] if place % 50 == 0 else []
        for content in (whole[:place] + wrong + whole[place + 1 :], *cut):
            file.write_bytes(content)
            try:
                assert read_class(folder, file) == right
            except ClassFileError:
                refused += 1
    assert refused > len(whole) / 2


@pytest.mark.parametrize("limit", ["MOST_BYTES", "MOST_UNPACKED_BYTES"])
def test_what_is_too_large_to_open_is_not_saved_either(school, monkeypatch, limit):
    before = (file := school.save()).read_bytes()
    monkeypatch.setattr(class_file, limit, 500)
    for step in (
        lambda: school.read(file),
        lambda: save_class(school.store, school.group.id, file),
    ):
        with pytest.raises(ClassFileError) as refusal:
            step()
        assert refusal.value.fault is Fault.TOO_LARGE
    assert file.read_bytes() == before


def test_after_a_full_disk_opening_again_adds_the_rest(school, laptop, monkeypatch):
    def full_disk(path, data):
        path.parent.mkdir()
        path.write_bytes(data[:100])
        raise OSError(28, "No space left on device")

    file = school.save()
    with monkeypatch.context() as patch:
        patch.setattr(disk, "write_in_place", full_disk)
        assert laptop.open(file).obstacle
    assert not laptop.open(file).obstacle
    assert laptop.results("Zéphyrine") == (1, 1)
