import hid_parser
import pytest
from hypothesis import given
from hypothesis import strategies as st

from halli_qt.bells.hid.descriptor import button_layout
from halli_qt.bells.hid.generic import declared_buttons
from halli_qt.bells.hid.profile import Profile
from tests.bells.descriptors import GAMEPAD, PEDALS, TWO_PLAYERS, VENDOR, gamepad_report


def profile_of(descriptor):
    layout = button_layout(descriptor)
    return Profile(declared_buttons(layout), layout.numbered)


def controls(held):
    return held if held is None else [button.control for button in held]


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize("descriptor", [GAMEPAD, TWO_PLAYERS, PEDALS, VENDOR])
def test_it_agrees_with_hid_parser_on_tidy_descriptors(descriptor):
    parsed = hid_parser.ReportDescriptor(descriptor)
    expected = [
        (report_id, item.offset + (8 if report_id else 0), item.usage.usage)
        for report_id in parsed.input_report_ids
        for item in parsed.get_input_items(report_id)
        if isinstance(item, hid_parser.VariableItem) and item.usage.page == 9
    ]
    assert [(f.report_id, f.offset, f.usage) for f in button_layout(descriptor).fields] == expected


@pytest.mark.parametrize(
    ("descriptor", "report", "held"),
    [
        pytest.param(
            "0509 7501 9508 a4 0501 7508 9501 0930 8102 b4 1901 2908 8102",
            "ff 04",
            ["button3"],
            id="push and pop",
        ),
        pytest.param(
            "0501 7501 9502 0930 0b05000900 8102", "03", ["button5"], id="a usage with its page"
        ),
        pytest.param(
            "0501 7501 9508 1b01000900 2b08000900 8102", "80", ["button8"], id="a range with a page"
        ),
        pytest.param("0501 1901 2908 0509 7501 9508 8102", "02", ["button2"], id="page comes last"),
        pytest.param(
            "0501 0930 0509 0901 7501 9502 8102", "01", [], id="two pages in one main item"
        ),
        pytest.param(
            "0600ff 0901 7508 9503 8102 0509 0901 7501 9501 8102",
            "ffffff 01",
            ["button1"],
            id="after one usage for three fields",
        ),
        pytest.param(
            "0509 1901 2910 7501 9504 8102 0501 0939 7504 9501 8142",
            "f8",
            ["button4"],
            id="more usages than fields",
        ),
        pytest.param(
            "050c 1900 29ff 7508 9502 8100 0509 0901 7501 9501 8102",
            "0101 01",
            ["button1"],
            id="after an array",
        ),
        pytest.param(
            "0509 1901 2908 1501 2508 7508 9502 8100", "07 63", ["button7"], id="array of buttons"
        ),
        pytest.param("0509 1901 2908 1500 7508 9501 8100", "00", [], id="an empty array"),
        pytest.param(
            "0509 7501 9502 1901 2902 8102 1901 2902 8102",
            "05",
            ["button1", "button1-2"],
            id="two players in one report",
        ),
        pytest.param("0509 1901 2902 7508 9502 8102", "00 ff", ["button2"], id="a byte each"),
        pytest.param("0509 1901 2908 7501 9508 8103", "ff", None, id="constant"),
        pytest.param("0509 1901 2908 7501 9508 9102 1901 2908 b102", "ff", None, id="not inputs"),
        pytest.param(
            "0509 a901 0901 0909 a900 0902 7501 9502 8102", "02", ["button2"], id="delimiters"
        ),
        pytest.param(
            "fe0200 8102 0509 0901 7501 9501 8102 00 27", "01", ["button1"], id="long and cut items"
        ),
    ],
)
def test_untidy_descriptors(descriptor, report, held):
    assert controls(profile_of(bytes.fromhex(descriptor)).held(bytes.fromhex(report))) == held


def test_axes_hats_and_counters_are_no_news():
    profile = profile_of(GAMEPAD)
    assert controls(profile.held(gamepad_report(1, 12))) == ["button1", "button12"]
    assert {profile.held(gamepad_report(1, 12, noise=noise)) for noise in range(300)} == {None}


def test_each_report_id_keeps_its_own_state_and_unknown_ones_are_ignored():
    profile = profile_of(TWO_PLAYERS)
    profile.held(b"\x01\x80\xc1")
    assert controls(profile.held(b"\x02\x80\x01")) == ["report1-button1", "report2-button1"]
    assert profile.held(b"\x07\xff\xff") is None
    assert [button.label for button in profile.held(b"\x01\x80\x00")] == ["2·1"]


def test_a_short_report_releases_nothing_beyond_its_end():
    profile = profile_of(GAMEPAD)
    profile.held(gamepad_report(1, 12))
    assert controls(profile.held(gamepad_report()[:3])) == ["button12"]
    assert profile.held(b"") is None


_ITEMS = "0509 1900 2affff 7501 7500 77ffffffff 97ffffffff 9508 8102 8100 8501 a4 b4 1580 a901"


@given(
    st.lists(st.sampled_from(_ITEMS.split()).map(bytes.fromhex) | st.binary(max_size=3)),
    st.binary(max_size=9),
)
def test_any_bytes_give_a_bounded_set_of_buttons(items, report):
    profile = profile_of(b"".join(items))
    assert len(profile.buttons) <= 2048
    assert set(profile.held(report) or ()) <= set(profile.buttons)
