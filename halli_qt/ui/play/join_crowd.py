"""The parts of a joining screen that show many people: the crowd, who waits, who they may be."""

from collections.abc import Callable, Mapping, Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QWidget

from halli_qt.bells.messages import Kind
from halli_qt.flow.joining import Joining, JoiningView, PersonView
from halli_qt.ui.common import theme
from halli_qt.ui.common.bell_looks import look_of_bell
from halli_qt.ui.common.context import Context
from halli_qt.ui.common.widgets import button, chooser, column, label, row
from halli_qt.ui.play.face_grid import FaceGrid, GridFace

_MOST_FACES, _MOST_WAITING = 40, 8


class Crowd(FaceGrid):
    """Shows everyone who has a seat, and then those of a class who are still to press."""

    seat_chosen = Signal(str)  # the person's id

    def __init__(self, context: Context, joining: Joining, shows_points: bool = False) -> None:
        super().__init__(context.settings.preferences.reduced_motion)
        self._session, self._joining, self._shows_points = context.session, joining, shows_points
        self.chosen.connect(self._choose)

    def show_view(self, view: JoiningView, all_ready: bool = False) -> None:
        faces = [self._seated(one, all_ready) for one in view.seats]
        for number, person in enumerate(view.expected):
            is_called = number == 0 and not view.full
            faces.append(
                GridFace(person._replace(ready=False), "icons/hand" * is_called, "", is_called)
            )
        self.show_faces(faces[:_MOST_FACES])

    def _seated(self, person: PersonView, all_ready: bool) -> GridFace:
        is_shared = person.bells and person.bells[0].kind is not Kind.PHONE
        sign = look_of_bell(self._session, person.bells[0]) if is_shared else ""
        has_points = self._shows_points and person.points
        note = self.tr("%n pt(s)", "", person.points) if has_points else ""
        return GridFace(person._replace(ready=person.ready or all_ready), sign, note)

    def _choose(self, person_id: str) -> None:
        if any(one.id == person_id for one in self._joining.view().expected):
            self._joining.call_next(person_id)
        else:
            self.seat_chosen.emit(person_id)


class WaitingGuests(QFrame):
    """Shows the guests for whom this game has no seat."""

    def __init__(self, seat_all: Callable[[], object] | None) -> None:
        super().__init__()
        self.setProperty("role", "panel")
        self._title, self._faces = label(role="problem"), FaceGrid(calm=True)
        self._title.setIndent(theme.px(12))
        self._faces.setFixedHeight(theme.px(76))
        self._faces.setEnabled(False)
        layout = row(self._title, self._faces, margin=4)
        if seat_all:
            layout.addWidget(button(self.tr("Play all together"), seat_all, "people"))
        self.setLayout(layout)
        self.hide()

    def show_view(self, view: JoiningView) -> None:
        waiting = [one._replace(ready=True) for one in view.waiting]
        self._title.setText(self.tr("Waiting for a seat: {0}").format(len(waiting)))
        self._faces.show_faces([*map(GridFace, waiting[:_MOST_WAITING])])
        self.setHidden(not waiting)


class PersonPicker(QWidget):
    """Offers the evening's guests and each saved class, for one of them to take a seat."""

    chosen = Signal(str)  # the person's id

    def __init__(self, groups: Mapping[str, Sequence[PersonView]]) -> None:
        super().__init__()
        self._groups = groups
        self._faces = FaceGrid(calm=True)
        self._faces.setMinimumSize(theme.px(820), theme.px(400))
        self._faces.chosen.connect(self.chosen)
        titles = {title: title or self.tr("Guests") for title in groups}
        first = next(iter(groups))
        top = row(label(self.tr("Who plays here?"), "heading"), None)
        if len(groups) > 1:
            top.addWidget(chooser(self.tr("Group"), titles, first, self._show_group))
        self.setLayout(column(top, self._faces))
        self._show_group(first)

    def _show_group(self, title: str) -> None:
        self._faces.show_faces([GridFace(one) for one in self._groups[title]])
