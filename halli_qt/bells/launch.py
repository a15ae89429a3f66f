"""How the input process is started."""

import sys
from pathlib import Path

_START = """\
import sys
if sys.argv[1] not in sys.path:
    sys.path.insert(0, sys.argv[1])
from halli_qt.bells.process import main
sys.exit(main())
"""


def input_process_command() -> list[str]:
    if getattr(sys, "frozen", False):
        return [sys.executable, "input-process"]
    # -P keeps the working directory's files from shadowing any module. A checkout that was
    # never installed is then found only by the folder given here.
    return [sys.executable, "-P", "-c", _START, str(Path(__file__).parents[2])]
