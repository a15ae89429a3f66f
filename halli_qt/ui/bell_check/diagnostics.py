"""All that the bell check knows, as plain English text to send to whoever can help."""

import platform
from dataclasses import asdict
from importlib import metadata

from halli_qt import __version__
from halli_qt.bells.messages import Device
from halli_qt.flow.input.phones import PhoneBells
from halli_qt.ui.bell_check.check import Check

_PACKAGES = ("PySide6_Essentials", "hidapi", "hid", "python-rtmidi", "supriya-midi", "mido")


def diagnostics(check: Check) -> str:
    """It holds no player's name, and none of the keys that were pressed."""
    session, rollover = check.session, check.rollover
    lines = [
        f"halli-qt {__version__}, Python {platform.python_version()}, {platform.platform()}",
        ", ".join(f"{name} {_version(name)}" for name in _PACKAGES),
        f"input process: {'running' if session.bells_running else 'not running'}",
        f"priority: {session.priority.detail if session.priority else 'unknown'}",
        f"driver problems: {', '.join(session.devices.problems) or 'none'}",
        f"phones: {_phones(session.phones)}",
        f"keys at once: {f'{rollover.reported} of {rollover.wanted}' if rollover else 'not tried'}",
    ]
    for device in session.devices.devices:
        lines += ["", *_about(check, device)]
    return "\n".join(lines) + "\n"


def _phones(phones: PhoneBells) -> str:
    """Without the link, whose secret lets anyone in."""
    networks = ", ".join(f"{one.address} ({one.name})" for one in phones.networks)
    state = phones.problem or f"{len(phones.known)} in, on {phones.address} of {networks}"
    return state if phones.on else "off"


def _about(check: Check, device: Device) -> list[str]:
    tuning = asdict(check.tuning(device.id))
    del tuning["device"]
    heard = (control for control, one in check.latest[device.id].items() if not one.reason)
    return [
        f"{device.name} [{device.id}]: {device.problem or 'ready'}",
        f"  {len(device.controls)} declared controls, resolution {device.resolution_ms:g} ms",
        "  " + ", ".join(f"{name}={value}" for name, value in tuning.items()),
        f"  heard: {', '.join(heard) or 'nothing'}",
        *(
            f"  filtered: {press.control} at {press.t_ns / 1e6:.1f} ms, "
            f"velocity {press.velocity or '-'}: {reason}"
            for press, reason, *_ in check.filtered[device.id]
        ),
    ]


def _version(package: str) -> str:
    try:
        return metadata.version(package)
    except metadata.PackageNotFoundError:
        return "not found"
