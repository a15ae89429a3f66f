"""What Linux tells anyone about a HID device, with no need to open it. Elsewhere, nothing."""

import os
import re
from pathlib import Path

_NODES = Path("/sys/class/hidraw")


def fingerprint() -> tuple[str, ...]:
    """Differs after any plugging, as each device's folder is numbered anew."""
    try:
        return tuple(os.readlink(node) for node in os.scandir(_NODES))  # noqa: PTH115 - quicker
    except OSError:
        return ()


def descriptor(path: str) -> bytes | None:
    try:
        return (_folder(path) / "report_descriptor").read_bytes()
    except OSError:
        return None


def plugging(path: str) -> str:
    """Returns a name that the kernel never gives twice, as in "0003:054C:0002.0007"."""
    return _folder(path).resolve().name


def socket(path: str) -> str:
    """Returns the USB socket and interface, as in "1-2.4:1.0"."""
    name = _folder(path).resolve().parent.name
    return name if re.fullmatch(r"\d+-[\d.]+:[\d.]+", name) else ""


def interval_ms(path: str) -> float | None:
    """Returns how often the computer asks the device for a report."""
    try:
        for endpoint in _folder(path).resolve().parent.glob("ep_8*"):
            if given := re.match(r"([1-9]\d*)(ms|us)", (endpoint / "interval").read_text()):
                return int(given[1]) / (1 if given[2] == "ms" else 1000)
    except OSError:
        pass
    return None


def _folder(path: str) -> Path:
    return _NODES / Path(path).name / "device"
