"""hidapi on Windows, with the devices that it lists slowly, wrongly or not at all."""

import ctypes
import re
import time
from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from halli_qt.bells.hid import xinput
from halli_qt.bells.hid.library import GAMEPAD_USAGES, Handle, Hidapi, Listing
from halli_qt.bells.problems import Problem, UnusableError

_HID_INTERFACES = bytes.fromhex("b2551e4d 6ff1 cf11 88cb 001111000030")  # a GUID, as in memory
_PRESENT_UNDER_ENUMERATOR = 0x101
_BUFFER_TOO_SMALL = 0x1A
# As in "vid_054c&pid_0002", and on Bluetooth "vid&0002054c_pid&09cc".
_IDS_IN_PATH = re.compile(r"vid[_&][0-9a-f]*([0-9a-f]{4})[_&]pid[_&]([0-9a-f]{4})")
_MOST_TRIES = 3
_RETRY_S = 2.0
_ARRIVING_S = 3.0  # a device is on the bus a little before its driver has started
_WIRED_BUZZ, _WIRED_BUZZ_NODE = "054c:0002", "usb\\vid_054c&pid_0002\\"
_XINPUT_PATH = "xinput:"


def load_dll(name: str) -> Any:
    try:
        return getattr(ctypes, "WinDLL")(name)  # noqa: B009 - only Windows has it
    except OSError:
        return None


class WindowsHidapi(Hidapi):
    def __init__(self, load: Callable[[str], Any] = load_dll) -> None:
        super().__init__()
        self._manager = load("cfgmgr32")
        self._xinput = xinput.XInput(load("xinput1_4") or load("xinput9_1_0"))
        self._by_path: dict[str, Listing] = {}
        self._tries: Counter[str] = Counter()
        self._pads: dict[int, Listing] = {}  # by XInput's slot
        self._unusable_since: dict[str, float] | None = None
        self._refused_at: dict[str, float] = {}

    def enumerate(self) -> list[Listing]:
        listings = self._hid_listings()
        xbox = [one for one in listings if "&ig_" in one.path.lower()]
        xbox = [one for one in xbox if one.usage in GAMEPAD_USAGES]
        unusable = self._give_slots(xbox) + self._taken_for_hubs(listings)
        others = [one for one in listings if one not in xbox]
        pads = [replace(one, path=f"{_XINPUT_PATH}{slot}") for slot, one in self._pads.items()]
        return others + pads + self._lasting(unusable)

    def descriptor(self, path: str) -> bytes:
        return xinput.DESCRIPTOR if path.startswith(_XINPUT_PATH) else super().descriptor(path)

    def open(self, path: str) -> Handle:
        if path.startswith(_XINPUT_PATH):
            return xinput.XInputHandle(self._xinput, int(path.removeprefix(_XINPUT_PATH)))
        # Opening holds the GIL while it asks the device for its names, so not at every scan.
        if time.monotonic() < self._refused_at.get(path, -_RETRY_S) + _RETRY_S:
            raise UnusableError(Problem.CANNOT_OPEN)
        handle = self._open(path)
        try:
            # A device that another program holds opens all the same, with no right to read.
            handle.read_ahead()
        except OSError as error:
            handle.close()
            self._refused_at[path] = time.monotonic()
            raise UnusableError(Problem.CANNOT_OPEN) from error
        return handle

    def _hid_listings(self) -> list[Listing]:
        """hidapi asks each device that it lists for three names, and each can take 5 s or fail.
        So it is asked only about the models of new paths.
        """
        self._module()
        paths = self._strings("Device_Interface_List", (_HID_INTERFACES, None), 0)
        if paths is None:
            return super().enumerate()
        self._tries = Counter({path: self._tries[path] for path in paths})
        self._by_path = {path: self._by_path[path] for path in paths if path in self._by_path}
        new = [one for one in paths if one not in self._by_path and self._tries[one] < _MOST_TRIES]
        models = {self._model(path) for path in new}
        self._tries.update(new)
        for model in [()] if () in models else models:
            for listing in self._list(*model):
                self._by_path.setdefault(listing.path.lower(), listing)
        return list(self._by_path.values())

    def _model(self, path: str) -> tuple[int, ...]:
        """Returns the USB ids to ask hidapi about, or none to have it list every model."""
        ids = None if self._tries[path] else _IDS_IN_PATH.search(path)
        return tuple(int(one, 16) for one in ids.groups()) if ids else ()

    def _give_slots(self, xbox: list[Listing]) -> list[Listing]:
        """Gives back the pads for which XInput has no slot."""
        self._pads = {slot: one for slot, one in self._pads.items() if self._xinput.report(slot)}
        taken = {one.path for one in self._pads.values()}
        waiting = [one for one in xbox if one.path not in taken]
        if len({(one.usb_id, one.name, one.serial) for one in waiting}) > 1:
            # XInput does not say which pad is in which slot.
            waiting = [replace(one, usb_id="", name="Xbox pad", serial="") for one in waiting]
        for slot in xinput.SLOTS:
            if waiting and slot not in self._pads and self._xinput.report(slot):
                self._pads[slot] = waiting.pop(0)
        surplus = waiting[: max(0, len(xbox) - len(self._pads))]
        return [replace(one, problem=Problem.NO_XINPUT) for one in surplus]

    def _taken_for_hubs(self, listings: list[Listing]) -> list[Listing]:
        nodes = self._strings("Device_ID_List", ("USB",), _PRESENT_UNDER_ENUMERATOR) or []
        sets = [node for node in nodes if node.startswith(_WIRED_BUZZ_NODE)]
        working = sum(one.usb_id == _WIRED_BUZZ for one in listings)
        return [
            Listing(node, _WIRED_BUZZ, "Buzz!", problem=Problem.WRONG_DRIVER)
            for node in sorted(sets)[working:]
        ]

    def _lasting(self, unusable: list[Listing]) -> list[Listing]:
        """Leaves out what may only be arriving or leaving, except at the first scan."""
        now, known = time.monotonic(), self._unusable_since
        new = now - _ARRIVING_S if known is None else now
        since = {one.path: (known or {}).get(one.path, new) for one in unusable}
        self._unusable_since = since
        return [one for one in unusable if since[one.path] <= now - _ARRIVING_S]

    def _strings(self, name: str, which: tuple[object, ...], flags: int) -> list[str] | None:
        """Reads one of the configuration manager's lists, in lower case. It touches no device."""
        if self._manager is None:
            return None
        size, status = ctypes.c_ulong(), _BUFFER_TOO_SMALL
        while status == _BUFFER_TOO_SMALL:  # the list grew between the two calls
            if getattr(self._manager, f"CM_Get_{name}_SizeW")(ctypes.byref(size), *which, flags):
                return None
            text = ctypes.create_unicode_buffer(size.value)
            status = getattr(self._manager, f"CM_Get_{name}W")(*which, text, size, flags)
        whole = ctypes.wstring_at(text, len(text))
        return None if status else [one for one in whole.lower().split("\0") if one]
