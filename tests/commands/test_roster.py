import json
import subprocess
import sys
from pathlib import Path

import pytest

from halli_qt.cli import main


def test_it_prints_one_list_stores_nothing_and_needs_no_qt(tmp_path, home):
    file = tmp_path / "cp.csv"
    file.write_text("Nom;Prénom\nMartin;Léa\nRoux;Tom\nDubois;Léa\n", "cp1252")
    command = [sys.executable, "-X", "importtime", "-m", "halli_qt", "roster", file, "--json"]
    done = subprocess.run(command, capture_output=True, check=True)
    assert json.loads(done.stdout) == ["Léa M.", "Tom", "Léa D."]
    assert b"PySide6" not in done.stderr and not home.exists()


def test_a_guess_comes_with_a_warning(tmp_path, capsys):
    file = tmp_path / "list.txt"
    file.write_text("Chidi;Okoro\nHaruto;Tanaka\n")
    assert main(["roster", str(file)]) == 0
    out, err = capsys.readouterr()
    assert out == "Chidi\nHaruto\n"
    assert "line 1: it is unclear which column or row holds the children's names" in err


@pytest.mark.parametrize(
    ("lines", "cause"), [(None, "cannot be read"), (0, "no names"), (2001, "line 2001: too many")]
)
@pytest.mark.slow
def test_a_refusal_names_the_file_and_the_cause(tmp_path, capsys, lines, cause):
    file = tmp_path / "list.txt"
    if lines is not None:
        file.write_text("Ana\n" * lines)
    assert main(["roster", str(file), "--json"]) == 2
    out, err = capsys.readouterr()
    assert out == "" and err.count("\n") == 1 and str(file) in err and cause in err


def test_details_and_what_is_left_out(tmp_path, capsys):
    file = tmp_path / "list.txt"
    file.write_text("Léa 5 ans\nTom CP\nTotal : 2\n", "utf-8")
    assert main(["roster", str(file), "--json", "--details"]) == 0
    out, err = capsys.readouterr()
    assert json.loads(out) == [
        {"name": "Léa", "age": 5, "class": None},
        {"name": "Tom", "age": None, "class": "CP"},
    ]
    assert "line 3: left out (a title or a remark): Total : 2" in err


def test_the_encoding_that_was_taken_is_named_and_another_can_be_chosen(capsys):
    file = str(Path(__file__).parents[1] / "classroom/roster/lists/eastern-code-page.csv")
    assert main(["roster", file]) == 0
    assert "read as windows-1252" in capsys.readouterr().err
    assert main(["roster", file, "--encoding", "windows-1250"]) == 0
    assert "Łucja\nMichał\nPaweł\n" in capsys.readouterr().out
    assert main(["roster", file, "--encoding", "klingon"]) == 2
    assert '"klingon" is no known encoding' in capsys.readouterr().err
