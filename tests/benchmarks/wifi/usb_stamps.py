"""How well a USB bell is stamped while phones keep the same input process busy."""

import os
import tempfile
from contextlib import ExitStack, closing
from itertools import cycle
from pathlib import Path
from random import Random
from time import perf_counter_ns

from halli_qt.bells.messages import (
    AskForMark,
    Devices,
    Kind,
    Mark,
    OpenPhones,
    Phones,
    PhoneView,
    Press,
    SetPlaying,
    SetViews,
)
from halli_qt.bells.phones.address import opening
from halli_qt.processes.client import ProcessClient
from halli_qt.processes.kinds import INPUT
from tests.bells.phones.scripted import ANY_PORT
from tests.benchmarks.races import buzz_pipes
from tests.benchmarks.races.sender import Sender, Stroke
from tests.benchmarks.wifi.crowd import Crowd

CASES = ("No phones", "32 phones, all tapping", "The same, and one floods")
_PHONES, _TURNS, _MARK_EVERY = 32, 4, 25


def run(count):
    """Each case's errors and waits for a mark, in ms. The cases take turns, to share any noise."""
    errors, waits = ({case: [] for case in CASES} for _ in range(2))
    folder = Path(tempfile.mkdtemp(dir=os.environ["HALLI_QT_HOME"]))
    with (
        closing(Sender(buzz_pipes, [folder], 1)) as sender,
        ProcessClient(INPUT, buzz_pipes.input_command(folder)) as client,
    ):
        _until(client, Devices, lambda found: found.devices)
        client.send(SetPlaying(True))
        controls, random = cycle(range(20)), Random(0)
        for case in CASES * _TURNS:
            with ExitStack() as stack:
                _invite(client, stack, CASES.index(case))
                for number in range(count // _TURNS):
                    at_ns = perf_counter_ns() + random.randrange(2_000_000, 10_000_000)
                    sender.order([Stroke(0, [next(controls)], at_ns)])
                    press = _until(client, Press, lambda one: one.kind is Kind.HID)
                    errors[case].append(abs(press.t_ns - sender.answer()[0]) / 1e6)
                    if number % _MARK_EVERY == 0:
                        waits[case].append(_wait_for_mark(client))
    return errors, waits


def _invite(client, stack, level):
    if level:
        client.send(order := opening(ANY_PORT))
        link = _until(client, Phones, lambda one: one.opening == order.id and one.link).link
        stack.callback(client.send, OpenPhones())
        crowd = stack.enter_context(closing(Crowd()))
        crowd.ask("join", [link] * _PHONES, [False] * _PHONES)
        phones = _until(client, Phones, lambda one: len(one.phones) == _PHONES).phones
        client.send(SetViews({phone.id: PhoneView(playing=True) for phone in phones}))
        crowd.tell("hammer")
        if level > 1:
            stack.enter_context(closing(Crowd())).tell("flood", link)
            _until(client, Phones, lambda one: len(one.phones) > _PHONES)


def _wait_for_mark(client):
    client.send(AskForMark(asked_ns := perf_counter_ns()))
    _until(client, Mark, lambda mark: mark.t_ns >= asked_ns)
    return (perf_counter_ns() - asked_ns) / 1e6


def _until(client, kind, holds):
    while not (isinstance(report := client.receive(30), kind) and holds(report)):
        pass
    return report
