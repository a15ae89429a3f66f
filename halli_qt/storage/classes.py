"""Saved groups of players."""

import time
from collections.abc import Collection, Iterable
from dataclasses import replace
from hashlib import sha256
from itertools import count
from typing import Any, TypeVar
from uuid import uuid4

from halli_qt.storage.class_database import ClassDatabase, ClassTables, ErasedRow, PupilRow
from halli_qt.storage.convert import to_json, with_saved
from halli_qt.storage.disk import Mishap
from halli_qt.storage.folder import DataFolder
from halli_qt.storage.practice_file import PracticeFile
from halli_qt.storage.pupil import (
    LONGEST_COMMENT,
    Group,
    NewPupil,
    Pupil,
    SmallGroup,
    StoredRow,
    age_on,
    latest_birth_date,
    today,
)

# Long enough for a school day or a party past midnight, and over by the next morning's lesson.
ABSENCE_S = 12 * 3600

_SetUp = TypeVar("_SetUp")
_Row = TypeVar("_Row", bound=StoredRow)


class ClassStore:
    """A file's faults raise nothing: the folder is told, and the store carries on in memory."""

    def __init__(self, folder: DataFolder) -> None:
        self.folder, self.database = folder, ClassDatabase(folder)
        self.path = self.database.path
        self.refresh()

    def refresh(self) -> None:
        """Takes up a file that has come back, or that another copy of the app has changed."""
        self.database.load()

    # Groups

    def groups(self, archived: bool = False) -> list[Group]:
        return [one for one in self._tables.groups.values() if one.archived == archived]

    def group(self, group_id: str) -> Group | None:
        return self._tables.groups.get(group_id)

    def add_group(self, name: str) -> Group:
        self._put(group := Group(uuid4().hex, _storable(name)))
        return group

    def rename_group(self, group_id: str, name: str) -> None:
        self._change(self.group(group_id), name=_storable(name))

    def archive(self, group_id: str, archived: bool = True) -> None:
        self._change(self.group(group_id), archived=archived)

    def set_up(self, group_id: str, default: _SetUp) -> _SetUp:
        """Reads the class's set-up into a dataclass, whose values stand where none is stored."""
        group = self.group(group_id)
        return with_saved(default, group.set_up) if group else default

    def keep_set_up(self, group_id: str, set_up: object) -> None:
        """The dataclass must hold no child's name or id, since erasing does not look into it."""
        if group := self.group(group_id):
            self._change(group, set_up=group.set_up | to_json(set_up))

    def keep_relay_teams(self, group_id: str, teams: Iterable[Iterable[str]]) -> None:
        own = tuple(self._members_among(group_id, team) for team in teams)
        self._change(self.group(group_id), relay_teams=own)

    # Small groups

    def small_groups(self, group_id: str) -> list[SmallGroup]:
        everyone = self._tables.small_groups.values()
        return [one for one in everyone if one.group_id == group_id and one.name]

    def add_small_group(self, group_id: str, name: str, members: Iterable[str]) -> SmallGroup:
        own = self._members_among(group_id, members)
        self._put(small := SmallGroup(uuid4().hex, group_id, _storable(name), own))
        return small

    def update_small_group(self, small: SmallGroup) -> None:
        own = self._members_among(small.group_id, small.members)
        old = self._tables.small_groups.get(small.id)
        self._change(old, name=_storable(small.name), members=own)

    def delete_small_group(self, small: SmallGroup) -> None:
        """Its row stays, with no name, so that an older class file does not bring it back."""
        self.update_small_group(replace(small, name="", members=()))

    # Pupils

    def pupils(self, group_id: str) -> list[Pupil]:
        """Returns them in the order in which they were added."""
        return [_as_of_now(row) for row in self._tables.pupils.values() if row.group_id == group_id]

    def pupil(self, pupil_id: str) -> Pupil | None:
        row = self._tables.pupils.get(pupil_id)
        return _as_of_now(row) if row else None

    def add_pupil(self, group_id: str, name: str, avatar: str, age: int | None = None) -> Pupil:
        return self.add_pupils(group_id, [(name, avatar, age)])[0]

    def add_pupils(
        self, group_id: str, new: Iterable[NewPupil | tuple[str, str, int | None]]
    ) -> list[Pupil]:
        rows = [
            PupilRow(
                uuid4().hex,
                group_id,
                _storable(one.name),
                one.avatar,
                one.born or latest_birth_date(one.age),
                _storable(one.school_class),
            )
            for one in (NewPupil(*given) for given in new)
        ]
        self._put(*rows)
        return list(map(_as_of_now, rows))

    def update(self, *pupils: Pupil) -> None:
        """Whoever has been erased stays erased. An age that is unchanged keeps its birthday."""
        rows = self._tables.pupils
        self._put(*(_updated(rows[one.id], one) for one in pupils if one.id in rows))

    def discard(self, pupil_id: str, key: str) -> None:
        """Takes a game (by its record's file name) or a practice round out of their progress."""
        if row := self._tables.pupils.get(pupil_id):
            self._change(row, discarded=row.discarded | {key})
            PracticeFile(self.folder).delete(lambda one: (one.pupil, one.key) == (pupil_id, key))

    def move(self, pupil_ids: Collection[str], group_id: str) -> None:
        """They keep their history, but leave their small groups and teams.

        Whoever meets a namesake gets a number after their name.
        """
        rows, moved = self._tables.pupils.values(), []
        taken = {row.name.casefold() for row in rows if row.group_id == group_id}
        for row in (row for row in rows if row.id in pupil_ids and row.group_id != group_id):
            names = (f"{row.name} {n}" if n > 1 else row.name for n in count(1))
            name = next(one for one in names if one.casefold() not in taken)
            taken.add(name.casefold())
            moved.append(with_changes(row, group_id=group_id, name=name))
        self.database.change(without_strangers(self._tables.with_rows(*moved)))

    def remove(self, pupil_ids: Collection[str], group_id: str | None = None) -> Mishap | None:
        """This is the last step of `erasing.erase`. They stay listed if it returns an obstacle."""
        before = self._tables
        rows = [r for r in before.pupils.values() if r.id in pupil_ids or r.group_id == group_id]
        small = [one.id for one in before.small_groups.values() if one.group_id == group_id]
        erased = [
            ErasedRow(hashed(one), "" if group_id else hashed(row.group_id))
            for row in rows
            for one in (row.id, *row.other_ids)
        ]
        left = before.without_rows(group_id or "", *small, *(row.id for row in rows))
        self.database.change(without_strangers(left.with_rows(*erased)))
        if obstacle := self.folder.save_and_check(self.path):
            self.database.change(before)
        return obstacle

    @property
    def _tables(self) -> ClassTables:
        return self.database.tables

    def _members_among(self, group_id: str, ids: Iterable[str]) -> tuple[str, ...]:
        return _members_among(self._tables, group_id, ids)

    def _change(self, row: StoredRow | None, **values: Any) -> None:
        if row and (changed := with_changes(row, **values)) is not row:
            self._put(changed)

    def _put(self, *rows: StoredRow) -> None:
        self.database.change(self._tables.with_rows(*rows))


def hashed(row_id: str) -> str:
    return sha256(row_id.encode()).hexdigest()[:32]


def with_changes(row: _Row, **values: Any) -> _Row:
    """Notes when each field changed. The times rise even if the computer's clock is wrong."""
    new = {name: value for name, value in values.items() if value != getattr(row, name)}
    times = {name: max(time.time(), row.changed.get(name, 0) + 0.001) for name in new}
    return replace(row, changed=row.changed | times, **new) if new else row


def without_strangers(tables: ClassTables) -> ClassTables:
    """Takes whoever is not in a class out of its small groups and relay teams."""
    rows: list[StoredRow] = []
    for group in tables.groups.values():
        teams = tuple(_members_among(tables, group.id, team) for team in group.relay_teams)
        rows += [replace(group, relay_teams=teams)] if teams != group.relay_teams else []
    for small in tables.small_groups.values():
        members = _members_among(tables, small.group_id, small.members)
        rows += [replace(small, members=members)] if members != small.members else []
    return tables.with_rows(*rows)


def _members_among(tables: ClassTables, group_id: str, ids: Iterable[str]) -> tuple[str, ...]:
    rows = (tables.pupils.get(one) for one in dict.fromkeys(ids))
    return tuple(row.id for row in rows if row and row.group_id == group_id)


def _as_of_now(row: PupilRow) -> Pupil:
    return Pupil(
        row.id,
        row.name,
        row.avatar,
        age_on(today(), row.born),
        max(0, row.handicap_ms),
        time.time() < row.absent_until,
        row.school_class,
        row.more_time,
        row.comment,
        row.discarded,
        row.born,
    )


def _updated(row: PupilRow, pupil: Pupil) -> PupilRow:
    absent_until = row.absent_until
    if pupil.absent != (time.time() < absent_until):
        absent_until = time.time() + ABSENCE_S if pupil.absent else 0
    fitting = (one for one in (pupil.born, row.born) if age_on(pupil.read_on, one) == pupil.age)
    return with_changes(
        row,
        name=_storable(pupil.name),
        avatar=pupil.avatar,
        born=next(fitting, latest_birth_date(pupil.age)),
        school_class=_storable(pupil.school_class),
        handicap_ms=round(pupil.handicap_ms),
        absent_until=absent_until,
        more_time=pupil.more_time,
        comment=_storable(pupil.comment[:LONGEST_COMMENT]),
    )


def _storable(text: str) -> str:
    """SQLite takes no lone surrogate, which a file name or the clipboard can hold."""
    return text.encode(errors="replace").decode()
