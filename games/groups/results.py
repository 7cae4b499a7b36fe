"""The results that count for a group: all that its history, standings and records read."""

from django.db.models import Exists, OuterRef, Q, QuerySet

from games.groups.models import FinalScore, Group
from games.matches.models import Match, MatchQuerySet
from games.nights.models import TYPED, Result, ResultPlayer
from games.text.names import name_key


def parts_at_nights(group: Group) -> QuerySet[ResultPlayer]:
    return ResultPlayer.objects.filter(result__night__group=group)


def matches_outside_nights(group: Group) -> MatchQuerySet:
    return Match.objects.filter(group=group, slot=None).finished()


def scores_outside_nights(group: Group) -> QuerySet[FinalScore]:
    return group.final_scores.filter(night=None)


def counted_scores(group: Group) -> QuerySet[FinalScore]:
    """Those, and the scores of the matches that its nights' results were worked out from."""
    result = Result.objects.exclude(plays=TYPED).filter(
        night=OuterRef("night"),
        slot=OuterRef("seat__match__slot"),
        table=OuterRef("seat__match__table"),
    )
    return group.final_scores.filter(Q(night=None) | Q(Exists(result), seat__match__counts=True))


class Names:
    """What a group's pages call a player, so that nobody is taken for a member who is not one."""

    def __init__(self, group: Group) -> None:
        self.by_id = {person.pk: person.name for person in group.everyone}
        self.taken = set(map(name_key, self.by_id.values()))

    def of(self, person_id: int | None, name: str, number: int | None = None) -> str:
        if person_id in self.by_id:
            return self.by_id[person_id]
        name = name or f"Player {number}"
        return f"{name} (visitor)" if name_key(name) in self.taken else name
