"""An evening so far: its standings, everybody's award, and the records that it set."""

import contextlib
from collections import defaultdict
from collections.abc import Callable, Sequence
from datetime import datetime
from typing import Literal, NamedTuple

from scc_companion.game import Game, GameFileError, Player
from scc_companion.game.named_rules import comparable
from scc_companion.logbook.awards import OF_TAKING_PART, Award, Kind, combined, feats, share_out
from scc_companion.logbook.counting import LONGEST_PAUSE
from scc_companion.logbook.evenings import Evening, Merit, evenings
from scc_companion.logbook.person import distinct_tokens
from scc_companion.logbook.stats import Feat, League, Statistics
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


class Tonight(NamedTuple):
    started: datetime | None
    # Oldest first, without practice, tie-breaks and the games in which nobody took a turn.
    results: list[Summary]
    # The people, best first.
    standings: tuple[Standing, ...]
    news: tuple[News, ...]
    last_played: datetime | None

    def goes_on(self, now: datetime) -> bool:
        """Whether a game played now would join it."""
        return self.last_played is not None and now - self.last_played <= LONGEST_PAUSE

    @property
    def finished(self) -> int:
        return sum(result.over for result in self.results)

    @property
    def counts_low_cargo(self) -> bool:
        """Whether some of the treasure is of games in which the lowest score was best."""
        return any(result.over and result.rules.low_wins for result in self.results)

    @property
    def champions(self) -> tuple[Standing, ...]:
        return tuple(one for one in self.standings if one.champion)


def tonight(games: Sequence[Summary], name: str | None, load: Callable[[str], Game]) -> Tonight | None:
    """The evening of the game ``name``, or else the latest with standings. ``games`` is the logbook."""
    every = evenings(games)
    for at, evening in enumerate(every):
        played = evening.games
        if any(game.name == name for game in played) if name else evening.marks():
            standings, news = _standings(evening, load), _news(every[at + 1 :], played)
            return Tonight(evening.started, evening.results(), standings, news, played[-1].played)
    return None


def _standings(evening: Evening, load: Callable[[str], Game]) -> tuple[Standing, ...]:
    # In seat order, so that an evening of one game has the awards of that game.
    players: dict[str, Player] = {}
    done: dict[str, list[dict[Kind, int]]] = defaultdict(list)
    for summary in evening.results():
        with contextlib.suppress(GameFileError):  # It has gone since it was summarised.
            game, counted = load(summary.name), summary.people()
            for seat, player, figures in zip(summary.seats, game.players, feats(game), strict=False):
                if counted.get(seat.person) is seat and (summary.over or player.turns):
                    players[seat.person] = seat.player
                    kinds = figures.keys() if summary.over else figures.keys() & OF_TAKING_PART
                    done[seat.person].append({kind: figures[kind] for kind in kinds})
    marks = dict.fromkeys(players, Merit()) | evening.marks()
    places = {one: 1 + sum(marks[other] > marks[one] for other in players) for one in players}
    first = [at for at, place in enumerate(places.values()) if place == 1]
    shared = share_out([_figures(done[one], marks[one], len(players)) for one in players], first)
    awards, ranked = dict(zip(players, shared, strict=True)), sorted(players, key=places.__getitem__)
    # Players of different games may have had the same token.
    tokens = distinct_tokens([players[one].token for one in ranked])
    return tuple(
        Standing(Player(players[one].name, token=token), places[one], *marks[one], awards[one])
        for one, token in zip(ranked, tokens, strict=True)
    )


def _figures(games: list[dict[Kind, int]], mark: Merit, people: int) -> dict[Kind, int]:
    """Somebody's feats of the evening. The two that the standings also show agree with them."""
    figures = combined(games)
    figures["crew"] = people
    if figures.get("collector") != mark.treasure:
        figures.pop("collector", None)
    return figures


def _news(earlier: Sequence[Evening], played: Sequence[Summary]) -> tuple[News, ...]:
    leagues = defaultdict(League, Statistics(game for one in earlier for game in one.games).leagues)
    games = [game for game in played if not game.tie_break_of]
    return tuple(news for game in games for news in _add(leagues[comparable(game.rules)], game))


def _add(league: League, game: Summary) -> list[News]:
    """Add ``game`` to ``league``, and return what it beat. The first of anything beats nothing."""
    records, bests = dict(league.records), dict(league.personal_bests)
    league.add(game)
    news = [
        News(feat, league.records[feat].names, league.records[feat].value, game.name)
        for feat, old in records.items()
        if league.records[feat].value > old.value
    ]
    named = {name for one in news if one.feat == "best_game" for name in one.names}
    for person, seat in game.people().items():
        best = league.personal_bests.get(person, 0)
        if best > bests.get(person, best) and seat.name not in named:
            news.append(News("personal_best", (seat.name,), best, game.name))
    return news
