"""Draws a game's effects once, unseen, before its first card.

The first use of a picture, a size of letter or a part of Qt takes several times as long as the
next. This way that time is spent while nothing moves.
"""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from halli_qt.rules.race import Hand
from halli_qt.ui.board import callouts, news, photo_finish, pot, strip, tiles
from halli_qt.ui.board.view import TableView
from halli_qt.ui.common import painting, pictograms

_SIGNS = ("icons/check", "icons/cross", "icons/hourglass", "icons/hand", "icons/warning")
_BADGES = ("icons/crown", "icons/medal", "table/bell", *_SIGNS)
_MOST_FACES = 6  # a crowd's pictures would push more useful ones out of Qt's cache


def rehearse(view: TableView) -> None:
    scene, animations = view.table_scene, view.animations
    looks, table = scene.looks[:_MOST_FACES], scene.table
    cards = [pile[0] for pile in table.draw if pile]
    hands = [Hand(seat, 0, 10 * seat) for seat in range(len(looks))]

    def paint(painter: QPainter, room: QRectF) -> None:
        tile = QRectF(QPointF(), scene.spots.seats[0].area.size())
        faces = [pictograms.Face(look.avatar, look.colour) for look in looks]
        pieces: list[pictograms.Piece] = [*faces, *cards, pictograms.SAME]
        for piece in (*pieces, pictograms.RIGHT, pictograms.WRONG):
            pictograms.draw(painter, [piece], room)
        for item in (news.last_round(time_is_up=True), news.out(looks[:1])):
            news.paint(painter, room, item)
        for run in (0, 1) if hands[1:] else ():
            race = photo_finish.Race(hands, looks[0].name, figures=True)
            photo_finish.draw(painter, strip.panes(room)[1], race, looks, run)
        pot.paint(painter, QRectF(QPointF(), scene.spots.pot.size()), 1)
        for sign in _BADGES if scene.scoreboard else ():
            tiles.draw(painter, tiles.PlayerTile(looks[0], looks[0].name, sign, "+10"), tile)

    painting.render(scene.strip_room.size(), view.devicePixelRatioF(), paint)
    for seat in range(len(looks)):
        animations.ring(seat)
        animations.callouts.wrong(seat, 0)
        animations.cues.finish()
    for sign in _SIGNS:
        animations.cue(0, sign, 0)
    animations.callouts.win(0, callouts.JACKPOT, 0, 0)
    animations.callouts.count("10")
    animations.callouts.count("10", large=True)
    animations.lift(table.turn)
    animations.cues.finish()
    animations.show(table)
