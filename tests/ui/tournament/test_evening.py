"""What the room sees from heat to heat."""

import pytest
from PySide6.QtWidgets import QLabel, QWidget

from halli_qt.flow.phases import Command, Phase
from halli_qt.rules.games import EXTREME
from halli_qt.storage.tournament import Format
from halli_qt.ui.tournament.standings import StandingsBoard
from tests.support import tour_party as party
from tests.support.scripted_bells import ScriptedBells
from tests.support.tour import Tourist


@pytest.fixture
def host(launch, qtbot, tmp_path):
    bells = ScriptedBells(tmp_path)
    return Tourist(launch(speed=20, input_command=bells.command).app, qtbot, bells, "en")


def play_a_heat(host):
    party.begin(host)
    party.play_at_once(host, 40_000)
    return host.screen.cover.findChild(StandingsBoard)


@pytest.mark.slow
def test_the_standings_come_by_themselves_move_and_name_the_finalists(host):
    party.invite(host, party.GUESTS[:6], Format.ROTATION, minutes=10)
    party.take_the_bells(host)
    assert play_a_heat(host).findChildren(QLabel) == []
    host.click("Next heat")
    host.context.settings.prefer(reduced_motion=False)
    board = play_a_heat(host)
    host.until(board.isVisible)
    names = [one.name for one in board.list.rows]
    through, reason = (one.text() for one in board.findChildren(QLabel))
    assert any(one.gain for one in board.list.rows)
    assert through == f"Through to the final: {', '.join(names[:4])}"
    assert reason.startswith(f"{names[3]} before {names[4]}: ")
    host.click("Next heat")
    assert [card.side.name for card in host.screen.cards] == names[:4]
    assert reason in host.texts()


def test_a_hidden_ranking_shows_no_board_and_no_award(host):
    party.invite(host, party.GUESTS, Format.ROTATION, ranked=False)
    party.take_the_bells(host)
    assert play_a_heat(host) is None
    names = [one.accessibleName() for one in host.screen.cover.findChildren(QWidget)]
    assert not [name for name in names if ":" in name or "card" in name]


def test_a_teams_names_are_at_the_table_but_not_in_the_record(host):
    party.invite(host, party.GUESTS, Format.KNOCK_OUT, team_size=2)
    party.take_the_bells(host)
    party.begin(host)
    assert sorted(name for look in host.scene.looks for name in look.members) == sorted(
        party.GUESTS
    )
    assert not set(party.GUESTS) & {player.name for player in host.match.header.players}


@pytest.mark.slow
def test_the_running_score_follows_the_hosts_ruling(host):
    def score():
        return {row.name: row.wins for row in host.screen.cover.podium.rows}

    def one_ring_wins():
        host.deal(EXTREME, "pig", "lemon1")
        host.race(0)
        host.session.do(Command.STOP)
        host.until_phase(Phase.OVER)

    host.click("Extreme")
    host.join("Alice", "Amir")
    one_ring_wins()
    assert score() == {"Alice": None, "Amir": None}
    one_ring_wins()
    assert score() == {"Alice": 2, "Amir": 0}
    host.session.do(Command.QUARREL)
    host.session.do(Command.GIVE, 1)
    host.until_phase(Phase.OVER)
    assert score() == {"Alice": 1, "Amir": 1}
