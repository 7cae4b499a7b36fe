"""What a remembered group's games add up to. The database does the sums, however many nights."""

from collections import Counter, defaultdict
from datetime import datetime
from typing import NamedTuple

from django.db.models import Count, Max, Min, Q

from games.groups.models import FinalScore, Group, Person, Verdict
from games.nights.models import Result, ResultPlayer
from games.planning.brief import History
from games.planning.game_key import GameKey
from games.planning.standings import ranked

PLANS_REMEMBERED = 12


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
    at_nights = ResultPlayer.objects.filter(
        season.holding("result__recorded"), result__night__group=group, won=True
    )
    elsewhere = group.final_scores.filter(season.holding("finished_at"), night=None)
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
    rivals = group.final_scores.filter(merit__isnull=False)
    best = dict(rivals.values_list("game_key").annotate(Max("merit")))
    likely = rivals.filter(merit__in=set(best.values()), game_key__in=best)
    keys_and_merits = likely.values_list("game_key", "merit")
    firsts = keys_and_merits.annotate(first=Min("pk"))
    holders = [first for key, merit, first in firsts if merit == best[key]]
    rows = FinalScore.objects.filter(pk__in=holders).order_by("game_key")
    facts = rows.values_list("game_key", "score", "seat__name", "finished_at")
    return [Record(GameKey(key), score, holder, when) for key, score, holder, when in facts]


def last_played(group: Group) -> dict[str, datetime]:
    """When they last finished each game that they have tried, by its slug."""
    results = Result.objects.filter(night__group=group, game__isnull=False)
    latest = dict(results.values_list("game__slug").annotate(Max("recorded")))
    outside_nights = group.final_scores.filter(night=None)
    for key, moment in outside_nights.values_list("game_key").annotate(Max("finished_at")):
        slug = GameKey(key).slug
        latest[slug] = max(moment, latest.get(slug, moment))
    return latest


def games_marked(group: Group, verdict: Verdict) -> list[str]:
    return list(group.opinions.filter(verdict=verdict).values_list("game__slug", flat=True))


def history_of(group: Group) -> History:
    """What the planner and the picks go by.

    The games of recent plans count as played, because a night on paper leaves no results.
    """
    latest = last_played(group)
    recent = group.nights.filter(called_off=False).order_by("-created")[:PLANS_REMEMBERED]
    for night in recent:
        for slot in night.outline.slots:
            slug = slot.game.slug
            latest[slug] = max(night.created, latest.get(slug, night.created))
    played = sorted(latest, key=latest.__getitem__, reverse=True)
    return History(tuple(played), tuple(games_marked(group, Verdict.FAVOURITE)))
