"""The quick parts of the builds. packaging/check runs the builds themselves."""

import contextlib
import os
import plistlib
import re
import sys
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from PySide6.QtGui import QImageReader

sys.path.append(str(Path(__file__).parents[2] / "packaging"))

from installers import contents, freeze, icons, macos, notices, project, windows
from installers.contents import Entry

from halli_qt import __version__
from halli_qt.bells import udev
from halli_qt.bells.hid.driver import _PROFILES


def kept(entries, links):
    return {one.place for one in contents.choose(entries, lambda source: links.get(source, []))}


@pytest.mark.parametrize("python", ["3.11", "3.12"])  # those that build
@pytest.mark.parametrize("system", ["linux", "win32", "darwin"])
def test_every_dependency_is_pinned(python, system):
    pins = re.findall(r"^([\w-]+)==[\d.]+$", freeze.CONSTRAINTS.read_text(), re.MULTILINE)
    facts = {"python_version": python, "sys_platform": system}
    needs = map(Requirement, freeze.requirements())
    assert {one.name for one in needs if not one.marker or one.marker.evaluate(facts)} <= set(pins)


def test_a_library_stays_only_if_something_chosen_links_to_it():
    wanted = [
        Entry("PySide6/QtGui.abi3.so", "gui", "EXTENSION"),
        Entry("PySide6/Qt/lib/libQt6Gui.so.6", "Gui", "BINARY"),
        Entry("libQt6Gui.so.6", "PySide6/Qt/lib/libQt6Gui.so.6", "SYMLINK"),
        Entry("PySide6/Qt/plugins/platforms/libqxcb.so", "xcb", "BINARY"),
        Entry("PySide6\\plugins\\platforms\\qwindows.dll", "windows", "BINARY"),
        Entry("libxcb-cursor.so.0", "/lib/libxcb-cursor.so.0", "BINARY"),
        Entry("libpython3.11.so.1.0", "/usr/lib/libpython3.11.so.1.0", "BINARY"),
        Entry("PySide6/Qt/translations/qtbase_fr.qm", "", "DATA"),
    ]
    unwanted = [
        Entry("PySide6/Qt/plugins/multimedia/libffmpegmediaplugin.so", "ffmpeg", "BINARY"),
        Entry("PySide6/Qt/lib/libQt6Quick.so.6", "Quick", "BINARY"),
        Entry("libQt6Quick.so.6", "PySide6/Qt/lib/libQt6Quick.so.6", "SYMLINK"),
        Entry("libstdc++.so.6", "/lib/libstdc++.so.6", "BINARY"),
        Entry("ucrtbase.dll", "ucrt", "BINARY"),
        Entry("PySide6/Qt/translations/qtbase_fi.qm", "", "DATA"),
    ]
    links = {
        "gui": ["libQt6Gui.so.6", "libstdc++.so.6", "UCRTBASE.dll"],
        "xcb": ["libxcb-cursor.so.0"],
        "ffmpeg": ["libQt6Quick.so.6"],
    }
    assert kept(wanted + unwanted, links) == {one.place for one in wanted}


def test_a_framework_stays_or_goes_as_a_whole():
    def framework(name):
        folder = f"PySide6/Qt/lib/{name}.framework"
        return [
            Entry(f"{folder}/Versions/A/{name}", name, "BINARY"),
            Entry(f"{folder}/Versions/A/Resources/Info.plist", "", "DATA"),
            Entry(f"{folder}/Versions/Current", "A", "SYMLINK"),
            Entry(name, f"{folder}/Versions/A/{name}", "SYMLINK"),
        ]

    wanted = [Entry("PySide6/QtGui.abi3.so", "gui", "EXTENSION"), *framework("QtGui")]
    links = {"gui": ["@rpath/QtGui.framework/Versions/A/QtGui"]}
    assert kept(wanted + framework("QtQuick"), links) == {one.place for one in wanted}


def test_a_module_with_no_licence_notice_stops_the_build():
    with pytest.raises(project.BuildError, match="covers numpy\\."):
        notices.check_covered(["json", "halli_qt.cli", "mido.ports", "numpy.core"])


def test_an_installer_over_the_limit_stops_the_build(tmp_path):
    with (path := tmp_path / "large.zip").open("wb") as file:
        file.truncate(60_000_001)
    with pytest.raises(project.BuildError, match="60,000,001 bytes"):
        project.check_size(path)


@pytest.mark.parametrize(("ending", "largest"), [("ico", 256), ("icns", 1024)])
def test_the_icons_can_be_read(qapp, tmp_path, ending, largest):
    icons.write(project.ROOT / "resources/icons/app.svg", tmp_path)
    reader = QImageReader(str(tmp_path / f"halli-qt.{ending}"))
    assert reader.jumpToImage(reader.imageCount() - 1)
    image = reader.read()
    assert image.width() == largest
    assert image.pixelColor(largest // 2, largest // 2).alpha() == 255


@pytest.mark.parametrize(("text", "numbers"), [("1.2", (1, 2, 0, 0)), ("1.2.3rc4", (1, 2, 3, 0))])
def test_windows_gets_four_version_numbers(monkeypatch, text, numbers):
    monkeypatch.setattr(windows, "__version__", text)
    assert windows.version_numbers() == numbers


def test_the_property_lists_parse():
    info = plistlib.loads(project.filled("macos/Info.plist").encode())
    assert info["CFBundleShortVersionString"] == __version__
    assert all(
        plistlib.loads((project.PACKAGING / "macos/entitlements.plist").read_bytes()).values()
    )


@pytest.mark.skipif(os.name != "posix", reason="the stand-ins for Apple's tools are shell scripts")
@pytest.mark.parametrize("credentials", [False, True])
def test_the_image_is_signed_and_notarised_only_with_credentials(
    tmp_path, monkeypatch, credentials
):
    for tool in ("codesign", "hdiutil", "xcrun"):
        (tmp_path / tool).write_text(f'#!/bin/sh\necho {tool} "$1" >>"{tmp_path}/calls"\n')
        (tmp_path / tool).chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    for name in ("SIGNING_IDENTITY", "NOTARY_APPLE_ID", "NOTARY_TEAM_ID", "NOTARY_PASSWORD"):
        monkeypatch.setenv(f"MACOS_{name}", "given" if credentials else "")
    (app := tmp_path / "halli-qt.app").mkdir()
    (text := tmp_path / "notices.txt").touch()
    macos.pack(app, text, tmp_path / "image.dmg", macos.notary_credentials())

    more = ["codesign --timestamp", "xcrun notarytool", "xcrun stapler"] if credentials else []
    calls = (tmp_path / "calls").read_text().splitlines()
    assert calls == ["codesign --verify", "hdiutil create", *more]
    shown = {path.name for path in (tmp_path / "volume").iterdir()}
    assert shown == {"halli-qt.app", "Applications", "notices.txt"}


@pytest.mark.skipif(os.name != "posix", reason="the stand-ins for Apple's tools are shell scripts")
@pytest.mark.parametrize("busy_times", [2, 99])
def test_a_busy_image_is_tried_again_but_not_for_ever(tmp_path, monkeypatch, busy_times):
    (tmp_path / "codesign").write_text("#!/bin/sh\n")
    (tmp_path / "hdiutil").write_text(
        f'#!/bin/sh\necho "$2" >>"{tmp_path}/calls"\n'
        f'[ $(wc -l <"{tmp_path}/calls") -gt {busy_times} ] && exit\n'
        "echo 'hdiutil: create failed - Resource busy'; exit 1\n"
    )
    for tool in ("codesign", "hdiutil"):
        (tmp_path / tool).chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path), prepend=os.pathsep)
    monkeypatch.delenv("MACOS_SIGNING_IDENTITY", raising=False)
    monkeypatch.setattr(macos, "_IMAGE_PAUSES_S", (0, 0, 0))
    (app := tmp_path / "halli-qt.app").mkdir()
    (text := tmp_path / "notices.txt").touch()
    with pytest.raises(project.BuildError) if busy_times > 3 else contextlib.nullcontext():
        macos.pack(app, text, tmp_path / "image.dmg", [])
    assert (tmp_path / "calls").read_text().split() == ["-ov"] * min(busy_times + 1, 4)


def test_half_of_the_credentials_are_refused(monkeypatch):
    monkeypatch.setenv("MACOS_NOTARY_APPLE_ID", "given")
    with pytest.raises(project.BuildError, match="MACOS_NOTARY_PASSWORD"):
        macos.notary_credentials()


def test_every_known_buzzer_has_its_udev_rule():
    lines = (project.PACKAGING / "linux/70-halli-qt.rules").read_text().splitlines()
    over_usb = {udev.rules(usb_id)[0] for usb_id in _PROFILES}
    assert {line for line in lines if not line.startswith("#")} == over_usb
