"""The frozen Linux build against virtual USB devices."""

import os
import sys
from pathlib import Path

from installers.project import ROOT

from tests.installers.support import installer, run


def test_the_frozen_build_reads_a_buzz_set_and_a_drum_kit(tmp_path):
    run("dpkg-deb", "--extract", installer("linux", ".deb"), tmp_path)
    run("apt-get", "download", "udev", cwd=tmp_path)  # the guest runs none
    run("dpkg-deb", "--extract", *tmp_path.glob("udev*.deb"), tmp_path / "udev")
    in_guest = [sys.executable, "-m", "pytest", "-q", Path(__file__).with_name("guest.py")]
    variables = {"HALLI_QT_UNPACKED": str(tmp_path), "VM_RUN_TIMEOUT": "400"}
    result = run(ROOT / "tests/rig/vm-run", *in_guest, env=os.environ | variables, timeout=900)
    assert "1 passed" in result.stdout
