"""Small JSON files with a version: replaced whole, and never overwritten when unreadable."""

import json
from functools import partial
from typing import Generic, TypeVar

from halli_qt.storage import convert
from halli_qt.storage.convert import Json
from halli_qt.storage.disk import Mishap, NewerFileError, Trouble
from halli_qt.storage.folder import DataFolder
from halli_qt.storage.migrations import migrate_document

_Value = TypeVar("_Value")


class Document(Generic[_Value]):
    """A file in the data folder that holds one dataclass, or a dict.

    Nothing is raised: what goes wrong is told to the folder, and the app goes on. If an
    `important` file could not be saved, the host is asked before the app quits.
    """

    def __init__(
        self,
        folder: DataFolder,
        name: str,
        kind: type[_Value],
        version: int = 1,
        important: bool = False,
    ) -> None:
        self.path, self.folder = folder.path / name, folder
        self._kind, self._version, self._important = kind, version, important

    def load(self) -> _Value | None:
        """Returns None if there is no usable file. A damaged one is set aside."""
        try:
            data = self.folder.read(self.path)
            value = None if data is None else self.decode(data)
        except OSError as error:
            self.folder.report(Mishap(Trouble.UNREADABLE, self.path, error))
        except NewerFileError:
            self.folder.report(Mishap(Trouble.NEWER, self.path))
        except ValueError:
            self.folder.discard_as_damaged(self.path)
        else:
            if data:
                self.folder.adopt(self.path, data, partial(self._merge, b"{}"), self._important)
            return value
        return None

    def peek(self) -> _Value | None:
        """Like `load`, but it changes and reports nothing."""
        try:
            data = self.folder.read(self.path)
            return None if data is None else self.decode(data)
        except (OSError, ValueError, NewerFileError):
            return None

    def save(self, value: _Value, changes: _Value | None = None) -> None:
        """If the file is no longer the one that was loaded, only `changes` go into it."""
        data = self.encode(value)
        changed = data if changes is None else self.encode(changes)
        self.folder.write_shared(self.path, data, partial(self._merge, changed), self._important)

    def encode(self, value: _Value) -> bytes:
        return self._bytes(self._to_json(value))

    def decode(self, data: bytes) -> _Value:
        """Raises ValueError or NewerFileError."""
        return self._from_json(self._parse(data))

    def _from_json(self, content: Json) -> _Value:
        return convert.from_json(content, self._kind)

    def _to_json(self, value: _Value) -> Json:
        return dict(convert.to_json(value))

    def _merge(self, changes: bytes, found: bytes) -> bytes:
        return self._bytes(self._parse(found) | json.loads(changes))

    def _bytes(self, content: Json) -> bytes:
        return json.dumps({**content, "format": self._version}, indent=1).encode()

    def _parse(self, data: bytes) -> Json:
        try:
            content = json.loads(data)
        except RecursionError:
            raise ValueError("it is nested too deeply") from None
        if not isinstance(content, dict) or type(content.get("format")) is not int:
            raise ValueError("it has no version")
        if content["format"] > self._version:
            raise NewerFileError
        migrate_document(self.path, content)
        del content["format"]
        return content
