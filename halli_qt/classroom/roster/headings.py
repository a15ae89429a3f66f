"""What a column's heading says that it holds, in French, English or German."""

import re
from enum import Enum, auto

from halli_qt.classroom.roster.cells import fold


class Role(Enum):
    CALLED = auto()  # the first name in daily use, often left empty
    GIVEN = auto()
    FAMILY = auto()
    USUAL_FAMILY = auto()  # likewise
    NAME = auto()  # the family name beside a first name, else the whole name
    GIVEN_FAMILY = auto()
    FAMILY_GIVEN = auto()
    PERSON = auto()  # "Pupil": the whole name, unless other columns hold it
    AGE = auto()
    BIRTH = auto()
    CLASS = auto()
    OTHER = auto()


NAME_ROLES = frozenset(Role) - {Role.AGE, Role.BIRTH, Role.CLASS, Role.OTHER}

_PERSON = re.compile(
    r"\b(?:eleves?|enfants?|etudiante?s?|apprenants?|joueurs?|invites?|participante?s?|students?"
    r"|pupils?|child(?:s|ren)?|learners?|players?|guests?|schue?ler(?:s|in|innen)?|kind(?:es|er)?"
    r"|spieler(?:in)?|teilnehmer(?:in)?|gast|gaste)\b"
)
_FILLER = re.compile(
    r"\b(?:de|d|l|du|des|der|la|le|of|the|s|e|in|innen|en|et|and|und|legal|your|votre|ton|dein)\b"
)
_GIVEN = r"(?:pr ?e?noms?|first(?:names?)?|givennames?|forenames?|christianname|vornamen?|fname)"
_FAMILY = r"(?:nomfamille|last(?:name)?|surname|family(?:name)?|(?:nach|familien|zu)name|lname)"
_NAME = r"(?:noms?|names?|namen)"
# Matched whole, so that "Prénom du responsable" and "Parent name" are no child's name.
_PATTERNS = {
    Role.CALLED: r"prenom(?:usage|usuel)|rufname|preferred(?:first|fore)?name|knownas",
    Role.GIVEN: rf"(?:premier|1er)?{_GIVEN}|(?:prenom|vorname)1",
    Role.FAMILY: rf"{_FAMILY}|nom(?:naissance|patronymique)|patronyme|apellidos?|cognome",
    Role.USUAL_FAMILY: r"nom(?:usage|usuel)|preferred(?:last|sur)name",
    Role.NAME: rf"{_NAME}|fullname|nomcomplet|vollstandigername|schue?lername|nombre|nome|identite"
    r"|(?:student|pupil|child|player|display)name",
    Role.GIVEN_FAMILY: rf"(?:{_GIVEN}|vor)(?:{_FAMILY}|{_NAME})|namesurname",
    Role.FAMILY_GIVEN: rf"(?:{_FAMILY}|{_NAME}){_GIVEN}|surnamename",
    Role.AGE: r"(?:ages?|alter)(?:ans|annees|years|jahren?)?|ans|years|jahre",
    Role.BIRTH: r"(?:date|annee)?naiss(?:ance)?|nee?|ddn|dob"
    r"|(?:date|year)birth|birth(?:date|day|year)?"
    r"|born|geb(?:urts)?(?:datum|dat|tag|jahr)?|geb(?:oren)?am|geboren",
    Role.CLASS: r"(?:libelle)?classe|class|klasse|division|form|reg|homeroom|groupe?|gruppe",
    Role.OTHER: r"no?|nr|num(?:ero|ber|mer)?|lfdnr|id|ine|sexe?|gender|genre|geschlecht|niveau"
    r"|cycle|grade|e?mail|adresse|address|tel(?:ephone|efon)?|phone|notes?|remarques?|bemerkung(?:en)?",
}
_COMPILED = {role: re.compile(pattern) for role, pattern in _PATTERNS.items()}


def role_of(cell: str) -> Role | None:
    words = fold(re.sub(r"\(.*?\)|\[.*?\]", " ", cell.replace("\ufffd", "e")))
    bare = _PERSON.sub("", words)
    key = _FILLER.sub("", bare).replace(" ", "")
    if not key:
        return Role.PERSON if bare != words else None
    for candidate in (key, words.replace(" ", "")):
        for role, pattern in _COMPILED.items():
            if pattern.fullmatch(candidate):
                return role
    return None
