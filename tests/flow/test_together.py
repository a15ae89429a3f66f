from dataclasses import replace

import pytest

from halli_qt.classroom.statistics import progress_of
from halli_qt.flow import durations
from halli_qt.flow.pauses import PauseReason
from halli_qt.flow.phases import Command, Phase
from halli_qt.flow.programmes.last_game import LastGame
from halli_qt.flow.programmes.quick_game import GamePlan, QuickGame
from halli_qt.rules.activities import ACTIVITIES
from halli_qt.rules.bots import Level
from halli_qt.rules.games import CLASSIC, EXTREME, JUNIOR
from halli_qt.rules.modes.together import ALL_TOGETHER, Together
from tests.support.headless import BUZZ_SET, KIT
from tests.support.playing import BY_HOST, begin
from tests.support.records import position

PIG, LEMON = "pig", "lemon1"


def pads(host, count):
    """On notes that are no zones of one another."""
    return [replace(host.hit(1), control=f"pad{number}") for number in range(count)]


def start(host, *piles, handicaps=()):
    """With those who have joined, at a set position."""
    session, seats = host.session, host.session.lineup.seats
    options = replace(EXTREME.defaults, handicap_ms=handicaps)
    setup = position(EXTREME, *piles, options=options, mode=Together(len(seats)))
    begin(session, setup, BY_HOST, [seat.player.name for seat in seats])
    host.until_phase(Phase.WATCHING)


def ring(host, *seats, apart_ms=50):
    for seat in seats:
        host.press(host.press_of(host.session.lineup.seats[seat].bell))
        host.let_pass(apart_ms)


@pytest.fixture
def room(headless):
    host = headless()
    host.join(EXTREME, host.buzz(1), host.key(0), *pads(host, 7))
    host.quick_game.switch_mode(ALL_TOGETHER)
    start(host, PIG, LEMON, PIG, PIG)
    return host


def test_a_press_too_many_offers_it_and_waits_for_the_host(headless):
    host = headless()
    session, lineup, presses = host.session, host.session.lineup, pads(host, 33)
    host.gather(JUNIOR)
    host.press(*presses[:4])
    assert session.phase is Phase.ABOUT_TO_START
    host.press(*presses[4:])
    host.let_pass(60_000)
    assert (session.phase, len(lineup.seats), len(lineup.waiting)) == (Phase.GATHERING, 4, 28)
    host.quick_game.switch_mode(ALL_TOGETHER)
    assert len({seat.player.avatar for seat in lineup.seats}) == len(lineup.seats) == 32
    session.do(Command.START)
    header = host.match.header
    assert (header.setup.mode, header.pacing.time_limit_ms) == (Together(32), 300_000)


def test_a_hold_keeps_the_cards_then_scores_all_and_can_be_voided(room):
    room.flip()
    ring(room, 4, 0, 1)
    room.session.do(Command.NEXT_CARD)
    room.let_pass(700)
    ring(room, 8)
    assert (sum(room.table.scores), room.table.turn) == (0, 1)
    room.until_phase(Phase.EXPLAINING)
    assert room.table.scores == (8, 6, 0, 0, 10, 0, 0, 0, 1)
    assert room.replayed().table == room.table
    room.session.do(Command.QUARREL)
    room.session.do(Command.VOID)
    room.until_phase(Phase.WATCHING)
    assert (sum(room.table.scores), room.screen) == (0, room.replayed().table)


def test_a_press_that_arrives_after_the_verdict_still_gets_its_place(room):
    room.flip()
    room.let_pass(100)
    ring(room, 4)
    room.until_phase(Phase.EXPLAINING)
    room.press(room.buzz(1, ago_ms=1050))
    room.until(lambda: room.table.scores[0])
    assert room.table.scores[:5] == (10, 0, 0, 0, 8)


def test_a_handicapped_press_is_kept_quiet(headless):
    host, heard = headless(), []
    host.gather(EXTREME, mode=ALL_TOGETHER)
    host.press(*pads(host, 5))
    start(host, PIG, PIG, PIG, PIG, handicaps=(800, 0, 0, 0, 0))
    host.session.game.rang.connect(heard.append)
    host.flip()
    ring(host, 0, 1, apart_ms=700)
    host.until_phase(Phase.EXPLAINING)
    assert (heard, host.table.scores[:2]) == ([1, 0], (8, 10))


def test_it_carries_on_after_a_kill_in_mid_hold_and_plays_again(room, headless):
    room.flip()
    ring(room, 2)
    host = headless()
    assert LastGame.recall(host.session).interrupted
    host.carry_on()
    host.session.do(Command.CARRY_ON)
    host.until_phase(Phase.RUNNING)
    host.let_pass(10)
    ring(host, 8)
    host.until_phase(Phase.EXPLAINING)
    host.session.do(Command.STOP)
    host.until_phase(Phase.OVER)
    assert (host.table.winners, host.table.scores[8]) == ([2], 8)
    host.quick_game.play_again()
    assert host.table.scores == (0,) * 9


def test_a_kill_after_a_verdict_does_not_open_its_hold_again(room, headless):
    room.flip()
    ring(room, 2)
    room.until_phase(Phase.EXPLAINING)
    scores, host = room.table.scores, headless()
    host.carry_on()
    assert host.table.scores == scores
    host.session.do(Command.CARRY_ON)
    host.until_phase(Phase.RUNNING)
    host.let_pass(10)
    ring(host, 8)
    host.let_pass(2000)
    assert host.table.scores == host.replayed().table.scores == scores


def test_one_lost_bell_holds_nobody_up_and_is_replaced_in_a_pause(room):
    session = room.session
    room.bells.plug(KIT)
    room.press(room.key(5))
    assert session.is_in(Phase.RUNNING)
    assert [seat for seat, _ in session.unplugged] == [0]
    session.do(Command.PAUSE)
    room.press(room.key(5))
    assert session.unplugged == []
    session.do(Command.CARRY_ON)
    room.until_phase(Phase.RUNNING)
    room.bells.plug(BUZZ_SET)
    assert session.pause_reasons == [PauseReason.UNPLUGGED]


def test_a_group_is_called_one_by_one_and_its_results_count(headless):
    host = headless()
    session, lineup = host.session, host.session.lineup
    store = session.open_classes()
    group = store.add_group("Class").id
    pupils = store.add_pupils(group, [(name, "fox", 4) for name in "ABCDE"])
    store.update(replace(pupils[1], absent=True), replace(pupils[2], handicap_ms=250))
    here = [one for one in store.pupils(group) if not one.absent]
    QuickGame(session, GamePlan.for_class(group, here, ACTIVITIES["junior"], 5)).go_on()
    first, *others = pads(host, 3)
    host.press(first, first)
    lineup.call_next(lineup.expected[2])
    host.press(*others)
    assert [player.name for player in lineup.expected] == ["D"]
    session.do(Command.START)
    header = host.match.header
    assert [player.name for player in header.players] == ["A", "E", "C"]
    assert (len({player.avatar for player in header.players}), header.ranked) == (3, False)
    assert (header.setup.options.handicap_ms, header.setup.mode.hold_ms) == ((0, 0, 250), 3000)

    start(host, PIG, LEMON, PIG, PIG)
    for hands in ((1, 0), (0, 2)):
        host.flip()
        host.let_pass(400)
        ring(host, *hands)
        host.until_phase(Phase.EXPLAINING)
    session.do(Command.STOP)
    host.until_phase(Phase.OVER)
    names = {one.id: one.name for one in pupils if one.name != "B"}
    totals = {names[key]: one.total for key, one in progress_of(names).items()}
    figures = {key: (t.games, t.wins, t.seen.total()) for key, t in totals.items()}
    assert figures == {"A": (1, 0, 1), "C": (1, 0, 0), "D": (0, 0, 0), "E": (1, 1, 1)}


@pytest.mark.parametrize("count", [2, 32])
@pytest.mark.slow(sample_every=2)
def test_bots_play_to_the_time_limit_and_the_record_agrees(headless, count):
    host = headless()
    host.start_at_once(CLASSIC, [], [Level.ADULT] * count, 1, mode=ALL_TOGETHER)
    host.until_phase(Phase.OVER, seconds=400)
    assert min(host.table.scores) > 0
    assert host.replayed().table == host.table


def test_lamps_wait_for_the_end_of_the_photo_finish(room):
    room.flip()
    ring(room, 0, 1)
    room.until_phase(Phase.EXPLAINING)
    room.let_pass(durations.VERDICT_SHOWN - 10)
    assert room.bells.lamps[-1] == []
    room.let_pass(20)
    assert room.bells.lamps[-1] == ["handset1-red"]


def test_the_later_hands_of_a_hold_ask_for_no_marks(room):
    room.flip()
    ring(room, 0)
    room.phases.clear()
    ring(room, *range(1, 9))
    assert not room.phases
    room.until_phase(Phase.EXPLAINING)
    assert len(room.match.shown_decision.answers) == 9
