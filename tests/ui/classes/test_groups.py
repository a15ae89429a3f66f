import os
import sys
from dataclasses import replace
from datetime import date

import pytest
from PySide6.QtCore import QLocale, QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QComboBox,
    QDoubleSpinBox,
    QFileDialog,
    QLineEdit,
    QPlainTextEdit,
    QTableWidget,
)

from halli_qt.storage.classes import ClassStore
from halli_qt.storage.folder import DataFolder
from halli_qt.ui.classes import open_classes
from halli_qt.ui.classes.group_screen import GroupScreen
from halli_qt.ui.classes.names_screen import NamesScreen
from halli_qt.ui.classes.set_up import WholeClassScreen
from tests.support.adult import pass_gate


def saved():
    store = ClassStore(DataFolder(pytest.fail))
    return {group.name: store.pupils(group.id) for group in store.groups()}


def names(group):
    return [pupil.name for pupil in saved()[group]]


@pytest.fixture
def host(launch):
    return launch()


@pytest.fixture
def at_group(host):
    store = ClassStore(DataFolder(pytest.fail))
    people = [("Tom", "fox", None), ("Léa", "cat", 5), ("Émile", "dog", 6)]
    store.add_pupils(store.add_group("CP").id, people)
    open_classes(host.context)
    host.click("CP")
    return host


@pytest.fixture
def open_file(host, tmp_path, monkeypatch):
    def choose(text, encoding="utf-8"):
        path = tmp_path / "CE1.csv"
        path.write_text(text, encoding)
        monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(path), ""))
        host.click("Open a file…")
        host.until(lambda: not host.screen.is_reading)

    return choose


def paste(host, text):
    host.find("List of names", QPlainTextEdit).setPlainText(text)
    host.until(lambda: host.screen.preview.rowCount())


def point(host, line, column):
    grid = host.find("The list's cells", QTableWidget)
    place = grid.visualItemRect(grid.item(line - 1, column)).center()
    QTest.mouseClick(grid.viewport(), Qt.MouseButton.LeftButton, pos=place)


def test_a_new_class_needs_only_its_names(host):
    host.click("Class")
    assert host.window.focusWidget() is host.find("List of names", QPlainTextEdit)
    paste(host, "Ana, Ben, Cy, Di, Ed, Flo, Gus, Hal, Ivy and Jo")
    host.click("Save")
    host.click("Whole class")
    assert isinstance(host.screen, WholeClassScreen)
    assert len({pupil.avatar for pupil in saved()["Class 1"]}) == 10
    host.key(Qt.Key.Key_Escape)
    assert isinstance(host.screen, GroupScreen)


def test_an_ambiguous_file_is_asked_about_and_only_names_and_ages_are_kept(host, open_file, home):
    open_classes(host.context)
    open_file("Okoro;Chidi;5;12 rue Haute\nTanaka;Haruto;6;3 rue Basse\n")
    question = "Which are the children's names? Line 1 also has “Chidi”."
    assert question in "".join(host.texts())
    host.find("The list's cells", QTableWidget).setCurrentCell(0, 1)
    host.key(Qt.Key.Key_Space)
    assert question not in "".join(host.texts())
    host.screen.preview.item(1, 0).setText("Haru")
    host.click("Save")
    assert [(one.name, one.age) for one in saved()["CE1"]] == [("Chidi", 5), ("Haru", 6)]
    stored = (home / "classes.sqlite").read_bytes()
    assert b"Okoro" not in stored and b"rue" not in stored


def test_one_class_is_picked_from_a_schools_list(host, open_file):
    open_classes(host.context)
    open_file("Prénom;Classe\nLéa;CP\nTom;CE1\nZoé;CE1\n")
    host.find("Who plays", QComboBox).setCurrentText("CE1")
    host.click("Save")
    assert names("CE1") == ["Tom", "Zoé"]


def test_typed_names_outlast_a_refused_file_and_a_stray_escape(host, open_file):
    open_classes(host.context)
    paste(host, "Ana\nBen")
    open_file("%PDF-1.4")
    assert any(text.startswith("CE1.csv: This kind of file") for text in host.texts())
    host.key(Qt.Key.Key_Escape)
    host.click("Stay")
    host.click("Save")
    assert names("Class 1") == ["Ana", "Ben"]


def test_this_terms_list_adds_only_those_who_are_new(at_group):
    at_group.click("More")
    at_group.click("Add names")
    paste(at_group, "Léa Martin\nLéa Dubois\nTom Roux\nZoé Petit")
    at_group.click("Save")
    assert "Is Léa Martin in the class already?" in at_group.texts()
    at_group.click("Yes, this is Léa (Age 5)")
    assert names("CP") == ["Tom", "Léa", "Émile", "Léa D.", "Zoé"]


def test_a_new_namesake_is_asked_about_and_then_known_by_her_initial(at_group):
    at_group.click("More")
    at_group.click("Add names")
    paste(at_group, "MARTIN Léa")
    at_group.click("Save")
    at_group.click("No, add someone new")
    assert names("CP") == ["Tom", "Léa", "Émile", "Léa M."]
    at_group.click("More")
    at_group.click("Add names")
    paste(at_group, "MARTIN Léa")
    assert at_group.screen.preview.item(0, 3).text() == "Léa M. is in the class"
    assert not at_group.find("Save").isEnabled()


def test_an_unknown_layout_is_set_column_by_column(host, open_file):
    open_classes(host.context)
    open_file("Suku;Kutsu;Ryhmä;Ikä;Pisteet\nAho;Aino;Tiput;5;9\nOja;Aino;Tiput;6;8\n")
    point(host, 2, 1)
    choices = {"Family names": "Suku", "Classes": "Ryhmä", "Ages": "Ikä"}
    for question, heading in choices.items():
        host.find(question, QComboBox).setCurrentText(heading)
    host.click("Save")
    found = [(one.name, one.age, one.school_class) for one in saved()["CE1"]]
    assert found == [("Aino A.", 5, "Tiput"), ("Aino O.", 6, "Tiput")]


def test_names_along_a_row_take_two_clicks(host):
    open_classes(host.context)
    paste(host, "Prénom\tLéonie\tMarius\tInès\nÂge\t6\t6\t7")
    point(host, 1, 1)
    assert "Now click the second child's first name." in host.texts()
    point(host, 1, 2)
    host.click("Save")
    found = [(one.name, one.age) for one in saved()["Class 1"]]
    assert found == [("Léonie", 6), ("Marius", 6), ("Inès", 7)]


def test_a_seating_plan_is_read_as_all_names(host):
    open_classes(host.context)
    paste(host, "Chidi;Haruto\nXolani;Aino")
    host.click("All are names")
    host.click("Save")
    assert names("Class 1") == ["Chidi", "Haruto", "Xolani", "Aino"]


@pytest.mark.parametrize(
    ("encoding", "choice", "told"),
    [("mac-roman", "Macintosh", "Read as windows-1252."), ("cp850", "MS-DOS", "CE1.csv: Please")],
)
@pytest.mark.slow(sample_every=2)
def test_another_encoding_can_be_chosen(host, open_file, encoding, choice, told):
    open_classes(host.context)
    open_file("Léa\nJürgen\n", encoding)
    assert any(text.startswith(told) for text in host.texts())
    host.find("Encoding", QComboBox).setCurrentText(choice)
    host.until(lambda: not host.screen.is_reading)
    host.click("Save")
    assert names("CE1") == ["Léa", "Jürgen"]


def test_a_newer_list_updates_ages_and_classes(at_group):
    before, born = saved()["CP"], date(date.today().year - 7, 1, 1)
    at_group.click("More")
    at_group.click("Add names")
    paste(at_group, f"Prénom;Âge;Classe\nTom;{born};CE1\nLéa;6;CP\nÉmile;;")
    assert at_group.screen.preview.item(1, 3).text() == "Léa will be updated"
    assert "0 players, 2 updates" in at_group.texts()
    at_group.click("Save")
    after = saved()["CP"]
    assert [(one.age, one.school_class) for one in after] == [(7, "CE1"), (6, "CP"), (6, "")]
    assert [one.id for one in after] == [one.id for one in before] and after[0].born == born


def test_the_age_of_a_class_3a_goes_by_the_language(host):
    open_classes(host.context)
    paste(host, "Léa 3A\nTom 3A")
    assert [one.age for one in host.screen.preview.people()] == [8, 8]
    QLocale.setDefault(QLocale("fr"))
    assert [one.age for one in host.screen.preview.people()] == [14, 14]


def test_all_that_is_left_out_is_shown_and_can_be_ticked(host):
    open_classes(host.context)
    paste(
        host,
        "Prénom;Profil;Classe\nLéa;Élève;CP\nAnne;Enseignant;CP\n"
        + "\n".join(f"Total {letter};;" for letter in "abcdefghijklmnopqrstuvwxyz"),
    )
    preview = host.screen.preview
    assert preview.rowCount() == 28
    assert [preview.item(1, n).text() for n in range(4)] == ["Anne", "", "CP", "Adult"]
    preview.item(1, 0).setCheckState(Qt.CheckState.Checked)
    preview.item(0, 2).setText("CE1")
    host.click("Save")
    found = [(one.name, one.school_class) for one in saved()["Class 1"]]
    assert found == [("Léa", "CE1"), ("Anne", "CP")]


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs a file that never answers")
def test_reading_is_stopped_and_the_typed_names_stay(host, tmp_path):
    open_classes(host.context)
    paste(host, "Ana\nBen")
    os.mkfifo(path := tmp_path / "slow.csv")
    host.screen.open_file(path)
    assert "Reading slow.csv…" in host.texts() and not host.find("Save").isEnabled()
    host.click("Stop reading")
    host.click("Save")
    assert names("Class 1") == ["Ana", "Ben"]


def test_a_reader_that_does_not_start_is_told_and_the_typed_names_stay(host, tmp_path, monkeypatch):
    open_classes(host.context)
    paste(host, "Ana\nBen")
    (path := tmp_path / "list.csv").write_text("Tom")
    monkeypatch.setattr(sys, "executable", str(tmp_path / "none"))
    host.screen.open_file(path)
    assert any(text.startswith("list.csv: ") for text in host.texts())
    host.click("Save")
    assert names("Class 1") == ["Ana", "Ben"]


def test_absences_are_ticked_by_mouse_or_key(at_group):
    cards = at_group.screen.cards
    for number, here in ((2, 2), (2, 3), (0, 2)):
        tick = cards.visualItemRect(cards.item(number)).topLeft() + QPoint(25, 35)
        QTest.mouseClick(cards.viewport(), Qt.MouseButton.LeftButton, pos=tick)
        assert f"{here} of 3 here" in at_group.texts()
    cards.setFocus()
    at_group.key(Qt.Key.Key_Right)
    at_group.key(Qt.Key.Key_Space)
    assert [one.name for one in saved()["CP"] if one.absent] == ["Léa", "Émile"]
    at_group.click("Whole class")
    assert not at_group.find("Start").isEnabled()


def test_a_player_is_changed_but_not_into_a_namesake(at_group):
    emile = saved()["CP"][2]
    at_group.screen.cards.setFocus()
    at_group.key(Qt.Key.Key_Return)
    at_group.find("Name", QLineEdit).setText("tom")
    at_group.key(Qt.Key.Key_Return)
    assert saved()["CP"][2] == emile
    at_group.find("Name", QLineEdit).setText("<b>Milo")
    at_group.find("Handicap in seconds", QDoubleSpinBox).setValue(0.35)
    at_group.find("Class or level", QLineEdit).setText(" GS ")
    at_group.find("Needs more time, in every activity").setChecked(True)
    at_group.key(Qt.Key.Key_Return)
    changes = {"name": "<b>Milo", "handicap_ms": 350, "school_class": "GS", "more_time": True}
    assert saved()["CP"][2] == replace(emile, **changes)
    assert "GS · Age 6" in at_group.screen.cards.item(0).data(Qt.AccessibleDescriptionRole)


def test_erasing_asks_first(at_group):
    at_group.screen.cards.setFocus()
    at_group.key(Qt.Key.Key_F2)
    at_group.click("Erase…")
    pass_gate(at_group.screen)
    assert names("CP") == ["Tom", "Léa"]
    at_group.click("More")
    at_group.click("Erase class…")
    at_group.key(Qt.Key.Key_Return)
    at_group.click("Erase for good")
    at_group.click("Cancel")
    assert "CP" in saved()
    at_group.click("Erase class…")
    pass_gate(at_group.screen)
    assert saved() == {} and isinstance(at_group.screen, NamesScreen)


def test_a_group_is_renamed(at_group):
    at_group.click("More")
    at_group.click("Rename")
    at_group.key("x")
    at_group.key(Qt.Key.Key_Return)
    assert list(saved()) == ["x"] and at_group.screen.cover is None


def test_long_classes_and_remarks_leave_room_for_the_names(host, open_file):
    host.window.resize(1024, 768)
    open_classes(host.context)
    open_file("Prénom;Classe;Rôle\nLéa;grande section de maternelle;élève\nTom;CP;enseignant\n")
    table = host.find("Names found", QTableWidget)
    host.qtbot.wait(20)
    assert table.columnWidth(0) > 2 * table.fontMetrics().horizontalAdvance("Mohamed")
