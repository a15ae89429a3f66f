"""What check_rig.py runs inside the guest."""

import json
import os
import shutil
import subprocess
from pathlib import Path

from tests.installers.support import run, running, wait_for
from tests.rig.devices import Buzz, DrumKit


def test_devices():
    package = Path(os.environ["HALLI_QT_UNPACKED"])
    shutil.copytree(package / "usr/lib/udev/rules.d", "/run/udev/rules.d", dirs_exist_ok=True)
    run("/run/udevadm", "control", "--reload")
    wired, wireless, kit = Buzz().plug(), Buzz(wireless=True).plug(), DrumKit().plug()
    for buzz in (wired, wireless):
        wait_for(lambda node=buzz.node: ":uaccess:" in run("/run/udevadm", "info", node).stdout)

    command = [package / "opt/halli-qt/halli-qt", "bells", "--json", "--watch", "200"]
    with running(*command, stdout=subprocess.PIPE) as watch:
        lines = map(json.loads, watch.stdout)
        connected = {next(lines)["connected"] for _ in range(3)}
        assert connected == {"Buzz Controller", "Wbuzz", "Test Kit MIDI 1"}
        wired.press(2)
        assert next(lines).items() >= {"kind": "hid", "control": "handset2-red"}.items()
        kit.hit(38)
        assert next(lines).items() >= {"kind": "midi", "control": "channel10-note38"}.items()
