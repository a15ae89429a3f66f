"""Steps through a game ring by ring, and ends on its result."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QShortcut
from PySide6.QtWidgets import QSizePolicy, QSlider

from halli_qt.rules.moments import Moment, moments_of
from halli_qt.rules.outcomes import Verdict
from halli_qt.rules.referee import judge
from halli_qt.storage.record import Record
from halli_qt.ui.board import review_words as commentary
from halli_qt.ui.board.results import headline
from halli_qt.ui.board.seat import looks_of
from halli_qt.ui.board.show_moment import show_end, show_moment
from halli_qt.ui.board.still_table import Band, StillTable
from halli_qt.ui.common.context import Context
from halli_qt.ui.common.screen import Screen
from halli_qt.ui.common.widgets import button, column, label, row, switch
from halli_qt.ui.games import look_of


class ReviewScreen(Screen):
    def __init__(self, context: Context, record: Record) -> None:
        super().__init__()
        self._record, self._setup, self._ranked = record, record.header.setup, record.header.ranked
        referee = judge(self._setup, record.events)
        self._end, self._all = referee.table, moments_of(referee)
        self._moments: list[Moment] = []
        self._looks = looks_of(record.header.players)
        self.view = StillTable(context, self._looks, self._end)
        self.view.table_scene.options = self._setup.options
        self.headline, self.reasons = label(role="heading"), label(wrap=True)
        self.headline.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.place = label(role="hint")
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setAccessibleName(self.tr("Ring by ring"))
        self._previous = button(self.tr("Previous ring"), lambda: self._step(-1), "back", bare=True)
        self._next = button(self.tr("Next ring"), self.confirm, "next", bare=True)
        for one in (self._previous, self._next):
            one.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # the slider has the keys for both
        ignored = switch(self.tr("Also rings that did not count"), False, self._choose_moments)
        ignored.setFocusPolicy(Qt.FocusPolicy.TabFocus)

        top = Band(56, self.heading(look_of(self._setup.game).title, ignored))
        title = row(self.headline, self.place)
        title.setStretch(0, 1)
        story = Band(84, column(title, self.reasons, None, gap=0))
        controls = row(self._previous, self.slider, self._next, margin=8)
        self.setLayout(column(top, self.view, story, controls, gap=0))
        self._choose_moments(False)
        self.slider.valueChanged.connect(self._show)
        self.slider.setFocus()
        # A presenter's remote sends these, and a slider would take them the other way round.
        QShortcut(Qt.Key.Key_PageDown, self, self.confirm)
        QShortcut(Qt.Key.Key_PageUp, self, self._previous.click)
        if record.cut_line:
            cut = self.tr("Line {0}, the last of this record, was cut short and is left out.")
            context.window.notify(cut.format(record.cut_line))

    def confirm(self) -> None:
        self._step(1)

    def _step(self, by: int) -> None:
        self.slider.setValue(self.slider.value() + by)

    def _choose_moments(self, ignored_too: bool) -> None:
        """Stays at the ring that is shown, or goes to the next that is left."""
        shown = self._moments[self.slider.value() :][:1]
        at_start = not self._moments
        self._moments = [
            one for one in self._all if ignored_too or one.ring.verdict is not Verdict.IGNORED
        ]
        before = [one for one in self._moments if not shown or one.ring.t < shown[0].ring.t]
        self.slider.setMaximum(len(self._moments))
        self.slider.setValue(0 if at_start else len(before))
        self._show(self.slider.value())

    def _show(self, number: int) -> None:
        self._previous.setEnabled(number > 0)
        self._next.setEnabled(number < len(self._moments))
        if number < len(self._moments):
            self._show_ring(number, self._moments[number])
        else:
            self._show_end()
        self.slider.setAccessibleDescription(f"{self.headline.text()}\n{self.reasons.text()}")

    def _show_ring(self, number: int, moment: Moment) -> None:
        show_moment(self.view, self._record, moment)
        minutes, seconds = divmod(int(moment.ring.t // 1000), 60)
        place = self.tr("Ring {0} of {1}, at {2}")
        self.place.setText(place.format(number + 1, len(self._moments), f"{minutes}:{seconds:02}"))
        self.headline.setText(commentary.headline(moment, self._looks[moment.ring.seat].name))
        self.reasons.setText(" ".join(commentary.reasons(moment, self._setup)))

    def _show_end(self) -> None:
        end = self._end
        show_end(self.view, end, self._ranked)
        self.place.setText(self.tr("The end"))
        unfinished = self.tr("This game was not finished")
        self.headline.setText(headline(self._looks, end, self._ranked) if end.over else unfinished)
        self.reasons.setText("" if self._moments else self.tr("No ring counted in this game."))
