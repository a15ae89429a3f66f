from pathlib import Path

import pytest
from PySide6.QtGui import QDesktopServices
from PySide6.QtPrintSupport import QPrintDialog

from halli_qt.avatars import AVATARS
from halli_qt.ui.classes import open_classes
from tests.support.tour import CHILDREN
from tests.ui.progress.test_progress import pages_in, text_of


@pytest.fixture
def host(launch):
    host = launch()
    store = host.session.open_classes()
    people = [(name, AVATARS[number], 5) for number, name in enumerate(CHILDREN)]
    store.add_pupils(store.add_group("GS-CP").id, people)
    open_classes(host.context)
    host.click("GS-CP")
    host.click("More")
    host.click("Badges")
    return host


def test_open_shows_a_badge_for_every_child(host, monkeypatch):
    urls = []
    monkeypatch.setattr(QDesktopServices, "openUrl", urls.append)
    host.click("Open")
    assert "No PDF viewer" in host.window.notice.text()
    path = Path(urls[0].toLocalFile())
    text = text_of(path)
    assert pages_in(path) == 3
    assert [name for name in CHILDREN if name not in text] == []


def test_print_sends_the_sheets_or_says_that_it_failed(host, monkeypatch, tmp_path):
    def choose(dialog):
        dialog.printer().setOutputFileName(str(path))
        return 1

    monkeypatch.setenv("CUPS_SERVER", str(tmp_path / "no-printers"))
    monkeypatch.setattr(QPrintDialog, "exec", choose)
    path = tmp_path / "missing" / "printed.pdf"
    host.click("Print…")
    assert "Printing failed" in host.window.notice.text()
    path = tmp_path / "printed.pdf"
    host.click("Print…")
    assert pages_in(path) == 3
