"""The children's pictures, and the way from them into practice or a game and back."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, QVariantAnimation, Signal
from PySide6.QtGui import QColor, QEventPoint, QMouseEvent, QPainter, QPen, QTouchEvent

from halli_qt.flow.game_view import GameHandle
from halli_qt.flow.joining import PersonView
from halli_qt.flow.phases import Phase
from halli_qt.flow.picking import MOST_PICKED
from halli_qt.flow.programmes.workshop import PupilPicture, Workshop
from halli_qt.storage.record import Player
from halli_qt.ui.board.game_screen import GameScreen
from halli_qt.ui.board.results import ResultsExtras
from halli_qt.ui.common import painting, theme
from halli_qt.ui.common.bell_looks import look_of_bell
from halli_qt.ui.common.context import Context
from halli_qt.ui.common.sound import Sound
from halli_qt.ui.common.widgets import Drawing, column, label, panel, picture, row
from halli_qt.ui.games.activities import activity_picture
from halli_qt.ui.learn import open_child_practice
from halli_qt.ui.play.face_grid import FaceGrid, GridFace, draw_face
from halli_qt.ui.play.step_screen import StepScreen


def run_workshop(context: Context, workshop: Workshop, back: Callable[[], object]) -> None:
    window = context.window

    def show_game(game: GameHandle) -> None:
        window.show_screen(GameScreen(context, game, lambda: ResultsExtras(()), ()))

    def end() -> None:
        workshop.end()
        back()

    workshop.pictures_shown.connect(lambda: window.show_screen(PicturesScreen(context, workshop)))
    workshop.practice_wanted.connect(
        partial(open_child_practice, context, workshop.activity, done=workshop.go_on)
    )
    workshop.game_began.connect(show_game)
    window.lock.passed.connect(end)
    workshop.closed.connect(lambda: window.lock.passed.disconnect(end))
    workshop.go_on()


class PicturesScreen(StepScreen):
    hears_keys = True

    def __init__(self, context: Context, workshop: Workshop) -> None:
        super().__init__(context)
        self._workshop = workshop
        self._picked: list[GridFace] = []
        self.grid = TouchGrid()
        self.grid.touched.connect(lambda n: self._session.tap(self._session.clock.now_ns(), n))
        self._seats = Drawing(self._draw_seats, 130, MOST_PICKED + 1.3)
        self._waited = QVariantAnimation(self, startValue=0.0, endValue=1.0)
        self._waited.valueChanged.connect(lambda _share: self._seats.update())
        words = label(self.tr("Time is up"), "huge")
        signs = (picture("icons/hourglass", 230), words, picture("icons/bell-asleep", 230))
        self.time_is_up = panel(row(None, *signs, None, margin=16))
        top = row(activity_picture(workshop.activity, 70), None, context.window.lock.opener())
        layout = column(top, self.time_is_up, self.grid, self._seats, gap=8, margin=14)
        layout.setStretchFactor(self.grid, 1)
        self.setLayout(layout)
        self.follow(self._session.entering, self._show)
        self.follow(workshop.picked, self._greet)
        self._show(self._session.phase)
        if self._session.phase is Phase.NOBODY_PICKED:
            self._context.sounds.say(self.tr("Find your picture!"))

    def _show(self, phase: Phase) -> None:
        if not self._session.is_in(Phase.PICKING):
            return
        is_over, pictures = phase is Phase.TIME_IS_UP, self._workshop.pictures()
        fewest = min(one.turns for one in pictures)
        faces = [self._face(one, one.turns == fewest and not is_over) for one in pictures]
        self._picked = [face for face in faces if face.is_called]
        self.grid.show_faces(faces)
        for face_button in self.grid.buttons.values():
            face_button.setEnabled(False)  # the grid takes the touches, and keys are bells
            face_button.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.time_is_up.setVisible(is_over)
        self._seats.setVisible(not is_over)
        self._seats.update()
        self._waited.stop()
        if self._picked:
            self._waited.setDuration(self._workshop.real_ms_to_start)
            self._waited.start()
        if is_over:
            self._context.sounds.play(Sound.LAST_ROUND)
            self._context.sounds.say(self.tr("Time is up"))

    def _greet(self, number: int) -> None:
        pupil = self._workshop.pictures()[number].pupil
        self._context.sounds.play(Sound.of_seat(number))
        self._context.sounds.say(pupil.name)

    def _face(self, one: PupilPicture, is_due: bool) -> GridFace:
        """Those who have had a turn get a tick, and are dimmed until the others catch up."""
        pupil = one.pupil
        person = PersonView(pupil.id, Player(pupil.name, pupil.avatar), pupil.name, ready=is_due)
        if not one.is_picked:
            return GridFace(person, "icons/check" if one.turns else "")
        sign = look_of_bell(self._session, one.bell) if one.bell else "icons/hand"
        return GridFace(person, sign, is_called=True)

    def _draw_seats(self, painter: QPainter, rect: QRectF) -> None:
        """Draws who is about to play, and a ring that closes as the start comes near."""
        side = rect.height()
        painting.draw_box(painter, rect, side / 2, theme.DARK)
        for seat in range(MOST_PICKED):
            centre = QPointF(rect.left() + (seat + 0.55) * side, rect.center().y())
            spot = painting.square(centre, side * 0.88)
            if seat < len(self._picked):
                draw_face(painter, self._picked[seat], spot)
            else:
                edge = theme.translucent(theme.MIST, 0.4)
                painting.draw_box(painter, spot, side, None, edge, side / 40)
        dial = painting.square(QPointF(rect.right() - side * 0.58, rect.center().y()), side * 0.76)
        if not self._picked:
            painting.draw_picture(painter, "icons/hand", dial)
        else:
            painting.draw_card(painter, None, painting.card_rect(dial.center(), side * 0.5))
            painter.setPen(QPen(QColor(theme.SUN), side / 11, c=Qt.PenCapStyle.RoundCap))
            painter.drawArc(dial, 90 * 16, round(-360 * 16 * self._waited.currentValue()))


class TouchGrid(FaceGrid):
    """It answers each finger as it comes down, even while other fingers are on the screen."""

    touched = Signal(int)

    def __init__(self) -> None:
        super().__init__(calm=True)
        self.setAttribute(Qt.WidgetAttribute.WA_AcceptTouchEvents)

    def event(self, event: QEvent) -> bool:
        if not isinstance(event, QTouchEvent):
            return super().event(event)
        for point in event.points():
            if point.state() is QEventPoint.State.Pressed:
                self._touch(point.position())
        return True

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._touch(event.position())

    def _touch(self, point: QPointF) -> None:
        for number, one in enumerate(list(self.buttons.values())):
            if one.geometry().contains(point.toPoint()):
                self.touched.emit(number)
