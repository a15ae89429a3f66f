"""The system libraries and the font that Qt needs on Linux, and the packages that hold them."""

import ctypes
import os
from pathlib import Path

from halli_qt.preflight.packages import Missing, Package
from halli_qt.preflight.platforms import CannotStart

_FONT = Package("fonts-dejavu-core", "dejavu-sans-fonts", "ttf-dejavu", "dejavu-fonts")

_EVERY_PLATFORM = {
    "libdbus-1.so.3": Package("libdbus-1-3", "dbus-libs", "dbus", "libdbus-1-3"),
    "libEGL.so.1": Package("libegl1", "libglvnd-egl", "libglvnd", "libglvnd"),
    "libfontconfig.so.1": Package("libfontconfig1", "fontconfig", "fontconfig", "libfontconfig1"),
    "libfreetype.so.6": Package("libfreetype6", "freetype", "freetype2", "libfreetype6"),
    "libGL.so.1": Package("libgl1", "libglvnd-glx", "libglvnd", "libglvnd"),
    "libglib-2.0.so.0": Package("libglib2.0-0", "glib2", "glib2", "libglib-2_0-0"),
    "libgthread-2.0.so.0": Package("libglib2.0-0", "glib2", "glib2", "libgthread-2_0-0"),
    "libstdc++.so.6": Package("libstdc++6", "libstdc++", "gcc-libs", "libstdc++6"),
    "libX11.so.6": Package("libx11-6", "libX11", "libx11", "libX11-6"),
    "libxkbcommon.so.0": Package("libxkbcommon0", "libxkbcommon", "libxkbcommon", "libxkbcommon0"),
    "libz.so.1": Package("zlib1g", "zlib", "zlib", "libz1"),
    "libzstd.so.1": Package("libzstd1", "libzstd", "zstd", "libzstd1"),
}


def _by_soname(soname: str, dnf: str, pacman: str) -> tuple[str, Package]:
    """Debian and openSUSE name these packages after the library: libxcb-shm.so.0, libxcb-shm0."""
    name = soname.replace(".so.", "-" if soname.partition(".so.")[0][-1].isdigit() else "")
    return soname, Package(name.lower(), dnf, pacman, name)


_ONE_PLATFORM = {
    "xcb": dict(
        [
            _by_soname("libX11-xcb.so.1", "libX11-xcb", "libx11"),
            _by_soname("libxcb.so.1", "libxcb", "libxcb"),
            _by_soname("libxcb-cursor.so.0", "xcb-util-cursor", "xcb-util-cursor"),
            _by_soname("libxcb-icccm.so.4", "xcb-util-wm", "xcb-util-wm"),
            _by_soname("libxcb-image.so.0", "xcb-util-image", "xcb-util-image"),
            _by_soname("libxcb-keysyms.so.1", "xcb-util-keysyms", "xcb-util-keysyms"),
            _by_soname("libxcb-randr.so.0", "libxcb", "libxcb"),
            _by_soname("libxcb-render.so.0", "libxcb", "libxcb"),
            _by_soname("libxcb-render-util.so.0", "xcb-util-renderutil", "xcb-util-renderutil"),
            _by_soname("libxcb-shape.so.0", "libxcb", "libxcb"),
            _by_soname("libxcb-shm.so.0", "libxcb", "libxcb"),
            _by_soname("libxcb-sync.so.1", "libxcb", "libxcb"),
            _by_soname("libxcb-util.so.1", "xcb-util", "xcb-util"),
            _by_soname("libxcb-xfixes.so.0", "libxcb", "libxcb"),
            _by_soname("libxcb-xkb.so.1", "libxcb", "libxcb"),
            _by_soname("libxkbcommon-x11.so.0", "libxkbcommon-x11", "libxkbcommon-x11"),
        ]
    ),
    "wayland": dict(
        [
            _by_soname("libwayland-client.so.0", "libwayland-client", "wayland"),
            _by_soname("libwayland-cursor.so.0", "libwayland-cursor", "wayland"),
        ]
    ),
}


def ensure_present(qt_folder: Path, platform: str, plugin: Path) -> None:
    # Loading the real files is the true test, and costs nothing: Qt would load them next.
    error = _load_error(str(plugin)) or _load_error(str(qt_folder / "lib" / "libQt6Widgets.so.6"))
    needs = {}
    if error:
        needs = lacking(platform)
        if not needs:
            raise CannotStart(f'Qt cannot load its platform "{platform}": {error}')
    if not _has_font():
        needs["a font"] = _FONT
    if needs:
        # Play goes on without ALSA, so it is asked for only along with something else.
        if _load_error("libasound.so.2"):
            needs["libasound.so.2 (for MIDI pads)"] = alsa()
        raise Missing("halli-qt", needs)


def lacking(*platforms: str, more: dict[str, Package] | None = None) -> dict[str, Package]:
    """Returns the libraries that do not load, among `more` and those that the platforms need."""
    known = _EVERY_PLATFORM | (more or {})
    for platform in platforms:
        known |= _ONE_PLATFORM.get(platform, {})
    return {soname: package for soname, package in known.items() if _load_error(soname)}


def alsa() -> Package:
    """Debian and Ubuntu renamed it in the releases with glibc 2.39 or newer."""
    glibc = (os.confstr("CS_GNU_LIBC_VERSION") or "").split()[-1].split(".")
    apt = "libasound2t64" if (int(glibc[0]), int(glibc[1])) >= (2, 39) else "libasound2"
    return Package(apt, "alsa-lib", "alsa-lib", "libasound2")


def _load_error(library: str) -> str | None:
    try:
        ctypes.CDLL(library)
    except OSError as error:
        # PyInstaller wraps the loader's message in one of its own.
        return str(error.__cause__ or error)
    return None


def _has_font() -> bool:
    """With no font Qt starts, but draws every letter as an empty box."""
    if _load_error("libfontconfig.so.1"):
        return any(Path("/usr/share/fonts").rglob("*.[ot]t[fc]"))
    fontconfig = ctypes.CDLL("libfontconfig.so.1")
    fontconfig.FcConfigGetFonts.restype = ctypes.POINTER(ctypes.c_int)

    def any_listed() -> bool:
        font_set = fontconfig.FcConfigGetFonts(None, 0)
        return bool(font_set and font_set[0])  # An FcFontSet begins with its size.

    # The list is kept for the whole process, so it may date from before a font was installed.
    return any_listed() or bool(fontconfig.FcInitReinitialize() and any_listed())
