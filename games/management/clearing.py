"""Find what nobody has used lately."""

from datetime import datetime, timedelta
from typing import Any, NamedTuple

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from games.deleting import deleting, made_for
from games.groups.models import Group
from games.matches.models import Match
from games.nights.models import Edit, Night, Result

GROUPS_LAST = 365  # days at least, so that a class outlasts its holidays


class Counts(NamedTuple):
    nights: int
    matches: int
    groups: int


class Clearing:
    """Its queries ask about one row at a time, so checking a batch again costs only that batch."""

    def __init__(self, days: int) -> None:
        since = timezone.now() - timedelta(days)
        self.groups = _idle_groups(timezone.now() - timedelta(max(days, GROUPS_LAST)))
        group_is_idle = Exists(self.groups.filter(pk=OuterRef("group")))
        in_group_in_use = Q(group__isnull=False) & ~group_is_idle

        self.nights = Night.objects.exclude(_night_used(since)).exclude(in_group_in_use)
        night_is_idle = Exists(self.nights.filter(pk=OuterRef("night")))

        # A night that stays keeps the matches that its scoreboard is worked out from.
        on_a_scoreboard = Q(counts=True, night__isnull=False)
        in_a_history = Q(finished_at__isnull=False) & in_group_in_use
        needed = _match_used(since) | on_a_scoreboard | in_a_history
        self.matches = Match.objects.filter(~needed | night_is_idle)

    def count(self) -> Counts:
        return Counts(self.nights.count(), self.matches.count(), self.groups.count())

    def delete(self) -> Counts:
        with deleting() as delete:
            delete.nights(self.nights)
            delete.matches(self.matches)
            delete.groups(self.groups)
        return Counts(delete.counts[Night], delete.counts[Match], delete.counts[Group])


def _idle_groups(since: datetime) -> QuerySet[Group]:
    theirs = made_for(OuterRef("pk"))
    return (
        Group.objects.filter(used_at__lt=since)
        .exclude(Exists(Night.objects.filter(theirs, _night_used(since))))
        .exclude(Exists(Match.objects.filter(theirs, _match_used(since))))
    )


def _night_used(since: datetime) -> Q:
    def has(model: Any, condition: Q) -> Q:
        return Q(Exists(model.objects.filter(condition, night=OuterRef("pk"))))

    return (
        Q(created__gte=since)
        | Q(began__gte=since)
        | Q(used_at__gte=since)
        | has(Edit, Q(made__gte=since))
        | has(Result, Q(recorded__gte=since))
        | has(Match, _match_used(since))
    )


def _match_used(since: datetime) -> Q:
    return Q(played_at__gte=since) | Q(used_at__gte=since)
