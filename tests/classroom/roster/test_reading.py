from datetime import date
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from halli_qt.classroom.roster.files import sheets_of_bytes
from halli_qt.classroom.roster.limits import Refusal, RosterError
from halli_qt.classroom.roster.names import Name, Order, shown_names
from halli_qt.classroom.roster.reading import read_sheet, read_sheets
from halli_qt.classroom.roster.workbook import OLD_OFFICE, ZIP
from tests.support.workbooks import archive, ods, xls, xlsx

THREE = ["Léa", "Noé", "Zoë"]
TODAY = date(2026, 3, 1)


def read(data):
    return read_sheets(sheets_of_bytes(data.encode() if isinstance(data, str) else data))[0]


@pytest.mark.parametrize(
    "text",
    [
        "Léa\nNoé\nZoë",
        "\n\n  Léa \n\n\nNoé\r\n;;\r\nZoë\r",
        "Léa, Noé, Zoë",
        "Léa, Noé et Zoë",
        "Invités : Léa; Noé; Zoë",
        "Léa Noé Zoë",
        "Léa, Noé,\nZoë",
        "1. Léa\n2) Noé\n3 - Zoë",
        "1.Léa Martin\n2.Noé Petit\n3.Zoë Roux",
        "- Léa\n• Noé\n* Zoë",
        "1\tLéa\n2\tNoé\n3\tZoë",
        "Classe de Mme Durand\nLéa\nNoé\nZoë\nTotal : 3",
        "Les Papillons bleus\n\nLéa\nNoé\nZoë",
        "Quel est ton prénom ?\nLéa\nNoé\nZoë",
        "Nom;Prénom;;Nom;Prénom\nMartin;Léa;;Roux;Zoë\nPetit;Noé;;;",
        "Prénom\nLéa&nbsp;\nNo&eacute;\nZoë",
        "Les Papillons\n1. Léa\n2. Noé\n3. Zoë",
        "Les Papillons;\nMartin;Léa\nPetit;Noé\nRoux;Zoë",
        "CP 2025-2026\n\nMARTIN Léa\nPETIT Noé\nLE ROUX Zoë\n\n3 élèves",
        "Léa MARTIN\nNoé de LA TOUR\nZoë D'ARC",
        "Martin Léa\nPetit Noé\nLe Roux Zoë",
        "MARTIN LÉA\nPETIT NOÉ\nROUX ZOË",
        "Martin, Léa\nPetit, Noé\nRoux, Zoë",
        '"Martin, Léa"\n"Petit, Noé"\n"Roux, Zoë"',
        "Name\nMartin, Léa\nPetit, Noé\nRoux, Zoë",
        "Name, Vorname;Klasse\nMartin, Léa;1a\nPetit, Noé;1a\nRoux, Zoë;1a",
        "Léa;Martin\nNoé;Petit\nZoë;Roux",
        "1;MARTIN;Léa;F;CP\n2;PETIT;Noé;M;CP\n3;ROUX;Zoë;F;CP",
        "MARTIN Léa;Lyon\nPETIT Noé;Bron\nROUX Zoë;Lyon",
        "PRÉNOM\nLéa\nNoé\nZoë",
        "nom,prenom\nMartin,Léa\nPetit,Noé\nRoux,Zoë",
        "Élèves\nN°;NOM;Prénom(s)\n1;A;Léa, Marie\n2;B;Noé\n;;\n3;C;Zoë\nTotal;3;\nPage 1/1",
        "Name\tSurname\nLéa\tMartin\nNoé\tPetit\nZoë\tRoux",
        "Name;Vorname;Rufname\nMartin;Léa Marie;Léa\nPetit;Noé;\nRoux;Zoë;",
        "sep=;\nNachname;Vorname\nMartin;Léa\nPetit;Noé\nNachname;Vorname\nRoux;Zoë",
        "Parent name,Student's First Name,last_name\nAl,Léa,M\nBo,Noé,P\nCy,Zoë,R",
        "Élève;Né(e) le;Sexe\nMARTIN Léa;01/02/2020;F\nPETIT Noé;;M\nROUX Zoë;;F",
        "Nom élève;Nom d'usage élève;Prénom élève;Date naissance;Prénom responsable\n"
        "MARTIN;;Léa;2020-01-02;Anne\nMARTIN;;Léa;2020-01-02;Paul\n"
        "PETIT;;Noé;2020-03-04;Luc\nROUX;;Zoë;2020-05-06;Eva",
        '"Nom;Prénom"\n"Martin;Léa"\n"Petit;Noé"\n"Roux;Zoë"',
        'Nom;Prénom\n"Martin;Léa\nPetit;Noé\nRoux;Zoë',
        'Prénom;Remarque\nLéa;"deux\nlignes"\nNoé;\nZoë;',
        "Nom      Prénom\nMartin   Léa\nLe Roux  Noé\nRoux     Zoë",
        "| Prénom | Âge |\n|---|---|\n| Léa | 5 |\n| Noé | 6 |\n| Zoë | 7 |",
        "Le\u0301a\u200b\nNoé\n\xa0Zoë\0",
        "Léa Martin <lea@example.org>; Noé Petit <noe@example.org>; Zoë Roux <zoe@example.org>",
        "Nom;Prénom;Âge\nMartin;Léa;5\nPetit;Noé;5\nRoux;Zoë;5\n\nFait à Lyon;;",
    ],
)
def test_lists_as_people_write_them(text):
    assert read(text).names == THREE


@pytest.mark.parametrize(
    "encoding",
    ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"],
)
@pytest.mark.parametrize("separator", ";,\t")
def test_encodings_and_separators(encoding, separator):
    text = "Nom;Prénom\r\nMüller;Léa\r\nPetit;Noé\r\nRoux;Zoë\r\n".replace(";", separator)
    assert read(text.encode(encoding)).names == THREE


@pytest.mark.parametrize(
    "names",
    [
        ["Ana", "=1+1", "<b>Bo</b>", "李明", "محمد", "Jean-Luc", "N'Golo", "JJ", "🦊"],
        ["Ana", "Marie Claire", "Tom", "Uncle Bob", "Sam"],
        ["Léa M.", "Léa D.", "Tom", "Mme Durand", "Ana"],
        ["Player 1", "Player 2", "Player 3"],
        ["Xolani", "Ana", "Ben", "Page"],
    ],
)
def test_unusual_names_stay_as_typed(names):
    assert read("\n".join(names)).names == names


@pytest.mark.parametrize(
    ("families", "expected"),
    [
        (["Martin", "Dubois"], ["Léa M.", "Léa D."]),
        (["MARTIN", "MOREAU", "DUBOIS"], ["Léa Ma.", "Léa Mo.", "Léa D."]),
        (["Martin", "Martinez"], ["Léa Martin", "Léa Martine."]),
        (["Le Goff", "Lefort"], ["Léa Le G.", "Léa Lef."]),
        (["", "Dubois"], ["Léa", "Léa D."]),
        (["Martin", "Martin"], ["Léa", "Léa 2"]),
    ],
)
def test_namesakes_get_just_enough_of_the_family_name(families, expected):
    assert shown_names([Name("Léa", family) for family in families]) == expected


@pytest.mark.parametrize(
    "text",
    [
        "Léa 5\nNoé 6",
        "Léa (5)\nNoé, 6 ans",
        "Léa,5\nNoé,6.0",
        "Vorname;Alter\nLéa;5 Jahre\nNoé;6,5",
        "Prénom;Né(e) le\nLéa;02/03/2020\nNoé;01/03/2020",
        "First name,DOB\nLéa,3/2/20\nNoé,2/28/20",
        "Vorname;Geburtsdatum\nLéa;2. März 2020\nNoé;43891",
        "MARTIN;Léa;2020-03-02\nPETIT;Noé;2020-03-01",
    ],
)
def test_ages_and_dates_of_birth(text):
    roster = read_sheet(sheets_of_bytes(text.encode())[0], today=TODAY)
    assert (roster.names, [one.age for one in roster.people]) == (["Léa", "Noé"], [5, 6])


def test_the_order_of_names_can_be_settled():
    settled = read_sheet(read("Okoro Chidi\nTanaka Haruto").sheet, order=Order.FAMILY_FIRST)
    assert (settled.names, settled.doubts) == (["Chidi", "Haruto"], [])


@given(
    st.lists(st.sampled_from(["Søren", "Bjørn", "Léa", "Zoë", "Voß", "Ümit", "Tom"]), min_size=1),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "cp1252"]),
)
def test_only_a_file_that_is_not_unicode_has_its_encoding_named(names, encoding):
    data = "\r\n".join(names).encode(encoding)
    [sheet] = sheets_of_bytes(data)
    assert [row.cell(0) for row in sheet.rows] == names
    assert bool(sheet.encoding) == (encoding == "cp1252" and not data.isascii())


@pytest.mark.parametrize("encoding", ["mac-roman", "cp850"])
def test_mac_and_dos_files_are_read_in_the_encoding_that_is_chosen(encoding):
    [sheet] = sheets_of_bytes("Léa\nJürgen\n".encode(encoding), encoding)
    assert read_sheet(sheet).names == ["Léa", "Jürgen"]


def test_one_class_of_a_whole_school():
    roster = read("Nom;Prénom;Libellé classe\nMartin;Léa;CP\nDubois;Léa;CE1\nRoux;Tom;CP")
    assert roster.sections == ["CP", "CE1"]
    assert read_sheet(roster.sheet, section="CP").names == ["Léa", "Tom"]


def test_exactly_the_most_names_are_taken():
    assert len(set(read("Prénom\n" + "Léa\n" * 2000).names)) == 2000


REFUSED = {
    "empty": (b"", Refusal.NO_NAMES),
    "numbers": (b"1;2\n3;4\n", Refusal.NO_NAMES),
    "large": (b"a" * 5_000_001, Refusal.TOO_LARGE),
    "2001": (b"Ana\n" * 2001, Refusal.TOO_MANY),
    "lines": (b"a\n" * 2_000_000, Refusal.TOO_MANY),
    "one line": (b"Ana," * 2001, Refusal.TOO_MANY),
    "pdf": (b"%PDF-1.4\nAna", Refusal.OTHER_FORMAT),
    "binary": (bytes(range(256)) * 4, Refusal.OTHER_FORMAT),
    "doc": (b"\xd0\xcf\x11\xe0\xa1\xb1", Refusal.OTHER_FORMAT),
    "odt": (archive({"mimetype": "text", "content.xml": ""}), Refusal.OTHER_FORMAT),
    "dos": ("Jürgen\nZoé".encode("cp850"), Refusal.OTHER_ENCODING),
    "locked xlsx": (OLD_OFFICE + "EncryptedPackage".encode("utf-16-le"), Refusal.PASSWORD),
    "locked ods": (
        Path(__file__).with_name("lists").joinpath("with-password.ods").read_bytes(),
        Refusal.PASSWORD,
    ),
    "bomb": (archive({"big": " " * 5_000_001}), Refusal.TOO_LARGE_UNPACKED),
    "cut": (xlsx(A=[["Ana"]])[:900], Refusal.DAMAGED),
    "cut ods": (ods(A=[["Ana"]])[:300], Refusal.DAMAGED),
    "cut xls": (xls(A=[["Ana"]])[:-300], Refusal.DAMAGED),
}


@pytest.mark.parametrize("case", REFUSED)
def test_refusals(case):
    data, refusal = REFUSED[case]
    if data.startswith((ZIP, OLD_OFFICE)):
        pytest.importorskip("python_calamine", exc_type=ImportError)
    with pytest.raises(RosterError) as raised:
        read(data)
    assert raised.value.refusal is refusal


PIECES = [*';,\t\n\n\n" .-(0\0ßİ', "Léa", "MARTIN", "Nom", "Prénom", "Âge", "5", "1/2/20", "sep="]


@given(st.binary() | st.lists(st.sampled_from(PIECES)).map("".join))
def test_anything_gives_distinct_names_or_a_refusal(data):
    try:
        names = read(data).names
    except RosterError:
        return
    assert all(names) and len(set(names)) == len(names)
