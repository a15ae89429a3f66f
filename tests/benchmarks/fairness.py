"""Races two presses through the whole app, and counts wrong winners.

See docs/contributors/fairness.md.
"""

import argparse
import csv
import json
import os
import signal
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PARTS = ("headline", "phones", "drums", "table", "ties", "cpu")


def _arguments():
    parser = argparse.ArgumentParser(description=__doc__)
    choice = parser.add_mutually_exclusive_group()
    choice.add_argument("--quick", action="store_true", help="only the frozen HID case, 300 races")
    choice.add_argument("--only", choices=PARTS, help="one part of the full run")
    parser.add_argument("--json", action="store_true", help="end with the figures as one line")
    parser.add_argument("--csv", type=Path, metavar="FILE", help="for the table of every case")
    return parser.parse_args()


def main():
    given = _arguments()
    if sys.platform != "linux":
        sys.exit("The stand-ins for devices need Linux.")
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that jackd is stopped too
    with tempfile.TemporaryDirectory(prefix="halli-qt-fairness-") as home:
        sys.path.insert(0, str(ROOT))
        paths = filter(None, (str(ROOT), os.environ.get("PYTHONPATH")))
        os.environ.update(HALLI_QT_HOME=home, PYTHONPATH=os.pathsep.join(paths))

        from halli_qt.app import start_qt
        from tests.benchmarks.races import parts, report
        from tests.benchmarks.races.waiting import BrokenRunError

        _qt = start_qt("offscreen")
        signal.signal(signal.SIGINT, signal.default_int_handler)
        names = ["quick"] if given.quick else [given.only] if given.only else PARTS
        print(machine := report.machine(), flush=True)
        try:
            sections = [getattr(parts, name)() for name in names]
        except BrokenRunError as error:
            sys.exit(f"The run broke off: {error}")

    if not given.quick:
        print("", machine, *(f"\n{section.markdown}" for section in sections), sep="\n")
    if given.csv and "table" in names:
        with given.csv.open("w", newline="") as file:
            csv.writer(file, lineterminator="\n").writerows(sections[names.index("table")].rows)
    if given.json:
        print(json.dumps({key: value for one in sections for key, value in one.figures.items()}))


if __name__ == "__main__":
    main()
