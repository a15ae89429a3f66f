"""The only code that touches the network: one page and its two ways to talk, within limits.

A page talks over a WebSocket. Where that hangs, as it can in Safari, it reads an event stream and
sends its messages in plain requests. Both use the protocol layer of `websockets`, so that bytes are
counted before they are parsed and stamped before they wait in any queue.
"""

import asyncio
import contextlib
import json
import secrets
import socket
from time import perf_counter_ns
from typing import cast
from urllib.parse import parse_qs

from websockets.datastructures import Headers
from websockets.frames import Frame, Opcode
from websockets.http11 import Request, Response
from websockets.protocol import State
from websockets.server import ServerProtocol

from halli_qt.bells.messages import OpenPhones
from halli_qt.bells.phones.page import page, typeface
from halli_qt.bells.phones.room import PhoneRoom

MOST_STRANGERS = 64  # connections that are no admitted phone's
MOST_CARRIERS = 6  # connections that carry one phone's plain requests; browsers open no more
MOST_MESSAGE_BYTES = 256
MESSAGES_A_SECOND = 100
BYTES_A_SECOND = 8192
CARRIER_BYTES_A_SECOND = 65536  # a request's headers weigh twenty times as much as its message
CONNECTIONS_A_SECOND = 100  # from one address
_BURST_S = 2
_STRANGER_S = 5.0
_MOST_UNSENT_BYTES = 256 * 1024
_MOST_ADDRESSES = 1024
_DOORS = ("", "/hear", "/say", "/font")  # what may follow the secret in a path
_PHRASES = {200: "OK", 204: "No Content", 400: "Bad Request", 404: "Not Found", 410: "Gone"}


class _Allowance:
    def __init__(self, a_second: int) -> None:
        self._a_second = a_second
        self._left = float(a_second * _BURST_S)
        self._at_ns = perf_counter_ns()

    def take(self, amount: int, now_ns: int) -> bool:
        earned = max(0, now_ns - self._at_ns) / 1e9 * self._a_second
        self._left, self._at_ns = min(self._left + earned, self._a_second * _BURST_S), now_ns
        if amount > self._left:
            return False
        self._left -= amount
        return True


class Server:
    def __init__(self, room: PhoneRoom, opening: OpenPhones) -> None:
        self.room, self._opening = room, opening
        self.path = f"/{opening.secret}"
        self.strangers: dict[_Connection, None] = {}  # the oldest first
        self.streams: dict[str, _Connection] = {}  # by the secret id that each was given
        self._callers: dict[str, _Allowance] = {}

    async def listen(self) -> int:
        """Returns the port. Raises `OSError`."""
        try:
            port = await self._listen_on(self._opening.port)
        except OSError:
            if not self._opening.or_any_port:
                raise
            port = await self._listen_on(0)
        self.room.origin = f"{self._opening.address}:{port}"
        return port

    async def _listen_on(self, port: int) -> int:
        self._listener = await asyncio.get_running_loop().create_server(
            lambda: _Connection(self), self._opening.address, port
        )
        return int(self._listener.sockets[0].getsockname()[1])

    def let_in(self, connection: "_Connection", address: str) -> bool:
        if len(self._callers) > _MOST_ADDRESSES:
            self._callers.clear()
        allowance = self._callers.setdefault(address, _Allowance(CONNECTIONS_A_SECOND))
        if not allowance.take(1, perf_counter_ns()):
            return False
        # The oldest goes, not the newest, or idle connections would lock every guest out.
        if len(self.strangers) >= MOST_STRANGERS:
            next(iter(self.strangers)).drop()
        self.strangers[connection] = None
        return True


class _Connection(asyncio.Protocol):
    """One TCP connection. It becomes a WebSocket, an event stream, or a carrier for a stream."""

    _transport: asyncio.Transport

    def __init__(self, server: Server) -> None:
        self._server = server
        self._socket = ServerProtocol(max_size=MOST_MESSAGE_BYTES)
        self._bytes, self._messages = _Allowance(BYTES_A_SECOND), _Allowance(MESSAGES_A_SECOND)
        self._parts = b""
        self._ending = False
        self._deadline: asyncio.TimerHandle | None = None
        self._stream_id = ""
        self._heard = 0  # how many messages the stream's carriers have brought
        self._carriers: list[_Connection] = []

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        # On Windows and macOS, asyncio leaves an accepted socket to hold small writes back.
        with contextlib.suppress(OSError):  # the peer may have gone already
            transport.get_extra_info("socket").setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        address, *_ = transport.get_extra_info("peername") or ("",)
        if self._server.let_in(self, address):
            self._drop_in(_STRANGER_S)
        else:
            self.drop()

    def connection_lost(self, exc: Exception | None) -> None:
        self._ending = True
        self._drop_in(None)
        self._server.strangers.pop(self, None)
        self._server.streams.pop(self._stream_id, None)
        self._server.room.leave(self)
        for carrier in self._carriers:
            carrier.drop()

    def data_received(self, data: bytes) -> None:
        now_ns = perf_counter_ns()
        if self._stream_id or not self._bytes.take(len(data), now_ns):
            self.drop()
        if self._ending:
            return
        self._socket.receive_data(data)
        try:
            for event in self._socket.events_received():
                if isinstance(event, Request):
                    self._answer(event, now_ns)
                elif isinstance(event, Frame) and self._is_web_socket:
                    self._hear_frame(event, now_ns)
        except ValueError:
            self.drop()
        if self._socket.handshake_exc and not self._ending:
            self._respond(400)
        self._flush()

    def say(self, *message: object) -> None:
        if self._is_web_socket:
            self._socket.send_text(json.dumps(message).encode())
            self._flush()
        elif self._stream_id:
            self._write(f"data: {json.dumps(message)}\n\n".encode())

    def hang_up(self) -> None:
        """Close the connection once the queued messages are sent."""
        if self._is_web_socket:
            self._socket.send_close()
            self._flush()
        self._end()

    def drop(self) -> None:
        self._ending = True
        self._server.strangers.pop(self, None)
        self._transport.abort()

    @property
    def _is_web_socket(self) -> bool:
        return self._socket.state is State.OPEN and not self._ending

    def _answer(self, request: Request, now_ns: int) -> None:
        path, _, query = request.path.partition("?")  # some scanner apps add a query
        own = self._server.path
        secret, door = path[: len(own)].encode(errors="replace"), path[len(own) :]
        if not secrets.compare_digest(secret, own.encode()) or door not in _DOORS:
            self._respond(404)
        elif door == "/hear":
            self._open_stream()
        elif door == "/say":
            self._carry(parse_qs(query), now_ns)
        elif door == "/font":
            self._respond(200, *typeface())
        elif "Upgrade" not in request.headers:
            self._respond(200, *page(self._server.room.texts))
        elif (response := self._socket.accept(request)).status_code == 101:
            self._socket.send_response(response)
        else:
            self._respond(400)

    def _respond(self, status: int, body: bytes = b"", about: dict[str, str] | None = None) -> None:
        headers = {"Connection": "close", "Content-Length": str(len(body))}
        self._write(_response(status, headers | (about or {}), body))
        self._end()

    def _hear_frame(self, frame: Frame, now_ns: int) -> None:
        if not self._messages.take(1, now_ns) or frame.opcode is Opcode.BINARY:
            raise ValueError("too many messages, or not text")
        if frame.opcode in (Opcode.TEXT, Opcode.CONT):
            self._parts += frame.data
            if frame.fin:
                data, self._parts = self._parts, b""
                self._hear(data, now_ns)

    def _hear(self, message: bytes, now_ns: int) -> None:
        self._server.room.hear(self, message, now_ns)
        if self._server.room.has(self):
            self._stop_being_a_stranger()

    def _stop_being_a_stranger(self) -> None:
        if self in self._server.strangers:
            del self._server.strangers[self]
            self._drop_in(None)

    # The way in over plain HTTP

    def _open_stream(self) -> None:
        self._stream_id, self._socket = secrets.token_urlsafe(12), ServerProtocol()
        self._server.streams[self._stream_id] = self
        headers = {"Content-Type": "text/event-stream", "Cache-Control": "no-store"}
        self._write(_response(200, headers | {"Connection": "close"}))
        self.say("stream", self._stream_id)

    def _carry(self, query: dict[str, list[str]], now_ns: int) -> None:
        """Hands a request's messages to its stream. A page asks with none, to test its link."""
        stream = self._server.streams.get(query.get("stream", [""])[0])
        if stream is None:
            self._respond(410 if query else 204)
            return
        try:
            stream._take(int(query.get("from", [""])[0]), query.get("m", []), now_ns)
        except ValueError:
            stream.drop()
        if stream._ending or not self._server.room.has(stream):
            self._respond(410)
            return
        if self not in stream._carriers:
            stream._adopt(self)
        # The connection stays open: a new one for each answer would slow only one way of a ping.
        self._write(_response(204, {"Cache-Control": "no-store"}))
        self._socket = ServerProtocol(max_size=MOST_MESSAGE_BYTES)

    def _take(self, first: int, messages: list[str], now_ns: int) -> None:
        """Requests overtake each other, so each repeats all that has not been confirmed."""
        fresh = [one.encode() for one in messages[self._heard - first :]]
        if not 0 <= first <= self._heard or not self._messages.take(len(fresh) or 1, now_ns):
            raise ValueError("a message is missing, or there are too many")
        for message in fresh:
            if len(message) > MOST_MESSAGE_BYTES or not self._bytes.take(len(message), now_ns):
                raise ValueError("too many bytes")
            if not self._ending:
                self._heard += 1
                self._hear(message, now_ns)

    def _adopt(self, carrier: "_Connection") -> None:
        self._carriers = [one for one in self._carriers if not one._ending] + [carrier]
        if len(self._carriers) > MOST_CARRIERS:
            self._carriers.pop(0).drop()
        if carrier in self._server.strangers:
            carrier._bytes = _Allowance(CARRIER_BYTES_A_SECOND)
            carrier._stop_being_a_stranger()

    # Writing and ending

    def _flush(self) -> None:
        for data in self._socket.data_to_send():
            if data:
                self._write(data)
            else:
                self._end()

    def _write(self, data: bytes) -> None:
        if self._ending or self._transport.is_closing():
            return
        if self._transport.get_write_buffer_size() > _MOST_UNSENT_BYTES:
            self.drop()
        else:
            self._transport.write(data)

    def _end(self) -> None:
        if not self._ending:
            self._ending = True
            self._transport.close()
            self._drop_in(_STRANGER_S)  # closing waits for a peer that may never read

    def _drop_in(self, seconds: float | None) -> None:
        if self._deadline:
            self._deadline.cancel()
        if seconds is not None:
            self._deadline = asyncio.get_running_loop().call_later(seconds, self.drop)


def _response(status: int, headers: dict[str, str], body: bytes = b"") -> bytes:
    return Response(status, _PHRASES[status], Headers(headers), body).serialize()
