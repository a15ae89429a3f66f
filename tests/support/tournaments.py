"""Hosts a tournament in the real window, on the keys of the top row."""

from PySide6.QtCore import Qt

from halli_qt import avatars
from halli_qt.classroom.set_up import SetUp, SetUps
from halli_qt.flow.phases import Phase
from halli_qt.storage.tournament import Format
from halli_qt.ui.board.podium import Podium
from halli_qt.ui.classes.navigator import ClassNavigator
from tests.support.adult import pass_gate

KEYS = "qwer"


def set_up(host, players, ages=(), **chosen):
    """Opens the set-up for a new class, and returns its store and its pupils.

    Unless ages are given, it is set up for 45 minutes of Extreme in heats.
    """
    store = host.session.open_classes()
    group = store.add_group("Class")
    people = [(f"P{n:02}", avatars.AVATARS[n], ages[n] if ages else None) for n in range(players)]
    pupils = store.add_pupils(group.id, people)
    heats = {} if ages else {"activity": "extreme", "format": Format.ROTATION}
    open_set_up(host, store, group, **{"minutes": 45, **heats, **chosen})
    return store, pupils


def open_set_up(host, store, group, **chosen):
    store.keep_set_up(group.id, SetUps(SetUp(**chosen)))
    ClassNavigator(host.context, store, group.id).set_up_whole_class()


def choose(host, name, choice):
    box = host.find(name)
    assert box.findText(choice) >= 0
    box.setCurrentText(choice)


def start(host, keys=KEYS):
    host.click("Start")
    for key in keys:
        host.key(key)
    if host.session.is_in(Phase.JOINING) and not host.session.lineup.full:
        host.click("Go on with these")
    until_called(host)


def open_players(host):
    host.click("Players")
    pass_gate(host.screen)


def until_called(host):
    host.until(lambda: host.session.phase is Phase.AWAITING_PLAYERS)


def called(host):
    return [card.accessibleName() for card in host.screen.cards]


def podium(host):
    return host.screen.findChild(Podium).rows


def say_ready(host):
    until_called(host)
    for key in KEYS[: len(host.screen.cards)]:
        host.key(key)
    host.until(lambda: host.game)


def win_a_round(host, seat):
    """Rings for the seat whenever the cards call for it, until it has won once more."""
    setup, referee = host.match.header.setup, host.match.referee

    def wins():
        return sum(ring.verdict == "won" for ring in referee.rings)

    def react():
        watching = host.session.phase is Phase.WATCHING
        if watching and setup.game.read(host.table.visible, setup.options).calls:
            host.key(KEYS[seat])
        return wins() > before or host.session.phase is Phase.OVER

    before = wins()
    host.until(react)


def end_heat(host):
    if host.session.phase is not Phase.OVER:  # its time may be up already, and Esc would leave
        host.key(Qt.Key.Key_Escape)
        host.click("End the game and count")
        host.click("Yes, end it")
    host.until_phase(Phase.OVER)


def play_heat(host, winner=0):
    """Returns the heat's header, and goes on to whatever follows."""
    say_ready(host)
    win_a_round(host, winner)
    end_heat(host)
    header = host.match.header
    host.key(Qt.Key.Key_Return)
    return header
