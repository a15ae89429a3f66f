from PySide6.QtCore import Qt

from halli_qt import __version__
from halli_qt.paths import resource
from halli_qt.ui.shell.about import notices


def test_the_keyboard_reads_every_licence_and_leaves(launch, home):
    host = launch()
    host.click("Settings")
    host.click("About")
    assert f"halli-qt {__version__}" in host.texts()
    assert any(str(home) in text for text in host.texts())
    text = host.find("Licence text")
    assert "GNU LESSER GENERAL PUBLIC LICENSE" in text.toPlainText()
    for notice in notices():
        assert text.toPlainText().startswith(notice.name)
        host.key(Qt.Key.Key_Down)
    host.key(Qt.Key.Key_Escape)
    assert host.find("Language")


def test_a_data_folder_that_does_not_open_is_explained(launch):
    host = launch()
    host.click("Settings")
    host.click("About")
    host.click("Open the data folder")
    assert "The folder could not be opened." in host.texts()


def test_every_licence_file_belongs_to_a_notice():
    listed = {file for notice in notices() for file in notice.files}
    assert listed == {path.name for path in resource("licences").glob("*.txt")}
