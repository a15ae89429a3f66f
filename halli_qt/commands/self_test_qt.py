"""The self-test's checks that need Qt. Each returns what it found, or raises."""

import contextlib
import importlib
import re
import sys
import time
from collections.abc import Callable

from PySide6.QtCore import QBuffer, QEventLoop, QLibraryInfo, QTimer, QTranslator, qVersion
from PySide6.QtGui import QImage, QPainter, QPdfWriter

from halli_qt import avatars
from halli_qt.app import App, start_qt
from halli_qt.commands.self_test_parts import BrokenPartError, SystemLacksError, require
from halli_qt.flow.phases import Command, Phase
from halli_qt.flow.programmes.quick_game import GamePlan, QuickGame
from halli_qt.paths import data_folder, resource
from halli_qt.preflight import platforms
from halli_qt.processes.client import ProcessClient, ProcessError
from halli_qt.processes.kinds import SOUND, SPEECH
from halli_qt.processes.wire import CannotWork
from halli_qt.rules.bots import Level
from halli_qt.rules.games import GAMES
from halli_qt.rules.referee import judge
from halli_qt.sound.messages import AudioOutput, PhraseFinished, SayPhrase, SpeechPlugins, Voices
from halli_qt.sound.mixer import read_wav
from halli_qt.storage.record_reader import read_record
from halli_qt.ui.common import art, theme
from halli_qt.ui.common.sound import Music, Sound
from halli_qt.ui.shell import about
from halli_qt.ui.shell.language import LANGUAGES

_PATIENCE_S = 120
_PHRASE_S = 20
_SPEED = 20
_RINGS = 4  # make a short game
_SYSTEM_LIBRARY = re.compile(r"(lib(?!Qt|pyside|shiboken)\S+): cannot open shared")
_DESKTOPS = {"win32": ["windows"], "darwin": ["cocoa"], "linux": ["xcb", "wayland"]}


def start(platform: str) -> str:
    if folder := platforms.qt_folder():
        for desktop in _DESKTOPS.get(sys.platform, []):
            platforms.plugin(folder, desktop)
    return f"Qt {qVersion()} on {start_qt(platform).platformName()}"


def _art() -> str:
    for game in GAMES.values():
        for card in (None, *set(game.deck)):
            art.card_pixmap(card, 70)
    root = resource("")
    names = {path.relative_to(root).with_suffix("").as_posix() for path in root.rglob("*.svg")}
    names |= {
        "icons/app",
        "table/bell",
        "table/table",
        *(f"avatars/{one}" for one in avatars.AVATARS),
    }
    for name in names:
        art.picture(name, 32)
    for path in re.findall(r'url\("(.+?)"\)', theme.style_sheet()):
        require(not QImage(path).isNull(), f"Qt's SVG image plugin does not load {path}")
    return f"{len(names)} pictures draw"


def _sound() -> str:
    names = (*Sound, *Music)
    for sound in Sound:
        read_wav(resource(f"sounds/{sound}.wav"))
    for path in (resource(f"music/{layer}.ogg") for layer in Music):
        require(path.read_bytes().startswith(b"OggS"), f"{path} is damaged")
    with ProcessClient(SOUND) as client:
        first = client.wait_for(AudioOutput | CannotWork, _PATIENCE_S)
    if isinstance(first, CannotWork):
        raise BrokenPartError(first.reason)
    output = f"plays through {first.back_end}" if first.back_end else "starts and finds no output"
    return f"{len(names)} sounds read; the sound process {output}"


def _speech() -> str:
    with ProcessClient(SPEECH) as client:
        first = client.wait_for(SpeechPlugins | CannotWork, _PATIENCE_S)
        if isinstance(first, CannotWork):
            if lack := _SYSTEM_LIBRARY.match(first.reason):
                raise SystemLacksError(f"nothing is spoken until this system has {lack[1]}")
            raise BrokenPartError(first.reason)
        plugins = f"plugins: {', '.join(first.names)}"
        languages: tuple[str, ...] = ()
        with contextlib.suppress(ProcessError):  # an engine can crash as it starts
            languages = client.wait_for(Voices).languages
        if not languages:
            return f"{plugins}; this computer has no voice"
        language = "en" if "en" in languages else languages[0]
        # An engine that lacks its event loop takes the first phrase, and never ends it.
        for number in (1, 2):
            client.send(SayPhrase(str(number), language, 0, time.perf_counter()))
            try:
                client.wait_for(PhraseFinished, _PHRASE_S)
            except ProcessError:  # so does any engine on a computer with no loudspeaker
                raise SystemLacksError(f"{plugins}; phrase {number} does not end") from None
    return f"{plugins}; two silent phrases are spoken to their end"


def _translations() -> str:
    qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    files = [str(resource(f"translations/halli-qt_{code}.qm")) for code in LANGUAGES]
    files += [f"{qt_folder}/qtbase_{code}.qm" for code in LANGUAGES if code != "en"]
    for file in files:
        translator = QTranslator()
        require(translator.load(file) and not translator.isEmpty(), f"{file} does not load")
    return ", ".join(LANGUAGES)


def _licences() -> str:
    return f"{len([notice.text() for notice in about.notices()])} notices read"


def _pdf() -> str:
    # Only loaded: a QPrinter would ask the network's printers.
    importlib.import_module("PySide6.QtPrintSupport")
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    with QPainter(writer) as painter:
        painter.drawText(100, 200, "halli-qt")
    require(buffer.data().startsWith(b"%PDF"), "Qt writes no PDF")
    return "a page is written, and printing loads"


def _game() -> str:
    app, errors, hook = App(_SPEED), [], sys.excepthook
    # Qt's loop would print an error in a slot, and go on.
    sys.excepthook = lambda _kind, error, _trace: errors.append(error)
    try:
        return _play(app, errors)
    finally:
        app.close()
        sys.excepthook = hook


def _play(app: App, errors: list[BaseException]) -> str:
    session, path = app.session, data_folder() / "self-test.jsonl"
    app.settings.prefer(muted=True)
    app.navigator.home()
    app.window.show()
    QuickGame(session, GamePlan(GAMES["junior"], seed=1, path=path)).start_at_once(
        [], [Level.EXPERT] * 3
    )
    assert session.game
    match = session.game.match
    deadline, loop = time.monotonic() + _PATIENCE_S, QEventLoop()
    while not (errors or session.phase is Phase.OVER):
        require(time.monotonic() < deadline, "the game does not end")
        if session.can(Command.CARRY_ON):  # on a desktop, another window may take the focus
            session.do(Command.CARRY_ON)
        if len(match.referee.rings) >= _RINGS and session.can(Command.STOP):
            session.do(Command.STOP)
        QTimer.singleShot(20, loop.quit)
        loop.exec()
    if errors:
        raise errors[0]
    app.folder.save()
    record = read_record(path)
    replayed = judge(record.header.setup, record.events)
    require(replayed.rings, "no bot rang")
    require(replayed.table == match.shown_table, "the replay differs from the game")
    return f"{len(record.events)} events, and the replay agrees"


PARTS: dict[str, Callable[[], str]] = {
    "art": _art,
    "sound": _sound,
    "speech": _speech,
    "translations": _translations,
    "licences": _licences,
    "pdf": _pdf,
    "game": _game,
}
