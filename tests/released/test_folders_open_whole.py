"""Each release's data folder opens with nothing missing. The files say what to expect."""

import json
import shutil
import sqlite3
from contextlib import closing
from dataclasses import asdict
from pathlib import Path

import pytest

from halli_qt import cli
from halli_qt.classroom.statistics import progress_of
from halli_qt.rules.games import GAMES
from halli_qt.storage.classes import ClassStore
from halli_qt.storage.folder import DataFolder
from halli_qt.storage.past_tournaments import PastTournaments
from halli_qt.storage.practice_file import PracticeFile
from halli_qt.storage.settings import Settings
from halli_qt.storage.tournament_file import TournamentFile
from halli_qt.ui.games import skill_words


@pytest.fixture(params=["42e5d89", "c3c2a76"])
def released(request, home):
    """The untouched folder, of which the app is given a copy."""
    data = Path(__file__).parent / request.param / "data"
    shutil.copytree(data, home)
    return data


def opened():
    return DataFolder(pytest.fail)


def stored(path):
    content = json.loads(path.read_bytes()) if path.exists() else {}
    return {key: value for key, value in content.items() if key != "format"}


def holds(new, old):
    """Whether every old value is still there. Keys may be added, and a row may grow."""
    if isinstance(old, dict):
        return all(key in new and holds(new[key], value) for key, value in old.items())
    if isinstance(old, list):
        return len(new) >= len(old) and all(map(holds, new, old))
    return new == old


def test_records_keep_their_verdicts(released, capsys):
    assert cli.main(["replay", "--json", *map(str, sorted(released.glob("records/*")))]) == 0
    now = map(json.loads, capsys.readouterr().out.splitlines())
    then = map(json.loads, (released.parent / "replayed.jsonl").read_text().splitlines())
    for new, old in zip(now, then, strict=True):
        assert {key: new[key] for key in old} == old


def test_every_child_is_there_before_and_after_a_change(released):
    with closing(
        sqlite3.connect(f"{(released / 'classes.sqlite').as_uri()}?mode=ro", uri=True)
    ) as old:
        old.row_factory = sqlite3.Row
        groups = [tuple(row) for row in old.execute("SELECT id, name FROM groups")]
        children = [dict(row) for row in old.execute("SELECT * FROM pupils")]
    assert len(children) > 5
    for _ in range(2):
        store = ClassStore(opened())
        assert [(one.id, one.name) for one in store.groups()][: len(groups)] == groups
        for child in children:
            (pupil,) = (one for one in store.pupils(child["group_id"]) if one.id == child["id"])
            kept = child.keys() - {"group_id", "absent_until"}
            assert {key: getattr(pupil, key) for key in kept} == {key: child[key] for key in kept}
        store.add_group("New")


def test_every_child_who_played_has_their_games(released):
    headers = [json.loads(one.read_bytes().splitlines()[0]) for one in released.glob("records/*")]
    ids = {one for header in headers for seat in header["seats"] for one in seat.get("ids", [])}
    progress = progress_of(ids - {""})
    assert len(progress) > 5
    assert all(one.outings for one in progress.values())


def test_settings_keep_their_values(released):
    old, settings = stored(released / "settings.json"), Settings(opened())
    assert holds(asdict(settings.preferences), old["preferences"])
    for name in old.keys() & GAMES.keys():
        choices = settings.choices(GAMES[name])
        assert holds(asdict(choices.pacing) | asdict(choices.options), old[name])
    for name in old.keys() - GAMES.keys():
        assert holds(settings.section(name), old[name])


def test_the_tournament_loses_nothing_by_being_saved_again(released):
    file = TournamentFile(opened())
    file.save(file.load())
    assert holds(stored(file.path), stored(released / "tournament.json"))


def test_practice_and_past_tournaments_are_there(released):
    rounds = [
        {"pupil": one.pupil, "game": one.game, "date": one.date.isoformat(), **one.counts}
        for one in PracticeFile(opened()).rounds()
    ]
    for now, then in zip(rounds, stored(released / "practice.json").values(), strict=True):
        for name, old in then.items():
            if isinstance(old, dict):  # its counts by reason are now by skill
                assert list(now[name].values()) == list(old.values())
                assert {key.split("/")[0] for key in now[name]} <= skill_words().keys()
            else:
                assert now[name] == old
    past = [
        *stored(released / "past-tournaments.json").values(),
        stored(released / "tournament.json"),
    ]
    assert [[heat.record for heat in one.heats] for one in PastTournaments(opened()).all()] == [
        [heat["record"] for heat in one["heats"]] for one in past
    ]
