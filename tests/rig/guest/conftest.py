import json
import signal

import pytest

from halli_qt.bells.messages import SetTunings
from tests.bells.support import Listener
from tests.rig.devices import Buzz, DrumKit


def pytest_runtest_logreport(report):
    """Tells test_in_guest.py how each test went."""
    details = report.longreprtext + report.capstdout + report.capstderr
    result = {
        "name": report.nodeid.partition("[")[0].rpartition("/")[2],
        "when": report.when,
        "outcome": report.outcome,
        "text": report.longrepr[2].removeprefix("Skipped: ") if report.skipped else details,
    }
    print(f"\nguest-result {json.dumps(result)}", flush=True)


@pytest.fixture
def plug():
    """Plugs in a virtual device, and takes it away after the test."""
    gadgets = []

    def plug(gadget):
        gadgets.append(gadget)
        return gadget.plug()

    yield plug
    for gadget in gadgets:
        gadget.remove()


@pytest.fixture
def buzz(plug):
    return plug(Buzz())


@pytest.fixture
def kit(plug):
    return plug(DrumKit())


@pytest.fixture(scope="module")
def input_process(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("HALLI_QT_HOME", str(tmp_path_factory.mktemp("home")))
        listener = Listener()
    with listener:
        yield listener


@pytest.fixture
def bells(input_process):
    """The real input process, kept for a whole file as it is slow to start. Ask for it first."""
    input_process.send(SetTunings(()))
    input_process.devices_when(lambda devices: not devices)
    input_process.presses_so_far()
    yield input_process
    input_process.process.send_signal(signal.SIGCONT)  # a test may end while it is stopped
