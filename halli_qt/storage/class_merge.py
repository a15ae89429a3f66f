"""Adds a saved class to what this computer has, so that nothing is lost or doubled."""

from collections.abc import Iterable
from dataclasses import fields, replace
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from halli_qt import safe_files
from halli_qt.storage import disk
from halli_qt.storage.class_database import ClassTables, PupilRow
from halli_qt.storage.class_file import SavedClass
from halli_qt.storage.classes import ClassStore, hashed, without_strangers
from halli_qt.storage.disk import Mishap, Trouble
from halli_qt.storage.practice_file import PracticeFile
from halli_qt.storage.pupil import StoredRow
from halli_qt.storage.seats import ANONYMOUS, StoredSeat, edit_seats, seats_of

_Row = TypeVar("_Row", bound=StoredRow)
_LocalIds = dict[str, str]  # for each child of the file who is taken, their id on this computer


class Gain(NamedTuple):
    """What was new. After an obstacle, opening the file again adds the rest."""

    pupils: int = 0
    games: int = 0
    practice: int = 0
    obstacle: Mishap | None = None


def erased_here(store: ClassStore, saved: SavedClass) -> list[PupilRow]:
    """Returns the file's children who were erased on this computer.

    Whoever opens a class that was erased whole wants it back, so its children are not among them.
    """
    tables = store.database.tables
    is_back = saved.group.id not in tables.groups
    erased = {key for key, row in tables.erased.items() if row.group_id or not is_back}
    return [row for row in saved.tables.pupils.values() if _hashes(row) & erased]


def erased_there(store: ClassStore, saved: SavedClass) -> list[str]:
    """Returns the ids of this computer's children who were erased where the file was saved."""
    pupils = store.database.tables.pupils.values()
    return [row.id for row in pupils if _hashes(row) & saved.tables.erased.keys()]


def merge_class(store: ClassStore, saved: SavedClass, bring_back: bool = False) -> Gain:
    """The list of names goes first, so that whatever else arrives can be erased."""
    before = store.database.tables
    unwanted = set() if bring_back else {row.id for row in erased_here(store, saved)}
    local_ids = _local_ids(before, saved, unwanted)
    store.database.change(_merged_tables(before, saved.tables, local_ids))
    if obstacle := store.folder.save_and_check(store.path):
        store.database.change(before)
        return Gain(obstacle=obstacle)
    pupils = len(set(local_ids.values()) - before.pupils.keys())
    try:
        games = _merge_records(store, saved, local_ids)
    except OSError as error:
        return Gain(pupils, obstacle=Mishap(Trouble.UNWRITABLE, store.folder.records, error))
    return Gain(pupils, games, *_merge_practice(store, saved, local_ids))


def _hashes(row: PupilRow) -> set[str]:
    return {hashed(one) for one in (row.id, *row.other_ids)}


def _local_ids(here: ClassTables, saved: SavedClass, unwanted: set[str]) -> _LocalIds:
    """A newcomer who was entered on both computers has two ids, and is known by their name."""
    by_id = {one: row.id for row in here.pupils.values() for one in (*row.other_ids, row.id)}
    rows = [row for row in saved.tables.pupils.values() if row.id not in unwanted]
    known = {row.id: by_id[one] for row in rows for one in (*row.other_ids, row.id) if one in by_id}
    gone_there, taken = saved.moved_away | saved.tables.erased.keys(), set(known.values())
    by_name = {
        row.name.casefold(): row.id
        for row in here.pupils.values()
        if row.group_id == saved.group.id and row.id not in taken and not _hashes(row) & gone_there
    }
    return {row.id: known.get(row.id) or by_name.pop(row.name.casefold(), row.id) for row in rows}


def _merged_tables(here: ClassTables, there: ClassTables, local_ids: _LocalIds) -> ClassTables:
    def local(ids: Iterable[str]) -> tuple[str, ...]:
        return tuple(local_ids[one] for one in ids if one in local_ids)

    rows: list[StoredRow] = []
    for group in there.groups.values():
        teams = tuple(map(local, group.relay_teams))
        rows.append(_merged_row(here.groups.get(group.id), replace(group, relay_teams=teams)))
    for small in there.small_groups.values():
        members = local(small.members)
        rows.append(_merged_row(here.small_groups.get(small.id), replace(small, members=members)))
    for file_id, local_id in local_ids.items():
        row = there.pupils[file_id]
        row = replace(row, id=local_id, other_ids=(row.other_ids | {file_id}) - {local_id})
        rows.append(_merged_row(here.pupils.get(local_id), row))
    tables = here.with_rows(*rows, *there.erased.values())
    # Nobody who is listed counts as erased.
    listed = [one for row in tables.pupils.values() for one in _hashes(row)]
    return without_strangers(tables.without_rows(*listed))


def _merged_row(ours: _Row | None, theirs: _Row) -> _Row:
    """Each field takes its later change, and a set takes the members of both."""
    if ours is None:
        return theirs
    values: dict[str, Any] = {"changed": dict(ours.changed)}
    for name in {one.name for one in fields(ours)} - {"id", "changed"}:
        if isinstance(value := getattr(theirs, name), frozenset):
            values[name] = value | getattr(ours, name)
        elif (time := theirs.changed.get(name, 0)) > ours.changed.get(name, 0):
            values[name], values["changed"][name] = value, time
        elif name not in ours.changed and not getattr(ours, name):
            values[name] = value  # such as an age that only one list gave
    return replace(ours, **values)


def _merge_records(store: ClassStore, saved: SavedClass, local_ids: _LocalIds) -> int:
    def localise(seat: StoredSeat) -> None:
        if not seat.is_robot and (not seat.ids or set(seat.ids) - local_ids.keys()):
            seat.anonymise(set(seat.ids) - local_ids.keys())
        if seat.ids:
            seat.details["ids"] = [local_ids.get(one, "") for one in seat.ids]

    folder, arriving, new = store.folder, {}, 0
    for name, record in saved.records.items():
        if any(local_ids.keys() & seat.ids for seat in seats_of(record)):
            arriving[folder.records / name] = edit_seats(record, localise)

    def merged(path: Path, ours: bytes) -> bytes:
        return _merged_record(ours, arriving[path]) if path in arriving else ours

    with folder.rewriting_records(merged):
        for path, theirs in arriving.items():
            if not (ours := disk.content(path)):
                # Not flushed one by one, which would take minutes: the file is still there to open.
                disk.write_in_place(path, theirs)
                new += 1
            elif (record := merged(path, ours)) != ours:
                safe_files.replace_whole(path, record)
    return new


def _merged_record(ours: bytes, theirs: bytes) -> bytes:
    """The game may have been carried on, and either side may know a seat that the other hid."""
    our_seats, their_seats = seats_of(ours), seats_of(theirs)
    if len(our_seats) != len(their_seats):
        return ours if our_seats else theirs

    def complete(seat: StoredSeat) -> None:
        our, their = our_seats[seat.number], their_seats[seat.number]
        known = their if our.name == ANONYMOUS != their.name else our
        seat.name, seat.details = known.name, dict(known.details)
        if our.ids and len(our.ids) == len(their.ids):
            seat.details["ids"] = [a or b for a, b in zip(our.ids, their.ids, strict=True)]

    return edit_seats(max(ours, theirs, key=lambda record: record.count(b"\n")), complete)


def _merge_practice(
    store: ClassStore, saved: SavedClass, local_ids: _LocalIds
) -> tuple[int, Mishap | None]:
    file, pupils = PracticeFile(store.folder), store.database.tables.pupils
    discarded = {(row.id, key) for row in pupils.values() for key in row.discarded}
    known = {one.key for one in file.rounds()}
    new = {
        one.key: one._replace(pupil=local_id)
        for one in saved.practice
        if (local_id := local_ids.get(one.pupil))
        and one.key not in known
        and (local_id, one.key) not in discarded
    }
    if new:
        file.keep_all(new)
    return len(new), file.delete(lambda one: (one.pupil, one.key) in discarded)
