"""The process that plays the devices, and notes its own clock just before each write."""

import gc
import importlib
import json
import os
import subprocess
import sys
from pathlib import Path
from time import perf_counter_ns, sleep
from typing import NamedTuple

from tests.benchmarks.races.floor import FloorOutput

FLOOR = -1  # the bare process, as a device
_LEVEL = 20  # above the input process: a real device does not wait for its reader
_SPIN_NS = 100_000  # a sleep overshoots, and a longer spin would take a core from the readers
_HELD_S = 0.003


class Stroke(NamedTuple):
    device: int  # counted through all folders
    controls: list[int]
    at_ns: int = 0  # no sooner than this
    after_ns: int = 0  # nor sooner than this after the stroke before


class Sender:
    """The benchmark's end. It plugs `count` devices into each folder."""

    def __init__(self, devices, folders, count, floor_pipe=os.devnull):
        arguments = [devices.__name__, str(count), floor_pipe, *folders]
        command = [sys.executable, "-P", "-m", __name__, *arguments]
        self._process = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        )
        self.real_time = self.answer()

    def order(self, strokes):
        print(json.dumps(strokes), file=self._process.stdin, flush=True)

    def answer(self):
        """After an order, when each of its strokes was written."""
        if not (line := self._process.stdout.readline()):
            raise ChildProcessError(f"the sender ended with status {self._process.wait()}")
        return json.loads(line)

    def close(self):
        self._process.communicate()


def _become_real_time():
    try:
        os.sched_setscheduler(0, os.SCHED_FIFO, os.sched_param(_LEVEL))
    except PermissionError:
        return False
    return True


def _play(outputs, strokes):
    written = [0]
    for device, controls, at_ns, after_ns in strokes:
        send, message = outputs[device].send, outputs[device].message(controls)
        due_ns = max(at_ns, written[-1] + after_ns)
        if (left_ns := due_ns - _SPIN_NS - perf_counter_ns()) > 0:
            sleep(left_ns / 1e9)
        while (now_ns := perf_counter_ns()) < due_ns:
            pass
        send(message)
        written.append(now_ns)
    sleep(_HELD_S)
    for device, controls, *_ in strokes:
        outputs[device].release(controls)
    return written[1:]


def _serve(module, count, floor_pipe, *folders):
    devices = importlib.import_module(module)
    outputs = [devices.Output(Path(one), n) for one in folders for n in range(int(count))]
    outputs.append(FloorOutput(floor_pipe))
    gc.disable()
    print(json.dumps(_become_real_time()), flush=True)
    for line in sys.stdin:
        print(json.dumps(_play(outputs, json.loads(line))), flush=True)
    for output in outputs:
        output.close()


if __name__ == "__main__":
    _serve(*sys.argv[1:])
