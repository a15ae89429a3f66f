"""The input process: commands on standard input, reports on standard output.

It is a process of its own because no thread priority takes the GIL from a busy interface.
"""

import gc
import time
from collections.abc import Callable, Sequence

from halli_qt.bells.input_thread import InputThread
from halli_qt.bells.messages import (
    AskForMark,
    Command,
    Kind,
    Observe,
    OpenPhones,
    SetGuests,
    SetLamps,
    SetPageTexts,
    SetPlaying,
    SetTunings,
    SetViews,
)
from halli_qt.bells.phones.source import PhoneSource
from halli_qt.bells.priority import shorten_waits, start_urgent_thread, stay_just_below_urgent
from halli_qt.bells.scanner import Scanner
from halli_qt.bells.source import Driver
from halli_qt.bells.tuning import tuning_for
from halli_qt.processes.child import ParentLink
from halli_qt.processes.kinds import INPUT

_SCAN_EVERY_S = 0.5
_LAMPS_OUT_S = 0.1

# Given a way to wake the input thread, makes the drivers to scan.
LoadDrivers = Callable[[Callable[[], None]], Sequence[Driver]]


def _real_drivers(wake: Callable[[], None]) -> Sequence[Driver]:
    # Imported here so that marks already flow while the libraries load.
    from halli_qt.bells.hid.driver import HidDriver
    from halli_qt.bells.midi.driver import MidiDriver

    return [HidDriver(wake), MidiDriver()]


def main(load_drivers: LoadDrivers = _real_drivers) -> int:
    """Never returns: the process ends when the app closes either pipe."""
    shorten_waits()
    # Every thread is urgent, or a starved one could sit on the GIL while a reader waits.
    link = ParentLink(INPUT, start_urgent_thread)
    input_thread = InputThread(link.send)
    scanner = Scanner(input_thread, link.send)
    phones = PhoneSource(link.send, input_thread.wake)
    input_thread.add(phones)
    start_urgent_thread("input", input_thread.run, link.send)
    commands = _Commands(input_thread, scanner, phones)
    link.listen(commands.obey, commands.tidy_up)

    # macOS needs hidapi loaded on the main thread, and used on the thread that loaded it.
    drivers = load_drivers(input_thread.wake)
    scanner.scan(drivers)
    gc.freeze()  # keeps later collections, which hold the GIL, short
    stay_just_below_urgent()
    while True:
        scanner.wait(_SCAN_EVERY_S)
        scanner.scan(drivers)


class _Commands:
    def __init__(self, input_thread: InputThread, scanner: Scanner, phones: PhoneSource) -> None:
        self._input_thread, self._scanner, self._phones = input_thread, scanner, phones
        self._lamps_lit = False

    def obey(self, command: Command) -> None:
        match command:
            case AskForMark(t_ns):
                self._phones.ask_for_mark(t_ns)
                self._input_thread.ask_for_mark(t_ns)
            case SetPlaying(playing):
                self._input_thread.playing = playing
                self._input_thread.wake()
            case SetLamps(lit):
                self._scanner.set_lamps(lit)
                self._lamps_lit = bool(lit)
            case SetTunings(tunings):
                self._phones.tune(tuning_for(Kind.PHONE, tunings))
                self._scanner.obey(command)
            case Observe():
                self._scanner.obey(command)
            case OpenPhones() | SetGuests() | SetViews() | SetPageTexts():
                self._phones.obey(command)

    def tidy_up(self) -> None:
        self._phones.close()
        if self._lamps_lit:
            self._scanner.set_lamps(())
            time.sleep(_LAMPS_OUT_S)
