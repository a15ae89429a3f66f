"""One class with its results, as a ZIP file to keep or to open on another computer."""

import re
import zlib
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

import msgspec

from halli_qt import safe_files
from halli_qt.storage import disk
from halli_qt.storage.class_database import ClassTables, PupilRow
from halli_qt.storage.classes import ClassStore, hashed
from halli_qt.storage.convert import Json, from_json
from halli_qt.storage.disk import NewerFileError
from halli_qt.storage.folder import DataFolder
from halli_qt.storage.practice_file import PracticeFile, PracticeRound
from halli_qt.storage.pupil import LONGEST_COMMENT, Group, SmallGroup
from halli_qt.storage.record_error import Fault, RecordError
from halli_qt.storage.record_reader import parse_record
from halli_qt.storage.seats import StoredSeat, edit_seats, pupils_in, seats_of

FORMAT = 1
SUFFIX = ".halli"
MOST_BYTES = 30_000_000
MOST_UNPACKED_BYTES = 100_000_000
MOST_JSON_BYTES = 10_000_000
MOST_RECORDS = 10_000
MOST_PUPILS = 2000
_CLASS, _PRACTICE, _RECORDS = "class.json", "practice.json", "records/"
# A name that every system takes for a plain file in the records folder.
_RECORD_NAME = re.compile(r"(?!(con|prn|aux|nul|com\d|lpt\d)\b)\w[\w .()-]{0,100}\.jsonl", re.I)


class ClassFileError(Exception):
    def __init__(self, fault: Fault) -> None:
        super().__init__(fault.name)
        self.fault = fault


@dataclass(frozen=True, slots=True)
class _Contents:
    """What `class.json` holds."""

    format: int
    tables: ClassTables
    moved_away: frozenset[str]
    records: list[str]  # since a ZIP's own list of its entries has no checksum


@dataclass(frozen=True, slots=True)
class SavedClass:
    tables: ClassTables  # the rows of one class
    moved_away: frozenset[str]  # hashed ids of children who have gone to another class
    records: dict[str, bytes]  # by file name
    practice: list[PracticeRound]

    @property
    def group(self) -> Group:
        (group,) = self.tables.groups.values()
        return group


def save_class(store: ClassStore, group_id: str, path: Path) -> int:
    """Returns how many damaged games were left out. Raises OSError or ClassFileError."""
    everything, practice = store.database.tables, PracticeFile(store.folder)
    pupils = {key: row for key, row in everything.pupils.items() if row.group_id == group_id}
    tables = ClassTables().with_rows(
        everything.groups[group_id],
        *pupils.values(),
        *(row for row in everything.small_groups.values() if row.group_id == group_id),
        *(row for row in everything.erased.values() if row.group_id == hashed(group_id)),
    )
    moved = (row.id for row in everything.pupils.values() if "group_id" in row.changed)
    moved_away = frozenset(hashed(one) for one in moved if one not in pupils)
    records = _records_of(store.folder, set(pupils))
    sound = [name for name, record in records.items() if not _fault_of(name, record)]
    rounds = [one for one in practice.rounds() if one.pupil in pupils]
    if (obstacle := store.folder.obstacle(practice.path)) and obstacle.keeps_from_reading:
        raise obstacle.error or ClassFileError(Fault.NEWER)

    def hide_strangers(seat: StoredSeat) -> None:
        strangers = set(seat.ids) - pupils.keys()
        if not seat.is_robot and (strangers or not seat.ids):
            seat.anonymise(strangers)

    with safe_files.replacing(path) as draft:
        with ZipFile(draft, "w", ZIP_DEFLATED) as archive:
            archive.writestr(
                _CLASS, msgspec.json.encode(_Contents(FORMAT, tables, moved_away, sound))
            )
            archive.writestr(_PRACTICE, practice.encode({one.key: one for one in rounds}))
            for name in sound:
                archive.writestr(_RECORDS + name, edit_seats(records[name], hide_strangers))
            _check_size(archive)
        if draft.stat().st_size > MOST_BYTES:
            raise ClassFileError(Fault.TOO_LARGE)
    return len(records) - len(sound)


def read_class(folder: DataFolder, path: Path) -> SavedClass:
    """Checks the whole file, and changes nothing. Raises OSError or ClassFileError."""
    if path.stat().st_size > MOST_BYTES:
        raise ClassFileError(Fault.TOO_LARGE)
    data = BytesIO(path.read_bytes())
    try:
        with ZipFile(data) as archive:
            return _read(folder, archive)
    except NewerFileError:
        raise ClassFileError(Fault.NEWER) from None
    # RuntimeError is a password, an unknown compression, or JSON that is nested too deeply.
    except (BadZipFile, zlib.error, EOFError, ValueError, KeyError, RuntimeError, OSError):
        raise ClassFileError(Fault.DAMAGED) from None


def _read(folder: DataFolder, archive: ZipFile) -> SavedClass:
    _check_size(archive)
    saved = from_json(msgspec.json.decode(archive.read(_CLASS)), Json)
    if from_json(saved.get("format"), int) > FORMAT:
        raise NewerFileError
    contents = from_json(saved, _Contents)
    _check_rows(contents.tables)
    practice = PracticeFile(folder).decode(archive.read(_PRACTICE))
    records = {name: archive.read(_RECORDS + name) for name in dict.fromkeys(contents.records)}
    for name, record in records.items():
        if fault := _fault_of(name, record):
            raise ClassFileError(fault)
    rounds = [one for one in practice.values() if one]
    return SavedClass(contents.tables, contents.moved_away, records, rounds)


def _check_size(archive: ZipFile) -> None:
    """An entry is never unpacked beyond the size that it declares."""
    entries = archive.infolist()
    if (
        len(entries) > MOST_RECORDS + 2
        or sum(one.file_size for one in entries) > MOST_UNPACKED_BYTES
        or any(archive.getinfo(name).file_size > MOST_JSON_BYTES for name in (_CLASS, _PRACTICE))
    ):
        raise ClassFileError(Fault.TOO_LARGE)


def _check_rows(tables: ClassTables) -> None:
    (group,) = tables.groups.values()
    if len(tables.pupils) > MOST_PUPILS:
        raise ClassFileError(Fault.TOO_LARGE)
    members: list[PupilRow | SmallGroup] = [*tables.pupils.values(), *tables.small_groups.values()]
    texts = [group.name, *(one.name for one in members)]
    texts += [text for one in tables.pupils.values() for text in (one.comment, one.school_class)]
    if ClassTables().with_rows(group, *members, *tables.erased.values()) != tables:
        raise ValueError("a row is not listed under its id")
    if any(not one.id or one.group_id != group.id for one in members):
        raise ValueError("a row is of another class")
    if max(map(len, texts)) > LONGEST_COMMENT:
        raise ValueError("a text is longer than the app allows")


def _fault_of(name: str, record: bytes) -> Fault | None:
    try:
        parse_record(record)
    except RecordError as error:
        return error.fault
    return None if _RECORD_NAME.fullmatch(name) else Fault.DAMAGED


def _records_of(folder: DataFolder, pupil_ids: set[str]) -> dict[str, bytes]:
    saved = (one for one in disk.files_in(folder.records, "*.jsonl") if pupil_ids & pupils_in(one))
    records = {path: disk.content(path) or b"" for path in saved} | folder.unsaved_records()
    return {
        path.name: record
        for path, record in records.items()
        if any(pupil_ids.intersection(seat.ids) for seat in seats_of(record))
    }
