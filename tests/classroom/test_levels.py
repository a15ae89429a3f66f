import pytest

from halli_qt.classroom.handicaps import for_heat
from halli_qt.classroom.levels import age_of, usual_age
from halli_qt.classroom.tournament_terms import usual_terms
from halli_qt.storage.pupil import Pupil
from halli_qt.storage.tournament import Handicaps

USUAL = {
    3: ["PS", "Petite section", "M1"],
    4: ["MS", "ms-gs", "Reception", "1H"],
    5: ["GS", "GS/CP", "Year 1", "K", "Vorschule", "Groep 2"],
    6: ["CP", "CPa", "CP B", "Classe de CP Mme Roy", "1b", "01A", "1. Klasse", "1/2a", "1st grade"],
    7: ["CE1", "CE 1", "CE1-CE2", "L2B", "Grade 2", "2nd Grade", "Cours élémentaire 1ère année"],
    8: ["Klasse 3", "3"],
    11: ["6A", "6e", "6ème B"],
    14: ["3e", "3ème 2"],
    None: ["", "Papillons", "Igel", "2026", "Salle 12", "45", "Mme K", "3A", "4b", "5 C", "3-2"],
}


@pytest.mark.parametrize("age", USUAL)
def test_a_level_has_its_usual_age(age):
    assert {level: usual_age(level) for level in USUAL[age]} == dict.fromkeys(USUAL[age], age)


def test_a_known_age_comes_first():
    assert age_of(Pupil("", "Léa", "fox", 7, school_class="CP")) == 7


def test_levels_give_the_terms_and_handicaps_that_ages_give():
    by_level = [Pupil(one, one, "fox", school_class=one) for one in ("MS", "GS", "CE2")]
    by_age = [Pupil(str(age), "", "fox", age) for age in (4, 5, 8)]
    assert usual_terms(by_level) == usual_terms(by_age) != usual_terms([])
    one, two = ([[pupil] for pupil in pupils] for pupils in (by_level, by_age))
    assert for_heat(one, Handicaps.SUGGESTED, {}) == for_heat(two, Handicaps.SUGGESTED, {})
    assert any(for_heat(one, Handicaps.SUGGESTED, {}))


def test_a_class_that_differs_by_country_goes_by_the_language():
    assert [usual_age("3A", language) for language in ("fr", "de", "en")] == [14, 8, 8]
