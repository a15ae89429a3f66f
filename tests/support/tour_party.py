"""The walks of a party's evening, for `tour.py`."""

from random import Random

from PySide6.QtWidgets import QStackedWidget

from halli_qt import avatars
from halli_qt.flow.phases import Command, Phase
from halli_qt.flow.programmes.quick_game import QuickGame
from halli_qt.rules.bots import Level
from halli_qt.rules.games import CLASSIC, EXTREME
from halli_qt.rules.playing_out import play_out
from halli_qt.rules.referee import judge
from halli_qt.storage.tournament import Format
from tests.support.tournaments import open_set_up

GUESTS = ("Camille", "Jean-Baptiste", "Inès", "Tom", "Éléonore", "Max", "Yasmine", "Hugo", "Zoé")


def invite(host, names, form, **chosen):
    """Opens the set-up."""
    host.session.random = Random(3)
    store = host.session.open_classes()
    group = store.add_group("Party")
    store.add_pupils(group.id, [(one, avatars.AVATARS[n], None) for n, one in enumerate(names)])
    open_set_up(host, store, group, activity="extreme", format=form, **{"minutes": 20, **chosen})


def take_the_bells(host):
    host.click("Start")
    host.buzz(0, 1, 2, 3)
    host.until_phase(Phase.AWAITING_PLAYERS)


def begin(host):
    host.until(
        lambda: (host.session.can(Command.START) and host.session.do(Command.START)) or host.game
    )
    host.until_phase(Phase.DEALING, Phase.WATCHING)


def play_at_once(host, limit_ms=150_000):
    """Bots stand in for the guests. The game is opened again with all that they did."""
    record, path, session = host.match.record, host.match.path, host.session
    session.leave()
    setup, levels = (
        record.header.setup,
        dict.fromkeys(range(len(record.header.players)), Level.ADULT),
    )
    start = max((event.t for event in record.events), default=0) + 1
    record.events += play_out(setup, record.events, levels, start, 1500, (limit_ms, 2 * limit_ms))
    (session.programme if isinstance(session.programme, QuickGame) else session).play(record, path)
    host.until_phase(Phase.OVER)


def show_the_board(host):
    host.screen.cover.findChild(QStackedWidget).setCurrentIndex(1)


def _evening(host, names, form, prefix, team_size=1):
    invite(host, names, form, team_size=team_size)
    yield f"{prefix}-set-up"
    take_the_bells(host)
    yield f"{prefix}-first-call"
    contest = host.session.programme.contest
    while len(left := contest.upcoming()) > 1:
        begin(host)
        if team_size > 1 and len(left) == 2:
            yield f"{prefix}-table"
        play_at_once(host)
        if len(contest.results) == 1:
            yield f"{prefix}-result"
        show_the_board(host)
        if len(contest.results) in (1, 4, 7) or len(left) == 2:
            yield f"{prefix}-after-{len(contest.results)}"
        host.click("Next heat")
    yield f"{prefix}-final-call"
    begin(host)
    yield f"{prefix}-final"
    play_at_once(host)
    yield f"{prefix}-champion"
    host.click("Finish")
    yield f"{prefix}-podium"


def knock_out(host, names=GUESTS):
    yield from _evening(host, names, Format.KNOCK_OUT, "knock-out")
    host.navigator.home()
    host.click("Past games")
    host.click("Its games")
    yield "past-tournament"


def league(host, names=GUESTS):
    yield from _evening(host, names, Format.ROTATION, "league")
    host.click("Standings")
    yield "league-table"


def teams(host, names=(*GUESTS, "Ana", "Ben")):
    yield from _evening(host, names, Format.KNOCK_OUT, "teams", team_size=2)


def rematch(host):
    host.session.random = Random(5)
    host.start_at_once(CLASSIC, GUESTS[:6], [])
    for _ in range(2):
        play_at_once(host)
        host.click("Play again")
    play_at_once(host, 400_000)
    yield "running-score"
    host.start_at_once(EXTREME, GUESTS[:1], [Level.ADULT] * 3, seed=1)
    record, path = host.match.record, host.match.path
    host.session.leave()
    setup = record.header.setup
    events = play_out(setup, [], dict.fromkeys((1, 2, 3), Level.ADULT), 0, 1500, (9e5, 9e5))
    out_at = next(one.t for one in judge(setup, events).outcomes if 0 in one.table.out)
    record.events += [event for event in events if event.t <= out_at]
    host.quick_game.play(record, path)
    host.click("Carry on")
    host.until(lambda: host.session.can(Command.SKIP))
    yield "only-robots"
    host.click("Skip to the end")
    host.until_phase(Phase.OVER)
    yield "skipped"
