"""Why a bell cannot be used and what to do, in the players' language."""

from PySide6.QtCore import QCoreApplication

from halli_qt.bells.messages import Devices
from halli_qt.bells.problems import ADVICE, MIDI_PACKAGE, REINSTALL_MIDI, Problem

translate = QCoreApplication.translate


def trouble(devices: Devices) -> str | None:
    """One line about a bell that is plugged in and cannot ring yet, if there is one."""
    for device in devices.devices:
        if device.problem == Problem.NEEDS_TEACHING:
            line = translate("BellProblems", "To ring with “{0}”, teach it in the bell check.")
            return line.format(device.name)
        if device.problem not in (None, Problem.NO_BUTTONS):
            line = translate("BellProblems", "“{0}” cannot be used yet. The bell check says why.")
            return line.format(device.name)
    # Without the library nothing says whether a buzzer is there, and every install should have it.
    if {Problem.NO_HIDAPI, Problem.WRONG_HID_PACKAGE} & set(devices.problems):
        return translate("BellProblems", "Buzzers cannot be read. The bell check says why.")
    return None


def state_of(problem: str | None) -> str:
    if problem is None:
        return translate("BellProblems", "Ready")
    return {
        Problem.NO_HIDAPI: translate("BellProblems", "A part is missing"),
        Problem.WRONG_HID_PACKAGE: translate("BellProblems", "The wrong part is installed"),
        Problem.NO_RTMIDI: translate("BellProblems", "A part is missing"),
        Problem.NO_MIDI_SYSTEM: translate("BellProblems", "MIDI is not running"),
        Problem.NO_PERMISSION: translate("BellProblems", "Needs permission"),
        Problem.CANNOT_OPEN: translate("BellProblems", "Will not open"),
        Problem.WRONG_DRIVER: translate("BellProblems", "Needs an administrator"),
        Problem.NO_XINPUT: translate("BellProblems", "Cannot ring on Windows"),
        Problem.PORT_BUSY: translate("BellProblems", "In use by another program"),
        Problem.NO_BUTTONS: translate("BellProblems", "Probably not a bell"),
        Problem.NEEDS_TEACHING: translate("BellProblems", "Needs teaching"),
    }[Problem(problem)]


def advice_for(problem: str) -> str:
    text = ADVICE[Problem(problem)]
    return translate("BellProblems", text).format(MIDI_PACKAGE, REINSTALL_MIDI)
