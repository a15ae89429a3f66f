import ast
import re
import shutil
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import PySide6
import pytest
from PySide6.QtCore import QCoreApplication, QLocale, Qt, QTranslator
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QAbstractButton, QComboBox, QFileDialog, QLabel

from halli_qt.ui.shell import language
from halli_qt.ui.shell.language import LANGUAGES, system_language

ROOT = Path(__file__).parents[1]
SHIPPED = ROOT / "resources/translations"
SOURCES = {
    path: ast.parse(path.read_text(encoding="utf-8")) for path in (ROOT / "halli_qt").rglob("*.py")
}
CLASSES = [n for tree in SOURCES.values() for n in ast.walk(tree) if isinstance(n, ast.ClassDef)]
MEND = "run packaging/translations.py, translate what is unfinished, and run it again"


@pytest.fixture(scope="module")
def fresh(tmp_path_factory):
    """The translations as they would be after gathering the source's texts anew."""
    if PySide6.__version_info__ < (6, 12):
        pytest.skip("the installers' Qt has an lupdate that misses the plurals of `translate`")
    folder = shutil.copytree(SHIPPED, tmp_path_factory.mktemp("texts") / "copy")
    subprocess.run([sys.executable, ROOT / "packaging/translations.py", folder], check=True)
    return folder


def messages(folder, code):
    """Each text's context, source and comment, and its translations: two for a plural."""
    for context in ElementTree.parse(folder / f"halli-qt_{code}.ts").iter("context"):
        for message in context.iter("message"):
            given = message.find("translation")
            forms = [one.text for one in given.findall("numerusform") or [given]]
            finished = all(forms) and given.get("type") is None
            key = context.findtext("name"), message.findtext("source"), message.findtext("comment")
            yield *key, forms if finished else []


def calls(tree, name):
    return [
        node
        for node in ast.walk(tree)
        if isinstance(node, ast.Call)
        and ast.unparse(node.func).removeprefix("QCoreApplication.") == name
    ]


@pytest.mark.parametrize("code", LANGUAGES)
def test_every_text_is_translated(fresh, code):
    assert [source for _, source, _, forms in messages(fresh, code) if not forms] == [], MEND


@pytest.mark.parametrize("code", LANGUAGES)
def test_the_compiled_file_is_up_to_date(qapp, code):
    compiled = QTranslator()
    assert compiled.load(f"halli-qt_{code}", str(SHIPPED))
    for context, source, comment, forms in messages(SHIPPED, code):
        counts = (1, 2) if "%n" in source else (-1,)
        assert [compiled.translate(context, source, comment, n) for n in counts] == forms, MEND


@pytest.mark.parametrize("code", LANGUAGES)
def test_placeholders_and_file_patterns_are_kept(code):
    def marks(text):
        return sorted(re.findall(r"\{\w*\}?|%n|\*\.\w+|;;", text))

    for _, source, _, forms in messages(SHIPPED, code):
        assert [marks(form) for form in forms] == [marks(source)] * (2 if "%n" in source else 1)


def test_french_punctuation_never_starts_a_line():
    texts = [form for *_, forms in messages(SHIPPED, "fr") for form in forms]
    assert [text for text in texts if re.search(r" [?!:;»]|« |'|\w[?!:]", text)] == []


@pytest.mark.slow
def test_each_text_is_gathered_in_the_context_that_asks_for_it(fresh):
    gathered = {(context, source) for context, source, *_ in messages(fresh, "fr")}
    asked = [(one.name, call.args[0]) for one in CLASSES for call in calls(one, "self.tr")]
    for tree in SOURCES.values():
        named = calls(tree, "translate") + calls(tree, "QT_TRANSLATE_NOOP")
        # A text that is looked up through a variable is gathered where it is marked.
        named = [call for call in named if not isinstance(call.args[1], ast.Name)]
        asked += [(ast.literal_eval(call.args[0]), call.args[1]) for call in named]
    assert {(context, ast.literal_eval(text)) for context, text in asked} == gathered


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere the dialogs are the system's")
@pytest.mark.parametrize("code", ["fr", "de"])
def test_qts_own_dialogs_are_translated(qapp, code):
    def words(code):
        speech.switch(code)
        dialogs = QFileDialog(options=QFileDialog.Option.DontUseNativeDialog), QPrintDialog(printer)
        kinds = QLabel, QAbstractButton
        return {w.text() for one in dialogs for kind in kinds for w in one.findChildren(kind)}

    speech, printer, locale = language.Language(), QPrinter(), QLocale()
    try:
        english, translated = words("en"), words(code)
    finally:
        speech.remove()
        QLocale.setDefault(locale)
    assert len(english) > 15
    assert english & translated <= {"", "...", "&Name:", "Pages", "&Options >>"}


def test_no_class_that_is_inherited_from_uses_tr():
    """At run time the context would be the subclass, where the text is not listed."""
    bases = {ast.unparse(base).split(".")[-1] for one in CLASSES for base in one.bases}
    assert [one.name for one in CLASSES if one.name in bases and calls(one, "self.tr")] == []


@pytest.mark.parametrize(
    ("code", "counts"),
    [
        ("en", ["0 cards", "1 card", "2 cards"]),
        ("fr", ["0 carte", "1 carte", "2 cartes"]),
        ("de", ["0 Karten", "1 Karte", "2 Karten"]),
    ],
)
def test_plurals(launch, code, counts):
    launch().app.language.switch(code)
    assert [QCoreApplication.translate("Results", "%n card(s)", "", n) for n in range(3)] == counts


def test_the_language_is_switched_in_the_settings_and_kept(launch):
    host = launch()
    host.click("Settings")
    host.find("Language", QComboBox).setCurrentText("Deutsch")
    host.find("Sprache", QComboBox).setCurrentText("Français")
    assert host.window.focusWidget() is host.find("Langue", QComboBox)
    host.key(Qt.Key.Key_Escape)
    assert "Choisis un jeu" in host.texts()
    assert "Choisis un jeu" in launch().texts()


@pytest.mark.parametrize(
    ("system", "prompt"),
    [("fr_CA", "Choisis un jeu"), ("de_AT", "Wähle ein Spiel"), ("ja_JP", "Pick a game")],
)
def test_the_systems_language_is_the_default(launch, monkeypatch, system, prompt):
    monkeypatch.setattr(language, "system_language", system_language)
    monkeypatch.setattr(QLocale, "system", lambda: QLocale(system))
    assert prompt in launch().texts()
