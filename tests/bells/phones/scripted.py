"""A phone that does what the page does, on a clock of its own. It connects only to 127.0.0.1."""

import json
import queue
import secrets
import socket
import threading
from contextlib import suppress
from time import perf_counter_ns
from urllib.parse import urlsplit

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from halli_qt.processes.kinds import INPUT

LOOPBACK = "127.0.0.1"
ANY_PORT = f"{LOOPBACK}:0"


def input_process_without_devices():
    command = INPUT.command()
    return [part.replace("main())", "main(lambda wake: []))") for part in command]


def plain_socket(link):
    place = urlsplit(link)
    assert place.hostname == LOOPBACK
    return socket.create_connection((LOOPBACK, place.port), timeout=20)


def web_socket(link):
    return connect(link.replace("http", "ws", 1), sock=plain_socket(link), close_timeout=1)


class ScriptedPhone:
    def __init__(self, link, token=None, offset_ms=5e6):
        self.token, self._offset_ms = token or secrets.token_hex(16), offset_ms
        self.answers, self.pongs = True, 0
        self.face = self.refusal = None
        self.ended = threading.Event()
        self._opened = queue.SimpleQueue()
        threading.Thread(target=self._run, args=(link,), daemon=True).start()
        self._socket = self._opened.get(timeout=30)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    def touch(self, control="bell", at_ns=None):
        at_ns = at_ns or perf_counter_ns()
        self.say(control, self._own_time(at_ns))
        return at_ns

    def say(self, *message):
        self._socket.send(json.dumps(message))

    def close(self):
        self._socket.close()

    def _own_time(self, t_ns):
        return t_ns / 1e6 + self._offset_ms

    def _run(self, link):
        with suppress(ConnectionClosed), web_socket(link) as line:
            line.send(json.dumps(["hello", self.token]))
            self._opened.put(line)
            for text in line:
                match json.loads(text):
                    case ["ping", number] if self.answers:
                        line.send(
                            json.dumps(["pong", number, self._own_time(perf_counter_ns()), 0])
                        )
                        self.pongs += 1
                    case ["face", face]:
                        self.face = face
                    case ["refused", why]:
                        self.refusal = why
        self.ended.set()
