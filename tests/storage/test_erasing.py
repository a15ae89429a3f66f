import shutil
from dataclasses import replace
from random import Random

import pytest

from halli_qt.classroom.statistics import progress_of
from halli_qt.classroom.tournament_terms import draw_up, usual_terms
from halli_qt.storage import erasing
from halli_qt.storage.classes import ClassStore
from halli_qt.storage.erasing import erase
from halli_qt.storage.folder import DataFolder
from halli_qt.storage.record import Player
from halli_qt.storage.record_reader import read_record
from halli_qt.storage.record_writer import RecordWriter
from halli_qt.storage.settings import Choices
from halli_qt.storage.tournament_file import TournamentFile
from tests.classroom.saved_games import seat_of, store_race


@pytest.fixture
def store():
    return ClassStore(DataFolder(pytest.fail))


@pytest.fixture
def pupils(store):
    people = [("Zéphyrine", "octopus", 5), ("Tom", "fox", 6), ("Ana", "cat", 6)]
    return store.add_pupils(store.add_group("Papillons").id, people)


def traces(home, *texts):
    files = [path for path in home.rglob("*") if path.is_file()]
    return [
        (one.name, text) for one in files for text in texts if text.encode() in one.read_bytes()
    ]


def test_no_trace_is_left_and_classmates_keep_their_results(store, pupils, home):
    gone, tom, ana = pupils
    alone = store_race(seat_of(gone), seat_of(tom))
    team = store_race(seat_of(gone, ana), seat_of(tom))
    whole = alone.read_bytes()
    alone.with_name("cut-event.jsonl").write_bytes(whole[:-6])
    alone.with_name("cut-header.jsonl").write_bytes(whole[: whole.index(b"rine")])
    alone.with_name("damaged.jsonl").write_bytes(whole.replace(b'"piles"', b"piles"))
    alone.with_name(f"{alone.name}.77.part").write_bytes(whole)
    store.path.with_name("classes.sqlite.77.part").write_bytes(store.path.read_bytes())
    terms = usual_terms(pupils)
    tournament = draw_up(store.groups()[0].id, pupils, terms, Choices.printed(terms.game), Random())
    TournamentFile(DataFolder(pytest.fail)).save(tournament)
    store.update(gone := replace(gone, name="Zozo"))
    before = progress_of([tom.id, ana.id])

    assert erase(store, [gone]) == (None, [])

    assert traces(home, "Zéphy", "Zozo", gone.id, "octopus") == []
    assert progress_of([tom.id, ana.id]) == before
    assert [one.name for one in read_record(alone).header.players] == ["?", "Tom"]
    assert b"Ana" not in team.read_bytes()
    assert ClassStore(DataFolder(pytest.fail)).pupils(store.groups()[0].id) == [tom, ana]


def test_a_group_goes_whole_but_a_namesake_elsewhere_stays(store, pupils, home):
    group, other = store.groups()[0], store.add_group("Other")
    namesake = store.add_pupil(other.id, "Tom", "dog")
    path = store_race(seat_of(pupils[1]), seat_of(namesake))
    assert erase(store, pupils, group.id).obstacle is None
    assert traces(home, "Papillons", group.id, "Zéphyrine", *(one.id for one in pupils)) == []
    assert [one.name for one in read_record(path).header.players] == ["?", "Tom"]
    assert ClassStore(DataFolder(pytest.fail)).groups() == [other]


def test_after_a_failure_the_player_is_still_there_to_be_erased(store, pupils, monkeypatch):
    def full_disk(_path, _data):
        raise OSError(28, "No space left on device")

    path = store_race(seat_of(pupils[0]), seat_of(pupils[1]))
    monkeypatch.setattr(erasing, "replace_whole", full_disk)
    assert erase(store, pupils[:1]).obstacle.path == path
    assert store.pupil(pupils[0].id) == pupils[0]


def test_a_damaged_copy_that_holds_the_name_is_pointed_out(store, pupils):
    copy = store.path.with_name("classes.sqlite.damaged-1")
    copy.write_bytes(store.path.read_bytes())
    assert erase(store, pupils[:1]) == (None, [copy])


def test_an_erased_child_does_not_come_back_with_the_copy(store, pupils, home):
    store.path.write_bytes(store.path.read_bytes()[:-3000])
    store = ClassStore(DataFolder(lambda _mishap: None))
    group = store.groups()[0].id
    store.add_small_group(group, "Bleus", [pupils[0].id])
    store.keep_relay_teams(group, [[pupils[0].id]])
    store.update(replace(pupils[0], comment="A private remark"))
    assert erase(store, pupils[:1]) == (None, [])
    assert traces(home, "Zéphyrine", pupils[0].id, "private") == []
    store.path.unlink()
    assert ClassStore(DataFolder(lambda _mishap: None)).pupils(group) == pupils[1:]


def test_a_name_goes_even_from_games_that_no_saved_id_leads_to(store, pupils, home):
    """The class was lost, copy and all, and entered again. Or the name was typed into a game."""
    store_race(seat_of(pupils[0]), seat_of(pupils[1]))
    store_race(seat_of(pupils[0], pupils[2]), Player("ZÉPHYRINE"))
    for path in home.glob("classes*"):
        path.unlink()
    store = ClassStore(DataFolder(pytest.fail))
    again = store.add_pupil(store.add_group("Again").id, "Zéphyrine", "dog")
    assert erase(store, [again]) == (None, [])
    assert traces(home, "Zéphyrine", "ZÉPHYRINE", "octopus") == []
    assert len(traces(home, "Tom")) == 1


def test_a_record_that_is_only_in_memory_is_erased_too(pupils, home):
    path = store_race(seat_of(pupils[0]), seat_of(pupils[1]))
    store, record = ClassStore(DataFolder(lambda _mishap: None)), read_record(path)
    shutil.rmtree(path.parent)
    path.parent.write_text("a file where the folder should be")
    RecordWriter(path, record, folder=store.folder).save()
    assert erase(store, pupils[:1]).obstacle is None
    path.parent.unlink()
    store.folder.close()
    assert [one.name for one in read_record(path).header.players] == ["?", "Tom"]
