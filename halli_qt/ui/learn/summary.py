"""The end of a round of practice: the score, and what to look out for."""

from collections import Counter

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QBoxLayout

from halli_qt.classroom.practice import Practice, Prize
from halli_qt.rules.game import Game
from halli_qt.ui.common.widgets import column, label, panel, picture, row
from halli_qt.ui.games import why
from halli_qt.ui.learn.conditions import illustration
from halli_qt.ui.learn.lesson import answer_in_pictures

translate = QCoreApplication.translate

_MOST_SHOWN = 3
_PICTURES = {Prize.TROPHY: "icons/trophy", Prize.MEDAL: "icons/medal", Prize.NONE: "icons/target"}


def score(practice: Practice) -> str:
    if not (judged := [one for one in practice.answers if one.right is not None]):
        return translate("Practice", "The round is over")
    right = sum(bool(answer.right) for answer in judged)
    return translate("Practice", "{0} right out of {1}").format(right, len(judged))


def summary(game: Game, practice: Practice) -> QBoxLayout:
    missed = [answer.question for answer in practice.answers if answer.right is False]
    prize = picture(_PICTURES[practice.prize], 90)
    content = column(row(None, prize, label(score(practice), "title"), None))
    if missed:
        content.addWidget(label(translate("Practice", "Look out for these:"), "heading"))
    examples = {question.kind: question for question in missed}
    for kind, _ in Counter(question.kind for question in missed).most_common(_MOST_SHOWN):
        cards, reading, _ = examples[kind]
        text = why(game, reading, cards)
        pictures = illustration(answer_in_pictures(game, reading, cards), 76, 5, text)
        content.addWidget(panel(row(pictures, label(text, wrap=True), margin=8)))
    return content
