"""An evening so far: its standings, everybody's award, and the records that it set."""

import contextlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from itertools import count
from typing import Literal, NamedTuple

from scc_companion.game import Game, GameFileError, Player
from scc_companion.game.named_rules import comparable
from scc_companion.logbook.awards import Award, Kind, combined, share_out
from scc_companion.logbook.counting import LONGEST_PAUSE, played_at
from scc_companion.logbook.evenings import Evening, Merit, evenings
from scc_companion.logbook.feats import OF_TAKING_PART, feats
from scc_companion.logbook.stats import Feat, League
from scc_companion.logbook.summary import Summary


class Standing(NamedTuple):
    # Without turns, and with a token that nobody else has this evening.
    player: Player
    place: int
    wins: int
    treasure: int
    award: Award

    @property
    def champion(self) -> bool:
        return self.place == 1 and self.wins > 0


class News(NamedTuple):
    """A record or a personal best that a game has beaten."""

    feat: Feat | Literal["personal_best"]
    names: tuple[str, ...]
    value: int
    # The logbook's name for the game.
    game: str


class Result(NamedTuple):
    game: Summary
    # After any tie-break. A game that is not over has none.
    winners: tuple[str, ...]


class Tonight(NamedTuple):
    started: datetime | None
    # Oldest first, without practice, tie-breaks and the games in which nobody took a turn.
    results: tuple[Result, ...]
    # The people, best first.
    standings: tuple[Standing, ...]
    news: tuple[News, ...]
    last_played: datetime | None

    def goes_on(self, now: datetime) -> bool:
        """Whether a game played now would join it."""
        return self.last_played is not None and now - self.last_played <= LONGEST_PAUSE

    @property
    def finished(self) -> int:
        return sum(result.game.over for result in self.results)

    @property
    def counts_low_cargo(self) -> bool:
        """Whether some of the treasure is of games in which the lowest score was best."""
        return any(result.game.over and result.game.rules.low_wins for result in self.results)

    @property
    def champions(self) -> tuple[Standing, ...]:
        return tuple(one for one in self.standings if one.champion)


@dataclass
class _Tally:
    player: Player
    mark: Merit
    feats: list[dict[Kind, int]] = field(default_factory=list)


def tonight(games: Sequence[Summary], name: str | None, load: Callable[[str], Game]) -> Tonight | None:
    """The evening of the game ``name``, or else the latest with standings. ``games`` is the logbook."""
    earlier = evenings(games)[::-1]
    earlier.sort(key=lambda evening: evening.started is not None)
    while earlier:
        evening = earlier.pop()
        played = evening.games
        if any(game.name == name for game in played) if name else evening.marks():
            results = tuple(Result(game, _winners(game)) for game in evening.results())
            news = _news([game for one in earlier for game in one.games], played)
            return Tonight(evening.started, results, _standings(evening, load), news, played_at(played[-1]))
    return None


def _winners(game: Summary) -> tuple[str, ...]:
    return tuple(seat.name for seat in game.by_person().values() if seat.won)


def _standings(evening: Evening, load: Callable[[str], Game]) -> tuple[Standing, ...]:
    tallies: dict[str, _Tally] = {}
    by_person = evening.marks()
    for summary in evening.results():
        with contextlib.suppress(GameFileError):  # It has gone since it was summarised.
            game = load(summary.name)
            counted = summary.people()
            for seat, player, done in zip(summary.seats, game.players, feats(game), strict=False):
                if counted.get(seat.person) is seat and (summary.over or player.turns):
                    tally = tallies.setdefault(
                        seat.person, _Tally(player, by_person.get(seat.person, Merit()))
                    )
                    tally.player = Player(seat.name, token=player.token)
                    kinds = done.keys() if summary.over else done.keys() & OF_TAKING_PART
                    tally.feats.append({kind: done[kind] for kind in kinds})
    # In seat order, so that an evening of one game has the awards of that game.
    seated = list(tallies.values())
    places = [1 + sum(other.mark > one.mark for other in seated) for one in seated]
    first = [at for at, place in enumerate(places) if place == 1]
    awards = share_out([_figures(one, len(seated)) for one in seated], first)
    ranked = sorted(range(len(seated)), key=places.__getitem__)
    players = _told_apart([seated[at].player for at in ranked])
    return tuple(
        Standing(player, places[at], *seated[at].mark, awards[at])
        for at, player in zip(ranked, players, strict=True)
    )


def _figures(tally: _Tally, people: int) -> dict[Kind, int]:
    """Somebody's feats of the evening. The two that the standings also show agree with them."""
    figures = combined(tally.feats)
    figures["crew"] = people
    if figures.get("collector") != tally.mark.treasure:
        figures.pop("collector", None)
    return figures


def _told_apart(players: list[Player]) -> list[Player]:
    """Players of different games may have had the same token."""
    tokens = [player.token for player in players]
    free = (token for token in count() if token not in tokens)
    return [
        Player(one.name, token=next(free)) if one.token in tokens[:at] else one
        for at, one in enumerate(players)
    ]


def _news(before: Sequence[Summary], played: Sequence[Summary]) -> tuple[News, ...]:
    leagues = {comparable(game.rules): League() for game in played}
    for game in before:
        if not game.tie_break_of and (league := leagues.get(comparable(game.rules))):
            league.add(game)
    news: list[News] = []
    for game in played:
        if not game.tie_break_of:
            news += _add(leagues[comparable(game.rules)], game)
    return tuple(news)


def _add(league: League, game: Summary) -> list[News]:
    """Add ``game`` to ``league``, and return what it beat. The first of anything beats nothing."""
    records = dict(league.records)
    bests = dict(league.personal_bests)
    league.add(game)
    news = [
        News(feat, league.records[feat].names, league.records[feat].value, game.name)
        for feat, old in records.items()
        if league.records[feat].value > old.value
    ]
    named = {name for one in news if one.feat == "best_game" for name in one.names}
    for person, seat in game.people().items():
        if (old := bests.get(person)) is None or seat.name in named:
            continue
        if (best := league.personal_bests[person]) > old:
            news.append(News("personal_best", (seat.name,), best, game.name))
    return news
