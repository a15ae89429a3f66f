"""Steps through a game of All together hold by hold, and ends on its result."""

from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtGui import QShortcut
from PySide6.QtWidgets import QSizePolicy, QSlider

from halli_qt.rules.outcomes import Decided, Undone
from halli_qt.rules.referee import judge
from halli_qt.storage.record import Record
from halli_qt.ui.board import tiles
from halli_qt.ui.board import together_results as results
from halli_qt.ui.board.still_table import Band
from halli_qt.ui.board.together_view import TogetherView, explanation, faces_of
from halli_qt.ui.common.context import Context
from halli_qt.ui.common.screen import Screen
from halli_qt.ui.common.widgets import button, column, label, row


class TogetherReviewScreen(Screen):
    def __init__(self, context: Context, record: Record) -> None:
        super().__init__()
        referee, self._ranked = judge(record.header.setup, record.events), record.header.ranked
        self._end = referee.table
        self._holds = [one for one in referee.outcomes if isinstance(one, Decided)]
        self._undone = {id(one.decision) for one in referee.outcomes if isinstance(one, Undone)}
        self._looks = tiles.distinct_looks(record.header.players)
        self._game = record.header.setup.game
        self.view = TogetherView(tiles.in_play(self._looks, self._end))
        self.headline, self.place = label(role="heading"), label(role="hint")
        self.headline.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setMaximum(len(self._holds))
        self.slider.setAccessibleName(self.tr("Ring by ring"))
        self._previous = button(self.tr("Previous ring"), lambda: self._step(-1), "back", bare=True)
        self._next = button(self.tr("Next ring"), self.confirm, "next", bare=True)

        top = self.heading("", self.place)
        top.insertWidget(1, self.headline, 1000)
        controls = row(self._previous, self.slider, self._next, margin=8)
        self.setLayout(column(Band(56, top), self.view, controls, gap=0))
        self.slider.valueChanged.connect(self._show)
        self._show(0)
        self.slider.setFocus()
        QShortcut(Qt.Key.Key_PageDown, self, self.confirm)
        QShortcut(Qt.Key.Key_PageUp, self, self._previous.click)
        if record.cut_line:
            cut = self.tr("Line {0}, the last of this record, was cut short and is left out.")
            context.window.notify(cut.format(record.cut_line))

    def confirm(self) -> None:
        self._step(1)

    def _step(self, by: int) -> None:
        self.slider.setValue(self.slider.value() + by)

    def _show(self, number: int) -> None:
        if number < len(self._holds):
            self._show_hold(number, self._holds[number])
        else:
            self._show_end()
        self.slider.setAccessibleDescription(self.headline.text())

    def _show_hold(self, number: int, hold: Decided) -> None:
        shown = tiles.in_play(self._looks, hold.table, hold.answers)
        for t, seat, *_ in hold.answers:
            look = shown[seat].look
            name = self.tr("{0} ms").format(round(t - hold.flip_t))
            shown[seat] = shown[seat]._replace(look=replace(look, name=f"{name} · {look.name}"))
        self.view.show_tiles(shown)
        self.view.show_faces(faces_of(hold.before.visible, hold.reading))
        self.view.show_in_strip(explanation(self._game, hold.reading, hold.before.visible))
        text = self.tr("{0} rang first")
        if id(hold) in self._undone:
            text = self.tr("{0} rang, and the host undid it")
        self.headline.setText(text.format(self._looks[hold.seat].name))
        minutes, seconds = divmod(int(hold.t // 1000), 60)
        place = self.tr("Ring {0} of {1}, at {2}")
        self.place.setText(place.format(number + 1, len(self._holds), f"{minutes}:{seconds:02}"))

    def _show_end(self) -> None:
        looks, end = self._looks, self._end
        self.view.show_faces(faces_of(end.visible))
        self.view.show_in_strip(None)
        self.place.setText(self.tr("The end"))
        if end.over:
            self.view.show_tiles(tiles.at_the_end(looks, end, self._ranked))
            self.headline.setText(results.headline(looks, end, self._ranked))
        else:
            self.view.show_tiles(tiles.in_play(looks, end))
            self.headline.setText(self.tr("This game was not finished"))
