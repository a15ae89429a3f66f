import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QApplication

from halli_qt.rules.cards import Card
from halli_qt.rules.games import CLASSIC, GAMES, JUNIOR
from halli_qt.rules.options import Ending
from halli_qt.storage.settings import Choices
from halli_qt.ui.common import pictograms
from halli_qt.ui.common.pictograms import NO_BELL
from halli_qt.ui.games import look_of
from halli_qt.ui.learn import open_rules
from halli_qt.ui.learn.rules_of_options import endings


def page(host, chapter):
    host.click(chapter)
    QApplication.processEvents()
    host.screen.page.widget().grab()  # paints every picture, so that a missing one raises
    return " ".join(host.texts())


@pytest.mark.parametrize(
    ("title", "own", "grace"),
    [("Junior", "sad clown", 700), ("Extreme", "marked winner", 300), ("Classic", "five of", 300)],
)
@pytest.mark.slow(sample_every=3)
def test_each_game_has_its_own_rules_and_all_the_shared_ones(launch, title, own, grace):
    host = launch()
    open_rules(host.context, None, host.context.home)
    host.click(title)
    assert all(one in page(host, "How to play") for one in (own, "Our choice", "Rest your hand"))
    referee = page(host, "The referee")
    assert all(one in referee for one in (f"For {grace} milli", "dead heat", "handicap", "held up"))
    options = page(host, "Options and house rules")
    for words in ("15 minutes", "Last chance", "Mild penalty", "No penalty", "Nobody is out"):
        assert words in options
    assert ("spoils every pair" in options) == (title == "Junior")


def test_the_referee_is_described_as_it_is_set(launch):
    host = launch()
    host.context.settings.choose(JUNIOR, Choices.little_ones(JUNIOR))
    open_rules(host.context, JUNIOR, host.context.home)
    assert "For 1000 milliseconds" in page(host, "The referee")


def test_every_ending_is_described():
    assert set(endings()) == set(Ending)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_rules_agree_with_the_pictures(game):
    examples = [
        rule.pieces
        for rule in look_of(game).ringing
        if rule.pieces[-1] in (pictograms.BELL, NO_BELL)
    ]
    assert len(examples) >= 2
    for pieces in examples:
        cards = tuple(one for one in pieces if isinstance(one, Card))
        assert game.read(cards, game.defaults).calls == (pieces[-1] == pictograms.BELL)


def test_the_keyboard_scrolls_starts_the_tutorial_and_comes_back_to_the_same_game(launch):
    host, left = launch(), []
    open_rules(host.context, CLASSIC, lambda: left.append(True))
    bar = host.screen.page.verticalScrollBar()
    host.until(bar.maximum)
    host.key(Qt.Key.Key_Down)
    assert bar.value() > 0
    host.key(Qt.Key.Key_Return)
    assert "Tutorial" in host.texts()
    host.key(Qt.Key.Key_Escape)
    assert host.find("Classic", QAbstractButton).isChecked()
    host.key(Qt.Key.Key_Escape)
    assert left
