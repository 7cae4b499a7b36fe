"""What a remembered group's games add up to. The database does the sums, however many nights."""

from collections import Counter, defaultdict
from datetime import datetime
from typing import NamedTuple

from django.db.models import Count, Max, Min, Q, QuerySet
from django.db.models.functions import Coalesce

from games.groups.models import FinalScore, Group, Person
from games.groups.results import Names, counted_scores, parts_at_nights, scores_outside_nights
from games.planning.game_key import GameKey
from games.planning.standings import ranked


class SeasonDates(NamedTuple):
    """A stretch of time, which may be open at either end."""

    start: datetime | None = None
    end: datetime | None = None

    def holding(self, field: str) -> Q:
        limits = {f"{field}__gte": self.start, f"{field}__lt": self.end}
        return Q(**{lookup: moment for lookup, moment in limits.items() if moment})


class Place(NamedTuple):
    rank: int
    person: Person
    points: int
    wins: int  # alone


class Record(NamedTuple):
    game_key: GameKey
    score: int
    holder: str
    set_at: datetime


def seasons_of(group: Group) -> list[SeasonDates]:
    """Its seasons, oldest first. There is always one."""
    starts = [season.began for season in group.seasons.all()]
    return [SeasonDates(*ends) for ends in zip([None, *starts], [*starts, None], strict=True)]


def standings_of(group: Group, season: SeasonDates) -> list[Place]:
    """Its people, best first, scored as on a night. The retired are listed if they scored."""
    at_nights = parts_at_nights(group).filter(season.holding("result__first_recorded"), won=True)
    elsewhere = scores_outside_nights(group).filter(season.holding("finished_at"))
    finishes: dict[int, Counter[str]] = defaultdict(Counter)
    for person_id, finish, times in [
        *at_nights.values_list("guest__person", "result__finish").annotate(Count("pk")),
        *elsewhere.exclude(finish="").values_list("seat__person", "finish").annotate(Count("pk")),
    ]:
        finishes[person_id][finish] += times
    people = [person for person in group.everyone if finishes[person.pk] or not person.retired]
    return [Place(*row) for row in ranked({person: finishes[person.pk] for person in people})]


def records_of(group: Group) -> list[Record]:
    """The best score in each game, with each set of variations. The first to make it holds it."""
    # Asking of every score whether it counts is slow, and nearly always the best of all does.
    found = _records_among(group, group.final_scores.all())
    if in_doubt := [key for key, record in found.items() if not record]:
        found |= _records_among(group, counted_scores(group).filter(game_key__in=in_doubt))
    return [record for _, record in sorted(found.items()) if record]


def _records_among(group: Group, scores: QuerySet[FinalScore]) -> dict[str, Record | None]:
    """By game, the best of these scores, or None if that one does not count."""
    rivals = scores.filter(merit__isnull=False)
    best = dict(rivals.values_list("game_key").annotate(Max("merit")))
    likely = rivals.filter(merit__in=set(best.values()), game_key__in=best)
    times = likely.values_list("game_key", "merit").annotate(Min("finished_at"))
    firsts = {(key, merit, when) for key, merit, when in times if merit == best[key]}
    holders = counted_scores(group).filter(finished_at__in={when for *_, when in firsts})
    rows = (
        holders.filter(game_key__in=best, merit__in=set(best.values()))
        .order_by("-pk")
        .values_list(
            *("game_key", "merit", "finished_at", "score", "seat__name"),
            Coalesce("seat__person", "seat__guest__person"),
        )
    )
    names = Names(group)
    return dict.fromkeys(best) | {
        key: Record(GameKey(key), score, names.of(person, name), when)
        for key, merit, when, score, name, person in rows
        if (key, merit, when) in firsts
    }
