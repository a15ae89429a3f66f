"""Why a device or a whole driver cannot be used, and what to do about it."""

import sys
from enum import StrEnum

from halli_qt.bells import udev

MIDI_PACKAGE = "python-rtmidi" if sys.version_info < (3, 13) else "supriya-midi"
# pip takes a pre-release where a package has no other.
REINSTALL_MIDI = f"pip install {MIDI_PACKAGE} --force-reinstall"


class Problem(StrEnum):
    """The values are stable: the app translates them and scripts read them."""

    NO_HIDAPI = "no-hidapi"
    WRONG_HID_PACKAGE = "wrong-hid-package"
    NO_RTMIDI = "no-rtmidi"
    NO_MIDI_SYSTEM = "no-midi-system"
    NO_PERMISSION = "no-permission"
    CANNOT_OPEN = "cannot-open"
    WRONG_DRIVER = "wrong-driver"  # Windows takes a wired Buzz! set for a hub
    NO_XINPUT = "no-xinput"  # an Xbox pad on Windows, which plain HID cannot read without focus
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
        f"Drum pads need the {MIDI_PACKAGE} package, which is missing or does not load. "
        f"Run: {REINSTALL_MIDI}"
    ),
    Problem.NO_MIDI_SYSTEM: (
        "This computer's MIDI system is not running, so drum pads cannot be read. "
        "On Linux, run: sudo modprobe snd-seq. Elsewhere, restart the computer."
    ),
    Problem.NO_PERMISSION: "You do not have permission to read this device.",
    Problem.CANNOT_OPEN: (
        "This device will not open. Close other programs that use it, and plug it in again."
    ),
    Problem.WRONG_DRIVER: (
        "Windows has taken this Buzz! set for a USB hub. As an administrator, open Device "
        'Manager, right-click the "Standard USB Hub" with a warning sign, and choose "Update '
        'driver", "Browse my computer", "Let me pick", "USB Input Device". Then keep to this '
        "socket. Keys and a wireless Buzz! set need no administrator."
    ),
    Problem.NO_XINPUT: (
        "Windows does not pass this Xbox pad's buttons on to the game. It serves four such pads "
        "at most. Plug it in again, or ring with something else."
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


def advice(problem: str, usb_id: str = "", bluetooth: bool = False) -> str:
    """Says what to do about a problem, in English, for the command line."""
    text = _ADVICE[Problem(problem)]
    if problem == Problem.NO_PERMISSION and usb_id:
        by_usb, by_bluetooth = udev.rules(usb_id)
        text += (
            f" The app's bell check can allow it. Or add this line to {udev.rule_file(usb_id)} "
            f"and connect the device again: {by_bluetooth if bluetooth else by_usb}"
        )
    return text
