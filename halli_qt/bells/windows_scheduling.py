"""Windows' thread priorities, timer and power throttling."""

import ctypes
import struct
import threading
from collections.abc import Callable
from time import perf_counter
from typing import Any

from halli_qt.bells.messages import Priority

HIGHEST, TIME_CRITICAL = 2, 15

_PROCESS_POWER_THROTTLING = 4
_THROTTLING_VERSION = 1
_EXECUTION_SPEED, _IGNORE_TIMER_RESOLUTION = 1, 4

_WAITS = 12
# A wait of 1 ms takes one or two ticks of a fine timer, and 15.6 ms with the usual one.
_FINE_WAIT_MS = 3


def time_short_wait() -> float:
    """Times a wait on a lock, as the input thread waits. `sleep` has a finer timer of its own."""
    lock = threading.Lock()
    lock.acquire()
    start = perf_counter()
    lock.acquire(timeout=0.001)
    return perf_counter() - start


class WindowsScheduling:
    def __init__(
        self, kernel32: Any, winmm: Any, time_wait: Callable[[], float] = time_short_wait
    ) -> None:
        self._kernel, self._winmm, self._time_wait = kernel32, winmm, time_wait
        kernel32.GetCurrentProcess.restype = kernel32.GetCurrentThread.restype = ctypes.c_void_p

    def ask_for_fine_timer(self) -> None:
        """Windows 11 may slow a process that shows no window, and ignore its wish for a timer."""
        # Windows 10 refuses the whole call for the flag that it does not know.
        if not self._never_throttle(_EXECUTION_SPEED | _IGNORE_TIMER_RESOLUTION):
            self._never_throttle(_EXECUTION_SPEED)
        self._winmm.timeBeginPeriod(1)

    def raise_this_thread(self, level: int) -> int:
        """Gives the level that the thread now has."""
        thread = ctypes.c_void_p(self._kernel.GetCurrentThread())
        self._kernel.SetThreadPriority(thread, level)
        return int(self._kernel.GetThreadPriority(thread))

    def describe(self, level: int) -> Priority:
        """Times some waits, since an ignored `timeBeginPeriod` succeeds too. Takes up to 0.2 s."""
        self.raise_this_thread(level)
        # Load lengthens many waits. A few are short by chance, when they begin just before a tick.
        wait_ms = sorted(self._time_wait() for _ in range(_WAITS))[_WAITS // 4] * 1000
        timer = "1 ms timer" if wait_ms < _FINE_WAIT_MS else f"coarse timer ({wait_ms:.0f} ms)"
        name = "THREAD_PRIORITY_TIME_CRITICAL" if level == TIME_CRITICAL else f"priority {level}"
        return Priority(level == TIME_CRITICAL, f"{name}, {timer}")

    def _never_throttle(self, kinds: int) -> bool:
        process = ctypes.c_void_p(self._kernel.GetCurrentProcess())
        state = struct.pack("<3I", _THROTTLING_VERSION, kinds, 0)  # ours to control, and all off
        kind = _PROCESS_POWER_THROTTLING
        return bool(self._kernel.SetProcessInformation(process, kind, state, len(state)))
