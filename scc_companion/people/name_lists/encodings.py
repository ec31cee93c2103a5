"""The text in a file's bytes, in whichever encoding a spreadsheet or an editor saved it."""

import codecs
import contextlib
import re
import unicodedata

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8",
}
# Excel's "CSV", "CSV (Macintosh)" and "CSV (MS-DOS)" in the West, then its "CSV" elsewhere. Libraries that
# guess an encoding go by the statistics of running text, which a few names do not have.
_CODE_PAGES = (
    *("cp1252", "mac_roman", "cp850", "cp1250", "cp1254", "cp1257"),
    *("cp1251", "cp1253", "cp1255", "cp1256", "cp932", "cp949", "gbk"),
)
# The accented letters of one word all come from one of these.
_ALPHABETS = [
    set(letters)
    for letters in (
        *("äöüßé", "áéíóúüñ", "àâçéèêëîïôùûüÿœ", "áàâãçéêíóôõú", "àèéìíòóùúïç", "åäöæøé", "áðéíóúýþæö"),
        *("ąćęłńóśźż", "áčďéěíňóřšťúůýžľô", "áéíóöőúüű", "čćđšž", "ăâîşţ", "çğıi̇öşü", "āčēģīķļņšūžąęėįų"),
    )
]
_CONTROL = re.compile("[\x00-\x08\x0e-\x19]")


def decoded(data: bytes) -> str | None:
    """None if ``data`` is not text."""
    marked = [encoding for mark, encoding in _MARKS.items() if data.startswith(mark)][:1]
    if not marked and data.count(0) > len(data) / 4:
        marked = ["utf-16-le" if data[1::2].count(0) > data[::2].count(0) else "utf-16-be"]
    texts = _decodings(data, marked or ["utf-8"]) or ([] if marked else _decodings(data, list(_CODE_PAGES)))
    text = min(texts, key=_oddness, default=None)
    return None if text is None or len(_CONTROL.findall(text)) > len(text) / 20 else text


def _decodings(data: bytes, encodings: list[str]) -> list[str]:
    texts = []
    for encoding in encodings:
        with contextlib.suppress(UnicodeDecodeError):
            texts.append(data.decode(encoding))
    return texts


def _oddness(text: str) -> int:
    """How many words at the start of ``text`` no language would write."""
    words = re.findall("[A-Za-z\x80-\U0010ffff]+", text[:20_000])
    return sum(not _is_likely(word) for word in words if not word.isascii())


def _is_likely(word: str) -> bool:
    if word in ("•", "–", "—", "·", "N°", "Nº", "n°", "nº", "º", "ª", "Mª"):
        return True
    # An apostrophe follows one letter, as in O’Neil. Elsewhere it is a letter of another encoding.
    word = re.sub("^[“„«]|[”“»]$|^[ODLNMdl]’(?=..)|’s$", "", word)
    return all(map(_is_spelled, re.split("(?<=..)[\xa0\u3000](?=[^a-z]|$)", word)))


def _is_spelled(word: str) -> bool:
    if not word:
        return True
    cased = re.sub("^Ma?c(?=[A-Z])", "", word)
    if not word.isalpha() or not (cased.isupper() or cased[1:] == cased[1:].lower()):
        return False
    scripts = {unicodedata.name(letter, "?").split()[0] for letter in word}
    if scripts != {"LATIN"}:
        alone = len(scripts) == 1 and "HALFWIDTH" not in scripts and not word[0].islower()
        return alone or scripts <= {"CJK", "HIRAGANA", "KATAKANA"}
    accented = [letter for letter in word.lower() if not letter.isascii()]
    return len(accented) <= max(1, len(word) * 0.67) and any(set(accented) <= one for one in _ALPHABETS)
