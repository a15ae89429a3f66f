"""Calls the players of a heat or a turn to their bells. When all have pressed, it starts."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QAction, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QLayout, QSizePolicy, QVBoxLayout

from halli_qt.flow.programmes.tournament_view import Call, Side, TournamentView
from halli_qt.flow.steps import RollCall
from halli_qt.storage.pupil import Pupil
from halli_qt.ui.bell_check.phone_code import PhoneCorner
from halli_qt.ui.board import stage
from halli_qt.ui.common import painting, theme, words
from halli_qt.ui.common.bell_looks import HANDSETS, BellLook, draw_bell, look_of_bell
from halli_qt.ui.common.context import Context
from halli_qt.ui.common.faces import table_colours
from halli_qt.ui.common.sound import Sound
from halli_qt.ui.common.widgets import Link, column, label, offer, picture, row
from halli_qt.ui.play.face_grid import draw_sign
from halli_qt.ui.play.step_screen import StepScreen
from halli_qt.ui.tournament import pictures
from halli_qt.ui.tournament.bracket import Bracket
from halli_qt.ui.tournament.pictures import Canvas, band
from halli_qt.ui.tournament.standings import why_in_the_final


class NextUpScreen(StepScreen):
    hears_keys = True

    def __init__(
        self,
        context: Context,
        title: str,
        call: Call,
        roll_call: RollCall,
        ways: Sequence[Link | QAction],
        view: TournamentView,
    ) -> None:
        """With no `ways`, the host has another screen."""
        super().__init__(context)
        self._roll_call, self._call = roll_call, call
        colours = table_colours([side.avatar for side in call.sides])
        self.cards = []
        for seat, (side, bell) in enumerate(zip(call.sides, roll_call.bells, strict=True)):
            colour = colours[seat] if side.team is None else theme.seat_colour(side.team)
            look = look_of_bell(self._session, bell) if bell else None
            card = SeatCard(colour, side, look, call.handicaps_ms[seat], seat in call.staying)
            card.toggled.connect(partial(roll_call.set_ready, seat))
            self.cards.append(card)
        self._prompt = label(role="heading", centred=True, wrap=True)

        sign = picture("icons/trophy" if call.final else "icons/next", 44 if call.lines else 64)
        heading = label(
            title if call.final else self.tr("Next up"), "title" if call.lines else "huge"
        )
        top = row(None, sign, heading, label("" if call.final else title, "heading"), None, gap=18)
        layout = column(top, gap=8, margin=16)
        layout.insertSpacing(0, theme.px(stage.BUNTING_HEIGHT))
        self._add_players(layout, view)
        names = ", ".join(side.names for side in call.sides)
        speech = f"{title}: {names}" if call.final else self.tr("Next up: {0}").format(names)
        if staying := ", ".join(call.sides[seat].names for seat in call.staying):
            text = self.tr("{0}: your line is short, so stay for one more turn!").format(staying)
            layout.addWidget(label(text, "problem", centred=True, wrap=True))
            speech = f"{text} {speech}"
        actions = [offer(one, "quiet", short=True) for one in ways[1:] if isinstance(one, QAction)]
        links = [offer(one, "quiet") for one in ways[1:] if isinstance(one, Link)]
        asking = row(*actions, self._prompt, *(offer(one, "primary") for one in ways[:1]))
        asking.setStretchFactor(self._prompt, 1)
        layout.addLayout(asking)
        layout.addLayout(row(*links, None, gap=2))
        self.setLayout(layout)
        self.follow(roll_call.answered, self._show_answer)
        self.follow(self._session.changed, self._show_prompt)
        self._show_prompt()
        if call.final:
            context.sounds.play(Sound.LAST_ROUND)
        context.sounds.say(speech)

    def _add_players(self, layout: QVBoxLayout, view: TournamentView) -> None:
        call, seats = self._call, row(gap=14)
        for seat, card in enumerate(self.cards):
            seats.addLayout(self._lane(call, seat) if call.lines else column(card), 1)
        if self._session.phone_views.awaited:
            seats.addWidget(PhoneCorner(self._session.phones), 1)
        layout.addLayout(seats, 9)
        if call.final and view.terms.ranked:
            reason = Bracket(view, False, False).reason if view.bracket else why_in_the_final(view)
            layout.addWidget(label(reason, "heading", centred=True, wrap=True))
        elif view.bracket:
            layout.addWidget(Bracket(view, False, False), 10)
        elif call.after and not call.lines:
            layout.addWidget(Canvas(self._draw_after, self._after_that(call.after)), 2)

    def _after_that(self, pupils: Sequence[Pupil]) -> str:
        return self.tr("After that: {0}").format(", ".join(pupil.name for pupil in pupils))

    def paintEvent(self, _event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self._call.final:
                stage.draw_stage(painter, QRectF(self.rect()))
            stage.draw_bunting(painter, QRectF(self.rect()))

    def _lane(self, call: Call, seat: int) -> QLayout:
        """Shows a relay team: its shape, whoever is called, and the line behind them."""
        team, pupils = call.sides[seat].team or 0, call.lines[seat]
        lane, longest = column(pictures.team_heading(team), gap=8), max(map(len, call.lines))
        lane.addWidget(self.cards[seat], 9)
        if longest:
            draw = partial(pictures.draw_line, team=team, pupils=pupils, longest=longest)
            lane.addWidget(Canvas(draw, self._after_that(pupils)), min(10, 1 + 2 * longest))
        return lane

    def _show_prompt(self) -> None:
        for seat, card in enumerate(self.cards):
            card.show_away(seat in self._roll_call.away)
        if self._roll_call.covered:
            text = self.tr("One moment…")
        elif self._roll_call.is_on_one_bell:
            text = self.tr("Ring the bell once each, when you are ready")
        elif all(card.bell.icon.startswith(HANDSETS) for card in self.cards if card.bell):
            text = self.tr("Press your lit buzzer when you are ready")
        else:
            text = self.tr("Ring your bell when you are ready")
        self._prompt.setText(text)

    def _show_answer(self, seat: int) -> None:
        self._context.sounds.play(Sound.of_seat(seat))
        self.cards[seat].setChecked(True)

    def _draw_after(self, painter: QPainter, rect: QRectF) -> None:
        painting.draw_box(painter, rect, theme.px(18), theme.DARK)
        inner = painting.inset(rect, theme.px(6))
        caption = QRectF(inner.x(), inner.y(), inner.width() / 6, inner.height())
        clock = pictures.largest_square(band(caption, 0.05, 0.65))
        painting.draw_picture(painter, "icons/hourglass", clock)
        painting.draw_text(painter, self.tr("After that"), band(caption, 0.65, 1), theme.px(17))
        room = inner.adjusted(caption.width(), 0, -caption.width(), 0)
        pictures.draw_crowd(painter, self._call.after, room, rect.height())


class SeatCard(QAbstractButton):
    """Lights up in its player's colour once they are ready. A click does that too."""

    def __init__(
        self, colour: str, side: Side, bell: BellLook | None, handicap_ms: float, stays: bool
    ) -> None:
        super().__init__()
        self.side, self.bell, self.handicap_ms = side, bell, handicap_ms
        self.stays = stays  # for a second turn of a relay
        self._colour = colour
        self.setAccessibleName(side.names)
        self.show_away(False)
        self.setCheckable(True)
        self.setChecked(not side.members)  # a robot is always ready
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # the keyboard has Start
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_away(self, is_away: bool) -> None:
        self.is_away, bell = is_away, self.bell.name if self.bell else ""
        self.setAccessibleDescription(self.tr("Their phone is away") if is_away else bell)
        self.update()

    def paintEvent(self, _event: QPaintEvent) -> None:
        ready, side, rect = self.isChecked(), self.side, QRectF(self.rect())
        ink = theme.INK if ready else theme.CREAM
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            fill = self._colour if ready else theme.DARK
            painting.draw_box(painter, rect, theme.px(26), fill, self._colour, theme.px(6))
            inner = painting.inset(rect, theme.px(14))
            is_team = bool(side.members) and side.name != side.members[0].name
            split = 0.27 if is_team else 0.58
            face = pictures.largest_square(band(inner, 0, split))
            painting.draw_avatar(painter, side.avatar, self._colour, face)
            name = band(inner, split, split + (0.1 if is_team else 0.18))
            to_fit = 95 * inner.width() / max(1, painting.text_width(side.name, 100))
            size = min(name.height() * 0.7, inner.width() / 5, max(to_fit, theme.px(22)))
            painting.draw_text(painter, side.name, name, size, ink)
            if is_team:
                crowd = band(inner, split + 0.11, 0.8)
                pictures.draw_crowd(painter, side.members, crowd, crowd.height(), ink)
            self._draw_bell(painter, band(inner, 0.81 if is_team else 0.76, 1))
            if self.is_away and not ready:
                draw_sign(painter, "icons/unplugged", face, theme.CORAL)
            elif self.stays:
                draw_sign(painter, "icons/again", face)
            if self.handicap_ms:
                self._draw_handicap(painter, inner)

    def _draw_bell(self, painter: QPainter, rect: QRectF) -> None:
        height = min(rect.height(), rect.width() / 2.2)
        spot = painting.square(rect.center(), height)
        if self.isChecked():
            painting.draw_box(painter, spot, height / 2, theme.INK)
            painting.draw_picture(painter, "icons/check", painting.inset(spot, height / 7))
        elif self.bell:
            bell = self.bell._replace(caption="") if self.bell.icon == "phone" else self.bell
            draw_bell(painter, bell, spot if bell.icon == "key" else rect)

    def _draw_handicap(self, painter: QPainter, rect: QRectF) -> None:
        height, text = theme.px(26), words.handicap(self.handicap_ms)
        tag = QRectF(0, 0, height * 1.5 + painting.text_width(text, height * 0.6), height)
        tag.moveTopRight(rect.topRight())
        painting.draw_box(painter, tag, height / 2, theme.SUN, theme.INK, theme.px(2))
        clock = painting.square(tag.topLeft() + QPointF(height * 0.6, height / 2), height * 0.7)
        painting.draw_picture(painter, "icons/hourglass", clock)
        painting.draw_text(
            painter, text, tag.adjusted(height * 0.8, 0, 0, 0), height * 0.6, theme.INK
        )
