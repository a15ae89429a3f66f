"""Lists in the shapes that school programs export and that people type. All rows are made up."""

import json
from datetime import date
from pathlib import Path

import pytest

from halli_qt.classroom.roster import cells
from halli_qt.classroom.roster.doubts import Cause
from halli_qt.classroom.roster.files import sheets_of_bytes
from halli_qt.classroom.roster.left_out import Omission
from halli_qt.classroom.roster.reading import point_at, read_sheet

LISTS = Path(__file__).with_name("lists")
EXPECTED = json.loads((LISTS / "expected.json").read_text("utf-8"))


def read(data):
    """In a text, / with a space on each side ends a line."""
    data = data.replace(" / ", "\n").encode() if isinstance(data, str) else data
    return read_sheet(sheets_of_bytes(data)[0], today=date(2026, 3, 1))


@pytest.mark.parametrize("file", EXPECTED)
def test_sample_files(file):
    if file.endswith(".xlsx"):
        pytest.importorskip("python_calamine", exc_type=ImportError)
    roster, expected = read((LISTS / file).read_bytes()), dict(EXPECTED[file])
    if pointing := expected.pop("pointing", None):
        assert roster.doubts
        roster = read_sheet(*point_at(roster.sheet, *map(tuple, pointing)))
    ages = [person.age for person in roster.people]
    found = {"names": roster.names, "classes": sorted(roster.sections), "ages": ages}
    found["asks"] = bool(roster.doubts)
    assert {key: found[key] for key in expected} == expected


@pytest.mark.parametrize(
    "text",
    [
        # Headings
        "SchuelerNachname;SchuelerRufname;GruppeBezeichnung / Voß;Jette;1a / Lind;Kofi;1a",
        "Schueler_Vorname;Schueler_Nachname;Ansprechpartner_Vorname / Jette;Voß;Ute / Kofi;Osei;Jo",
        "Identifiant unique*;Premier prénom*;Deuxième prénom;Nom de famille* / 1;Jette;Ana;A"
        " / 2;Kofi;;B",
        "Student_id,Last_name,Middle_name,First_name,Contact_name / 1,Voss,Ann,Jette,Al Voss"
        " / 2,Osei,,Kofi,Bo Osei",
        "Legal Surname,Legal Forename,Preferred Forename / Voss,Henriette,Jette / Osei,Kofi,",
        "Achternaam;Tussenvoegsel;Roepnaam / Berg;van den;Jette / Osei;;Kofi",
        "Apellidos;Nombre / Gil Paz;Jette / Osei;Kofi",
        "Cognome e nome / Rossi Jette / Osei Kofi",
        "Surname;Kutsumanimi / Voss;Jette / Osei;Kofi",
        "Nom;Prénom;Nom enfant;Prénom enfant / VOSS;Anne;VOSS;Jette / OSEI;Paul;OSEI;Kofi",
        "Vorname (Mutter);Vorname (Kind) / Ute;Jette / Anja;Kofi",
        "Jette;Voss;Student / Kofi;Osei;Student",
        "VOSS Jette / BA Kofi",
        # Adults, and those who have left
        "Nom;Prénom;Profil / A;Jette;Élève / B;Anne;Enseignant / C;Kofi;Élève / D;Luc;Parent",
        "Vorname;Nachname;Rolle / Ute;A;Lehrkraft / Jette;B;Schüler / Kofi;C;Schüler",
        "Vorname;Nachname;Rolle / Jette;B;Lehrkraft / Kofi;C;Lehrkraft",
        "Jette;Voss;Student / Anne;Fenn;Teacher / Kofi;Osei;Student",
        "Élèves / Jette / Kofi / Enseignants : / Anne / Paul",
        "Vorname;Name;Austrittsdatum / Jette;A;31.07.30 / Tom;B;31.07.25 / Kofi;C;",
        "First name,Exit date / Jette,6/30/2024 / Tom,1/15/2024 / Kofi,6/30/2024",
        "First name,Status / Jette,Active / Tom,Withdrawn / Kofi,Active",
        # Rows that are not one more child
        'Student,ID,Section,Quiz / "    Points Possible",,,10 / "Voss, Jette",1,A,9'
        ' / "Osei, Kofi",2,A,8 / "Student, Test",3,A,',
        "Nom;Prénom;Dictée / Barème;;20 / Coefficient;;2 / Voss;Jette;12 / Osei;Kofi;14"
        " / Moyenne;;13",
        "Name (Original Name),User Email,Duration / Jette Voss,j@x.org,5 / Kofi Osei,k@x.org,9"
        " / Jette Voss,j@x.org,3",
        "Nom;Prénom;Nom du responsable / Voss;Jette;Anne / Voss;Jette;Paul / Osei;Kofi;Luc",
        "Name;Vorname;Fach / Voß;Jette;Ma / Voß;Jette;De / Osei;Kofi;Ma / Osei;Kofi;De",
        "Familie;Kind 1 Vorname;Kind 2 Vorname / Voß;Jette;Kofi",
        "Parent;Enfant 1;Enfant 2 / Anne Voss;Jette Voss;Kofi Voss / Luc Voss;Jette Voss;Kofi Voss",
    ],
)
def test_exports(text):
    assert read(text).names == ["Jette", "Kofi"]


@pytest.mark.parametrize(
    "text",
    [
        "Table 1 : Léa, Tom / Table 2 : Zoé et Hugo",
        "Rot: Léa; Tom / Blau: Zoé; Hugo",
        "Filles : Léa / Garçons : Tom / Zoé / Hugo",
        "Maîtresse : Anne, Claire / Élèves : Léa, Tom, Zoé, Hugo.",
        "École : Jules Ferry / Léa / Tom / Zoé / Hugo",
        "Léa & Tom Martin / Zoé + Hugo",
        "Léa und Tom / Zoé/Hugo",
        "Nom;Prénom / Martin;Léa et Tom / Roux;Zoé / Petit;Hugo",
        "Léa et sa maman / Tom / Zoé / Hugo",
        "Léa, Tom / Zoé / Hugo",
        "Léa;Tom / Zoé / Hugo",
        "Léa : absente / Tom - allergique / Zoé (lunettes) / Hugo 06 12 34 56 78",
        "Groupe 1 - Léa, Tom / Groupe 2 - Zoé, Hugo",
        "Léa, Tom, Zoé / Hugo",
        "1. Léa 2. Tom 3. Zoé 4. Hugo",
        "Léa - Tom - Zoé - Hugo",
        "Léa F / Tom M / Zoé F / Hugo M",
        "MARTIN Léa F 12/03/2020 / ROY Tom G 01/05/2020 / LI Zoé F 02/02/2020 / BA Hugo G 1/1/20",
    ],
)
def test_typed_lists(text):
    assert read(text).names == ["Léa", "Tom", "Zoé", "Hugo"]


@pytest.mark.parametrize(
    "names",
    [
        ["Léa", "Max", "Min", "Mean", "Tom"],
        ["Papa", "Mutter", "Vater", "Oma"],
        ["Ana", "Ben", "Kind", "Tom", "Zoé"],
        ["Marie Lou", "Jean Baptiste", "Tom"],
        ["Team A", "Team B", "Team C"],
    ],
)
def test_names_that_look_like_something_else(names):
    assert read("\n".join(names)).names == names


@pytest.mark.slow
def test_no_first_name_that_the_reader_knows_is_taken_for_something_else():
    for name in map(str.title, cells._first_names()):
        for text in (f"Xy / {name} / Zz", f"Prénom;Âge;Sexe / Xy;5;F / {name};6;M"):
            assert name in read(text).names


def test_double_first_names_stay_whole():
    names = ["Marie Ange", "Tom", "Marie Lou", "Zoé", "Jean Noël", "Anna Lena", "Hugo", "Ben", "Al"]
    assert read("\n".join(names)).names == names


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Léa CP / Tom CE1", [(None, "CP"), (None, "CE1")]),
        ("Léa (MS) / Tom - GS", [(None, "MS"), (None, "GS")]),
        ("Léa 5 ans / Tom 6", [(5, ""), (6, "")]),
        ("Voß, Léa (3a) / Lind, Tom (3b)", [(None, "3a"), (None, "3b")]),
        ("CP Léa / CE1 - Tom", [(None, "CP"), (None, "CE1")]),
        ("Léa 5 ans GS / Tom CP (6)", [(5, "GS"), (6, "CP")]),
        ("Léa Voß 3a / Tom Lind, Klasse 2b", [(None, "3a"), (None, "Klasse 2b")]),
        ("Léa MARTIN née le 12/03/2020 / Tom ROY 1 mai 2019 CP", [(5, ""), (6, "CP")]),
        ("CP : Léa / CE1 : Tom", [(None, "CP"), (None, "CE1")]),
        ("MS / Léa / GS / Tom", [(None, "MS"), (None, "GS")]),
        ("CP;CE1 / Léa;Tom", [(None, "CP"), (None, "CE1")]),
        ("Classe de CE2 / Nom;Prénom / Roy;Léa / Li;Tom", [(None, "CE2"), (None, "CE2")]),
        ("Voß;Léa;3a;8 / Lind;Tom;3b;9", [(8, "3a"), (9, "3b")]),
        ("Prénom;Âge / Léa;5a 3m / Tom;6a", [(5, ""), (6, "")]),
        (
            "Prénom;Niveau;Libellé classe / Léa;MS;Lutins / Tom;GS;Lutins",
            [(None, "MS"), (None, "GS")],
        ),
        ("Prénom;Niveau;Classe / Léa;CP;CP A / Tom;CP;CP B", [(None, "CP A"), (None, "CP B")]),
        ("Vorname;Klassen_Klassenbezeichnung / Léa;01a / Tom;02a", [(None, "01a"), (None, "02a")]),
        ("First name,Grade / Léa,A / Tom,B+", [(None, ""), (None, "")]),
    ],
)
def test_ages_and_classes(text, expected):
    roster = read(text)
    assert roster.names == ["Léa", "Tom"]
    assert [(one.age, one.school_class) for one in roster.people] == expected


def test_two_children_of_one_whole_name_stay_two():
    for text in ("Nom;Prénom / Roy;Léa / Roy;Léa", "ID;Nom;Prénom / 1;Roy;Léa / 2;Roy;Léa"):
        roster = read(text)
        assert roster.names == ["Léa", "Léa 2"] and [one.cause for one in roster.doubts] == [
            Cause.TWICE
        ]


def test_what_is_left_out_says_why():
    roster = read(
        "École du Bois / ID;Prénom;Profil;Sortie;Cantine / 1;Léa, Marie;Élève;;oui"
        " / 2;Anne;Enseignant;;non / 3;Tom;Élève;01/02/2025; / 1;Léa, Marie;Élève;;oui"
    )
    assert [(one.text, one.reason) for one in roster.left_out] == [
        ("Anne", Omission.ADULT),
        ("Tom", Omission.GONE),
        ("École du Bois", Omission.LINE),
        ("Marie", Omission.BESIDE),
        ("Léa", Omission.REPEAT),
        ("Cantine: oui, non", Omission.COLUMN),
    ]
