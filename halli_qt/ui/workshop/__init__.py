"""A workshop that children run alone. Its screens load when needed."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from halli_qt.rules.activities import Activity
from halli_qt.storage.pupil import Group, Pupil
from halli_qt.ui.common.context import Context
from halli_qt.ui.common.faces import by_name

if TYPE_CHECKING:
    from halli_qt.storage.classes import ClassStore


def open_workshop(
    context: Context,
    store: "ClassStore",
    group: Group,
    pupils: Sequence[Pupil],
    activity: Activity,
    minutes: float,
    back: Callable[[], object],
) -> None:
    """Opens it for those who are here. `back` is called once an adult has ended it."""
    from halli_qt.flow.programmes.workshop import Workshop
    from halli_qt.ui.workshop.screens import run_workshop

    if here := by_name(one for one in pupils if not one.absent):
        workshop = Workshop.start(context.session, store, group.id, here, activity, minutes)
        run_workshop(context, workshop, back)


def carry_on_workshop(context: Context, back: Callable[[], object]) -> bool:
    """Goes back into the workshop that the app stopped in. Returns whether there was one."""
    if not context.settings.section("workshop"):
        return False
    from halli_qt.flow.programmes.workshop import Workshop
    from halli_qt.ui.workshop.screens import run_workshop

    if workshop := Workshop.carry_on(context.session):
        run_workshop(context, workshop, back)
    return workshop is not None
