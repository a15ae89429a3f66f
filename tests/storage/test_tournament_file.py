import json

import pytest

from halli_qt.rules.games import JUNIOR
from halli_qt.storage.disk import Trouble
from halli_qt.storage.folder import DataFolder
from halli_qt.storage.settings import Choices
from halli_qt.storage.tournament import Format, Heat, Terms, Tournament, Turn
from halli_qt.storage.tournament_file import TournamentFile

HEAT = {"turns": [[0, 0], [1, 0]], "final": False, "record": "a.jsonl", "changeover_ms": 0}


def holds_unfinished():
    return TournamentFile(DataFolder(pytest.fail)).holds_unfinished()


@pytest.fixture
def saved():
    tournament = Tournament(
        "group",
        Terms(JUNIOR, 3, 30, Format.WINNER_STAYS, 2, little_ones=True, ranked=False),
        Choices.little_ones(JUNIOR),
        2,
        [["ana", "ben"], ["cleo"]],
        {"ben"},
        [Heat((Turn(1, 0), Turn(None, 0)), False, "a.jsonl", 1200.5, (2, 0), ("ben", ""), True)],
        [[["key", "A", [["key", "position-38"]]], None, None]],
        too_late={"ben": 1},
        other_play_ms=500,
    )
    TournamentFile(DataFolder(pytest.fail)).save(tournament)
    return tournament


def test_it_comes_back_as_it_was(saved):
    assert TournamentFile(DataFolder(pytest.fail)).load() == saved
    assert holds_unfinished()


def test_at_first_there_is_none():
    assert TournamentFile(DataFolder(pytest.fail)).load() is None
    assert not holds_unfinished()


@pytest.mark.usefixtures("saved")
def test_erased_players_leave_the_file_and_an_erased_group_is_not_offered(home):
    TournamentFile(DataFolder(pytest.fail)).forget({"ben"})
    assert "ben" not in (home / "tournament.json").read_text()
    assert holds_unfinished()
    TournamentFile(DataFolder(pytest.fail)).forget({"ana", "cleo"})
    assert not holds_unfinished()


@pytest.mark.usefixtures("saved")
@pytest.mark.parametrize(
    "fault",
    [
        {"game": "snap"},
        {"terms": {"bells": 40}},
        {"terms": {"minutes": "long"}},
        {"rounds": 10**9},
        {"teams": [[1]]},
        {"heats": [HEAT | {"turns": [[0, 0], [2, 0]]}]},
        {"heats": [HEAT | {"turns": [[0, 0]]}]},
        {"heats": [HEAT | {"bells": [0, 9]}]},
        {"heats": [HEAT | {"holders": ["ana"]}]},
        {"heats": [HEAT | {"record": "../settings.json"}]},
    ],
)
def test_a_file_that_makes_no_sense_is_set_aside(home, fault):
    path, mishaps = home / "tournament.json", []
    path.write_text(text := json.dumps(json.loads(path.read_text()) | fault))
    assert TournamentFile(DataFolder(mishaps.append)).load() is None
    assert [(one.trouble, one.path.read_text()) for one in mishaps] == [(Trouble.DAMAGED, text)]
    assert not holds_unfinished()
