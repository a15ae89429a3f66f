"""Checks on the single values of a record. Each raises ValueError with the cause."""

import json
import sys
from collections.abc import Callable
from dataclasses import fields
from enum import StrEnum
from types import UnionType
from typing import Any, get_args, get_origin

Check = Callable[[object, str], Any]
_LARGEST = sys.float_info.max


def quoted(value: object) -> str:
    """Spells a value for a message, short and on one line."""
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else "an object"
    text = json.dumps(value)
    return text if len(text) <= 60 else text[:57] + "..."


def duration(value: object, what: str) -> float:
    if (type(value) is float or type(value) is int) and 0 <= value <= _LARGEST:
        return value
    raise ValueError(f"{what} must be a finite number that is not negative, not {quoted(value)}")


def whole_number(value: object, what: str) -> int:
    if type(value) is int or (type(value) is float and value.is_integer()):
        return int(value)
    raise ValueError(f"{what} must be a whole number, not {quoted(value)}")


def seat_number(value: object, seats: int, what: str) -> int:
    if (type(value) is int or type(value) is float) and value in range(seats):
        return int(value)
    raise ValueError(f"{what} must be a seat from 0 to {seats - 1}, not {quoted(value)}")


def flag(value: object, what: str) -> bool:
    if isinstance(value, bool):
        return value
    raise ValueError(f"{what} must be true or false, not {quoted(value)}")


def text(value: object, what: str) -> str:
    if isinstance(value, str):
        return value
    raise ValueError(f"{what} must be text, not {quoted(value)}")


def items(value: object, what: str) -> list[object]:
    if isinstance(value, list):
        return value
    raise ValueError(f"{what} must be a list, not {quoted(value)}")


def mapping(value: object, what: str) -> dict[str, object]:
    if isinstance(value, dict):
        return value
    raise ValueError(f"{what} must be a JSON object, not {quoted(value)}")


def choice(value: object, choices: type[StrEnum], what: str) -> StrEnum:
    for known in choices:
        if value == known:
            return known
    raise ValueError(f"{what} must be one of {', '.join(choices)}, not {quoted(value)}")


def check_for(kind: Any) -> Check:
    """Returns the check for a value of this type. Every float of a record is a duration."""
    if get_origin(kind) is tuple:
        each = check_for(get_args(kind)[0])
        return lambda value, what: tuple(each(one, f"each of {what}") for one in items(value, what))
    if get_origin(kind) is UnionType:
        check = check_for(get_args(kind)[0])
        return lambda value, what: None if value is None else check(value, what)
    if issubclass(kind, StrEnum):
        return lambda value, what: choice(value, kind, what)
    plain: dict[type, Check] = {float: duration, int: whole_number, bool: flag, str: text}
    return plain[kind]


def checks_of(holder: type, but: str = "") -> dict[str, Check]:
    """Returns a check for each field of a dataclass, `but` the one named."""
    return {one.name: check_for(one.type) for one in fields(holder) if one.name != but}


def usable(given: object, checks: dict[str, Check]) -> dict[str, Any]:
    """Returns the optional keys that pass their check, as another writer may use them otherwise."""
    values = {}
    if isinstance(given, dict):
        for key in checks.keys() & given.keys():
            try:
                values[key] = checks[key](given[key], key)
            except ValueError:
                continue
    return values
