import io
import os
import subprocess
import sys
import time
from dataclasses import replace
from datetime import date

import openpyxl
import pytest

from halli_qt.classroom.roster import reader
from halli_qt.classroom.roster.files import sheets_of_bytes
from halli_qt.classroom.roster.limits import Refusal, RosterError
from halli_qt.classroom.roster.reader import FileReader
from halli_qt.classroom.roster.reading import read_sheet
from tests.support import workbooks

pytest.importorskip("python_calamine", exc_type=ImportError)


@pytest.fixture(autouse=True)
def patience(monkeypatch):
    """So that a busy computer changes no answer."""
    monkeypatch.setattr(reader, "MOST_SECONDS", 60)


def answer(source):
    try:
        return FileReader(source).rosters()[0].names
    except RosterError as error:
        return error.refusal


@pytest.mark.parametrize("write", [workbooks.xlsx, workbooks.xls, workbooks.ods])
@pytest.mark.slow(sample_every=3)
def test_a_workbook_with_a_cover_a_hidden_sheet_a_title_and_real_dates(write):
    rows = [[], [None, "École Jules Ferry"], [], [None, "N°", "Prénom", "Né le", "Classe"]]
    rows += [[None, n, name, date(2020, 1, n), 3] for n, name in enumerate(["Léa", "Zoë"], 1)]
    data = write(hidden=["Old"], Old=[["Prénom"], ["Tom"]], Notes=[["Bonjour"]], Empty=[], A=rows)
    roster = read_sheet(FileReader(data).rosters()[0].sheet, today=date(2026, 3, 1))
    assert (roster.names, roster.layout.header.line) == (["Léa", "Zoë"], 4)
    assert {(one.age, one.school_class) for one in roster.people} == {(6, "3")}


@pytest.mark.parametrize(
    ("make", "expected"),
    [
        (workbooks.formatted_last_row, ["Léa", "Tom"]),
        (workbooks.many_sheets, ["Léa", "Tom"]),
        (workbooks.many_styles, ["Léa", "Tom"]),
        (workbooks.one_long_string_reused, Refusal.TOO_HEAVY),
        (workbooks.far_corner, Refusal.TOO_HEAVY),
    ],
)
@pytest.mark.slow(sample_every=2)
def test_a_small_workbook_that_asks_for_much(make, expected):
    assert answer(make()) == expected


@pytest.mark.slow
def test_memory_is_bounded_where_the_system_sets_no_limit_as_on_macos(tmp_path):
    (path := tmp_path / "list.xlsx").write_bytes(workbooks.one_long_string_reused())
    script = """if True:
        import pathlib, sys
        from halli_qt.classroom.roster import workbook
        from halli_qt.processes import confinement
        confinement._set_system_limit = lambda _: None
        if sys.platform == "linux":  # in case the watch fails
            import resource
            resource.setrlimit(resource.RLIMIT_DATA, (1_500_000_000,) * 2)
        confinement.confine(100_000_000, 60)
        workbook.read_workbook(pathlib.Path(sys.argv[1]).read_bytes())"""
    assert subprocess.run([sys.executable, "-c", script, path]).returncode == 3


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs a file that never answers")
def test_a_file_that_never_answers_is_stopped_by_the_host_or_in_the_end(tmp_path, monkeypatch):
    os.mkfifo(path := tmp_path / "list.csv")
    stopped = FileReader(path)
    with path.open("wb"):  # which waits until the other end is open
        assert not stopped.done
        stopped.stop()
        with pytest.raises(RosterError):
            stopped.rosters()
    monkeypatch.setattr(reader, "ROSTER", replace(reader.ROSTER, patience_s=0.1))
    assert answer(path) is Refusal.UNREADABLE


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs a file that answers slowly")
def test_the_download_of_a_file_that_is_kept_online_is_not_timed(tmp_path, monkeypatch):
    monkeypatch.setattr(reader, "MOST_SECONDS", 2)
    os.mkfifo(path := tmp_path / "list.csv")
    reading = FileReader(path)
    with path.open("wb") as file:
        time.sleep(2.2)
        file.write(b"Ana\nBen\n")
    assert reading.rosters()[0].names == ["Ana", "Ben"]


def test_a_file_that_takes_too_long_to_understand_is_refused(monkeypatch):
    monkeypatch.setattr(reader, "MOST_SECONDS", 0)
    assert answer(workbooks.many_styles()) is Refusal.TOO_HEAVY


def test_a_process_that_does_not_start_is_told(monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "executable", str(tmp_path / "none"))
    assert answer(b"Ana") is Refusal.NO_READER


def test_without_the_library_only_workbooks_are_refused(monkeypatch):
    monkeypatch.setitem(sys.modules, "python_calamine", None)
    assert sheets_of_bytes(b"Ana")
    with pytest.raises(RosterError) as raised:
        sheets_of_bytes(workbooks.ods(A=[["Ana"]]))
    assert raised.value.refusal is Refusal.NO_LIBRARY


def test_a_class_that_is_merged_downwards_holds_for_its_rows_only():
    book, saved = openpyxl.Workbook(), io.BytesIO()
    for row in [["Prénom", "Classe"], ["Léa", "CP"], ["Tom"], ["Zoé"], ["Hugo", "CP"]]:
        book.active.append([None, *row])
    book.active.merge_cells("C2:C3")
    book.save(saved)
    roster = read_sheet(sheets_of_bytes(saved.getvalue())[0])
    assert [one.school_class for one in roster.people] == ["CP", "CP", "", "CP"]
