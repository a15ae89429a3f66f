"""Runs Qt's event loop until something has happened."""

from time import monotonic

from PySide6.QtCore import QCoreApplication, QEvent, QEventLoop, QTimer

_PATIENCE_S = 30


class BrokenRunError(Exception):
    """Nothing more can be measured."""


def happens(condition, within_s):
    deadline = monotonic() + within_s
    alarm = QTimer(interval=100)
    alarm.start()
    while not condition():
        if monotonic() > deadline:
            return False
        QCoreApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    return True


def wait_until(condition, what):
    if not happens(condition, _PATIENCE_S):
        raise BrokenRunError(f"waited {_PATIENCE_S} s for {what}")


def let_pass(seconds):
    happens(lambda: False, seconds)
