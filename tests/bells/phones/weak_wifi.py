"""A relay on 127.0.0.1 between a page and the server, with the faults of a phone's network."""

import socket
import threading
from contextlib import suppress
from time import monotonic
from urllib.parse import urlsplit

from tests.bells.phones.scripted import LOOPBACK, plain_socket


class WeakWifi:
    def __init__(self, link):
        self._server_link, self._listener = link, socket.create_server((LOOPBACK, 0))
        self.link = f"http://{LOOPBACK}:{self._listener.getsockname()[1]}{urlsplit(link).path}"
        self.refuses = self.web_sockets_hang = False
        self.refused = 0
        self.web_sockets = []  # the page's end of each that it has tried
        self._sockets, self._stalled = [], set()
        self._stalled_until = 0
        threading.Thread(target=self._accept, daemon=True).start()

    def close(self):
        self._sockets.append(self._listener)
        self.cut()

    def stall(self, seconds):
        """A connection that is used meanwhile stays stalled, as if TCP had backed off for long."""
        self._stalled_until = monotonic() + seconds

    def cut(self):
        while self._sockets:
            with self._sockets.pop() as one, suppress(OSError):
                one.shutdown(socket.SHUT_RDWR)

    def _accept(self):
        with suppress(OSError):
            while near := self._listener.accept()[0]:
                self._sockets.append(near)
                threading.Thread(target=self._join, args=(near,), daemon=True).start()

    def _join(self, near):
        with suppress(OSError):
            request = near.recv(65536)
            if is_web_socket := b"upgrade: websocket" in request.lower():
                self.web_sockets.append(near)
            if self.refuses:
                self.refused += 1
                near.shutdown(socket.SHUT_RDWR)
            elif monotonic() > self._stalled_until and not (
                is_web_socket and self.web_sockets_hang
            ):
                self._sockets.append(far := plain_socket(self._server_link))
                far.sendall(request)
                threading.Thread(target=self._carry, args=(far, near), daemon=True).start()
                self._carry(near, far)

    def _carry(self, source, sink):
        with suppress(OSError):
            sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            while data := source.recv(65536):
                if monotonic() < self._stalled_until:
                    self._stalled |= {source, sink}
                if source not in self._stalled:
                    sink.sendall(data)
            if source not in self._stalled:
                sink.shutdown(socket.SHUT_WR)
