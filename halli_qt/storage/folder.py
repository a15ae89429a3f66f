"""The one owner of the data folder. It keeps what it could not write, and tries again."""

import errno
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from itertools import count
from pathlib import Path
from threading import Condition, Lock, Thread
from time import monotonic
from typing import Any

from halli_qt import safe_files
from halli_qt.paths import data_folder
from halli_qt.storage import disk
from halli_qt.storage.disk import Mishap, NewerFileError, Trouble
from halli_qt.storage.kept_files import KeptFile, Merge, RecordFile, Report, SharedFile
from halli_qt.storage.record import Record
from halli_qt.storage.record_reader import parse_record, read_record

RETRY_S = 2.0
PATIENCE_S = 2.0  # with a disk that does not answer, where a game waits for it
LONG_PATIENCE_S = 10.0  # where the host does
_RECORDS_REMEMBERED = 64  # of those that are saved: a day's, in case their folder goes


class DataFolder:
    """A write that fails raises nothing, but is told to `on_mishap` from whichever thread wrote.

    A record belongs to the copy of the app that plays it, and the other files are shared. A new
    DataFolder takes no lock and writes at once; see `claim` and `write_in_background`.
    """

    def __init__(self, on_mishap: Report) -> None:
        self.path, self._on_mishap = data_folder(), on_mishap
        self.records = self.path / "records"
        self._files: dict[Path, KeptFile] = {}
        self._told: dict[Path, Mishap] = {}
        self._lock: Any = None  # a FileLock, once it has been asked for
        self._claiming = Lock()
        self._state = Condition()  # never held while the disk is used
        self._writing = Lock()
        self._thread: Thread | None = None
        self._asked = self._answered = 0
        self._behind = self._hurry = self._stalled = self._closed = False

    def claim(self) -> bool:
        """Whether this copy may change shared files. It may once the copy before it has quit."""
        from filelock import FileLock, Timeout  # slow to load, and not needed for the first screen

        path = self.path / "running.lock"
        with self._claiming:
            self._lock = self._lock or FileLock(
                path, mode=0o666, blocking=False, thread_local=False, fallback_to_soft=False
            )
            try:
                if disk.is_gone(path):  # the lock went with the folder
                    self._lock.release()
                    safe_files.make_folder(self.path)
                if not self._lock.is_locked:
                    self._lock.acquire()
            except OSError as error:
                return not isinstance(error, Timeout)  # a disk that takes no lock stops no play
            return True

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
            with suppress(OSError):
                self._lock.release()

    def report(self, mishap: Mishap) -> None:
        """Tells of a file's obstacle, which stands until the file is read or written again."""
        self._told[mishap.path] = mishap
        self._on_mishap(mishap)

    # Reading. What is not yet on the disk is served from memory.

    def read(self, path: Path) -> bytes | None:
        """Returns a shared file, or None if there is none. Raises OSError."""
        file = self._shared_file(path)
        if file and file.unsaved:
            return file.data
        found = disk.content(path)
        if file and not found:
            self._wake()
            return file.data
        if found is None:
            self._told.pop(path, None)
        return found

    def adopt(self, path: Path, data: bytes, merge: Merge, important: bool) -> None:
        """Notes that what was read is sound, so that it can be written again if the file goes."""
        with self._state:
            if not self.holds_back(path):
                self._files[path] = SharedFile(path, data, merge, important, [data], saved=True)
                self._told.pop(path, None)

    def discard_as_damaged(self, path: Path) -> None:
        """Sets a file aside. What this copy last had of it takes its place."""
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
        if isinstance(file, RecordFile) and file.unsaved:
            return parse_record(file.data)
        return read_record(path)

    def unsaved_records(self) -> dict[Path, bytes]:
        """Returns the files of the records folder that the disk does not hold yet."""
        unsaved = (one for one in self._record_files() if one.unsaved)
        return {one.path: one.data for one in unsaved if one.path.parent == self.records}

    def holds_back(self, path: Path) -> bool:
        return (file := self._files.get(path)) is not None and file.unsaved

    def name_of(self, record: Path) -> str:
        """Returns a name to store for a record, which stays right when the folder is moved."""
        record, folder = record.absolute(), self.path.absolute()
        inside = record.is_relative_to(folder)
        return record.relative_to(folder).as_posix() if inside else str(record)

    def path_of(self, name: str) -> Path:
        """The reverse of `name_of`."""
        return self.path / name

    # Writing

    def keep(self, file: KeptFile) -> None:
        """Has a file written whenever it is unsaved."""
        with self._state:
            self._files.pop(file.path, None)
            saved = [one for one in self._record_files() if not one.unsaved]
            for old in saved[:-_RECORDS_REMEMBERED]:
                del self._files[old.path]
            self._files[file.path] = file
            if not file.unsaved:
                self._told.pop(file.path, None)
        self._wake()

    def write_shared(self, path: Path, data: bytes, merge: Merge, important: bool) -> None:
        before = self._shared_file(path)
        self.keep(SharedFile(path, data, merge, important, before.known if before else []))

    def write_record(self, path: Path, data: bytes, new: bool) -> None:
        self.keep(RecordFile(path, data, new))

    def append(self, path: Path, line: bytes) -> None:
        self._record_file(path).data += line
        self._wake()

    def flush(self, path: Path) -> None:
        """Has a record put on the disk itself, as a shared file always is."""
        file = self._record_file(path)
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

    def save_and_check(self, path: Path) -> Mishap | None:
        """Saves everything, and returns this file's obstacle."""
        self.save()
        return self.obstacle(path)

    def obstacle(self, path: Path) -> Mishap | None:
        """Returns what keeps this file from being read or written, if anything."""
        silence = Mishap(Trouble.UNWRITABLE, path, disk.system_error(errno.ETIMEDOUT))
        return self._told.get(path, silence if self.holds_back(path) else None)

    @contextmanager
    def rewriting_records(self, change: Callable[[Path, bytes], bytes]) -> Iterator[None]:
        """Changes those in memory, and writes nothing while the caller changes those on disk."""
        if not self._writing.acquire(timeout=LONG_PATIENCE_S):
            raise disk.system_error(errno.ETIMEDOUT)
        try:
            for file in self._record_files():
                file.take_rewritten(change(file.path, file.data))
            yield
        finally:
            self._writing.release()

    # Before quitting

    def unsaved(self) -> list[Path]:
        """Returns the files that would be missed."""
        return [file.path for file in self._all() if file.unsaved and file.important]

    def save_elsewhere(self, place: Path) -> Path:
        """Makes a new folder there, laid out like the data folder. Raises OSError."""
        name = f"halli-qt {datetime.now():%Y-%m-%d %H-%M}"
        names = (place / (f"{name} ({n})" if n > 1 else name) for n in count(1))
        target, files = next(one for one in names if not one.exists()), self._all()
        for file in files:
            folder = target / self.records.name if isinstance(file, RecordFile) else target
            copy = folder / file.path.name
            if (told := self._told.get(file.path)) and told.keeps_from_reading:
                copy = copy.with_stem(f"{copy.stem}-new")  # copied back, it must not replace that
            file.write_copy(copy)
        for file in files:
            file.important = False
        return target

    def _all(self) -> list[KeptFile]:
        with self._state:
            return list(self._files.values())

    def _record_files(self) -> list[RecordFile]:
        return [one for one in self._all() if isinstance(one, RecordFile)]

    def _record_file(self, path: Path) -> RecordFile:
        file = self._files[path]
        assert isinstance(file, RecordFile)
        return file

    def _shared_file(self, path: Path) -> SharedFile | None:
        file = self._files.get(path)
        return file if isinstance(file, SharedFile) else None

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
            for file in sorted(self._all(), key=lambda one: not isinstance(one, RecordFile)):
                if file.unsaved and (hurry or monotonic() >= file.retry_at):
                    self._attempt(file)
            if self._behind and not any(map(self.holds_back, list(self._told))):
                self._behind = False
                self._on_mishap(Mishap(Trouble.PAST, self.path))

    def _look_for_losses(self) -> None:
        """A single record that is missing was deleted on purpose, and stays deleted."""
        records_gone = disk.is_gone(self.records)

        def is_lost(file: KeptFile) -> bool:
            if isinstance(file, RecordFile):
                return records_gone and file.path.parent == self.records
            return disk.is_gone(file.path, or_empty=True)

        lost = [one for one in self._all() if not one.unsaved and is_lost(one)]
        for file in lost:
            file.mark_lost()
        if lost:
            self._on_mishap(Mishap(Trouble.VANISHED, lost[0].path if len(lost) == 1 else self.path))

    def _attempt(self, file: KeptFile) -> None:
        try:
            if not (isinstance(file, RecordFile) or self._may_share()):
                return
            file.write(self._on_mishap)
        except (OSError, NewerFileError) as error:
            file.retry_at = monotonic() + RETRY_S
            if file.path not in self._told and isinstance(error, OSError):
                self._behind = True
                self.report(Mishap(Trouble.UNWRITABLE, file.path, error))
            elif file.path not in self._told:
                self.report(Mishap(Trouble.NEWER, file.path))
        else:
            self._told.pop(file.path, None)

    def _may_share(self) -> bool:
        return not self._closed and (not (self._lock or self._thread) or self.claim())
