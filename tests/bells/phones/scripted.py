"""A phone that does what the page does, on a clock of its own. It connects only to 127.0.0.1."""

import json
import queue
import secrets
import socket
import threading
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPException
from time import perf_counter_ns
from urllib.parse import urlencode, urlsplit

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

LOOPBACK = "127.0.0.1"
ANY_PORT = f"{LOOPBACK}:0"


def plain_socket(link):
    place = urlsplit(link)
    assert place.hostname == LOOPBACK
    return socket.create_connection((LOOPBACK, place.port), timeout=20)


def web_socket(link):
    return connect(link.replace("http", "ws", 1), sock=plain_socket(link), close_timeout=1)


class PlainLine:
    """The page's way in over plain HTTP, with the methods of a WebSocket."""

    def __init__(self, link):
        self._path, self._lock, self._sent = urlsplit(link).path, threading.Lock(), 0
        self._stream, self._carrier = plain_socket(link), HTTPConnection(LOOPBACK)
        self._carrier.sock, self._carrier.auto_open = plain_socket(link), False
        self._stream.sendall(f"GET {self._path}/hear HTTP/1.1\r\nHost: x\r\n\r\n".encode())
        self._lines = self._stream.makefile()
        _, self.stream_id = json.loads(next(iter(self)))

    def __iter__(self):
        with suppress(OSError, ValueError):
            for line in self._lines:
                if line.startswith("data: "):
                    yield line.removeprefix("data: ")

    def send(self, text):
        with self._lock:
            self._sent += 1
            return self.request(self._sent - 1, text)

    def request(self, first, *texts):
        """Gives the status, or None if the server has hung up."""
        query = urlencode({"stream": self.stream_id, "from": first, "m": texts}, doseq=True)
        with suppress(OSError, HTTPException):
            self._carrier.request("GET", f"{self._path}/say?{query}")
            with self._carrier.getresponse() as response:
                return response.status

    def close(self):
        with suppress(OSError):
            self._stream.shutdown(socket.SHUT_RDWR)
        for part in (self._lines, self._stream, self._carrier):
            part.close()


class ScriptedPhone:
    """`view` is the latest `PhoneView` as a dict, and `views` holds all of them in order.

    With a `name`, it introduces itself when it is first asked. The same `token` is the same phone.
    """

    def __init__(self, link, token=None, offset_ms=5e6, name=None, avatar="", plain=False):
        self.token, self._offset_ms = token or secrets.token_hex(16), offset_ms
        self._introduction = None if name is None else (name, avatar)
        self.answers, self.pongs = True, 0
        self.view, self.views, self.texts, self.refusal = None, [], {}, None
        self.ended = threading.Event()
        self._opened = queue.SimpleQueue()
        threading.Thread(target=self._run, args=(link, plain), daemon=True).start()
        self._line = self._opened.get(timeout=30)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    def touch(self, control="bell", at_ns=None):
        at_ns = at_ns or perf_counter_ns()
        self.say(control, self._own_time(at_ns))
        return at_ns

    def introduce(self, name, avatar=""):
        """Without an avatar it takes the one that the page would offer first."""
        free = self.view["free_avatars"] or [""]
        offered = self.view["avatar"] or free[(self.view["number"] - 1) % len(free)]
        self.say("me", name, avatar or offered)

    def say(self, *message):
        self._line.send(json.dumps(message, ensure_ascii=False))

    def close(self):
        self._line.close()

    def _own_time(self, t_ns):
        return t_ns / 1e6 + self._offset_ms

    def _run(self, link, plain):
        way = closing(PlainLine(link)) if plain else web_socket(link)
        with suppress(ConnectionClosed), way as self._line:
            self.say("hello", self.token)
            self._opened.put(self._line)
            for text in self._line:
                self._hear(*json.loads(text))
        self.ended.set()

    def _hear(self, kind, detail):
        if kind == "ping" and self.answers:
            self.say("pong", detail, self._own_time(perf_counter_ns()), 0)
            self.pongs += 1
        elif kind == "view":
            self.view = detail
            self.views.append(detail)
            if detail["asks_name"] and self._introduction:
                self.introduce(*self._introduction)
                self._introduction = None
        elif kind == "texts":
            self.texts = detail
        elif kind == "refused":
            self.refusal = detail
