"""Brings what earlier releases stored up to date, as it is loaded.

No other module knows an old shape, except the record reader. Never edit a released step.
"""

import sqlite3
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from halli_qt.storage.convert import Json
from halli_qt.storage.disk import NewerFileError

STEPS: list[tuple[str, ...]] = [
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
]


def migrate(database: sqlite3.Connection) -> None:
    """For a copy in memory, so a step that fails leaves the file as it was."""
    version: int = database.execute("PRAGMA user_version").fetchone()[0]
    if version > len(STEPS):
        raise NewerFileError
    with database:
        for step in STEPS[version:]:
            for statement in step:
                database.execute(statement)
        database.execute(f"PRAGMA user_version = {len(STEPS)}")


def migrate_document(path: Path, content: Json) -> None:
    """Changes the content of a JSON file in place. A damaged one is left to its reader."""
    if step := _DOCUMENT_STEPS.get(path.name):
        with suppress(LookupError, TypeError, AttributeError, ValueError, OSError):
            step(content, path.parent)


def _migrate_settings(content: Json, folder: Path) -> None:
    last_game = content["last_game"]
    # The first release stored whole paths, which may lead into the folder's old place.
    record = Path(last_game["record"])
    if record.parent.name == "records" and (folder / "records" / record.name).exists():
        last_game["record"] = f"records/{record.name}"
    _mark_handsets([*last_game["seats"], [last_game.get("shared_bell")]])


def _migrate_tournament(content: Json, _folder: Path) -> None:
    if content["format"] == 1:
        content["from_format_1"] = True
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
