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
from games.groups.models import Group
from games.groups.results import (
    Names,
    counted_scores,
    matches_outside_nights,
    parts_at_nights,
    scores_outside_nights,
)
from games.matches.models import ELSEWHERE, Seat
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
    added_as: int | None = None  # the id of a result from elsewhere, which has no page of its own

    @property
    def named(self) -> list[str]:
        """Who won or, in a game that has only a loser, who lost."""
        if not any(part.won for part in self.parts):
            return []
        names = [part.name for part in self.parts if part.won != self.only_a_loser]
        if len(names) > MOST_NAMED:
            names[MOST_NAMED - 1 :] = [f"{len(names) - MOST_NAMED + 1} others"]
        return names

    @property
    def verb(self) -> str:
        """What follows those names."""
        if not any(part.won for part in self.parts):
            return "no winner"
        if not self.named:
            return "nobody lost"
        return "lost" if self.only_a_loser else "won"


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


def history_page(group: Group, skip: int, count: int) -> list[HistoryItem]:
    """A page of the history, latest first."""
    nights = Night.objects.filter(group=group).values_list(Value(NIGHT), "pk", "host_key", "title")
    matches = matches_outside_nights(group).values_list(Value(MATCH), "pk", "key", "game__name")
    everything = nights.annotate(when=Coalesce("began", "created")).union(
        matches.annotate(when=Coalesce("first_finished_at", "played_at")), all=True
    )
    rows = list(everything.order_by("-when")[skip : skip + count])
    games = {
        NIGHT: _games_of_nights(group, [pk for kind, pk, *_ in rows if kind == NIGHT]),
        MATCH: _games_of_matches(group, [pk for kind, pk, *_ in rows if kind == MATCH]),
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


def _games_of_nights(group: Group, night_ids: Collection[int]) -> dict[int, list[Played]]:
    names, players = Names(group), parts_at_nights(group).filter(result__night__in=night_ids)
    rows = players.order_by("result__first_recorded", "pk").values_list(
        *("result__night", "result__slot", "result__title", "result__finish"),
        *("won", "guest__person", "guest__name", "guest__number"),
    )
    by_slot: dict[tuple[int, int], Played] = {}
    by_night = defaultdict(list)
    for night, slot, title, finish, won, *player in rows:
        if (night, slot) not in by_slot:
            by_slot[night, slot] = Played(title, finish == Finish.NOT_LOSING)
            by_night[night].append(by_slot[night, slot])
        by_slot[night, slot].parts.append(Part(names.of(*player), won))
    return by_night


def _games_of_matches(group: Group, match_ids: Collection[int]) -> dict[int, list[Played]]:
    names, seats = Names(group), Seat.objects.filter(match__in=match_ids)
    rows = seats.values_list("match", "position", "person", "name", "match__winners", "match__mode")
    played: dict[int, list[Played]] = defaultdict(lambda: [Played("")])
    for match, position, person, name, winners, mode in rows:
        played[match][0].added_as = match if mode == ELSEWHERE else None
        played[match][0].parts.append(Part(names.of(person, name), position in winners))
    return played


def every_line(group: Group) -> Iterator[Line]:
    """Each player's part in each game, oldest first. They are read a batch at a time."""
    lines = _lines_at_nights(group), _lines_outside_nights(group)
    return merge(*lines, key=attrgetter("when"))


def _lines_at_nights(group: Group) -> Iterator[Line]:
    names, in_order = Names(group), Result.objects.order_by("first_recorded", "pk")
    for ids in id_batches(in_order.filter(night__group=group)):
        players = defaultdict(list)
        rows = ResultPlayer.objects.filter(result__in=ids).values_list(
            "result", "guest", "guest__person", "guest__name", "guest__number", "won"
        )
        for result_id, guest, person, name, number, won in rows:
            players[result_id].append((guest, names.of(person, name, number), won))
        batch = list(in_order.filter(pk__in=ids).annotate(night_title=F("night__title")))
        scores = _scores_at(group, {result.night_id for result in batch})
        for result in batch:
            at_the_table = players[result.pk]
            when = group.on_its_clock(result.first_recorded)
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


def _scores_at(group: Group, night_ids: Collection[int]) -> dict[tuple[int, int | None], list[int]]:
    """By guest and game, the score of each match that counted."""
    scores = defaultdict(list)
    counted = counted_scores(group).filter(night__in=night_ids)
    rows = counted.order_by("finished_at").values_list("seat__guest", "seat__match__slot", "score")
    for guest, slot, score in rows:
        scores[guest, slot].append(score or 0)
    return scores


def _lines_outside_nights(group: Group) -> Iterator[Line]:
    names, in_order = Names(group), scores_outside_nights(group).order_by("finished_at", "pk")
    for ids in id_batches(in_order):
        rows = in_order.filter(pk__in=ids).values_list(
            *("finished_at", "seat__match__game__name", "seat__person", "seat__name"),
            *("seat__position", "seat__match__winners", "finish", "score"),
        )
        for when, game, person, name, position, winners, finish, score in rows:
            won, points = position in winners, POINTS.get(finish, 0)
            player, scores = names.of(person, name), [] if score is None else [score]
            yield Line(group.on_its_clock(when), "", game, None, player, won, points, scores)
