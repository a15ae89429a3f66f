import os
from collections import Counter
from itertools import count

import pytest
from hypothesis import HealthCheck, settings

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
os.environ["HALLI_QT_PHONES"] = "127.0.0.1:0"  # no test listens on a real network
# Tests make no noise, unless on their own servers.
os.environ["HALLI_QT_SOUND"] = "off"
os.environ["PULSE_SERVER"] = "unix:/nonexistent"
os.environ["SPEECHD_ADDRESS"] = "unix_socket:/nonexistent"
os.environ["SPEECHD_CMD"] = "/bin/false"  # or its library would start a server

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.register_profile("quick", settings.get_profile("seeded"), max_examples=25)


def pytest_addoption(parser):
    parser.addoption("--slow", action="store_true", help="also run the tests that are marked slow")


def pytest_configure(config):
    settings.load_profile("seeded" if config.getoption("--slow") else "quick")


def pytest_collection_modifyitems(config, items):
    if config.getoption("--slow"):
        return
    kept, left_out, cases = [], [], Counter()
    for item in items:
        slow, test = item.get_closest_marker("slow"), item.nodeid.partition("[")[0]
        every = slow.kwargs.get("sample_every") if slow else 1
        (kept if every and cases[test] % every == 0 else left_out).append(item)
        cases[test] += 1
    config.hook.pytest_deselected(items=left_out)
    items[:] = kept


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Keeps every test away from the real data folder."""
    folder = tmp_path / "home"
    monkeypatch.setenv("HALLI_QT_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def no_system_bus(tmp_path, monkeypatch):
    """Keeps the app away from this machine's RealtimeKit, and its screen saver."""
    monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", f"unix:path={tmp_path}/no-bus")
    monkeypatch.setenv("DBUS_SYSTEM_BUS_ADDRESS", f"unix:path={tmp_path}/no-bus")


@pytest.fixture
def strict(monkeypatch):
    """An event that the state chart has no way for fails the test."""
    monkeypatch.setattr("halli_qt.flow.machine.Machine.strict", True)


@pytest.fixture
def headless(qapp, qtbot, strict):
    """Starts a session with no window, on a clock that only the test moves."""
    from tests.support.headless import Headless

    started, seeds = [], count(1)

    def start():
        """A second start ends the first, as a restart of the app does."""
        while started:
            started.pop().close()
        started.append(Headless())
        started[0].session.random.seed(next(seeds))
        return started[0]

    yield start
    for one in started:
        one.close()


@pytest.fixture
def launch(qtbot, monkeypatch, strict):
    """Starts the real app, with an input process that reads no devices. Gives its `Host`."""
    from halli_qt.app import App
    from tests.bells.support import input_process_without_devices
    from tests.support.playing import Host

    monkeypatch.setattr("halli_qt.ui.shell.language.system_language", lambda: "en")
    apps = []

    def start(speed=4, input_command=None, saving_thread=False):
        """A second start ends the first, as a restart of the app does."""
        while apps:
            apps.pop().close()
        with monkeypatch.context() as patch:
            if not saving_thread:  # so that a test may look at the files at once
                patch.setattr("halli_qt.app.DataFolder.write_in_background", lambda _: None)
            app = App(speed, input_command or input_process_without_devices())
        apps.append(app)
        app.window.resize(1024, 768)
        app.navigator.begin()
        with qtbot.waitExposed(app.window):
            app.window.show()
        return Host(app, qtbot)

    yield start
    for app in apps:
        app.close()


@pytest.fixture
def scripted(launch, tmp_path):
    """The app with a stand-in for the input process: a `Host`, and its `ScriptedBells`."""
    from halli_qt.bells.messages import Device, Devices, Kind
    from tests.support.scripted_bells import ScriptedBells

    bells = ScriptedBells(tmp_path)
    host = launch(input_command=bells.command)
    host.session.start_bells()
    bells.send(Devices((Device("set", Kind.HID, "Buzz", 10), Device("kit", Kind.MIDI, "Kit", 1))))
    host.until(lambda: host.process.ready and host.session.devices.devices)
    return host, bells
