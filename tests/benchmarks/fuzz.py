"""Fuzzes one of the app's own parsers. Needs `pip install atheris`.

    python tests/benchmarks/fuzz.py record|settings|roster|workbook|hid|midi [SECONDS]

Each input must give a result or the parser's own refusal, within five seconds.
"""

import json
import os
import pickle
import signal
import sys
import tempfile
from contextlib import suppress
from dataclasses import asdict
from datetime import date
from pathlib import Path
from types import SimpleNamespace

import atheris
import python_calamine  # noqa: F401  (once, not in each fork)

sys.path.insert(0, str(Path(__file__).parents[2]))

with atheris.instrument_imports(include=["halli_qt"]):
    from halli_qt.bells.hid.buzzers import Buzz
    from halli_qt.bells.hid.descriptor import button_layout
    from halli_qt.bells.hid.generic import declared_buttons
    from halli_qt.bells.hid.profile import Profile
    from halli_qt.bells.messages import SetTunings
    from halli_qt.bells.midi.port import MidiPort
    from halli_qt.bells.tuning import LearnedButton, LearnedPad, Tuning
    from halli_qt.classroom.roster.files import sheets_of_bytes
    from halli_qt.classroom.roster.limits import MOST_MEMORY, MOST_SECONDS, RosterError
    from halli_qt.classroom.roster.reading import read_sheets
    from halli_qt.classroom.roster.workbook import OLD_OFFICE, ZIP
    from halli_qt.commands.replay import result_line
    from halli_qt.flow.input.zones import Zones
    from halli_qt.flow.programmes.last_game import LastGame
    from halli_qt.processes import wire
    from halli_qt.processes.confinement import confine
    from halli_qt.rules.games import GAMES
    from halli_qt.rules.referee import judge
    from halli_qt.storage.bell_settings import load_tunings
    from halli_qt.storage.folder import DataFolder
    from halli_qt.storage.record_error import RecordError
    from halli_qt.storage.record_reader import parse_record
    from halli_qt.storage.record_writer import record_bytes
    from halli_qt.storage.settings import Choices, Settings

from tests.bells import descriptors
from tests.support import workbooks
from tests.support.records import bot_game, jsonl

SPLIT = b"\xff\xff\xff"  # between a descriptor and its reports


def record(data):
    with suppress(RecordError):
        read = parse_record(data)
        referee = judge(read.header.setup, read.events)
        json.loads(result_line(referee.rings, referee.table))
        assert parse_record(record_bytes(read)).header.setup == read.header.setup


def record_seeds(_home):
    examples = (Path(__file__).parents[1] / "rules/examples.jsonl").read_bytes().splitlines()
    played = [record_bytes(bot_game(game, limit=15_000)) for game in GAMES.values()]
    return [jsonl(*json.loads(line)["record"]) for line in examples] + played


def settings(data):
    path = Path(os.environ["HALLI_QT_HOME"], "settings.json")
    path.write_bytes(data)
    read = Settings(DataFolder(lambda mishap: mishap.path.unlink()))
    assert 0 <= read.preferences.volume <= 100
    assert all(read.choices(game).pacing.pace_ms >= 0 for game in GAMES.values())
    wire.Decoder().feed(wire.encode(SetTunings(load_tunings(read))))
    Zones(read)
    LastGame.recall(SimpleNamespace(folder=read.folder, settings=read))


def settings_seeds(home):
    game, path = GAMES["junior"], home / "game.jsonl"
    path.write_bytes(record_bytes(bot_game(game, limit=9000)))
    saved, binding = Settings(DataFolder(print)), ["key", "Q", [["key", "position-24"]]]
    saved.prefer(language="fr")
    saved.choose(game, Choices.little_ones(game))
    tuning = Tuning("kit", buttons=(LearnedButton(1, 2, 4, 0),), pads=(LearnedPad("cc", True),))
    saved.store("bells", {"kit": asdict(tuning)})
    seats = [[binding, None, None]] * 4
    saved.store("last_game", {"record": str(path), "seats": seats, "shared_bell": binding})
    return [(home / "settings.json").read_bytes()]


def roster(data):
    with suppress(RosterError):
        if not data.startswith((ZIP, OLD_OFFICE)):
            assert all(all(reading.names) for reading in read_sheets(sheets_of_bytes(data)))


def workbook(data):
    """A changed byte only breaks a zip's checksum, so its parts are fuzzed and then packed."""
    if not data.startswith((ZIP, OLD_OFFICE)):
        parts = data.split(SPLIT)
        names = (name.decode("ascii", "replace") for name in parts[::2])
        data = workbooks.archive(
            {
                name: part
                for name, part in zip(names, parts[1::2], strict=False)
                if name.isprintable() and name
            }
        )
    # The library may abort, as it may in the app. A fork is far quicker than the app's process.
    answers, answer = os.pipe()
    if (child := os.fork()) == 0:
        try:
            signal.signal(signal.SIGABRT, signal.SIG_DFL)  # not the fuzzer's handler
            confine(MOST_MEMORY, 2 * MOST_SECONDS)
            with suppress(RosterError, MemoryError), os.fdopen(answer, "wb") as pipe:
                pickle.dump(sheets_of_bytes(data), pipe)
            os._exit(0)
        finally:
            os._exit(1)
    os.close(answer)
    with os.fdopen(answers, "rb") as pipe:
        sheets = pipe.read()
    status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    assert status != 1, "reading raised something other than a refusal"
    if sheets and status == 0:
        with suppress(RosterError):
            assert all(all(reading.names) for reading in read_sheets(pickle.loads(sheets)))


def workbook_seeds(_home):
    rows = [["CP A"], ["Nom", "Prénom", "Né le"], ["MARTIN", "Léa", date(2020, 2, 1)], [1, "Tom"]]
    zipped = [workbooks.xlsx(A=rows), workbooks.ods(A=rows), workbooks.formatted_last_row()]
    unpacked = [
        SPLIT.join(
            text.encode()
            for part in workbooks.parts_of(one).items()
            if "theme" not in part[0]
            for text in part
        )
        for one in zipped
    ]
    return [workbooks.xls(A=rows), *zipped, *unpacked]


def roster_seeds(_home):
    lists = ("CP A\n\nNom;Prénom;Né(e) le\nMARTIN;Léa;01/02/2020\n", '1. Léa\n2. "Noé, B."\n')
    samples = sorted((Path(__file__).parents[1] / "classroom/roster/lists").iterdir())
    typed = [text.encode(code) for text in lists for code in ("utf-8", "utf-16", "cp1252")]
    return typed + [path.read_bytes() for path in samples if path.suffix != ".json"]


def hid(data):
    descriptor, *reports = data.split(SPLIT)
    layout = button_layout(descriptor)
    for profile in (Profile(declared_buttons(layout), layout.numbered), Buzz()):
        for report in reports:
            assert set(profile.held(report) or ()) <= set(profile.buttons)


def hid_seeds(_home):
    known = (descriptors.GAMEPAD, descriptors.TWO_PLAYERS, descriptors.PEDALS, descriptors.VENDOR)
    return [SPLIT.join([one, bytes(range(1, 9)), b"\x02\x7f\x7f\x01\xf0"]) for one in known]


class _Messages:
    def __init__(self, chunks):
        self._messages = iter([(list(chunk[1:]), chunk[0] / 1000) for chunk in chunks if chunk])

    def get_message(self):
        return next(self._messages, None)


def midi(data):
    port = MidiPort(_Messages(data.split(b"\xff")), "fuzz", "kit")
    port.tune(Tuning("kit", pads=(LearnedPad("channel1-cc20", True),)))
    assert all(0 <= (press.velocity or 0) <= 127 for press in port.release_held())


def midi_seeds(_home):
    return [b"\x01\x99\x26\x64\xff\x05\x99\x2d\x14\xff\x70\xb0\x14\x7f\xff\x01\xc0\x05"]


def main():
    name, seconds = sys.argv[1], (sys.argv[2:] or ["600"])[0]
    with tempfile.TemporaryDirectory() as folder:
        os.environ["HALLI_QT_HOME"] = folder
        corpus = Path(folder, "corpus")
        corpus.mkdir()
        for number, seed in enumerate(globals()[f"{name}_seeds"](Path(folder))):
            (corpus / str(number)).write_bytes(seed)
        limits = [f"-max_total_time={seconds}", "-timeout=5", "-seed=1"]
        keep = f"-artifact_prefix={tempfile.gettempdir()}/{name}-"
        atheris.Setup([sys.argv[0], str(corpus), keep, *limits], globals()[name])
        atheris.Fuzz()


if __name__ == "__main__":
    main()
