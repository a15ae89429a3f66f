"""A bare process that only blocks on a read and takes the time. Its error is the computer's own."""

import gc
import json
import os
import subprocess
import sys
from time import perf_counter_ns

_LEVEL = 10  # as the input process's readers
_PRESS, _QUESTION = b"!", b"?"


class Floor:
    """The benchmark's end."""

    def __init__(self, pipe, real_time):
        os.mkfifo(pipe)
        self._pipe = os.open(pipe, os.O_RDWR)
        command = [sys.executable, "-I", __file__, pipe, str(int(real_time))]
        self._process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
        self.stamps()

    def stamps(self):
        """Of the presses since the last call."""
        os.write(self._pipe, _QUESTION)
        return json.loads(self._process.stdout.readline())

    def close(self):
        self._process.kill()
        self._process.communicate()
        os.close(self._pipe)


class FloorOutput:
    """The sender's end, which works like a device's."""

    def __init__(self, pipe):
        self._pipe = os.open(pipe, os.O_WRONLY)

    def message(self, _controls):
        return _PRESS

    def send(self, message):
        os.write(self._pipe, message)

    def release(self, _controls):
        pass

    def close(self):
        os.close(self._pipe)


def _listen(pipe, real_time):
    gc.disable()
    try:
        if real_time == "1":
            os.sched_setscheduler(0, os.SCHED_FIFO, os.sched_param(_LEVEL))
            os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    except PermissionError:
        pass  # the input process is refused too, and the report says so
    fd, stamps = os.open(pipe, os.O_RDONLY), []
    while byte := os.read(fd, 1):
        now_ns = perf_counter_ns()
        if byte == _PRESS:
            stamps.append(now_ns)
        else:
            print(json.dumps(stamps), flush=True)
            stamps.clear()


if __name__ == "__main__":
    _listen(*sys.argv[1:])
