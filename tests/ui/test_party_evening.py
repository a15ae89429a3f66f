"""A short evening in the real window, with the real phone server and a real Chromium page."""

from contextlib import ExitStack, closing

import pytest
from PySide6.QtWidgets import QPushButton

from halli_qt.flow.phases import Command, Phase
from halli_qt.ui.party.navigator import open_lobby
from tests.bells.phones.browser import Browser
from tests.bells.phones.scripted import ScriptedPhone
from tests.bells.support import input_process_without_devices

DRUMS = "qwer"


def names(host):
    return [one.name for one in host.session.lineup.people]


def win_and_stop(host, ring):
    """Returns the name of whoever the record says has won that round."""
    host.until_phase(Phase.WATCHING)
    host.session.clock.speed = 1  # the phone's tap must land on the card that it was meant for
    match, setup = host.match, host.match.header.setup
    host.until(lambda: setup.game.read(match.shown_table.visible, setup.options).calls, seconds=60)
    host.let_pass(150)
    ring()
    host.until(lambda: match.shown_decision)
    winner = match.header.players[match.shown_decision.seat].name
    host.session.do(Command.STOP)
    return winner


@pytest.mark.slow
def test_a_show_four_on_drums_and_a_knock_out_with_a_leaver_and_a_late_arrival(launch, tmp_path):
    with ExitStack() as stack:
        page = stack.enter_context(closing(Browser(tmp_path / "profile")))
        host = launch(speed=1, input_command=input_process_without_devices())
        host.session.new_seed = lambda: 3
        host.click("Party")
        host.until(lambda: host.session.phones.link)
        link, phones = host.session.phones.link, {}

        def arrive(name):
            phones[name] = stack.enter_context(ScriptedPhone(link, name=name))
            host.until(lambda: name in [one.name for one in host.session.room.here])

        page.open(link)
        host.until(lambda: page.has("#form:not([hidden])"))
        page.introduce("<b>Zoé", "owl")
        host.until(lambda: names(host) == ["<b>Zoé"])
        for name in ("Ana", "Ben", "Cem"):
            arrive(name)

        host.click("Start the show")
        host.click("Start")
        assert win_and_stop(host, page.tap) == "<b>Zoé"
        host.until(lambda: page.text("headline") == "1st of 4")
        arrive("Dora")
        for then in (Phase.STANDINGS, Phase.PODIUM):
            while not host.game:
                host.session.do(Command.START)
            assert "Dora" in names(host)
            host.session.do(Command.STOP)
            host.until_phase(then)
        host.until(lambda: "<b>Zoé wins the show!" in host.texts())
        host.click("Back to the lobby")

        phones["Ben"].close()
        host.until(lambda: host.session.away_seats)
        host.click("Table game")
        host.click("Extreme")
        for key in DRUMS:
            host.key(key)
        host.click("Start")
        assert names(host) == ["<b>Zoé", "Ana", "Cem", "Dora"]
        assert win_and_stop(host, lambda: host.key(DRUMS[2])) == "Cem"
        host.until_phase(Phase.OVER)
        host.click("Leave")

        host.click("Knock-out")
        host.click("Extreme")
        played = set()
        while host.session.phase is not Phase.PODIUM:
            host.until_phase(Phase.AWAITING_PLAYERS)
            host.click("Start")
            if host.game:
                played.update(names(host))
                host.session.do(Command.STOP)
                host.until_phase(Phase.OVER)
                host.session.programme.go_on()
        assert played == {"<b>Zoé", "Ana", "Cem", "Dora"}
        host.click("Done")
        zoe = host.joining.view().seats[0]
        assert (zoe.name, zoe.player.avatar, zoe.wins) == ("<b>Zoé", "owl", 1)
        host.until(lambda: page.text("name") == "<b>Zoé")


@pytest.mark.slow
def test_a_knock_out_that_is_under_way_is_carried_on_unless_a_new_one_is_asked_for(launch):
    host = launch(40)
    open_lobby(host.context)
    for key in "asdfjkl":
        host.key(key)
        host.qtbot.wait(100)
    host.click("Knock-out")
    host.click("Extreme")
    host.until_phase(Phase.AWAITING_PLAYERS)
    host.click("Start")
    host.session.do(Command.STOP)
    host.until_phase(Phase.OVER)
    host.click("Leave")
    offered = {one.accessibleName() for one in host.screen.findChildren(QPushButton)}
    assert "New knock-out" in offered and "Knock-out" not in offered
    host.click("Carry on the knock-out")
    assert len(host.session.programme.view().played) == 1
