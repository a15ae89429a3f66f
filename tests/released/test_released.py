"""The two promises: what a release stored opens whole, and what it made public keeps working."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from halli_qt.classroom.statistics import progress_of
from halli_qt.flow.phases import Command, Phase
from halli_qt.flow.programmes.tournament_plan import TournamentPlan
from halli_qt.storage.record_reader import parse_record, read_record
from halli_qt.storage.record_writer import record_bytes
from tests.support.lesson import play_out, say_ready

HERE = Path(__file__).parent
RELEASE = HERE / "42e5d89"
RECORDS = sorted((RELEASE / "data/records").iterdir())


@pytest.fixture
def stored(home):
    shutil.copytree(RELEASE / "data", home)
    return home


def test_an_old_record_is_the_same_game_when_it_is_written_again():
    for path in RECORDS:
        written = record_bytes(read_record(path))
        assert parse_record(written).header == read_record(path).header
        assert sorted(parse_record(written).events) == sorted(read_record(path).events)


def test_settings_and_the_class_open_whole(stored, headless):
    host = headless()
    store = host.session.open_classes()
    pupils = [pupil for group in store.groups() for pupil in store.pupils(group.id)]
    assert (len(pupils), len({pupil.name for pupil in pupils})) == (25, 25)
    assert host.session.settings.preferences.spoken
    assert host.session.settings.section("practice")["whole_class"]
    progress = progress_of(pupil.id for pupil in pupils)
    seats = [one for path in RECORDS for one in read_record(path).header.players]
    assert {key for key, one in progress.items() if one.outings} == {
        key for seat in seats for key in seat.ids if key
    }
    assert host.mishaps == []


def test_its_tournament_carries_on_to_the_end(stored, headless):
    host = headless()
    runner = TournamentPlan(host.session, host.session.open_classes()).carry_on()
    tournament = runner.contest.tournament
    begun = tournament.heats[0].record
    runner.go_on()
    assert [seat.bell.label for seat in host.session.lineup.seats] == ["S", "F", "J"]
    while not tournament.finished:
        if host.session.can(Command.CARRY_ON):
            host.session.do(Command.CARRY_ON)
        elif host.session.is_in(Phase.CALLING):
            say_ready(host)
        play_out(host)
        runner.go_on()
    assert (tournament.heats[0].record, len(tournament.heats)) == (begun, 7)
    assert len(runner.contest.standings()) == 6
    assert host.mishaps == []


def test_the_relay_under_way_plays_to_its_end(home, headless):
    shutil.copytree(HERE / "c3c2a76/data", home)
    host = headless()
    runner = TournamentPlan(host.session, host.session.open_classes()).carry_on()
    tournament = runner.contest.tournament
    begun, teams = [heat.record for heat in tournament.heats], list(map(list, tournament.teams))
    assert begun and tournament.terms.format == "relay" and not tournament.finished
    runner.go_on()
    while not tournament.finished:
        if host.session.can(Command.CARRY_ON):
            host.session.do(Command.CARRY_ON)
        elif host.session.is_in(Phase.CALLING):
            say_ready(host)
        play_out(host)
        runner.go_on()
    assert [heat.record for heat in tournament.heats[: len(begun)]] == begun
    assert tournament.teams == teams and len(runner.view().standings) == len(teams)
    assert {one for heat in tournament.heats for one in heat.holders} >= runner.view().pupils_here
    assert host.mishaps == []


def test_the_example_in_the_docs_runs(tmp_path):
    text = (HERE.parents[1] / "docs/contributors/formats.md").read_text(encoding="utf-8")
    (example,) = re.findall(r"```python\n(.*?)```", text, flags=re.DOTALL)
    result = subprocess.run([sys.executable, "-c", example], cwd=tmp_path, capture_output=True)
    assert (result.stderr, result.stdout.split()) == (b"", [b"1", b"won"])
