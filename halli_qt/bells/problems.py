"""Why a device or a whole driver cannot be used, and what to do about it."""

from enum import StrEnum

from halli_qt.bells import udev


class Problem(StrEnum):
    """The values are stable: the app translates them and scripts read them."""

    NO_HIDAPI = "no-hidapi"
    WRONG_HID_PACKAGE = "wrong-hid-package"
    NO_RTMIDI = "no-rtmidi"
    NO_MIDI_SYSTEM = "no-midi-system"
    NO_PERMISSION = "no-permission"
    CANNOT_OPEN = "cannot-open"
    PORT_BUSY = "port-busy"
    NO_BUTTONS = "no-buttons"
    NEEDS_TEACHING = "needs-teaching"  # no buttons either, but it looks like a bell


TEACHABLE = (Problem.NO_BUTTONS, Problem.NEEDS_TEACHING)


class UnusableError(Exception):
    def __init__(self, problem: Problem) -> None:
        super().__init__(problem)
        self.problem = problem


_ADVICE = {
    Problem.NO_HIDAPI: (
        "Buzzers need the hidapi package, which is missing or does not load. "
        "Run: pip install --force-reinstall hidapi"
    ),
    Problem.WRONG_HID_PACKAGE: (
        "An unrelated package called hid is hiding the one that reads buzzers. "
        "Run: pip uninstall hid, then: pip install --force-reinstall hidapi"
    ),
    Problem.NO_RTMIDI: (
        "Drum pads need the python-rtmidi package, which is missing or does not load. "
        "Install halli-qt with Python 3.11 or 3.12, or, with a C++ compiler (and on Linux "
        "the libasound2-dev package), run: pip install python-rtmidi"
    ),
    Problem.NO_MIDI_SYSTEM: (
        "This computer's MIDI system is not running, so drum pads cannot be read. "
        "On Linux, run: sudo modprobe snd-seq. Elsewhere, restart the computer."
    ),
    Problem.NO_PERMISSION: "You do not have permission to read this device.",
    Problem.CANNOT_OPEN: (
        "This device will not open. Close other programs that use it, and plug it in again."
    ),
    Problem.PORT_BUSY: (
        "This MIDI input will not open, most likely because another program holds it. "
        "Close other music programs."
    ),
    Problem.NO_BUTTONS: (
        "This device declares no button. If it is a buzzer, teach it in the app's bell check."
    ),
    Problem.NEEDS_TEACHING: (
        "This device does not say where its button is. Open the app's bell check and press "
        "the button twice to teach it."
    ),
}


def advice(problem: str, usb_id: str = "") -> str:
    """What to do, in English, for the command line."""
    text = _ADVICE[Problem(problem)]
    if problem == Problem.NO_PERMISSION and usb_id:
        text += (
            " The app's bell check can allow it. Or put this line in "
            f"{udev.rule_file(usb_id)} and plug it in again: {udev.rules(usb_id)[0]}"
        )
    return text
