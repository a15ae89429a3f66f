"""The end of a game: who won, the order of the others, the running score and the awards."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QCoreApplication, QLocale, QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QStackedWidget, QWidget

from halli_qt.classroom.awards import Award, Feat
from halli_qt.classroom.standings import Result
from halli_qt.storage.record import Record
from halli_qt.ui.board.podium import Podium
from halli_qt.ui.board.seat import SeatLook
from halli_qt.ui.board.stage import BUNTING_HEIGHT, Stage
from halli_qt.ui.board.standings import Placing
from halli_qt.ui.common import painting, theme, words
from halli_qt.ui.common.confetti import Confetti
from halli_qt.ui.common.context import Context
from halli_qt.ui.common.sound import Sound
from halli_qt.ui.common.widgets import Drawing, Link, column, label, row

translate = QCoreApplication.translate
_AWARD_WIDTH, _AWARD_HEIGHT = 310, 92
_MOST_NAMED, _LONGEST_NAME = 3, 20
_PODIUM_STAYS_MS = 4000  # once it is revealed, before another page takes its place
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter


@dataclass(frozen=True, slots=True)
class ResultsExtras:
    """What the programme around a game adds to its results."""

    ways_on: Sequence[Link]  # the first is the main one
    line: QWidget | None = None  # above the buttons, such as who is ready to play again
    wins: Sequence[int] = ()  # each seat's running score
    then: QWidget | None = None  # it takes the podium's place after a few seconds


class ResultsPage(Stage):
    """A podium on a stage. The headline, awards and fanfare wait until the winner is revealed."""

    def __init__(
        self,
        context: Context,
        headline: str,
        rows: Sequence[Placing],
        buttons: Sequence[QWidget],
        awards: Sequence[QWidget] = (),
        line: QWidget | None = None,
        then: QWidget | None = None,
    ) -> None:
        """The first of the buttons is the main one, and stands on the right."""
        super().__init__()
        self._context, self._headline, self._awards = context, headline, awards
        self.podium, self._pages = Podium(context, rows), QStackedWidget()
        waiting = translate("Results", "And the winner is…") if self.podium.on_steps else headline
        self._title = label(waiting, "huge", centred=True, wrap=True)
        for page in filter(None, (self.podium, then)):
            self._pages.addWidget(page)
        layout = column(self._title, gap=8, margin=14)
        layout.insertSpacing(0, theme.px(BUNTING_HEIGHT))
        layout.addWidget(self._pages, 1)
        if awards:
            layout.addLayout(row(None, *awards, None, gap=10))
        if line:
            layout.addWidget(line)
        layout.addLayout(row(*buttons[1:], None, *buttons[:1], gap=2))
        self.setLayout(layout)
        for card in awards:
            policy = card.sizePolicy()
            policy.setRetainSizeWhenHidden(True)
            card.setSizePolicy(policy)
            card.hide()
        self._page_turn = context.session.clock.timer(self, partial(self._pages.setCurrentIndex, 1))
        self.podium.revealed.connect(self._celebrate)

    def _celebrate(self) -> None:
        context = self._context
        self._title.setText(self._headline)
        context.sounds.play(Sound.FANFARE)
        context.sounds.say(self._headline)
        for number, card in enumerate(self._awards, 1):
            self.podium.animator.after(400 * number, card.show)
        if not context.settings.preferences.reduced_motion:
            Confetti(self)
        if self._pages.count() > 1:
            self._page_turn.start(context.session.clock.real_ms(_PODIUM_STAYS_MS))


def headline(winners: Sequence[str], final: bool = False) -> str:
    names = [name[:_LONGEST_NAME] for name in winners]
    if not 0 < len(names) <= _MOST_NAMED:
        return translate("Results", "Well played, everyone!")
    if len(names) > 1:
        names_in_a_list = QLocale().createSeparatedList(names)
        return translate("Results", "{0} share the win!").format(names_in_a_list)
    if final:
        return translate("Results", "{0} wins the final!").format(names[0])
    return translate("Results", "{0} wins!").format(names[0])


def placings(looks: Sequence[SeatLook], record: Record, wins: Sequence[int] = ()) -> list[Placing]:
    """Each seat's place in a finished game. Those who are out rank by how long they lasted."""
    result, ranked = Result.of(record), record.header.ranked
    table, rows = result.table, []
    finishes = sorted(map(result.finish, table.seats), reverse=True)
    for seat, look in enumerate(looks):
        points = table.cards_of(seat)
        text = "" if table.scores else translate("Results", "%n card(s)", "", points)
        if seat in table.out:
            lasted = words.stopwatch(result.conduct(seat).out_at)
            text = translate("Results", "Out at {0}").format(lasted)
        place = finishes.index(result.finish(seat)) + 1 if ranked else 0
        own_wins = wins[seat] if any(wins) and ranked else None
        rows.append(
            Placing(
                look.name, look.avatar, points, 0, place, text, look.colour, look.members, own_wins
            )
        )
    return rows


def award_card(award: Award, look: SeatLook, timed: bool) -> QWidget:
    """Without `timed`, as for little ones, the card shows no milliseconds."""
    value, ms = round(award.value), translate("Results", "{0} ms").format(round(award.value))
    title, icon, detail = {
        Feat.FASTEST_HAND: (translate("Results", "Fastest hand"), "hand", ms if timed else ""),
        Feat.CLOSEST_FINISH: (
            translate("Results", "Closest finish"),
            "flag",
            translate("Results", "won by {0}").format(ms) if timed else "",
        ),
        Feat.COMEBACK: (
            translate("Results", "Comeback"),
            "up",
            translate("Results", "from %n card(s) behind", "", value),
        ),
        Feat.CLIMB: (
            translate("Results", "Comeback"),
            "up",
            translate("Results", "up %n place(s)", "", value),
        ),
        Feat.STREAK: (
            translate("Results", "On a roll"),
            "crown",
            translate("Results", "first %n time(s) in a row", "", value),
        ),
        Feat.NEVER_WRONG: (
            translate("Results", "Never wrong"),
            "target",
            translate("Results", "%n right ring(s)", "", value),
        ),
    }[award.feat]

    def paint(painter: QPainter, rect: QRectF) -> None:
        unit = rect.height() / _AWARD_HEIGHT
        painting.draw_box(painter, rect, 18 * unit, theme.INK, theme.SUN, 3 * unit)
        face = QRectF(rect.x() + 10 * unit, rect.y() + 10 * unit, 68 * unit, 68 * unit)
        painting.draw_avatar(painter, look.avatar, look.colour, face)
        badge = painting.square(face.bottomRight(), 36 * unit).translated(-8 * unit, -10 * unit)
        painting.draw_box(painter, badge, 18 * unit, theme.SUN, theme.INK, 2 * unit)
        painting.draw_picture(painter, f"icons/{icon}", painting.inset(badge, 5 * unit))
        lines = ((title, 20, theme.SUN), (look.name, 28, theme.CREAM), (detail, 18, theme.MIST))
        for number, (text, size, colour) in enumerate(lines):
            line = QRectF(rect.x() + 96 * unit, rect.y() + 6 * unit, 206 * unit, 26 * unit)
            line.translate(0, (number * 27 + (0 if detail else 12)) * unit)
            painting.draw_text(painter, text, line, size * unit, colour, _LEFT)

    card = Drawing(paint, _AWARD_HEIGHT, _AWARD_WIDTH / _AWARD_HEIGHT)
    card.setAccessibleName(" ".join((f"{title}:", look.name, detail)).strip())
    return card
