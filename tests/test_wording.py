"""The French and German keep to one word for one thing, and to words that a school would use."""

import re

import pytest

from tests.test_translations import ROOT, SHIPPED, messages

# What must not be written, and what is written instead.
BANNED = {
    "fr": {
        r"handicap": "délai",
        r"\bmatchs?\b": "partie",
        r"piles? visibles?": "défausse",
        r"hors jeu": "éliminé",
        r"^pas là$": "absent",
        r"animaux difficiles": "animaux capricieux",
        r"\bcloches?\b(?!$)": "sonnette",
        r"\bcoups? (justes?|faux)\b": "bonne réponse, erreur or coup de sonnette",
        r"\b(il|elle) a (coûté|rapporté)": "a subject that cannot be the child",
        r"^\{\d\} (est|s’est|était) \w+é\b": "words that suit a girl as well as a boy",
    },
    "de": {
        r"handicap": "Wartezeit",
        r"\bpartien?\b": "Spiel",
        r"offene[nr]? stapel": "Ablagestapel",
        r"\b(die|eine|deine|der) klingel\b": "Glocke",
        r"\braus\b": "ausgeschieden",
        r"training": "Üben",
        r"drumpad": "Drum-Pad",
        r"einsätze": "Durchgänge",
    },
}


def texts(code):
    return {(context, source): forms for context, source, _, forms in messages(SHIPPED, code)}


@pytest.mark.parametrize("code", BANNED)
def test_no_banned_word_is_used(code):
    written = [form for forms in texts(code).values() for form in forms]
    assert [
        f"{text}: write {better}"
        for text in written
        for pattern, better in BANNED[code].items()
        if re.search(pattern, text, re.IGNORECASE)
    ] == []


@pytest.mark.parametrize(("code", "stem"), [("fr", "annul"), ("de", "abbr[eu]ch")])
def test_undoing_is_not_called_cancelling(code, stem):
    undoing = [
        forms[0]
        for (_, source), forms in texts(code).items()
        if re.search(r"\bund(o|id)\b", source, re.IGNORECASE) and "a stop" not in source
    ]
    assert undoing
    assert [text for text in undoing if re.search(stem, text, re.IGNORECASE)] == []


def test_the_adult_who_is_vous_in_french_is_sie_in_german():
    """Players are tu and du. Several of them are vous too, and ihr."""
    french, german = texts("fr"), texts("de")
    vous = r"\b(vous|votre|vos|(?!assez)\w+ez)\b"
    tu = r"\b(tu|ton|ta|tes)\b"
    du = r"\b(du|dein\w*|dich|dir|drücke?|klicke|tippe|wähle|öffne|speichere|kopiere|hake)\b"
    assert [
        german[key][0]
        for key, forms in french.items()
        if re.search(vous, forms[0], re.IGNORECASE)
        and not re.search(tu, forms[0])
        and re.search(du, german[key][0], re.IGNORECASE)
    ] == []


@pytest.mark.parametrize("code", BANNED)
def test_a_player_who_has_left_is_not_labelled_with_the_button_that_takes_them_out(code):
    left = {
        context: forms for (context, source), forms in texts(code).items() if source == "Has left"
    }
    assert left.pop("AtTheBells") not in left.values()


@pytest.mark.parametrize("page", ["quick-start", "demarrage-rapide"])
def test_the_quick_start_names_buttons_as_the_app_does(page):
    french = texts("fr")
    shown = {source if page == "quick-start" else forms[0] for (_, source), forms in french.items()}
    text = (ROOT / f"docs/players/{page}.md").read_text(encoding="utf-8")
    named = set(re.findall(r"\*\*(.+?)\*\*", text))
    assert named
    assert named - shown == set()
