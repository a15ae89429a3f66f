"""The real phone server behind the real input process, with the test in the app's place."""

from pathlib import Path
from time import monotonic, sleep

from halli_qt.bells.messages import Phones, Press
from halli_qt.bells.phones.address import opening
from halli_qt.processes.client import ProcessClient
from halli_qt.processes.kinds import INPUT
from tests.bells.phones.scripted import ANY_PORT
from tests.bells.support import PATIENCE_S, input_process_without_devices, wait_for


class Serving(ProcessClient):
    def __init__(self):
        super().__init__(INPUT, input_process_without_devices())

    def until(self, kind, holds=lambda _: True):
        deadline = monotonic() + PATIENCE_S
        while not (isinstance(report := self.receive(30), kind) and holds(report)):
            assert monotonic() < deadline, f"no such {kind.__name__} came"
        return report

    def open(self, where=ANY_PORT, secret=""):
        self.send(order := opening(where, secret))
        state = self.until(Phones, lambda one: one.opening == order.id)
        self.link = state.link
        return state

    def children(self):
        lists = Path(f"/proc/{self.process.pid}/task").glob("*/children")
        return [int(pid) for path in lists for pid in path.read_text().split()]

    def hears(self, phone):
        wait_for(lambda: phone.pongs >= 3)
        sleep(0.1)
        touched_ns = phone.touch()
        press = self.until(Press, lambda one: one.t_ns + one.doubt_ms * 1e6 + 1e5 >= touched_ns)
        return press.label == str(phone.view["number"])
