"""Reads a record, or says which line is wrong and why."""

import codecs
import json
from pathlib import Path

from halli_qt.rules.events import Act, Event
from halli_qt.storage import fields
from halli_qt.storage.record import MOST_BYTES, Record, Suspension
from halli_qt.storage.record_header import header_from_json

_ACTS = {act.name.lower(): act for act in Act}
_SUSPENSION: dict[str, fields.Check] = {"t": fields.duration, "suspend": fields.text}
_decode = json.JSONDecoder().raw_decode


class RecordError(Exception):
    def __init__(self, cause: str, line: int | None = None) -> None:
        super().__init__(cause if line is None else f"line {line}: {cause}")
        self.cause, self.line = cause, line


class _NotJsonError(ValueError):
    pass


def read_record(path: Path) -> Record:
    try:
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise RecordError(f"cannot be read: {error.strerror}") from None
    return parse_record(data)


def parse_record(data: bytes) -> Record:
    if len(data) > MOST_BYTES:
        raise RecordError(f"a record may be at most {MOST_BYTES:,} bytes")
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        raise RecordError("the file is UTF-16; save it as UTF-8", 1)
    lines = data.removeprefix(codecs.BOM_UTF8).split(b"\n")
    record = None
    for number, padded in enumerate(lines, 1):
        if not (raw := padded.strip()):
            continue
        try:
            line = _object_on(raw)
            if record is None:
                record = Record(header_from_json(line))
            else:
                _add_line(record, line)
        except ValueError as error:
            if record is None or number < len(lines) or not isinstance(error, _NotJsonError):
                raise RecordError(str(error), number) from None
            record.cut_line = number
    if record is None:
        raise RecordError("the file is empty", 1)
    return record


def _object_on(raw: bytes) -> dict[str, object]:
    try:
        text = raw.decode()
        value, end = _decode(text)
    except UnicodeDecodeError:
        raise _NotJsonError("the text is not UTF-8") from None
    except json.JSONDecodeError as error:
        raise _NotJsonError(f"invalid JSON at column {error.colno}: {error.msg}") from None
    except RecursionError:
        raise ValueError("the JSON is nested too deeply") from None
    except ValueError:
        raise ValueError("a number has too many digits") from None
    if end < len(text):
        raise _NotJsonError(f"invalid JSON at column {end + 1}: more follows the first value")
    return fields.mapping(value, "each line")


def _add_line(record: Record, line: dict[str, object]) -> None:
    keys = [key for key in line if key in _ACTS]
    if not keys:
        if len(values := fields.usable(line, _SUSPENSION)) == len(_SUSPENSION):
            record.suspensions.append(Suspension(values["t"], values["suspend"]))
        return
    if len(keys) > 1:
        raise ValueError(f'two events on one line: "{keys[0]}" and "{keys[1]}"')
    if "t" not in line:
        raise ValueError('the event has no time "t"')
    key = keys[0]
    t, act, value = fields.duration(line["t"], 'the time "t"'), _ACTS[key], line[key]
    if act <= Act.FLIP:
        seat = fields.seat_number(value, len(record.header.players), f'"{key}"')
        record.events.append(Event(t, act, seat))
    elif value is True:
        record.events.append(Event(t, act))
    else:
        raise ValueError(f'"{key}" must be true, not {fields.quoted(value)}')
