"""Who the names in the games are: each person's spellings, name and avatar. No game is changed for it."""

import zlib
from collections import Counter
from collections.abc import Collection, Iterable

from msgspec import Struct
from msgspec.structs import replace

from scc_companion.game import Game, RuleError
from scc_companion.game.names import checked, person_key, tidy
from scc_companion.storage.document import Document

# Each is drawn in ``resources/art/avatar-NAME.svg``.
AVATARS = (
    "cat", "whale", "parrot", "octopus", "crab", "penguin", "turtle", "monkey",
    "starfish", "duck", "shark", "rabbit", "frog", "dog", "fish", "elephant",
)  # fmt: skip


def avatar_picture(avatar: str) -> str:
    """The name of an avatar's picture in ``resources/art``."""
    return f"avatar-{avatar}"


class Spelling(Struct, frozen=True, omit_defaults=True):
    """What is known about one way of writing a name."""

    # How it is shown. Without this, as the game has it.
    name: str | None = None
    # The avatar.
    face: str | None = None
    # The key of the spelling that it has been merged into.
    same_as: str | None = None


class People(Struct, frozen=True):
    """Every method takes a name as a game or a user spells it.

    >>> people = People().renamed("Mia", "Amelia").merged("Mimi", into="mia")
    >>> people.name_of("MIMI"), people.spellings_of("Mia")
    ('Amelia', ['Amelia', 'Mia', 'Mimi'])
    >>> people.parted("Mimi").name_of("Mimi")
    'Mimi'
    """

    # By ``person_key``.
    spellings: dict[str, Spelling] = {}

    def key(self, name: str) -> str:
        """Equal for all of one person's spellings. Renaming and merging change it, so it is never saved."""
        key = person_key(name)
        seen: list[str] = []
        while (spelling := self.spellings.get(key)) and spelling.same_as:
            if key in seen:  # Two windows have each merged one spelling into the other.
                return min(seen[seen.index(key) :])
            seen.append(key)
            key = spelling.same_as
        return key

    def name_of(self, name: str) -> str:
        """The name to show."""
        return self._at(self.key(name)).name or name

    def shown_names(self, game: Game) -> list[str]:
        """By seat. Two spellings of one person that sat together stay as they were."""
        keys = Counter(self.key(one.name) for one in game.players)
        return [one.name if keys[self.key(one.name)] > 1 else self.name_of(one.name) for one in game.players]

    def spellings_of(self, name: str) -> list[str]:
        """The name to show, and then each spelling that can be parted from it."""
        return [self.name_of(name), *(self._at(key).name or key for key in self._merged_into(self.key(name)))]

    def has_avatar(self, name: str) -> bool:
        """Whether an avatar has been given or chosen."""
        return self._at(self.key(name)).face in AVATARS

    def avatar(self, name: str) -> str:
        """One of ``AVATARS``. For somebody who has not been given one, it follows from the name."""
        key = self.key(name)
        avatar = self._at(key).face
        return avatar if avatar in AVATARS else AVATARS[zlib.crc32(key.encode()) % len(AVATARS)]

    def free_avatar(self, beside: Collection[str], liked: str = AVATARS[0]) -> str:
        """The avatar that is rarest in ``beside``, and then among everybody. ``liked`` wins a tie."""
        near, worn = Counter(beside), Counter(one.face for one in self.spellings.values() if not one.same_as)
        return min(AVATARS, key=lambda avatar: (near[avatar], worn[avatar], avatar != liked))

    def with_avatar(self, name: str, avatar: str) -> "People":
        return self._with(self.key(name), face=avatar)

    def with_avatars_for(self, table: Iterable[str]) -> "People":
        """With a free avatar for each of these names that has none."""
        people, names = self, list(table)
        for name in names:
            if not people._at(people.key(name)).face:
                beside = [people.avatar(other) for other in names if people.has_avatar(other)]
                people = people.with_avatar(name, people.free_avatar(beside, people.avatar(name)))
        return people

    def renamed(self, name: str, new: str) -> "People":
        """Both names then mean one person, so taking somebody else's name merges. Raises ``RuleError``."""
        new = checked(new)
        avatar = self.avatar(new if self.has_avatar(new) else name)
        people = self.merged(name, into=new)
        gathered = people._gathered(people.key(new), person_key(new))
        return gathered._with(person_key(new), name=new, face=avatar)

    def merged(self, name: str, into: str) -> "People":
        """One person, with the name and the avatar of ``into``."""
        gone, kept = self.key(name), self.key(into)
        if gone == kept:
            return self
        named = self._with(gone, name=tidy(self.name_of(name)))._with(kept, name=tidy(self.name_of(into)))
        return named._gathered(gone, kept)

    def parted(self, spelling: str) -> "People":
        """``spelling`` is a person of its own again, with the avatar that it had."""
        key, person = person_key(spelling), self.key(spelling)
        others = [other for other in (person, *self._merged_into(person)) if other != key]
        return self._gathered(person, others[0])._with(key, same_as=None) if others else self

    def _at(self, key: str) -> Spelling:
        return self.spellings.get(key) or Spelling()

    def _with(self, key: str, **fields: str | None) -> "People":
        return People({**self.spellings, key: replace(self._at(key), **fields)})

    def _merged_into(self, person: str) -> list[str]:
        merged = (key for key, one in self.spellings.items() if one.same_as and key != person)
        return sorted(key for key in merged if self.key(key) == person)

    def _gathered(self, person: str, under: str) -> "People":
        """With every spelling of ``person`` merged straight into ``under``."""
        people = self
        for key in (person, *self._merged_into(person)):
            people = people._with(key, same_as=under)
        return people._with(under, same_as=None)


def usable_name(name: str, dropped: list[object]) -> str | None:
    """A name from a file. One that cannot be a name is added to ``dropped``."""
    try:
        return checked(name)
    except RuleError:
        dropped.append(name)
        return None


def _tidied(people: People, dropped: list[object]) -> People:
    spellings = {}
    for key, one in people.spellings.items():
        name = None if one.name is None else usable_name(one.name, dropped)
        face = one.face and one.face.strip().lower()
        spellings[person_key(key)] = Spelling(name, face, person_key(one.same_as or "") or None)
    return People(spellings)


PEOPLE = Document("people.json", People, tidy=_tidied)
