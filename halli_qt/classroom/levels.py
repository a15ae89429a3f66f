"""A class or level (MS, CP, 3a) is no age, but can stand in for one."""

import re
import unicodedata

from halli_qt.storage.pupil import Pupil

# The age at which the school year is begun.
_NAMED = {
    r"tps|toute petite section|krippe": 2,
    r"ps|petite section|nursery": 3,
    r"ms|moyenne section|reception|pre ?k|pk|kita": 4,
    r"gs|grande section|kindergarten|kg|^k$|vorschul\w*|vorklasse|vsk": 5,
    r"cp|cours preparatoire": 6,
    r"ce ?1|cours elementaire 1\w*": 7,
    r"ce ?2|cours elementaire 2\w*": 8,
    r"cm ?1|cours moyen 1\w*": 9,
    r"cm ?2|cours moyen 2\w*": 10,
    r"sixieme": 11,
    r"cinquieme": 12,
    r"quatrieme": 13,
    r"troisieme": 14,
    r"seconde|2nde|2de": 15,
    r"terminale|tle": 17,
}
# What to add to the number. A letter or a digit for the parallel class may follow: CPa, L2B, CE12.
_NUMBERED = {
    r"(?:year|yr|y) ?(\d\d?)": 4,
    r"(?:groep) ?([1-8])": 3,
    r"(\d\d?) ?(?:harmos|h$|p$)": 3,  # Switzerland
    r"(?:[mk] ?([1-3])|([1-3]) ?\w* (?:maternelle|kleuter\w*))": 2,  # Belgium
    r"(?:grade|klasse|kl|jahrgang|jg|stufe|leerjaar|[pl]) ?0?(\d\d?)": 5,
    r"(\d\d?) ?\w* (?:grade|klasse|schuljahr|annee|primaire|leerjaar)": 5,
}
_COLLEGE = re.compile(r"([3-6]) ?(?:i?eme|e|°) ?[a-z\d]?$")  # France counts down
_EITHER = re.compile(r"([3-5])(?: ?[a-z]| \d)$")
_PLAIN = re.compile(r"0?(\d\d?)(?: ?[a-z]{1,2}| \d\d?[a-z]?)?$")
_LAST_YEAR = 13


def age_of(pupil: Pupil) -> int | None:
    """Returns the age that was entered, or else the usual one of the pupil's class."""
    return usual_age(pupil.school_class) if pupil.age is None else pupil.age


def names_a_level(school_class: str) -> bool:
    return usual_age(school_class, "de") is not None


def level_key(school_class: str) -> str:
    """Returns the same text for all spellings of one class, such as GS and grande section."""
    text = _plain(school_class)
    named = (name for name in _NAMED if re.fullmatch(name, text))
    return next(named, "".join(school_class.casefold().split()))


def usual_age(school_class: str, language: str = "") -> int | None:
    """Of mixed levels the younger counts, since all can play that.

    A French 3A is 14 and a German one 8, so such a class has an age only in a given language.
    """
    text = _plain(school_class)
    either = _EITHER.match(text)
    if college := _COLLEGE.match(text) or (either if language == "fr" else None):
        return 17 - int(college[1])
    if either and not language:
        return None
    for pattern, offset in _NUMBERED.items():
        if (found := re.match(rf"{pattern}(?!\d)", text)) and found.lastindex:
            return _from_year(int(found[found.lastindex]), offset)
    named = [age for name, age in _NAMED.items() if re.search(rf"\b(?:{name})[a-e\d]?\b", text)]
    if named:
        return min(named)
    return _from_year(int(plain[1]), 5) if (plain := _PLAIN.match(text)) else None


def _plain(school_class: str) -> str:
    letters = unicodedata.normalize("NFKD", school_class.casefold()).encode("latin-1", "ignore")
    text = " ".join(re.findall(r"[a-z\d°]+", letters.decode("latin-1")))
    return re.sub(r"^(?:classe|class) (?:de )?", "", text)


def _from_year(year: int, offset: int) -> int | None:
    return year + offset if year <= _LAST_YEAR else None
