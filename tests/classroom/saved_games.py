"""Stored games of saved players."""

from halli_qt.rules.events import Act, Event
from halli_qt.rules.games import JUNIOR
from halli_qt.storage.record import Header, Pacing, Player, Record
from halli_qt.storage.record_writer import new_record_path, record_bytes
from tests.support.records import position

PAIR_FIRST = position(JUNIOR, "happy-red happy-blue happy-pink", "happy-red sad-blue happy-green")
RACE = [Event(0, Act.FLIP, 0), Event(1000, Act.FLIP, 1), Event(1500, Act.RING, 0)]
RACE.append(Event(1800, Act.RING, 1))


def seat_of(*pupils):
    names, ids = [one.name for one in pupils], tuple(one.id for one in pupils)
    return Player(" & ".join(names), pupils[0].avatar, ids)


def store_race(winner, slower, date="2026-03-02T09:00:00+01:00"):
    """One round, which `winner` takes after 500 ms; `slower` rings after 800."""
    path = new_record_path("junior")
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(
        record_bytes(Record(Header(PAIR_FIRST, (winner, slower), Pacing(0), date), RACE))
    )
    return path
