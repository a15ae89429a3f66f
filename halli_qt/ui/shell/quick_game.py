"""Shows each step of a quick game: the joining, its options, the table and the results."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject

from halli_qt.flow.game_view import GameHandle
from halli_qt.flow.joining import Joining
from halli_qt.flow.programmes.quick_game import QuickGame
from halli_qt.ui import bell_check, classes, learn, review
from halli_qt.ui.board.game_screen import GameScreen
from halli_qt.ui.board.results import ResultsExtras
from halli_qt.ui.common.context import Context
from halli_qt.ui.common.widgets import Link
from halli_qt.ui.play.join import JoinScreen
from halli_qt.ui.play.options import OptionsScreen
from halli_qt.ui.play.readiness import ReadyRow


class QuickGameNavigator(QObject):
    """It lives as long as its programme."""

    def __init__(self, context: Context, programme: QuickGame, back: Callable[[], object]) -> None:
        super().__init__(programme)
        self._context, self._programme, self._back = context, programme, back
        programme.gathering.connect(self._show_joining)
        programme.game_began.connect(self._show_game)

    def _show_joining(self, joining: Joining) -> None:
        context, programme = self._context, self._programme

        def read_the_rules() -> None:
            # A tutorial is a programme of its own, so this one may have ended by then.
            plan, session = programme.plan, context.session
            learn.open_rules(context, plan.game, lambda: QuickGame(session, plan).go_on())

        links = [Link(self.tr("How to play"), "book", read_the_rules)]
        if not programme.plan.in_party:
            links.append(Link(self.tr("Options"), "gear", self._show_options))
        check = partial(bell_check.open_bell_check, context, programme.go_on)
        mend = Link(self.tr("Check the bells"), "buzzer", check)
        screen = JoinScreen(context, programme, joining, links, mend)
        screen.back.connect(self._go_back)
        context.window.show_screen(screen)

    def _show_options(self) -> None:
        programme = self._programme
        screen = OptionsScreen(programme.plan.game, programme.mode, programme.choices)
        screen.changed.connect(programme.choose)
        screen.back.connect(programme.go_on)
        self._context.window.show_screen(screen)

    def _show_game(self, game: GameHandle) -> None:
        context, programme = self._context, self._programme
        ways_out = [Link(self.tr("Leave for good"), "home", self._leave)]
        if programme.can_be_kept:
            ways_out.insert(0, Link(self.tr("Keep it for later"), "clock", context.home))
        screen = GameScreen(context, game, partial(self._ending, game), ways_out)
        screen.back.connect(self._leave)
        context.window.show_screen(screen)

    def _ending(self, game: GameHandle) -> ResultsExtras:
        context, programme = self._context, self._programme
        reopen = partial(programme.play, game.record, game.path)
        look_back = partial(review.open_review, context, game.record, reopen)
        change = Link(self.tr("Change players"), "people", programme.go_on)
        ways_on = [Link(self.tr("Play again"), "again", programme.play_again), change]
        if programme.plan.in_party and programme.has_others_waiting:
            ways_on = [
                Link(self.tr("Next players"), "next", programme.call_next_players),
                ways_on[0],
            ]
        if programme.plan.group and (
            following := classes.next_players(context, programme.plan.group)
        ):
            ways_on = [*following, ways_on[0]]
        ways_on.append(Link(self.tr("See each ring"), "clock", look_back))
        rematch = context.session.rematch
        return ResultsExtras(ways_on, ReadyRow(rematch) if rematch else None, programme.wins)

    def _leave(self) -> None:
        self._programme.give_up()
        self._go_back()

    def _go_back(self) -> None:
        if group := self._programme.plan.group:
            classes.return_to_class(self._context, group)
        else:
            self._back()
