"""Builds one system's installers into dist/. Needs Python 3.11 or 3.12.

python packaging/build.py linux      a .deb and a .tar.gz, on Debian or Ubuntu
python packaging/build.py windows    a setup program and a portable zip, on Windows or under wine
python packaging/build.py macos      a .dmg for this Python's architecture, on macOS
"""

import argparse
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from installers import linux, macos, windows
from installers.project import DIST, BuildError, check_size

from halli_qt.preflight import CannotStart

SYSTEMS = {"linux": linux.build, "windows": windows.build, "macos": macos.build}


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("system", choices=SYSTEMS)
    build = SYSTEMS[parser.parse_args().system]
    try:
        DIST.mkdir(exist_ok=True)
        with tempfile.TemporaryDirectory(prefix="halli-qt-build-") as work:
            for installer in build(Path(work)):
                print(f"{installer}: {check_size(installer) / 1e6:.1f} MB")
    except (BuildError, CannotStart, OSError) as problem:
        print(problem, file=sys.stderr)
        return 2
    return 0


if __name__ == "__main__":
    sys.exit(main())
