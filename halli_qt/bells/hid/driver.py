"""Lists HID devices and opens those that have a profile."""

from collections.abc import Callable

from halli_qt.bells.hid.buzz import Buzz
from halli_qt.bells.hid.library import Hidapi, Library, Listing
from halli_qt.bells.hid.profile import Profile
from halli_qt.bells.hid.reader import HidReader
from halli_qt.bells.messages import Device, Kind
from halli_qt.bells.problems import Problem
from halli_qt.bells.source import Found, Source

# A device that is not here is never opened, let alone written to.
_PROFILES: dict[str, Profile] = {
    "054c:0002": Buzz(),  # wired
    "054c:1000": Buzz(),  # wireless
}
_MOUSE_AND_KEYBOARD = {(1, 2), (1, 6)}  # these ring through the window's own events


class HidDriver:
    def __init__(self, wake: Callable[[], None], library: Library | None = None) -> None:
        self._wake = wake
        self._library = library or Hidapi()

    def scan(self) -> list[Found]:
        listings = self._library.enumerate()
        # One path can be listed once for each of its usages.
        by_path = {listing.path: listing for listing in listings}
        hidden = {listing.path for listing in listings if listing.usage in _MOUSE_AND_KEYBOARD}
        return [Found(path, _describe(by_path[path])) for path in sorted(by_path.keys() - hidden)]

    def open(self, address: str, device: Device) -> Source:
        handle = self._library.open(address)
        return HidReader(handle, _PROFILES[device.usb_id], device.id, self._wake)


def _describe(listing: Listing) -> Device:
    profile = _PROFILES.get(listing.usb_id)
    return Device(
        id=":".join(filter(None, (Kind.HID, listing.usb_id, listing.serial))),
        kind=Kind.HID,
        name=listing.name.strip() or f"USB device {listing.usb_id}",
        resolution_ms=profile.resolution_ms if profile else 0.0,
        problem=None if profile else Problem.NO_BUTTONS,
        usb_id=listing.usb_id,
    )
