import pytest
from PySide6.QtCore import Qt

from halli_qt.flow.phases import Phase
from halli_qt.rules.games import GAMES

KEYS = "qpz"


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.slow(sample_every=3)
def test_a_game_from_launch_to_winner_with_one_click_and_keys(launch, name):
    host = launch(speed=0.1)
    host.session.new_seed = lambda: 5
    host.click(name.capitalize())
    for key in KEYS:
        if key == KEYS[-1]:  # not sooner, or a busy machine would start without this player
            host.session.clock.speed = 40
        host.key(key)

    def react():
        """The first player sees every call. The last makes one mistake."""
        if host.session.phase is not Phase.WATCHING:
            return
        table, rings, setup = host.table, host.match.referee.rings, host.match.header.setup
        settled = any(table.visible)
        if settled and setup.game.read(table.visible, setup.options).calls:
            host.key(KEYS[table.still_in[0]])
        elif settled and not any(ring.verdict == "wrong" for ring in rings):
            host.key(KEYS[2])

    host.session.changed.connect(react)
    host.until_phase(Phase.OVER, seconds=120)
    host.session.changed.disconnect(react)
    replayed = host.replayed()
    assert {"won", "wrong"} <= {ring.verdict for ring in replayed.rings}
    assert replayed.table == host.table
    host.assert_screen_shows(replayed.table)
    assert replayed.table.winners == [0]
    host.until(lambda: "Fox wins!" in host.texts())
    assert {Phase.DEALING, Phase.EXPLAINING} <= set(host.phases)

    first_record = host.match.path
    host.key(Qt.Key.Key_Return)
    assert host.phases.count(Phase.DEALING) == 2
    assert host.match.path != first_record
