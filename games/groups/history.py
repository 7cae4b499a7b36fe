"""A remembered group's history: its nights, and the matches that it played outside them."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from datetime import datetime
from heapq import merge
from operator import attrgetter
from typing import NamedTuple

from django.db.models import F, Value
from django.db.models.functions import Coalesce

from games.common.batches import id_batches
from games.engine.words import listed
from games.groups.models import FinalScore, Group
from games.matches.models import Match, MatchQuerySet, Seat
from games.nights.models import UNTITLED, Night, Result, ResultPlayer
from games.planning.standings import POINTS, Finish

NIGHT, MATCH = "night", "match"
MOST_NAMED = 4  # winners of one game, in a line of the history


class Part(NamedTuple):
    """One player's part in one game."""

    name: str
    won: bool


@dataclass
class Played:
    """One game, at all its tables."""

    title: str
    only_a_loser: bool = False
    parts: list[Part] = field(default_factory=list)

    @property
    def outcome(self) -> str:
        if not any(part.won for part in self.parts):
            return "no winner"
        verb = "lost" if self.only_a_loser else "won"
        names = [part.name for part in self.parts if part.won != self.only_a_loser]
        if len(names) > MOST_NAMED:
            names[MOST_NAMED - 1 :] = [f"{len(names) - MOST_NAMED + 1} others"]
        return f"{listed(names)} {verb}" if names else "nobody lost"


class HistoryItem(NamedTuple):
    kind: str  # NIGHT or MATCH, which is also the name of its page's address
    key: str  # the host's
    title: str
    when: datetime  # on the group's clock
    games: list[Played]
    planned: list[str]  # the games' titles, at a night with no results


class Line(NamedTuple):
    """A row of the spreadsheet."""

    when: datetime
    night: str
    game: str
    table: int | None
    player: str
    won: bool
    points: int
    scores: list[int]


def matches_outside_nights(group: Group) -> MatchQuerySet:
    return Match.objects.filter(group=group, slot=None).finished()


def history_page(group: Group, skip: int, count: int) -> list[HistoryItem]:
    """A page of the history, latest first."""
    nights = Night.objects.filter(group=group).values_list(Value(NIGHT), "pk", "host_key", "title")
    matches = matches_outside_nights(group).values_list(Value(MATCH), "pk", "key", "game__name")
    everything = nights.annotate(when=Coalesce("began", "created")).union(
        matches.annotate(when=Coalesce("finished_at", "played_at")), all=True
    )
    rows = list(everything.order_by("-when")[skip : skip + count])
    games = {
        NIGHT: _games_of_nights([pk for kind, pk, *_ in rows if kind == NIGHT]),
        MATCH: _games_of_matches([pk for kind, pk, *_ in rows if kind == MATCH]),
    }
    unplayed = [key for kind, pk, key, *_ in rows if kind == NIGHT and not games[kind][pk]]
    planned = _planned_titles(unplayed)
    occasions = []
    for kind, pk, key, title, when in rows:
        day = group.on_its_clock(when)
        occasions.append(
            HistoryItem(kind, key, title or UNTITLED, day, games[kind][pk], planned[key])
        )
    return occasions


def _planned_titles(host_keys: Collection[str]) -> dict[str, list[str]]:
    titles = defaultdict(list)
    for night in Night.objects.filter(host_key__in=host_keys):
        titles[night.host_key] = [slot.game.title for slot in night.outline.slots]
    return titles


def _games_of_nights(night_ids: Collection[int]) -> dict[int, list[Played]]:
    players = ResultPlayer.objects.filter(result__night__in=night_ids)
    rows = players.order_by("result__recorded", "pk").values_list(
        *("result__night", "result__slot", "result__title", "result__finish"),
        *("guest__name", "guest__number", "won"),
    )
    by_slot: dict[tuple[int, int], Played] = {}
    by_night = defaultdict(list)
    for night, slot, title, finish, name, number, won in rows:
        if (night, slot) not in by_slot:
            by_slot[night, slot] = Played(title, finish == Finish.NOT_LOSING)
            by_night[night].append(by_slot[night, slot])
        by_slot[night, slot].parts.append(Part(name or f"Player {number}", won))
    return by_night


def _games_of_matches(match_ids: Collection[int]) -> dict[int, list[Played]]:
    seats = Seat.objects.filter(match__in=match_ids)
    rows = seats.values_list("match", "position", "name", "match__winners")
    played: dict[int, list[Played]] = defaultdict(lambda: [Played("")])
    for match, position, name, winners in rows:
        played[match][0].parts.append(Part(name, position in winners))
    return played


def every_line(group: Group) -> Iterator[Line]:
    """Each player's part in each game, oldest first. They are read a batch at a time."""
    lines = _lines_at_nights(group), _lines_outside_nights(group)
    return merge(*lines, key=attrgetter("when"))


def _lines_at_nights(group: Group) -> Iterator[Line]:
    results = Result.objects.filter(night__group=group).order_by("recorded", "pk")
    for ids in id_batches(results):
        players = defaultdict(list)
        rows = ResultPlayer.objects.filter(result__in=ids).values_list(
            "result", "guest", "guest__person__name", "guest__name", "guest__number", "won"
        )
        for result_id, guest, person, name, number, won in rows:
            players[result_id].append((guest, person or name or f"Player {number}", won))
        batch = list(Result.objects.filter(pk__in=ids).annotate(night_title=F("night__title")))
        scores = _scores_at({result.night_id for result in batch})
        for result in batch:
            at_the_table = players[result.pk]
            when = group.on_its_clock(result.recorded)
            for guest, name, won in at_the_table:
                yield Line(
                    when=when,
                    night=result.night_title or UNTITLED,
                    game=result.title,
                    table=result.table,
                    player=name,
                    won=won,
                    points=result.points if won else 0,
                    scores=scores[guest, result.slot],
                )


def _scores_at(night_ids: Collection[int]) -> dict[tuple[int, int | None], list[int]]:
    """By guest and game, the score of each match that counted."""
    scores = defaultdict(list)
    counted = FinalScore.objects.filter(night__in=night_ids, seat__match__counts=True)
    rows = counted.order_by("finished_at").values_list("seat__guest", "seat__match__slot", "score")
    for guest, slot, score in rows:
        scores[guest, slot].append(score)
    return scores


def _lines_outside_nights(group: Group) -> Iterator[Line]:
    in_order = FinalScore.objects.order_by("finished_at", "pk")
    for ids in id_batches(in_order.filter(group=group, night=None)):
        rows = in_order.filter(pk__in=ids).values_list(
            *("finished_at", "seat__match__game__name"),
            Coalesce("seat__person__name", "seat__name"),
            *("seat__position", "seat__match__winners", "finish", "score"),
        )
        for when, game, name, position, winners, finish, score in rows:
            won, points = position in winners, POINTS.get(finish, 0)
            yield Line(group.on_its_clock(when), "", game, None, name, won, points, [score])
