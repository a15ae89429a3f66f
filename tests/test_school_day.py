"""A lesson from the class list to the report, with the app's process killed in the fourth heat."""

import csv
import json
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

from halli_qt.rules.referee import judge
from halli_qt.storage.folder import DataFolder
from halli_qt.storage.record_reader import read_record
from halli_qt.storage.tournament_file import TournamentFile

NAMES = (
    *("Léa", "Hugo", "Chloé", "Lucas", "Emma", "Louis", "Jade", "Gabriel", "Inès", "Raphaël"),
    *("Zoé", "Arthur", "Lina", "Jules", "Maëlys", "Adam", "Rose", "Noah", "Anna", "Mohamed"),
    *("Marie-Lou", "Tom", "Eva", "Sacha", "Nino", "Éloïse"),
)


def sitting(name, folder):
    return subprocess.Popen(
        [sys.executable, "-m", "tests.support.school_day", name, str(folder)],
        cwd=Path(__file__).parents[1],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        encoding="utf-8",
    )


def report_then_end(process, kill):
    try:
        line = process.stdout.readline()
        if not kill:
            process.wait(30)
    finally:
        process.kill()
        errors = process.communicate()[1]
    assert line and "Traceback" not in errors, errors
    assert (process.returncode != 0) == kill, errors
    return json.loads(line)


@pytest.mark.slow
def test_a_class_of_26_plays_on_after_a_crash_and_gets_its_report(tmp_path, home):
    rows = [f"NOM{n};{name};{4 + n % 5}" for n, name in enumerate(NAMES)]
    text = "\r\n".join(["Liste des élèves", "Nom;Prénom;Âge", *rows])
    (tmp_path / "classe.csv").write_bytes(text.encode("cp1252"))

    stored = TournamentFile(DataFolder(print))
    interrupted = report_then_end(sitting("before", tmp_path), kill=True)
    assert stored.holds_unfinished()
    end = report_then_end(sitting("after", tmp_path), kill=False)
    assert end["resumed"] == interrupted
    assert not stored.holds_unfinished()

    played = stored.load().heats
    assert played[3].record == interrupted["record"]
    assert {heat.record for heat in played} == {one.name for one in (home / "records").iterdir()}
    records = [read_record(home / "records" / heat.record) for heat in played]
    tables = [judge(record.header.setup, record.events).table for record in records]
    assert all(table.over for table in tables)
    *heats, final = [[player.name for player in record.header.players] for record in records]
    assert [len(heat) for heat in heats] == [4, 4, 4, 4, 4, 3, 3]
    assert sorted(name for heat in heats for name in heat) == sorted(NAMES)
    assert set(end["winners"]) == {final[seat] for seat in tables[-1].winners}
    assert not any(name in (home / "tournament.json").read_text() for name in NAMES)

    assert (tmp_path / "report.pdf").read_bytes().startswith(b"%PDF")
    with (tmp_path / "report.csv").open(encoding="utf-8-sig", newline="") as file:
        heading, *report = csv.reader(file, delimiter=";")
    games = {row[0]: int(row[heading.index("Games")]) for row in report}
    assert games == Counter([*NAMES, *final])
