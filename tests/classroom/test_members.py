import pytest

from halli_qt.classroom.members import match
from halli_qt.classroom.roster.files import sheets_of_text
from halli_qt.classroom.roster.names import Name, shown_names
from halli_qt.classroom.roster.reading import read_sheets
from halli_qt.storage.pupil import Pupil


@pytest.mark.parametrize(
    ("group", "text", "expected"),
    [
        ("Léa D.,Léa M.", "MARTIN Léa", ["Léa M."]),
        ("Léa D.,Léa M.", "Lea M.", ["Léa M."]),
        ("Léa D.,Léa M.", "ROUX Léa", [""]),
        ("Léa D.,Léa M.", "Léa", ["Léa D. or Léa M.?"]),
        ("Léa D.,Léa M.", "MARTIN Léa\nMOREAU Léa", ["Léa M.?", "Léa M.?"]),
        ("Léa Le G.,Léa Lef.", "LE GOFF Léa", ["Léa Le G."]),
        ("Léa,Léa M.", "MARTIN Léa\nDUBOIS Léa", ["Léa M.", "Léa"]),
        ("Léa,Léa 2,Tom,Zoé", "MARTIN Léa", ["Léa or Léa 2?"]),
        ("Léa,Tom,Zoé", "DUBOIS Léa", ["Léa?"]),
        ("Léa,Tom,Zoé", "Léa\nHugo", ["Léa?", ""]),
        ("Léa,Tom,Zoé", "Léa Roy\nTom Li\nHugo Ba", ["Léa", "Tom", ""]),
        ("Léa,Tom,Zoé", "Léa 6\nTom 9\nZoé 5", ["Léa", "Tom?", "Zoé"]),
        ("Léana,Léa-Rose", "Léa Martin", [""]),
    ],
)
def test_who_is_in_the_group_already(group, text, expected):
    members = [Pupil(name, name, "fox", 5) for name in group.split(",")]
    found = match(read_sheets(sheets_of_text(text))[0].people, members)
    told = [" or ".join(one.name for one in some) + "?" * (not sure) for some, sure in found]
    assert told == expected


def test_a_new_namesake_is_told_from_those_in_the_group():
    new = [Name("Léa", "Roux"), Name("Léa", "Moreau"), Name("Tom", "Li")]
    assert shown_names(new, ["Léa D.", "Léa M.", "Tom"]) == ["Léa R.", "Léa Mo.", "Tom L."]
