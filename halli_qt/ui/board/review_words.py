"""A ring's verdict and its reasons, in words."""

from PySide6.QtCore import QCoreApplication

from halli_qt.rules.moments import Excuse, Moment
from halli_qt.rules.outcomes import Decided, Given, Verdict
from halli_qt.rules.setup import Setup
from halli_qt.rules.sleeping import sleepers
from halli_qt.ui.games import why

translate = QCoreApplication.translate

_LONGEST_NAME = 22


def headline(moment: Moment, name: str) -> str:
    if len(name) > _LONGEST_NAME:  # else it would push the verdict off the line
        name = name[: _LONGEST_NAME - 1] + "…"
    return {
        Verdict.WON: translate("Review", "{0} won the round"),
        Verdict.WRONG: translate("Review", "{0} rang wrongly"),
        Verdict.EARLY: translate("Review", "{0} rang too early"),
        Verdict.FORGIVEN: translate("Review", "{0} was forgiven"),
        Verdict.UNDONE: translate("Review", "{0} rang, and the host undid it"),
    }[moment.ring.verdict].format(name)


def reasons(moment: Moment, setup: Setup) -> list[str]:
    if isinstance(moment.why, Decided):
        return _decided(moment.why, moment.ring.verdict is Verdict.UNDONE, setup)
    return [_excused(moment, moment.why, setup)]


def _decided(decision: Decided, undone: bool, setup: Setup) -> list[str]:
    delay = translate("Review", "The ring came {0} ms after the last card.")
    sentences = [
        why(setup.game, decision.reading, decision.before.visible).removesuffix(".") + ".",
        translate("Review", "The host gave this ring to this player.")
        if isinstance(decision, Given)
        else delay.format(round(decision.t - decision.flip_t)),
    ]
    seat, won = decision.seat, decision.verdict is Verdict.WON
    if decision.table.scores:  # the tiles tell the points
        return sentences
    change = len(decision.table.draw[seat]) - len(decision.before.draw[seat])
    loss = decision.before.cards_of(seat) - decision.table.cards_of(seat)
    if undone and won:
        sentences.append(translate("Review", "It had won the round. All cards went back."))
    elif undone:
        sentences.append(translate("Review", "It had counted as wrong. All cards went back."))
    elif won:
        sentences.append(translate("Review", "It won %n card(s).", "", change))
    elif loss > 0:
        sentences.append(translate("Review", "It cost %n card(s).", "", loss))
    elif seat in sleepers(setup.options, decision.table):
        sentences.append(translate("Review", "It put this player's bell to sleep."))
    elif sleepers(setup.options, decision.before):
        sentences.append(translate("Review", "It was the last bell awake, so all bells woke up."))
    return sentences


def _excused(moment: Moment, excuse: Excuse, setup: Setup) -> str:
    if moment.ring.verdict is Verdict.EARLY:
        limit = setup.options.floor_ms
        text = translate(
            "Review",
            "The ring came {0} ms after the last card. Nobody sees a card in under {1} ms, so "
            "nothing was won or lost.",
        )
    else:
        limit = setup.options.grace_ms
        text = translate(
            "Review",
            "The cards called for a ring until a new one showed, {0} ms before. For {1} ms a hand "
            "may already be moving, so nothing was won or lost.",
        )
    return text.format(int(moment.ring.t - excuse.flip.t), f"{limit:g}")
