"""Figures as Markdown."""

import os
import platform
import re
from pathlib import Path

import PySide6

RACE_COLUMNS = (
    *("Devices", "Priority", "Load", "Gap", "Sent gap p50 / max", "Races", "Wrong"),
    *("Error p50", "p99", "max", "Floor p50", "Floor p99"),
    *("Baseline wrong", "Baseline p99", "Notes"),
)


def machine():
    model = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    return (
        f"Measured on {len(os.sched_getaffinity(0))} cores of"
        f" {model[1] if model else platform.machine()}, Linux {platform.release()},"
        f" Python {platform.python_version()} and PySide6 {PySide6.__version__},"
        f" with a load average of {os.getloadavg()[0]:.1f} at the start. Times are in ms."
    )


class Sheet:
    """A section that is printed as it grows, and kept to be printed whole."""

    def __init__(self, title, columns):
        self._lines, self.rows = [], []
        self.figures = {}
        print()
        self._add(f"### {title}\n")
        self.row(*columns)
        self._add(f"|{' --- |' * len(columns)}")

    @property
    def markdown(self):
        return "\n".join(self._lines)

    def row(self, *cells):
        self.rows.append(cells)
        self._add(f"| {' | '.join(map(str, cells))} |")

    def races(self, row):
        notes = {
            "presses lost": row.lost,
            "lost by the baseline": row.baseline_lost,
            "sent after the freeze": row.missed_freeze,
        }
        self.row(
            row.kind,
            "granted" if row.granted else "refused",
            row.load,
            row.gap_ms,
            f"{row.sent_gap_ms(50):.2f} / {row.sent_gap_ms(100):.2f}",
            len(row.races),
            row.wrong_winners,
            *(f"{row.error_ms(percent):.3f}" for percent in (50, 99, 100)),
            *(f"{row.floor_error_ms(percent):.3f}" for percent in (50, 99)),
            row.baseline_wrong_winners,
            f"{row.baseline_error_ms(99):.1f}",
            ", ".join(f"{count} {what}" for what, count in notes.items() if count),
        )

    def notes(self, *lines):
        if lines:
            self._add("".join(f"\n- {line}" for line in lines))

    def _add(self, line):
        self._lines.append(line)
        print(line, flush=True)


def target(text, met):
    return f"{text}: {'met' if met else '**missed**'}."
