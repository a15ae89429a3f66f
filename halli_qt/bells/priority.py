"""Threads that the system runs before ordinary ones, where it allows that."""

import contextlib
import ctypes
import os
import sys
import threading
from collections.abc import Callable

from halli_qt.bells.messages import Priority
from halli_qt.bells.windows_scheduling import HIGHEST, TIME_CRITICAL, WindowsScheduling

Listener = Callable[[Priority], None]


def _tell_nobody(_: Priority) -> None:
    pass


def shorten_waits() -> None:
    """Shortens how long any thread of this process may wait for the GIL, or oversleep."""
    if sys.platform == "win32":
        _windows.ask_for_fine_timer()
        # Python waits whole milliseconds there. Less is none, and a thread would spin for the GIL.
        sys.setswitchinterval(0.001)
    else:
        sys.setswitchinterval(0.0002)


def start_urgent_thread(
    name: str, body: Callable[[], None], listener: Listener = _tell_nobody
) -> threading.Thread:
    """Runs `body` at the best priority to be had, and tells `listener` what was granted."""

    def run() -> None:
        _raise_priority(listener)
        body()

    thread = threading.Thread(target=run, name=name, daemon=True)
    thread.start()
    return thread


def stay_just_below_urgent() -> None:
    """Raises the calling thread, which would stop every reader if it starved holding the GIL.

    RealtimeKit is not asked, since it has a process killed whose thread runs long.
    """
    if sys.platform == "linux":
        with contextlib.suppress(OSError):
            policy = os.SCHED_FIFO | os.SCHED_RESET_ON_FORK
            os.sched_setscheduler(0, policy, os.sched_param(_REAL_TIME_LEVEL // 2))
    elif sys.platform == "win32":
        _windows.raise_this_thread(HIGHEST)


if sys.platform == "linux":
    _REAL_TIME_LEVEL = 10  # below sound servers and the kernel's interrupt threads

    def _raise_priority(listener: Listener) -> None:
        thread_id = threading.get_native_id()
        try:
            policy = os.SCHED_FIFO | os.SCHED_RESET_ON_FORK
            os.sched_setscheduler(thread_id, policy, os.sched_param(_REAL_TIME_LEVEL))
        except OSError:
            # D-Bus can take seconds to answer, and the thread has work to do meanwhile.
            threading.Thread(
                target=_ask_realtime_kit, args=(thread_id, listener), daemon=True
            ).start()
        else:
            listener(_settle_in(thread_id))

    def _ask_realtime_kit(thread_id: int, listener: Listener) -> None:
        # Imported here so that loading jeepney does not hold up the first mark.
        from halli_qt.bells.realtime_kit import make_real_time

        refusal = make_real_time(thread_id, _REAL_TIME_LEVEL)
        note = f"; RealtimeKit: {refusal}" if refusal else "; asked RealtimeKit"
        try:
            priority = _settle_in(thread_id, note)
        except ProcessLookupError:  # a reader whose device has already gone
            return
        listener(priority)

    def _settle_in(thread_id: int, note: str = "") -> Priority:
        """Real-time threads share one core, where they run in the order that they were woken.

        On two, the reader whose core wakes slowly can be overtaken by that of a later press.
        """
        priority = _read_back(thread_id, note)
        if priority.granted:
            with contextlib.suppress(OSError):
                os.sched_setaffinity(thread_id, {min(os.sched_getaffinity(thread_id))})
        return priority

    def _read_back(thread_id: int, note: str) -> Priority:
        policy = os.sched_getscheduler(thread_id) & ~os.SCHED_RESET_ON_FORK
        name = {os.SCHED_FIFO: "SCHED_FIFO", os.SCHED_RR: "SCHED_RR"}.get(policy)
        if name is None:
            return Priority(False, f"normal scheduling{note}")
        return Priority(True, f"{name} {os.sched_getparam(thread_id).sched_priority}{note}")

elif sys.platform == "win32":
    _windows = WindowsScheduling(ctypes.WinDLL("kernel32"), ctypes.WinDLL("winmm"))

    def _raise_priority(listener: Listener) -> None:
        level = _windows.raise_this_thread(TIME_CRITICAL)
        if listener is not _tell_nobody:
            # Measuring the timer takes a while, and the thread has work to do meanwhile.
            threading.Thread(target=lambda: listener(_windows.describe(level)), daemon=True).start()

elif sys.platform == "darwin":
    _USER_INTERACTIVE = 0x21

    def _raise_priority(listener: Listener) -> None:
        system = ctypes.CDLL(None)
        system.pthread_set_qos_class_self_np(_USER_INTERACTIVE, 0)
        level = system.qos_class_self()
        name = "QOS_CLASS_USER_INTERACTIVE" if level == _USER_INTERACTIVE else f"QoS {level:#x}"
        listener(Priority(level == _USER_INTERACTIVE, name))

else:

    def _raise_priority(listener: Listener) -> None:
        listener(Priority(False, "normal scheduling"))
