"""Telling headers, titles and other data from names, in English, German, Spanish and French."""

import re
import unicodedata
from typing import Literal

# What a column holds. "name" is the whole name, or the part that no other column has.
Role = Literal["first", "last", "name"]

_PERSON = (
    "students?|pupils?|child(?:ren)?|learners?|players?|participants?|schuler(?:in|innen)?|kind(?:er|es)?"
    "|spieler(?:in|innen)?|teilnehmer(?:in|innen)?|alumn[oa]s?|alumnado|estudiantes?|jugador(?:es)?"
    "|eleves?|enfants?|joueurs?"
)
_FILLERS = re.compile(rf"\b(?:{_PERSON}|s|a|in|innen|of|the|des|der|de|del|du|l|la|y|and|und|et|legal|\d)\b")
_FIRST = "first(?:names?)?|(?:given|fore|christian|preferred|f|vor)name[ns]?|rufname|prenoms?|nombrepila"
_LAST = (
    "last(?:names?)?|(?:sur|family)names?|lname|(?:nach|familien|zu)namen?|(?:primer|segundo)?apellidos?"
    "(?:paterno|materno)?|nomfamille"
)
_NAME = "(?:full|display|schuler|spieler|vollstandiger)?name[ns]?|noms?(?:complet)?|nombres?(?:completo)?"
_ROLES: dict[Role, re.Pattern[str]] = {
    "first": re.compile(_FIRST),
    "last": re.compile(_LAST),
    "name": re.compile(f"{_NAME}|(?:{_FIRST}|{_LAST}|{_NAME}|vor){{2}}"),
}
_TITLE = re.compile(
    r"\b(?:class|classroom|grade|year|room|list|roster|register|group|school|teacher|period|term|total|page"
    r"|\w*klasse|\w*liste|\w*schule|gruppe|schuljahr|lehrer(?:in)?|gesamt|summe|anzahl|seite|stand"
    r"|clase|curso|grado|grupo|lista|listado|colegio|escuela|aula|classe|groupe|ecole|effectif"
    r"|names|namen|students|pupils|children|players|schuler|kinder|alumnos|eleves|enfants|exported|printed"
    r"|attendance|anwesenheit|asistencia|table|tisch|mesa)\b"
)
_GROUPS = frozenset({"boys", "girls", "jungen", "madchen", "ninos", "ninas", "garcons", "filles"})
# Words of titles and headers that are surnames as well.
_SURNAMES = frozenset(
    {"page", "list", "register", "stand", "schuler", "kinder", "grado", "room"}
    | {"first", "last", "child", "player", "kind", "spieler", "table", "tisch", "mesa"}
)
_ANSWER = re.compile(
    "[mfwdhxynjo]|(?:fe)?male|boy|girl|yes|no|true|false|present|absent|ja|nein|mannlich|weiblich|junge"
    "|madchen|si|hombre|mujer|masculino?|femenino|oui|non|garcon|fille|feminin"
)


def _words(text: str) -> str:
    """``text`` in lower case, with no accents or punctuation."""
    bare = unicodedata.normalize("NFKD", text[:200]).casefold().replace("schueler", "schuler")
    return " ".join(re.findall(r"[^\W_]+", re.sub("[\u0300-\u036f]", "", bare)))


def role_of(cell: str) -> Role | None:
    """What a column holds if ``cell`` is its header. None if that is not names."""
    words = _words(re.sub(r"\(.{2,40}\)", "", cell[:200]))
    core = _FILLERS.sub("", words).replace(" ", "")
    if not core:
        return "name" if re.search(_PERSON, words) and not re.search(r"[\d#№]", cell) else None
    return next((role for role, pattern in _ROLES.items() if pattern.fullmatch(core)), None)


def is_title(line: str) -> bool:
    """Whether ``line`` says that it is about the list, as "Class 3B" and "Who is coming:" do."""
    if (words := _words(line)) in _GROUPS:
        return True
    found = set(_TITLE.findall(words))
    numbered = bool(re.search(r"\d", line))
    return bool(line.endswith(":") or line.startswith("# ") or found - _SURNAMES or (found and numbered))


def is_also_surname(header: str) -> bool:
    """Whether people are called ``header``, as they are "Last" and "Child"."""
    return _words(header) in _SURNAMES


def is_name(cell: str) -> bool:
    """False for a number, a date, a class such as "3B" or an e-mail address."""
    letters, digits = sum(map(str.isalpha, cell)), sum(map(str.isdigit, cell))
    if re.search(r"\S@\S+\.|://", cell[:200]) or (digits and is_title(cell)):
        return False
    return letters > 2 * digits if digits else any(unicodedata.category(sign)[0] in "LS" for sign in cell)


def is_answer(cell: str) -> bool:
    """Whether ``cell`` is a word such as "yes" or "girl"."""
    return bool(_ANSWER.fullmatch(_words(cell)))
