"""Erases players from everything stored. Their seats stay, so that others keep their results."""

import json
import os
import re
from collections.abc import Callable, Collection
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from halli_qt.safe_files import replace_whole, retry_while_held
from halli_qt.storage import opened_reports
from halli_qt.storage.class_database import REPLACED
from halli_qt.storage.classes import ClassStore
from halli_qt.storage.disk import Mishap, Trouble, files_in
from halli_qt.storage.practice_file import PracticeFile
from halli_qt.storage.progress_index import delete_index, index_path
from halli_qt.storage.pupil import Pupil
from halli_qt.storage.record import MOST_BYTES
from halli_qt.storage.seats import ANONYMOUS, StoredSeat, edit_seats
from halli_qt.storage.tournament_file import PARTY_FILE, TournamentFile


class Erasure(NamedTuple):
    obstacle: Mishap | None  # if any, they are still listed, so that it can be tried again
    set_aside: list[Path]  # damaged files, which are never changed, that still hold them


def erase(
    store: ClassStore,
    pupils: Collection[Pupil],
    group_id: str | None = None,
    forget: Callable[[Collection[str], str | None], Mishap | None] = lambda _ids, _group: None,
) -> Erasure:
    """The list of names goes last: after a crash or a failure, erasing can be done again.

    `forget` erases them from the files that the running app holds, and returns any obstacle.
    """
    folder, names = store.folder, {pupil.id: pupil.name for pupil in pupils}
    folded = {name.casefold() for name in names.values()}
    failures: list[Mishap] = []

    def attempt(path: Path, step: Callable[..., object], *arguments: object) -> None:
        try:
            step(*arguments)
        except OSError as error:
            failures.append(Mishap(Trouble.UNWRITABLE, path, error))

    def anonymise(seat: StoredSeat) -> None:
        # A name that was typed, or saved under an id that has been lost, may be theirs too.
        is_known = seat.is_robot or any(map(store.pupil, seat.ids))
        named = {seat.name.casefold(), *seat.name.casefold().split(" & ")}
        if names.keys() & seat.ids or (named & folded and not is_known):
            seat.anonymise(names)

    def erase_from_files() -> None:
        with folder.rewriting_records(lambda _path, record: edit_seats(record, anonymise)):
            for path in files_in(folder.records, "*.jsonl*"):  # drafts of a rewrite too
                attempt(path, _erase_from_record, path, names, anonymise)
            # Only a crash leaves a draft. The other file is one that the good copy has replaced.
            for pattern in ("*.json.*.part", "*.sqlite.*.part", f"*.{REPLACED}-*"):
                for path in files_in(folder.path, pattern):
                    attempt(path, retry_while_held, path, path.unlink)
        attempt(index_path(), delete_index)
        attempt(opened_reports.folder(), opened_reports.delete_all)

    attempt(folder.records, erase_from_files)
    obstacle = (
        next(iter(failures), None)
        or TournamentFile(folder).forget(names)
        or TournamentFile(folder, PARTY_FILE).forget(names)
        or forget(names, group_id)
        or PracticeFile(folder).delete(lambda one: one.pupil in names)
        or store.remove(names, group_id)
    )
    return Erasure(obstacle, [] if obstacle else _damaged_files_holding(folder.path, names))


def _erase_from_record(
    path: Path, names: dict[str, str], anonymise: Callable[[StoredSeat], None]
) -> None:
    with path.open("rb") as file:
        first_line = file.readline(MOST_BYTES)
        try:
            json.loads(first_line)
        except (ValueError, RecursionError):
            new_line, is_stub = _blotted(first_line, names), first_line.startswith(b'{"format"')
        else:
            new_line, is_stub = edit_seats(first_line, anonymise), False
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


def _damaged_files_holding(folder: Path, names: dict[str, str]) -> list[Path]:
    """A damaged database has other ids if the group was entered again, so names count too."""
    traces, files = [text.encode() for pair in names.items() for text in pair], []
    for path in sorted(folder.glob("*.damaged-*")):
        with suppress(OSError):
            content = path.read_bytes()
            files += [path] if any(trace in content for trace in traces) else []
    return files
