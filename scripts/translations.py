"""Bring the catalogues up to date with the source, and compile them.

python -m scripts.translations [CODE ...]
"""

import io
import sys
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from scc_companion.assets import resource
from scc_companion.i18n import DOMAIN, LANGUAGES
from scc_companion.version import __version__

SOURCE = Path(__file__).parent.parent / "scc_companion"
TRANSLATED = [code for code in LANGUAGES if code != "en"]


def template() -> Catalog:
    """Every sentence in the source."""
    catalogue = Catalog()
    for file, _line, message, _comments, context in extract_from_dir(SOURCE):
        catalogue.add(message, locations=[(Path(file).as_posix(), None)], context=context)
    return catalogue


def path_of(code: str, suffix: str) -> Path:
    return resource("locale", code, "LC_MESSAGES", f"{DOMAIN}.{suffix}")


def load(code: str) -> Catalog:
    if not path_of(code, "po").exists():
        return Catalog(
            locale=code, project="SCC Companion", fuzzy=False, header_comment="# Machine-translated."
        )
    with path_of(code, "po").open("rb") as file:
        return read_po(file, locale=code)


def compiled(catalogue: Catalog) -> bytes:
    output = io.BytesIO()
    write_mo(output, catalogue)
    return output.getvalue()


def main() -> None:
    sentences = template()
    for code in sys.argv[1:] or TRANSLATED:
        catalogue = load(code)
        catalogue.update(sentences, no_fuzzy_matching=True, update_creation_date=False)
        catalogue.version, catalogue.msgid_bugs_address = __version__, ""
        catalogue.last_translator = catalogue.language_team = "machine-translated"
        path_of(code, "po").parent.mkdir(parents=True, exist_ok=True)
        with path_of(code, "po").open("wb") as file:
            write_po(file, catalogue, width=110, ignore_obsolete=True, sort_by_file=True)
        path_of(code, "mo").write_bytes(compiled(load(code)))
        missing = sum(not all(one.string if one.pluralizable else [one.string]) for one in catalogue)
        print(f"{code}: {len(catalogue)} sentences, {missing} to translate")


if __name__ == "__main__":
    main()
