"""The process that reads one file. `reader` starts it and stops it.

It answers a path with the file's content, and content with its rosters. Either can be refused.
"""

from pathlib import Path

from halli_qt.classroom.roster.confinement import confine
from halli_qt.classroom.roster.files import content_of, sheets_of_bytes
from halli_qt.classroom.roster.limits import Refusal, RosterError
from halli_qt.classroom.roster.reading import read_sheets
from halli_qt.processes.child import ParentLink, end
from halli_qt.processes.kinds import ROSTER


def main() -> int:
    link = ParentLink(ROSTER)
    link.beat()
    for source in link.commands:
        try:
            if isinstance(source, Path):
                link.send(content_of(source))
            else:
                confine()
                link.send(read_sheets(sheets_of_bytes(source), or_nameless=True))
        except RosterError as error:
            link.send(error)
        except MemoryError:
            link.send(RosterError(Refusal.TOO_HEAVY))
    end()
