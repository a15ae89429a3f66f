"""The state chart. It alone decides what comes next; all other code reports facts to it."""

from halli_qt.flow import durations, presses, quarrel, showing
from halli_qt.flow.game import GameController as Game
from halli_qt.flow.joining import Joining
from halli_qt.flow.lessons import chart as lessons
from halli_qt.flow.machine import State
from halli_qt.flow.machine import Transition as T
from halli_qt.flow.phases import Command, Fact
from halli_qt.flow.phases import Phase as P
from halli_qt.flow.picking import Picking
from halli_qt.flow.steps import Interlude, Listening, RollCall

_JOINING = (State(P.GATHERING), State(P.ABOUT_TO_START, Joining.wait_for_more))
_PICKING = (
    State(P.NOBODY_PICKED, Picking.time_left),
    State(P.PICKED, Picking.wait_for_more),
    State(P.TIME_IS_UP),
)
_CALLING = (
    State(P.DEAF, lambda _: durations.DEAF),
    State(P.CHANGING_HANDS, lambda _: durations.CHANGE_OF_HANDS),
    State(P.AWAITING_PLAYERS, RollCall.wait_for_answers),
    State(P.ALL_READY, lambda _: durations.ALL_THERE),
)
_BETWEEN_GAMES = (P.STANDINGS, P.RULE_SHOWN, P.SHORT_OF_PLAYERS, P.PODIUM)
_FLIPPING = (
    State(P.LIFTING, Game.lift),
    State(P.AWAITING_MARK, Game.ask_for_mark),
    State(P.AWAITING_PAINT, Game.turn),
)
_JUDGING = (
    State(P.COLLECTING, Game.ask_for_mark),
    State(P.SHOWING, showing.show_outcomes),
    State(P.WITHHOLDING, showing.withhold),
)
_RUNNING = (
    State(P.STARTING),
    State(P.DEALING, Game.deal),
    State(P.WATCHING, Game.watch),
    State(P.FLIPPING, inside=_FLIPPING),
    State(P.JUDGING, Game.run_clock, inside=_JUDGING),
    State(P.EXPLAINING, showing.explain),
    State(P.LAST_ROUND, Game.announce_last_round),
)
_SUSPENDED = (
    State(P.PAUSED),
    State(P.WHOSE_HAND),
    State(P.QUARREL),
    State(P.COUNTDOWN, Game.count_down),
    State(P.ASKING, Game.pause, inside=(State(P.ASKING_TO_STOP), State(P.ASKING_TO_LEAVE))),
)
_WAITING = (P.PAUSED, P.COUNTDOWN)
_GAME = (
    State(P.RUNNING, Game.start_timers, Game.stop_timers, _RUNNING),
    State(P.SUSPENDED, inside=_SUSPENDED),
    State(P.OVER, Game.finish),
)
TOP = State(
    P.SESSION,
    inside=(
        State(P.IDLE),
        State(P.LISTENING),
        State(P.JOINING, inside=_JOINING),
        State(P.PICKING, inside=_PICKING),
        State(P.CALLING, inside=_CALLING),
        State(P.BETWEEN_GAMES, inside=tuple(State(p, Interlude.duration) for p in _BETWEEN_GAMES)),
        *lessons.STATES,
        State(P.GAME, Game.save, Game.save, _GAME),
    ),
)

_NOT_HEARD = (P.DEAF, P.CHANGING_HANDS)

# A row with no target and no action says that the fact may come there, and means nothing.
TRANSITIONS = (
    T(P.SESSION, Fact.LEFT, P.IDLE),
    T(P.SESSION, Fact.CHANGED),
    T(P.IDLE, P.IDLE),
    *(T(P.IDLE, phase, phase) for phase in (P.LISTENING, P.JOINING, P.CALLING, P.GAME)),
    *(T(P.IDLE, phase, phase) for phase in _BETWEEN_GAMES),
    T(P.LISTENING, Fact.PRESSED, action=Listening.pass_on),
    *lessons.TRANSITIONS,
    # Taking seats
    T(P.JOINING, Fact.PRESSED, action=Joining.seat),
    T(P.JOINING, Fact.JOINED, P.ABOUT_TO_START, Joining.starts_by_itself),
    T(P.JOINING, Fact.JOINED),
    T(P.GATHERING, Fact.READY, P.ABOUT_TO_START, Joining.starts_by_itself),
    T(P.ABOUT_TO_START, Fact.READY, P.ABOUT_TO_START, Joining.all_ready),
    T(P.JOINING, Fact.READY),
    T(P.JOINING, Command.WAIT, P.GATHERING, action=Joining.wait_for_host),
    T(P.JOINING, Command.START, None, Joining.can_start, Joining.start),
    T(P.ABOUT_TO_START, None, P.GATHERING, Joining.must_wait),
    T(P.ABOUT_TO_START, Fact.TIME_UP, action=Joining.start_without_the_silent),
    # Picking pictures in a workshop
    T(P.IDLE, P.PICKING, P.PICKING),
    T(P.NOBODY_PICKED, None, P.TIME_IS_UP, Picking.is_time_up),
    T(P.NOBODY_PICKED, Fact.TIME_UP, P.TIME_IS_UP),
    *(T(P.TIME_IS_UP, fact) for fact in (Fact.PRESSED, Fact.TIME_UP)),
    T(P.PICKING, Fact.PRESSED, action=Picking.hear),
    T(P.PICKING, Fact.JOINED, P.PICKED, Picking.goes_on),
    T(P.PICKING, Fact.JOINED, P.NOBODY_PICKED, action=Picking.forget),
    T(P.PICKED, Fact.TIME_UP, None, Picking.is_in_sight, Picking.start),
    T(P.PICKED, Fact.TIME_UP, P.NOBODY_PICKED, action=Picking.forget),
    # Calling a heat
    T(P.DEAF, None, P.CHANGING_HANDS, RollCall.is_relay),
    *(T(phase, Fact.PRESSED) for phase in _NOT_HEARD),
    *(T(phase, Command.START, None, RollCall.is_double_click) for phase in _NOT_HEARD),
    *(T(phase, Fact.TIME_UP, P.AWAITING_PLAYERS) for phase in _NOT_HEARD),
    T(P.CALLING, Command.QUARREL, None, RollCall.can_quarrel, RollCall.quarrel),
    T(P.AWAITING_PLAYERS, None, P.ALL_READY, RollCall.all_ready),
    T(
        P.AWAITING_PLAYERS,
        Fact.TIME_UP,
        None,
        RollCall.some_answered,
        RollCall.pass_over_the_silent,
    ),
    T(P.AWAITING_PLAYERS, Fact.TIME_UP, P.AWAITING_PLAYERS),
    T(P.ALL_READY, None, P.AWAITING_PLAYERS, RollCall.not_all_ready),
    T(P.ALL_READY, Fact.TIME_UP, action=RollCall.start),
    T(P.CALLING, Fact.PRESSED, action=RollCall.answer),
    T(P.CALLING, Command.START, None, RollCall.is_in_sight, RollCall.start),
    # Between games
    T(P.BETWEEN_GAMES, Fact.PRESSED),
    T(P.BETWEEN_GAMES, Command.QUARREL, None, Interlude.can_quarrel, Interlude.quarrel),
    T(P.BETWEEN_GAMES, Fact.TIME_UP, None, Interlude.ends_by_itself, Interlude.go_on),
    T(P.BETWEEN_GAMES, Fact.TIME_UP, action=Interlude.wait_for_host),
    T(P.BETWEEN_GAMES, Command.WAIT, None, Interlude.ends_by_itself, Interlude.wait_for_host),
    T(P.BETWEEN_GAMES, Command.START, None, Interlude.leads_on, Interlude.go_on),
    # Every way into play leads through STARTING, so none can miss a reason to pause.
    T(P.STARTING, None, P.PAUSED, Game.must_pause, Game.note_pause),
    T(P.STARTING, None, P.DEALING, Game.is_new),
    T(P.STARTING, None, P.JUDGING),
    T(P.DEALING, Fact.TIME_UP, P.JUDGING),
    T(P.WATCHING, Fact.TIME_UP, P.JUDGING, Game.limit_reached),
    T(P.WATCHING, Fact.TIME_UP, P.FLIPPING),
    T(P.WATCHING, Fact.FLIP_ASKED, P.WATCHING, action=Game.bring_flip_forward),
    T(P.WATCHING, Fact.RANG, P.JUDGING),
    T(P.LIFTING, Fact.TIME_UP, P.AWAITING_MARK),
    T(P.AWAITING_MARK, Fact.MARKED, P.AWAITING_PAINT, Game.nobody_rang),
    T(P.AWAITING_MARK, Fact.MARKED, P.JUDGING, action=Game.show_table),
    T(P.AWAITING_PAINT, Fact.PAINTED, P.JUDGING, action=Game.record_flip),
    T(P.COLLECTING, Fact.MARKED, P.SHOWING),
    T(P.SHOWING, None, P.EXPLAINING, showing.has_decision),
    T(P.SHOWING, None, P.WITHHOLDING, showing.has_more_to_judge),
    T(P.SHOWING, None, P.OVER, Game.is_over),
    T(P.SHOWING, None, P.LAST_ROUND, Game.last_round_begins),
    T(P.SHOWING, None, P.WATCHING),
    T(P.WITHHOLDING, Fact.TIME_UP, P.COLLECTING),
    T(P.WITHHOLDING, Fact.RANG, P.COLLECTING),
    T(P.JUDGING, Fact.FLIP_ASKED, action=Game.bring_flip_forward),
    T(P.EXPLAINING, Fact.TIME_UP, P.JUDGING),
    T(P.LAST_ROUND, Fact.TIME_UP, P.JUDGING),
    T(P.LAST_ROUND, Fact.RANG, P.JUDGING),
    T(P.RUNNING, None, P.PAUSED, Game.must_pause, Game.note_pause),
    T(P.RUNNING, Fact.SHARED_BELL_RANG, P.WHOSE_HAND, Game.could_count, Game.freeze),
    T(P.RUNNING, Fact.CORRECTED, P.JUDGING),
    T(P.RUNNING, Command.PAUSE, action=Game.pause),
    T(P.RUNNING, Command.NEXT_CARD, None, Game.host_flips, Game.ask_for_flip),
    T(P.RUNNING, Command.STOP, P.JUDGING, action=Game.stop),
    T(P.RUNNING, Command.SKIP, P.JUDGING, Game.only_robots_left, Game.skip),
    # Suspended
    T(P.PAUSED, None, P.COUNTDOWN, Game.may_go_on),
    T(P.PAUSED, Command.CARRY_ON, None, Game.bells_answer, Game.overrule),
    T(P.WHOSE_HAND, Command.NAME_HAND, P.RUNNING, Game.can_name, Game.ring_for),
    T(P.WHOSE_HAND, Command.NOBODYS_HAND, P.PAUSED),
    T(P.COUNTDOWN, None, P.PAUSED, Game.must_pause),
    T(P.COUNTDOWN, Fact.TIME_UP, P.RUNNING),
    T(P.COUNTDOWN, Command.PAUSE, action=Game.pause),
    T(P.SUSPENDED, Command.STOP, P.RUNNING, Game.bells_answer, Game.stop),
    # Settling a quarrel. PAUSED gives way to a countdown as soon as no reason holds.
    *(
        T(p, Command.QUARREL, P.QUARREL, quarrel.can_open, quarrel.note_opening)
        for p in (P.RUNNING, *_WAITING, P.OVER)
    ),
    T(P.QUARREL, Command.LET_STAND, P.RUNNING, Game.is_over, quarrel.let_stand),
    T(P.QUARREL, Command.LET_STAND, P.PAUSED, action=quarrel.let_stand),
    T(P.QUARREL, Command.GIVE, P.RUNNING, quarrel.can_give, quarrel.give),
    T(P.QUARREL, Command.VOID, P.RUNNING, quarrel.can_void_after_stop, quarrel.void),
    T(P.QUARREL, Command.VOID, P.PAUSED, quarrel.can_void, quarrel.void),
    # What cannot be taken back is asked about first, while the game stands still.
    T(P.RUNNING, Command.ASK_TO_STOP, P.ASKING_TO_STOP, action=Game.note_question),
    T(P.RUNNING, Command.ASK_TO_LEAVE, P.ASKING_TO_LEAVE, action=Game.note_question),
    *(T(p, Command.ASK_TO_STOP, P.ASKING_TO_STOP, Game.bells_answer) for p in _WAITING),
    *(T(p, Command.ASK_TO_LEAVE, P.ASKING_TO_LEAVE) for p in _WAITING),
    T(P.ASKING, Command.GO_BACK, P.PAUSED),
    T(P.OVER, Fact.TIME_UP, action=Game.call_next_hands),
    T(P.OVER, Fact.READY, None, Game.all_want_more, Game.play_again),
    T(P.GAME, Fact.READY),
    T(P.GAME, Command.MUTE, action=Game.mute),
    T(P.GAME, Fact.PRESSED, action=presses.hear),
    *(T(P.GAME, fact) for fact in (Fact.RANG, Fact.SHARED_BELL_RANG, Fact.FLIP_ASKED)),
    *(T(P.GAME, fact) for fact in (Fact.MARKED, Fact.CORRECTED)),
)
