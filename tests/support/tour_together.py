"""The tour's walks through All together."""

from time import perf_counter_ns

from PySide6.QtCore import Qt

from halli_qt.bells.messages import Kind, Press
from halli_qt.flow.phases import Command, Phase
from halli_qt.rules.games import EXTREME, JUNIOR
from halli_qt.rules.modes.together import Together
from tests.support.phone_tour import serve, touch
from tests.support.playing import BY_HOST, begin
from tests.support.records import position

ESC = Qt.Key.Key_Escape
RED_PAIR = ("happy-red happy-green", "sad-blue happy-red", "happy-blue", "happy-red")


def strike(host, *pads, apart_ms=0):
    """Stamped up to now, so that the first hand is the earliest."""
    now = perf_counter_ns()
    for number, pad in enumerate(pads):
        t_ns = now - round((len(pads) - 1 - number) * apart_ms * 1_000_000 / host.session.speed)
        host.session.press(Press(t_ns, Kind.MIDI, "kit", f"pad{pad}", str(36 + pad)))


def start(host, game, *piles):
    """With those who have joined, at a set position."""
    session, seats = host.session, host.session.lineup.seats
    setup = position(game, *piles, mode=Together(len(seats)))
    names = [seat.player.name for seat in seats]
    begin(session, setup, BY_HOST, names)
    host.until_phase(Phase.WATCHING)


def hold(host, *pads):
    host.let_pass(500)
    strike(host, *pads, apart_ms=400 / len(pads))
    await_result(host)


def await_tiles(host):
    host.settle()
    host.scene.scoreboard.finish()


def await_result(host):
    host.until(lambda: host.match.shown_decision)
    await_tiles(host)


def end_the_game(host):
    host.click("End the game and count")
    host.click("Yes, end it")
    host.until_phase(Phase.OVER)
    await_tiles(host)


def few_together_game(host):
    host.click("Extreme")
    host.click("How to play")
    host.click("All together")
    yield "together-rules"
    host.key(ESC)
    host.click("All together")
    yield "together-join-empty"
    for count in (2, 9):
        host.session.do(Command.WAIT)
        strike(host, *range(count))
        yield f"together-join-{count}"
        start(host, EXTREME, "monkey", "banana1+plum1", "plum1", "strawberry1")
        for _ in range(4):
            host.flip()
        hold(host, *reversed(range(min(count, 6))))
        yield f"together-right-{count}"
        host.key(ESC)
        end_the_game(host)
        yield f"together-results-{count}"
        host.click("Change players")
    host.click(host.joining.view().seats[8].name)
    yield "together-seat"


def whole_room(host):
    """From a saved group's screen."""
    for name in ("Whole class", "All together", "Start"):
        host.click(name)
    strike(host, *range(11))
    yield "together-group"
    strike(host, *range(11, 30))
    host.click("Use phones")
    serve(host, 1, 2)
    for number in (1, 2):
        host.session.press(touch(number))
    yield "together-join-32"
    start(host, JUNIOR, *RED_PAIR)
    for _ in range(4):
        host.flip()
    hold(host, *range(5, 30))
    yield "together-right-32"
    host.flip()
    host.flip()
    host.let_pass(300)
    strike(host, 2, 5, 6, 20)
    yield "together-hold-32"
    await_result(host)
    yield "together-wrong-32"
    host.plug(host.session.devices.devices[0])
    host.until_phase(Phase.PAUSED)
    yield "together-unplugged"
    end_the_game(host)
    yield "together-results-32"
    host.click("See each ring")
    await_tiles(host)
    yield "together-review"
