"""The setup program and the portable zip, in a fresh wine prefix that has no Python."""

import contextlib
import os
import pty
import shutil
import subprocess
from pathlib import Path

import pefile
import pytest
from installers import wine
from installers.project import NOTICES

from halli_qt import __version__
from tests.installers.support import (
    BOT_GAME,
    assert_game_ended,
    contents_of,
    installer,
    run,
    running,
    troubles,
    wait_for,
)

UNINSTALL_KEY = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\halli-qt"
ENDLESS_GAME = ("play", "--game", "classic", "--bots", "2", "--speed", "0.01")
OFFSCREEN = ("-platform", "offscreen")  # a real window needs wine 10
WINDOWED, CONSOLE = 2, 3


class Windows:
    def __init__(self, prefix):
        self.prefix = prefix
        self.env = wine.environment(prefix) | {"LC_ALL": "C.UTF-8"}
        self.env.pop("HALLI_QT_HOME", None)
        (user,) = (one for one in prefix.glob("drive_c/users/*") if one.name != "Public")
        self.folder = user / "AppData/Local/Programs/halli-qt"
        self.program = self.folder / "halli-qt.exe"
        self.data = user / "AppData/Roaming/halli-qt"
        self.shortcut = user / "AppData/Roaming/Microsoft/Windows/Start Menu/Programs/halli-qt.lnk"

    def run(self, *command, status=0, cwd=None):
        return run("wine", *command, status=status, env=self.env, cwd=cwd or self.prefix).stdout

    def install(self, status=0):
        self.run(installer("windows", "setup.exe"), "/S", status=status)

    def self_test(self, program, status=0):
        self.run(program, "self-test", "report.json", status=status)
        found = troubles(self.prefix / "report.json")
        if not (self.prefix / "drive_c/windows/system32/bcryptprimitives.dll").exists():
            assert found.pop("libraries") == "warning"  # wine 8 cannot load python-calamine
        return found

    def processes(self):
        lines = []
        for process in Path("/proc").glob("[0-9]*"):
            with contextlib.suppress(OSError):
                if f"WINEPREFIX={self.prefix}\0".encode() in (process / "environ").read_bytes():
                    lines.append((process / "cmdline").read_text(errors="replace"))
        return "\n".join(lines)

    def shut_down(self):
        for option in ("--kill", "--wait"):
            subprocess.call(["wineserver", option], env=self.env)


@pytest.fixture(scope="module")
def windows(tmp_path_factory):
    installer("windows", "setup.exe")
    windows = Windows(tmp_path_factory.mktemp("wine") / "prefix")
    windows.install()
    yield windows
    windows.shut_down()
    shutil.rmtree(windows.prefix)


def resources_of(program):
    file = pefile.PE(program)
    kinds = {pefile.RESOURCE_TYPE[entry.id] for entry in file.DIRECTORY_ENTRY_RESOURCE.entries}
    (table,) = (one for one in file.FileInfo[0] if one.Key == b"StringFileInfo")
    return file.OPTIONAL_HEADER.Subsystem, kinds, table.StringTable[0].entries


def test_it_installs_for_one_user_with_a_menu_entry_an_icon_and_version_details(windows):
    setup = installer("windows", "setup.exe")
    programs = {
        setup: WINDOWED,
        windows.program: WINDOWED,
        windows.folder / "halli-qt.com": CONSOLE,
    }
    for program, wanted in programs.items():
        subsystem, kinds, details = resources_of(program)
        assert subsystem == wanted
        assert "RT_GROUP_ICON" in kinds
        assert details[b"ProductVersion"] == __version__.encode()
        assert b'level="asInvoker"' in program.read_bytes()
    assert windows.shortcut.is_file()
    assert __version__ in windows.run("reg", "query", UNINSTALL_KEY, "/v", "DisplayVersion")
    assert "halli-qt" not in (windows.prefix / "system.reg").read_text(errors="replace")
    assert "GNU LESSER GENERAL PUBLIC" in (windows.folder / NOTICES).read_text()


def test_the_self_test_passes_and_stores_nothing(windows):
    assert windows.self_test(windows.program) == {}
    assert not windows.data.exists()


def test_a_bot_game_is_played(windows):
    assert_game_ended(windows.run(windows.program, *BOT_GAME, *OFFSCREEN))


@pytest.mark.parametrize("typed", ["halli-qt", "halli-qt.exe"])
def test_a_command_prints_in_a_terminal(windows, typed):
    terminal, inside = pty.openpty()
    line = f"{typed} --version"
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), inside)
    subprocess.run(
        ["wine", "cmd", "/c", line], cwd=windows.folder, env=windows.env, timeout=120, **streams
    )
    os.set_blocking(terminal, False)
    assert __version__.encode() in os.read(terminal, 65536)


def test_a_running_app_has_no_console_and_is_not_installed_over(windows):
    windows.shut_down()
    silent = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with running("wine", windows.program, *ENDLESS_GAME, *OFFSCREEN, env=windows.env, **silent):
        wait_for(lambda: "input-process" in windows.processes())
        assert "conhost" not in windows.processes()
        before = contents_of(windows.folder)
        windows.install(status=2)
        assert contents_of(windows.folder) == before
        windows.shut_down()


def test_the_portable_zip_keeps_its_data_beside_itself(windows):
    stick = windows.prefix / "drive_c/Clé USB"
    shutil.unpack_archive(installer("windows", "portable.zip"), stick)
    program, before = stick / "halli-qt/halli-qt.com", contents_of(windows.data)
    assert_game_ended(windows.run(program, *BOT_GAME, *OFFSCREEN))
    assert list(stick.glob("halli-qt/data/records/*.jsonl"))
    assert contents_of(windows.data) == before

    (back_end,) = stick.glob("halli-qt/_internal/rtmidi/_rtmidi*")
    back_end.unlink()
    assert windows.self_test(program, status=1) == {"files": "failed", "midi": "failed"}


def test_upgrading_and_uninstalling_keep_classes_and_records(windows):
    windows.run(windows.program, *BOT_GAME, *OFFSCREEN)
    (windows.data / "classes.json").write_text("stands for a class list")
    before, obsolete = contents_of(windows.data), windows.folder / "_internal/obsolete.dll"
    obsolete.touch()
    windows.install()
    assert not obsolete.exists()
    assert windows.self_test(windows.program) == {}
    assert contents_of(windows.data) == before

    windows.run(windows.folder / "uninstall.exe", "/S")
    run("wineserver", "--wait", env=windows.env)  # it carries on from a copy of itself
    assert not windows.folder.exists()
    assert not windows.shortcut.exists()
    windows.run("reg", "query", UNINSTALL_KEY, status=1)
    assert contents_of(windows.data) == before
