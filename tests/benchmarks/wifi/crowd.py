"""The process that plays the phones, each behind its own relay. They do what the page does."""

import asyncio
import json
import re
import subprocess
import sys
from contextlib import suppress
from random import Random
from time import perf_counter_ns
from urllib.parse import unquote_plus, urlencode, urlsplit

from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

from tests.benchmarks.races.waiting import BrokenRunError
from tests.benchmarks.wifi.relay import LOOPBACK, open_relay, sleep_until

_HOLD_S = 0.04
_MOST_DRIFT = 1e-4
_TAPS_A_SECOND = 5
_MOST_REQUESTS = 4
_HEADERS = f"Host: {LOOPBACK}\r\nUser-Agent: {'x' * 450}\r\n\r\n"  # as long as a browser's


class Crowd:
    """The benchmark's end. Phones are counted in the order in which they joined."""

    def __init__(self):
        command = [sys.executable, "-P", "-m", __name__]
        self._process = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        )

    def tell(self, *order):
        print(json.dumps(order), file=self._process.stdin, flush=True)

    def ask(self, *order):
        self.tell(*order)
        if not (line := self._process.stdout.readline()):
            raise BrokenRunError(f"the phones ended with status {self._process.wait()}")
        return json.loads(line)

    def close(self):
        self._process.kill()
        self._process.communicate()


class _PlainLine:
    """The page's way in over plain HTTP, with the methods of a WebSocket."""

    def __init__(self, port, path):
        self._port, self._path = port, path
        self._idle, self._unconfirmed = [], []
        self._confirmed = self._posted = self._requests = 0

    async def open(self):
        self._events, self._stream = await asyncio.open_connection(LOOPBACK, self._port)
        self._stream.write(f"GET {self._path}/hear HTTP/1.1\r\n{_HEADERS}".encode())
        await self._events.readuntil(b"\r\n\r\n")
        _, self._stream_id = json.loads(await self.recv())
        return self

    async def recv(self):
        return (await self._events.readuntil(b"\n\n")).removeprefix(b"data: ")

    async def send(self, text):
        self._unconfirmed.append(text)
        self._post()

    def _post(self):
        end = self._confirmed + len(self._unconfirmed)
        if end > self._posted and self._requests < _MOST_REQUESTS:
            self._posted, self._requests = end, self._requests + 1
            query = {"stream": self._stream_id, "from": self._confirmed, "m": self._unconfirmed}
            _start(self._request(urlencode(query, doseq=True), end))

    async def _request(self, query, end):
        if not self._idle:
            self._idle.append(await asyncio.open_connection(LOOPBACK, self._port))
        reader, writer = carrier = self._idle.pop()
        writer.write(f"GET {self._path}/say?{query} HTTP/1.1\r\n{_HEADERS}".encode())
        assert (await reader.readuntil(b"\r\n\r\n")).startswith(b"HTTP/1.1 204")
        self._idle.append(carrier)
        del self._unconfirmed[: max(0, end - self._confirmed)]
        self._confirmed, self._requests = max(self._confirmed, end), self._requests - 1
        self._post()


class _Phone:
    def __init__(self, random):
        self._random = random
        self._offset_ms = random.uniform(0, 1e9)
        self._rate = 1 + random.uniform(-_MOST_DRIFT, _MOST_DRIFT)
        self._grain_ms = random.choice((0.1, 1))  # as Chromium and Safari round
        self.arrivals_ns = {}  # by the message, which plain requests repeat

    def _clock(self, t_ns):
        return (t_ns / 1e6 * self._rate + self._offset_ms) // self._grain_ms * self._grain_ms

    async def join(self, link, plain):
        place = urlsplit(link)
        assert place.hostname == LOOPBACK
        self._relay = await open_relay(place.port, self._random, self._note_delivery)
        port = self._relay.sockets[0].getsockname()[1]
        if plain:
            self._line = await _PlainLine(port, place.path).open()
        else:
            address = f"ws://{LOOPBACK}:{port}{place.path}"
            self._line = await connect(address, proxy=None, ping_interval=None)
        await self._say("hello", self._random.randbytes(16).hex())
        _, view = json.loads(await self._line.recv())
        _start(self._listen())
        return view["number"]

    async def touch(self, at_ns):
        await sleep_until(at_ns)
        await self._say("bell", self._clock(at_ns))

    async def hammer(self):
        while True:
            await self.touch(perf_counter_ns() + self._random.uniform(0, 2e9 / _TAPS_A_SECOND))

    async def _listen(self):
        while True:
            kind, number = json.loads(await self._line.recv())
            if kind == "ping":
                _start(self._pong(number, self._clock(perf_counter_ns())))

    async def _pong(self, number, at):
        await asyncio.sleep(_HOLD_S)
        await self._say("pong", number, at, self._clock(perf_counter_ns()) - at)

    async def _say(self, *message):
        await self._line.send(json.dumps(message))

    def _note_delivery(self, text):
        text = unquote_plus(text.decode()) if text.startswith(b"GET") else text.decode("latin-1")
        for message in re.findall(r'\["bell".*?]', text):
            self.arrivals_ns.setdefault(message, perf_counter_ns())


async def _flood(link):
    """A broken phone: it rings as fast as it can, and comes back whenever it is cut off."""
    assert urlsplit(link).hostname == LOOPBACK
    while True:
        with suppress(WebSocketException, OSError):
            async with connect(link.replace("http", "ws", 1), proxy=None) as line:
                await line.send(json.dumps(["hello", "f" * 32]))
                while True:
                    await line.send(json.dumps(["bell", perf_counter_ns() / 1e6]))
                    await asyncio.sleep(0)


_tasks = set()


def _start(work):
    async def until_hung_up():
        with suppress(WebSocketException, asyncio.IncompleteReadError, ConnectionError):
            await work

    _tasks.add(task := asyncio.create_task(until_hung_up()))
    task.add_done_callback(_tasks.discard)


async def _serve():
    random, phones, orders = Random(0), [], asyncio.StreamReader()
    loop = asyncio.get_running_loop()
    await loop.connect_read_pipe(lambda: asyncio.StreamReaderProtocol(orders), sys.stdin)
    async for line in orders:
        match json.loads(line):
            case ["join", links, plain]:
                phones += (new := [_Phone(Random(random.random())) for _ in links])
                numbers = await asyncio.gather(*map(_Phone.join, new, links, plain))
                print(json.dumps(numbers), flush=True)
            case ["touch", phone, at_ns]:
                _start(phones[phone].touch(at_ns))
            case ["hammer"]:
                for phone in phones:
                    _start(phone.hammer())
            case ["flood", link]:
                _start(_flood(link))
            case ["arrivals"]:
                print(
                    json.dumps([list(phone.arrivals_ns.values()) for phone in phones]), flush=True
                )


if __name__ == "__main__":
    asyncio.run(_serve())
