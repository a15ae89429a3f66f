"""Messages as lines of JSON, for the pipes between the app and the input process."""

import json
from dataclasses import asdict
from typing import Any, get_args

from halli_qt.bells.messages import Command, Device, Devices, Kind, Report

_TYPES = {kind.__name__: kind for kind in get_args(Report | Command)}


def encode(message: Report | Command) -> bytes:
    return json.dumps([type(message).__name__, asdict(message)]).encode() + b"\n"


class Decoder:
    """Reassembles messages from a stream cut anywhere."""

    def __init__(self) -> None:
        self._unfinished = b""

    def feed(self, data: bytes) -> list[Report | Command]:
        *lines, self._unfinished = (self._unfinished + data).split(b"\n")
        return [message for line in lines if (message := _decode(line)) is not None]


def _decode(line: bytes) -> Report | Command | None:
    try:
        name, fields = json.loads(line)
        message_type = _TYPES[name]
        if message_type is Devices:
            fields["devices"] = [Device(**_typed(device)) for device in fields["devices"]]
        message: Report | Command = message_type(**_typed(fields))
    except (ValueError, TypeError, KeyError, AttributeError):
        # A site hook can print before the input process has taken its pipe aside.
        return None
    return message


def _typed(fields: dict[str, Any]) -> dict[str, Any]:
    return {key: Kind(value) if key == "kind" else _frozen(value) for key, value in fields.items()}


def _frozen(value: object) -> object:
    return tuple(map(_frozen, value)) if isinstance(value, list) else value
