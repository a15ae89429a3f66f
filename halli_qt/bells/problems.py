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


def QT_TRANSLATE_NOOP(_context: str, text: str) -> str:
    """Marks a text for translation, as Qt's function of this name does."""
    return text


ADVICE = {
    Problem.NO_HIDAPI: QT_TRANSLATE_NOOP(
        "BellProblems",
        "The part that reads buzzers (hidapi) is missing or damaged. Install the game again, "
        "or run: pip install --force-reinstall hidapi",
    ),
    Problem.WRONG_HID_PACKAGE: QT_TRANSLATE_NOOP(
        "BellProblems",
        "An unrelated Python package called hid is hiding the one that reads buzzers. "
        "Run: pip uninstall hid, then: pip install --force-reinstall hidapi",
    ),
    Problem.NO_RTMIDI: QT_TRANSLATE_NOOP(
        "BellProblems",
        "The part that reads drum pads ({0}) is missing or damaged. Install the game again, "
        "or run: {1}",
    ),
    Problem.NO_MIDI_SYSTEM: QT_TRANSLATE_NOOP(
        "BellProblems",
        "This only matters if you want to ring with drum pads. Restart the computer. "
        "On Linux, you can instead run: sudo modprobe snd-seq",
    ),
    Problem.NO_PERMISSION: QT_TRANSLATE_NOOP(
        "BellProblems",
        "This computer does not let the game read this device. An administrator has to allow "
        "it, just once.",
    ),
    Problem.CANNOT_OPEN: QT_TRANSLATE_NOOP(
        "BellProblems", "Close other programs that use this device, and plug it in again."
    ),
    Problem.WRONG_DRIVER: QT_TRANSLATE_NOOP(
        "BellProblems",
        "Windows has taken this Buzz! set for a USB hub. An administrator can put that right:\n"
        "1. Open Device Manager.\n"
        "2. Right-click the “Standard USB Hub” with a warning sign.\n"
        "3. Choose “Update driver”, “Browse my computer”, then “Let me pick”.\n"
        "4. Choose “USB Input Device”, and keep to this socket from then on.\n"
        "Keys and a wireless Buzz! set need no administrator.",
    ),
    Problem.NO_XINPUT: QT_TRANSLATE_NOOP(
        "BellProblems",
        "Windows does not pass this Xbox pad's buttons on to the game. It serves four such "
        "pads at most. Plug it in again, or ring with something else.",
    ),
    Problem.PORT_BUSY: QT_TRANSLATE_NOOP(
        "BellProblems",
        "Close other music programs. The game then finds this device by itself.",
    ),
    Problem.NO_BUTTONS: QT_TRANSLATE_NOOP(
        "BellProblems",
        "This device declares no button. It may be a part of the computer. If it is a buzzer, "
        "you can teach it.",
    ),
    Problem.NEEDS_TEACHING: QT_TRANSLATE_NOOP(
        "BellProblems",
        "This device does not say where its button is. Teaching it takes two presses.",
    ),
}


def advice(problem: str, usb_id: str = "", bluetooth: bool = False) -> str:
    """Says what to do about a problem, in one line of English, for the command line."""
    text = ADVICE[Problem(problem)].format(MIDI_PACKAGE, REINSTALL_MIDI).replace("\n", " ")
    if problem in TEACHABLE:
        text += " That is done in the app's bell check."
    elif problem == Problem.NO_PERMISSION and usb_id:
        by_usb, by_bluetooth = udev.rules(usb_id)
        text += (
            f" The app's bell check can allow it. Or add this line to {udev.rule_file(usb_id)} "
            f"and connect the device again: {by_bluetooth if bluetooth else by_usb}"
        )
    return text
