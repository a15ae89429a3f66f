"""The check alone, for the platform in QT_QPA_PLATFORM. Set-up scripts run it."""

import sys

from halli_qt.preflight import CannotStart, ensure_qt_can_start

try:
    ensure_qt_can_start(None)
except CannotStart as problem:
    print(problem, file=sys.stderr)
    sys.exit(2)
