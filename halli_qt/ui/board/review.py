"""Steps through a game ring by ring, and ends on its result."""

from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtGui import QShortcut
from PySide6.QtWidgets import QSizePolicy, QSlider

from halli_qt.flow.game_view import RingView, look_back
from halli_qt.rules.moments import Excuse, Moment
from halli_qt.rules.outcomes import Decided, Verdict
from halli_qt.storage.record import Record
from halli_qt.ui.board import review_words
from halli_qt.ui.board.photo_finish import winner_of
from halli_qt.ui.board.results import headline
from halli_qt.ui.board.seat import looks_of
from halli_qt.ui.board.still_table import Band, StillTable
from halli_qt.ui.common import pictograms, words
from halli_qt.ui.common.context import Context
from halli_qt.ui.common.pictograms import THEN
from halli_qt.ui.common.screen import Screen
from halli_qt.ui.common.widgets import button, column, label, row
from halli_qt.ui.games import explanation, look_of

translate = QCoreApplication.translate
_SIGNS = {
    Verdict.WON: "icons/check",
    Verdict.WRONG: "icons/cross",
    Verdict.EARLY: "icons/hourglass",
    Verdict.FORGIVEN: "icons/hand",
    Verdict.UNDONE: "icons/undo",
}


class ReviewScreen(Screen):
    def __init__(self, context: Context, record: Record) -> None:
        super().__init__()
        self._record, self._setup, self._ranked = record, record.header.setup, record.header.ranked
        self._end, self._moments = look_back(record)
        self._looks = looks_of(record.header.players)
        self.view = StillTable(context, self._looks, self._end)
        self.view.table_scene.follow_rules(record.header)
        self.headline, self.reasons = label(role="heading"), label(wrap=True)
        self.headline.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.place = label(role="hint")
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setMaximum(len(self._moments))
        self.slider.setAccessibleName(self.tr("Ring by ring"))
        self._previous = button(self.tr("Previous ring"), lambda: self._step(-1), "back", bare=True)
        self._next = button(self.tr("Next ring"), self.confirm, "next", bare=True)
        for one in (self._previous, self._next):
            one.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # the slider has the keys for both

        top = Band(56, self.heading(look_of(self._setup.game, self._setup.options).title))
        title = row(self.headline, self.place)
        title.setStretch(0, 1)
        story = Band(84, column(title, self.reasons, None, gap=0))
        controls = row(self._previous, self.slider, self._next, margin=8)
        self.setLayout(column(top, self.view, story, controls, gap=0))
        self._show(0)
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

    def _show(self, number: int) -> None:
        self._previous.setEnabled(number > 0)
        self._next.setEnabled(number < len(self._moments))
        if number < len(self._moments):
            self._show_ring(number, self._moments[number])
        else:
            self._show_end()
        self.slider.setAccessibleDescription(f"{self.headline.text()}\n{self.reasons.text()}")

    def _show_ring(self, number: int, moment: Moment) -> None:
        self._show_on_table(moment)
        time = words.stopwatch(moment.ring.t // 1000 * 1000)
        seat = winner_of(moment.why) if isinstance(moment.why, Decided) else moment.ring.seat
        place = self.tr("Ring {0} of {1}, at {2}")
        self.place.setText(place.format(number + 1, len(self._moments), time))
        self.headline.setText(review_words.headline(moment, self._looks[seat].name))
        self.reasons.setText(" ".join(review_words.reasons(moment, self._setup)))

    def _show_on_table(self, moment: Moment) -> None:
        (ring, table, why), view, record = moment, self.view, self._record
        if isinstance(why, Decided):
            view.show_ring(record.header, RingView(why, tuple(record.events)), _SIGNS[ring.verdict])
            return

        def decorate() -> None:
            view.sign(ring.seat, _SIGNS[ring.verdict])
            scene = view.table_scene
            scene.dim([pile for pile in scene.pile_numbers if pile != why.flip.seat])

        view.hold(table, decorate)
        face = pictograms.Face(self._looks[ring.seat].avatar, self._looks[ring.seat].colour)
        sign = pictograms.Picture(_SIGNS[ring.verdict])
        view.tell([face, sign, pictograms.SPACE, *_sequence(record, moment, why)])

    def _show_end(self) -> None:
        end, view = self._end, self.view

        def crown() -> None:
            for seat in end.winners if self._ranked else ():
                view.sign(seat, "icons/crown")

        counts: list[pictograms.Piece] = []
        for seat, look in enumerate(self._looks):
            out, count = pictograms.Picture("icons/out"), pictograms.Sign(str(end.cards_of(seat)))
            face = pictograms.Face(look.avatar, look.colour)
            counts += [pictograms.SPACE, face, out if seat in end.out else count, pictograms.SPACE]
        view.hold(end, crown)
        view.tell(counts if self._ranked and view.table_scene.seats else [pictograms.BELL])
        self.place.setText(self.tr("The end"))
        unfinished = self.tr("This game was not finished")
        winners = [self._looks[seat].name for seat in end.winners if self._ranked]
        self.headline.setText(headline(winners) if end.over else unfinished)
        self.reasons.setText("" if self._moments else self.tr("No ring counted in this game."))


def _sequence(record: Record, moment: Moment, excuse: Excuse) -> list[pictograms.Piece]:
    """What called for a ring if anything did, the new card, and how soon the ring came."""
    setup, seen = record.header.setup, excuse.before.visible
    reading = setup.game.read(seen, setup.options)
    before = [*explanation(setup.game, reading, seen), THEN] if reading.calls else []
    delay = translate("Review", "{0} ms").format(int(moment.ring.t - excuse.flip.t))
    return [*before, excuse.flip.card, THEN, pictograms.Sign(delay), pictograms.BELL]
