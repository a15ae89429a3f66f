"""What is plain is read without a question, and the rest is asked about. All rows are made up."""

from datetime import date

import pytest

from halli_qt.classroom.roster.doubts import Cause
from halli_qt.classroom.roster.reading import point_at, read_sheet
from tests.classroom.roster.test_layouts import read

TWO = ["Inès", "Tom"]


@pytest.mark.parametrize(
    "text",
    [
        # A first column that looks like a total or a time
        "Groupe;Nom;Prénom / Moyenne-Grande section;ROY;Inès / Moyenne sect. B;LI;Tom",
        "Niveau;Nom et prénom / CP;ROY Inès / CP;LI Tom",
        "Set,First name / Average group,Inès / Total beginners,Tom",
        "Moyenne section / Inès / Moyenne section B / Tom",
        "Nom;Prénom / Count;Inès / Summe;Tom",
        "Horodateur;Prénom de l'enfant;Âge / 14/09/2026 18:01:22;Inès;6 / 15/09/2026 8:03;Tom;7",
        "Zeitstempel,Vorname / 14.09.2026 18:01,Inès / 15.09.2026 08:03,Tom",
        "Time,What is your child's name? / 2026/09/14 6:01:22 PM GMT+2,Inès / 9/15/26 8:03 AM,Tom",
        "Submitted,Wie heißt Ihr Kind? / Mon 18:01,Inès / Tue 7:15 pm,Tom",
        "9/14/2026 6:01:22 PM,Inès,Roy / 9/15/2026 8:03:40 AM,Tom,Li",
        "18:01;Inès / 19h15;Tom",
        # Adults
        "Prénom;Type de compte / Anne;Enseignant / Inès;Élève / Tom;Élève / Luc;ATSEM",
        "First name,User type / Inès,Learner / Anne,Teaching assistant / Tom,Learner",
        "Vorname;Wer / Inès;Schülerin / Ute;Lehrerin / Tom;Schüler / Uwe;Mitarbeiter",
        "First name,Position / Anne,Head teacher / Inès, / Tom,",
        "Prénom;Qualité / Inès;enfant / Tom;enfant / Anne;Parent d'élève",
        # Not enrolled
        "Prénom;Statut / Inès;Inscrite / Zoé;Non inscrite / Tom;Inscrit / Max;Désinscrit",
        "Vorname;Anmeldestatus / Inès;angemeldet / Zoé;nicht angemeldet / Tom;angemeldet",
        "First name,Enrolled? / Inès,Yes / Zoé,No / Tom,Yes",
        "First name,Active / Inès,TRUE / Zoé,FALSE / Tom,TRUE",
        "Prénom;Inscrit(e) / Inès;x / Zoé; / Tom;x",
        "Vorname;Abgemeldet / Inès;nein / Zoé;ja / Tom;",
        "First name,Status / Inès,Enrolled / Zoé,Unenrolled / Tom,Enrolled / Al,No longer enrolled",
        "Name,Status / Zoé,Not currently enrolled / Inès,Currently enrolled / Tom,Current",
        "Vorname;Gruppe / Ute;Lehrer / Inès;Schüler / Tom;Schüler",
        "Prénom;Cantine / Inès;oui / Tom;non",
        # One child twice
        "Groupe;Nom;Prénom / Chorale;ROY;Inès / Chorale;LI;Tom / Jardin;ROY;Inès",
        "Name,Class / Inès Roy,2B / Tom Li,2B / Inès Roy,Chess club",
        "Groupe rouge / Inès Roy / Tom Li / Groupe bleu / Inès Roy",
        # Other names that a heading explains
        "Prénom;Prénom du responsable / Inès;Anne / Tom;Paul",
        "Mother,Father,Child / Anne,Paul,Inès / Julie,Luc,Tom",
        "Full name,First name,Last name / Inès Roy,Inès,Roy / Tom Li,Tom,Li",
        "Name,Preferred name / Agnes Roy,Inès / Tom Li,",
        "Parent name,Age,Little one / Anne Roy,5,Inès / Paul Li,6,Tom",
        "Nom;Prénom;Prénom enfant / ROY;Anne;Inès / LI;Paul;Tom",
        "Nom;Prénom;Ville / ROY;Inès;Lyon / LI;Tom;Bron",
    ],
)
def test_what_is_plain_is_read_without_a_question(text):
    roster = read(text)
    assert (roster.names, roster.doubts) == (TWO, [])


@pytest.mark.parametrize(
    ("text", "ages", "classes"),
    [
        ("Prénom;Âge en mois / Inès;52 / Tom;61", [4, 5], []),
        ("Vorname;Alter (Monate) / Inès;52 / Tom;109", [4, 9], []),
        ("Name,Age / Inès,52 months / Tom,61 mo", [4, 5], []),
        ("Name,Age in mths / Inès,52 / Tom,61", [4, 5], []),
        ("Prénom;Âge / Inès;4 ans 4 mois / Tom;61 mois", [4, 5], []),
        ("Name;Age (years, months) / Inès;4y 4m / Tom;5", [4, 5], []),
        ("Inès 52 mois / Tom (61 Monate)", [4, 5], []),
        ("Prénom;Anniversaire / Inès;21/04 / Tom;3 décembre", [None, None], []),
        ("Vorname;Geburtstag / Inès;3.4 / Tom;21.04.", [None, None], []),
        ("Name,Birthday / Inès,April 21 / Tom,3-Dec", [None, None], []),
        ("Name,Birthday / Inès,21 / Tom,2025-12-03", [None, None], []),
        ("Inès;21.04 / Tom;03.12", [None, None], []),
        ("Inès 21.04. / Tom (3/12)", [None, None], []),
        ('Name,Born / Inès,"April 21, 2020" / Tom,03-Dec-20', [5, 5], []),
        ("Prénom;Né le / Inès;1er février 2020 / Tom;2019", [6, 6], []),
        ("Classe;Prénom / CP;Inès / ;Tom", [None, None], ["CP", "CP"]),
        ("Name,Grade Level / Inès,K / Tom,1", [None, None], ["K", "1"]),
        ("Name,Yr level / Inès,3 / Tom,Year 4", [None, None], ["3", "Year 4"]),
        ("Vorname;Jahrgangsstufe / Inès;1 / Tom;2", [None, None], ["1", "2"]),
        ("Prénom;Niveau de classe / Inès;MS / Tom;GS", [None, None], ["MS", "GS"]),
        (";Aufgabe;2a;2b / Name;Vorname;; / Roy;Inès;1;2 / Li;Tom;0;1", [None, None], []),
    ],
)
def test_ages_and_classes_that_look_like_something_else(text, ages, classes):
    roster = read(text)
    assert roster.names == TWO and [one.age for one in roster.people] == ages
    assert [one.school_class for one in roster.people if one.school_class] == classes


@pytest.mark.parametrize(
    ("text", "pointing"),
    [
        # Parents beside the children, or two columns that could be the name
        ("Nom;Prénom;Petit bout / ROY;Anne;Inès / LI;Paul;Tom", [(2, 2)]),
        ("Name,Son/daughter / Anne Roy,Inès / Paul Li,Tom", [(2, 1)]),
        ("Name;Sprössling / Ute Roy;Inès / Uwe Li;Tom", [(2, 1)]),
        ("Anne Roy;Inès Roy / Paul Li;Tom Li", [(1, 1)]),
        ("Anne;Inès / Paul;Tom", [(1, 1)]),
        ("Mutter;;Kind; / Name;Vorname;Name;Vorname / Roy;Ute;Roy;Inès / Li;Eva;Li;Tom", [(3, 3)]),
        ("Nom;Prénom;Tél;Prénom / ROY;Anne;0612;Inès / LI;Paul;0613;Tom", [(2, 3)]),
        ("First name,Nickname / Agnes,Inès / Thomas,Tom", [(2, 1)]),
        ("Vorname;genannt / Agnes;Inès / Thomas;Tom", [(2, 1)]),
        # One cell a line
        ("ROY / Inès / LI / Tom", [(2, 0), (4, 0)]),
        ("Roy / Inès / Li / Tom", [(2, 0), (4, 0)]),
        ("Vorname / Nachname / Alter / Inès / Roy / 5 / Tom / Li / 6", [(4, 0), (7, 0)]),
        ("Class 2B / Name / Town / Inès Roy / Leeds / Tom Li / York", [(4, 0), (6, 0)]),
        ("1 / Roy / Inès / F / 2 / Li / Tom / M", [(3, 0), (7, 0)]),
        ("Enfant / Parent / Inès / Anne / Tom / Paul", [(3, 0), (5, 0)]),
        ("Anne Roy / Roy / Inès / Paul Li / Li / Tom", [(3, 0), (6, 0)]),
        # Along a row
        ("Surname,Roy,Li / Forename,Inès,Tom", [(2, 1), (2, 2)]),
        ("Vorname;Inès;Tom / Nachname;Roy;Li", [(1, 1), (1, 2)]),
        ("Nom;ROY;LI / Prénom;Inès;Tom / Âge;5;6", [(2, 1), (2, 2)]),
        (",Inès,Tom / Monday,x, / Tuesday,,x", [(1, 1), (1, 2)]),
        ("Compétence;Inès;Tom / Compter;A;B / Lire;B;B", [(1, 1), (1, 2)]),
        ("Name,Inès Roy,Tom Li / Town,Leeds,York", [(1, 1), (1, 2)]),
        ("1;2 / ROY Inès;LI Tom", [(2, 0), (2, 1)]),
        ("Inès;Tom / Roy;Li / Lyon;Bron", [(1, 0), (1, 1)]),
        # A title that no word gives away
        ("Sunflowers /  / Inès / Tom", [(3, 0)]),
        ("Suku;Kutsu / Roy;Inès / Li;Tom", [(2, 1)]),
    ],
)
def test_the_rest_is_asked_about_and_pointing_settles_it(text, pointing):
    roster = read(text)
    assert {Cause.OTHER_NAMES, Cause.NOT_A_NAME} & {one.cause for one in roster.doubts}
    settled = read_sheet(*point_at(roster.sheet, *pointing))
    assert (settled.names, settled.doubts) == (TWO, [])
    assert settled.places >= set(pointing)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Okoro;Chidi / Tanaka;Haruto", Cause.OTHER_NAMES),
        ("Prénom;Chidi;Haruto / Nom;Okoro;Tanaka", Cause.NOT_A_NAME),
        ("Équipe 1 / Léa / Tom / Équipe 2 / Zoé / Hugo", Cause.NOT_A_NAME),
        ("Mme Durand / Léa / Noé / Zoë", Cause.NOT_A_NAME),
        ("Léa / NoÃ© / <b>Zoë</b>", Cause.NOT_A_NAME),
        ("Name;Vorname / Voß;Jette / Vorname;Name;Ort / Kofi;Osei;Ulm", Cause.NOT_A_NAME),
        ("Okoro Chidi / Tanaka Haruto", Cause.ORDER),
        ("Léa Roy / Li Tom / Zoé Petit / Hugo Roux", Cause.ORDER),
        ("Name / Jonas Ebert / Grimm Paula / Arnold Wiebke", Cause.ORDER),
        ("Prénom Nom / Léa Roy / Li Tom", Cause.ORDER),
        ("Léa Roy / Okoro Chidi / Tanaka Haruto", Cause.ORDER),
        ("Vorname;Rolle / Inès;Schüler / Uwe;Hausmeister", Cause.STATUS),
        ("First name,Status / Inès,Enrolled / Tom,Waitlisted", Cause.STATUS),
        ("Prénom;Cantine / Inès;Inscrit / Tom;Non inscrit", Cause.STATUS),
        ("Vorname;Rolle / Ute;L / Tom;S / Zoé;S", Cause.STATUS),
        ("Ebert / Ansgar / Grimm / Liesel", Cause.NOT_A_NAME),
        ("Léa / Tom / Léa", Cause.TWICE),
        ("Nom;Prénom;Classe / Roy;Léa;CP / Roy;Léa;CE2", Cause.TWICE),
    ],
)
def test_the_question_names_its_cause(text, cause):
    assert cause in {one.cause for one in read(text).doubts}


def test_the_ages_come_along_when_names_are_pointed_at():
    sheet = read("Prénom;Inès;Tom / Né le;02/03/2020;01/03/2020").sheet
    roster = read_sheet(*point_at(sheet, (1, 1), (1, 2)), today=date(2026, 3, 1))
    assert [(one.age, one.born) for one in roster.people] == [
        (5, date(2020, 3, 2)),
        (6, date(2020, 3, 1)),
    ]


def test_a_child_in_two_groups_is_in_whichever_is_chosen():
    sheet = read("Groupe;Nom;Prénom / Chorale;ROY;Inès / Chorale;LI;Tom / Jardin;ROY;Inès").sheet
    assert read_sheet(sheet, section="Jardin").names == ["Inès"]


@pytest.mark.parametrize("heading", ["Is teacher", "Enseignant", "Lehrkraft"])
def test_a_tick_in_a_column_about_adults_is_asked_about(heading):
    roster = read(f"Name;{heading} / Inès Roy;no / Tom Li;no / Claire Dupont;yes")
    assert len(roster.doubts) == 1


@pytest.mark.parametrize("job", ["Enseignante", "ATSEM", "Maîtresse"])
def test_an_adult_in_the_column_of_levels_is_left_out(job):
    assert read(f"Prénom;Nom;Niveau / Inès;Roy;MS / Tom;Li;GS / Sylvie;Durand;{job}").names == TWO


@pytest.mark.parametrize(
    "text",
    [
        "Prénom;Nom;Maman de / Sophie;Roy;Inès / Anne;Li;Tom",
        "Name,Father of / Paul Roy,Inès / Peter Li,Tom",
        "Nom;Prénom;Né le / Durand;Sylvie;03/04/1980 / Roy;Inès;02/03/2022 / Li;Tom;02/03/2021",
        "Nom;Prénom;Remarque / Roy;Inès; / Li;Tom; / Petit;Hugo;a déménagé",
        "Name;Vorname;Bemerkung / Roy;Inès; / Li;Tom; / Kurz;Hugo;umgezogen",
    ],
)
def test_someone_who_may_be_no_pupil_is_asked_about(text):
    assert read(text).doubts
