"""Converts typed values to and from what JSON can hold.

Dataclasses, named tuples, enums, dates and containers of them need no code of their own. Limit a
value with `Annotated[int, Meta(ge=1)]`, and check one against another in `__post_init__`.
"""

import sys
from contextlib import suppress
from dataclasses import fields, replace
from typing import Annotated, Any, TypeVar, get_type_hints

import msgspec
from msgspec import Meta

Json = dict[str, Any]
Count = Annotated[int, Meta(ge=0)]
Duration = Annotated[float, Meta(ge=0, le=sys.float_info.max)]

_Value = TypeVar("_Value")


def to_json(value: Any, **by_hand: object) -> Any:
    """`by_hand` gives the stored form of those fields of a dataclass that need their own."""
    if by_hand:
        value = {one.name: getattr(value, one.name) for one in fields(value)} | by_hand
    return msgspec.to_builtins(value)


def from_json(saved: object, kind: type[_Value], **by_hand: object) -> _Value:
    """Raises ValueError if `saved` does not fit. Unknown keys are passed over.

    `by_hand` gives those fields of a dataclass that the caller has read already.
    """
    if not by_hand:
        return msgspec.convert(saved, kind)
    given, types = msgspec.convert(saved, Json), get_type_hints(kind, include_extras=True)
    names = (given.keys() & types.keys()) - by_hand.keys()
    try:
        return kind(
            **{name: msgspec.convert(given[name], types[name]) for name in names}, **by_hand
        )
    except TypeError as error:  # a required field is missing
        raise ValueError(str(error)) from None


def with_saved(default: _Value, saved: object) -> _Value:
    """Returns the dataclass `default` with every saved field that fits, so one spoils no other."""
    value: Any = default
    for name, kind in get_type_hints(type(value), include_extras=True).items():
        if isinstance(saved, dict) and name in saved:
            with suppress(ValueError):
                value = replace(value, **{name: msgspec.convert(saved[name], kind)})
    return value  # type: ignore[no-any-return]
