"""Windows and macOS, through stand-ins that act as hidapi's source and the systems' calls do."""

import sys
from types import SimpleNamespace

import pytest

from halli_qt.bells.hid import library, windows
from halli_qt.bells.hid.driver import HidDriver
from halli_qt.bells.input_thread import InputThread
from halli_qt.bells.messages import Devices, Press
from halli_qt.bells.problems import Problem
from halli_qt.bells.scanner import Scanner
from tests.bells.descriptors import GAMEPAD
from tests.bells.support import wait_for

BUZZ_NODE = r"USB\VID_054C&PID_0002\5&1&0&2"


class Computer:
    """Stands in for the `hid` module, and for each library that ctypes loads."""

    __file__ = "hid.so"

    def __init__(self):
        self.entries, self.usb_nodes, self.slots = [], [], {}
        self.asked, self.held_elsewhere = [], set()
        self.names_fail, self.exclusive, self.seized = False, True, []
        self.now = 100.0

    def plug(self, vendor, product, name, more=""):
        path = rf"\\?\HID#VID_{vendor:04X}&PID_{product:04X}{more}#{len(self.entries)}"
        entry = {"path": path.encode(), "vendor_id": vendor, "product_id": product}
        entry |= {"product_string": name, "serial_number": "", "interface_number": 0}
        self.entries.append(entry | {"usage_page": 1, "usage": 5})
        return entry["path"]

    def enumerate(self, *ids):
        found = [one for one in self.entries if ids in ((), (one["vendor_id"], one["product_id"]))]
        self.asked += [one["product_string"] for one in found]
        return [one | {"product_string": ""} if self.names_fail else one for one in found]

    def device(self):
        return Handle(self)

    def hid_darwin_set_open_exclusive(self, exclusive):
        self.exclusive = bool(exclusive)

    def XInputGetState(self, slot, state):
        state._obj.buttons = self.slots.get(slot, 0)
        return 0 if slot in self.slots else 1167

    def __getattr__(self, name):
        """The configuration manager's calls, which give a list's size and then the list."""
        if not name.startswith("CM_Get_Device_"):
            raise AttributeError(name)
        paths = [one["path"].decode() for one in self.entries]
        text = "".join(f"{one}\0" for one in (self.usb_nodes if "_ID_" in name else paths)) + "\0"

        def call(*arguments):
            if name.endswith("SizeW"):
                arguments[0]._obj.value = len(text)
            else:
                arguments[-3][:] = text
            return 0

        return call


class Handle:
    def __init__(self, computer):
        self._computer = computer

    def open_path(self, path):
        self._readable = path not in self._computer.held_elsewhere
        self._computer.seized.append(self._computer.exclusive)

    def get_report_descriptor(self):
        return list(GAMEPAD)

    def read(self, _length, timeout_ms):
        if not self._readable:
            raise OSError("read error")
        library.time.sleep(timeout_ms / 1000)
        return []

    write = close = lambda *_: None


@pytest.fixture
def computer(monkeypatch):
    computer = Computer()
    monkeypatch.setitem(sys.modules, "hid", computer)
    monkeypatch.setattr(library, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(library.sysfs, "fingerprint", tuple)
    monkeypatch.setattr(windows, "time", SimpleNamespace(monotonic=lambda: computer.now))
    monkeypatch.setattr("halli_qt.bells.scanner._SETTLE_S", 0)
    return computer


@pytest.fixture
def app(computer):
    sent = []
    thread = InputThread(sent.append)
    scanner = Scanner(thread, sent.append)
    driver = HidDriver(thread.wake, windows.WindowsHidapi(lambda _: computer))

    def told():
        lists = (one.devices for one in sent if isinstance(one, Devices))
        return [[(device.name, device.problem) for device in one] for one in lists]

    def scan(later_s=0.5):
        computer.now += later_s
        scanner.scan([driver])
        return told()[-1]

    def presses():
        thread.step()
        return [one.control for one in sent if isinstance(one, Press)]

    yield SimpleNamespace(scan=scan, told=told, presses=presses)
    scanner.scan([])


def test_a_wired_set_that_windows_takes_for_a_hub_is_shown_until_it_is_mended(computer, app):
    computer.usb_nodes = [r"USB\ROOT_HUB30\4&1", BUZZ_NODE]
    assert app.scan() == [("Buzz!", Problem.WRONG_DRIVER)]
    computer.plug(0x054C, 0x0002, "Buzz")
    assert app.scan() == [("Buzz", None)]


def test_a_set_whose_driver_is_only_starting_is_not_complained_of(computer, app):
    app.scan()
    computer.usb_nodes = [BUZZ_NODE]
    assert [app.scan(), app.scan(), app.scan(5)] == [[], [], [("Buzz!", Problem.WRONG_DRIVER)]]


def test_only_a_new_model_is_asked_for_its_names(computer, app):
    computer.plug(1, 1, "Slow")
    app.scan()
    app.scan(60)
    computer.plug(1, 2, "New")
    assert app.scan() == [("Slow", None), ("New", None)]
    del computer.entries[1]
    assert app.scan() == [("Slow", None)]
    assert computer.asked == ["Slow", "New"]


def test_a_name_that_fails_when_a_twin_arrives_disconnects_nothing(computer, app):
    computer.plug(1, 1, "Pad")
    app.scan()
    computer.names_fail = True
    computer.plug(1, 1, "Pad")
    assert len(app.scan()) == 2
    assert all(devices[0] == ("Pad", None) for devices in app.told())


def test_first_names_are_kept_where_all_must_be_listed_each_time(computer):
    hidapi = library.Hidapi()
    computer.plug(1, 1, "Pad")
    first = hidapi.enumerate()
    computer.names_fail = True
    assert (hidapi.enumerate(), computer.asked) == (first, ["Pad", "Pad"])


def test_a_device_that_another_program_holds_says_so_steadily(computer, app):
    computer.held_elsewhere.add(computer.plug(1, 1, "Pad"))
    for _ in range(10):
        app.scan()
    computer.held_elsewhere.clear()
    app.scan(5)
    assert app.told() == [[("Pad", Problem.CANNOT_OPEN)], [("Pad", None)]]


@pytest.mark.slow
def test_an_xbox_pad_rings_through_xinput(computer, app):
    computer.plug(0x045E, 0x02FF, "Xbox", "&IG_00")
    computer.slots[2] = 0x0001  # the cross, which is a hat
    assert app.scan() == [("Xbox", None)]
    computer.slots[2] = 0x2000
    assert wait_for(app.presses) == ["button2"]
    computer.slots.clear()
    computer.entries.clear()
    assert app.scan() == []


def test_an_xbox_pad_with_no_slot_says_that_it_cannot_ring(computer, app):
    computer.plug(0x045E, 0x02FF, "Xbox", "&IG_00")
    assert app.scan() == [("Xbox", Problem.NO_XINPUT)]


def test_macos_seizes_no_device(computer, monkeypatch):
    monkeypatch.setattr(library, "sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setattr(library, "ctypes", SimpleNamespace(CDLL={"hid.so": computer}.get))
    hidapi = library.Hidapi()
    hidapi.descriptor("headset")
    hidapi.open("headset").close()
    assert computer.seized == [False, False]
