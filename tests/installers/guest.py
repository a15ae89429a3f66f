"""What check_rig.py runs inside the guest."""

import json
import os
import shutil
import subprocess
from pathlib import Path

from tests.installers.support import run, running
from tests.rig.devices import Buzz, DrumKit


def test_devices():
    package = Path(os.environ["HALLI_QT_UNPACKED"])
    shutil.copytree(package / "usr/lib/udev/rules.d", "/run/udev/rules.d", dirs_exist_ok=True)
    (udevadm,) = package.glob("udev/**/bin/udevadm")
    wired, wireless, kit = Buzz().plug(), Buzz(wireless=True).plug(), DrumKit().plug()
    for buzz in (wired, wireless):
        assert ":uaccess:" in run(udevadm, "test", f"/sys/class/hidraw/{buzz.node.name}").stdout

    command = [package / "opt/halli-qt/halli-qt", "bells", "--json", "--watch", "200"]
    with running(*command, stdout=subprocess.PIPE) as watch:
        lines = map(json.loads, watch.stdout)
        connected = {next(lines)["connected"] for _ in range(3)}
        assert connected == {"Buzz Controller", "Wbuzz", "Test Kit MIDI 1"}
        wired.press(2)
        assert next(lines).items() >= {"kind": "hid", "control": "handset2-red"}.items()
        kit.hit(38)
        assert next(lines).items() >= {"kind": "midi", "control": "channel10-note38"}.items()
