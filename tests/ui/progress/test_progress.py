import shutil
import subprocess

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog

from halli_qt.storage.classes import ClassStore
from halli_qt.ui.classes import open_classes
from tests.classroom.saved_games import seat_of, store_race


@pytest.fixture
def host(launch):
    store = ClassStore(pytest.fail)
    people = [("=1+1", "fox", 5), ("Léa", "cat", None)]
    people += [(f"Player {number}", "dog", None) for number in range(1, 41)]
    one, two, *_ = store.add_pupils(store.add_group("CP/CE1").id, people)
    for day in (2, 9):
        store_race(seat_of(one), seat_of(two), f"2026-03-{day:02}T09:00:00+01:00")
    host = launch()
    open_classes(host.context)
    host.click("CP/CE1")
    host.click("Progress")
    host.until(lambda: host.screen.progress)
    return host


@pytest.fixture
def export(host, monkeypatch):
    def save(button, path):
        monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(path), ""))
        host.click(button)

    return save


def test_the_table_and_the_charts(host):
    table, charts = host.screen.table, host.find("Charts")
    cells = [[table.item(line, place).text() for place in range(6)] for line in range(3)]
    assert cells == [
        ["Everyone", "–", "2", "2", "0", "0.65 s"],
        ["=1+1", "2", "2", "0", "0", "0.50 s"],
        ["Léa", "2", "0", "2", "0", "0.80 s"],
    ]
    everyone = charts.grab().toImage()
    host.key(Qt.Key.Key_Down)
    assert charts.accessibleDescription().startswith("=1+1")
    assert charts.grab().toImage() != everyone


def test_the_csv_report(export, tmp_path):
    export("Save for Excel…", tmp_path / "report")
    lines = (tmp_path / "report.csv").read_text("utf-8-sig").splitlines()
    assert lines[1:3] == ["'=1+1;5;2;0;2;0;0;0;0;0;0;0;0;2;500", "Léa;;2;0;0;2;0;0;0;0;0;0;0;2;800"]
    assert [line.split(";")[0] for line in lines[11:13]] == ["Player 9", "Player 10"]


def test_the_pdf_report(export, tmp_path):
    export("Save as PDF…", path := tmp_path / "report.pdf")
    assert path.read_bytes().count(b"/Type /Page\n") == 3
    if not shutil.which("pdftotext"):
        pytest.skip("its text can only be checked with pdftotext")
    text = subprocess.run(["pdftotext", path, "-"], capture_output=True, check=True).stdout.decode()
    assert all(part in text for part in ("CP/CE1", "=1+1", "Player 40", "0.80 s", "9 Mar"))


def test_a_report_that_cannot_be_saved_says_so(host, export, tmp_path):
    (tmp_path / "taken.csv").mkdir()
    export("Save for Excel…", tmp_path / "taken.csv")
    assert "cannot be saved" in host.window.notice.text()
