"""The real server behind the real input process, on 127.0.0.1."""

import asyncio
import os
import signal
import socket
import struct
import sys
from contextlib import ExitStack, closing, suppress
from random import Random
from time import perf_counter_ns, sleep
from urllib.parse import urlencode, urlsplit

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from halli_qt.bells.messages import (
    AskForMark,
    Introduced,
    Mark,
    OpenPhones,
    Phones,
    PhoneView,
    Press,
    SetViews,
)
from halli_qt.bells.phones import process, server
from halli_qt.bells.phones.address import opening
from halli_qt.bells.phones.room import PhoneRoom
from tests.bells.phones.scripted import (
    ANY_PORT,
    LOOPBACK,
    PlainLine,
    ScriptedPhone,
    plain_socket,
    web_socket,
)
from tests.bells.phones.serving import Serving
from tests.bells.support import wait_for

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="finds the phone process in /proc")


@pytest.fixture
def host():
    with Serving() as host:
        host.open()
        yield host


def fetch(link, request):
    with plain_socket(link) as line, suppress(ConnectionError):
        line.sendall(request)
        return b"".join(iter(lambda: line.recv(65536), b""))
    return b""


def get(link, path):
    return fetch(link, f"GET {path} HTTP/1.1\r\nHost: {LOOPBACK}\r\n\r\n".encode())


def listens(link):
    try:
        plain_socket(link).close()
    except ConnectionError:
        return False
    return True


def is_cut_off(link, misbehave):
    with web_socket(link) as line, pytest.raises(ConnectionClosed):
        line.send(f'["hello", "{"f" * 32}"]')
        misbehave(line)
        for _ in range(20):  # fewer pings than it takes to be dropped for silence
            line.recv(10)
    return True


def test_only_the_secret_gets_the_page(host):
    path = urlsplit(host.link).path
    head, _, body = get(host.link, path).partition(b"\r\n\r\n")
    assert head.startswith(b"HTTP/1.1 200") and b"default-src 'none'" in head
    assert b"touchstart" in body and b"GIVEN_BY" not in body
    for wrong in (
        "/",
        path[:-1],
        path + "x",
        path + "/../page.js",
        "/é",
        "/say",
        "/hear",
        "/font",
        "/favicon.ico",
    ):
        status, *headers = get(host.link, wrong).split(b"\r\n")
        assert status in (b"HTTP/1.1 404 Not Found", b"HTTP/1.1 400 Bad Request")
        assert headers == [b"Connection: close", b"Content-Length: 0", b"", b""]
    with pytest.raises(InvalidStatus, match="404"), web_socket(host.link[:-1]):
        pass


def test_it_stops_when_told_or_when_the_app_ends_and_each_secret_is_new():
    with Serving() as host:
        first = host.open().link
        with ScriptedPhone(first) as phone, ScriptedPhone(first, plain=True) as other:
            wait_for(lambda: phone.view and other.view)
            host.send(OpenPhones())
            host.until(Phones, lambda one: one == Phones())
            wait_for(lambda: phone.refusal == other.refusal == "off")
        wait_for(lambda: not listens(first))
        second = host.open().link
        assert urlsplit(first).path != urlsplit(second).path
        assert get(second, urlsplit(first).path).startswith(b"HTTP/1.1 404")
        host.process.kill()
    wait_for(lambda: not listens(second))


def test_a_busy_port_is_named_unless_any_will_do():
    with socket.create_server((LOOPBACK, 0)) as other, Serving() as host:
        port = other.getsockname()[1]
        assert host.open(f"{LOOPBACK}:{port}").problem == "port-busy"
        host.send(OpenPhones(LOOPBACK, port, "secret", or_any_port=True, id="next"))
        assert host.until(Phones, lambda one: one.link).port != port


@pytest.mark.parametrize(
    "where", ["", "localhost", "0.0.0.0", "1.2.3", "127.0.0.1:70000", "::1", "192.0.0.2"]
)
def test_what_no_phone_could_open_is_refused_before_anything_listens(where):
    with pytest.raises(ValueError, match=r"address|port"):
        opening(where)


@pytest.mark.slow
@pytest.mark.parametrize("plain", [False, True])
def test_a_guest_gives_a_name_and_a_slow_press_has_the_time_of_the_touch(host, plain):
    host.send(SetViews(others=PhoneView(asks_name=True, free_avatars=("cat", "owl"))))
    with ScriptedPhone(host.link, name="🦉" * 24, avatar="owl", plain=plain) as phone:
        introduced = host.until(Introduced)
        assert (introduced.name, introduced.avatar) == ("🦉" * 24, "owl")
        wait_for(lambda: phone.pongs >= 10)
        phone.answers = False
        sleep(0.1)
        touched_ns = perf_counter_ns()
        sleep(0.4)
        phone.touch(at_ns=touched_ns)
        press = host.until(Press)
    assert abs(press.t_ns - touched_ns) / 1e6 <= press.doubt_ms + 0.1 < 200


def test_past_a_limit_a_phone_is_cut_off_and_the_others_play_on(host):
    def repeat(action, times):
        return lambda line: [action(line) for _ in range(times)]

    with ScriptedPhone(host.link) as honest:
        for misbehave in (
            lambda line: line.send('["bell", 1' + " " * server.MOST_MESSAGE_BYTES + "]"),
            lambda line: line.send(['["bell", 1', *" " * server.MOST_MESSAGE_BYTES, "]"]),
            lambda line: line.send(b'["bell", 1]'),
            lambda line: line.send('["stop", 1]'),
            lambda line: line.send('["bell", NaN]'),
            lambda line: line.send('["me", ["Ana"], "cat"]'),
            lambda line: line.send(f'["me", "{"x" * server.MOST_MESSAGE_BYTES}", "cat"]'),
            lambda line: line.send(f'["hello", "{"e" * 32}"]'),
            repeat(lambda line: line.send('["bell", 1]'), 5000),
            repeat(lambda line: line.pong(), 5000),
        ):
            assert is_cut_off(host.link, misbehave)
        assert host.hears(honest)


HELLO = f'["hello", "{"f" * 32}"]'


def test_plain_requests_that_repeat_or_overtake_each_other_count_each_message_once(host):
    with closing(PlainLine(host.link)) as line:
        assert line.request(0, HELLO, '["bell", 1]') == 204
        assert line.request(0, HELLO) == 204  # a second hello would end the stream
        assert line.request(1, '["bell", 1]', '["flip", 2]') == 204
        assert [host.until(Press).control for _ in range(2)] == ["bell", "flip"]


def test_the_same_limits_hold_over_plain_http(host):
    longest = '["bell", 1' + " " * (server.MOST_MESSAGE_BYTES - 11) + "]"
    with ScriptedPhone(host.link, plain=True) as honest:
        for misbehave in (
            lambda line: line.send(longest + " "),
            lambda line: line.send('["stop", 1]'),
            lambda line: line.send(HELLO),
            lambda line: line.request(5, '["bell", 1]'),
            lambda line: line.request(-1, '["bell", 1]'),
            lambda line: line.request("x"),
            lambda line: line.request(1, *['["bell",1]'] * (2 * server.MESSAGES_A_SECOND + 1)),
            lambda line: [line.request(n, *[longest] * 20) for n in range(1, 101, 20)][-1],
            lambda line: [line.request(1) for _ in range(5000)][-1],
        ):
            with closing(PlainLine(host.link)) as line:
                assert line.send(HELLO) == 204
                assert misbehave(line) in (410, None)
                assert sum("ping" in text for text in line) < 50  # it ends before it is silent
        assert host.hears(honest)


def test_one_phone_keeps_only_a_few_connections_for_its_requests(host):
    with closing(PlainLine(host.link)) as line, ExitStack() as stack:
        line.send(HELLO)
        path = f"{urlsplit(host.link).path}/say?stream={line.stream_id}&from=1"
        for _ in range(server.MOST_CARRIERS):
            carrier = stack.enter_context(plain_socket(host.link))
            carrier.sendall(f"GET {path} HTTP/1.1\r\nHost: x\r\n\r\n".encode())
            assert carrier.recv(999).startswith(b"HTTP/1.1 204")
        assert line.request(1) is None


def test_idle_connections_lock_no_guest_out(host):
    with ExitStack() as stack:
        idle = [stack.enter_context(plain_socket(host.link)) for _ in range(server.MOST_STRANGERS)]
        assert host.hears(stack.enter_context(ScriptedPhone(host.link)))
        with suppress(ConnectionError):
            assert idle[0].recv(1) == b""


def test_mangled_requests_and_frames_harm_nobody(host):
    random, path = Random(0), urlsplit(host.link).path
    request = (
        f"GET {path} HTTP/1.1\r\nHost: x\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
        f"Sec-WebSocket-Key: {'A' * 22}==\r\nSec-WebSocket-Version: 13\r\n\r\n"
    ).encode()
    texts = (f'["hello", "{"d" * 32}"]', '["pong", 1, 5, 0]', '["flip", 9]', '["me", "Zoé", "cat"]')
    frames = b"".join(
        bytes([0x81, 0x80 + len(one), 0, 0, 0, 0]) + one for one in map(str.encode, texts)
    )
    with ScriptedPhone(host.link) as honest:
        for _ in range(150):
            data = bytearray(request + frames)
            for _ in range(random.randint(1, 3)):
                at = random.randrange(random.choice((0, len(request))), len(data))
                data[at : at + random.randint(0, 1)] = random.randbytes(random.choice((1, 1, 9000)))
            with plain_socket(host.link) as line, suppress(ConnectionError):
                line.sendall(data)
                line.shutdown(socket.SHUT_WR)
                assert b"WebSocket connection" not in line.recv(65536)
        assert host.hears(honest)


def test_mangled_plain_requests_harm_nobody(host):
    random = Random(0)
    with ScriptedPhone(host.link) as honest:
        for _ in range(40):
            with closing(PlainLine(host.link)) as line, plain_socket(host.link) as carrier:
                texts = (HELLO, '["pong", 1, 5, 0]', '["me", "Zoé", "cat"]', '["flip", 9]')
                query = urlencode({"stream": line.stream_id, "from": 0, "m": texts}, doseq=True)
                request = f"GET {urlsplit(host.link).path}/say?{query} HTTP/1.1\r\nHost: x\r\n\r\n"
                data = bytearray(request.encode() * 2)
                at = random.randrange(len(data))
                data[at : at + random.randint(0, 1)] = random.randbytes(random.choice((1, 1, 9000)))
                with suppress(ConnectionError):
                    carrier.sendall(data)
                    carrier.shutdown(socket.SHUT_WR)
                    assert not carrier.recv(65536).startswith(b"HTTP/1.1 200")
        assert host.hears(honest)


def test_small_writes_are_not_held_back_where_asyncio_leaves_that_on(monkeypatch):
    """On Windows and macOS an accepted socket's `proto` is 0, so asyncio passes it over."""
    monkeypatch.setattr(asyncio.base_events, "_set_nodelay", lambda _socket: None)

    async def accepted_socket_has_no_delay():
        serving = server.Server(PhoneRoom(print, print), opening(ANY_PORT))
        with socket.create_connection((LOOPBACK, await serving.listen())):
            while not serving.strangers:
                await asyncio.sleep(0.01)
            (connection,) = serving.strangers
            accepted = connection._transport.get_extra_info("socket")
            no_delay = accepted.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)
            connection.drop()
            serving._listener.close()
            return no_delay

    assert asyncio.run(accepted_socket_has_no_delay())


class _DefaultLoopAsOnWindows(asyncio.SelectorEventLoop):
    """Like the proactor loop, it closes the listener when an accept fails."""

    def _accept_connection(self, _factory, listener, *rest):
        self._stop_serving(listener)


def test_a_client_that_resets_before_it_is_accepted_locks_nobody_out(monkeypatch):
    monkeypatch.setattr(asyncio.events, "new_event_loop", _DefaultLoopAsOnWindows)
    monkeypatch.setattr(process, "ParentLink", lambda _kind: None)
    monkeypatch.setattr(process.logging, "disable", lambda: None)
    monkeypatch.setattr(os, "sched_setaffinity", lambda *_: None, raising=False)
    answers = []

    async def serve(_link):
        serving = server.Server(PhoneRoom(print, print), opening(ANY_PORT))
        port = await serving.listen()
        with socket.create_connection((LOOPBACK, port)) as rude:
            linger = struct.pack("hh" if sys.platform == "win32" else "ii", 1, 0)
            rude.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, linger)
        await asyncio.sleep(0.05)
        link = f"http://{LOOPBACK}:{port}{serving.path}"
        answers.append(await asyncio.to_thread(get, link, serving.path))
        serving._listener.close()

    monkeypatch.setattr(process, "_serve", serve)
    process.main()
    assert answers[0].startswith(b"HTTP/1.1 200")


@on_linux
@pytest.mark.slow
def test_marks_go_on_while_the_server_hangs_and_it_is_started_again():
    with Serving() as host:
        host.until(Mark)
        assert not host.children()
        host.open()
        with ScriptedPhone(host.link):
            (phone,) = host.until(Phones, lambda one: one.phones).phones
            host.send(SetViews({phone.id: PhoneView(playing=True)}))
            (pid,) = host.children()
            assert os.sched_getscheduler(pid) == os.SCHED_OTHER
            os.kill(pid, signal.SIGSTOP)
            try:
                host.send(AskForMark(asked_ns := perf_counter_ns() + 50_000_000))
                host.until(Mark, lambda mark: mark.t_ns >= asked_ns)
                host.until(Phones, lambda one: not one.link)
                assert pid not in host.children()
            finally:
                with suppress(ProcessLookupError):
                    os.kill(pid, signal.SIGKILL)
        with ScriptedPhone(host.until(Phones, lambda one: one.link).link) as phone:
            assert host.hears(phone)
