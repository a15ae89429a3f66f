"""Races phones over a poor Wi-Fi, and counts wrong winners. See docs/contributors/fairness.md."""

import argparse
import json
import os
import signal
import sys
import tempfile
from math import ceil
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PARTS = {"two": 2000, "room": 400, "usb": 2000}  # with how many races or presses
_QUICK_RACES, _TABLES, _ROOM = 200, 8, 32
_PLAIN_EVERY = {"all": 1, "half": 2}


def _arguments():
    parser = argparse.ArgumentParser(description=__doc__)
    choice = parser.add_mutually_exclusive_group()
    choice.add_argument("--quick", action="store_true", help="200 races between two phones")
    choice.add_argument("--only", choices=PARTS, help="one part of the full run")
    parser.add_argument("--count", type=int, metavar="N", help="races or presses in each part")
    parser.add_argument(
        "--http",
        nargs="?",
        const="all",
        choices=_PLAIN_EVERY,
        help="race all phones, or half of them, over plain HTTP",
    )
    parser.add_argument("--json", action="store_true", help="end with the figures as one line")
    given = parser.parse_args()
    if given.count is not None and given.count < 4:
        parser.error("--count must be at least 4")
    return given


def _spread(values):
    ordered = sorted(values)
    ranks = (ordered[ceil(len(ordered) * share) - 1] for share in (0.5, 0.99, 1))
    return "p50 {:.2f}, p99 {:.2f}, max {:.2f} ms".format(*ranks) if ordered else "none"


def _races(count, table_count, phones, http):
    from tests.benchmarks.wifi import tables

    races = tables.run(count, table_count, phones, _PLAIN_EVERY.get(http, 0))
    wrong = sum(not race.first_won for race in races)
    baseline = sum(not race.first_arrived for race in races)
    target = "met" if wrong <= 0.005 * count else "MISSED"
    print(
        f"{phones} phones at a table, {count} races with touches 10 ms apart"
        + (f", {http} over plain HTTP" if http else ""),
        f"  wrong winners: {wrong} ({wrong / count:.1%}); at most 0.5%: {target}",
        f"  by order of arrival: {baseline} ({baseline / count:.1%})",
        f"  stamp error: {_spread(ms for race in races for ms in race.errors_ms)}",
        f"  stated doubt: {_spread(ms for race in races for ms in race.doubts_ms)}",
        f"  first touch to verdict: {_spread(race.verdict_ms for race in races)}",
        sep="\n",
        flush=True,
    )
    return {"races": len(races), "wrong_winners": wrong, "baseline_wrong_winners": baseline}


def _usb(count):
    from tests.benchmarks.wifi import usb_stamps

    errors, waits = usb_stamps.run(count)
    for case in usb_stamps.CASES:
        print(f"{case}, {len(errors[case])} USB presses")
        print(f"  stamp error: {_spread(errors[case])}\n  wait for a mark: {_spread(waits[case])}")
    return {case: _spread(errors[case]) for case in usb_stamps.CASES}


def main():
    given = _arguments()
    if sys.platform != "linux":
        sys.exit("The stand-ins for phones and devices need Linux.")
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with tempfile.TemporaryDirectory(prefix="halli-qt-phones-") as home:
        sys.path[0] = str(ROOT)
        paths = os.pathsep.join(filter(None, (str(ROOT), os.environ.get("PYTHONPATH"))))
        os.environ.update(HALLI_QT_HOME=home, HALLI_QT_PHONES="127.0.0.1:0", PYTHONPATH=paths)

        from PySide6.QtCore import QCoreApplication

        from tests.benchmarks.races.waiting import BrokenRunError

        _qt = QCoreApplication([])
        parts = {
            "two": lambda count: _races(count, _TABLES, 2, given.http),
            "room": lambda count: {"room": _races(count, 2, _ROOM, given.http)},
            "usb": lambda count: {"usb": _usb(count)},
        }
        counts = {"two": _QUICK_RACES} if given.quick else PARTS
        figures = {}
        try:
            for name in [given.only] if given.only else counts:
                figures |= parts[name](given.count or counts[name])
        except BrokenRunError as error:
            sys.exit(f"The run broke off: {error}")
    if given.json:
        print(json.dumps(figures))


if __name__ == "__main__":
    main()
