"""What the show puts on the screen between its rounds."""

from collections.abc import Sequence

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QLayout, QProgressBar, QPushButton, QWidget

from halli_qt.flow.phases import Command
from halli_qt.flow.programmes.party import GuestPlacing
from halli_qt.flow.programmes.show import RoundView
from halli_qt.ui.bell_check.phone_code import PhoneCode, PhoneCorner
from halli_qt.ui.board.results import ResultsPage
from halli_qt.ui.board.standings import Placing, StandingsList
from halli_qt.ui.common.context import Context
from halli_qt.ui.common.screen import Screen
from halli_qt.ui.common.widgets import Link, column, label, offer, row
from halli_qt.ui.games import look_of
from halli_qt.ui.learn.conditions import ring_conditions
from halli_qt.ui.play.step_screen import StepScreen

translate = QCoreApplication.translate
_MOST_NAMED = 3


def rows_of(placings: Sequence[GuestPlacing]) -> list[Placing]:
    return [
        Placing(one.name, one.avatar, one.points, one.gain, one.place, wins=one.wins)
        for one in placings
    ]


class PauseScreen(StepScreen):
    """It stays until its time is up, which a bar shows, or until the host goes on."""

    def __init__(self, context: Context, title: str, line: str, content: QLayout) -> None:
        super().__init__(context)
        self._bar = QProgressBar(textVisible=False, maximum=max(1, self._session.real_ms_left))
        ways = [offer(context.actions.wait, "quiet"), offer(context.actions.start, "quiet")]
        footer = self.heading("", *_quarrel(context), *ways)
        footer.insertWidget(1, self._bar, 1000)
        layout = column(
            label(title, "huge", centred=True, wrap=True),
            label(line, "title", centred=True, wrap=True),
            content,
            footer,
            gap=8,
        )
        layout.setStretch(2, 1)
        self.set_stage(layout)
        self.tick(self._show_time)
        context.sounds.say(f"{title}. {line}")

    def _show_time(self) -> None:
        runs = self._session.can(Command.WAIT)
        self._bar.setValue(max(0, self._session.real_ms_left) if runs else 0)


def rule_screen(context: Context, shown: RoundView) -> Screen:
    game, look = shown.game, look_of(shown.game)
    title = translate("Show", "Round {0} of {1}: {2}").format(shown.number, shown.of, look.title)
    scoring = translate("Show", "Be quick: the first hand scores most. A wrong ring costs points.")
    if shown.worth > 1:
        scoring = translate("Show", "The last round: all points count double!")
    note = label(scoring, "heading", centred=True, wrap=True)
    content = column(None, ring_conditions(game, game.defaults, height=300), None, note)
    return PauseScreen(context, title, look.summary, content)


def standings_screen(context: Context, over: RoundView, placings: Sequence[GuestPlacing]) -> Screen:
    line = translate("Show", "After round {0} of {1}").format(over.number, over.of)
    content = row(StandingsList(context, rows_of(placings)))
    content.setStretch(0, 1)
    if context.session.phones.on:  # for whoever has just arrived
        content.addLayout(column(None, code := PhoneCode(context.session.phones, 170), None))
        code.setMaximumWidth(code.sizeHint().width())
    return PauseScreen(context, translate("Show", "Standings"), line, content)


def waiting_screen(context: Context) -> Screen:
    line = translate("Show", "The show goes on as soon as two are here.")
    content = row(None, PhoneCorner(context.session.phones), None)
    return PauseScreen(context, translate("Show", "Too few players are here"), line, content)


def podium_screen(
    context: Context,
    placings: Sequence[GuestPlacing],
    headlines: tuple[str, str],
    ways: Sequence[Link],
    awards: Sequence[QWidget] = (),
) -> Screen:
    """The first headline is for one winner, and the second for several."""
    screen, winners = StepScreen(context), [one.name for one in placings if one.place == 1]
    headline = headlines[len(winners) > 1].format(screen.locale().createSeparatedList(winners))
    if not 0 < len(winners) <= _MOST_NAMED:
        headline = translate("Results", "Well played, everyone!")
    buttons = [offer(way, "quiet" if n else "primary") for n, way in enumerate(ways)]
    rows = [one._replace(gain=0) for one in rows_of(placings)]
    screen.setLayout(
        column(ResultsPage(context, headline, rows, buttons + _quarrel(context), awards))
    )
    buttons[0].setFocus()
    return screen


def _quarrel(context: Context) -> list[QPushButton]:
    can_quarrel = context.session.can(Command.QUARREL)
    return [offer(context.actions.quarrel, "quiet", short=True)] if can_quarrel else []
