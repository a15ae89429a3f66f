"""What has been played stays played, whatever becomes of a record or a player."""

import json
from dataclasses import replace

import pytest

from halli_qt.flow.phases import Phase
from halli_qt.storage.erasing import erase
from halli_qt.storage.tournament import Format
from tests.support.lesson import open_lesson, play_out, say_ready
from tests.test_failing_disk import TERMS, play_heat, ranking, reopened, teach


def cut(path, lines):
    """In the middle of a line."""
    kept = path.read_bytes().splitlines(keepends=True)
    path.write_bytes(b"".join(kept[:-lines]) + kept[-lines][:9])


@pytest.mark.parametrize("heat", [0, -1])
@pytest.mark.parametrize(
    "spoil",
    [
        lambda path: cut(path, 1),
        lambda path: cut(path, 2),
        lambda path: path.write_bytes(b""),
        lambda path: path.unlink(),
    ],
)
@pytest.mark.slow(sample_every=3)
def test_a_heat_keeps_its_result_when_its_record_does_not(headless, home, heat, spoil):
    runner, records = teach(headless())
    before, host = ranking(runner), headless()
    spoil(path := home / "records" / list(records)[heat])
    again = reopened(host)
    assert (ranking(again), again.contest.cut_short) == (before, [path])


def test_a_relay_goes_on_with_the_cards_of_a_turn_whose_record_is_lost(headless):
    host = headless()
    runner = open_lesson(host, [8] * 8, format=Format.RELAY)
    say_ready(host)
    play_out(host)
    path, contest = host.match.path, runner.contest
    before = contest.standings(), contest.piles(contest.upcoming()[0])
    host = headless()
    path.unlink()
    contest = reopened(host).contest
    assert (contest.standings(), contest.piles(contest.upcoming()[0])) == before
    assert before[1]


@pytest.mark.parametrize("results", [None, 7, "nonsense"])
@pytest.mark.slow(sample_every=2)
def test_with_no_note_of_its_result_a_cut_heat_counts_as_it_stood(headless, home, results):
    """The first release kept none."""
    runner, records = teach(headless())
    before, host, file = ranking(runner), headless(), home / "tournament.json"
    notes = dict.fromkeys(records, results) if results == "nonsense" else results
    file.write_text(json.dumps(json.loads(file.read_text()) | {"results": notes}))
    cut(path := home / "records" / next(iter(records)), 1)
    again = reopened(host)
    assert (ranking(again), again.contest.cut_short) == (before, [path])


@pytest.mark.parametrize("in_a_heat", [False, True])
def test_with_everyone_away_a_tournament_waits(headless, in_a_heat):
    host = headless()
    runner = open_lesson(host, [8] * 5, **TERMS)
    play_heat(host)
    runner.go_on()
    if in_a_heat:
        say_ready(host)
        host.until(lambda: host.session.game and any(host.table.face_up))
    played, host, asked = list(runner.contest.tournament.heats), headless(), []
    store = host.session.open_classes()
    pupils = store.pupils(store.groups()[0].id)
    for pupil in pupils:
        store.update(replace(pupil, absent=True))
    runner = reopened(host)
    runner.players_wanted.connect(lambda: asked.append(True))
    runner.go_on()
    assert asked

    runner = reopened(host := headless())
    for pupil in pupils:
        runner.mark(pupil, here=True)
    runner.go_on()
    assert host.session.is_in(Phase.PAUSED if in_a_heat else Phase.CALLING)
    assert runner.contest.tournament.heats == played


def test_an_erased_leader_leaves_no_gap_in_the_ranks(headless):
    runner, _ = teach(headless())
    before, host = runner.contest.standings(), headless()
    leaders = [runner.contest.members(one.team)[0] for one in before if one.place == 1]
    assert erase(host.session.open_classes(), leaders).obstacle is None
    after = reopened(host).contest.standings()
    assert after == [one._replace(place=one.place - len(leaders)) for one in before[len(leaders) :]]
