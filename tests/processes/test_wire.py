from hypothesis import example, given
from hypothesis import strategies as st

from halli_qt.bells.messages import Command, Device, Devices, Kind, Mark, Press, Report
from halli_qt.processes.wire import _SIGN, Decoder, Heartbeat, Outbox, encode

st.register_type_strategy(
    Device, st.builds(Device, resolution_ms=st.floats(0, 100), problem=st.none() | st.text())
)


@given(st.lists(st.from_type(Report | Command), max_size=5), st.integers(1, 200))
def test_messages_survive_a_stream_cut_anywhere(messages, size):
    stream, decoder = b"".join(map(encode, messages)), Decoder()
    chunks = [stream[start : start + size] for start in range(0, len(stream), size)]
    assert [message for chunk in chunks for message in decoder.feed(chunk)] == messages


def test_kinds_and_tuples_come_back_as_such():
    press = Press(2**62 + 1, Kind.HID, "é\n", "a", siblings=("b",))
    devices = Devices((Device("a", Kind.MIDI, "Kit", 1.0),))
    decoded = Decoder().feed(encode(press) + encode(devices))
    assert set(decoded) == {press, devices}
    assert decoded[0].kind is Kind.HID
    assert decoded[1].devices[0].kind is Kind.MIDI


@given(st.binary().filter(lambda stray: _SIGN not in stray))
@example(_SIGN[:-1])
def test_stray_output_costs_no_message(stray):
    press = Press(1, Kind.HID, "a", "b")
    assert Decoder().feed(stray + encode(press)) == [press]


def test_heartbeats_of_one_type_do_not_pile_up_and_nothing_else_is_lost(tmp_path):
    press = Press(1, Kind.HID, "a", "b")
    outbox = Outbox((tmp_path / "pipe").open("wb", buffering=0))
    for message in (Mark(1), Mark(2), press, press, Mark(3), Heartbeat(), Heartbeat()):
        outbox.send(message)
    outbox.close()
    outbox.run()
    sent = Decoder().feed((tmp_path / "pipe").read_bytes())
    assert sent == [Mark(2), press, press, Mark(3), Heartbeat()]
