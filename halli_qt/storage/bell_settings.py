"""Each device's thresholds, delay and taught controls, in a section of the settings."""

import contextlib
from collections.abc import Callable
from dataclasses import asdict
from functools import partial
from typing import TypeVar

from halli_qt.bells.tuning import LIMITS, LearnedButton, LearnedPad, Tuning
from halli_qt.storage import fields
from halli_qt.storage.settings import Settings

_SECTION = "bells"
_LAST_BYTE = 1023
_Learned = TypeVar("_Learned")


def load_tunings(settings: Settings) -> tuple[Tuning, ...]:
    """A value that makes no sense gives way to its default."""
    return tuple(
        Tuning(device, **fields.usable(saved, _CHECKS))
        for device, saved in settings.section(_SECTION).items()
    )


def save_tuning(settings: Settings, tuning: Tuning) -> None:
    saved = asdict(tuning)
    del saved["device"]
    saved |= {name: list(saved[name]) for name in ("buttons", "pads")}
    settings.store(_SECTION, settings.section(_SECTION) | {tuning.device: saved})


def _within(least: int, most: int, value: object, what: str) -> int:
    if least <= (number := fields.whole_number(value, what)) <= most:
        return number
    raise ValueError(f"{what} must be from {least} to {most}")


def _button(saved: dict[str, object]) -> LearnedButton:
    report_id = saved.get("report_id")
    return LearnedButton(
        None if report_id is None else _within(0, 255, report_id, "report_id"),
        _within(0, _LAST_BYTE, saved.get("byte"), "byte"),
        _within(1, 255, saved.get("mask"), "mask"),
        _within(0, 255, saved.get("value"), "value"),
    )


def _pad(saved: dict[str, object]) -> LearnedPad:
    return LearnedPad(
        fields.text(saved.get("control"), "control"),
        fields.flag(saved.get("every_message"), "every_message"),
    )


def _each(
    read: Callable[[dict[str, object]], _Learned], value: object, what: str
) -> tuple[_Learned, ...]:
    learned = []
    for saved in fields.items(value, what):
        with contextlib.suppress(ValueError):
            learned.append(read(fields.mapping(saved, what)))
    return tuple(learned)


_CHECKS: dict[str, fields.Check] = {
    **{name: partial(_within, *limits) for name, limits in LIMITS.items()},
    "buttons": partial(_each, _button),
    "pads": partial(_each, _pad),
}
