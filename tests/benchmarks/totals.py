"""Cards for each call in classic, for every total, at tables and relays of 2 to 6.

python tests/benchmarks/totals.py [CARDS]
"""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[2]))

from halli_qt.rules.activities import Activity
from halli_qt.rules.games import CLASSIC
from tests.support.totals import AIMS, PLAYERS, all_together, at_a_table, in_a_relay


def main(cards="3000"):
    print(f"{'':22}{'table':30}{'relay':30}all together")
    for options in AIMS:
        found = [way(options, n, int(cards)) for way in (at_a_table, in_a_relay) for n in PLAYERS]
        found.append(all_together(options, int(cards)))
        print(f"{Activity.of(CLASSIC, options).key:19}", *(f"{one:5.1f}" for one in found))


if __name__ == "__main__":
    main(*sys.argv[1:])
