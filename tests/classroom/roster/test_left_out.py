"""Every word of a list is in a name, in a column that was recognised, or shown as left out."""

import re
from itertools import count

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from halli_qt.classroom.roster.files import sheets_of_text
from halli_qt.classroom.roster.headings import NAME_ROLES, role_of
from halli_qt.classroom.roster.reading import point_at, read_sheet

HEADINGS = ["Nom", "Prénom", "Élève", "Classe", "Âge", "Sortie", "Profil", "Enfant 1", "Enfant 2"]
HEADINGS += ["Rufname", "Prénom responsable", "ID", "Cantine", ""]
# Each ? becomes a word that stands nowhere else, so that no other line can make up for its loss.
WORDS = ["?", "?", "?", "Léa", "Tom", "Marie", "MARTIN", "de", "Mme", "et", "&", ",", ":", "-", "F"]
WORDS += ["(?)", "CP", "3a", "5", "6 ans", "1.", "12/03/2020", "Total", "Classe", "Enseignant"]
WORDS += ["Filles :", "?@x.org", "Points", "#", '"', "Nom", "? " * 40]

cells = st.lists(st.sampled_from(WORDS), max_size=4).map(" ".join)
rows = st.lists(cells, max_size=5) | st.lists(st.sampled_from(HEADINGS), max_size=6)


@st.composite
def lists(draw):
    separator, numbers = draw(st.sampled_from([";", ",", "\t", " ", ", ", "   "])), count(10)
    text = "\n".join(separator.join(row) for row in draw(st.lists(rows, max_size=8)))
    letters = str.maketrans("0123456789", "bcdfghjklm")
    return re.sub(r"\?", lambda _: f"Xy{str(next(numbers)).translate(letters)}", text)


def words(*texts):
    return set(re.findall(r"[^\W\d_]{2,}", " ".join(texts)))


def accounted_for(roster):
    people = roster.people + [one.person for one in roster.left_out if one.person]
    found = words(*(text for one in people for text in (*one.name, one.school_class)))
    found |= words(*roster.sections, *(one.text for one in roster.left_out))
    layout, rows = roster.layout, roster.sheet.rows
    headings = layout.header.raw if layout.header else []
    found |= words(*headings)
    known = {n for n, one in enumerate(headings) if role_of(one) not in {None, *NAME_ROLES}}
    known = (known - {layout.names}) | {layout.age, layout.section, layout.level}
    known |= {block.names for block in (layout, *layout.blocks) if block.called is not None}
    found |= words(*(raw for row in rows for n, raw in enumerate(row.raw) if n in known))
    return found | ({"ans"} if any(one.age for one in people) else set())


@settings(max_examples=400)
@given(lists(), st.lists(st.integers(0, 40), max_size=2))
@example("Léa et Tom\nFilles : Zoé, Emma\nHugo;Noah", [])
@pytest.mark.slow
def test_no_word_is_lost_wherever_the_teacher_points(text, clicks):
    [sheet] = sheets_of_text(text)
    roster = read_sheet(sheet)
    if clicks and (places := [(row.line, n) for row in sheet.rows for n in row.filled()]):
        first = places[clicks[0] % len(places)]
        later = [
            one
            for one in places
            if one > first and first in ((one[0], first[1]), (first[0], one[1]))
        ]
        second = later[clicks[1] % len(later)] if later and clicks[1:] else None
        roster = read_sheet(*point_at(sheet, first, second))
    assert words(text) - accounted_for(roster) == set()
