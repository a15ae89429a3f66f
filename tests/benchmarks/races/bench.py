"""Sets up devices, their sender, and real rooms that read them."""

import os
import tempfile
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import NamedTuple

from halli_qt.flow.bridge import Bridge
from tests.benchmarks.races.baseline import Baseline
from tests.benchmarks.races.sender import Sender
from tests.benchmarks.races.unprivileged import without_priority
from tests.benchmarks.races.waiting import wait_until


class Bench(NamedTuple):
    sender: Sender
    bridges: list[Bridge]
    baseline: Baseline | None
    readers: ExitStack  # closed after the devices: JACK can hang when a connected client exits


@contextmanager
def bench(devices, count, rooms=1, refuse_priority=False, for_timing=True):
    """Each room gets `count` devices and an input process that has opened them."""
    with ExitStack() as stack:
        base = Path(tempfile.mkdtemp(dir=os.environ["HALLI_QT_HOME"]))
        folders = [base / f"room{number}" for number in range(rooms)]
        stack.enter_context(devices.system(for_timing))
        readers = stack.enter_context(ExitStack())
        sender = stack.enter_context(closing(Sender(devices, folders, count)))
        baseline = None
        if for_timing:
            polled = [devices.Polled(folder, n) for folder in folders for n in range(count)]
            baseline = stack.enter_context(closing(Baseline(polled)))
        bridges = []
        for folder in folders:
            command = devices.input_command(folder)
            bridge = Bridge(without_priority(command) if refuse_priority else command)
            bridges.append(bridge)
            bridge.process.start()
            readers.callback(bridge.process.stop)
        wait_until(
            lambda: all(_reads(bridge, devices.NAME, count) for bridge in bridges),
            f"the input process to open {count} {devices.NAME} devices",
        )
        yield Bench(sender, bridges, baseline, readers)


def _reads(bridge, kind, count):
    found = [one for one in bridge.devices.devices if one.kind == kind.lower() and not one.problem]
    return bridge.priority is not None and len(found) == count
