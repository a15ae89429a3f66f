"""Erases players from everything stored. Their seats stay, so that others keep their results."""

import json
import os
import re
from collections.abc import Callable, Collection
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from halli_qt.held_files import retry_while_held
from halli_qt.storage import opened_reports
from halli_qt.storage.classes import ClassStore
from halli_qt.storage.disk import Mishap, Trouble, replace_whole
from halli_qt.storage.practice_file import PracticeFile
from halli_qt.storage.progress_index import delete_index, index_path
from halli_qt.storage.pupil import Pupil
from halli_qt.storage.record import MOST_BYTES
from halli_qt.storage.tournament_file import TournamentFile

ANONYMOUS = "?"  # the same in every language


class Erasure(NamedTuple):
    obstacle: Mishap | None  # if any, they are still listed, so that it can be tried again
    set_aside: list[Path]  # damaged copies, which are never changed, that still hold them

    @property
    def done(self) -> bool:
        return self.obstacle is None


def erase(store: ClassStore, pupils: Collection[Pupil], group_id: str | None = None) -> Erasure:
    """The list of names goes last: after a crash or a failure, erasing can be done again."""
    folder, names = store.folder, {pupil.id: pupil.name for pupil in pupils}
    failures: list[Mishap] = []

    def attempt(path: Path, step: Callable[..., object], *arguments: object) -> None:
        try:
            step(*arguments)
        except OSError as error:
            failures.append(Mishap(Trouble.UNWRITABLE, path, error))

    def erase_from_files() -> None:
        with folder.rewriting_records(partial(_without, names)):
            for path in _listed(folder.records, "*.jsonl*"):  # drafts of a rewrite too
                attempt(path, _erase_from_record, path, names)
            for path in _listed(folder.path, "*.part"):  # only a crash leaves one
                if path.name.startswith(
                    (store.path.name, tournament.path.name, practice.path.name)
                ):
                    attempt(path, retry_while_held, path, path.unlink)
        attempt(index_path(), delete_index)
        attempt(opened_reports.folder(), opened_reports.delete_all)

    tournament, practice = TournamentFile(folder), PracticeFile(folder)
    attempt(folder.records, erase_from_files)
    obstacle = (
        failures[0]
        if failures
        else tournament.forget(names)
        or practice.delete(lambda one: one.pupil in names)
        or store.remove(names, group_id)
    )
    copies = [*_copies_holding(store.path, names), *_copies_holding(practice.path, names)]
    return Erasure(obstacle, [] if obstacle else copies)


def _listed(folder: Path, pattern: str) -> list[Path]:
    """Unlike `glob`, it does not take a folder that cannot be read for an empty one."""
    if folder.is_file():  # systems differ in the error that listing one gives
        return []
    try:
        return [path for path in folder.iterdir() if path.match(pattern)]
    except (FileNotFoundError, NotADirectoryError):
        return []


def _without(names: dict[str, str], record: bytes) -> bytes:
    first_line, _, events = record.partition(b"\n")
    new_line = _anonymised(json.loads(first_line), names)
    return new_line + events if new_line else record


def _erase_from_record(path: Path, names: dict[str, str]) -> None:
    with path.open("rb") as file:
        first_line = file.readline(MOST_BYTES)
        try:
            header = json.loads(first_line)
        except (ValueError, RecursionError):
            new_line, is_stub = _blotted(first_line, names), first_line.startswith(b'{"format"')
        else:
            new_line, is_stub = _anonymised(header, names) or first_line, False
        if new_line == first_line and not is_stub:
            return
        events, status = file.read(), path.stat()
    if is_stub and not events:
        # Cut short before its first event: it holds names, but no game.
        retry_while_held(path, path.unlink)
    elif new_line != first_line:
        replace_whole(path, new_line + events)
        with suppress(OSError):
            os.utime(path, ns=(status.st_atime_ns, status.st_mtime_ns))


def _anonymised(header: Any, names: dict[str, str]) -> bytes | None:
    """Works on the JSON itself, so that keys of a newer version are kept."""
    if not isinstance(header, dict):
        return None
    seats, players, changed = header.get("seats"), header.get("players"), False
    for number, seat in enumerate(seats if isinstance(seats, list) else []):
        ids = seat.get("ids") if isinstance(seat, dict) else None
        if not isinstance(ids, list) or names.keys().isdisjoint(map(str, ids)):
            continue
        # An empty id keeps a team a team; else its rings would pass to the member who is left.
        seat["ids"] = ["" if str(one) in names else one for one in ids]
        seat.pop("avatar", None)
        if isinstance(players, list) and number < len(players):
            players[number] = ANONYMOUS  # a team too, as it is called after a member's picture
        changed = True
    if not changed:
        return None
    return json.dumps(header, ensure_ascii=False).encode(errors="backslashreplace") + b"\n"


def _blotted(line: bytes, names: dict[str, str]) -> bytes:
    """A damaged header has no seats to go by, so every mention goes."""
    erased = {pupil_id.encode() for pupil_id in names}
    mentioned = [one for one in erased if one in line]
    for pupil_id in mentioned:
        line = line.replace(pupil_id, b"")
    if mentioned:
        line = re.sub(rb'("players": ?\[)[^\]]*', rb"\1", line)  # they may have been renamed since
        line = re.sub(rb'("avatar": ?")[^"]*', rb"\1", line)
    for name in names.values():
        spelt = re.escape(json.dumps(name, ensure_ascii=False)[1:-1].encode())
        line = re.sub(rb'(?<=[" ])%b(?=[", ])' % spelt, ANONYMOUS.encode(), line)
    return line


def _copies_holding(database: Path, names: dict[str, str]) -> list[Path]:
    """A damaged database has other ids if the group was entered again, so names count too."""
    traces, copies = [text.encode() for pair in names.items() for text in pair], []
    for path in sorted(database.parent.glob(f"{database.name}.damaged-*")):
        with suppress(OSError):
            content = path.read_bytes()
            copies += [path] if any(trace in content for trace in traces) else []
    return copies
