import subprocess
import sys

import pytest

from halli_qt.bells import udev


@pytest.mark.skipif(sys.platform != "linux", reason="udev is Linux's")
def test_the_command_writes_the_rule_and_has_udev_apply_it(tmp_path, monkeypatch):
    for name, body in (("pkexec", 'exec "$@"'), ("udevadm", 'echo "$@"')):
        (tmp_path / name).write_text(f"#!/bin/sh\n{body}\n")
        (tmp_path / name).chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(udev, "RULES_FOLDER", tmp_path)
    asked = subprocess.check_output(udev.install_command("1d34:000d"), text=True)
    assert asked.splitlines() == ["control --reload", "trigger --subsystem-match=hidraw"]
    assert (tmp_path / "70-halli-qt-1d34-000d.rules").read_text().splitlines() == [
        'KERNEL=="hidraw*", ATTRS{idVendor}=="1d34", ATTRS{idProduct}=="000d", TAG+="uaccess"',
        'KERNEL=="hidraw*", KERNELS=="0005:1D34:000D.*", TAG+="uaccess"',
    ]


def test_nothing_but_a_usb_id_gets_into_a_rule():
    with pytest.raises(ValueError, match="not a USB id"):
        udev.install_command("my:buzzer")
