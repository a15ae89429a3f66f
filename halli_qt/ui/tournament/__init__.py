"""Heats and tournaments for a saved group. Cheap to import: the screens load when needed."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from halli_qt.storage.tournament_file import holds_unfinished as has_unfinished_tournament

if TYPE_CHECKING:
    from halli_qt.storage.classes import ClassStore
    from halli_qt.storage.pupil import Group
    from halli_qt.ui.context import Context

__all__ = ["has_unfinished_tournament", "open_tournament", "resume_tournament"]


def open_tournament(
    context: "Context", store: "ClassStore", group: "Group", back: Callable[[], object]
) -> None:
    """`store` must stay open until `back` is called."""
    from halli_qt.ui.tournament import opening

    opening.set_up(context, store, group, back)


def resume_tournament(context: "Context") -> None:
    from halli_qt.ui.tournament import opening

    opening.resume(context)
