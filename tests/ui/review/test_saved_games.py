import os
import shutil
from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog

from halli_qt.storage.record import MOST_BYTES
from halli_qt.storage.record_reader import read_record
from halli_qt.storage.record_writer import records_folder
from halli_qt.storage.tournament import Format
from halli_qt.ui.review import open_saved_games
from tests.support.lesson import open_lesson, play_out, say_ready
from tests.support.records import jsonl

HEADER = {"format": 1, "game": "extreme", "players": ["Ana", "Ben"], "piles": [["pig"] * 2] * 2}
DAMAGED = "The text is damaged, or is not part of a game record."
PLAY = ({"t": 1, "flip": 0}, {"t": 500, "ring": 0})


def save(name, data):
    records_folder().mkdir(parents=True, exist_ok=True)
    (path := records_folder() / f"{name}.jsonl").write_bytes(data)
    return path


def game_of(name):
    return jsonl(HEADER | {"players": [name, "Ben"]}, *PLAY)


def test_newest_first_and_back_to_the_same_row(launch):
    save("2026-03-01_09-00-00_extreme_a", game_of("March"))
    save("2026-01-01_09-00-00_extreme_b", game_of("January"))
    os.utime(save("copied in", game_of("February")), (1_770_000_000,) * 2)
    host = launch()
    open_saved_games(host.context, host.context.home)
    model = host.screen.games.model()
    names = [model.index(row, 2).data() for row in range(model.rowCount())]
    assert names == ["March, Ben", "February, Ben", "January, Ben"]
    host.key(Qt.Key.Key_Down)
    host.key(Qt.Key.Key_Return)
    assert "February won the round" in host.texts()
    host.key(Qt.Key.Key_Escape)
    assert host.screen.games.currentIndex().row() == 1


def rows(host):
    games, found = host.screen.games, []
    entry = games.topLevelItem(0)
    while entry:
        found.append([entry.text(column).strip() for column in (1, 2, 3)])
        entry = games.itemBelow(entry)
    return found


def test_winners_show_but_not_for_a_heat_whose_ranking_may_have_been_hidden(launch):
    won = (PLAY[0], {"t": 100, "flip": 1}, PLAY[1], {"t": 5000, "stop": True})
    save("2026-01-04_09-00-00", jsonl(HEADER, *won))
    save("2026-01-03_09-00-00", jsonl(HEADER, *PLAY))
    save("2026-01-02_09-00-00", jsonl(HEADER | {"ranked": False}, *won))
    save("2026-01-01_09-00-00", jsonl(HEADER | {"seats": [{"ids": ["a"]}, {"ids": ["b"]}]}, *won))
    host = launch()
    open_saved_games(host.context, host.context.home)
    assert [row[2] for row in rows(host)] == ["Ana", "Not finished", "", ""]


@pytest.mark.slow
def test_each_tournament_is_one_entry_that_opens_into_its_games(launch, headless):
    room, winners = headless(), []
    for form, ranked in ((Format.KNOCK_OUT, True), (Format.RELAY, True), (Format.ROTATION, False)):
        runner = open_lesson(room, [8] * 5, format=form, ranked=ranked, minutes=1)
        while not runner.contest.tournament.finished:
            say_ready(room)
            play_out(room)
            runner.go_on()
        best = [one.team for one in runner.contest.standings() if one.place == 1]
        winners.append(", ".join(runner.view().sides[team].name for team in best) if ranked else "")
        runner.leave()
    room.session.folder.close()
    host = launch()
    open_saved_games(host.context, host.context.home)
    kinds = ["Knock-out · Extreme", "Relay · Extreme", "Tournament · Extreme"]
    listed = [(row[0], row[2]) for row in rows(host)]
    assert sorted(listed) == list(zip(kinds, winners, strict=True))
    at = listed.index((kinds[0], winners[0]))
    host.screen.games.setCurrentItem(host.screen.games.topLevelItem(at))
    host.click("Its games")
    assert [row[0] for row in rows(host)[at + 1 : at + 4]] == ["Heat 1", "Heat 2", "The final"]
    host.key(Qt.Key.Key_Down)
    host.key(Qt.Key.Key_Return)
    host.key(Qt.Key.Key_Escape)
    assert host.screen.games.currentItem().text(1).strip() == "Heat 1"
    host.key(Qt.Key.Key_Up)
    host.key(Qt.Key.Key_Return)
    assert len(rows(host)) == 3


def test_the_first_releases_tournament_is_one_entry_too(launch, home):
    shutil.copytree(Path(__file__).parents[2] / "released/42e5d89/data", home)
    host = launch()
    open_saved_games(host.context, host.context.home)
    assert [row[0].startswith("Tournament") for row in rows(host)].count(True) == 1


def test_only_the_rows_on_screen_are_read(launch, monkeypatch):
    for number in range(500):
        save(f"2026-01-01_09-00-00_extreme_{number}", game_of("Ana"))
    read = []
    monkeypatch.setattr(
        "halli_qt.storage.folder.read_record",
        lambda path: read.append(path) or read_record(path),
    )
    host = launch()
    open_saved_games(host.context, host.context.home)
    host.screen.grab()
    assert 0 < len(read) < 50


def test_a_bad_record_is_listed_and_refused_with_its_line(launch):
    path = save("bad", data := jsonl(HEADER, *PLAY, {"t": 900, "ring": 7}))
    save("0000-00-00_00-00-00 no date", b"\xff")
    host = launch()
    open_saved_games(host.context, host.context.home)
    assert host.screen.games.model().index(1, 1).data() == "Cannot be read"
    host.click("Ring by ring")
    host.until(lambda: f"Line 4: {DAMAGED}" in host.texts())
    assert path.read_bytes() == data


def test_any_file_opens_even_if_a_crash_cut_it_short(launch, tmp_path, monkeypatch):
    (path := tmp_path / "from a friend.jsonl").write_bytes(game_of("Zoé") + b'{"t": 9')
    host = launch()
    open_saved_games(host.context, host.context.home)
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(path), ""))
    host.click("Open a file…")
    host.until(lambda: "Zoé won the round" in host.texts())
    assert "Line 4" in host.window.notice.text()


def test_each_refusal_names_its_cause(launch, tmp_path):
    host, path = launch(), tmp_path / "game.jsonl"
    open_saved_games(host.context, host.context.home)
    host.screen.open_file(path)
    assert "The file is missing or cannot be read." in host.texts()
    for data, message in {
        b"": f"Line 1: {DAMAGED}",
        b"\x89PNG\r\n": f"Line 1: {DAMAGED}",
        jsonl(HEADER, {"t": -1, "flip": 0}): f"Line 2: {DAMAGED}",
        jsonl(HEADER | {"format": 99}): "Line 1: The record is from a newer halli-qt.",
        bytes(MOST_BYTES + 1): "The file is too large for a record.",
    }.items():
        path.write_bytes(data)
        host.screen.open_file(path)
        assert message in host.texts()
