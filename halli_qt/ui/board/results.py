"""The end of a game: who won, the order of the others, the running score and the awards."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QCoreApplication, QLocale, QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QLayout, QWidget

from halli_qt.classroom.awards import Award, Feat, awards
from halli_qt.classroom.standings import Result
from halli_qt.rules.table import Table
from halli_qt.storage.record import Record
from halli_qt.ui.board.seat import SeatLook
from halli_qt.ui.common import painting, theme, words
from halli_qt.ui.common.widgets import Drawing, avatar, column, label, name_label, picture, row

translate = QCoreApplication.translate
_ACTIONS_IN_A_ROW = 3
_AWARD_WIDTH, _AWARD_HEIGHT = 296, 92
_NARROWEST = 760  # so that a shared win's title fits on a line
_MOST_IN_THE_SCORE = 6
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter


def headline(looks: Sequence[SeatLook], table: Table, ranked: bool) -> str:
    names = [looks[seat].name for seat in table.winners]
    if not ranked:
        return translate("Results", "Well played, everyone!")
    if len(names) == 1:
        return translate("Results", "{0} wins!").format(names[0])
    return translate("Results", "{0} share the win!").format(QLocale().createSeparatedList(names))


def panel(title: str, body: QLayout, actions: Sequence[QWidget]) -> QLayout:
    layout = column(label(title, "title", centred=True, wrap=True), body, gap=8)
    layout.addStrut(theme.px(_NARROWEST))
    for start in range(0, len(actions), _ACTIONS_IN_A_ROW):
        # Each has a column, or the lowest button would cap the row's height.
        some = (column(None, one, None, gap=0) for one in actions[start:][:_ACTIONS_IN_A_ROW])
        layout.addLayout(row(None, *some, None, gap=8))
    return layout


def summary(looks: Sequence[SeatLook], record: Record, wins: Sequence[int] = ()) -> QLayout:
    """`wins` is each seat's running score, from the second game on."""
    result, ranked = Result.of(record), record.header.ranked
    seats = list(result.table.seats)
    if ranked:
        seats.sort(key=result.finish, reverse=True)
    places = [_place(looks[seat], result, seat, ranked) for seat in seats]
    for place, seat in zip(places, seats if wins and ranked else (), strict=False):
        place.addWidget(_wins(looks[seat].name, wins[seat], wins[seat] == max(wins)))
    layout = column(row(None, *places, None, gap=16), gap=12)
    timed = not record.header.for_little_ones
    if cards := [award_card(one, looks[one.seat], timed) for one in awards([record])]:
        layout.addLayout(row(None, *cards, None, gap=10))
    return layout


def running_score(looks: Sequence[SeatLook], wins: Sequence[int]) -> QWidget:
    """In one line, for a game of many."""
    best = sorted((seat for seat, own in enumerate(wins) if own), key=lambda seat: -wins[seat])
    score = " · ".join(f"{looks[seat].name} {wins[seat]}" for seat in best[:_MOST_IN_THE_SCORE])
    return name_label(translate("Results", "Games won: {0}").format(score), 24, 900)


def award_card(award: Award, look: SeatLook, timed: bool) -> QWidget:
    """Little ones are shown no milliseconds."""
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
    }[award.feat]

    def paint(painter: QPainter, rect: QRectF) -> None:
        unit = rect.height() / _AWARD_HEIGHT
        painting.draw_box(painter, rect, 18 * unit, theme.DARK, theme.SUN, 3 * unit)
        face = QRectF(rect.x() + 10 * unit, rect.y() + 10 * unit, 68 * unit, 68 * unit)
        painting.draw_avatar(painter, look.avatar, look.colour, face)
        badge = painting.square(face.bottomRight(), 36 * unit).translated(-8 * unit, -10 * unit)
        painting.draw_box(painter, badge, 18 * unit, theme.SUN, theme.INK, 2 * unit)
        painting.draw_picture(painter, f"icons/{icon}", painting.inset(badge, 5 * unit))
        lines = ((title, 19, theme.SUN), (look.name, 25, theme.CREAM), (detail, 18, theme.MIST))
        for number, (text, size, colour) in enumerate(lines):
            line = QRectF(rect.x() + 96 * unit, rect.y() + 6 * unit, 192 * unit, 26 * unit)
            line.translate(0, (number * 27 + (0 if detail else 12)) * unit)
            painting.draw_text(painter, text, line, size * unit, colour, _LEFT)

    card = Drawing(paint, _AWARD_HEIGHT, _AWARD_WIDTH / _AWARD_HEIGHT)
    card.setAccessibleName(" ".join((f"{title}:", look.name, detail)).strip())
    return card


def _place(look: SeatLook, result: Result, seat: int, ranked: bool) -> QLayout:
    table = result.table
    honoured = seat in table.winners or not ranked
    place = column(None, gap=4)
    if honoured:
        place.addLayout(row(None, picture("icons/crown" if ranked else "icons/medal", 64), None))
    place.addWidget(avatar(look.avatar, look.colour, 160 if honoured else 104))
    width = 160 if honoured else 130
    place.addWidget(name_label(look.name, 24, width))
    half = (len(look.members) + 1) // 2
    for names in filter(None, (look.members[:half], look.members[half:])):
        place.addWidget(name_label(", ".join(names), 17, width))
    if ranked:
        text = translate("Results", "%n card(s)", "", table.cards_of(seat))
        if seat in table.out:
            lasted = words.stopwatch(result.conduct(seat).out_at)
            text = translate("Results", "Out at {0}").format(lasted)
        place.addWidget(name_label(text, 19, width))
    return place


def _wins(name: str, wins: int, leads: bool) -> QWidget:
    drawing = Drawing(partial(_draw_wins, wins, leads), 48, 2.2)
    drawing.setAccessibleName(translate("Results", "Games won: {0}").format(f"{name} {wins}"))
    return drawing


def _draw_wins(wins: int, leads: bool, painter: QPainter, rect: QRectF) -> None:
    side = rect.height()
    painting.draw_box(painter, rect, side / 2, theme.NIGHT, theme.SUN if leads else None, side / 16)
    cup = QRectF(rect.x() + side * 0.28, rect.y() + side * 0.15, side * 0.7, side * 0.7)
    painting.draw_picture(painter, "icons/trophy", cup)
    painting.draw_text(painter, str(wins), rect.adjusted(side, 0, -side / 5, 0), side * 0.68)
