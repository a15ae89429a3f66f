"""Each test starts a small Qt program, since a wrong answer from the check ends in an abort."""

import os
import shutil
import socket
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from halli_qt.preflight import platforms

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="only Linux has these needs")

PROGRAM = """
import sys
from halli_qt.preflight import CannotStart, ensure_qt_can_start
try:
    ensure_qt_can_start(sys.argv[2] if sys.argv[1:] else None)
except CannotStart as problem:
    print(problem, file=sys.stderr)
    sys.exit(2)
assert "PySide6" not in sys.modules
from PySide6.QtWidgets import QApplication
print(QApplication(sys.argv).platformName())
"""
DESKTOP_VARIABLES = ("DISPLAY", "WAYLAND_", "XDG_SESSION", "QT_QPA", "HALLI_QT_INSTALL")


class Machine:
    """A computer with no desktop, whose libraries and package manager a test can change."""

    def __init__(self, folder):
        self.folder = folder
        self.log = folder / "installer.log"
        self.environment = {
            name: value
            for name, value in os.environ.items()
            if not name.startswith(DESKTOP_VARIABLES)
        }
        if sys.platform == "linux":
            self.environment |= {"PATH": str(folder), "LD_LIBRARY_PATH": str(folder)}

    def lose(self, *libraries):
        """The loader finds these empty files first, and gives up."""
        for library in libraries:
            (self.folder / library).touch()

    def add_manager(self, name, installs=True):
        install = f"{shutil.which('rm')} -f '{self.folder}'/lib*" if installs else "exit 100"
        self._script(name, f"echo \"$*\" >>'{self.log}'\n[ $1 = update ] || {install}")
        self._script("sudo", '[ "$1" != --non-interactive ] || shift\nexec "$@"')

    def _script(self, name, text):
        (self.folder / name).write_text(f"#!/bin/sh\n{text}\n")
        (self.folder / name).chmod(0o755)

    def start(self, platform=None, stdin=subprocess.DEVNULL, stderr=subprocess.PIPE, **variables):
        arguments = [] if platform is None else ["-platform", platform]
        return subprocess.run(
            [sys.executable, "-c", PROGRAM, *arguments],
            env=self.environment | variables,
            stdin=stdin,
            stdout=subprocess.PIPE,
            stderr=stderr,
            text=True,
        )

    def start_on_terminal(self, typed):
        keyboard, terminal = os.openpty()
        try:
            os.write(keyboard, typed)
            result = self.start("offscreen", stdin=terminal, stderr=terminal)
            result.stderr = os.read(keyboard, 65536).decode()
        finally:
            os.close(keyboard)
            os.close(terminal)
        return result


@pytest.fixture
def machine(tmp_path):
    return Machine(tmp_path)


@pytest.fixture
def x_server(tmp_path):
    """The variables that reach a private X server, which lets in only those with its cookie."""
    if not shutil.which("Xvfb"):
        pytest.skip("Xvfb is not installed")
    cookie = tmp_path / "cookie"
    fields = [b"", b"", b"MIT-MAGIC-COOKIE-1", os.urandom(16)]
    cookie.write_bytes(b"\xff\xff" + b"".join(len(each).to_bytes(2) + each for each in fields))
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-auth", cookie]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield {"DISPLAY": f":{int(server.stdout.readline())}", "XAUTHORITY": str(cookie)}
        finally:
            server.terminate()


def started(result):
    assert result.returncode == 0, result.stderr
    return result.stdout.strip()


def refusal(result):
    assert result.returncode == 2, result.stderr
    assert "Traceback" not in result.stderr
    return result.stderr


def needs_libraries_for(platform):
    plugin = platforms.plugin(platforms.qt_folder(), platform)
    if b"not found" in subprocess.run(["ldd", plugin], capture_output=True).stdout:
        pytest.skip(f"this system lacks the libraries for {platform}")


@pytest.mark.parametrize("choice", ["offscreen", "OffScreen", "offscreen:x", "nonsense;offscreen"])
@pytest.mark.slow(sample_every=3)
def test_a_choice_that_qt_accepts_passes(machine, choice):
    assert started(machine.start(choice)).lower() == "offscreen"


def test_the_option_wins_over_the_variable(machine):
    assert started(machine.start("offscreen", QT_QPA_PLATFORM="nonsense")) == "offscreen"


def test_an_unknown_platform_is_named_with_the_choices(machine):
    for result in (machine.start("ofscreen"), machine.start(QT_QPA_PLATFORM="ofscreen")):
        assert '"ofscreen"' in refusal(result)
        assert "offscreen" in result.stderr


@linux_only
class TestDisplays:
    def test_no_display_is_said_before_any_package_is_asked_for(self, machine):
        machine.lose("libxcb-cursor.so.0")
        message = refusal(machine.start())
        assert "DISPLAY is not set" in message
        assert "-platform offscreen" in message
        assert "cursor" not in message

    def test_a_real_x_server_passes(self, machine, x_server):
        needs_libraries_for("xcb")
        assert started(machine.start(**x_server)) == "xcb"

    def test_an_x_server_that_turns_us_away(self, machine, x_server):
        needs_libraries_for("xcb")
        result = machine.start(DISPLAY=x_server["DISPLAY"], XAUTHORITY=os.devnull)
        assert f'"{x_server["DISPLAY"]}" (DISPLAY) does not answer' in refusal(result)

    def test_a_wayland_desktop_that_has_gone(self, machine):
        needs_libraries_for("wayland")
        # A socket's path must be short, which tmp_path is not.
        with tempfile.TemporaryDirectory() as folder, socket.socket(socket.AF_UNIX) as stale:
            stale.bind(f"{folder}/gone")
            result = machine.start(WAYLAND_DISPLAY="gone", XDG_RUNTIME_DIR=folder)
        assert 'Wayland display "gone" does not answer' in refusal(result)

    def test_x_stands_in_when_wayland_lacks_a_library(self, machine, x_server):
        needs_libraries_for("xcb")
        machine.lose("libwayland-cursor.so.0")
        assert started(machine.start(WAYLAND_DISPLAY=str(machine.log), **x_server)) == "xcb"


@linux_only
class TestPackages:
    @pytest.mark.parametrize(
        ("manager", "packages"),
        [
            ("apt-get", {"libegl1", "libxcb-cursor0", "libxcb-icccm4", "libxkbcommon-x11-0"}),
            ("dnf", {"libglvnd-egl", "xcb-util-cursor", "xcb-util-wm", "libxkbcommon-x11"}),
            ("pacman", {"libglvnd", "xcb-util-cursor", "xcb-util-wm", "libxkbcommon-x11"}),
            ("zypper", {"libglvnd", "libxcb-cursor0", "libxcb-icccm4", "libxkbcommon-x11-0"}),
        ],
    )
    def test_all_that_is_missing_is_named_at_once(self, machine, manager, packages):
        machine.lose(
            "libEGL.so.1", "libxcb-cursor.so.0", "libxcb-icccm.so.4", "libxkbcommon-x11.so.0"
        )
        machine.add_manager(manager)
        command = refusal(machine.start(DISPLAY="never reached")).splitlines()[-1].split()
        assert {manager, *packages} <= set(command)
        assert "libgl1" not in command
        assert not machine.log.exists()

    def test_an_unknown_system_gets_every_command(self, machine):
        machine.lose("libEGL.so.1")
        message = refusal(machine.start("offscreen"))
        assert all(name in message for name in ("apt-get", "dnf", "pacman", "zypper"))

    @pytest.mark.parametrize("library", ["libxcb-cursor.so.0", "libasound.so.2"])
    @pytest.mark.slow(sample_every=2)
    def test_a_library_that_qt_does_not_need_stops_nothing(self, machine, library):
        machine.lose(library)
        assert started(machine.start("offscreen")) == "offscreen"

    def test_alsa_is_asked_for_along_with_the_rest(self, machine):
        machine.lose("libEGL.so.1", "libasound.so.2")
        machine.add_manager("dnf")
        assert "dnf install alsa-lib libglvnd-egl" in refusal(machine.start("offscreen"))

    def test_a_library_with_no_known_package_gets_the_loaders_words(self, machine):
        machine.lose("libQt6DBus.so.6")
        assert "libQt6DBus.so.6" in refusal(machine.start("offscreen"))

    def test_no_font_at_all(self, machine, tmp_path):
        (tmp_path / "fonts.conf").write_text("<fontconfig/>")
        machine.add_manager("apt-get")
        result = machine.start("offscreen", FONTCONFIG_FILE=str(tmp_path / "fonts.conf"))
        assert "fonts-dejavu-core" in refusal(result)

    def test_yes_installs_and_starts(self, machine):
        machine.lose("libEGL.so.1")
        machine.add_manager("apt-get")
        assert started(machine.start_on_terminal(b"y\n")) == "offscreen"
        refresh, install = machine.log.read_text().splitlines()
        assert refresh.startswith("update")
        assert "libegl1" in install.split()

    @pytest.mark.parametrize("typed", [b"n\n", b"\x04"])
    def test_no_installs_nothing(self, machine, typed):
        machine.lose("libEGL.so.1")
        machine.add_manager("apt-get")
        assert "libegl1" in refusal(machine.start_on_terminal(typed))
        assert not machine.log.exists()

    def test_consent_given_beforehand_needs_no_terminal(self, machine):
        machine.lose("libEGL.so.1")
        machine.add_manager("dnf")
        assert started(machine.start("offscreen", HALLI_QT_INSTALL_PACKAGES="1")) == "offscreen"

    def test_a_failed_install_is_reported(self, machine):
        machine.lose("libEGL.so.1")
        machine.add_manager("dnf", installs=False)
        assert "dnf failed" in refusal(machine.start("offscreen", HALLI_QT_INSTALL_PACKAGES="1"))


@pytest.mark.parametrize("file", ["qwindows.dll", "libqwindows.dylib", "libqwindows-generic.so"])
def test_plugins_are_found_under_each_systems_file_name(tmp_path, file):
    plugin = Path(tmp_path, "plugins", "platforms", file)
    plugin.parent.mkdir(parents=True)
    plugin.touch()
    assert platforms.plugin(tmp_path, "windows") == plugin
