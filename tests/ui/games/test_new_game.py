"""A game is one file of rules and one for its look. This one has cards and reasons of its own."""

import json
from pathlib import Path

import pytest
from PySide6.QtCore import Qt

from halli_qt import cli
from halli_qt.flow.phases import Command, Phase
from halli_qt.rules import games
from halli_qt.rules.events import Act, Event
from halli_qt.rules.setup import Setup
from halli_qt.storage.record import Header, Pacing, Player, Record
from halli_qt.storage.record_writer import record_bytes, records_folder
from halli_qt.ui import games as looks
from halli_qt.ui.common import art

KEYS = "qwertyui"
TOY = Path(__file__).parent / "toy"


@pytest.fixture(autouse=True)
def dice(monkeypatch):
    """Puts the two files into their packages, and does nothing else."""
    monkeypatch.setattr(games, "__path__", [*games.__path__, str(TOY / "rules")])
    monkeypatch.setattr(looks, "__path__", [*looks.__path__, str(TOY / "ui")])
    monkeypatch.setitem(games.GAMES, "dice", games.find_games()["dice"])
    return games.GAMES["dice"]


@pytest.mark.slow
def test_eight_play_it_and_look_back_at_it(launch, dice):
    host = launch(speed=30)
    host.session.random.seed(1)
    host.click("Dice")
    host.session.do(Command.WAIT)
    for key in KEYS:
        host.key(key)
    host.click("Start")

    def react():
        if host.session.phase is Phase.WATCHING and dice.read(host.table.visible, None).calls:
            host.key(KEYS[-1])
        return host.session.phase is Phase.OVER

    host.until(react, seconds=120)
    assert (host.replayed().table, host.table.winners) == (host.table, [7])
    host.assert_screen_shows(host.table)
    assert art.card_pixmap(games.parse_card("die-3"), 70).toImage().pixelColor(9, 9).blue() == 120
    host.click("See each ring")
    host.until(lambda: "Opposite" in host.screen.reasons.text() or host.key(Qt.Key.Key_Right))


def test_its_record_replays_and_its_skill_reaches_progress(launch, dice, capsys):
    host = launch()
    store = host.session.open_classes()
    ana, _ = store.add_pupils(store.add_group("MS").id, [("Ana", "fox", 5), ("Ben", "duck", 5)])
    piles = tuple((games.parse_card(name),) * 30 for name in ("die-2", "die-5"))
    players = (Player("Ana", ids=(ana.id,)), Player("Robot"))
    turn = ((0, Act.FLIP, 0), (2000, Act.FLIP, 1), (2900, Act.RING, 0))
    records_folder().mkdir(parents=True, exist_ok=True)
    for day in range(10, 30):
        header = Header(Setup(dice, piles, dice.defaults), players, Pacing(2000), f"2026-01-{day}")
        path = records_folder() / f"{day}.jsonl"
        path.write_bytes(record_bytes(Record(header, [Event(*one) for one in turn])))
    assert cli.main(["replay", "--json", str(path)]) == 0
    assert json.loads(capsys.readouterr().out)["rings"][0]["verdict"] == "won"

    for name in ("Class", "MS", "Progress"):
        host.click(name)
    host.until(lambda: host.screen.progress)
    skill = host.screen.progress[ana.id].total.by_skill()["opposites"]
    assert skill.by_detail()["2"].seen.total() == 20
    assert host.screen.table.horizontalHeaderItem(1).text() == "Opposite\nfaces"


@pytest.mark.slow
def test_it_has_a_rules_page_a_tutorial_and_practice(launch):
    host = launch(speed=30)
    host.click("How to play")
    host.click("Dice")
    host.until(lambda: "Ring for opposite faces." in host.texts())
    host.click("Learn it in a minute")
    host.until(lambda: host.session.phase is Phase.TUTORIAL_OVER or host.key("q"))
    host.click("Practise")
    host.until(lambda: any("pposite faces." in text for text in host.texts()))
