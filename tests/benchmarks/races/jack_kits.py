"""MIDI devices: real rtmidi on a JACK server of the benchmark's own."""

import importlib.util
import os
import shutil
import subprocess
import time
from contextlib import contextmanager, suppress

from halli_qt.processes.kinds import INPUT

NAME = "MIDI"
_NOTE_ON, _FIRST_NOTE, _VELOCITY = 0x99, 60, 100
# JACK hands over MIDI once a period, and wakes a thread in every client to do so. Races want a
# short period. For idle CPU a long one comes nearest to ALSA, which wakes nobody.
_TIMING_FRAMES, _IDLE_FRAMES = 32, 2048
_START_S, _GOODBYE_S = 10, 1


def missing():
    """What keeps MIDI from being measured, if anything."""
    if not importlib.util.find_spec("rtmidi"):
        return "the sender needs python-rtmidi, and so Python 3.11 or 3.12"
    return None if shutil.which("jackd") else "jackd is not installed"


def system(for_timing):
    return server("halli-qt-fairness", _TIMING_FRAMES if for_timing else _IDLE_FRAMES)


@contextmanager
def server(name, frames):
    # JACK has eight slots for servers, and takes back that of a killed one only by its name.
    os.environ.update(
        JACK_DEFAULT_SERVER=name,
        JACK_NO_START_SERVER="1",
        JACK_NO_AUDIO_RESERVATION="1",
        HALLI_QT_MIDI_API="UNIX_JACK",
    )
    # Without --sync the server skips a late client's period, and its hits are lost.
    command = f"jackd --name {name} --realtime --sync --timeout 2000 -d dummy -r 48000 -p {frames}"
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command.split(), **quiet) as jackd:
        try:
            subprocess.run(["jack_wait", "--wait"], check=True, timeout=_START_S, **quiet)
            yield
        finally:
            time.sleep(_GOODBYE_S)  # it hangs on its way out if it has not seen every client go
            jackd.terminate()
            with suppress(subprocess.TimeoutExpired):
                jackd.wait(_GOODBYE_S)
            jackd.kill()


def input_command(_folder):
    return INPUT.command()


class Output:
    """The sender's end."""

    def __init__(self, _folder, number):
        import rtmidi

        self._port = rtmidi.MidiOut(rtmidi.API_UNIX_JACK, f"kit{number}")
        self._port.open_virtual_port("pads")
        self.send = self._port.send_message

    def message(self, controls, velocity=_VELOCITY):
        (control,) = controls
        return [_NOTE_ON, _FIRST_NOTE + control, velocity]

    def release(self, controls):
        self.send(self.message(controls, velocity=0))

    def close(self):
        self._port.delete()


class Polled:
    """The baseline's end: a second reader of the same port."""

    def __init__(self, _folder, number):
        import rtmidi

        self._port = rtmidi.MidiIn(rtmidi.API_UNIX_JACK, f"baseline{number}")
        self._port.open_port(self._port.get_ports().index(f"kit{number}:pads"))

    def was_pressed(self):
        return any(velocity for (*_, velocity), _ in list(iter(self._port.get_message, None)))

    def close(self):
        self._port.delete()
