"""The ways into the saved classes. Cheap to import: the screens load when needed."""

from halli_qt.ui.common import mishaps
from halli_qt.ui.common.context import Context
from halli_qt.ui.common.widgets import Link


def open_classes(context: Context) -> None:
    from halli_qt.ui.classes.navigator import show_classes

    if store := context.session.open_classes():
        show_classes(context, store)
    else:
        context.window.notify(mishaps.second_copy())


def return_to_class(context: Context, group_id: str) -> None:
    """Leads from a screen for children to their class's page, which takes an adult."""
    from halli_qt.ui.classes.navigator import ClassNavigator

    if store := context.session.open_classes():
        ClassNavigator(context, store, group_id).ask_to_return()
    else:
        context.home()


def next_players(context: Context, group_id: str) -> list[Link]:
    from halli_qt.ui.classes.navigator import ClassNavigator

    store = context.session.open_classes()
    return ClassNavigator(context, store, group_id).next_players() if store else []
