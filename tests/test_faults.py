"""What a real afternoon does to files and folders. Each gets a message, and play goes on."""

import shutil
import sys
from dataclasses import replace
from functools import partial
from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QListWidget, QWidget

from halli_qt.app import App
from halli_qt.flow.phases import Command, Phase
from halli_qt.rules.games import EXTREME
from halli_qt.storage.classes import ClassStore
from halli_qt.storage.folder import DataFolder
from halli_qt.storage.record_reader import read_record
from halli_qt.storage.settings import Settings
from halli_qt.ui.shell.home import HomeScreen
from tests.bells.support import input_process_without_devices
from tests.support import tournaments as cup
from tests.support.adult import pass_gate
from tests.support.playing import Host
from tests.support.records import position

PIG = position(EXTREME, "pig plum2 plum3", "lemon1 lemon2 lemon3")


@pytest.fixture
def launch(launch):
    return partial(launch, saving_thread=True)


def plays(host):
    host.start(PIG)
    host.flip()
    return host.ring(0) == "won"


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
def test_a_full_disk(launch, monkeypatch):
    monkeypatch.setattr(
        "halli_qt.flow.programmes.quick_game.new_record_path", lambda _: Path("/dev/full")
    )
    host = launch()
    assert plays(host)
    host.until(lambda: "No space left" in host.window.notice.text())


def test_a_data_folder_that_goes_away_in_a_game_gets_the_whole_record_again(launch, home):
    host = launch()
    host.start(PIG)
    host.flip()
    (home / "records").rename(home / "gone")
    assert host.ring(0) == "won"
    assert host.replayed().table == host.table


@pytest.mark.parametrize(
    ("content", "message"), [(b"\0\0\0", "set aside"), (b'{"format": 99}', "newer halli-qt")]
)
@pytest.mark.slow(sample_every=2)
def test_damaged_or_newer_settings(launch, home, content, message):
    home.mkdir()
    (home / "settings.json").write_bytes(content)
    host = launch()
    host.until(lambda: message in host.window.notice.text())
    assert plays(host)
    assert content in [file.read_bytes() for file in home.glob("settings.json*")]


@pytest.mark.slow
def test_a_second_copy_says_so_and_leaves_the_first_ones_game_alone(launch):
    host = launch()
    host.start(PIG)
    second = App(input_command=input_process_without_devices())
    try:
        second.navigator.begin()
        second.window.show()
        host.until(lambda: "already open" in second.window.notice.text())
        assert not Host._named(second.window, "Carry on the game", QWidget)
    finally:
        second.close()
    host.flip()
    assert host.ring(0) == "won"


@pytest.mark.parametrize("left", [b"", b"4711\nhalli-qt\nanother-computer\n\n\n"])
@pytest.mark.slow(sample_every=2)
def test_a_lock_that_was_left_behind_blocks_nothing(launch, home, left):
    launch().start(PIG)
    launch().app.folder.close()
    (home / "running.lock").write_bytes(left)
    host = launch()
    assert not host.window.notice.text()
    host.click("Carry on the game")
    assert host.match.header.setup == PIG


def test_a_second_copy_changes_no_shared_file_until_the_first_has_quit(launch, home):
    first = DataFolder(pytest.fail)
    first.claim()
    settings, store = Settings(first), ClassStore(first)
    settings.prefer(volume=10)
    host = launch()
    host.click("Class")
    assert isinstance(host.screen, HomeScreen)
    store.add_group("Papillons")
    settings.store("practice", {"seconds": 5})
    shared = {path: path.read_bytes() for path in (store.path, home / "settings.json")}
    assert plays(host)
    assert host.replayed().table == host.table
    assert {path: path.read_bytes() for path in shared} == shared

    first.close()
    host.navigator.home()
    host.click("Class")
    host.find("Papillons")
    host.app.folder.save(30)
    merged = Settings(DataFolder(pytest.fail))
    assert merged.section("practice") == {"seconds": 5}
    assert merged.section("last_game")


@pytest.mark.parametrize("as_released", [False, True])
@pytest.mark.parametrize("carry", [shutil.move, shutil.copytree])
def test_a_game_carries_on_in_the_folders_new_place(
    headless, home, monkeypatch, carry, as_released
):
    host = headless()
    host.start(PIG)
    host.flip()
    old, settings = host.match.path, host.session.settings
    before = old.read_bytes()
    if as_released:
        settings.store("last_game", settings.section("last_game") | {"record": str(old)})
    else:
        assert settings.section("last_game")["record"] == f"records/{old.name}"
    monkeypatch.setenv("HALLI_QT_HOME", str(new := home.with_name("new")))
    headless()
    carry(home, new)
    host = headless()
    host.carry_on()
    host.session.do(Command.STOP)
    host.until_phase(Phase.OVER)
    assert (host.match.path, host.replayed().table.over) == (new / "records" / old.name, True)
    assert not home.exists() or old.read_bytes() == before


def test_lost_classes_are_restored_at_the_start_with_a_message(launch, home):
    ClassStore(DataFolder(pytest.fail)).add_group("Papillons")
    (home / "classes.sqlite").unlink()
    host = launch()
    host.until(lambda: "classes were restored" in host.window.notice.text())
    assert b"Papillons" in (home / "classes.sqlite").read_bytes()


def test_an_empty_database_gets_a_message(launch, home):
    home.mkdir()
    (home / "classes.sqlite").touch()
    host = launch()
    host.click("Class")
    host.until(lambda: "classes.sqlite.damaged-1" in host.window.notice.text())


@pytest.fixture
def unsaved(launch, home):
    """The app, with a game and a group that could not be written."""
    home.write_text("a file where the folder should be")
    host = launch()
    host.session.open_classes().add_group("Papillons")
    assert plays(host)
    return host


def test_an_unsaved_game_can_be_carried_on_and_looked_at(unsaved):
    table = unsaved.table
    unsaved.navigator.home()
    unsaved.click("Carry on the game")
    assert unsaved.table == table
    unsaved.navigator.home()
    unsaved.click("Past games")
    unsaved.click("Ring by ring")
    assert type(unsaved.screen).__name__ == "ReviewScreen"


def test_quitting_offers_another_place(unsaved, home, monkeypatch):
    record, places = unsaved.match.record, [home.parent, home]
    monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: str(places.pop()))
    assert not unsaved.window.close()
    assert any(text.startswith("Changes to the groups\n1 game") for text in unsaved.texts())
    unsaved.click("Try again")
    unsaved.click("Save somewhere else…")
    assert unsaved.screen.cover is None
    unsaved.click("Save somewhere else…")
    unsaved.click("Quit")
    assert not unsaved.window.isVisible()
    (copy,) = home.parent.glob("halli-qt *")
    assert [read_record(path).events for path in copy.glob("records/*")] == [record.events]
    assert b"Papillons" in (copy / "classes.sqlite").read_bytes()


def test_quitting_asks_nothing_once_the_disk_works_again(unsaved, home):
    home.unlink()
    assert unsaved.window.close()
    assert [one.name for one in ClassStore(DataFolder(pytest.fail)).groups()] == ["Papillons"]


def test_the_host_may_quit_without_saving(unsaved):
    unsaved.window.close()
    unsaved.click("Quit and lose it")
    assert unsaved.window.isVisible()
    pass_gate(unsaved.screen)
    assert not unsaved.window.isVisible()


@pytest.mark.slow
def test_a_tournament_that_everyone_has_left_asks_who_is_here(launch):
    host = launch()
    store, pupils = cup.set_up(host, 4)
    cup.start(host)
    host.navigator.home()
    for pupil in pupils:
        store.update(replace(pupil, absent=True))
    host.click("Carry on with the class")
    assert "Too few players are here" in host.texts()
    register = host.find("Who is here", QListWidget)
    for row in (0, 1):
        register.item(row).setCheckState(Qt.CheckState.Checked)
    host.click("Carry on")
    assert len(cup.called(host)) == 2
