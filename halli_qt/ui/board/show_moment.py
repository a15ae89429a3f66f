"""A ring's verdict and its reasons, on the table."""

from PySide6.QtCore import QCoreApplication

from halli_qt.rules.moments import Excuse, Ignored, Moment
from halli_qt.rules.outcomes import Decided, Verdict
from halli_qt.rules.table import Table
from halli_qt.storage.record import Record
from halli_qt.ui.board import sleeping_bell, strip
from halli_qt.ui.board.still_table import StillTable
from halli_qt.ui.common import pictograms
from halli_qt.ui.common.pictograms import NO_BELL, THEN
from halli_qt.ui.games import explanation

translate = QCoreApplication.translate

_SIGNS = {
    Verdict.WON: "icons/check",
    Verdict.WRONG: "icons/cross",
    Verdict.EARLY: "icons/hourglass",
    Verdict.FORGIVEN: "icons/hand",
    Verdict.UNDONE: "icons/undo",
    Verdict.IGNORED: "icons/pause",
}
_IGNORED = {
    Ignored.DEAD_HEAT: "icons/equals",
    Ignored.PAUSE: "icons/pause",
    Ignored.OVER: "icons/trophy",
    Ignored.OUT: "icons/out",
    Ignored.ASLEEP: sleeping_bell.ASLEEP,
    Ignored.NO_NEW_CARD: "cards/back",
    Ignored.HANDICAP: "icons/hourglass",
}


def show_moment(view: StillTable, record: Record, moment: Moment) -> None:
    ring, table, why = moment
    looks = view.table_scene.looks
    face = pictograms.Face(looks[ring.seat].avatar, looks[ring.seat].colour)

    def decorate() -> None:
        if why is not Ignored.ASLEEP:  # the seat shows that itself
            view.sign(ring.seat, _SIGNS[ring.verdict])
        if isinstance(why, Decided):
            view.animations.light(why.reading)
        elif isinstance(why, Excuse):
            view.table_scene.dim([seat for seat in table.seats if seat != why.flip.seat])

    view.hold(table, decorate)
    if isinstance(why, Decided):
        view.table_scene.show_in_strip(strip.verdict(looks, record.header, why, record.events))
    elif isinstance(why, Excuse):
        sign = pictograms.Picture(_SIGNS[ring.verdict])
        view.tell([face, sign, pictograms.SPACE, *_sequence(record, moment, why)])
    else:
        view.tell([face, NO_BELL, pictograms.SPACE, pictograms.Picture(_IGNORED[why])])


def show_end(view: StillTable, table: Table, ranked: bool) -> None:
    def crown() -> None:
        for seat in table.winners if ranked else ():
            view.sign(seat, "icons/crown")

    counts: list[pictograms.Piece] = []
    for seat, look in enumerate(view.table_scene.looks):
        out, count = pictograms.Picture("icons/out"), pictograms.Sign(str(table.cards_of(seat)))
        face = pictograms.Face(look.avatar, look.colour)
        counts += [pictograms.SPACE, face, out if seat in table.out else count, pictograms.SPACE]
    view.hold(table, crown)
    view.tell(counts if ranked else [pictograms.BELL])


def _sequence(record: Record, moment: Moment, excuse: Excuse) -> list[pictograms.Piece]:
    """What called for a ring if anything did, the new card, and how soon the ring came."""
    setup, seen = record.header.setup, excuse.before.visible
    reading = setup.game.read(seen, setup.options)
    before = [*explanation(setup.game, reading, seen), THEN] if reading.calls else []
    delay = translate("Review", "{0} ms").format(int(moment.ring.t - excuse.flip.t))
    return [*before, excuse.flip.card, THEN, pictograms.Sign(delay), pictograms.BELL]
