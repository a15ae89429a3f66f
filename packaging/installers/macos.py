"""An .app in a .dmg, for the architecture of the Python that builds it."""

import os
import platform
import shutil
import sys
import time
from pathlib import Path

from installers.freeze import freeze, native_python
from installers.project import NOTICES, BuildError, artefact, run

_IDENTITY = "MACOS_SIGNING_IDENTITY"  # the spec signs the app with it
_IMAGE_PAUSES_S = (5, 10, 20, 40, 60)
_NOTARY_OPTIONS = {
    "--apple-id": "MACOS_NOTARY_APPLE_ID",
    "--team-id": "MACOS_NOTARY_TEAM_ID",
    "--password": "MACOS_NOTARY_PASSWORD",
}


def build(work: Path) -> list[Path]:
    if platform.system() != "Darwin":
        raise BuildError("The macOS installer can be built only on macOS.")
    image, credentials = artefact(f"macos-{platform.machine()}.dmg"), notary_credentials()
    app = freeze([native_python()], work).with_suffix(".app")
    pack(app, work / "made" / NOTICES, image, credentials)
    return [image]


def notary_credentials() -> list[str]:
    """All or none: half of them would make a release that Gatekeeper turns away."""
    if not any(os.environ.get(name) for name in _NOTARY_OPTIONS.values()):
        return []
    if unset := [one for one in (_IDENTITY, *_NOTARY_OPTIONS.values()) if not os.environ.get(one)]:
        raise BuildError(f"To notarise, also set {', '.join(unset)}.")
    return [part for option, name in _NOTARY_OPTIONS.items() for part in (option, os.environ[name])]


def _create_image(volume: Path, image: Path) -> None:
    """Tries again, since hdiutil often finds the image busy while macOS scans it for malware."""
    command = ("hdiutil", "create", "-ov", "-volname", "halli-qt", "-fs", "HFS+", "-format", "ULMO")
    for pause_s in _IMAGE_PAUSES_S:
        try:
            return run(*command, "-srcfolder", volume, image)
        except BuildError:
            time.sleep(pause_s)
    return run(*command, "-srcfolder", volume, image)


def pack(app: Path, notices: Path, image: Path, credentials: list[str]) -> None:
    run("codesign", "--verify", "--deep", "--strict", app)
    volume = app.with_name("volume")
    volume.mkdir()
    app.rename(volume / app.name)
    (volume / "Applications").symlink_to("/Applications")
    shutil.copy(notices, volume)
    _create_image(volume, image)
    if identity := os.environ.get(_IDENTITY):
        run("codesign", "--timestamp", "--sign", identity, image)
    if credentials:
        run("xcrun", "notarytool", "submit", image, "--wait", *credentials)
        run("xcrun", "stapler", "staple", image)  # fails unless Apple accepted it
    else:
        print("Not notarised: Gatekeeper will ask its users to allow it.", file=sys.stderr)
