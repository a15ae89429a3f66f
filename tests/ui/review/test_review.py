from dataclasses import replace

import pytest
from PySide6.QtCore import Qt

from halli_qt.rules.events import Act, Event
from halli_qt.rules.games import CLASSIC, GAMES
from halli_qt.rules.table import Area, PileSpot
from halli_qt.storage.folder import DataFolder
from halli_qt.storage.record import Header, Pacing, Player, Record
from halli_qt.storage.record_writer import new_record_path, record_bytes
from halli_qt.storage.settings import Choices
from halli_qt.storage.tournament import Heat, Terms, Tournament, Turn
from halli_qt.storage.tournament_file import TournamentFile
from halli_qt.ui.review import open_review
from tests.support.records import bot_game, position

FLIP, RING, RIGHT = Act.FLIP, Act.RING, Qt.Key.Key_Right
SETUP = position(CLASSIC, "banana2 plum1 plum2", "banana3 lemon5 plum1", "banana1 plum4 plum1")
HEADER = Header(SETUP, (Player("Léa"), Player("<b>Tom"), Player("")), Pacing(2000))
EVENTS = [
    *((1000, FLIP, 0), (2000, FLIP, 1), (2040, RING, 0), (3000, FLIP, 2), (3200, RING, 1)),
    *((3600, RING, 2), (5000, Act.UNDO), (7000, FLIP, 0), (8000, FLIP, 1)),
    *((8400, RING, 0), (8412, RING, 1), (10_000, Act.STOP)),
]


def review(host, events=EVENTS):
    open_review(host.context, Record(HEADER, [Event(*one) for one in events]), host.context.home)
    return host.screen


def test_each_verdict_shows_the_cards_as_they_lay_and_why(launch):
    host = launch()
    screen = review(host)
    for headline, why, cards in [
        ("Léa rang too early", "came 40 ms after", "banana2 banana3 None"),
        ("<b>Tom was forgiven", "200 ms before. For 300 ms", "banana2 banana3 banana1"),
        ("Whale rang, and the host undid it", "bananas add up to 6", "banana2 banana3 banana1"),
        ("Léa won the round", "400 ms after the last card. It won 5", "plum1 lemon5 banana1"),
        ("Léa wins!", "", "None None None"),
    ]:
        assert screen.headline.text() == headline
        assert why in screen.reasons.text()
        assert " ".join(map(str, host.scene.table.visible)) == cards
        host.assert_screen_shows(host.scene.table)
        host.key(RIGHT)


def test_the_lights_outlast_a_resize(launch):
    host = launch()
    review(host).slider.setValue(3)
    host.window.resize(1400, 900)
    host.until(lambda: host.scene.width() == 1400)
    lit = [host.scene.piles[PileSpot(Area.FACE_UP, seat)].opacity() == 1 for seat in range(3)]
    assert lit == [False, True, False]


def test_a_game_with_no_ring_shows_its_end(launch):
    assert review(launch(), []).headline.text() == "This game was not finished"


@pytest.mark.parametrize("said_by", ["nothing", "the record", "an older tournament file"])
@pytest.mark.slow(sample_every=2)
def test_past_games_keeps_a_hidden_ranking_hidden(launch, said_by):
    header, path = replace(HEADER, ranked=said_by != "the record"), new_record_path("extreme")
    events = [*(Event(*one) for one in EVENTS[:3]), Event(10**6, Act.STOP)]
    path.parent.mkdir(parents=True)
    path.write_bytes(record_bytes(Record(header, events)))
    if said_by == "an older tournament file":
        game, heat = header.setup.game, Heat((Turn(0, 0), Turn(1, 0)), record=path.name)
        terms, choices = Terms(game, ranked=False), Choices.printed(game)
        TournamentFile(DataFolder(pytest.fail)).save(
            Tournament("g", terms, choices, 1, [[], []], heats=[heat])
        )
    host = launch()
    host.click("Past games")
    if said_by == "an older tournament file":
        host.click("Its games")
        host.key(Qt.Key.Key_Down)
    host.click("Ring by ring")
    host.key(Qt.Key.Key_End)
    assert (host.screen.headline.text() == "Well played, everyone!") == (said_by != "nothing")


def test_the_largest_times_that_a_record_allows(launch):
    screen = review(launch(), [(1, FLIP, 0), (1.7e308, RING, 1)])
    assert screen.headline.text() == "<b>Tom rang wrongly"
    assert screen.view.width() == screen.width()


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
@pytest.mark.slow(sample_every=3)
def test_a_whole_game_has_a_reason_at_every_ring(launch, game):
    host = launch()
    open_review(host.context, bot_game(game, seed=2, limit=120_000), host.context.home)
    screen = host.screen
    assert screen.slider.maximum() > 3
    for _ in range(screen.slider.maximum()):
        assert screen.reasons.text()
        host.key(Qt.Key.Key_Return)
    assert "win" in screen.headline.text()
