"""The one owner of the data folder. It keeps what it could not write, and tries again."""

import errno
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import datetime
from itertools import count
from pathlib import Path
from threading import Condition, Lock, Thread
from time import monotonic

from halli_qt.paths import data_folder
from halli_qt.storage import disk
from halli_qt.storage.disk import Mishap, NewerFileError, Trouble
from halli_qt.storage.folder_lock import FolderLock
from halli_qt.storage.record import MOST_BYTES, Record
from halli_qt.storage.record_reader import parse_record, read_record

# Puts this copy's changes into what someone else wrote. Raises ValueError or NewerFileError.
Merge = Callable[[bytes], bytes]

RETRY_S = 2.0
PATIENCE_S = 2.0  # with a disk that does not answer, where a game waits for it
LONG_PATIENCE_S = 10.0  # where the host does
_RECORDS_REMEMBERED = 64  # of those that are saved: a day's, in case their folder goes


@dataclass(slots=True)
class _File:
    data: bytes
    merge: Merge | None = None  # a shared file has one, and a record none
    precious: bool = True
    new: bool = False  # nothing under its name needs protecting
    written: int | None = None  # how much of `data` the system has
    flushed: int = 0  # how much of it is on the disk itself
    to_flush: int = 0
    retry_at: float = 0

    @property
    def unsaved(self) -> bool:
        return self.written != len(self.data) or self.flushed < self.to_flush


class DataFolder:
    """Raises nothing for a write that fails: it tells `on_mishap`, from whichever thread wrote.

    A record belongs to the copy of the app that plays it. The other files are shared.
    As it is made, it takes no lock and writes at once; see `claim` and `write_in_background`.
    """

    def __init__(self, on_mishap: Callable[[Mishap], object]) -> None:
        self.path, self._on_mishap = data_folder(), on_mishap
        self.records = self.path / "records"
        self._files: dict[Path, _File] = {}
        self._known: dict[Path, tuple[bytes, ...]] = {}  # contents that need no merging
        self._told: dict[Path, Mishap] = {}
        self._lock: FolderLock | None = None
        self._state = Condition()  # never held while the disk is used
        self._writing = Lock()
        self._thread: Thread | None = None
        self._asked = self._answered = 0
        self._behind = self._hurry = self._stalled = self._closed = False

    def claim(self) -> bool:
        """Whether this copy may change shared files. It may once the copy before it has quit."""
        self._lock = self._lock or FolderLock(self.path / "running.lock")
        return self._lock.take()

    def write_in_background(self) -> None:
        self._thread = Thread(target=self._work, name="saving", daemon=True)
        self._thread.start()

    def close(self) -> None:
        if self._closed:
            return
        self.save()
        with self._state:
            self._closed, self._on_mishap = True, lambda _mishap: None
            self._state.notify_all()
        if self._lock and not self._stalled:  # else the end of the process frees it
            self._lock.release()

    def report(self, mishap: Mishap) -> None:
        self._told[mishap.path] = mishap
        self._on_mishap(mishap)

    # Reading. What is not yet on the disk is served from memory.

    def read(self, path: Path) -> bytes | None:
        """A shared file, or None if there is none. Raises OSError."""
        file = self._files.get(path)
        if file and file.unsaved:
            return file.data
        found = _content(path)
        if file and not found:
            self._wake()
            return file.data
        if found is None:
            self._told.pop(path, None)
        return found

    def adopt(self, path: Path, data: bytes, merge: Merge, precious: bool = True) -> bool:
        """Says that what was read is sound. Returns False if it was not from the disk."""
        with self._state:
            if self.holds_back(path):
                return False
            self._files[path] = _File(data, merge, precious, written=len(data))
            self._known[path] = (data,)
            self._told.pop(path, None)
            return True

    def discard_as_damaged(self, path: Path) -> None:
        """What this copy last had of it takes its place."""
        try:
            if self._may_share():
                self._on_mishap(Mishap(Trouble.DAMAGED, disk.set_aside(path)))
                self._told.pop(path, None)
                self._wake()
        except OSError as error:
            self.report(Mishap(Trouble.UNREADABLE, path, error))

    def read_record(self, path: Path) -> Record:
        """Raises RecordError."""
        file = self._files.get(path)
        return parse_record(file.data) if file and file.unsaved else read_record(path)

    def unsaved_records(self) -> dict[Path, bytes]:
        """Those of the records folder."""
        files = self._all()
        return {at: one.data for at, one in files if one.unsaved and at.parent == self.records}

    def holds_back(self, path: Path) -> bool:
        return (file := self._files.get(path)) is not None and file.unsaved

    def name_of(self, record: Path) -> str:
        """For storing: it stays right when the folder is moved."""
        record, folder = record.absolute(), self.path.absolute()
        inside = record.is_relative_to(folder)
        return record.relative_to(folder).as_posix() if inside else str(record)

    def path_of(self, name: str) -> Path:
        """The reverse of `name_of`."""
        return self.path / name

    # Writing

    def write_shared(self, path: Path, data: bytes, merge: Merge, precious: bool = True) -> None:
        """The host is asked before a precious file is given up."""
        self._put(path, _File(data, merge, precious))

    def write_record(self, path: Path, data: bytes, new: bool) -> None:
        self._put(path, _File(data, new=new))

    def append(self, path: Path, line: bytes) -> None:
        self._files[path].data += line
        self._wake()

    def flush(self, path: Path) -> None:
        """Has a record put on the disk itself, as a shared file always is."""
        file = self._files[path]
        file.to_flush = len(file.data)
        self._wake()

    def save(self, patience_s: float = LONG_PATIENCE_S) -> None:
        """Tries everything now, and waits for that."""
        asked = self._wake(hurry=True)
        with self._state:
            if self._thread and not self._closed:
                self._stalled = not self._state.wait_for(
                    lambda: self._answered >= asked, patience_s
                )

    def save_in_play(self) -> None:
        """Waits briefly, and not at all for a disk that is still silent from the last time."""
        self.save(0 if self._stalled else PATIENCE_S)

    def insist(self, path: Path) -> Mishap | None:
        """Saves, and returns this file's obstacle."""
        self.save()
        return self.obstacle(path)

    def obstacle(self, path: Path) -> Mishap | None:
        """What keeps this file from being read or written, if anything."""
        silence = Mishap(Trouble.UNWRITABLE, path, _silence()) if self.holds_back(path) else None
        return self._told.get(path, silence)

    @contextmanager
    def rewriting_records(self, change: Callable[[bytes], bytes]) -> Iterator[None]:
        """Changes those in memory, and writes nothing while the caller changes those on disk."""
        if not self._writing.acquire(timeout=LONG_PATIENCE_S):
            raise _silence()
        try:
            for _, file in self._all():
                if not file.merge and (data := change(file.data)) != file.data:
                    file.written, file.data = None if file.unsaved else len(data), data
                    file.flushed = file.to_flush = 0
            yield
        finally:
            self._writing.release()

    # Before quitting

    def unsaved(self) -> list[Path]:
        """What would be missed."""
        return [path for path, file in self._all() if file.unsaved and file.precious]

    def save_elsewhere(self, place: Path) -> Path:
        """Into a new folder, laid out like the data folder. Raises OSError."""
        name = f"halli-qt {datetime.now():%Y-%m-%d %H-%M}"
        names = (place / (f"{name} ({n})" if n > 1 else name) for n in count(1))
        target, files = next(one for one in names if not one.exists()), self._all()
        for path, file in files:
            copy = target / path.name if file.merge else target / self.records.name / path.name
            if (told := self._told.get(path)) and told.trouble is not Trouble.UNWRITABLE:
                copy = copy.with_stem(f"{copy.stem}-new")  # copied back, it must not replace that
            disk.replace_whole(copy, file.data)
        for _, file in files:
            file.precious = False
        return target

    def _all(self) -> list[tuple[Path, _File]]:
        with self._state:
            return list(self._files.items())

    def _put(self, path: Path, file: _File) -> None:
        with self._state:
            self._files.pop(path, None)
            saved = [at for at, one in self._files.items() if not (one.merge or one.unsaved)]
            for old in saved[:-_RECORDS_REMEMBERED]:
                del self._files[old]
            self._files[path] = file
        self._wake()

    def _wake(self, hurry: bool = False) -> int:
        if self._thread is None:
            self._write_all(hurry=True)
        with self._state:
            self._asked += 1
            self._hurry |= hurry
            self._state.notify_all()
            return self._asked

    def _work(self) -> None:
        while True:
            with self._state:
                owing = any(file.unsaved for file in self._files.values())
                self._state.wait_for(
                    lambda: self._asked > self._answered or self._closed, RETRY_S if owing else None
                )
                if self._closed:
                    return
                asked, hurry, self._hurry = self._asked, self._hurry, False
            self._write_all(hurry)
            with self._state:
                self._answered, self._stalled = asked, False
                self._state.notify_all()

    def _write_all(self, hurry: bool) -> None:
        with self._writing:
            self._look_for_losses()
            # Records first: the shared files speak of them.
            for path, file in sorted(self._all(), key=lambda one: one[1].merge is not None):
                if file.unsaved and (hurry or monotonic() >= file.retry_at):
                    self._attempt(path, file)
            if self._behind and not any(map(self.holds_back, list(self._told))):
                self._behind = False
                self._on_mishap(Mishap(Trouble.PAST, self.path))

    def _look_for_losses(self) -> None:
        """One record that is missing was deleted on purpose, and stays so."""
        records_gone = _is_gone(self.records)

        def is_lost(path: Path, file: _File) -> bool:
            if file.merge:
                return _is_gone(path, or_empty=True)
            return records_gone and path.parent == self.records

        lost = [(at, one) for at, one in self._all() if not one.unsaved and is_lost(at, one)]
        if not lost:
            return
        for _, file in lost:
            file.written, file.flushed, file.to_flush = None, 0, len(file.data)
        self._on_mishap(Mishap(Trouble.VANISHED, lost[0][0] if len(lost) == 1 else self.path))

    def _attempt(self, path: Path, file: _File) -> None:
        try:
            if file.merge is None:
                self._write_record(path, file)
            elif self._may_share():
                self._write_shared(path, file, file.merge)
            else:
                return
        except (OSError, NewerFileError) as error:
            # After a failed flush the system may have dropped what it took, so all is written anew.
            file.written, file.flushed, file.retry_at = None, 0, monotonic() + RETRY_S
            if path not in self._told and isinstance(error, OSError):
                self._behind = True
                self.report(Mishap(Trouble.UNWRITABLE, path, error))
            elif path not in self._told:
                self.report(Mishap(Trouble.NEWER, path))
        else:
            self._told.pop(path, None)

    def _write_record(self, path: Path, file: _File) -> None:
        to_flush, data, written = file.to_flush, file.data, file.written
        if written is None or not disk.extend(path, written, data[written:]):
            if path.is_file() and not file.new:
                disk.replace_whole(path.resolve(), data)
            else:
                disk.write_in_place(path, data)
        file.new = False
        if file.flushed < to_flush:
            disk.flush(path)
            file.flushed = len(data)
        file.written = len(data)

    def _write_shared(self, path: Path, file: _File, merge: Merge) -> None:
        data, found = file.data, _content(path)
        if found and found not in self._known.get(path, ()):
            try:
                data = merge(found)
            except ValueError:
                self._on_mishap(Mishap(Trouble.DAMAGED, disk.set_aside(path)))
                found = None
        if not found or found in self._known.get(path, ()):
            self._known[path] = (data, found or b"")  # a write that fails may leave either
        protected = found is not None and not os.access(path, os.W_OK)
        if protected and data != found:  # as on Windows, though elsewhere it could be replaced
            raise OSError(errno.EACCES, os.strerror(errno.EACCES))
        if data != found or (file.retry_at and not protected):
            disk.replace_whole(path.resolve(), data)
        file.written = file.flushed = len(file.data)

    def _may_share(self) -> bool:
        return not self._closed and (self._lock is None or self._lock.take())


def _silence() -> OSError:
    return OSError(errno.ETIMEDOUT, os.strerror(errno.ETIMEDOUT))


def _content(path: Path) -> bytes | None:
    with suppress(FileNotFoundError, NotADirectoryError), path.open("rb") as file:
        return file.read(MOST_BYTES)
    return None


def _is_gone(path: Path, or_empty: bool = False) -> bool:
    try:
        return path.stat().st_size == 0 and or_empty
    except OSError as error:
        return isinstance(error, FileNotFoundError | NotADirectoryError)
    except ValueError:  # a name that no file can have
        return True
