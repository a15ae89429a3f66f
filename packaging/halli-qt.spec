# The one PyInstaller spec, for every system. build.py runs it in a scratch folder.
import os
import plistlib
import sys
from pathlib import Path

from PyInstaller.depend.bindepend import get_imports
from PyInstaller.utils.hooks import collect_data_files

sys.path[:0] = [SPECPATH, str(Path(SPECPATH).resolve().parent)]

from installers import contents, icons, notices
from installers.project import APP_ID, NOTICES, PACKAGING, ROOT, filled

made = Path("made").absolute()
made.mkdir(exist_ok=True)
icons.write(ROOT / "resources/icons/app.svg", made)
(made / NOTICES).write_text(notices.text(), encoding="utf-8")

linux = sys.platform == "linux"
analysis = Analysis(
    [str(PACKAGING / "entry.py")],
    pathex=[str(ROOT)],
    datas=[
        *contents.own_resources(),
        *collect_data_files("fontpkg_nunito", excludes=["**/*Italic*"]),
        (str(made / NOTICES), "."),
    ],
    hiddenimports=[
        *contents.own_modules(),
        "rtmidi",
        "_cffi_backend",  # miniaudio imports it from C
        *(("hidraw", "jeepney.io.blocking") if linux else ("hid",)),
    ],
    excludes=[
        # Phones get plain HTTP, and these would bring OpenSSL along.
        *("ssl", "_ssl", "_hashlib"),
        *("bz2", "_bz2", "lzma", "_lzma", "curses", "readline", "tkinter"),
        *("pydoc", "unittest", "setuptools", "pkg_resources", "_distutils_hack"),
        *("cffi", "pycparser", "numpy"),  # miniaudio runs without them
        "tzdata",  # dateutil asks for it, but no date in a class list has a time zone
        *(("hid",) if linux else ("jeepney",)),
    ],
)
notices.check_covered(name for name, *_ in analysis.pure)

chosen = contents.choose(
    [contents.Entry(*entry) for entry in analysis.binaries + analysis.datas],
    lambda binary: [name for name, _ in get_imports(binary)],
)
# For the self-test.
(made / "files.txt").write_text("".join(f"{entry.path}\n" for entry in chosen), encoding="utf-8")
files = [*map(tuple, chosen), ("files.txt", str(made / "files.txt"), "DATA")]

options = {}
if sys.platform == "win32":
    from installers.windows import version_numbers

    icons.write_banner(ROOT / "resources/icons/app.svg", made / "banner.bmp")
    details = filled("windows/version.txt", numbers=version_numbers())
    (made / "version.txt").write_text(details, encoding="utf-8")
    options = {"icon": str(made / "halli-qt.ico"), "version": str(made / "version.txt")}
elif sys.platform == "darwin":
    options = {
        # Without an identity, PyInstaller signs ad hoc.
        "codesign_identity": os.environ.get("MACOS_SIGNING_IDENTITY") or None,
        "entitlements_file": str(PACKAGING / "macos/entitlements.plist"),
    }

modules = PYZ(analysis.pure)


def program(name, console):
    return EXE(
        modules,
        analysis.scripts,
        exclude_binaries=True,
        name=name,
        console=console,
        upx=False,
        **options,
    )


programs = [program("halli-qt", console=linux)]
if sys.platform == "win32":
    programs.append(program("console", console=True))  # becomes halli-qt.com
folder = COLLECT(*programs, files, name="halli-qt", upx=False)

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="halli-qt.app",
        icon=str(made / "halli-qt.icns"),
        bundle_identifier=APP_ID,
        info_plist=plistlib.loads(filled("macos/Info.plist").encode()),
    )
