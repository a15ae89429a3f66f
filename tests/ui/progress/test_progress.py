import shutil
import subprocess
from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QDesktopServices
from PySide6.QtPrintSupport import QPrintDialog
from PySide6.QtWidgets import QFileDialog

from halli_qt.classroom.tally import Tally
from halli_qt.storage import opened_reports
from halli_qt.storage.classes import ClassStore
from halli_qt.storage.erasing import erase
from halli_qt.storage.folder import DataFolder
from halli_qt.ui.classes import open_classes
from halli_qt.ui.progress.findings import findings, notes
from tests.classroom.saved_games import seat_of, store_race


@pytest.fixture
def host(launch):
    store = ClassStore(DataFolder(pytest.fail))
    people = [("=1+1", "fox", 5), ("Léa", "cat", None)]
    people += [(f"Player {number}", "dog", None) for number in range(1, 41)]
    one, two, *_ = store.add_pupils(store.add_group("CP/CE1").id, people)
    for day in (2, 9) * 3:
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


def text_of(pdf):
    if not shutil.which("pdftotext"):
        pytest.skip("its text can only be checked with pdftotext")
    return subprocess.run(["pdftotext", pdf, "-"], capture_output=True, check=True).stdout.decode()


def pages_in(pdf):
    return pdf.read_bytes().count(b"/Type /Page\n")


def test_the_table_and_the_charts(host):
    table, charts = host.screen.table, host.find("Charts")
    cells = [[table.item(line, place).text() for place in range(6)] for line in range(4)]
    assert cells == [
        ["Everyone", "–", "12/12", "–", "0", "0.65 s"],
        ["=1+1", "6", "6/6", "–", "0", "0.50 s"],
        ["Léa", "6", "6/6", "–", "0", "0.80 s"],
        ["Player 1", "0", "–", "–", "0", "–"],
    ]
    everyone = charts.grab().toImage()
    host.key(Qt.Key.Key_Down)
    assert charts.accessibleDescription().startswith("=1+1: Pairs 6/6. Usually rings 0.50 s")
    assert charts.grab().toImage() != everyone


@pytest.mark.parametrize(
    ("seen", "calls", "said", "unsaid"),
    [
        (7, 11, "Pairs 7/11 Sad clowns 5/6", "Too little"),
        (0, 11, "Pairs 0/11 Seldom or never rang", "Sad clowns"),
        (2, 3, "Too little to tell", "Usually"),
    ],
)
def test_what_is_said_of_a_child(launch, seen, calls, said, unsaid):
    launch()  # for the English plurals
    tally = Tally(games=1, reactions_ms=[900] * seen)
    tally.seen["pairs"], tally.calls["pairs"] = seen, calls
    tally.held["sad-clowns"], tally.traps["sad-clowns"] = 5, 6
    words = " ".join([*(one.text for one in findings(tally)), *notes(tally)])
    assert said in words
    assert unsaid not in words


def test_the_csv_report(export, tmp_path):
    export("Save for Excel…", tmp_path / "report")
    lines = (tmp_path / "report.csv").read_text("utf-8-sig").splitlines()
    assert lines[1:4] == [
        "'=1+1;5;6;0;6;0;0;0;0;0;0;0;0;6;500;6;6;0;0;0;0;;0",
        "Léa;;6;0;0;6;0;0;0;0;0;0;0;6;800;6;6;0;0;0;0;;0",
        "Player 1;;0;0;0;0;0;0;0;0;0;0;0;0;;0;0;0;;0;0;No games yet;0",
    ]
    assert [line.split(";")[0] for line in lines[11:13]] == ["Player 9", "Player 10"]


def test_the_pdf_report_has_the_table_and_a_page_for_each_who_played(export, tmp_path):
    export("Save as PDF…", path := tmp_path / "report.pdf")
    assert pages_in(path) == 4
    text = text_of(path)
    assert all(part in text for part in ("CP/CE1", "=1+1", "Player 40", "0.80 s", "9 March"))


def test_open_shows_one_childs_page_that_names_no_other(host, monkeypatch):
    urls = []
    monkeypatch.setattr(QDesktopServices, "openUrl", urls.append)
    host.screen.table.setCurrentCell(2, 0)
    host.click("Open")
    assert "No PDF viewer" in host.window.notice.text()
    path = Path(urls[0].toLocalFile())
    assert (path.name, pages_in(path)) == ("Halli Galli Léa.pdf", 1)
    assert "Pairs 6/6" in text_of(path)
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
    host.screen.table.setCurrentCell(2, 0)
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
    assert erase(store, store.pupils(store.groups()[0].id)[:1]).done
    assert not path.exists()


def test_an_opened_report_that_a_crash_left_goes_at_the_next_start(launch):
    path = opened_reports.write("Léa.pdf", b"%PDF")
    launch()
    assert not path.exists()
