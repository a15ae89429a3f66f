"""How messages cross the pipes between the app's processes.

A message is any value that can be pickled, usually a frozen dataclass. Both ends of a pipe are the
same program, run by the same user. Nothing from a phone or a file is ever unpickled.
"""

import contextlib
import pickle
import struct
import threading
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import IO, Any

# A site hook can print before a child has taken its pipes aside, so each message has a sign.
_SIGN = b"\0halli\1"  # its end differs from its start, so no stray bytes can complete it early
_HEADER = struct.Struct(f"<{len(_SIGN)}sI")

StartThread = Callable[[str, Callable[[], None]], threading.Thread]


@dataclass(frozen=True, slots=True)
class Heartbeat:
    """Tells the watchdog that a process works. One of a subclass is also passed on to the app."""


@dataclass(frozen=True, slots=True)
class CannotWork:
    """Says that starting the process again would not help."""

    reason: str


class GarbledError(Exception):
    """The stream holds something that is no message, so nothing after it can be trusted."""


def encode(message: object) -> bytes:
    body = pickle.dumps(message, pickle.HIGHEST_PROTOCOL)
    return _HEADER.pack(_SIGN, len(body)) + body


class Decoder:
    """Reassembles messages from a stream that is cut anywhere, and skips stray output."""

    def __init__(self) -> None:
        self._unread = bytearray()

    def feed(self, data: bytes) -> list[Any]:
        unread, messages = self._unread, []
        unread += data
        while 0 <= (start := unread.find(_SIGN)) <= len(unread) - _HEADER.size:
            body = start + _HEADER.size
            end = body + _HEADER.unpack_from(unread, start)[1]
            if end > len(unread):
                break
            try:
                messages.append(pickle.loads(unread[body:end]))
            except Exception as error:  # pickle can raise anything
                raise GarbledError(f"a message cannot be read: {error!r}") from error
            del unread[:end]
        return messages


def read_messages(pipe: IO[bytes]) -> Iterator[Any]:
    """Yields the messages of an unbuffered pipe until it closes or is garbled."""
    decoder = Decoder()
    # A killed app's socket pair can end with a ConnectionError.
    with contextlib.suppress(ConnectionError, GarbledError), pipe:
        while data := pipe.read(65536):
            yield from decoder.feed(data)


def start_ordinary_thread(name: str, body: Callable[[], None]) -> threading.Thread:
    thread = threading.Thread(target=body, name=name, daemon=True)
    thread.start()
    return thread


class Outbox:
    """Queues messages for an unbuffered pipe, so that a frozen reader delays no sender."""

    def __init__(self, pipe: IO[bytes]) -> None:
        self._pipe = pipe
        self._waiting: list[object] = []
        self._closed = False
        self._changed, self._all_written = threading.Condition(), threading.Event()

    def send(self, message: object) -> None:
        with self._changed:
            # A heartbeat says all that the one before it did, so they never pile up.
            waiting = self._waiting
            if isinstance(message, Heartbeat) and waiting and type(waiting[-1]) is type(message):
                waiting.pop()
            waiting.append(message)
            self._all_written.clear()
            self._changed.notify()

    def flush(self, within_s: float) -> bool:
        """Waits until all that was sent is in the pipe, and returns whether it is."""
        return self._all_written.wait(within_s)

    def close(self) -> None:
        """Closes the pipe once the queued messages are written."""
        with self._changed:
            self._closed = True
            self._changed.notify()

    def run(self) -> None:
        """Writes until either end is closed. This is the body of a thread."""
        with contextlib.suppress(OSError), self._pipe as pipe:
            while data := memoryview(b"".join(map(encode, self._take()))):
                while data:
                    data = data[pipe.write(data) :]

    def _take(self) -> list[object]:
        with self._changed:
            if not self._waiting:
                self._all_written.set()
            self._changed.wait_for(lambda: self._waiting or self._closed)
            messages, self._waiting = self._waiting, []
        return messages
