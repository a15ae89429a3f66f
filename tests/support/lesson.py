"""Runs a tournament of buzzers through a session that has no window."""

from dataclasses import replace
from random import Random

from halli_qt.avatars import AVATARS
from halli_qt.classroom.handicaps import level_for
from halli_qt.classroom.set_up import SetUp
from halli_qt.flow.phases import Phase
from halli_qt.flow.programmes.tournament_plan import TournamentPlan
from halli_qt.rules.bots import Bot
from tests.support.blind_play import hammering

HAMMERING = hammering(300)
_LONGEST_STEP_MS = 300


def open_lesson(host, ages, **terms):
    """Stores a class, and takes its tournament as far as the first call."""
    store = host.session.open_classes()
    group = store.add_group("Class").id
    store.add_pupils(group, [(f"P{n:02}", AVATARS[n], age) for n, age in enumerate(ages)])
    plan = TournamentPlan(host.session, store)
    set_up = SetUp(minutes=45)
    runner = plan.start(group, set_up, replace(plan.terms(group, set_up), **terms))
    runner.go_on()
    host.press(*map(host.buzz, range(1, 5)))
    host.until_phase(Phase.CALLING)
    return runner


def say_ready(host):
    host.until_phase(Phase.AWAITING_PLAYERS)
    for seat in host.session.lineup.seats:
        if seat.bell:
            host.press(host.press_of(seat.bell))


def play_as_children(host, pupils, *cheats, way=HAMMERING):
    """Until the game is over, each seat's buzzer is pressed as a bot of that child's age would.

    The cheats ring in a blind way instead.
    """
    game, match = host.session.game, host.match
    setup, ids = match.header.setup, [player.ids[0] for player in match.header.players]
    bots = {
        seat: Bot(level_for(pupils[one].age), setup.game, setup.options, setup.seed, seat)
        for seat, one in enumerate(ids)
        if one not in cheats
    }
    random, pace_ms = Random(setup.seed), match.header.pacing.pace_ms
    seen, cards, blind = None, 0, []

    def plan_blind_presses():
        nonlocal cards, blind
        cards += 1
        blind = sorted(
            (match.clock.now() + ms, seat)
            for seat in set(range(len(ids))) - set(bots)
            for ms in way(random, cards, cards, pace_ms)
        )

    game.turned.connect(plan_blind_presses)
    while host.session.phase is not Phase.OVER:
        now = match.clock.now()
        if host.table.visible != seen and not host.table.over:
            seen = host.table.visible
            for bot in bots.values():
                bot.see(seen, now)
        pressing = [seat for at, seat in blind if at < now + 1]
        del blind[: len(pressing)]
        pressing += [seat for seat, bot in bots.items() if bot.take_ring(now + 1) is not None]
        host.press(*(host.press_of(host.session.lineup.seats[seat].bell) for seat in pressing))
        plans = [bot.rings_at for bot in bots.values() if bot.rings_at is not None]
        soonest = min([now + _LONGEST_STEP_MS, *plans, *(at for at, _ in blind)])
        host.clock.step(host.clock.ns + round(max(1, soonest - now) * 1e6))
        assert host.session.game is game


def play_out(host, quickest=0):
    """One seat rings whenever the cards call, as long as it is in, until the game ends."""
    host.until_phase(Phase.GAME)
    setup = host.match.header.setup

    def calls():
        return setup.game.read(host.table.visible, setup.options).calls

    while True:
        host.until(lambda: host.session.phase is Phase.OVER or calls(), seconds=3600)
        if host.session.phase is Phase.OVER:
            return
        host.let_pass(600)
        if not host.session.game:  # a relay has gone on
            return
        seat = quickest if quickest in host.table.still_in else host.table.still_in[0]
        host.press(host.press_of(host.session.lineup.seats[seat].bell))
        host.let_pass(10)
        if not host.session.game:
            return
