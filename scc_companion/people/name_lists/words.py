"""The words of headings and titles, in English, German, Spanish and French."""

import re
import unicodedata
from typing import Literal

# A "name" is the whole name, or the part that no other column has. An "id" is a number, login or address.
Heading = Literal["preferred first", "first", "preferred last", "last", "last and first", "name", "id"]

_PERSON = (
    "students?|pupils?|child(?:ren)?|learners?|players?|participants?|schuler(?:in|innen)?|kind(?:er|es)?"
    "|spieler(?:in|innen)?|teilnehmer(?:in|innen)?|alumn[oa]s?|alumnado|estudiantes?|jugador(?:es)?"
    "|eleves?|enfants?|joueurs?"
)
_FILLERS = re.compile(rf"\b(?:{_PERSON}|s|a|in|innen|of|the|des|der|de|del|du|d|l|la|y|and|und|et|legal|1)\b")
_FIRST = "first(?:names?)?|(?:given|fore|christian|f|vor)name[ns]?|(?:premier)?prenoms?|nombrepila"
_LAST = (
    "last(?:names?)?|(?:sur|family|long|l)names?|(?:nach|familien|zu|lang)namen?|nomfamille"
    "|(?:primer|segundo)?apellidos?(?:paterno|materno|2)?"
)
_NAME = "(?:full|display|schuler|spieler|vollstandiger)?name[ns]?|noms?(?:complet)?|nombres?(?:completo)?"
# Each is written without spaces, accents or fillers.
_HEADINGS: dict[Heading, str] = {
    "preferred first": f"(?:preferred|chosen)(?:{_FIRST}|name)|knownas|goesby|nickname|rufname"
    "|prenom(?:usuel|usage)|nombre(?:preferido|usual|social)",
    "first": _FIRST,
    "preferred last": f"(?:preferred|chosen)(?:{_LAST})|nomusage",
    "last": _LAST,
    "last and first": f"(?:{_LAST}|nom|name)(?:{_FIRST}|nombres?)",
    "name": f"{_NAME}|(?:{_FIRST}|{_LAST}|{_NAME}|vor){{2}}",
    "id": "(?:sis)?(?:user|login|student|schuler)?id|upn|ine|nia|identifiant(?:unique)?|login|username"
    "|benutzername|usuario|(?:adresse)?e?mail(?:add?resse?)?|correo(?:electronico)?|courriel"
    "|n[or]?|number|nummer|numero",
}
_TITLE = re.compile(
    r"\b(?:class|classroom|grade|year|roster|group|school|teacher|period|term|total|(?:klassen|namens|schuler)?liste"
    r"|\w*klasse|\w*schule|gruppe|schuljahr|lehrer(?:in)?|gesamt|summe|anzahl|seite"
    r"|clase|curso|grupo|lista|listado|colegio|escuela|aula|classe|groupe|ecole|effectif"
    r"|names|namen|students|pupils|children|players|alumnos|eleves|enfants|exported|printed"
    r"|report|bericht|informe|rapport"
    r"|attendance|anwesenheit|asistencia)\b|^(?:boys|girls|jungen|madchen|ninos|ninas|garcons|filles)$"
    r"|^(?:average|date|points(?: possible)?|test student|student test)$"
    # Without a number, these are surnames.
    r"|\b(?:page|list|register|stand|grado|room|table|tisch|mesa) \d|\b(?:19|20)\d\d\b.*\d"
)
_SURNAMES = frozenset({"first", "last", "child", "player", "kind", "kinder", "schuler", "spieler"})


def _words(text: str) -> str:
    """``text`` in lower case, with no accents or punctuation."""
    bare = unicodedata.normalize("NFKD", text[:200]).casefold().replace("schueler", "schuler")
    return " ".join(re.findall(r"[^\W_]+", re.sub("[\u0300-\u036f]", "", bare)))


def heading(cell: str) -> Heading | None:
    """What a column holds if ``cell`` stands above it."""
    words = _words(re.sub(r"\(.{1,40}\)", "", cell[:200]).replace("#", " number"))
    core = _FILLERS.sub("", words).replace(" ", "")
    if not core:
        return "name" if re.search(_PERSON, words) and "1" not in words else None
    return next((kind for kind, pattern in _HEADINGS.items() if re.fullmatch(pattern, core)), None)


def is_title(line: str) -> bool:
    """Whether ``line`` says that it is about the list, as "Class 3B" and "Who is coming:" do."""
    return line.endswith(":") or line.startswith("# ") or bool(_TITLE.search(_words(line)))


def is_also_surname(cell: str) -> bool:
    """Whether people are called ``cell``, as they are "Last" and "Child"."""
    return _words(cell) in _SURNAMES


def is_name(cell: str) -> bool:
    """False for a number, a date, a class such as "3B" or an e-mail address."""
    letters, digits = sum(map(str.isalpha, cell)), sum(map(str.isdigit, cell))
    if re.search(r"\S@\S+\.|://", cell[:200]):
        return False
    return letters > 2 * digits if digits else any(unicodedata.category(sign)[0] in "LS" for sign in cell)
