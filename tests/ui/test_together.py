import pytest
from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtTest import QTest

from halli_qt.flow.phases import Phase
from halli_qt.rules.bots import Level
from halli_qt.rules.games import EXTREME, JUNIOR
from halli_qt.storage.record import Player
from halli_qt.storage.record_writer import records_folder
from halli_qt.ui.board.layout_together import lay_out_together
from halli_qt.ui.board.seat import looks_of
from halli_qt.ui.common.sound import Sound
from halli_qt.ui.learn import open_rules
from tests.support.tour_together import start

KEYS = "abcdef"


def seated(launch):
    host = launch(speed=2)
    host.click("Extreme")
    for key in KEYS:
        host.key(key)
    host.click("Play all together")
    return host


def test_the_host_edits_one_of_a_crowd_and_goes_back_to_the_printed_game(launch):
    host = seated(launch)
    lineup = host.session.lineup
    assert (len(lineup.seats), host.find("All together").isChecked()) == (6, True)
    host.click("Car")
    host.click("Remove player 6")
    assert (len(lineup.seats), host.screen.cover) == (5, None)
    host.click("All together")
    assert "Waiting for a seat: 1" in host.texts()
    host.click("Start")
    assert (len(host.match.header.players), host.match.header.setup.mode.name) == (4, "table")


def test_options_show_only_what_is_in_force(launch):
    host = seated(launch)
    host.click("Options")
    assert host.find("Time limit").currentText() == "5 min"
    assert host.find("Cards turn").count() == 2
    assert {"The game ends", "A wrong ring costs"}.isdisjoint(host.texts())
    host.find("Time limit").setCurrentText("15 min")
    host.click("Done")
    host.click("Start")
    assert (len(host.match.header.players), host.match.header.pacing.time_limit_ms) == (6, 900_000)


@pytest.mark.slow
def test_a_hold_tells_nothing_until_it_ends_and_the_game_can_be_looked_back_on(launch):
    host, heard = seated(launch), []
    host.context.sounds.play = heard.append
    start(host, EXTREME, "pig", "lemon1", "pig", "pig")
    board = host.scene.scoreboard
    host.flip()
    heard.clear()
    host.key("f")
    tile = host.scene.spots.seats[1].area.center().toPoint()
    QTest.mouseClick(host.screen.view.viewport(), Qt.MouseButton.LeftButton, pos=tile)
    assert [seat for seat, tile in enumerate(board.tiles) if tile.badge == "table/bell"] == [1, 5]
    assert ({tile.text for tile in board.tiles}, heard) == ({"0"}, [Sound.BELL])
    host.until(lambda: board.tiles[5].change)
    assert (board.tiles[5].text, board.tiles[5].change) == ("first", "+10")
    host.key(Qt.Key.Key_Escape)
    assert not any(pile.face for pile in host.scene.piles.values())
    host.click("End the game and count")
    host.click("Yes, end it")
    host.until_phase(Phase.OVER)
    host.click("Play again")
    assert host.scene.scoreboard.tiles[5].text == "0"

    host.navigator.home()
    host.click("Past games")
    model = host.screen.games.model()
    assert model.index(0, 1).data() == "Extreme, all together"
    records = records_folder().glob("*.jsonl")
    host.screen.open_file(next(path for path in records if b"stop" in path.read_bytes()))
    assert host.scene.scoreboard.tiles[5].change == "+10"
    host.click("Next ring")
    assert host.screen.headline.text() == "Car wins!"


@pytest.mark.parametrize("size", [(1024, 716), (1920, 1005)])
def test_cards_stay_large_and_tiles_apart_for_any_number(qapp, size):
    for count in (2, 3, 9, 19, 26, 32):
        looks = looks_of([Player("", "robot", bot=Level.ADULT)] * count)
        assert count < 7 or len({look.avatar for look in looks}) == count
        layout = lay_out_together(QSizeF(*size), 4, range(count))
        tiles = [seat.area for seat in layout.seats]
        spots = [*layout.faces, *tiles, layout.bell, layout.strip]
        assert min(spot.height() for spot in layout.faces) > 0.39 * size[1]
        assert min(spot.height() for spot in tiles) > 0.1 * size[1]
        assert all(QRectF(0, 0, *size).contains(spot) for spot in spots)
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
