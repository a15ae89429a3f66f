"""Runs a command to which the kernel really refuses real-time priority, also under root."""

import ctypes
import os
import resource
import sys

_PR_CAPBSET_DROP, _CAP_SYS_NICE = 24, 23


def without_priority(command):
    return [sys.executable, "-P", __file__, *command]


if __name__ == "__main__":
    resource.setrlimit(resource.RLIMIT_RTPRIO, (0, 0))
    ctypes.CDLL(None).prctl(_PR_CAPBSET_DROP, _CAP_SYS_NICE, 0, 0, 0)  # only root has it to lose
    os.environ["DBUS_SYSTEM_BUS_ADDRESS"] = f"unix:path={os.environ['HALLI_QT_HOME']}/no-bus"
    os.execv(sys.argv[1], sys.argv[1:])
