"""The bell check: try, teach and tune whatever is plugged in."""

from collections.abc import Callable

from halli_qt.ui.context import Context


def open_bell_check(context: Context, back: Callable[[], object]) -> None:
    from halli_qt.ui.bell_check.screen import BellCheckScreen

    context.room.wait_for_host()
    context.room.bridge.process.start()
    screen = BellCheckScreen(context)
    screen.back.connect(back)
    context.window.show_screen(screen)
