"""A second copy of each heat's result, for when its record is cut short or lost."""

from dataclasses import dataclass

from halli_qt.classroom.standings import Conduct, Result
from halli_qt.rules.events import Act, Event
from halli_qt.rules.games import parse_card
from halli_qt.rules.pile import Pile
from halli_qt.rules.table import Table
from halli_qt.storage.convert import Count, Duration, Json, from_json, to_json
from halli_qt.storage.record import Record


@dataclass(frozen=True, slots=True)
class _Note:
    events: int  # how many the record had
    cards: list[str]  # each seat's, with spaces between them
    under_bell: str
    out: list[Count]
    duration_ms: Duration
    last_winner: Count | None = None
    seats: tuple[Conduct, ...] = ()
    seed: int = 0


def note_of(result: Result, record: Record) -> Json:
    table = result.table
    note = _Note(
        len(record.events),
        [_spelt((*table.draw[seat], *table.face_up[seat])) for seat in table.seats],
        _spelt(table.under_bell),
        sorted(table.out),
        result.duration_ms,
        result.last_winner,
        result.seats,
        result.seed,
    )
    return dict(to_json(note))


def noted_result(saved: object, seats: int, record: Record | None) -> Result | None:
    """None if the record knows as much, or the note makes no sense."""
    try:
        note = from_json(saved, _Note)
        piles, under_bell = tuple(map(_pile, note.cards)), _pile(note.under_bell)
    except ValueError:
        return None
    if record and len(record.events) >= note.events:
        return None
    if not len(piles) == seats > len(note.out) or len(note.seats) not in (0, seats):
        return None
    if any(seat >= seats for seat in (*note.out, note.last_winner or 0)):
        return None
    table = Table(piles, ((),) * seats, 0, under_bell, frozenset(note.out))._replace(over=True)
    return Result(table, note.duration_ms, note.last_winner, note.seats, note.seed)


def as_it_stood(record: Record) -> Result:
    """As if the host had ended the game where its record breaks off."""
    end = Event(max(event.t for event in record.events) + 1, Act.STOP)
    return Result.of(Record(record.header, [*record.events, end]))


def _spelt(pile: Pile) -> str:
    return " ".join(map(str, pile))


def _pile(spelt: str) -> Pile:
    return tuple(map(parse_card, spelt.split()))
