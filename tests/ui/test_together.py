import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from halli_qt.flow.session import Phase
from halli_qt.rules.bots import Level
from halli_qt.rules.games import EXTREME, JUNIOR
from halli_qt.storage.record import Player
from halli_qt.ui.board import tiles
from halli_qt.ui.board.together_view import TogetherView
from halli_qt.ui.common.sound import Sound
from halli_qt.ui.learn import open_rules
from tests.support.tour_together import start

KEYS = "abcdef"


def seated(launch):
    host = launch(speed=2)
    host.click("Extreme")
    for key in KEYS:
        host.key(key)
    return host


def test_more_than_the_game_seats_are_told_and_only_the_host_drops_any(launch):
    host = seated(launch)
    lineup = host.session.lineup
    assert "The printed game seats 4. With more, you play all together." in host.texts()
    host.click("All together")
    host.click("Cancel")
    assert (len(lineup.seats), host.find("All together").isChecked()) == (6, True)
    host.click("Car")
    host.click("Remove player 6")
    assert (len(lineup.seats), host.screen.cover) == (5, None)
    host.click("All together")
    host.click("Printed rules")
    host.click("Start")
    assert (len(host.match.header.players), host.match.header.setup.mode.name) == (4, "table")


def test_a_hold_tells_nothing_until_it_ends_and_the_game_can_be_looked_back_on(launch):
    host, heard = seated(launch), []
    host.context.sounds.play = heard.append
    start(host, EXTREME, "pig", "lemon1", "pig", "pig")
    board = host.screen.board
    host.flip()
    heard.clear()
    host.key("f")
    QTest.mouseClick(board, Qt.MouseButton.LeftButton, pos=board.tile_spots[1].center().toPoint())
    assert [seat for seat, tile in enumerate(board.tiles) if tile.badge == "table/bell"] == [1, 5]
    assert ({tile.text for tile in board.tiles}, heard) == ({"0"}, [Sound.BELL])
    host.until(lambda: host.table.scores[5])
    assert (board.tiles[5].text, board.tiles[5].change) == ("10", "+10")
    host.key(Qt.Key.Key_Escape)
    assert not any(face.card for face in board.faces)
    host.click("End the game and count")
    host.click("Yes, end it")
    host.until_phase(Phase.OVER)
    host.click("Play again")
    assert host.screen.board.tiles[5].text == "0"

    host.navigator.home()
    host.click("Past games")
    model = host.screen.games.model()
    assert model.index(0, 1).data() == "Extreme, all together"
    host.screen.open_file(
        next(path for path in map(model.path, (0, 1)) if b"stop" in path.read_bytes())
    )
    assert host.screen.view.tiles[5].change == "+10"
    host.click("Next ring")
    assert host.screen.view.tiles[5].badge == "icons/crown"


@pytest.mark.parametrize("size", [(1024, 716), (1920, 1005)])
def test_cards_stay_large_and_tiles_apart_for_any_number(qtbot, size):
    for count in (2, 3, 9, 19, 26, 32):
        looks = tiles.distinct_looks([Player("", "robot", bot=Level.ADULT)] * count)
        assert len({look.avatar for look in looks}) == count
        view = TogetherView([tiles.Tile(look, "100") for look in looks])
        qtbot.addWidget(view)
        view.resize(*size)
        view.grab()
        spots = [*view.card_spots, *view.tile_spots]
        assert min(spot.height() for spot in view.card_spots) > 0.39 * size[1]
        assert min(spot.height() for spot in view.tile_spots) > 0.1 * size[1]
        assert all(view.rect().toRectF().contains(spot) for spot in spots)
        assert not any(a.intersects(b) for n, a in enumerate(spots) for b in spots[:n])


def test_the_rules_page_gives_the_referees_numbers(launch):
    host = launch()
    open_rules(host.context, JUNIOR, host.context.home)
    host.click("All together")
    host.until(lambda: "Points" in host.texts())
    host.screen.page.widget().grab()
    page = " ".join(host.texts())
    for words in ("2 to 32", "1 s (3 s", "After 5 minutes", "scores 10", "200 milli", "costs 3"):
        assert words in page
