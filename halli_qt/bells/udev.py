"""The udev rule that gives a device to whoever sits at a Linux computer."""

import re
import shutil
from pathlib import PurePosixPath

RULES_FOLDER = PurePosixPath("/etc/udev/rules.d")
_INSTALL = (
    'umask 022 && printf "%s\\n" "$1" > "$2" && udevadm control --reload'
    " && udevadm trigger --subsystem-match=hidraw"
)


def rule_file(usb_id: str) -> PurePosixPath:
    """The file's name must sort before 73, which is where udev acts on the tag."""
    return RULES_FOLDER / "70-halli-qt-{}-{}.rules".format(*_ids(usb_id))


def rules(usb_id: str) -> tuple[str, str]:
    """Returns a rule for USB and one for Bluetooth, where no parent device has the two ids."""
    vendor, product = _ids(usb_id)
    usb = f'ATTRS{{idVendor}}=="{vendor}", ATTRS{{idProduct}}=="{product}"'
    bluetooth = f'KERNELS=="0005:{vendor.upper()}:{product.upper()}.*"'
    return _rule(usb), _rule(bluetooth)


def install_command(usb_id: str) -> list[str] | None:
    """Asks for an administrator's password. None where there is nothing to ask with."""
    pkexec = shutil.which("pkexec")
    text, path = "\n".join(rules(usb_id)), str(rule_file(usb_id))
    return [pkexec, "/bin/sh", "-c", _INSTALL, "halli-qt", text, path] if pkexec else None


def _rule(match: str) -> str:
    return f'KERNEL=="hidraw*", {match}, TAG+="uaccess"'


def _ids(usb_id: str) -> tuple[str, str]:
    """The ids are checked, because root will act on them."""
    if ids := re.fullmatch(r"([0-9a-f]{4}):([0-9a-f]{4})", usb_id):
        return ids[1], ids[2]
    raise ValueError(f"not a USB id: {usb_id!r}")
