"""Which platform plugins Qt will try, where they are, and whether they have a screen to draw on."""

import ctypes
import importlib.util
import os
import sys
from pathlib import Path

_ADVICE = "Start halli-qt from a desktop, or add -platform offscreen to run it with no window."
_WITHOUT_DESKTOP = {"eglfs", "linuxfb", "minimalegl", "vkkhrdisplay"}


class CannotStart(Exception):
    """The message names the cause and what to do about it."""


def qt_folder() -> Path | None:
    """Finds the Qt that PySide6 carries. Returns None if it uses the system's Qt."""
    spec = importlib.util.find_spec("PySide6")
    if spec is None or not spec.submodule_search_locations:
        raise CannotStart("PySide6 is not installed. Install halli-qt again.")
    package = Path(spec.submodule_search_locations[0])
    for folder in (package / "Qt", package):
        if (folder / "plugins" / "platforms").is_dir():
            return folder
    return None


def candidates(platform: str | None) -> list[str]:
    """Returns the platforms' names in Qt's order. A choice reads `name:option;fallback`."""
    choice = platform if platform is not None else os.environ.get("QT_QPA_PLATFORM") or _default()
    names = [entry.partition(":")[0].lower() for entry in choice.split(";")]
    return ["wayland" if name == "wayland-egl" else name for name in names]


def plugin(folder: Path, name: str) -> Path:
    plugins = {
        # Before Qt 6.10, "wayland" is libqwayland-generic.so.
        file.stem.removeprefix("lib").removeprefix("q").removesuffix("-generic"): file
        for file in (folder / "plugins" / "platforms").iterdir()
    }
    if name not in plugins:
        raise CannotStart(
            f'Qt has no platform "{name}" (from -platform or QT_QPA_PLATFORM). '
            f"Choose one of: {', '.join(sorted(plugins))}."
        )
    return plugins[name]


def _default() -> str:
    if "WAYLAND_DISPLAY" in os.environ or os.environ.get("XDG_SESSION_TYPE") == "wayland":
        unix = "wayland;xcb"
    else:
        unix = "xcb"
    return {"win32": "windows", "darwin": "cocoa"}.get(sys.platform, unix)


def ensure_screen_exists(platform: str) -> None:
    """Needs no library, so that nobody installs packages for a screen that is not there."""
    if platform == "xcb" and not os.environ.get("DISPLAY"):
        raise CannotStart(f"There is no display: DISPLAY is not set. {_ADVICE}")
    if platform in _WITHOUT_DESKTOP:
        devices = [*Path("/dev").glob("fb[0-9]*"), *Path("/dev/dri").glob("card*")]
        if not any(os.access(device, os.W_OK) for device in devices):
            raise CannotStart(f'There is no screen device that "{platform}" may use. {_ADVICE}')


def ensure_screen_answers(platform: str) -> None:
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
