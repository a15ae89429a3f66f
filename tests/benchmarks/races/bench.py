"""Sets up devices, their sender, and real apps that read them."""

import os
import tempfile
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import NamedTuple

from halli_qt.app import App
from tests.benchmarks.races.baseline import Baseline
from tests.benchmarks.races.floor import Floor
from tests.benchmarks.races.game import SPEED
from tests.benchmarks.races.sender import Sender
from tests.benchmarks.races.unprivileged import without_priority
from tests.benchmarks.races.waiting import wait_until


class Bench(NamedTuple):
    sender: Sender
    apps: list[App]
    baseline: Baseline | None
    floor: Floor
    readers: ExitStack  # closed after the devices: JACK can hang when a connected client exits


@contextmanager
def bench(devices, count, rooms=1, refuse_priority=False, for_timing=True):
    """Each room gets `count` devices and an input process that has opened them."""
    with ExitStack() as stack:
        base = Path(tempfile.mkdtemp(dir=os.environ["HALLI_QT_HOME"]))
        folders = [base / f"room{number}" for number in range(rooms)]
        stack.enter_context(devices.system(for_timing))
        readers = stack.enter_context(ExitStack())
        floor = stack.enter_context(closing(Floor(base / "floor", not refuse_priority)))
        sender = stack.enter_context(closing(Sender(devices, folders, count, base / "floor")))
        baseline = None
        if for_timing:
            polled = [devices.Polled(folder, n) for folder in folders for n in range(count)]
            baseline = stack.enter_context(closing(Baseline(polled)))
        apps = []
        for folder in folders:
            command = devices.input_command(folder)
            app = App(SPEED, without_priority(command) if refuse_priority else command)
            apps.append(readers.enter_context(closing(app)))
            app.session.start_bells()
        wait_until(
            lambda: all(_reads(app.session, devices.NAME, count) for app in apps),
            f"the input process to open {count} {devices.NAME} devices",
        )
        yield Bench(sender, apps, baseline, floor, readers)


def _reads(session, kind, count):
    found = [one for one in session.devices.devices if one.kind == kind.lower() and not one.problem]
    return session.priority is not None and len(found) == count
