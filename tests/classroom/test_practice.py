import json

import pytest

from halli_qt.classroom.drill import FIRST_LEVEL
from halli_qt.classroom.practice import Learner, Practice, Prize, WholeClass
from halli_qt.classroom.statistics import Progress, add_practice
from halli_qt.rules.activities import ACTIVITIES
from halli_qt.rules.bots import Level
from halli_qt.rules.games import GAMES
from halli_qt.storage.classes import ClassStore
from halli_qt.storage.disk import Trouble
from halli_qt.storage.erasing import erase
from halli_qt.storage.folder import DataFolder
from halli_qt.storage.practice_file import PracticeFile
from tests.support.blind_practice import BLIND, KEYS, play_round, shares

EVERY_GAME = pytest.mark.parametrize("name", GAMES)


@pytest.mark.parametrize("key", KEYS)
@pytest.mark.slow(sample_every=6)
def test_no_blind_way_earns_medals(key):
    prizes = {way: shares(key, way, 1, 80)[0] for way in BLIND}
    assert max(prizes.values()) <= 0.12, prizes
    assert prizes["hammering"] == prizes["every card"] == prizes["never"] == 0


@pytest.mark.parametrize("key", KEYS)
@pytest.mark.parametrize("level", [Level.AGE_4, Level.AGE_6])
@pytest.mark.slow(sample_every=4)
def test_an_honest_child_gets_about_four_in_five_right_and_mostly_a_medal(key, level):
    prizes, right = shares(key, level, 2, 20)
    assert prizes > 0.5 and 0.75 < right < 0.9


@pytest.mark.parametrize("way", BLIND)
@pytest.mark.slow(sample_every=3)
def test_nor_does_a_whole_class_earn_them_blindly(way):
    assert shares("junior", way, 1, 50, WholeClass())[0] <= 0.12


@pytest.mark.parametrize(
    ("rings", "word", "prize"),
    [(False, True, Prize.TROPHY), (False, None, Prize.NONE), (True, True, Prize.NONE)],
)
def test_the_teachers_word_counts_for_raised_hands_but_mends_no_wrong_ring(rings, word, prize):
    practice = Practice(ACTIVITIES["junior"], 1, WholeClass())
    while not practice.finished:
        practice.show(0)
        if rings:
            practice.ring(900)
        practice.reveal(5000)
        practice.note(word)
    assert practice.prize is prize


@pytest.mark.parametrize(("seconds", "is_judged"), [(None, False), (5, True)])
def test_one_press_does_not_take_the_judging_from_a_teacher_who_steps_by_hand(seconds, is_judged):
    practice = Practice(ACTIVITIES["junior"], 1, WholeClass(seconds=seconds))
    for rings in (True, False, False):
        practice.show(0)
        if rings:
            practice.ring(900)
        practice.reveal(5000)
        practice.note()
    assert [one.right is not None for one in practice.answers] == [True, is_judged, is_judged]
    practice.start_another_round()
    practice.show(0)
    practice.reveal(5000)
    assert practice.answers[0].right is None


def begin(folder, pupil, name="junior", more_time=False):
    file = PracticeFile(folder)
    learner = Learner(pupil, file.rounds(), lambda one: file.keep_all({one.key: one}), more_time)
    return Practice(ACTIVITIES[name], 1, learner)


def practise(folder, pupil, way=Level.AGE_4, rounds=1, name="junior"):
    practice, answers = begin(folder, pupil, name), []
    for number in range(rounds):
        play_round(practice, way, number)
        answers += practice.answers
        practice.start_another_round()
    return answers


def stored(pupil):
    progress = {pupil: Progress()}
    add_practice(progress, PracticeFile(DataFolder(print)).rounds())
    return progress[pupil].total


@EVERY_GAME
def test_progress_counts_what_the_child_saw_and_no_reaction_times(name):
    answers = practise(DataFolder(print), "ana", rounds=3, name=name)
    calls = [one.right for one in answers if one.question.reading.calls]
    tally = stored("ana")
    assert sum(calls) == tally.seen.total() <= tally.calls.total() <= len(calls)
    assert 0 < tally.held.total() <= tally.traps.total()
    assert (tally.practice_rounds, tally.reactions_ms) == (3, [])


@EVERY_GAME
def test_hammering_sees_nothing_and_sitting_still_is_no_holding_back(name):
    for way in ("hammering", "never"):
        practise(DataFolder(print), way, way, name=name)
        assert stored(way).seen.total() == 0
        assert not stored(way).takes_part


def test_each_child_goes_on_from_their_own_level_in_that_activity():
    folder = DataFolder(print)
    practise(folder, "ana", Level.AGE_8, rounds=3)
    practise(folder, "ben", "never")
    levels = {one.pupil: one.level for one in PracticeFile(folder).rounds()}
    assert levels["ben"] < FIRST_LEVEL < levels["ana"]
    times = [begin(folder, pupil).time_ms for pupil in ("ana", "new", "ben")]
    assert times[0] < times[1] < times[2]
    assert begin(folder, "ana", "make-5").time_ms == times[1]
    assert begin(folder, "new", more_time=True).time_ms == 2 * times[1]


@pytest.mark.parametrize("answered", range(8))
def test_what_follows_a_childs_last_press_counts_for_nothing(answered):
    folder = DataFolder(print)
    practice, t, before = begin(folder, "ana"), 0, ([], [])
    while not practice.needs_a_ring:
        practice.show(t := t + 10_000)
        rings = len(practice.answers) < answered and practice.question.reading.calls
        if rings:
            practice.ring(t + 900)
        practice.reveal(t + 5000)
        practice.note()
        if rings:
            before = (PracticeFile(folder).rounds(), list(practice.answers))
    practice.forget_silence()
    practice.ring(t + 60_000)
    assert (PracticeFile(folder).rounds(), practice.answers) == before


def two_who_practised(folder):
    store = ClassStore(folder)
    pupils = store.add_pupils(store.add_group("MS").id, [("Ana", "fox", 4), ("Ben", "duck", 4)])
    for pupil in pupils:
        practise(folder, pupil.id)
    return store, *pupils


def test_it_is_erased_with_the_child():
    folder = DataFolder(print)
    store, ana, ben = two_who_practised(folder)
    assert erase(store, [ana]).obstacle is None
    files = [path for path in folder.path.rglob("*") if path.is_file()]
    assert not [path for path in files if ana.id.encode() in path.read_bytes()]
    assert stored(ben.id).practice_rounds == 1


def test_a_newer_file_is_left_alone_holds_up_erasing_and_loses_no_round():
    store, ana, _ = two_who_practised(DataFolder(print))
    path = PracticeFile(store.folder).path
    sound = path.read_text()
    path.write_text(newer := json.dumps(json.loads(sound) | {"format": 99}))
    folder = DataFolder(print)
    practise(folder, ana.id)
    assert erase(ClassStore(folder), []).obstacle.trouble is Trouble.NEWER
    assert path.read_text() == newer
    path.write_text(sound)
    folder.save()
    assert stored(ana.id).practice_rounds == 2


@pytest.mark.parametrize("damage", [{"seen": 3}, {"guesses": -1}, {"date": "soon"}, {"game": 1}])
def test_a_damaged_file_is_set_aside_and_named_when_a_child_in_it_is_erased(damage):
    store, ana, _ = two_who_practised(DataFolder(print))
    path, mishaps = PracticeFile(store.folder).path, []
    content = json.loads(path.read_text())
    next(iter(content.values())).update(damage)
    path.write_text(json.dumps(content))
    folder = DataFolder(mishaps.append)
    assert PracticeFile(folder).rounds() == []
    assert [one.trouble for one in mishaps] == [Trouble.DAMAGED]
    assert erase(ClassStore(folder), [ana]).set_aside == [mishaps[0].path]
