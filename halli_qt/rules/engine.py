"""What a flip, a won round and a wrong ring do to the cards of the printed table."""

from collections.abc import Sequence

from halli_qt.rules.game import Penalty
from halli_qt.rules.old_steering import steered
from halli_qt.rules.options import Ending, Severity
from halli_qt.rules.pile import Pile, extended, without_first
from halli_qt.rules.sleeping import put_to_sleep
from halli_qt.rules.table import UNDER_BELL, Area, Move, MovedTable, PileSpot, Rules, Table


def is_last_round(rules: Rules, table: Table) -> bool:
    """Return whether the next won round ends the game."""
    if rules.options.ending is Ending.FIRST_OUT:
        return bool(table.out)
    if rules.options.ending is Ending.LAST_TWO:
        return bool(table.out) and len(table.still_in) == 2
    return False


def flip(rules: Rules, table: Table) -> MovedTable:
    seat = table.turn
    pile = table.draw[seat]
    draw = _with(table.draw, seat, without_first(pile))
    face_up = _with(table.face_up, seat, extended(table.face_up[seat], (pile[0],)))
    turn, under_bell = (seat + 1) % len(draw), table.under_bell
    moves: tuple[Move, ...] = ()
    if (oldest := pile_too_many(rules, face_up, seat)) is not None:
        moves = (Move(face_up[oldest], PileSpot(Area.FACE_UP, oldest), UNDER_BELL),)
        face_up, under_bell = _with(face_up, oldest, ()), extended(under_bell, face_up[oldest])
    step = MovedTable(Table(draw, face_up, turn, under_bell, *table[4:]), moves)
    if draw[seat] and draw[turn] and not rules.steered:
        return step  # nobody can be going out: the common case, and replays spend their time here
    return _settle(rules, step)


def pile_too_many(rules: Rules, face_up: Sequence[object], seat: int) -> int | None:
    """Return the oldest face-up pile, if this seat's flip has made too many show."""
    most = rules.options.most_piles
    if most is None or rules.steered:
        return None
    showing = [one for one in (*range(seat + 1, len(face_up)), *range(seat + 1)) if face_up[one]]
    return showing[0] if len(showing) > most else None


def win(rules: Rules, table: Table, seat: int) -> MovedTable:
    piles = [seat] if seat in table.marked else table.clockwise_from(seat)
    step = _collect(MovedTable(table._replace(turn=seat, marked=frozenset())), seat, piles)
    ends = rules.options.one_round or is_last_round(rules, table)
    return _ended(step) if ends else _settle(rules, step)


def penalise(rules: Rules, table: Table, seat: int) -> MovedTable:
    if rules.options.penalty is Severity.NONE:
        return MovedTable(table)
    if rules.options.penalty is Severity.SLEEP:
        return MovedTable(put_to_sleep(table, seat))
    if rules.options.penalty is Severity.MILD:
        return _settle(rules, _pay_the_bell(table, seat))
    others = [other for other in table.clockwise_from(seat)[1:] if other not in table.out]
    if rules.options.ending is Ending.LAST_TWO and is_last_round(rules, table):
        return _takes_all(MovedTable(table), others[0])
    if rules.game.penalty is Penalty.PAY_EACH:
        return _settle(rules, _pay_each(table, seat, others))
    return _settle(rules, _put_under_bell(table, seat, can_go_out=not rules.options.nobody_out))


def take_back(table: Table) -> Table:
    """Put each face-up pile under its own draw pile, so that no count changes."""
    draw, under_bell = list(table.draw), table.under_bell
    for seat, pile in enumerate(table.face_up):
        if seat in table.out:
            under_bell = extended(under_bell, pile)
        else:
            draw[seat] = extended(draw[seat], pile)
    return table._replace(draw=tuple(draw), face_up=((),) * len(draw), under_bell=under_bell)


def _pay_each(table: Table, seat: int, others: list[int]) -> MovedTable:
    draw = list(table.draw)
    moves = []
    for other, card in zip(others, table.draw[seat], strict=False):
        draw[seat] = without_first(draw[seat])
        draw[other] = extended(draw[other], (card,))
        moves.append(Move((card,), PileSpot(Area.DRAW, seat), PileSpot(Area.DRAW, other)))
    return MovedTable(table._replace(draw=tuple(draw)), tuple(moves))


def _pay_the_bell(table: Table, seat: int) -> MovedTable:
    card, rest = table.draw[seat][:1], without_first(table.draw[seat])
    table = table._replace(
        draw=_with(table.draw, seat, rest), under_bell=extended(table.under_bell, card)
    )
    return MovedTable(table, (Move(card, PileSpot(Area.DRAW, seat), UNDER_BELL),) if card else ())


def _put_under_bell(table: Table, seat: int, can_go_out: bool) -> MovedTable:
    moves = [Move(table.face_up[seat], PileSpot(Area.FACE_UP, seat), UNDER_BELL)]
    if seat in table.marked and can_go_out:
        moves.append(Move(table.draw[seat], PileSpot(Area.DRAW, seat), UNDER_BELL))
        table = _put_out(table._replace(draw=_with(table.draw, seat, ())), seat)
    else:
        table = table._replace(marked=table.marked | {seat})
    table = table._replace(
        face_up=_with(table.face_up, seat, ()), under_bell=extended(table.under_bell, _cards(moves))
    )
    return MovedTable(table, tuple(move for move in moves if move.cards))


def _collect(step: MovedTable, taker: int, piles: list[int]) -> MovedTable:
    """Put those seats' face-up piles, then the cards under the bell, under the taker's pile."""
    table, target = step.table, PileSpot(Area.DRAW, taker)
    moves = [Move(table.face_up[seat], PileSpot(Area.FACE_UP, seat), target) for seat in piles]
    moves.append(Move(table.under_bell, UNDER_BELL, target))
    table = table._replace(
        draw=_with(table.draw, taker, extended(table.draw[taker], _cards(moves))),
        face_up=tuple([() if seat in piles else pile for seat, pile in enumerate(table.face_up)]),
        under_bell=(),
    )
    return MovedTable(table, step.moves + tuple([move for move in moves if move.cards]))


def _settle(rules: Rules, step: MovedTable) -> MovedTable:
    table, moves = _pass_the_turn(rules, step)
    return MovedTable(steered(rules, table), moves)


def _pass_the_turn(rules: Rules, step: MovedTable) -> MovedTable:
    """Put out whoever has run out of cards, and pass the turn to someone who can flip."""
    table = step.table
    if not table.out and all(table.draw):
        return step
    if rules.options.nobody_out:
        return MovedTable(_keep_everyone_in(table), step.moves)
    if not rules.options.last_chance:
        for seat in table.still_in:
            if not table.draw[seat]:
                table = _put_out(table, seat)
    while len(table.draw) - len(table.out) > 1:
        if table.draw[table.turn]:
            return MovedTable(table, step.moves)
        if table.turn in table.out:
            table = table._replace(turn=(table.turn + 1) % len(table.draw))
        else:
            table = _put_out(table, table.turn)
    return _takes_all(MovedTable(table, step.moves), table.still_in[0])


def _keep_everyone_in(table: Table) -> Table:
    """Skip whoever cannot flip. When nobody can, all take back their covered face-up cards."""
    if not any(table.draw):
        draw = tuple(pile[:-1] for pile in table.face_up)
        table = table._replace(draw=draw, face_up=tuple(pile[-1:] for pile in table.face_up))
    turn = next((seat for seat in table.clockwise_from(table.turn) if table.draw[seat]), None)
    return table._replace(over=True) if turn is None else table._replace(turn=turn)


def _takes_all(step: MovedTable, taker: int) -> MovedTable:
    return _ended(_collect(step, taker, step.table.clockwise_from(taker)))


def _ended(step: MovedTable) -> MovedTable:
    return MovedTable(step.table._replace(over=True), step.moves)


def _put_out(table: Table, seat: int) -> Table:
    return table._replace(out=table.out | {seat}, marked=table.marked - {seat})


def _with(piles: tuple[Pile, ...], seat: int, pile: Pile) -> tuple[Pile, ...]:
    changed = list(piles)
    changed[seat] = pile
    return tuple(changed)


def _cards(moves: list[Move]) -> Pile:
    return tuple([card for move in moves for card in move.cards])
