import json
import subprocess
import sys

import pytest

from halli_qt import __version__
from halli_qt.rules.games import GAMES
from halli_qt.storage.record_writer import record_bytes
from tests.support.records import bot_game


def halli_qt(*arguments, python=()):
    command = [sys.executable, *python, "-m", "halli_qt", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, check=False)


@pytest.fixture
def files(tmp_path):
    for name, game in GAMES.items():
        (tmp_path / name).write_bytes(record_bytes(bot_game(game)))
    return [tmp_path / name for name in GAMES]


def test_one_line_for_each_record_without_qt(files):
    done = halli_qt("replay", *files, "--json", python=["-X", "importtime"])
    assert [json.loads(line)["over"] for line in done.stdout.splitlines()] == [True] * 3
    assert "PySide6" not in done.stderr


def test_the_plain_summary_names_the_winner(files):
    assert "junior, won by Bot" in halli_qt("replay", files[0]).stdout


def test_a_cut_line_gives_a_warning_and_a_result(files):
    files[0].write_bytes(files[0].read_bytes()[:-5])
    done = halli_qt("replay", files[0], "--json")
    assert done.returncode == 0
    assert "cut short" in done.stderr
    assert json.loads(done.stdout)["rings"]


def test_a_bad_record_names_file_line_and_cause(files):
    header = files[0].read_bytes().split(b"\n")[0]
    files[0].write_bytes(header + b'\n{"t": 1, "ring": 9}\n')
    done = halli_qt("replay", files[0], "--json")
    assert (done.returncode, done.stdout) == (2, "")
    assert (
        done.stderr == f'halli-qt: {files[0]}: line 2: "ring" must be a seat from 0 to 3, not 9\n'
    )


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("replay nowhere.jsonl", "nowhere.jsonl"),
        ("play --game chess", "chess"),
        ("play --game junior --bots 5", "2 to 4"),
        ("play --game junior --players Ana", "2 to 4"),
        ("play --game junior --players Ana,,Ben", "empty name"),
        ("play --game junior --bots 2 --speed nan", "speed"),
        ("play --game junior --bots 2 --record .", "cannot be written"),
        ("bells --watch -1", "seconds"),
        ("-platform", "needs a name"),
    ],
)
@pytest.mark.slow(sample_every=4)
def test_bad_arguments_give_one_line(arguments, cause):
    done = halli_qt(*arguments.split())
    assert done.returncode == 2
    assert len(done.stderr.splitlines()) == 1
    assert cause in done.stderr


def test_help_and_version():
    assert halli_qt("--version").stdout == f"halli-qt {__version__}\n"
    assert "replay" in halli_qt("--help").stdout
