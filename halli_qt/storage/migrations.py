"""Brings what earlier releases stored up to date, as it is loaded.

No other module knows an old shape. Never edit a released step.
"""

import sqlite3
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from halli_qt.storage.convert import Json, to_json
from halli_qt.storage.disk import NewerFileError
from halli_qt.storage.pupil import latest_birth_date

DATABASE_STEPS: list[tuple[str, ...]] = [
    (
        "CREATE TABLE groups (id TEXT PRIMARY KEY NOT NULL, name TEXT NOT NULL)",
        """CREATE TABLE pupils (
            id TEXT PRIMARY KEY NOT NULL,
            group_id TEXT NOT NULL,
            name TEXT NOT NULL,
            avatar TEXT NOT NULL,
            age INTEGER,
            handicap_ms INTEGER NOT NULL DEFAULT 0,
            absent_until REAL NOT NULL DEFAULT 0
        )""",
    ),
    ("ALTER TABLE pupils ADD COLUMN school_class TEXT NOT NULL DEFAULT ''",),
    (
        "ALTER TABLE groups ADD COLUMN archived FLAG NOT NULL DEFAULT 0",
        "ALTER TABLE groups ADD COLUMN relay_teams JSONTEXT NOT NULL DEFAULT '[]'",
        "ALTER TABLE groups ADD COLUMN set_up JSONTEXT NOT NULL DEFAULT '{}'",
        "ALTER TABLE groups ADD COLUMN changed JSONTEXT NOT NULL DEFAULT '{}'",
        "ALTER TABLE pupils RENAME TO old_pupils",
        """CREATE TABLE pupils (
            id TEXT PRIMARY KEY NOT NULL,
            group_id TEXT NOT NULL,
            name TEXT NOT NULL,
            avatar TEXT NOT NULL,
            born TEXT,
            school_class TEXT NOT NULL,
            handicap_ms INTEGER NOT NULL,
            absent_until REAL NOT NULL,
            more_time FLAG NOT NULL DEFAULT 0,
            comment TEXT NOT NULL DEFAULT '',
            discarded JSONTEXT NOT NULL DEFAULT '[]',
            other_ids JSONTEXT NOT NULL DEFAULT '[]',
            changed JSONTEXT NOT NULL DEFAULT '{}'
        )""",
        # Nothing tells when an age was given, so it counts from the day of this step.
        """INSERT INTO pupils
            (id, group_id, name, avatar, born, school_class, handicap_ms, absent_until)
            SELECT id, group_id, name, avatar, latest_birth_date(age), school_class, handicap_ms,
                absent_until
            FROM old_pupils ORDER BY rowid""",
        "DROP TABLE old_pupils",
        """CREATE TABLE small_groups (
            id TEXT PRIMARY KEY NOT NULL,
            group_id TEXT NOT NULL,
            name TEXT NOT NULL,
            members JSONTEXT NOT NULL,
            changed JSONTEXT NOT NULL
        )""",
        """CREATE TABLE erased (
            id TEXT PRIMARY KEY NOT NULL, group_id TEXT NOT NULL, changed JSONTEXT NOT NULL
        )""",
    ),
]


def migrate_database(database: sqlite3.Connection) -> None:
    """Runs in the caller's transaction, so a step that fails leaves the file as it was."""
    version: int = database.execute("PRAGMA user_version").fetchone()[0]
    if version > len(DATABASE_STEPS):
        raise NewerFileError
    database.create_function("latest_birth_date", 1, lambda age: to_json(latest_birth_date(age)))
    for number, step in enumerate(DATABASE_STEPS[version:], version + 1):
        for statement in step:
            database.execute(statement)
        database.execute(f"PRAGMA user_version = {number}")


def migrate_document(path: Path, content: Json) -> None:
    """Changes the content of a JSON file in place. A damaged one is left to its reader."""
    if step := _DOCUMENT_STEPS.get(path.name):
        with suppress(LookupError, TypeError, AttributeError, ValueError, OSError):
            step(content, path.parent)


def migrate_record_header(line: Json) -> Json:
    """Returns a record's first line as format 3 would have it. A wrong value is left as it is."""
    if line["format"] >= 3:
        return line
    header = line | {"steered": True}  # its flips name no cards, so its dealer is replayed
    if line["format"] == 1:  # which passed over unknown keys
        header.pop("together", None)
    header["little_ones"] = _was_for_little_ones(line.get("options"))
    return header


def keys_unknown_to_record(header: Json) -> frozenset[str]:
    """Returns the keys that meant nothing in the later lines of a record with this first line."""
    if header["format"] >= 3:
        return frozenset()
    rulings = ("give", "void") if header["format"] == 1 or "together" in header else ()
    return frozenset({"card", "about", "late", "shown", *rulings})


def _was_for_little_ones(options: object) -> bool:
    """Before it was stored, this was told by a grace that no other choice gave."""
    grace_ms = options.get("grace_ms") if isinstance(options, dict) else None
    return isinstance(grace_ms, int | float) and grace_ms >= 1000


def _mark_little_ones(content: Json) -> None:
    for choices in content.values():
        if _was_for_little_ones(choices):
            choices.setdefault("little_ones", True)


def _migrate_settings(content: Json, folder: Path) -> None:
    _mark_little_ones(content)
    last_game = content["last_game"]
    # The first release stored whole paths, which may lead into the folder's old place.
    record = Path(last_game["record"])
    if record.parent.name == "records" and (folder / "records" / record.name).exists():
        last_game["record"] = f"records/{record.name}"
    _mark_handsets([*last_game["seats"], [last_game.get("shared_bell")]])


def _migrate_tournament(content: Json, _folder: Path) -> None:
    _mark_little_ones(content)
    if content["format"] == 1:
        content["terms"].setdefault("one_bell", content.get("shared_bell") is not None)
        _mark_handsets([*content["bells"], [content.get("shared_bell")]])


def _mark_handsets(seats: list[Any]) -> None:
    """The first release stored no flag for a handset, and nothing else had several buttons."""
    for binding in (one for seat in seats for one in seat if one and len(one) == 3):
        kind, _label, controls = binding
        binding.append(kind == "hid" and len(controls) > 1)


def _migrate_practice(content: Json, _folder: Path) -> None:
    """Format 1 counted chances by reason, and did not note which total a sum had to make."""
    if content["format"] != 1:
        return
    topics = {"sad-clown": "sad-clowns", "veto": "vetoes", "five": "sums", "wrong-sum": "sums"}
    topics |= {animal: f"animals/{animal}" for animal in ("pig", "monkey", "elephant")}
    for one in (one for one in content.values() if isinstance(one, dict)):
        topics["pair"] = "pairs" if one["game"] == "junior" else "twins"
        for name in one.keys() & {"calls", "seen", "traps", "held"}:
            one[name] = {topics.get(reason, reason): n for reason, n in one[name].items()}


_DOCUMENT_STEPS: dict[str, Callable[[Json, Path], None]] = {
    "practice.json": _migrate_practice,
    "settings.json": _migrate_settings,
    "tournament.json": _migrate_tournament,
}
