"""What the host can do to a running heat from the console."""

from functools import partial

from PySide6.QtCore import QCoreApplication

from halli_qt.flow.director import Director, Hold
from halli_qt.flow.machine import Phase
from halli_qt.storage.record import FlipMode
from halli_qt.ui.widgets import Link

translate = QCoreApplication.translate


def game_links(director: Director, onwards: Link) -> list[Link]:
    """The first is the likeliest. None depends on the cards, which would give a ring away."""
    match = director.match
    undo = Link(translate("Console", "Undo the last ring"), "undo", director.undo)
    stop = Link(translate("Console", "End the heat and count"), "trophy", director.stop)
    if director.machine.phase is Phase.OVER:
        return [onwards, undo] if match.referee.can_undo else [onwards]
    if Hold.WHOSE_HAND in director.holds:
        nobody = Link(
            translate("Console", "Nobody's hand"), "close", partial(director.name_hand, None)
        )
        return [nobody] + [
            Link(player.name, "hand", partial(director.name_hand, seat))
            for seat, player in enumerate(match.header.players)
            if seat in match.shown_table.still_in and not player.bot
        ]
    if director.holds:
        return [Link(translate("Console", "Carry on"), "play", director.carry_on), undo, stop]
    links = [
        Link(translate("Console", "Pause"), "pause", partial(director.hold, Hold.HOST)),
        undo,
        stop,
    ]
    if match.header.pacing.flip_mode is not FlipMode.AUTO:
        flip = partial(director.ask_for_flip, None)
        links.insert(0, Link(translate("Console", "Next card"), "next", flip))
    return links
