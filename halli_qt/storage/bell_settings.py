"""Each device's thresholds, delay and taught controls, in a section of the settings."""

from dataclasses import replace

from halli_qt.bells.midi.drums import DrumMap
from halli_qt.bells.tuning import LIMITS, LearnedButton, Tuning, tuning_for
from halli_qt.storage.convert import to_json, with_saved
from halli_qt.storage.settings import Settings

_SECTION = "bells"
_LONGEST_REPORT = 1024
_NO_BUTTON = LearnedButton(None, byte=-1, mask=-1, value=-1)


def load_tunings(settings: Settings) -> tuple[Tuning, ...]:
    """A value that makes no sense gives way to its default."""
    return tuple(_tuning(device, saved) for device, saved in settings.section(_SECTION).items())


def drum_map(settings: Settings, device: str) -> DrumMap:
    return DrumMap(device, tuning_for(device, load_tunings(settings)).make)


def save_tuning(settings: Settings, tuning: Tuning) -> None:
    saved = to_json(tuning)
    settings.store(_SECTION, settings.section(_SECTION) | {saved.pop("device"): saved})


def _tuning(device: str, saved: object) -> Tuning:
    tuning = with_saved(Tuning(device), saved)
    defaults = {
        name: getattr(Tuning(), name)
        for name, (least, most) in LIMITS.items()
        if not least <= getattr(tuning, name) <= most
    }
    listed = saved.get("buttons") if isinstance(saved, dict) else None
    buttons = (
        [with_saved(_NO_BUTTON, one) for one in listed] if isinstance(listed, list | tuple) else []
    )
    return replace(tuning, buttons=tuple(filter(_fits_a_report, buttons)), **defaults)


def _fits_a_report(button: LearnedButton) -> bool:
    are_bytes = all(0 <= one <= 255 for one in (button.report_id or 0, button.mask, button.value))
    return are_bytes and button.mask > 0 and 0 <= button.byte < _LONGEST_REPORT
