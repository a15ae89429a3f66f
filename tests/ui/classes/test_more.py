import shutil

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QComboBox, QFileDialog

from halli_qt.storage.erasing import erase
from halli_qt.ui.classes import open_classes
from halli_qt.ui.classes.group_screen import GroupScreen
from tests.classroom.saved_games import seat_of, store_race
from tests.support.adult import pass_gate


@pytest.fixture
def host(launch):
    """At the More of a class that has played one game."""
    host = launch()
    host.store = host.session.open_classes()
    host.group = host.store.add_group("GS/CP").id
    host.pupils = host.store.add_pupils(
        host.group, [("Ana", "fox", 5), ("Léa", "cat", 5), ("Tom", "dog", 6)]
    )
    store_race(*map(seat_of, host.pupils[:2]))
    return go_to_more(host)


@pytest.fixture
def file(tmp_path, monkeypatch):
    """Every file dialog answers with it."""
    path = tmp_path / "class.halli"
    for dialog in ("getOpenFileName", "getSaveFileName"):
        monkeypatch.setattr(QFileDialog, dialog, lambda *_: (str(path), ""))
    return path


def go_to_more(host):
    open_classes(host.context)
    host.click("GS/CP")
    host.click("More")
    return host


def tick(host, *rows):
    picker = host.screen.picker
    for row in rows:
        place = picker.visualItemRect(picker.item(row)).center()
        QTest.mouseClick(picker.viewport(), Qt.MouseButton.LeftButton, pos=place)


def shown(host):
    return [one.name for one in host.screen.cards.pupils]


def test_small_groups_are_made_changed_and_deleted(host):
    def saved():
        return {one.name: one.members for one in host.store.small_groups(host.group)}

    ana, lea, tom = (one.id for one in host.pupils)
    host.click("Small groups")
    host.click("New small group")
    QTest.keyClicks(host.screen.name, "<b>Blue")
    tick(host, 0, 1)
    host.click("New small group")
    tick(host, 2)
    assert saved() == {"<b>Blue": (ana, lea), "Group 1": (tom,)}
    host.screen.list.setCurrentRow(0)
    tick(host, 0)
    host.screen.list.setCurrentRow(1)
    host.click("Delete…")
    pass_gate(host.screen)
    assert saved() == {"<b>Blue": (lea,)}
    assert host.store.pupils(host.group) == host.pupils


def test_children_move_to_a_new_class(host):
    host.click("Move children")
    host.click("Everyone")
    tick(host, 2)
    QTest.keyClicks(host.find("Name of the class"), "CE1")
    host.click("Move")
    pass_gate(host.screen)
    assert (host.screen.group.name, host.screen.cards.pupils) == ("CE1", host.pupils[:2])
    assert host.store.pupils(host.group) == host.pupils[2:]


def test_a_child_who_moves_is_told_apart_from_a_namesake_and_a_shared_picture_is_named(host):
    host.store.add_pupil(host.store.add_group("CE1").id, "Ana", "fox")
    host.click("Move children")
    assert host.find("Move to", QComboBox).currentText() == "CE1"
    tick(host, 0)
    host.click("Move")
    pass_gate(host.screen)
    assert shown(host) == ["Ana", "Ana 2"]
    assert "Same picture as another child" in host.window.notice.text()


def test_an_archived_class_is_out_of_the_way_and_can_come_back(host):
    host.click("Archive")
    pass_gate(host.screen)
    assert host.store.groups() == []
    for step in ("Archived classes", "GS/CP", "More", "Take out of the archive", "GS/CP"):
        host.click(step)
    assert (shown(host), len(host.store.groups())) == (["Ana", "Léa", "Tom"], 1)


def test_a_class_goes_to_a_computer_that_has_none(host, launch, file, home):
    host.click("Save to a file…")
    assert host.window.notice.text() == f"Saved as {file}"
    host.app.folder.close()
    shutil.rmtree(home)
    host = launch()
    open_classes(host.context)
    host.click("Open a saved class…")
    assert shown(host) == ["Ana", "Léa", "Tom"]
    assert host.window.notice.text() == "Added from the file: 3 children, 1 game."
    host.click("More")
    host.click("Open a saved class…")
    assert "no new results" in host.window.notice.text()


@pytest.mark.parametrize(("answer", "children"), [("Leave them out", 2), ("Bring them back", 3)])
@pytest.mark.slow(sample_every=2)
def test_it_asks_about_a_child_who_was_erased_here(host, file, answer, children):
    host.click("Save to a file…")
    erase(host.store, host.pupils[:1])
    host.click("Open a saved class…")
    assert "Ana" in host.texts()
    host.click(answer)
    assert len(shown(host)) == children


def test_it_offers_to_erase_a_child_who_was_erased_on_the_other_computer(host, launch, file, home):
    shutil.copytree(home, before := home.with_name("before"))
    erase(host.store, host.pupils[:1])
    host.click("Save to a file…")
    host.app.folder.close()
    shutil.rmtree(home)
    before.rename(home)
    host = go_to_more(launch())
    host.click("Open a saved class…")
    assert "Erase Ana?" in host.texts()
    pass_gate(host.screen)
    assert shown(host) == ["Léa", "Tom"]


def test_a_damaged_file_is_refused_in_plain_words(host, file):
    host.click("Save to a file…")
    file.write_bytes(file.read_bytes()[:-30])
    host.click("Open a saved class…")
    assert host.window.notice.text().startswith("class.halli is damaged,")
    assert not isinstance(host.screen, GroupScreen)
