"""A party: its lobby, the show and the evening's leaderboard. The screens load when needed."""

from halli_qt.ui.common import mishaps
from halli_qt.ui.common.context import Context


def open_lobby(context: Context, with_phones: bool = False) -> None:
    from halli_qt.ui.party import navigator

    if context.session.folder.claim():
        navigator.open_lobby(context, with_phones)
    else:
        context.window.notify(mishaps.second_copy())
