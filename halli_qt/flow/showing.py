"""The chart's guards and actions for showing what the referee has judged, and no sooner."""

from halli_qt.flow import durations
from halli_qt.flow.game import GameController
from halli_qt.flow.match import TICK
from halli_qt.rules.outcomes import Decided, Excused, Flipped, Outcome, Undone, Verdict
from halli_qt.rules.table import Area


def show_outcomes(game: GameController) -> None:
    """Show outcomes up to the first that needs its own phase, or that a handicap still hides."""
    for outcome in game.match.unshown:
        if isinstance(outcome, Decided) or not _may_show(game, outcome):
            break
        _show(game, outcome)
    if not (_face_is_unjudged(game) or has_decision(game)):
        game.show_table()  # which takes back a face that a ring came before
    game.pauses.note_out(game.match.shown_table.out)


def has_decision(game: GameController) -> bool:
    return any(isinstance(one, Decided) and _may_show(game, one) for one in game.match.unshown[:1])


def has_more_to_judge(game: GameController) -> bool:
    return _next_look(game) is not None


def withhold(game: GameController) -> float:
    return (_next_look(game) or 0) - game.match.clock.now()


def explain(game: GameController) -> float:
    match, now = game.match, game.match.clock.now()
    decision = match.unshown[0]
    assert isinstance(decision, Decided)
    match.mark_shown(decision)
    won = decision.verdict is Verdict.WON
    longer = durations.EXPLAIN_PER_CARD * sum(len(one.cards) for one in decision.moves)
    explain: float = durations.EXPLAIN_WRONG
    mode = match.header.setup.mode
    if won and mode.scores_every_hand:
        explain = durations.EXPLAIN_TOGETHER
    elif won:
        explain = min(durations.EXPLAIN_WIN + longer, durations.EXPLAIN_LONGEST)
    explain += durations.LAST_LOOK if won and match.header.setup.options.one_round else 0
    move = durations.MOVE
    if not won and any(one.source.area is Area.FACE_UP for one in decision.moves):
        # What this uncovers can be rung on as soon as the pause ends, so it must show by then.
        move = durations.QUICK_MOVE
        explain = max(0, decision.pause_end - now - move)
    game.decided.emit(decision, explain, move)
    if match.overturned_by is not None:
        game.overturned.emit(match.overturned_by)
        match.overturned_by = None
    end = max(now + explain + move, decision.pause_end)
    match.note_cards_moved(decision, round(end, 3))
    game.bots.hold_back(decision.pause_end)
    still_open = mode.open_after_mistake and not won
    if still_open:
        game.bots.look(end)
    if won and match.header.setup.calls_often:
        game.pace.plan(end + durations.LIFT, share=0)  # empty piles need no look
    else:
        game.pace.plan(end, share=1 if still_open else 0.5)
    return end - now


def _show(game: GameController, outcome: Outcome) -> None:
    game.match.mark_shown(outcome)
    if isinstance(outcome, Excused):
        game.excused.emit(outcome)
    elif isinstance(outcome, Flipped):
        game.bots.look(outcome.t)
        game.pace.plan(outcome.t)
    elif isinstance(outcome, Undone):
        game.undone.emit(outcome)
        game.bots.hold_back(outcome.t)
        game.bots.look(outcome.pause_end)
        game.pace.plan(outcome.pause_end)


def _hidden_until(game: GameController, outcome: Outcome) -> float:
    """Return when a press's handicap ends. Showing it sooner would tell the others to ring."""
    if isinstance(outcome, Decided | Excused):
        return outcome.t + game.match.handicap(outcome.seat)
    return 0


def _may_show(game: GameController, outcome: Outcome) -> bool:
    return _hidden_until(game, outcome) <= game.match.judged_until


def _face_is_unjudged(game: GameController) -> bool:
    return game.pace.last_flip >= game.match.judged_until


def _next_look(game: GameController) -> float | None:
    """Return when there is more to show or to judge, if that comes before anything else."""
    match, referee = game.match, game.match.referee
    if _face_is_unjudged(game):
        return game.pace.last_flip + TICK
    if match.unshown:
        return _hidden_until(game, match.unshown[0])
    # Hammering must not hold up the next card: a flip waits for its own mark anyway.
    flip_is_due = match.judged_until >= game.pace.due
    flip_is_possible = not (game.is_over() or referee.is_holding)
    due = referee.next_to_judge
    return None if due is None or (flip_is_due and flip_is_possible) else due + TICK
