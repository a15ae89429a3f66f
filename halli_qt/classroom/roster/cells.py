"""Tidies a cell's text, and tells a name from what else stands in a list."""

import re
import unicodedata
from functools import cache, lru_cache

from halli_qt.paths import resource

LONGEST_CELL = 200
_LONGEST_FULL_NAME = 80
_MOST_WORDS = 8

_INVISIBLE = re.compile(
    "\x1b[][0-9;]+m|[\x00-\x08\x0e-\x1b\x7f-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069"
    "\ufeff\ud800-\udfff]"
)
_WRAPPED = re.compile(r'="(.*)"|\*\*(.+)\*\*|"([^"]*)"')
_NUMBERING = re.compile(
    r"(?:(?:n[°o]\.? ?|[#(])?\d{1,4}(?: ?[.):°/–—-]+ ?| )|[-–—*] |[•·▪◦●☐□✓✔] ?|\[[ x]?\] )+",
    re.IGNORECASE,
)
_ADDRESS = re.compile(r"(?:^| )<?[^\s<@]+@[^\s@.]+\.[^\s>@]+>?")
_NO_VALUE = re.compile(r"#[A-Z/0]+[!?]?|n/a|null|none|true|false", re.IGNORECASE)
_FOOTER = re.compile(
    r"(?:(?:sous |sub ?|grand )?total|totaux|effectifs?|nombre d|nb|number of|count|average|summe"
    r"|moyenne(?!.* sect)|(?:ins)?gesamt|anzahl|(?:page|seite|stand) \d+|"
    r"(?:imprime|edite|exporte|genere) le|fait a|(?:gedruckt|erstellt) am"
    r"|(?:printed|exported|generated|created) (?:on|by|\d+))\b"
)
ABOUT_MARKS = re.compile(
    r"dat(?:e|um)|(?:max\w* |total )?(?:points?|punkte|punktzahl)(?: possible)?|bareme|coeff?\w*"
    r"|(?:note )?(?:sur|(?:max|min)im\w+)|mediane?|mean|out of|weight\w*|gewicht\w*|mittelwert"
    r"|\w*durchschnitt|(?:class|overall) average|student test|test student|ecart type"
)
_CAPTION = re.compile(
    r"\b(?:classes?|class|\w*klassen?|\w*listen?|list|roster|register|ecole|school|\w*schule|kita"
    r"|kindergarten|maternelle|groupe?|gruppe|section|annee|year|schuljahr|eleves|enfants|pupils"
    r"|students|children|schuler\w*|kinder|invites|guests|gaste|players|joueurs|party|fete"
    r"|anniversaire|birthday|geburtstag|enseignante?|professeure?|maitresse|teacher|lehrer\w*"
    r"|filles|garcons|girls|boys|madchen|jungen|export\w*|report|source|confidenti[ae]l"
    r"|tournoi|tournament|turnier|reception|teachers|staff|adult(?:e?s)|parents|enseignante?s"
    r"|eltern|lehrkrafte|cp|ce[12]|cm[12]|gs|ps)\b|[a-z] (?:19|20)\d\d\b|^(?:19|20)\d\d \d"
    r"|^(?:les|die|the|mes|nos|my|our|meine|unsere) "
)


@lru_cache(maxsize=4096)
def clean(raw: str) -> str:
    return tidy(raw.strip()[:LONGEST_CELL])


def tidy(text: str) -> str:
    if text.isascii() and text.isalnum():
        return text
    text = " ".join(unicodedata.normalize("NFC", _INVISIBLE.sub("", text)).split())
    if wrapped := _WRAPPED.fullmatch(text):
        text = wrapped[wrapped.lastindex or 0].strip()
    return text


@lru_cache(maxsize=4096)
def fold(text: str) -> str:
    """Returns lower-case words without accents or punctuation, for comparing."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return " ".join(re.findall(r"[^\W_]+", bare))


@lru_cache(maxsize=4096)
def name_in(cell: str) -> str:
    """Returns the cell without its number, bullet or e-mail address, if that leaves a name."""
    if numbering := _NUMBERING.match(cell):
        cell = cell[numbering.end() :]
    if "@" in cell:
        cell = _ADDRESS.sub("", cell)
    name = cell.removeprefix("'").strip(" ,;")
    has_letter = any(one.isalpha() or unicodedata.category(one) == "So" for one in name)
    is_formula = re.match(r"[=@]\w|[+-]\d\d?(?:[+*-]\d)?$", name)  # odd, but typed as a name
    return name if (has_letter or is_formula) and not _NO_VALUE.fullmatch(name) else ""


def likelihood(text: str) -> float:
    """Returns how likely, from 0 to 1, the text is to begin with a first name."""
    return _first_names().get(fold(text).partition(" ")[0], 0)


def is_first_name(text: str) -> bool:
    return likelihood(text) == 1


@cache
def _first_names() -> dict[str, float]:
    """The file's second paragraph has the first names that are common family names too."""
    first, either = resource("first-names.txt").read_text("utf-8").split("\n\n")
    return dict.fromkeys(first.split(), 1.0) | dict.fromkeys(either.split(), 0.4)


def is_footer(cell: str) -> bool:
    """Returns whether the cell begins a total, a page number or a comment."""
    return bool(_FOOTER.match(fold(cell)) or re.match(r"#(?!\d)|//|```", cell))


def is_caption(cell: str) -> bool:
    """Returns whether a cell that stands alone is a title or a remark rather than a name."""
    too_long = len(cell) > _LONGEST_FULL_NAME or cell.count(" ") >= _MOST_WORDS
    labelled = re.search(r":(?! ?\d{1,2}\b|//)|\?$", cell)
    return bool(too_long or labelled or _CAPTION.search(fold(cell.partition("(")[0])))
