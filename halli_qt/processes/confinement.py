"""Bounds the memory and the life of the process that calls it."""

import contextlib
import ctypes
import os
import sys
import threading
import time

_LOOK_EVERY_S = 0.005
_OVER_THE_LIMIT = 3  # the exit status


def confine(most_bytes: int, most_seconds: float) -> None:
    threading.Thread(
        target=_watch, args=(max(most_bytes, _peak_memory()), most_seconds), daemon=True
    ).start()
    # Where the system refuses, the time limit still holds.
    with contextlib.suppress(OSError, ValueError):
        _set_system_limit(most_bytes)


def _watch(most_bytes: int, most_seconds: float) -> None:
    """macOS enforces no limit on memory. And a process whose parent has died must end too."""
    deadline = time.monotonic() + most_seconds
    while time.monotonic() < deadline and _peak_memory() <= most_bytes:
        time.sleep(_LOOK_EVERY_S)
    os._exit(_OVER_THE_LIMIT)


if sys.platform == "win32":
    _PROCESS_MEMORY, _NO_CRASH_DIALOG = 0x100, 0x400
    _EXTENDED_LIMITS = 9

    class _JobLimits(ctypes.Structure):
        """JOBOBJECT_EXTENDED_LIMIT_INFORMATION"""

        _fields_ = (
            ("times", ctypes.c_int64 * 2),
            ("flags", ctypes.c_uint32),
            ("working_set", ctypes.c_size_t * 2),
            ("processes", ctypes.c_uint32),
            ("affinity", ctypes.c_size_t),
            ("priorities", ctypes.c_uint32 * 2),
            ("io_counters", ctypes.c_uint64 * 6),
            ("process_memory", ctypes.c_size_t),
            ("other_memory", ctypes.c_size_t * 3),
        )

    def _set_system_limit(most_bytes: int) -> None:
        kernel = ctypes.WinDLL("kernel32")
        kernel.CreateJobObjectW.restype = ctypes.c_void_p
        job, this_process = (
            ctypes.c_void_p(kernel.CreateJobObjectW(None, None)),
            ctypes.c_void_p(-1),
        )
        limits = _JobLimits(flags=_PROCESS_MEMORY | _NO_CRASH_DIALOG, process_memory=most_bytes)
        size = ctypes.sizeof(limits)
        if not (
            kernel.SetInformationJobObject(job, _EXTENDED_LIMITS, ctypes.byref(limits), size)
            and kernel.AssignProcessToJobObject(job, this_process)
        ):
            raise ctypes.WinError()

    def _peak_memory() -> int:
        counters = (ctypes.c_size_t * 9)()  # PROCESS_MEMORY_COUNTERS, in 64 bits
        ask = ctypes.windll.kernel32.K32GetProcessMemoryInfo
        ask(ctypes.c_void_p(-1), counters, ctypes.sizeof(counters))
        return int(counters[1])

else:
    import resource

    def _set_system_limit(most_bytes: int) -> None:
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))  # a dump would hold the names
        if sys.platform == "linux":
            resource.setrlimit(resource.RLIMIT_DATA, (most_bytes, most_bytes))

    def _peak_memory() -> int:
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
        return peak if sys.platform == "darwin" else peak * 1024
