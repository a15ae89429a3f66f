"""Lists HID devices, and finds the buttons of each."""

import re
import sys
from collections import defaultdict
from collections.abc import Callable

from halli_qt.bells.hid.buzzers import BigRedButton, Buzz
from halli_qt.bells.hid.consoles import CONSOLE_PROFILES
from halli_qt.bells.hid.descriptor import button_layout
from halli_qt.bells.hid.generic import DeclaredProfile
from halli_qt.bells.hid.library import GAMEPAD_USAGES, Hidapi, Listing
from halli_qt.bells.hid.profile import Profile
from halli_qt.bells.hid.reader import HidReader
from halli_qt.bells.hid.windows import WindowsHidapi
from halli_qt.bells.messages import Device, Kind
from halli_qt.bells.problems import Problem, UnusableError
from halli_qt.bells.source import Found, Source

# A device that is neither here nor a console's is never written to.
_PROFILES: dict[str, Callable[[], Profile]] = {
    "054c:0002": Buzz,  # wired
    "054c:1000": Buzz,  # wireless
    "1d34:000d": BigRedButton,
}
# Mouse, keyboard, pen, touch screen and touchpad ring through the window's own events.
_MOUSE_AND_KEYBOARD = {(1, 2), (1, 6)}
_WINDOW_USAGES = {*_MOUSE_AND_KEYBOARD, (0x0D, 2), (0x0D, 4), (0x0D, 5)}
# Telephony, media keys, sensors, monitors, batteries and security keys.
_OTHER_PURPOSES = {0x0B, 0x0C, 0x20, 0x80, 0x84, 0x85, 0xF1D0}
_BELL_NAMES = re.compile(r"button|buzz|quiz|pedal|foot ?switch|\bbell\b", re.IGNORECASE)


class HidDriver:
    def __init__(self, wake: Callable[[], None], library: Hidapi | None = None) -> None:
        self._wake = wake
        self._library = library or (WindowsHidapi() if sys.platform == "win32" else Hidapi())
        self._known: dict[Listing, Found] = {}
        self._built_in: set[Listing] | None = None  # there from the first scan on

    def scan(self) -> list[Found]:
        listings = self._library.enumerate()
        # One path can be listed once for each of its usages.
        usages: defaultdict[str, list[Listing]] = defaultdict(list)
        for listing in listings:
            usages[listing.path].append(listing)
        by_path = {path: one for path, parts in usages.items() if (one := _part_to_read(parts))}
        hidden = [listing for listing in listings if listing.usage in _WINDOW_USAGES]
        self._known = {one: self._known[one] for one in by_path.values() if one in self._known}
        if self._built_in is None:
            self._built_in = set(listings)
        self._built_in &= set(listings)
        return [
            self._known.get(listing) or self._describe(listing, hidden)
            for _, listing in sorted(by_path.items())
        ]

    def open(self, address: str, device: Device) -> Source:
        profile = self._profile(address, device.usb_id, device.bluetooth)
        return HidReader(self._library.open(address), profile, device.id, self._wake)

    def _profile(self, path: str, usb_id: str, bluetooth: bool) -> Profile:
        if usb_id in _PROFILES:
            return _PROFILES[usb_id]()
        if usb_id in CONSOLE_PROFILES:
            return CONSOLE_PROFILES[usb_id](not bluetooth)
        return DeclaredProfile(button_layout(self._library.descriptor(path)))

    def _describe(self, listing: Listing, hidden: list[Listing]) -> Found:
        problem, failure, profile = listing.problem, None, Profile(())
        try:
            if not problem:
                profile = self._profile(listing.path, listing.usb_id, listing.bluetooth)
        except UnusableError as error:
            failure = error.problem
        if not (problem or profile.buttons):
            likely = self._looks_like_a_bell(listing, hidden)
            problem = (failure or Problem.NEEDS_TEACHING) if likely else Problem.NO_BUTTONS
        device = Device(
            id=_id_of(listing),
            kind=Kind.HID,
            name=listing.name.strip() or f"USB device {listing.usb_id}",
            resolution_ms=profile.resolution_ms or listing.interval_ms,
            problem=problem,
            usb_id=listing.usb_id,
            controls=tuple({one.control: one.label for one in profile.buttons}.items()),
            bluetooth=listing.bluetooth,
            colours=tuple((one.control, one.colour) for one in profile.buttons if one.colour),
        )
        found = Found(listing.path, device, listing.socket)
        if not failure:  # otherwise it is tried again at the next scan
            self._known[listing] = found
        return found

    def _looks_like_a_bell(self, listing: Listing, hidden: list[Listing]) -> bool:
        """Most computers have devices without buttons, and nobody should be asked about those."""
        page, _ = listing.usage
        if page in _OTHER_PURPOSES or any(other.usb_id == listing.usb_id for other in hidden):
            return False
        return listing not in (self._built_in or ()) or bool(_BELL_NAMES.search(listing.name))


def _part_to_read(parts: list[Listing]) -> Listing | None:
    """Picks one of a path's usages, or None for a device that rings through the window."""
    usages = {part.usage for part in parts}
    # Programmable pedals and keyboards list all that they could be set to send.
    programmable = parts[0].usage in _WINDOW_USAGES and usages >= _MOUSE_AND_KEYBOARD
    if not programmable and usages & GAMEPAD_USAGES:
        return next(part for part in parts if part.usage in GAMEPAD_USAGES)
    return None if usages & _WINDOW_USAGES else parts[-1]


def _id_of(listing: Listing) -> str:
    """The interfaces of one device, and on Windows its collections, are not twins."""
    parts = [Kind.HID, listing.usb_id, listing.serial, listing.problem]
    if listing.interface > 0:
        parts.append(f"interface{listing.interface}")
    parts += re.findall(r"&(col[0-9a-f]{2})", listing.path.lower())
    return ":".join(filter(None, parts))
