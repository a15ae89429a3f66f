"""Pauses a game that its players cannot see, or whose keys would go to another program."""

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QGuiApplication

from halli_qt.bells.messages import Kind
from halli_qt.flow.director import Hold
from halli_qt.flow.room import Room
from halli_qt.ui.window import Window


class Attention(QObject):
    def __init__(self, window: Window, room: Room) -> None:
        super().__init__(window)
        self._room = room
        window.exposure_changed.connect(self._on_exposure)
        app = QGuiApplication.instance()
        assert isinstance(app, QGuiApplication)
        app.applicationStateChanged.connect(self._on_state)

    def _on_exposure(self, exposed: bool) -> None:
        if director := self._room.director:
            (director.release if exposed else director.hold)(Hold.HIDDEN)

    def _on_state(self, state: Qt.ApplicationState) -> None:
        director = self._room.director
        if director and state is Qt.ApplicationState.ApplicationActive:
            director.release(Hold.FOCUS)
        elif director and any(one.kind is Kind.KEY for _, one in self._room.lineup.bindings()):
            director.hold(Hold.FOCUS)
