"""Gathers the app's texts into the .ts files, and compiles those to the .qm files that ship."""

import subprocess
import sys
import sysconfig
from importlib.metadata import version
from pathlib import Path

ROOT = Path(__file__).parents[1]


def run(tool: str, *arguments: str | Path) -> None:
    program = Path(sysconfig.get_path("scripts"), f"pyside6-{tool}")
    subprocess.run([program, "-silent", *arguments], check=True)


def main(folder: Path) -> None:
    if tuple(map(int, version("PySide6-Essentials").split(".")[:2])) < (6, 12):
        sys.exit("This needs PySide6 6.12 or newer. An older lupdate can drop translated plurals.")
    sources = sorted((ROOT / "halli_qt").rglob("*.py"))
    for language in ("en", "fr", "de"):
        texts = folder / f"halli-qt_{language}.ts"
        options = ["-no-obsolete", "-locations", "none", "-disable-heuristic", "sametext"]
        options += ["-source-language", "en", "-target-language", language]
        if language == "en":
            options.append("-pluralonly")
        run("lupdate", *options, *sources, "-ts", texts)
        run("lrelease", texts)


if __name__ == "__main__":
    main(Path(sys.argv[1]) if sys.argv[1:] else ROOT / "resources/translations")
