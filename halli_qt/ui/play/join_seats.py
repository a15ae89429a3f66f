"""The seats of the joining screen, and the panels in which the host changes one."""

from collections.abc import Callable
from functools import partial
from time import perf_counter_ns

from PySide6.QtCore import QObject, QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QFrame, QLayout, QLineEdit, QSizePolicy, QWidget

from halli_qt import avatars
from halli_qt.bells.messages import Kind
from halli_qt.flow.joining import Joining, JoiningView
from halli_qt.flow.session import Session
from halli_qt.rules.bots import Level
from halli_qt.ui.common import painting, theme, words
from halli_qt.ui.common.bell_kinds import kind_of
from halli_qt.ui.common.bell_looks import BellLook, draw_bell, look_of_bell, zone_names
from halli_qt.ui.common.bell_naming import BellNaming
from halli_qt.ui.common.context import Context
from halli_qt.ui.common.screen import Screen
from halli_qt.ui.common.widgets import (
    Drawing,
    Tile,
    button,
    chooser,
    clear,
    column,
    label,
    picture,
    row,
    without_double_click,
)
from halli_qt.ui.play.face_grid import GridFace, draw_face
from halli_qt.ui.play.join_crowd import PersonPicker

IN_ONE_ROW = 4
_LONGEST_NAME = 40
_CHEER_MS = 400
_FOOTER, _LOW_FOOTER = 130, 56  # with the seats in one row, and in more


class EmptySeat(QFrame):
    def __init__(
        self, session: Session, view: JoiningView, number: int, add_bot: Callable[[], object]
    ) -> None:
        super().__init__()
        self._session, self._number = session, number
        self.setProperty("role", "empty")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        layout = column(None, row(None, picture("icons/hand", 80), None), None, margin=12)
        if number == len(view.seats):
            if view.seating.one_bell:
                layout.addWidget(button(self.tr("Add a player"), self._join))
            else:
                hint = self.tr("Or click here to ring with the mouse or by touch")
                layout.addWidget(label(hint, "hint", centred=True, wrap=True))
            layout.addWidget(without_double_click(button(self.tr("Add a robot"), add_bot)))
        self.setLayout(layout)

    def mousePressEvent(self, _event: QMouseEvent) -> None:
        self._join()

    def mouseDoubleClickEvent(self, _event: QMouseEvent) -> None:
        """The first click was on a seat or a button that has gone since."""

    def _join(self) -> None:
        self._session.tap(perf_counter_ns(), self._number)


class SeatPanels(QObject):
    """Opens what the host can do about one person, over a joining screen."""

    def __init__(
        self, context: Context, joining: Joining, screen: Screen, offers_classes: bool
    ) -> None:
        super().__init__(screen)
        self.offers_classes = offers_classes
        self.context, self.joining, self.screen = context, joining, screen
        screen.follow(joining.changed, self._refresh)

    def edit(self, person_id: str) -> None:
        """For someone in a crowd, who has no seat of their own on the screen."""
        seat = TakenSeat(self, person_id, in_one_row=True)
        seat.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        seat.show_view(self.joining.view())
        seat.name.returnPressed.connect(lambda: QTimer.singleShot(0, seat, self.screen.uncover))
        self._ask(column(seat, button(self.tr("Done"), self.screen.uncover, "check", "primary")))

    def edit_bell(self, seat: int) -> None:
        editor = ZoneEditor(self.context.session, self.joining, seat, self.screen.uncover)
        hear = partial(self.joining.toggle_zone, seat) if editor.has_zones else None
        self.context.actions.wait.trigger()
        self.screen.ask(column(editor), hear=hear)

    def pick(self, person_id: str) -> None:
        def put(other_id: str) -> None:
            self.screen.uncover()
            self.joining.put(other_id, instead_of=person_id)

        picker = PersonPicker(self.joining.others(person_id, self.offers_classes))
        picker.chosen.connect(put)
        self._ask(column(picker, row(None, button(self.tr("Cancel"), self.screen.uncover))))

    def _ask(self, content: QLayout) -> None:
        self.context.actions.wait.trigger()
        self.screen.ask(content)

    def _refresh(self) -> None:
        cover = self.screen.cover
        if (
            cover
            and (seat := cover.findChild(TakenSeat))
            and not seat.show_view(self.joining.view())
        ):
            self.screen.uncover()


class TakenSeat(QFrame):
    """It lasts as long as its person has a seat, so that an arrival never interrupts typing."""

    def __init__(self, panels: SeatPanels, person_id: str, in_one_row: bool) -> None:
        super().__init__()
        self._panels, self._joining, self._id = panels, panels.joining, person_id
        self._in_one_row, self._number = in_one_row, 0
        self._drawn: object = None
        self.setProperty("role", "panel")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._face = Drawing(self._draw_face, 190)
        self._cheering = QTimer(self, singleShot=True, interval=_CHEER_MS)
        self._cheering.timeout.connect(self._face.update)

        self.name = name = QLineEdit(maxLength=_LONGEST_NAME)
        name.setProperty("role", "name")
        name.setAlignment(Qt.AlignmentFlag.AlignCenter)
        name.textEdited.connect(lambda text: self._joining.rename(self._number, text))
        # Enter ends the typing, so that keys are bells again. It must not also start the game.
        screen = panels.screen
        name.returnPressed.connect(lambda: QTimer.singleShot(0, screen, screen.setFocus))
        self._picture = Tile(
            self.tr("Change the picture"),
            column(self._face, margin=5),
            lambda: self._joining.next_avatar(self._number),
        )
        self._pick = button("", partial(panels.pick, person_id), "people", "quiet", bare=True)
        self._pick.setToolTip(self.tr("Seat someone else here"))
        self._remove = button("", self._free, "close", "quiet", bare=True)
        self._remove.setToolTip(self.tr("Remove this player"))
        self._how = row(gap=0)
        buttons = (column if in_one_row else row)(
            self._pick, without_double_click(self._remove), gap=0
        )
        below = row(self._how, buttons, gap=0)
        below.setStretch(0, 1)
        footer = _Footer(_FOOTER if in_one_row else _LOW_FOOTER, below)
        self.setLayout(column(None, self._picture, None, name, footer, gap=4, margin=12))

    def show_view(self, view: JoiningView) -> bool:
        """Returns False if this person no longer has a seat."""
        ids = [one.id for one in view.seats]
        if self._id not in ids:
            return False
        self._number = number = ids.index(self._id)
        self._person = person = view.seats[number]
        if self.name.text() != person.player.name:
            self.name.setText(person.player.name)
            self.name.setCursorPosition(0)  # a long name shows its beginning
        self.name.setReadOnly(bool(person.player.ids))
        self.name.setPlaceholderText(avatars.default_name(person.player, number))
        self.name.setAccessibleName(self.tr("Name of player {0}").format(number + 1))
        self._remove.setAccessibleName(self.tr("Remove player {0}").format(number + 1))
        self._pick.setAccessibleName(self.tr("Choose player {0}").format(number + 1))
        self._pick.setVisible(
            view.seating.for_guests
            and self._joining.has_others(self._id, self._panels.offers_classes)
        )
        self._picture.setEnabled(not person.player.bot)
        self.setAccessibleDescription(self.tr("Their phone is away") if person.away else "")
        bells = () if view.seating.one_bell else person.bells
        looks = [look_of_bell(self._panels.context.session, one) for one in bells]
        if (drawn := (number, looks, person.away)) != self._drawn:
            self._drawn = drawn
            clear(self._how)
            level = person.player.bot
            self._how.addWidget(self._level(level) if level else self._bells(looks))
        self._face.update()
        return True

    def cheer(self) -> bool:
        """Shows a player which seat is theirs. Hammering keeps it lit, and returns False."""
        fresh = not self._cheering.isActive()
        self._cheering.start()
        self._face.update()
        return fresh

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.setAccepted(
            self.name.hasFocus() and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        )

    def _free(self) -> None:
        self._joining.remove(self._number)

    def _level(self, level: Level) -> QWidget:
        return chooser(
            self.tr("Level of robot {0}").format(self._number + 1),
            words.levels(),
            level,
            lambda chosen: self._joining.set_level(self._number, chosen),
        )

    def _bells(self, looks: list[BellLook]) -> QWidget:
        if self._person.away:
            return label(self.tr("Their phone is away"), "problem", centred=True, wrap=True)
        names = " · ".join(look.name for look in looks)
        can_edit = bool(looks and looks[0].named_by)
        kinds = [one.kind for one in self._person.bells]

        def draw(painter: QPainter, rect: QRectF) -> None:
            width = rect.width() / max(1, len(looks))
            for place, (look, kind) in enumerate(zip(looks, kinds, strict=False)):
                spot = QRectF(rect.left() + place * width, rect.top(), width, rect.height())
                draw_bell(painter, look._replace(caption="") if kind is Kind.PHONE else look, spot)
            if can_edit:
                corner = QRectF(rect.right() - theme.px(20), rect.top(), theme.px(20), theme.px(20))
                painting.draw_picture(painter, "icons/pencil", corner)

        bells = Drawing(draw, *((_FOOTER, 1.15) if self._in_one_row else (_LOW_FOOTER, 4.2)))
        bells.setAccessibleName(names)
        if not can_edit:
            return bells
        tile = Tile(names, column(bells, margin=5), lambda: self._panels.edit_bell(self._number))
        tile.setToolTip(self.tr("Rename this bell, or change a pad's zones"))
        tile.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        return tile

    def _draw_face(self, painter: QPainter, rect: QRectF) -> None:
        draw_face(painter, GridFace(self._person), rect, self._cheering.isActive())


class _Footer(QWidget):
    """It is as high for a pad as for a key or a robot, so that all names stand in one line."""

    def __init__(self, height: float, layout: QLayout) -> None:
        super().__init__()
        self._height = height
        layout.setSizeConstraint(layout.SizeConstraint.SetNoConstraint)
        self.setLayout(layout)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(0, theme.px(self._height))


class ZoneEditor(QWidget):
    def __init__(
        self, session: Session, joining: Joining, seat: int, done: Callable[[], None]
    ) -> None:
        super().__init__()
        self._session, self._joining = session, joining
        person = joining.view().seats[seat]
        self._id = person.id
        self._zones = label(role="problem", centred=True, wrap=True)
        self._naming = BellNaming(session, 170)
        title = self.tr("What rings for {0}").format(person.name)
        layout = column(label(title, "heading", centred=True, wrap=True), self._naming)
        self.has_zones = kind_of(person.bells[0].kind).pads
        if self.has_zones:
            how = self.tr(
                "Strike a rim, an edge or another pad to add it. Strike it again to remove it."
            )
            layout.addWidget(label(how, centred=True, wrap=True))
            layout.addWidget(self._zones)
        layout.addWidget(button(self.tr("Done"), done, "check", "primary"))
        self.setLayout(layout)
        joining.changed.connect(self._show_bell)
        session.bell_names.changed.connect(self._show_bell)
        self._show_bell()

    def _show_bell(self) -> None:
        for bell in (one.bells[0] for one in self._joining.view().seats if one.id == self._id):
            self._naming.show_look(look_of_bell(self._session, bell))
            if self.has_zones:
                names = zone_names(self._session, bell)
                text = self.tr("%n zone(s): {0}", "", len(names))
                self._zones.setText(text.format(", ".join(names)))
