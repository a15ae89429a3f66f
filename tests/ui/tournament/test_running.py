from dataclasses import replace
from time import perf_counter_ns

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from halli_qt.bells.hid.buzzers import Buzz
from halli_qt.bells.messages import Kind, Press, SetLamps
from halli_qt.flow.phases import Phase
from halli_qt.storage.tournament import Format
from halli_qt.ui.board.standings import StandingsList
from halli_qt.ui.tournament import has_unfinished_tournament
from halli_qt.ui.tournament.podium import PodiumScreen
from tests.support import tournaments as cup

FAST = 40


def tick(host, name, here):
    (item,) = host.find("Who is here").findItems(name, Qt.MatchFlag.MatchStartsWith)
    item.setCheckState(Qt.CheckState.Checked if here else Qt.CheckState.Unchecked)


def buzz(handset):
    (button,) = Buzz().held(bytes(2) + (1 << 5 * handset).to_bytes(3, "little"))
    return button.press(perf_counter_ns(), "set")


def test_the_set_up_works_out_the_plan_and_says_when_time_is_short(launch):
    host = launch()
    cup.set_up(host, 26)
    assert any("Heats: 7 · Length of a heat: 4 min 30 s" in text for text in host.texts())
    host.find("Minutes").setValue(10)
    assert any("It takes about 16 min" in text for text in host.texts())
    cup.set_up(host, 1)
    assert not host.find("Start").isEnabled()


@pytest.mark.slow
def test_lamps_call_the_heat_and_go_out_as_each_says_ready(scripted):
    host, bells = scripted

    def lit():
        return [control for _, control in bells.commands(SetLamps)[-1].lit]

    cup.set_up(host, 6)
    host.click("Start")
    bells.send(*map(buzz, range(4)))
    cup.until_called(host)
    host.until(lambda: lit() == [buzz(n).control for n in range(3)])
    bells.send(buzz(1), buzz(3))
    host.until(lambda: lit() == [buzz(0).control, buzz(2).control])
    assert host.game is None
    bells.send(buzz(0), buzz(2))
    host.until(lambda: host.game)
    assert [player.bell for player in host.match.header.players] == ["hid"] * 3


def test_hammering_left_over_from_the_last_heat_is_not_taken_for_ready(launch):
    host = launch(speed=0.01)
    cup.set_up(host, 2)
    host.click("Start")
    host.click("Use keys for the rest")
    host.click("Go on with these")
    host.key("s")
    assert [card.isChecked() for card in host.screen.cards] == [False, False]
    host.click("Start")  # nor is the second half of a double click
    assert host.game is None


@pytest.mark.slow
def test_arrivals_and_leavers_then_a_final_and_the_podium(launch):
    host = launch(FAST)
    cup.set_up(host, 6)
    host.find("Minutes").setValue(15)
    cup.start(host)
    first = [player.name for player in cup.play_heat(host, winner=1).players]
    leaver, *others = cup.called(host)
    cup.open_players(host)
    tick(host, leaver, here=False)
    for name in ("<b>Zoé", first[0].lower()):
        host.until(lambda: host.screen.cover is None)
        host.click("Add a player…")
        host.find("Name of a new player").setText(name)
        QTest.keyClick(host.find("Name of a new player"), Qt.Key.Key_Return)
    host.until(lambda: any("is already here" in text for text in host.texts()))
    host.click("Cancel")
    host.click("Done")
    assert cup.called(host) == [*others, "<b>Zoé"]
    cup.play_heat(host, winner=2)
    assert "The final" in host.texts()
    assert set(cup.called(host)[:2]) == {first[1], "<b>Zoé"}
    champion = cup.play_heat(host, winner=3).players[3].name
    assert [one.name for one in cup.podium(host) if one.place == 1] == [champion]
    host.until(lambda: f"{champion} wins!" in host.texts())
    host.click("Standings")
    rows = host.screen.findChild(StandingsList).rows
    assert (len(rows), rows[0].name) == (6, champion)
    assert not has_unfinished_tournament(host.context)


@pytest.mark.slow
def test_the_winning_team_stays_on(launch):
    host = launch(FAST)
    cup.set_up(host, 8, format=Format.WINNER_STAYS, team_size=2)
    cup.start(host, cup.KEYS[:2])
    first, second = (cup.play_heat(host, winner=1).players for _ in range(2))
    assert second[1] == first[1]
    assert second[0] != first[0]
    assert all(len(team.ids) == 2 and team.name.startswith("Team ") for team in first)


def test_the_host_moves_a_player_to_another_team(launch):
    host = launch(FAST)
    cup.set_up(host, 4, team_size=2)
    cup.start(host, cup.KEYS[:2])
    cup.open_players(host)
    teams = host.find("Team of the selected player")
    QTest.keyClick(teams, Qt.Key.Key_Up if teams.currentIndex() else Qt.Key.Key_Down)
    host.click("Done")
    assert sorted(len(card.side.members) for card in host.screen.cards) == [1, 3]


@pytest.mark.slow
def test_little_ones_get_their_rules_open_handicaps_and_no_ranking(launch):
    host = launch(FAST)
    store, pupils = cup.set_up(host, 3, ages=(8, 4, 5))
    store.update(replace(pupils[2], handicap_ms=100))
    cup.start(host, cup.KEYS[:3])
    assert [card.handicap_ms for card in host.screen.cards] == [0, 100, 1050]
    setup = cup.play_heat(host).setup
    assert (setup.options.handicap_ms, setup.first) == ((0, 100, 1050), 0)
    assert (setup.options.nobody_out, setup.options.penalty) == (True, "sleep")
    host.click("Stop here")
    host.click("End it now")
    host.until(lambda: "Well played, everyone!" in host.texts())
    assert [one.name for one in cup.podium(host)] == ["P00", "P01", "P02"]


def test_one_shared_bell_serves_every_seat(launch):
    host = launch(FAST)
    cup.set_up(host, 3)
    host.click("More")
    host.find("One bell for everyone").setChecked(True)
    host.click("Done")
    cup.start(host, "b")
    for _ in range(3):
        host.key("b")
    host.until(lambda: host.game)
    assert host.session.lineup.shared_bell.label == "B"
    assert not any(seat.bindings() for seat in host.session.lineup.seats)


@pytest.mark.slow
def test_a_robot_keeps_a_late_arrival_company_when_all_have_played(launch):
    host = launch(FAST)
    cup.set_up(host, 2)
    host.find("Minutes").setValue(5)
    cup.start(host, cup.KEYS[:2])
    cup.play_heat(host)
    assert isinstance(host.screen, PodiumScreen)
    cup.open_players(host)
    host.click("Add a player…")
    host.find("Name of a new player").setText("Late")
    host.click("Add")
    host.click("Done")
    cup.say_ready(host)
    assert [bool(player.bot) for player in host.match.header.players] == [False, True]
    assert has_unfinished_tournament(host.context)


@pytest.mark.slow
def test_a_restart_keeps_the_bells_and_a_new_tournament_asks_first(launch):
    host = launch(FAST)
    cup.set_up(host, 8)
    cup.start(host)
    cup.play_heat(host)
    waiting = cup.called(host)

    host = launch(FAST)
    host.click("Carry on with the class")
    assert cup.called(host) == waiting
    cup.say_ready(host)
    cup.win_a_round(host, 0)
    host.key(Qt.Key.Key_Escape)
    host.click("Leave")
    host.click("Keep it for later")

    cup.set_up(host, 4)
    host.click("Start")
    assert "A tournament is not finished" in host.texts()
    host.click("Carry on with Class")
    assert host.session.phase is Phase.PAUSED
    assert [player.name for player in host.match.header.players] == waiting


@pytest.mark.slow
def test_a_bell_that_was_replaced_in_a_heat_stays_replaced(scripted):
    host, bells = scripted
    cup.set_up(host, 4)
    host.click("Start")
    bells.send(buzz(0), buzz(1))
    host.until(lambda: host.session.lineup.complete)
    host.click("Go on with these")
    cup.until_called(host)
    host.click("Start")
    lineup = host.session.lineup
    lineup.hand_out(Press(0, Kind.KEY, Kind.KEY, "cap-88", "X"), lineup.bindings()[:1])
    cup.end_heat(host)
    host.click("Next heat")
    assert [card.bell.icon.split("#")[0] for card in host.screen.cards] == ["key", "handsets"]


def test_a_damaged_tournament_is_reported_and_no_longer_offered(launch, home):
    home.mkdir()
    (home / "tournament.json").write_text('{"format": 1, "te')
    host = launch()
    host.click("Carry on with the class")
    host.until(lambda: any("set aside" in text for text in host.texts()))
    assert not has_unfinished_tournament(host.context)
