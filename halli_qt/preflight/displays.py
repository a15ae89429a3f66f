"""Whether a Linux platform has a screen to draw on."""

import ctypes
import os
from pathlib import Path

from halli_qt.preflight.error import CannotStart

_ADVICE = "Start halli-qt from a desktop, or add -platform offscreen to run it with no window."
_WITHOUT_DESKTOP = {"eglfs", "linuxfb", "minimalegl", "vkkhrdisplay"}


def ensure_present(platform: str) -> None:
    """Needs no library, so that nobody installs packages for a screen that is not there."""
    if platform == "xcb" and not os.environ.get("DISPLAY"):
        raise CannotStart(f"There is no display: DISPLAY is not set. {_ADVICE}")
    if platform in _WITHOUT_DESKTOP:
        devices = [*Path("/dev").glob("fb[0-9]*"), *Path("/dev/dri").glob("card*")]
        if not any(os.access(device, os.W_OK) for device in devices):
            raise CannotStart(f'There is no screen device that "{platform}" may use. {_ADVICE}')


def ensure_reachable(platform: str) -> None:
    if platform == "xcb" and not _x_answers():
        raise CannotStart(
            f'The display "{os.environ["DISPLAY"]}" (DISPLAY) does not answer, '
            f"or does not let this user in. {_ADVICE}"
        )
    if platform == "wayland" and not _wayland_answers():
        name = os.environ.get("WAYLAND_DISPLAY", "wayland-0")
        raise CannotStart(f'The Wayland display "{name}" does not answer. {_ADVICE}')


def _x_answers() -> bool:
    xcb = ctypes.CDLL("libxcb.so.1")
    xcb.xcb_connect.restype = ctypes.c_void_p
    # Left open: an X server resets when its last client leaves, and would turn Qt away meanwhile.
    connection = ctypes.c_void_p(xcb.xcb_connect(None, ctypes.byref(ctypes.c_int())))
    return not xcb.xcb_connection_has_error(connection)


def _wayland_answers() -> bool:
    if "WAYLAND_SOCKET" in os.environ:
        return True  # An inherited connection, which a trial would use up.
    wayland = ctypes.CDLL("libwayland-client.so.0")
    wayland.wl_display_connect.restype = ctypes.c_void_p
    display = wayland.wl_display_connect(None)
    if display:
        wayland.wl_display_disconnect(ctypes.c_void_p(display))
    return bool(display)
