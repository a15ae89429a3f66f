"""Reads a record, or says which line is wrong and why."""

import codecs
import json
from pathlib import Path

from halli_qt.rules.events import Act, Event
from halli_qt.rules.games import card_in
from halli_qt.rules.setup import Setup
from halli_qt.storage import fields
from halli_qt.storage.disk import NewerFileError
from halli_qt.storage.migrations import keys_unknown_to_record
from halli_qt.storage.record import MOST_BYTES, NOTE_KEYS, Record
from halli_qt.storage.record_error import Fault, RecordError
from halli_qt.storage.record_header import header_from_json

_ACTS = {act.name.lower(): act for act in Act}
_NOTE_CHECKS = {
    kind: dict(zip(keys, fields.checks_of(kind).values(), strict=True))
    for kind, keys in NOTE_KEYS.items()
}
_decode = json.JSONDecoder().raw_decode


class _CutLineError(ValueError):
    """A crash while it was written could have left this line."""


def read_record(path: Path) -> Record:
    try:
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise RecordError(Fault.UNREADABLE, f"cannot be read: {error.strerror}") from None
    return parse_record(data)


def parse_record(data: bytes) -> Record:
    if len(data) > MOST_BYTES:
        raise RecordError(Fault.TOO_LARGE, f"a record may be at most {MOST_BYTES:,} bytes")
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        raise RecordError(Fault.DAMAGED, "the file is UTF-16; save it as UTF-8", 1)
    lines = data.removeprefix(codecs.BOM_UTF8).split(b"\n")
    record, unknown = None, frozenset[str]()
    for number, padded in enumerate(lines, 1):
        if not (raw := padded.strip()):
            continue
        try:
            line = _object_on(raw)
            if record is None:
                record = Record(header_from_json(line))
                unknown = keys_unknown_to_record(line)
            else:
                for key in unknown.intersection(line):
                    del line[key]
                _add_line(record, line)
        except NewerFileError as error:
            raise RecordError(Fault.NEWER, str(error), number) from None
        except ValueError as error:
            if record is None or number < len(lines) or not isinstance(error, _CutLineError):
                raise RecordError(Fault.DAMAGED, str(error), number) from None
            record.cut_line = number
    if record is None:
        raise RecordError(Fault.DAMAGED, "the file is empty", 1)
    return record


def _object_on(raw: bytes) -> dict[str, object]:
    try:
        text = raw.decode()
        value, end = _decode(text)
        if end < len(text):
            raise json.JSONDecodeError("More follows the first value", text, end)
    except UnicodeDecodeError:
        raise _CutLineError("the text is not UTF-8") from None
    except json.JSONDecodeError as error:
        raise _CutLineError(f"invalid JSON at column {error.colno}: {error.msg}") from None
    except RecursionError:
        raise ValueError("the JSON is nested too deeply") from None
    except ValueError:
        raise ValueError("a number has too many digits") from None
    return fields.mapping(value, "a line")


def _add_line(record: Record, line: dict[str, object]) -> None:
    keys, setup = [key for key in line if key in _ACTS], record.header.setup
    if len(keys) > 1:
        raise ValueError(f'two events on one line: "{keys[0]}" and "{keys[1]}"')
    if keys:
        record.events.append(_event(line, keys[0], setup))
        return
    for kind, checks in _NOTE_CHECKS.items():
        if (values := fields.usable(line, checks)).keys() == checks.keys():
            if 0 <= values.get("late", 0) < setup.players and values.get("shown", True):
                record.entries[kind].append(kind(*(values[key] for key in checks)))
            return


def _event(line: dict[str, object], key: str, setup: Setup) -> Event:
    if "t" not in line:
        raise ValueError('the event has no time "t"')
    act, value, t = _ACTS[key], line[key], fields.duration(line["t"], 'the time "t"')
    about = None
    if act >= Act.GIVE and "about" in line:
        about = fields.duration(line["about"], 'the time "about"')
    if act is Act.FLIP:
        pile = fields.seat_number(value, len(setup.piles), '"flip"')
        if "card" not in line:
            return Event(t, act, pile)
        name = fields.text(line["card"], "a card")
        return Event(t, act, pile, card_in(setup.game, name, setup.options))
    if act is Act.RING or act is Act.GIVE:
        seat = fields.seat_number(value, setup.players, f'"{key}"')
        doubt = fields.usable(line, {"doubt_ms": fields.duration}) if "doubt_ms" in line else {}
        return Event(t, act, seat, None, about, **doubt)
    if value is not True:
        raise ValueError(f'"{key}" must be true, not {fields.quoted(value)}')
    return Event(t, act, about=about)
