"""Which platform plugins Qt will try, and where they are."""

import importlib.util
import os
import sys
from pathlib import Path

from halli_qt.preflight.error import CannotStart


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
