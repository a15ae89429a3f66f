"""The real server behind the real input process, on 127.0.0.1."""

import os
import signal
import socket
import sys
from contextlib import ExitStack, suppress
from pathlib import Path
from random import Random
from time import perf_counter_ns, sleep
from urllib.parse import urlsplit

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from halli_qt.bells.messages import AskForMark, Face, Mark, OpenPhones, Phones, Press, SetFaces
from halli_qt.bells.phones import server
from halli_qt.bells.phones.address import opening
from halli_qt.processes.client import ProcessClient
from halli_qt.processes.kinds import INPUT
from tests.bells.phones.scripted import (
    ANY_PORT,
    LOOPBACK,
    ScriptedPhone,
    input_process_without_devices,
    plain_socket,
    web_socket,
)
from tests.bells.support import wait_for

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="finds the phone process in /proc")


class Host(ProcessClient):
    def __init__(self):
        super().__init__(INPUT, input_process_without_devices())

    def until(self, kind, holds=lambda _: True):
        while not (isinstance(report := self.receive(30), kind) and holds(report)):
            pass
        return report

    def open(self, where=ANY_PORT):
        self.send(order := opening(where))
        state = self.until(Phones, lambda one: one.secret == order.secret)
        self.link = state.link
        return state

    def children(self):
        lists = Path(f"/proc/{self.process.pid}/task").glob("*/children")
        return [int(pid) for path in lists for pid in path.read_text().split()]

    def hears(self, phone):
        wait_for(lambda: phone.pongs >= 3)
        sleep(0.1)
        touched_ns = phone.touch()
        press = self.until(Press, lambda one: one.t_ns + one.doubt_ms * 1e6 + 1e5 >= touched_ns)
        return press.label == str(phone.face["number"])


@pytest.fixture
def host():
    with Host() as host:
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
    assert b"touchstart" in body and b"_PICTURE" not in body
    for wrong in ("/", path[:-1], path + "x", path + "/../page.js", "/é", "/favicon.ico"):
        status, *headers = get(host.link, wrong).split(b"\r\n")
        assert status in (b"HTTP/1.1 404 Not Found", b"HTTP/1.1 400 Bad Request")
        assert headers == [b"Connection: close", b"Content-Length: 0", b"", b""]
    with pytest.raises(InvalidStatus, match="404"), web_socket(host.link[:-1]):
        pass


def test_it_stops_when_told_or_when_the_app_ends_and_each_secret_is_new():
    with Host() as host:
        first = host.open().link
        host.send(OpenPhones())
        assert host.until(Phones) == Phones()
        wait_for(lambda: not listens(first))
        second = host.open().link
        assert urlsplit(first).path != urlsplit(second).path
        assert get(second, urlsplit(first).path).startswith(b"HTTP/1.1 404")
        host.process.kill()
    wait_for(lambda: not listens(second))


def test_a_busy_port_is_named_unless_any_will_do():
    with socket.create_server((LOOPBACK, 0)) as other, Host() as host:
        port = other.getsockname()[1]
        assert host.open(f"{LOOPBACK}:{port}").problem == "port-busy"
        host.send(OpenPhones(LOOPBACK, port, "secret", or_any_port=True))
        assert host.until(Phones, lambda one: one.link).port != port


@pytest.mark.parametrize("where", ["", "localhost", "0.0.0.0", "1.2.3", "127.0.0.1:70000", "::1"])
def test_what_no_phone_could_open_is_refused_before_anything_listens(where):
    with pytest.raises(ValueError, match=r"address|port"):
        opening(where)


def test_a_slow_press_has_the_time_of_the_touch(host):
    with ScriptedPhone(host.link) as phone:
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
            lambda line: line.send(f'["hello", "{"e" * 32}"]'),
            repeat(lambda line: line.send('["bell", 1]'), 5000),
            repeat(lambda line: line.pong(), 5000),
        ):
            assert is_cut_off(host.link, misbehave)
        assert host.hears(honest)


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
    texts = (f'["hello", "{"d" * 32}"]', '["pong", 1, 5, 0]', '["flip", 9]')
    frames = b"".join(bytes([0x81, 0x80 + len(one), 0, 0, 0, 0]) + one.encode() for one in texts)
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


@on_linux
def test_marks_go_on_while_the_server_hangs_and_it_is_started_again():
    with Host() as host:
        host.until(Mark)
        assert not host.children()
        host.open()
        with ScriptedPhone(host.link):
            host.send(SetFaces((Face(host.until(Phones, lambda one: one.phones).phones[0].id),)))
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
