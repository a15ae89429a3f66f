from hypothesis import given
from hypothesis import strategies as st

from halli_qt.bells.messages import Command, Device, Devices, Kind, Press, Report
from halli_qt.bells.wire import Decoder, encode

st.register_type_strategy(
    Device, st.builds(Device, resolution_ms=st.floats(0, 100), problem=st.none() | st.text())
)


@given(st.lists(st.from_type(Report | Command), max_size=5), st.integers(1, 200))
def test_messages_survive_a_stream_cut_anywhere(messages, size):
    assert all(encode(message).count(b"\n") == 1 for message in messages)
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


@given(st.binary() | st.sampled_from([b"1", b"[1, 2]", b'["Mark", []]', b'["Devices", {}]']))
def test_a_stray_line_costs_no_message(stray):
    press = Press(1, Kind.HID, "a", "b")
    assert Decoder().feed(stray + b"\n" + encode(press)) == [press]
