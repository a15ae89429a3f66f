"""hidapi behind an interface small enough for pipes to stand in for it."""

import importlib
import os
import sys
from dataclasses import dataclass
from types import ModuleType
from typing import Protocol

from halli_qt.bells.problems import Problem, UnusableError

_LONGEST_REPORT = 1024


@dataclass(frozen=True, slots=True)
class Listing:
    path: str
    usb_id: str
    name: str
    serial: str = ""
    usage: tuple[int, int] = (0, 0)  # page and usage


class Handle(Protocol):
    def read(self, timeout_ms: int) -> bytes:
        """One report, or nothing at the timeout. Raises `OSError` once unplugged."""

    def write(self, report: bytes) -> None:
        """Failure is not reported: some Buzz! sets fail every write and still work."""

    def close(self) -> None: ...


class Library(Protocol):
    """Both calls may raise `UnusableError`."""

    def enumerate(self) -> list[Listing]: ...

    def open(self, path: str) -> Handle: ...


class Hidapi:
    def __init__(self) -> None:
        self._loaded = _load()

    def enumerate(self) -> list[Listing]:
        return [
            Listing(
                path=os.fsdecode(entry["path"]),
                usb_id=f"{entry['vendor_id']:04x}:{entry['product_id']:04x}",
                name=entry["product_string"] or "",
                serial=entry["serial_number"] or "",
                usage=(entry["usage_page"], entry["usage"]),
            )
            for entry in self._module().enumerate()
        ]

    def open(self, path: str) -> Handle:
        return _HidapiHandle(self._module(), path)

    def _module(self) -> ModuleType:
        if isinstance(self._loaded, Problem):
            raise UnusableError(self._loaded)
        return self._loaded


def _load() -> ModuleType | Problem:
    try:
        # On Linux the wheel's `hid` goes through libusb, which detaches the kernel's driver.
        module = importlib.import_module("hidraw" if sys.platform == "linux" else "hid")
    except ImportError as error:
        # The other `hid` loads its library through ctypes, and says this when there is none.
        impostor = "Unable to load any of the following libraries" in str(error)
        return Problem.WRONG_HID_PACKAGE if impostor else Problem.NO_HIDAPI
    return module if hasattr(module, "device") else Problem.WRONG_HID_PACKAGE


class _HidapiHandle:
    def __init__(self, module: ModuleType, path: str) -> None:
        self._device = module.device()
        self._node: int | None = None
        try:
            if sys.platform == "linux":
                # hidapi holds the GIL while it opens and closes, and only a node's first open
                # and last close wait for the hardware. `os` does those two without the GIL,
                # and its error tells a missing permission from a missing device.
                self._node = os.open(path, os.O_RDWR)
            self._device.open_path(os.fsencode(path))
        except OSError as error:
            self._close_node()
            denied = isinstance(error, PermissionError)
            raise UnusableError(Problem.NO_PERMISSION if denied else Problem.CANNOT_OPEN) from error

    def read(self, timeout_ms: int) -> bytes:
        return bytes(self._device.read(_LONGEST_REPORT, timeout_ms))

    def write(self, report: bytes) -> None:
        self._device.write(report)

    def close(self) -> None:
        self._device.close()
        self._close_node()

    def _close_node(self) -> None:
        if self._node is not None:
            os.close(self._node)
