"""One way of understanding a typed list of names, and how it is put to the user."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from scc_companion.game import RuleError
from scc_companion.i18n import _

Kind = Literal[
    "lines", "first_last", "last_first", "separate", "first_column", "with_titles", "one_name", "last_is_two"
]


class NameListError(RuleError):
    """A file cannot be read as a list of names. The text is a sentence for the user."""


class Reading(NamedTuple):
    """The names are tidied and in the list's order. They may be too long, and may occur twice."""

    kind: Kind
    names: tuple[str, ...]
    # Lines that were taken for titles or totals.
    left_out: tuple[str, ...] = ()

    @property
    def label(self) -> str:
        """A few words that tell this reading from the others."""
        labels: dict[Kind, str] = {
            "lines": _("One name on each line"),
            "first_last": _("First name, then last name"),
            "last_first": _("Last name, then first name"),
            "separate": _("Each part is a name"),
            "first_column": _("Only the first column"),
            "with_titles": _("Leave no line out"),
            "one_name": _("It is all one name"),
            "last_is_two": _("The last part is two names"),
        }
        return labels[self.kind]

    @property
    def sample(self) -> str:
        """The first two names."""
        return _start_of(self.names)


def _start_of(texts: Sequence[str]) -> str:
    shown = [text if len(text) <= 24 else text[:23] + "…" for text in texts[:2]]
    return ", ".join(shown + ["…"] * (len(texts) > 2))


def different(readings: Iterable[Reading]) -> tuple[Reading, ...]:
    """``readings`` without those that give the same names as an earlier one."""
    first: dict[tuple[str, ...], Reading] = {}
    for reading in readings:
        first.setdefault(reading.names, reading)
    return tuple(first.values())


def remark(readings: Sequence[Reading], taken: int = 0) -> str:
    """What to say about taking ``readings[taken]``. Empty if the list left no doubt."""
    reading, said = readings[taken], []
    if len(readings) > 1 and (reading.kind != "lines" or not reading.left_out):
        said.append(_("Read as “{reading}”: {names}").format(reading=reading.label, names=reading.sample))
        said[0] += "" if said[0].endswith(("…", ".")) else "."
    if reading.left_out:
        said.append(_("Left out: “{lines}”.").format(lines=_start_of(reading.left_out)))
    return " ".join(said)
