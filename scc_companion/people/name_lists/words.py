"""What in a list is no name: bullets, numbers, and the headings and titles of our four languages."""

import re
import unicodedata
from typing import Literal

from scc_companion.game.names import tidy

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


COMMAS = ",，、،"
# A byte order mark, a terminal's colours, the fences around a block in a chat, and a recipient's address.
FORMATTING = re.compile(r"\ufeff|\x1b\[[\d;]*m|^```\w*|(?<=\S) <[^\s<>@]+@[^\s<>@]+>", re.MULTILINE)
_BULLET = re.compile(r"(?:[•◦▪▫■□●○‣⁃·∙☐☑☒✓✔➢➤►→\uf0a7\uf0b7]\s*|[-–—*+>](?:\s+|$))(?:\[[ xX]?\]\s*)?")
_NUMBER = re.compile(r"[(#]?\d{1,3}(?:\s?[.):．、]-?(?!\d)|\s[-–]\s)\s*")
# These may be the start of a name, as in "50 Cent" or "A. Lee", unless they count through the list.
_COUNTER = re.compile(r"#?(\d{1,3})(?:\s+|[-–](?!\d)\s*)|\(?([a-zA-Z])\)\s*|([a-z])\.\s+")
_DASH = re.compile(r"[-–—*](?=[^\W\d_])")


def without_markers(texts: list[str]) -> list[str]:
    """``texts`` without the bullets or numbers in front of them."""
    texts = [_after(_NUMBER, _after(_BULLET, text)) for text in texts]
    filled = sum(map(bool, texts))
    counters = [found[found.lastindex or 0] for text in texts if (found := _COUNTER.match(text))]
    if len(set(counters)) > max(1, filled / 2):
        return [_after(_COUNTER, text) for text in texts]
    if sum(bool(_DASH.match(text)) for text in texts) > max(1, filled / 2):
        return [_after(_DASH, text) for text in texts]
    return texts


def is_marked(text: str) -> bool:
    """Whether ``text`` starts with a bullet or with a number such as "1."."""
    return bool(_BULLET.match(text) or _NUMBER.match(text))


def _after(marker: re.Pattern[str], text: str) -> str:
    return tidy(text[found.end() :]) if (found := marker.match(text)) else text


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
