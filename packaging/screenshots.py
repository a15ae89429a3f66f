"""Takes the pictures of the README and the docs anew, from the real app on its tour."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage

ROOT = Path(__file__).parents[1]
SIZE = ("1152", "720")
# For each language, the walks of tests/support/tour.py and the stops to keep from them.
PICTURES = {
    "en": {
        "junior_game": ["join", "table"],
        "party_game": ["lobby"],
        "bell_check": ["bell-check"],
        "saved_group": ["class", "progress"],
        "tournament": ["next-up"],
        "relay": ["relay-set-up", "relay-lines"],
    },
    "fr": {"saved_group": ["class"], "relay": ["relay-set-up", "relay-lines"]},
}


def shrink(source: Path, target: Path) -> None:
    """Fewer shades compress far better, and the art is flat."""
    image = QImage(str(source)).convertToFormat(
        QImage.Format.Format_RGB666, Qt.ImageConversionFlag.ThresholdDither
    )
    if not image.convertToFormat(QImage.Format.Format_RGB888).save(str(target), quality=0):
        raise SystemExit(f"cannot write {target}")


def main(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    environment = os.environ | {"QT_QPA_PLATFORM": "offscreen"}
    for language, walks in PICTURES.items():
        prefix = "" if language == "en" else f"{language}-"
        with tempfile.TemporaryDirectory() as scratch:
            tour = [sys.executable, "-m", "tests.support.tour", scratch, language, *SIZE, *walks]
            subprocess.run(tour, cwd=ROOT, env=environment, check=True)
            for name in (stop for stops in walks.values() for stop in stops):
                shrink(Path(scratch, f"{name}.png"), folder / f"{prefix}{name}.png")


if __name__ == "__main__":
    main(Path(sys.argv[1]) if sys.argv[1:] else ROOT / "docs/images")
