import shutil
import subprocess
from datetime import datetime
from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QDesktopServices
from PySide6.QtPrintSupport import QPrintDialog
from PySide6.QtWidgets import QApplication, QFileDialog, QLabel, QListWidget, QPlainTextEdit

from halli_qt.storage import opened_reports
from halli_qt.storage.classes import ClassStore
from halli_qt.storage.erasing import erase
from halli_qt.storage.folder import DataFolder
from halli_qt.storage.practice_file import PracticeFile, PracticeRound
from halli_qt.ui.classes import open_classes
from halli_qt.ui.progress.details import DetailsPanel
from tests.classroom.saved_games import seat_of, store_race


@pytest.fixture
def host(launch):
    store = ClassStore(DataFolder(pytest.fail))
    people = [("=1+1", "fox", 5), ("Léa", "cat", None)]
    people += [(f"Player {number}", "dog", None) for number in range(1, 41)]
    one, two, *_ = store.add_pupils(store.add_group("CP/CE1").id, people)
    for day in (2, 9) * 5:
        store_race(seat_of(one), seat_of(two), f"2026-03-{day:02}T09:00:00+01:00")
    calls = {"make-5/1+4": 6, "make-5/2+3": 6}
    counts = {"calls": calls, "seen": {"make-5/1+4": 5}}
    missed = PracticeRound(two.id, "classic", datetime(2026, 3, 10, 9), counts, "key", "make-5")
    PracticeFile(store.folder).keep_all({"key": missed})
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


def text_of(pdf):
    if not shutil.which("pdftotext"):
        pytest.skip("its text can only be checked with pdftotext")
    done = subprocess.run(["pdftotext", pdf, "-"], capture_output=True, check=True)
    return done.stdout.decode().replace("\xa0", " ")


def pages_in(pdf):
    return pdf.read_bytes().count(b"/Type /Page\n")


def cells(host, lines):
    table = host.screen.table
    places = range(table.columnCount())
    return [[table.item(line, place).text() for place in places] for line in lines]


def told(host):
    QApplication.processEvents()
    labels = host.screen.findChild(DetailsPanel).findChildren(QLabel)
    return "\n".join(one.text() for one in labels if one.isVisible())


def test_whoever_needs_help_comes_first_with_what_they_miss(host):
    assert cells(host, (1, 2, 3)) == [
        ["Léa", "100%", "42%"],
        ["=1+1", "100%", "–"],
        ["Player 1", "–", "–"],
    ]
    assert "Make 5\nTo help: Léa." in told(host)
    host.key(Qt.Key.Key_Down)
    assert "Make 5 · Needs help\nSaw 5 of 12. Often misses: 2 + 3." in told(host)


def test_any_practice_or_game_can_be_discarded_for_one_child(host):
    def discard_the_latest():
        host.find("Games and practice", QListWidget).setCurrentRow(0)
        host.click("Discard…")
        host.click("Discard")

    host.key(Qt.Key.Key_Down)
    host.click("History…")
    latest = host.find("Games and practice", QListWidget).item(0).text()
    assert latest == "10 March 2026, 09:00 · Practice · Make 5\nSaw 5 of 12."
    for _ in range(4):
        discard_the_latest()
    host.click("Close")
    assert "Pairs · Too little to tell\nSaw 7 of 7." in told(host)
    host.key(Qt.Key.Key_Escape)
    host.click("Progress")
    host.until(lambda: host.screen.progress)
    assert cells(host, (1, 2)) == [["Léa", "?"], ["=1+1", "100%"]]


def test_the_parents_page_has_sentences_and_the_comment(host, export, tmp_path):
    host.key(Qt.Key.Key_Down)
    host.click("Comment…")
    host.find("Comment", QPlainTextEdit).setPlainText("x" * 601)
    assert not host.find("Save").isEnabled()
    host.find("Comment", QPlainTextEdit).setPlainText("<b>Well done!")
    host.click("Save")
    export("Save as PDF…", path := tmp_path / "report.pdf")
    said = ("Léa can match two colours.", "Léa is still learning to make 5.", "To work on: 2 + 3.")
    assert all(part in text_of(path) for part in (*said, "<b>Well done!"))


def test_the_csv_report(export, tmp_path):
    export("Save for Excel…", tmp_path / "report")
    lines = (tmp_path / "report.csv").read_text("utf-8-sig").splitlines()
    assert "Make 5;Make 5 – Chances to ring;Make 5 – Saw;" in lines[0]
    assert lines[1:4] == [
        "Léa;;10;0;1;0;800;;Can do it;10;10;0;0;;;Needs help;12;5;0;0;;'2 + 3",
        "'=1+1;5;10;0;0;0;500;;Can do it;10;10;0;0;;;;;;;;;",
        "Player 1;;0;0;0;0" + ";" * 16,
    ]
    assert [line.split(";")[0] for line in lines[11:13]] == ["Player 9", "Player 10"]


def test_the_pdf_report_has_the_table_and_a_page_for_each_who_played(export, tmp_path):
    export("Save as PDF…", path := tmp_path / "report.pdf")
    assert pages_in(path) == 4
    text = text_of(path)
    assert all(part in text for part in ("CP/CE1", "=1+1", "Player 40", "42%", "9 March"))


def test_open_shows_one_childs_page_that_names_no_other(host, monkeypatch):
    urls = []
    monkeypatch.setattr(QDesktopServices, "openUrl", urls.append)
    host.screen.table.setCurrentCell(1, 0)
    host.click("Open")
    assert "No PDF viewer" in host.window.notice.text()
    path = Path(urls[0].toLocalFile())
    assert (path.name, pages_in(path)) == ("Halli Galli Léa.pdf", 1)
    assert "Léa can match" in text_of(path)
    assert "=1+1" not in text_of(path)


def test_print_sends_the_chosen_pages_or_says_that_it_failed(host, monkeypatch, tmp_path):
    def choose(dialog):
        dialog.printer().setOutputFileName(str(path))
        dialog.printer().setFromTo(3, 4)
        return 1

    monkeypatch.setenv("CUPS_SERVER", str(tmp_path / "no-printers"))
    monkeypatch.setattr(QPrintDialog, "exec", choose)
    path = tmp_path / "missing" / "printed.pdf"
    host.click("Print…")
    assert "Printing failed" in host.window.notice.text()
    path = tmp_path / "printed.pdf"
    host.click("Print…")
    assert pages_in(path) == 2
    assert "Player 40" not in text_of(path)


def test_a_report_that_cannot_be_saved_says_so(host, export, tmp_path):
    (tmp_path / "taken.csv").mkdir()
    export("Save for Excel…", tmp_path / "taken.csv")
    assert "cannot be saved" in host.window.notice.text()


def test_saving_follows_the_selection(host, export, tmp_path):
    host.screen.table.setCurrentCell(1, 0)
    export("Save as PDF…", pdf := tmp_path / "report.pdf")
    export("Save for Excel…", table := tmp_path / "report.csv")
    assert [line.split(";")[0] for line in table.read_text("utf-8-sig").splitlines()] == [
        "Name",
        "Léa",
    ]
    assert pages_in(pdf) == 1 and "Léa" in text_of(pdf) and "=1+1" not in text_of(pdf)


def test_an_opened_report_goes_when_a_child_is_erased(host, monkeypatch, home):
    urls = []
    monkeypatch.setattr(QDesktopServices, "openUrl", urls.append)
    host.click("Open")
    path = Path(urls[0].toLocalFile())
    assert path.exists() and path.is_relative_to(home)
    store = ClassStore(host.context.session.folder)
    assert erase(store, store.pupils(store.groups()[0].id)[:1]).obstacle is None
    assert not path.exists()


def test_an_opened_report_that_a_crash_left_goes_at_the_next_start(launch):
    path = opened_reports.write("Léa.pdf", b"%PDF")
    launch()
    assert not path.exists()
