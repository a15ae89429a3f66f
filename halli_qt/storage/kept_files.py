"""The files that the data folder keeps in memory, and how each kind reaches the disk."""

import errno
import os
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from halli_qt import safe_files
from halli_qt.storage import disk
from halli_qt.storage.disk import Mishap, Trouble

# Puts this copy's changes into what someone else wrote. Raises ValueError or NewerFileError.
Merge = Callable[[bytes], bytes]
Report = Callable[[Mishap], object]


class KeptFile(ABC):
    path: Path
    important = True  # the host is asked before it is given up
    retry_at: float = 0  # after a failed write

    @property
    @abstractmethod
    def unsaved(self) -> bool: ...

    @abstractmethod
    def write(self, report: Report) -> None:
        """Runs on the saving thread. Raises OSError or NewerFileError."""

    @abstractmethod
    def write_copy(self, target: Path) -> None:
        """Raises OSError."""

    @abstractmethod
    def mark_lost(self) -> None:
        """Makes the next write a whole one."""


@dataclass
class RecordFile(KeptFile):
    """It grows line by line, and belongs to the copy of the app that plays the game."""

    path: Path
    data: bytes
    new: bool  # nothing under its name needs protecting
    written: int | None = None  # how much of `data` the system has
    flushed: int = 0  # how much of it is on the disk itself
    to_flush: int = 0

    @property
    def unsaved(self) -> bool:
        return self.written != len(self.data) or self.flushed < self.to_flush

    def write(self, _report: Report) -> None:
        to_flush, data, written = self.to_flush, self.data, self.written
        try:
            if written is None or not disk.extend(self.path, written, data[written:]):
                if self.path.is_file() and not self.new:
                    safe_files.replace_whole(self.path.resolve(), data)
                else:
                    disk.write_in_place(self.path, data)
            self.new = False
            if self.flushed < to_flush:
                safe_files.flush(self.path)
                self.flushed = len(data)
        except OSError:
            # After a failed flush the system may have dropped what it took, so all is written anew.
            self.written, self.flushed = None, 0
            raise
        self.written = len(data)

    def write_copy(self, target: Path) -> None:
        safe_files.replace_whole(target, self.data)

    def mark_lost(self) -> None:
        self.written, self.flushed, self.to_flush = None, 0, len(self.data)

    def take_rewritten(self, data: bytes) -> None:
        """The caller makes the same change to the file on the disk."""
        if data != self.data:
            self.written, self.data = None if self.unsaved else len(data), data
            self.flushed = self.to_flush = 0


@dataclass
class SharedFile(KeptFile):
    """It is replaced whole. Another copy of the app, or another program, may have changed it."""

    path: Path
    data: bytes
    merge: Merge
    important: bool
    known: list[bytes] = field(default_factory=list)  # contents that need no merging
    saved: bool = False

    @property
    def unsaved(self) -> bool:
        return not self.saved

    def write(self, report: Report) -> None:
        data, found = self.data, disk.content(self.path)
        if found and found not in self.known:
            try:
                data = self.merge(found)
            except ValueError:
                report(Mishap(Trouble.DAMAGED, disk.set_aside(self.path)))
                found = None
        if not found or found in self.known:
            self.known[:] = data, found or b""  # a write that fails may leave either
        protected = found is not None and not os.access(self.path, os.W_OK)
        if protected and data != found:  # as on Windows, though elsewhere it could be replaced
            raise disk.system_error(errno.EACCES)
        if data != found or (self.retry_at and not protected):
            safe_files.replace_whole(self.path.resolve(), data)
        self.saved = True

    def write_copy(self, target: Path) -> None:
        safe_files.replace_whole(target, self.data)

    def mark_lost(self) -> None:
        self.saved = False
