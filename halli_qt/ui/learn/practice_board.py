"""Paints a practice: only the cards, the bell, and how the learner is doing."""

from collections import Counter
from time import perf_counter_ns

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from halli_qt.classroom.practice import Prize
from halli_qt.flow.lessons.views import LEARNER, PracticeView
from halli_qt.flow.phases import Phase
from halli_qt.flow.programmes.practice import PracticeProgramme
from halli_qt.ui.board import strip
from halli_qt.ui.common import art, painting, pictograms, theme
from halli_qt.ui.common.context import Context
from halli_qt.ui.common.faces import face_colour
from halli_qt.ui.common.sound import Sound, Sounds
from halli_qt.ui.learn.lesson import answer_in_pictures

_PRIZES = {Prize.TROPHY: "icons/trophy", Prize.MEDAL: "icons/medal", Prize.NONE: "icons/target"}
_COLOURS = {True: theme.GREEN, False: theme.CORAL, None: theme.MIST}  # by how the learner did
_SIGNS = {True: "icons/check", False: "icons/cross"}
_MOST_MISSED_SHOWN = 3
_TOP, _BOTTOM = 0.1, 0.21  # shares of the height, for the dots and for the bell's row


class PracticeBoard(QWidget):
    def __init__(
        self, context: Context, practice: PracticeProgramme, sounds: Sounds | None
    ) -> None:
        """With no `sounds`, it is a copy for the host to look at."""
        super().__init__()
        self._sounds = sounds
        self._session, self._practice, activity = context.session, practice, practice.activity
        self._game, self._always_reminds = activity.game, context.settings.preferences.reminder
        self._reminder = strip.reminder(activity.game, activity.options)
        self.shown: PracticeView | None = practice.view
        self.setAccessibleName(self.tr("The cards"))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        practice.shown.connect(self._show)

    def _show(self, view: PracticeView) -> None:
        if self._sounds:
            _play_sounds(self._sounds, self.shown, view)
        self.shown = view
        self.update()

    def mousePressEvent(self, _event: QMouseEvent) -> None:
        """The whole board is the bell, so that no child misses it."""
        if self._sounds:
            self._session.tap(perf_counter_ns(), LEARNER)

    def paintEvent(self, _event: QPaintEvent) -> None:
        if (view := self.shown) is None:
            return
        height = min(self.height(), self.width() * 0.8)
        gap = height * 0.025
        room = painting.inset(QRectF(0, (self.height() - height) / 2, self.width(), height), gap)
        top = QRectF(room.left(), room.top(), room.width(), height * _TOP)
        bottom = room.adjusted(0, room.height() - height * _BOTTOM, 0, 0)
        middle = room.adjusted(0, top.height() + gap, 0, -bottom.height() - gap)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillRect(self.rect(), theme.TEAL)
            self._paint_dots(painter, view, top)
            if view.phase is Phase.CALLING_CHILD:
                self._paint_call(painter, middle)
            elif view.prize:
                self._paint_result(painter, view, view.prize, middle)
            else:
                self._paint_cards(painter, view, middle)
            self._paint_bell_row(painter, view, bottom)

    def _paint_dots(self, painter: QPainter, view: PracticeView, rect: QRectF) -> None:
        """Each question has one. A tick or a cross says what its colour says."""
        side = rect.height()
        if pupil := self._practice.pupil:
            face = QRectF(rect.right() - side, rect.top(), side, side)
            painting.draw_avatar(painter, pupil.avatar, face_colour(pupil.avatar), face)
        step = min(side * 0.8, (rect.width() - 3 * side) / view.length)
        for number in range(view.length):
            centre = rect.center() + QPointF((number - (view.length - 1) / 2) * step, 0)
            dot = painting.square(centre, step * 0.84)
            if number >= len(view.answers):
                painting.draw_box(painter, dot, step / 2, theme.DARK)
            else:
                _paint_sign(painter, view.answers[number].right, dot)

    def _paint_call(self, painter: QPainter, rect: QRectF) -> None:
        side = rect.height() * 0.74
        spot = QRectF(rect.center().x() - side / 2, rect.top(), side, side)
        if pupil := self._practice.pupil:
            painting.draw_avatar(painter, pupil.avatar, face_colour(pupil.avatar), spot)
            painting.draw_text(painter, pupil.name, rect.adjusted(0, side, 0, 0), side * 0.2)
        else:
            painting.draw_picture(painter, "icons/pause", spot)

    def _paint_cards(self, painter: QPainter, view: PracticeView, rect: QRectF) -> None:
        """Red and green say how the learner did, and never whether the cards call for a ring."""
        across = art.CARD_ASPECT + 0.14
        height = min(rect.height() * 0.92, rect.width() / (across * len(view.cards)))
        reading = view.answer and view.answer.question.reading
        about = {*reading.seats, *reading.spoilers, *reading.also} if reading else set()
        for number, card in enumerate(view.cards):
            offset = (number - (len(view.cards) - 1) / 2) * across * height
            face = painting.card_rect(rect.center() + QPointF(offset, 0), height)
            matters = number in about or not about
            if view.answer and matters:
                frame, colour = painting.inset(face, -height * 0.04), _COLOURS[view.answer.right]
                painting.draw_box(painter, frame, height * 0.09, colour)
            painter.setOpacity(1 if matters else 0.35)
            painting.draw_card(painter, card, face)
            painter.setOpacity(1)

    def _paint_result(
        self, painter: QPainter, view: PracticeView, prize: Prize, rect: QRectF
    ) -> None:
        """The prize stands beside the kinds of question that were missed most."""
        missed = [one.question for one in view.answers if one.right is False]
        most = Counter(one.kind for one in missed).most_common(_MOST_MISSED_SHOWN)
        half = rect.width() / 2
        beside = rect.adjusted(0, 0, -half * 1.1, 0) if missed else rect
        side = min(beside.width(), beside.height()) * 0.9
        painting.draw_picture(painter, _PRIZES[prize], painting.square(beside.center(), side))
        height = rect.height() / _MOST_MISSED_SHOWN
        for number, (kind, _) in enumerate(most):
            cards, reading, _ = next(one for one in missed if one.kind == kind)
            top = rect.center().y() + (number - len(most) / 2) * height
            box = painting.inset(QRectF(beside.right(), top, half * 1.1, height), height * 0.04)
            painting.draw_box(painter, box, height / 8, theme.NIGHT)
            pieces = answer_in_pictures(self._game, reading, cards)
            pictograms.draw(painter, pieces, painting.inset(box, height * 0.08))

    def _paint_bell_row(self, painter: QPainter, view: PracticeView, rect: QRectF) -> None:
        side = rect.height()
        bell = QRectF(rect.right() - side * 1.1, rect.top(), side, side)
        awaited = view.phase in (Phase.CALLING_CHILD, Phase.AWAITING_RING) or view.ends_at_a_ring
        if awaited:
            painting.draw_box(painter, bell, side / 2, theme.CREAM, theme.SUN, side / 16)
        painting.draw_picture(painter, "table/bell", painting.inset(bell, side * 0.14 * awaited))
        if awaited:
            hand = painting.square(bell.center() + QPointF(0.3, 0.22) * side, side * 0.56)
            painting.draw_picture(painter, "icons/hand", hand)
        if view.prize:
            return
        box = QRectF(rect.left(), rect.top() + side * 0.08, rect.width() - side * 1.3, side * 0.84)
        if answer := view.answer:
            painting.draw_box(painter, box, side / 8, theme.NIGHT)
            inside = painting.inset(box, side * 0.07)
            if answer.right is not None:
                sign = QRectF(inside.left(), inside.top(), inside.height(), inside.height())
                _paint_sign(painter, answer.right, sign)
                inside.setLeft(sign.right() + side * 0.1)
            cards, reading, _ = answer.question
            pictograms.draw(painter, answer_in_pictures(self._game, reading, cards), inside)
        elif self._always_reminds or view.phase is Phase.CALLING_CHILD:
            painting.draw_box(painter, box, side / 8, theme.NIGHT)
            self._reminder(painter, painting.inset(box, side * 0.05))


def _play_sounds(sounds: Sounds, before: PracticeView | None, view: PracticeView) -> None:
    if before is None or before.phase is view.phase:
        return
    if view.phase is Phase.QUESTION:
        sounds.play(Sound.FLIP)
    elif view.answer and view.answer.right is not None and not before.answer:
        sounds.play(Sound.of_seat(LEARNER) if view.answer.right else Sound.MISTAKE)
    elif view.prize in (Prize.MEDAL, Prize.TROPHY):
        sounds.play(Sound.FANFARE)


def _paint_sign(painter: QPainter, right: bool | None, rect: QRectF) -> None:
    side = rect.height()
    painting.draw_box(painter, rect, side / 2, theme.CREAM, _COLOURS[right], side / 10)
    if right is not None:
        painting.draw_picture(painter, _SIGNS[right], painting.inset(rect, side * 0.18))
