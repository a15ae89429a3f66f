"""The process that reads one file. It is given the path or the content, and answers with the
rosters or the refusal. `reader` starts it, and stops it."""

from halli_qt.classroom.roster.confinement import confine
from halli_qt.classroom.roster.files import content_of, sheets_of_bytes
from halli_qt.classroom.roster.limits import Refusal, RosterError
from halli_qt.classroom.roster.reading import read_sheets
from halli_qt.processes.child import ParentLink, end
from halli_qt.processes.kinds import ROSTER
from halli_qt.processes.wire import Heartbeat


def main() -> int:
    link = ParentLink(ROSTER)
    confine()
    link.send(Heartbeat())
    for source in link.commands:
        try:
            data = source if isinstance(source, bytes) else content_of(source)
            link.send(read_sheets(sheets_of_bytes(data), or_nameless=True))
        except RosterError as error:
            link.send(error)
        except MemoryError:
            link.send(RosterError(Refusal.TOO_HEAVY))
    end()
