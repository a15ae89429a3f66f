"""Looking back: a game ring by ring, and the saved games."""

from collections.abc import Callable
from pathlib import Path

from halli_qt.storage.record import Record
from halli_qt.ui.common.context import Context


def open_review(context: Context, record: Record, back: Callable[[], object]) -> None:
    from halli_qt.ui.board.review import ReviewScreen

    screen = ReviewScreen(context, record)
    screen.back.connect(back)
    context.window.show_screen(screen)


def open_saved_games(
    context: Context, back: Callable[[], object], selected: Path | None = None
) -> None:
    from halli_qt.ui.review.saved_games import SavedGamesScreen

    def review(record: Record, path: Path) -> None:
        open_review(context, record, lambda: open_saved_games(context, back, path))

    screen = SavedGamesScreen(context.session.folder, selected)
    screen.back.connect(back)
    screen.opened.connect(review)
    context.window.show_screen(screen)
