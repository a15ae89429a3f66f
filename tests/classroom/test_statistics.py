import csv
import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest

from halli_qt.classroom import statistics
from halli_qt.classroom.report import csv_bytes
from halli_qt.classroom.statistics import median_reactions, progress_of
from halli_qt.classroom.statistics_game import Tally, tally_game
from halli_qt.rules.events import Act, Event
from halli_qt.rules.games import CLASSIC, EXTREME, JUNIOR
from halli_qt.storage.progress_index import index_path
from halli_qt.storage.pupil import Pupil
from halli_qt.storage.record import Header, Pacing, Player, Record, Suspension
from tests.classroom.saved_games import PAIR_FIRST, RACE, store_race
from tests.support.records import position

ANA, BEN = Player("Ana", ids=("a",)), Player("Ben", ids=("b",))
ONE_PAIR = {"calls": {"pairs/red": 1}, "seen": {"pairs/red": 1}}


def tallies(events, setup=PAIR_FIRST, players=(ANA, BEN), suspended_at=()):
    suspensions = [Suspension(t, "host") for t in suspended_at]
    return tally_game(Record(Header(setup, players, Pacing(0)), events, suspensions))


def test_the_slower_hand_counts_as_a_reaction_once():
    assert tallies([*RACE, Event(1900, Act.RING, 1), Event(3000, Act.STOP)]) == {
        "a": Tally(games=1, wins=1, reactions_ms=[500], **ONE_PAIR),
        "b": Tally(games=1, reactions_ms=[800], **ONE_PAIR),
    }


@pytest.mark.parametrize(("t", "reactions"), [(500, []), (1200, []), (1600, []), (2500, [500])])
def test_a_suspended_round_gives_no_reaction(t, reactions):
    ana = tallies(RACE, suspended_at=[t])["a"]
    assert (ana.seen.total(), ana.reactions_ms) == (1, reactions)


def test_a_reaction_runs_from_the_flip_that_made_the_ring_due():
    setup = position(EXTREME, "pig plum1", "lemon1 banana1")
    events = [Event(0, Act.FLIP, 0), Event(2000, Act.FLIP, 1), Event(2200, Act.RING, 1)]
    assert tallies(events, setup)["b"].reactions_ms == [2200]


def test_a_handicap_is_no_part_of_a_reaction():
    setup = replace(PAIR_FIRST, options=replace(JUNIOR.defaults, handicap_ms=(600, 0)))
    ana, ben = tallies(RACE, setup).values()
    assert (ana.reactions_ms, ben.reactions_ms) == ([500], [800])


def test_an_undone_ring_counts_for_nothing():
    ana, ben = tallies([*RACE, Event(3000, Act.UNDO)]).values()
    assert (ana, ben) == (Tally(games=1), Tally(games=1, **ONE_PAIR))


@pytest.mark.parametrize(
    ("game", "one", "two", "t", "reactions"),
    [
        (JUNIOR, "happy-red", "sad-red", 2000, []),
        (JUNIOR, "happy-red", "happy-blue", 2000, []),
        (EXTREME, "lemon1", "monkey", 2000, []),
        (CLASSIC, "plum2", "plum2", 2000, []),
        (JUNIOR, "happy-red", "happy-red", 1050, []),
        (CLASSIC, "plum5", "plum1", 1200, [1200]),
    ],
)
def test_of_all_mistakes_only_a_forgiven_ring_is_a_reaction(game, one, two, t, reactions):
    setup = position(game, f"{one} {one} {one}", f"{two} {two}")
    assert tallies([*RACE[:2], Event(t, Act.RING, 0)], setup)["a"].reactions_ms == reactions


def test_a_teams_game_counts_but_not_its_rings():
    found = tallies(RACE, players=(Player("Team", ids=("a", "c")), BEN))
    assert found["a"] == found["c"] == Tally(games=1)


def pupils(keys, **more):
    return [Pupil(key, key, "fox", **more) for key in keys]


def test_a_discarded_game_sets_no_handicap():
    paths = [store_race(ANA, BEN) for _ in range(3)]
    players = [*pupils("a", discarded={paths[0].name}), *pupils("b")]
    assert median_reactions(players) == {"b": (800, 3)}


def test_the_index_follows_the_records_and_judges_each_once(monkeypatch):
    first = store_race(ANA, BEN)
    second = store_race(ANA, BEN, "2026-03-09T09:00:00+01:00")
    first.with_name("junk.jsonl").write_text('{"seats": [{"ids": ["a"]}]}')
    assert median_reactions(pupils("ab")) == {}
    third = store_race(ANA, BEN, "2026-03-09T09:10:00+01:00")
    assert median_reactions(pupils("abc")) == {"a": (500, 3), "b": (800, 3)}
    outings = progress_of("a")["a"].outings
    assert [(one.date.day, one.key) for one in outings] == [
        (2, first.name),
        (9, second.name),
        (9, third.name),
    ]

    first.unlink()
    third.write_bytes(third.read_bytes().splitlines(keepends=True)[0])
    assert progress_of("a")["a"].total.games == 1
    monkeypatch.setattr(statistics, "tally_game", None)
    assert progress_of("b")["b"].total.reactions_ms == [800]
    assert second.exists()


def test_the_first_releases_index_is_built_anew():
    store_race(ANA, BEN)
    before = progress_of("ab")
    with closing(sqlite3.connect(index_path())) as index:
        index.executescript("ALTER TABLE games_7 RENAME TO seats; PRAGMA user_version = 1")
    assert progress_of("ab") == before
    assert b"seats" not in index_path().read_bytes()


@pytest.mark.parametrize(
    "spoil",
    [
        lambda path: path.write_bytes(b"rubbish" * 1000),
        lambda path: path.write_bytes(path.read_bytes().replace(b"calls", b"calXs")),
        lambda path: (path.unlink(), path.mkdir()),
    ],
)
def test_progress_needs_no_sound_index(spoil):
    store_race(ANA, BEN)
    before = progress_of("ab")
    spoil(index_path())
    assert progress_of("ab") == before


def test_the_csv_suits_french_excel_and_names_stay_text():
    names = ["=1+1", "+1", "-1", "@A1", "\t=1", "＝1", "1/2", 'Léa; "M"']
    data = csv_bytes([[name, 5, None] for name in names])
    assert data.startswith(b"\xef\xbb\xbf'=1+1;5;\r\n")
    read = [cells[0] for cells in csv.reader(data.decode("utf-8-sig").splitlines(), delimiter=";")]
    assert read == [*(f"'{name}" for name in names[:-1]), names[-1]]


def test_a_handicap_goes_by_the_latest_reactions():
    for minute in range(31):
        store_race(BEN, ANA, f"2026-03-02T09:{minute:02}:00+01:00")
    for minute in range(16):
        store_race(ANA, BEN, f"2026-03-09T09:{minute:02}:00+01:00")
    assert median_reactions(pupils("ab")) == {"a": (500, 30), "b": (800, 30)}
