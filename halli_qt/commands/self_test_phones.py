"""The self-test's phone: it fetches the page and rings, on 127.0.0.1, which no network reaches."""

import json
import secrets
import socket

from halli_qt.bells.messages import PhoneProblem, Phones, Press
from halli_qt.bells.phones import address
from halli_qt.commands.self_test_parts import SystemLacksError, require
from halli_qt.processes.client import ProcessClient
from halli_qt.processes.kinds import INPUT

_LOOPBACK = "127.0.0.1"
_PATIENCE_S = 60.0


def phones() -> str:
    import segno

    with ProcessClient(INPUT) as client:
        client.send(opening := address.opening(f"{_LOOPBACK}:0"))
        state = Phones()
        while not (state.link or state.problem):
            state = client.wait_for(Phones)
        require(state.problem != PhoneProblem.FAILED, "the phone process does not run")
        if state.problem:
            raise SystemLacksError(f"this computer lets nothing listen: {state.problem}")
        with _connect(state.port) as line:
            line.sendall(f"GET /{opening.secret} HTTP/1.1\r\nHost: {_LOOPBACK}\r\n\r\n".encode())
            page = b"".join(iter(lambda: line.recv(65536), b""))
        require(b"touchstart" in page, "the page is not served; see resources/phone")
        with _connect(state.port) as line:
            _ring(line, state.link)
            client.wait_for(Press, otherwise="the phone's press does not arrive")
    require(segno.make_qr(state.link).matrix, "the link makes no QR code")
    return f"the page is served and a press arrives; networks: {len(address.networks())}"


def _connect(port: int) -> socket.socket:
    return socket.create_connection((_LOOPBACK, port), _PATIENCE_S)


def _ring(line: socket.socket, link: str) -> None:
    from websockets.client import ClientProtocol
    from websockets.uri import parse_uri

    phone = ClientProtocol(parse_uri(link.replace("http", "ws", 1)))
    phone.send_request(phone.connect())
    line.sendall(b"".join(phone.data_to_send()))
    while not (phone.events_received() or phone.handshake_exc):
        require(data := line.recv(65536), "the server hangs up")
        phone.receive_data(data)
    for message in (["hello", secrets.token_hex(16)], ["bell", 1]):
        phone.send_text(json.dumps(message).encode())
    line.sendall(b"".join(phone.data_to_send()))
