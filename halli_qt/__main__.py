import sys

from halli_qt.cli import main

sys.exit(main())
