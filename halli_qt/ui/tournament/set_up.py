"""The host's few choices, beside the plan that follows from them."""

from dataclasses import replace
from math import ceil, sqrt
from typing import Any

from PySide6.QtCore import QPointF, QRectF, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSpinBox, QWidget

from halli_qt.classroom.formats import FORMATS
from halli_qt.classroom.heats import Timetable
from halli_qt.rules.game import FEWEST_PLAYERS, Game
from halli_qt.rules.games import CLASSIC, GAMES
from halli_qt.storage.settings import Settings
from halli_qt.storage.tournament import LARGEST_TEAM, MOST_MINUTES, SPEEDS, Format, Handicaps, Terms
from halli_qt.ui.common import painting, theme, words
from halli_qt.ui.common.adult_gate import ask_adult
from halli_qt.ui.common.screen import Screen
from halli_qt.ui.common.widgets import (
    Link,
    button,
    chooser,
    column,
    form,
    label,
    panel,
    row,
    spaced,
    switch,
)
from halli_qt.ui.games import look_of
from halli_qt.ui.games.sum_chooser import SumChooser
from halli_qt.ui.tournament.pictures import Canvas

_FEWEST_MINUTES = 5
_TWO_PAIRS = 4


class SetUpScreen(Screen):
    start = Signal(object)  # Terms

    def __init__(
        self,
        settings: Settings,
        group: str,
        players: int,
        terms: Terms,
        earlier: Link | None,
        unfinished: bool,
    ) -> None:
        """`earlier` leads to the stored tournament. If `unfinished`, starting asks first."""
        super().__init__()
        self._players, self._terms = players, terms
        self._at_stake = earlier if unfinished else None
        self._bells = self._number(
            self.tr("Seats at the table"), "bells", FEWEST_PLAYERS, terms.game.most_players
        )
        self._sum = SumChooser.remembered(settings, CLASSIC)
        self._final = switch(
            self.tr("End with a final"), terms.final, lambda on: self._choose(final=on)
        )
        self._summary = label(role="heading", wrap=True)
        self._details = label(wrap=True)
        self._problem = label(role="problem", wrap=True)
        self._picture = Canvas(self._draw_plan)
        self._start = button(self.tr("Start"), self.confirm, "play", "primary")

        who = label(group, "hint", wrap=True)
        plan = column(who, self._summary, self._details, self._problem, self._picture, margin=16)
        body = row(gap=16)
        self._form = spaced(form(*self._fields()), 8)
        body.addWidget(panel(column(self._form, margin=16)), 3)
        body.addWidget(panel(plan), 2)
        footer = row(None, self._start)
        if earlier:
            footer.insertWidget(0, button(earlier.text, earlier.follow, earlier.icon))
        heading = self.heading(self.tr("Tournament"))
        self.setLayout(column(heading, None, body, None, footer, margin=20))
        self._choose()
        self._start.setFocus()

    def confirm(self) -> None:
        if self._start.isEnabled() and self._at_stake:
            self._ask_first(self._at_stake)
        elif self._start.isEnabled():
            self.start.emit(self._terms)

    def _ask_first(self, earlier: Link) -> None:
        text = self.tr("A new one takes its place. Its games still count towards progress.")
        anew = self.tr("Start a new one")

        def replace_it() -> None:
            ask_adult(self, anew, lambda: self.start.emit(self._terms), detail=text)

        self.ask(
            column(
                label(self.tr("A tournament is not finished"), "title", centred=True),
                label(text, centred=True, wrap=True),
                button(earlier.text, earlier.follow, earlier.icon, "primary"),
                button(anew, replace_it, "play", "danger"),
                button(self.tr("Cancel"), self.uncover, "close"),
            )
        )

    def _fields(self) -> list[QWidget]:
        terms = self._terms
        games = {game: look_of(game).title for game in GAMES.values()}
        formats = {
            Format.ROTATION: self.tr("Everyone in turn"),
            Format.WINNER_STAYS: self.tr("Winner stays on"),
            Format.RELAY: self.tr("Relay: a line at each bell"),
            Format.KNOCK_OUT: self.tr("Knock-out"),
        }
        sizes = {size: self.tr("Teams of {0}").format(size) for size in range(1, LARGEST_TEAM + 1)}
        sizes[1] = self.tr("One player")
        handicaps = {
            Handicaps.BY_HAND: self.tr("Where ages differ, or as set"),
            Handicaps.SUGGESTED: self.tr("From reaction times"),
            Handicaps.NONE: self.tr("None"),
        }
        choose = self._choose
        minutes = self._number(self.tr("Minutes in all"), "minutes", _FEWEST_MINUTES, MOST_MINUTES)
        minutes.setSingleStep(_FEWEST_MINUTES)
        gentle = {
            None: self.tr("When a child under 6 plays"),
            True: self.tr("Always"),
            False: self.tr("Never"),
        }
        paces = (self.tr("Much slower"), self.tr("Slower"), self.tr("To suit who is playing"))
        speeds = dict(zip(SPEEDS, (*paces, self.tr("Faster"), self.tr("Much faster")), strict=True))
        self._size = chooser(
            self.tr("At each seat"), sizes, terms.team_size, lambda v: choose(team_size=v)
        )
        self._ranked = switch(
            self.tr("Show who is ahead"), terms.ranked, lambda on: choose(ranked=on)
        )
        return [
            chooser(self.tr("Game"), games, terms.game, self._choose_game),
            self._sum,
            self._bells,
            minutes,
            chooser(self.tr("Who plays"), formats, terms.format, lambda v: choose(format=v)),
            self._size,
            chooser(self.tr("Speed"), speeds, terms.speed, lambda v: choose(speed=v)),
            chooser(
                self.tr("Gentle rules"), gentle, terms.little_ones, lambda v: choose(little_ones=v)
            ),
            chooser(
                self.tr("Handicaps"), handicaps, terms.handicaps, lambda v: choose(handicaps=v)
            ),
            self._ranked,
            self._final,
            switch(
                self.tr("One bell for everyone"), terms.one_bell, lambda on: choose(one_bell=on)
            ),
        ]

    def _number(self, name: str, term: str, least: int, most: int) -> QSpinBox:
        box = QSpinBox(minimum=least, maximum=most, value=getattr(self._terms, term))
        box.setAccessibleName(name)
        box.valueChanged.connect(lambda value: self._choose(**{term: value}))
        return box

    def _choose_game(self, game: Game) -> None:
        self._bells.setMaximum(game.most_players)
        self._choose(game=game)

    def _choose(self, **change: Any) -> None:
        self._terms = terms = replace(self._terms, **change)
        self._format = FORMATS[terms.format]
        teams = self._format.team_count(terms, self._players)
        plan = self._format.plan(terms, self._players) if teams >= FEWEST_PLAYERS else None
        self._plan = plan
        self._form.setRowVisible(self._sum, terms.game is CLASSIC)
        self._form.setRowVisible(self._size, not self._format.in_lines)
        self._form.setRowVisible(self._ranked, not self._format.puts_out)
        self._form.setRowVisible(self._final, not (self._format.in_lines or self._format.puts_out))
        self._start.setEnabled(plan is not None)
        self._final.setEnabled(teams > terms.bells)
        self._summary.setText(self.tr("%n player(s)", "", self._players))
        self._details.setText("\n".join(self._describe(plan, teams)) if plan else "")
        self._problem.setText(self._what_is_wrong(plan))
        self._problem.setVisible(bool(self._problem.text()))
        self._picture.update()

    def _describe(self, plan: Timetable, teams: int) -> list[str]:
        terms = self._terms
        lines = [self.tr("%n team(s)", "", teams)] if teams < self._players else []
        if self._format.in_lines:
            return [
                *lines,
                self.tr("Those in front play one round, then go to the back of their line."),
                self.tr("Turns for each player: about {0}").format(plan.rounds),
            ]
        lines.append(self.tr("Heats: {0}").format(len(plan.sizes)))
        lines.append(self.tr("Length of a heat: {0}").format(words.clock_time(plan.heat_ms)))
        if not self._format.winners_play_more:
            lines.append(self.tr("Heats for each player: {0}").format(plan.rounds))
        else:
            lines.append(self.tr("Heats for each player: at least {0}").format(plan.rounds))
        if self._format.puts_out:
            lines.append(self.tr("The best of each heat go through, up to the final."))
        elif plan.final:
            lines.append(self.tr("Then a final for the best {0}").format(terms.bells))
        return [*lines, self.tr("About {0} min with changing seats").format(plan.minutes)]

    def _what_is_wrong(self, plan: Timetable | None) -> str:
        if plan is None:
            return self.tr("It takes at least two players. Go back and tick who is here.")
        if self._terms.team_size > 1 and not self._format.in_lines and self._players < _TWO_PAIRS:
            return self.tr("With so few players, someone is a team of one.")
        if plan.minutes > self._terms.minutes:
            return self.tr("That is more time than you have. Teams or more bells would be quicker.")
        return ""

    def _draw_lines(self, painter: QPainter, rect: QRectF, lines: int) -> None:
        """A bell for each line, with a dot for each player behind it."""
        side = min(rect.width() / lines / 1.6, rect.height() / (ceil(self._players / lines) + 1.6))
        for number in range(-lines, self._players):
            down, line = divmod(number, lines)
            x = rect.center().x() + (line - (lines - 1) / 2) * side * 1.6
            if down < 0:
                bell = painting.square(QPointF(x, side * 0.75), side * 1.4)
                painting.draw_picture(painter, "table/bell", bell)
            else:
                dot = painting.square(QPointF(x, (down + 2.1) * side), side * 0.8)
                painting.draw_box(painter, dot, side * 0.4, theme.seat_colour(line))

    def _draw_plan(self, painter: QPainter, rect: QRectF) -> None:
        """A small table for each heat, with a dot for each seat."""
        if self._plan is None or rect.isEmpty():
            return
        if self._format.in_lines:
            self._draw_lines(painter, rect, self._plan.sizes[0])
            return
        sizes = self._plan.sizes
        count = len(sizes) + self._plan.final
        columns = max(4, ceil(sqrt(count * rect.width() / rect.height())))
        side = min(rect.width() / columns, rect.height() / ceil(count / columns))
        for number in range(count):
            down, across = divmod(number, columns)
            cell = QRectF(across * side, down * side, side, side)
            painting.draw_box(painter, painting.inset(cell, side / 20), side / 5, theme.TEAL)
            if number == len(sizes):
                painting.draw_picture(painter, "icons/trophy", painting.inset(cell, side / 6))
                continue
            for seat in range(sizes[number]):
                painter.save()
                painter.translate(cell.center())
                painter.rotate(360 * seat / sizes[number])
                dot = painting.square(QPointF(0, side / 4), side / 4.4)
                painting.draw_box(painter, dot, side / 8, theme.SEAT_COLOURS[seat])
                painter.restore()
