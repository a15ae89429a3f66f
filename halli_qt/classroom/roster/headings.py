"""What a column's heading says that it holds, in French, English, German and a few others."""

import re
from enum import Enum, auto
from functools import lru_cache

from halli_qt.classroom.roster.cells import fold


class Role(Enum):
    CALLED = auto()  # the first name in daily use, often left empty
    GIVEN = auto()
    FAMILY = auto()
    NAME = auto()  # the family name beside a first name, else the whole name
    GIVEN_FAMILY = auto()
    FAMILY_GIVEN = auto()
    PERSON = auto()  # "Pupil": the whole name, unless other columns hold it
    AGE = auto()
    BIRTH = auto()
    CLASS = auto()
    GROUP = auto()  # the class, where no column says "class"
    LEVEL = auto()
    IDENTITY = auto()  # a number or an address that is one person's
    STATUS = auto()  # pupil or teacher; enrolled or not
    ENROLLED = auto()  # yes or no
    EXIT = auto()  # the day of leaving, or yes or no
    ADULT = auto()  # anything about a parent or a teacher
    OTHER = auto()


_WHOLE = (Role.GIVEN_FAMILY, Role.FAMILY_GIVEN, Role.NAME, Role.PERSON)
GIVES_NAMES = (Role.GIVEN, *_WHOLE, Role.CALLED)  # the best source of first names comes first
NAME_ROLES = frozenset((*GIVES_NAMES, Role.FAMILY))

_PERSON = re.compile(
    r"\b(?:eleves?|enfants?|etudiante?s?|apprenants?|joueurs?|invites?|participante?s?|students?"
    r"|pupils?|kids?|child(?:s|ren)?|learners?|players?|guests?|schue?ler(?:s|in|innen)?"
    r"|kind(?:es|er)?|spieler(?:in)?|teilnehmer(?:in)?|gast|gaste|sus|lernende[rn]?|attendees?"
    r"|leerling(?:en)?)\b"
)
_ADULT = re.compile(
    r"\b(?:resp(?:onsables?)?|representants?|parents?|mere|pere|maman|papa|tuteur|tutrice"
    r"|enseignante?s?|prof(?:esseure?)?s?|maitre(?:sse)?s?|directeur|directrice|direction|atsem"
    r"|aesh|personnel|adultes?|accompagnat\w+|guardians?|mother|father|carers?|contacts?|relative"
    r"|teachers?|tutors?|instructors?|staff|aide|assistante?|admin\w*|principal|proctor|adults?"
    r"|faculty|organi[sz]er|organisat(?:or|eur|rice)|eltern\w*|mutter|vater|\w*berechtigte\w*"
    r"|erzieher\w*|\w*lehrer\w*|lehr(?:kraft|person)\w*|\w*leitung|\w*leiter(?:in)?|betreuer\w*"
    r"|mama|papa|mum|mom|dad|sorge\w*|mitarbeiter\w*|personal|employee|intervenante?s?|stagiaire"
    r"|ansprechpartner\w*|ouders?|moeder|vader|leerkracht|madre|padre|docente|genitore)\b"
)
_FILLER = re.compile(
    r"\b(?:de|d|l|du|des|der|la|le|of|the|s|e|in|innen|en|et|and|und|legal|your|votre|ton|dein"
    r"|what|is|quel|est|wie|heisst|lautet|ihr(?:es)?|vos"
    r"|del|di|do|da|y|van|official|officiel|amtlicher?|current|actuel(?:le)?|aktuelle|person|user)\b"
)
_GIVEN = r"(?:pr ?e?noms?|(?:first|given)(?:names?)?|(?:fore|christian|f|vor)name[sn]?|voornaam)"
_FAMILY = (
    r"(?:nomfamille|last(?:name)?|surname|family(?:name)?|(?:nach|familien|zu|lang|long)name|lname"
    r"|(?:achter|familie)naam|(?:primer)?apellidos?|cognome)"
)
_NAME = r"(?:noms?|names?|namen|naam|numm|nombres?|nome)"
_CLASS = r"(?:class(?:es?)?|klassen?|klas|division|div|clase)"
_LABEL = r"(?:libelle|lib|code|nom|name|bezeichnung|kuerzel|kurzel)?"
# Matched whole, so that "Nom de l'école" and "Course name" are no child's name.
_PATTERNS = {
    Role.CALLED: r"prenom(?:usage|usuel)|rufname|(?:preferred|chosen)(?:first|fore)?name|knownas"
    r"|goesby|nameinuse|roepnaam",
    Role.GIVEN: rf"(?:premier|1er)?{_GIVEN}1?",
    Role.FAMILY: rf"{_FAMILY}1?|nom(?:naissance|patronymique)|patronyme",
    Role.NAME: rf"{_NAME}|full{_NAME}|{_NAME}complet[oe]?|vollstandigername|volledigenaam|identite"
    r"|(?:student|pupil|child|player|display|schue?ler|anzeige)name|nomaffiche|nominativo",
    Role.GIVEN_FAMILY: rf"(?:{_GIVEN}|vor|voor)i?(?:{_FAMILY}|{_NAME})|{_NAME}{_FAMILY}",
    Role.FAMILY_GIVEN: rf"(?:{_FAMILY}|{_NAME})i?{_GIVEN}|{_FAMILY}{_NAME}",
    Role.AGE: r"(?:ages?|alter)(?:ans|annees|years|jahren?|mois|mo?n?ths|monaten?)?|ans|years"
    r"|jahre|months|howold|leeftijd|edad|eta",
    Role.BIRTH: r"(?:date|annee)?naiss(?:ance)?|nee?|ddn|dob|ob|geboortedatum"
    r"|(?:date|year)birth|birth(?:date|day|year)?"
    r"|born|(?:date)?anniversaire|geb(?:urts)?(?:datum|dat|tag|jahr)?"
    r"|geb(?:oren)?am|geboren",
    Role.CLASS: rf"(?:klassen)?{_LABEL}{_CLASS}{_LABEL}|classerattachement|stammklasse"
    r"|(?:code)?structure|form|reg(?:istration)?(?:group|form|class)?|homeroom|(?:form|tutor)group",
    Role.GROUP: rf"(?:groupe?s?|(?:lern|stamm)?gruppe|groep|grupo|gruppo|section|sezione){_LABEL}",
    Role.LEVEL: r"(?:libelle|nc|school|class|klassen|schul)?(?:niveau|level|grade|year|yr|stufe"
    r"|lvl|jahrgangs?){1,2}(?:scolaire|classe|group)?|curso|jg|leerjaar|cours",
    Role.IDENTITY: r"(?:sourced|sis|extern(?:al|e)?|unique|local|login)?id|ine|upn|matricule|login"
    r"|identifiant(?:unique|national)?|username|benutzername|externkey|admissionn(?:o|umber)"
    r"|(?:adresse)?e?mail(?:add?resse?)?|courriel",
    Role.STATUS: r"(?:account|konto|benutzer|nutzer|personen|member|primary|enrol+(?:ment)?|anmelde"
    r"|registration|schul)?(?:roles?|rolle|rol|profile?|type?|art|fonction|function|funktion|etat"
    r"|position|situation|qualite|statu[st]|[ck]ategor(?:y|ie))"
    r"(?:compte|utilisateur|inscription|personne)?|enrol+ment|inscription|anmeldung",
    Role.ENROLLED: r"(?:currently)?(?:enrol+ed|registered|onroll|acti(?:ve|f)|inscrite?|scolarisee?"
    r"|angemeldet|aktiv|eingeschrieben)",
    Role.EXIT: r"(?:date)?(?:sortie|radiation|depart|finscolarite)|sortie?|radiee?|abgemeldet"
    r"|(?:exit|leaving|leave|withdraw(?:al)?|enrol+mentend)date|date(?:left|leaving)|left"
    r"|withdrawn"
    r"|(?:austritts?|abgangs?|entlass(?:ungs?)?|abmelde)(?:datum|am)?|uitschrijfdatum",
    Role.OTHER: r"no?|nr|num(?:ero|ber|mer)?|lfdnr|sexe?|gender|genre|geschlecht|geslacht|cycle"
    r"|timestamp|horodateur|zeitstempel"
    r"|adresse|address|tel(?:ephone|efon)?|phone|notes?|remarques?|bemerkung(?:en)?|tussenvoegsel"
    rf"|(?:deuxieme|troisieme|weitere)(?:{_GIVEN})|{_GIVEN}[23]|middlenames?"
    r"|nom(?:usage|usuel)|preferred(?:last|sur)name",
}


@lru_cache(maxsize=1024)
def role_of(cell: str) -> Role | None:
    words = _words(re.sub(r"\(.*?\)|\[.*?\]", " ", cell))
    bare = _PERSON.sub("", words)
    if bare != words and not re.search(rf"{_GIVEN} ?\d$|^\d", words) and ":" not in cell:
        bare = re.sub(r"\b\d\b", "", bare)  # "Kind 2 Vorname"
    key = _FILLER.sub("", bare).replace(" ", "")
    role = _role(key) or _role(words.replace(" ", ""))
    if role is not Role.CLASS and names_adult(cell):  # "Maman de" heads the children's names
        return Role.PERSON if words.endswith((" de", " of", " von")) else Role.ADULT
    return role or (Role.PERSON if not key and bare != words else None)


def names_child(cell: str) -> bool:
    return bool(_PERSON.search(_words(cell)))


def names_adult(cell: str) -> bool:
    return bool(_ADULT.search(_words(cell)))


def _role(key: str) -> Role | None:
    return next((role for role, pattern in _PATTERNS.items() if re.fullmatch(pattern, key)), None)


def _words(cell: str) -> str:
    """Programs run words together: SchuelerNachname, Resp1."""
    return fold(re.sub(r"(?<=[a-z])(?=[A-Z\d])", " ", cell.replace("\ufffd", "e")))
