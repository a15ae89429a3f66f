"""The sleeping bell: a wrong ring costs no cards, but that seat's rings do nothing for a while.

A table's `marked` holds the seats that rang wrongly since the last won round. Under this rule
they are the sleepers, so a won round wakes them and a ruling restores them.
"""

from halli_qt.rules.options import Options, Severity
from halli_qt.rules.table import Rules, Table

CALLS_TO_WAKE = 2  # that pass unrung: those who are awake may not be playing at all
_NOBODY: frozenset[int] = frozenset()


def sleepers(options: Options, table: Table) -> frozenset[int]:
    return table.marked if options.penalty is Severity.SLEEP else _NOBODY


def barred(options: Options, table: Table) -> frozenset[int]:
    """Return the seats whose rings do nothing."""
    return table.out | sleepers(options, table)


def put_to_sleep(table: Table, seat: int) -> Table:
    return _with_someone_awake(table._replace(marked=table.marked | {seat}))


def after_flip(rules: Rules, before: Table, table: Table) -> Table:
    """Count the calls that pass while someone sleeps, and wake everyone after enough of them.

    A call has passed only once it is covered: waking sooner would hand it to a hammering child.
    """
    if not sleepers(rules.options, before):
        return table._replace(calls_passed=0)
    read, options, passed = rules.game.read, rules.options, before.calls_passed
    passed += read(before.visible, options).calls and not read(table.visible, options).calls
    table = table._replace(marked=_NOBODY) if passed >= CALLS_TO_WAKE else table
    table = _with_someone_awake(table)
    return table._replace(calls_passed=passed if table.marked else 0)


def _with_someone_awake(table: Table) -> Table:
    return table._replace(marked=_NOBODY) if table.marked.issuperset(table.still_in) else table
