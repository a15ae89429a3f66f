"""The licence notices as one file, and the check that none is forgotten."""

import json
import sys
from collections.abc import Iterable

from installers.project import ROOT, BuildError

_FOLDER = ROOT / "resources" / "licences"
_NOTICES = json.loads((_FOLDER / "index.json").read_text(encoding="utf-8"))["notices"]


def text() -> str:
    parts = ["halli-qt is built on the following software by others.\n"]
    for notice in _NOTICES:
        parts.append(f"\n{'=' * 80}\n{notice['name']} ({notice['licence']})\n{'=' * 80}\n")
        parts += [(_FOLDER / file).read_text(encoding="utf-8") for file in notice["files"]]
    return "\n".join(parts)


def check_covered(modules: Iterable[str]) -> None:
    known = {"halli_qt", *sys.stdlib_module_names}
    known |= {module for notice in _NOTICES for module in notice["modules"]}
    tops = {name.partition(".")[0] for name in modules if not name.startswith("_sysconfigdata")}
    if strangers := sorted(tops - known):
        raise BuildError(
            f"No licence notice covers {', '.join(strangers)}. "
            "Add one to resources/licences, or exclude the module in the spec."
        )
