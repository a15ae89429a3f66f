import shutil
from pathlib import Path

import pytest

from halli_qt.storage.disk import Trouble
from halli_qt.storage.folder import DataFolder
from halli_qt.storage.settings import Settings


def write_records(folder, *names):
    paths = [folder.records / f"{name}.jsonl" for name in names]
    for path in paths:
        folder.write_record(path, b"{}\n", True)
    return paths


def test_a_shared_file_never_reaches_the_disk_before_the_records_it_names(home, monkeypatch):
    home.write_text("a file where the folder should be")
    folder = DataFolder(lambda _mishap: None)
    write_records(folder, "before")
    Settings(folder).store("last_game", {"record": "records/after.jsonl"})
    write_records(folder, "after")
    already_there, replace = [], Path.replace

    def look_and_replace(draft, target):
        already_there.append((target.name, sorted(one.stem for one in home.glob("records/*"))))
        return replace(draft, target)

    monkeypatch.setattr(Path, "replace", look_and_replace)
    home.unlink()
    folder.save()
    assert already_there == [("settings.json", ["after", "before"])]


@pytest.mark.parametrize("deleted", [1, 2])
def test_records_that_were_deleted_on_purpose_stay_deleted(deleted):
    folder = DataFolder(pytest.fail)
    paths = write_records(folder, "first", "second")
    for path in paths[:deleted]:
        path.unlink()
    paths += write_records(folder, "third")
    folder.close()
    assert sorted(folder.records.iterdir()) == paths[deleted:]


def test_records_come_back_when_their_whole_folder_goes():
    mishaps = []
    folder = DataFolder(mishaps.append)
    paths = write_records(folder, "first", "second")
    shutil.rmtree(folder.records)
    folder.close()
    assert sorted(folder.records.iterdir()) == paths
    assert [one.trouble for one in mishaps] == [Trouble.VANISHED]
