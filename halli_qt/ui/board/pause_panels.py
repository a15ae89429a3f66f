"""The panels that cover a suspended game."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QLayout

from halli_qt.bells.messages import Kind
from halli_qt.flow.game_view import GameHandle
from halli_qt.flow.pauses import PauseReason
from halli_qt.flow.phases import Command, Phase
from halli_qt.flow.session import Session
from halli_qt.ui.bell_check.phone_code import PhoneCorner
from halli_qt.ui.board.seat import SeatLook
from halli_qt.ui.common.bell_looks import look_of_bell
from halli_qt.ui.common.context import Context
from halli_qt.ui.common.host_actions import HostActions
from halli_qt.ui.common.namesake_offer import NamesakeOffer
from halli_qt.ui.common.widgets import (
    Link,
    Tile,
    avatar,
    column,
    label,
    name_label,
    offer,
    picture,
    row,
    without_double_click,
)

translate = QCoreApplication.translate
_MOST_NAMED = 6


def paused(context: Context, game: GameHandle, reasons: Sequence[str]) -> QLayout:
    actions = context.actions
    title = row(
        None, picture("icons/pause", 56), label(translate("Pause", "Paused"), "title"), None
    )
    why = [label(text, "problem", centred=True, wrap=True) for text in reasons]
    quarrel = [offer(actions.quarrel)] if game.dispute else []
    ways_on = [offer(actions.carry_on, "primary"), *quarrel, offer(actions.ask_to_stop)]
    lost = _unplugged(context.session)
    if not context.session.hosted:
        return column(title, *lost, *why)
    return column(title, *lost, *why, *ways_on, offer(actions.ask_to_leave))


def _unplugged(session: Session) -> list[QLayout]:
    if PauseReason.UNPLUGGED not in session.pause_reasons:
        return []
    looks = (look_of_bell(session, bell) for _, bell in session.unplugged[:_MOST_NAMED])
    return [row(None, *(picture(f"icons/{look.icon}", 80) for look in looks), None)]


def question(phase: Phase) -> str:
    if phase is Phase.ASKING_TO_STOP:
        return translate("Pause", "End the game now, as it stands?")
    return translate("Pause", "Leave this game?")


def asking(actions: HostActions, phase: Phase, ways_out: Sequence[Link]) -> QLayout:
    answers = [actions.stop] if phase is Phase.ASKING_TO_STOP else ways_out
    buttons = [offer(actions.go_back, "primary"), *map(offer, answers)]
    title = label(question(phase), "title", centred=True, wrap=True)
    return column(title, *map(without_double_click, buttons))


def beside_phones(content: QLayout, session: Session) -> QLayout:
    """A guest may have to scan again, or the host to remove a phone."""
    phones = session.phones
    in_use = session.hosted and (phones.on or session.phone_views.seated)
    if not in_use:
        return content
    return column(row(content, PhoneCorner(phones), gap=20), NamesakeOffer(session), gap=6)


def reasons(session: Session, game: GameHandle) -> list[str]:
    holding = session.pause_reasons
    if PauseReason.BELLS in holding:
        return [translate("Pause", "The bells stopped answering. They are being started again.")]
    texts = {
        PauseReason.HIDDEN: translate("Pause", "The table was hidden."),
        PauseReason.FOCUS: translate(
            "Pause", "Another program has the keyboard. Click here to go on."
        ),
        PauseReason.TYPING: translate("Pause", "The keyboard is in use for typing."),
        PauseReason.SLEEP: translate("Pause", "The computer was asleep."),
        PauseReason.RESTART: translate("Pause", "The game is where you left it."),
    }
    lines = [text for reason, text in texts.items() if reason in holding]
    if PauseReason.UNPLUGGED in holding and session.unplugged:
        players = game.header.players
        owners = [
            translate("Pause", "The shared bell")
            if seat is None
            else players[seat].name
            if binding.kind is Kind.PHONE
            else f"{players[seat].name} ({look_of_bell(session, binding).name})"
            for seat, binding in session.unplugged
        ]
        named = owners[:_MOST_NAMED] + ["…"] * (len(owners) > _MOST_NAMED)
        missing = translate("Pause", "Unplugged: {0}").format(", ".join(named))
        advice = translate(
            "Pause", "Plug it in again, or press a free button or key to replace: {0}"
        )
        if all(binding.kind is Kind.PHONE for _, binding in session.unplugged):
            missing = translate("Pause", "Yet to scan the code: {0}").format(", ".join(named))
            advice = translate("Pause", "Or press a free phone, button or key to replace: {0}")
            if session.needs_own_phone:
                advice = translate("Pause", "On another phone, type the same name: {0}")
        lines += [missing, advice.format(owners[0])]
    return lines


def whose_hand(context: Context, game: GameHandle, looks: Sequence[SeatLook]) -> QLayout:
    hands = row(None)
    for seat in game.nameable:
        look, key = looks[seat], label(str(seat + 1), "title", centred=True)
        face = avatar(look.avatar, look.colour, 120)
        content = column(face, name_label(look.name, 19, 120), key, gap=2, margin=12)
        name_hand = partial(context.session.do, Command.NAME_HAND, seat)
        hands.addWidget(Tile(look.name, content, name_hand))
    hands.addStretch(1)
    title = label(translate("Pause", "Whose hand was first?"), "title", centred=True)
    hint = label(translate("Pause", "Click the player, or type their number"), "hint", centred=True)
    return column(title, hint, hands, row(None, offer(context.actions.nobodys_hand), None))
