"""A poor Wi-Fi on 127.0.0.1. No message overtakes another of the same phone."""

import asyncio
from contextlib import suppress
from time import perf_counter_ns

LOOPBACK = "127.0.0.1"


def delay_ms(random):
    stall = random.uniform(30, 150) if random.random() < 0.15 else 0
    return 2 + random.expovariate(1 / 6) + stall


async def sleep_until(t_ns):
    await asyncio.sleep(max(0, t_ns - perf_counter_ns()) / 1e9)


async def open_relay(port, random, on_delivery):
    """Serves one phone. `on_delivery` gets each message as it is handed to the server.

    All of a phone's connections share one queue for each way, as they share one radio.
    """
    up, down = _Way(random, on_delivery), _Way(random, lambda _: None)

    async def connect(from_phone, to_phone):
        with suppress(asyncio.CancelledError, asyncio.IncompleteReadError, ConnectionError):
            await asyncio.sleep((delay_ms(random) + delay_ms(random)) / 1000)  # TCP's handshake
            from_server, to_server = await asyncio.open_connection(LOOPBACK, port)
            request = await from_phone.readuntil(b"\r\n\r\n")
            up.put(to_server, request, request)
            down.put(to_phone, await from_server.readuntil(b"\r\n\r\n"), b"")
            read = _frame if b"websocket" in request else _chunk
            await asyncio.gather(
                up.carry(read, from_phone, to_server), down.carry(read, from_server, to_phone)
            )
        to_phone.close()

    return await asyncio.start_server(connect, LOOPBACK, 0)


class _Way:
    def __init__(self, random, on_delivery):
        self._random, self._on_delivery, self._queue = random, on_delivery, asyncio.Queue()
        self._delivering = asyncio.create_task(self._deliver())

    def put(self, writer, data, text):
        due_ns = perf_counter_ns() + delay_ms(self._random) * 1e6
        self._queue.put_nowait((due_ns, writer, data, text))

    async def carry(self, read, reader, writer):
        while True:
            self.put(writer, *await read(reader))

    async def _deliver(self):
        while True:
            due_ns, writer, data, text = await self._queue.get()
            await sleep_until(due_ns)
            if not writer.is_closing():
                writer.write(data)
                self._on_delivery(text)


async def _chunk(reader):
    if not (data := await reader.read(65536)):
        raise ConnectionResetError
    return data, data


async def _frame(reader):
    head = await reader.readexactly(2)
    length, masked = head[1] & 127, head[1] > 127
    longer = await reader.readexactly({126: 2, 127: 8}.get(length, 0))
    mask = await reader.readexactly(4 * masked)
    body = await reader.readexactly(int.from_bytes(longer) if longer else length)
    text = bytes(byte ^ mask[at % 4] for at, byte in enumerate(body)) if masked else b""
    return head + longer + mask + body, text
