from dataclasses import replace

import pytest

from halli_qt.classroom.statistics import progress_of
from halli_qt.flow.input.lineup import Seating
from halli_qt.flow.session import Command, PauseReason, Phase
from halli_qt.rules.bots import Level
from halli_qt.rules.games import CLASSIC, EXTREME, JUNIOR
from halli_qt.rules.modes.together import Together
from halli_qt.storage.pupil import Pupil
from tests.support.headless import BUZZ_SET, KIT
from tests.support.playing import BY_HOST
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
    session.seat(Seating.all_together(), seats)
    session.quick_game.play(session.new_record(setup, BY_HOST, [s.player.name for s in seats]))
    host.until_phase(Phase.WATCHING)


def ring(host, *seats, apart_ms=50):
    for seat in seats:
        host.press(host.press_of(host.session.lineup.seats[seat].bell))
        host.let_pass(apart_ms)


@pytest.fixture
def room(headless):
    host = headless()
    host.join(EXTREME, host.buzz(1), host.key(0), *pads(host, 7))
    start(host, PIG, LEMON, PIG, PIG)
    return host


def test_a_press_too_many_offers_it_and_waits_for_the_host(headless):
    host = headless()
    session, lineup, presses = host.session, host.session.lineup, pads(host, 33)
    session.quick_game.gather(JUNIOR)
    host.press(*presses[:4])
    assert (session.phase, lineup.seating.together) == (Phase.ABOUT_TO_START, False)
    host.press(*presses[4:])
    host.let_pass(60_000)
    assert session.phase is Phase.GATHERING
    assert len({seat.player.avatar for seat in lineup.seats}) == len(lineup.seats) == 32
    session.do(Command.START)
    header = host.match.header
    assert (header.setup.mode, header.pacing.time_limit_ms) == (Together(32), 300_000)


def test_nobody_is_dropped_for_a_smaller_game_and_a_few_play_by_the_printed_rules(headless):
    host = headless()
    quick_game, lineup = host.session.quick_game, host.session.lineup
    host.join(CLASSIC, *pads(host, 6))
    quick_game.gather(JUNIOR)
    assert (len(lineup.seats), lineup.seating.together) == (6, True)
    quick_game.gather(CLASSIC, same_room=True)
    assert lineup.seating.together
    quick_game.gather(CLASSIC)
    assert (len(lineup.seats), lineup.seating.together) == (6, False)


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
    host.join(EXTREME, *pads(host, 5))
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
    quick_game = host.session.quick_game
    assert quick_game.recall().interrupted
    quick_game.resume(quick_game.recall())
    host.session.do(Command.CARRY_ON)
    host.until_phase(Phase.RUNNING)
    host.let_pass(10)
    ring(host, 8)
    host.until_phase(Phase.EXPLAINING)
    host.session.do(Command.STOP)
    host.until_phase(Phase.OVER)
    assert (host.table.winners, host.table.scores[8]) == ([2], 8)
    quick_game.play_again(host.match.record)
    assert host.table.scores == (0,) * 9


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
    pupils = [Pupil(name, name, "fox", 4) for name in "ABCDE"]
    pupils[1:3] = replace(pupils[1], absent=True), replace(pupils[2], handicap_ms=250)
    session.quick_game.together.invite(pupils)
    session.quick_game.gather(JUNIOR, same_room=True)
    first, *others = pads(host, 3)
    host.press(first, first)
    lineup.call_next(lineup.expected[2])
    host.press(*others)
    assert [player.name for player in lineup.expected] == ["D"]
    session.do(Command.START)
    header = host.match.header
    assert [player.name for player in header.players] == ["A", "E", "C"]
    assert len({player.avatar for player in header.players}) == 3
    assert (header.setup.options.handicap_ms, header.setup.mode.hold_ms) == ((0, 0, 250), 3000)

    start(host, PIG, LEMON, PIG, PIG)
    for hands in ((1, 0), (0, 2)):
        host.flip()
        host.let_pass(400)
        ring(host, *hands)
        host.until_phase(Phase.EXPLAINING)
    session.do(Command.STOP)
    host.until_phase(Phase.OVER)
    totals = {key: one.total for key, one in progress_of("ACDE").items()}
    figures = {key: (t.games, t.wins, t.seen.total(), t.wrong) for key, t in totals.items()}
    assert figures == {"A": (1, 0, 1, 1), "C": (1, 0, 0, 1), "D": (0, 0, 0, 0), "E": (1, 1, 1, 0)}


@pytest.mark.parametrize("count", [2, 32])
def test_bots_play_to_the_time_limit_and_the_record_agrees(headless, count):
    host = headless()
    host.session.quick_game.start_at_once(CLASSIC, [], [Level.ADULT] * count, 1, together=True)
    host.until_phase(Phase.OVER, seconds=400)
    assert min(host.table.scores) > 0
    assert host.replayed().table == host.table
