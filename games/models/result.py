"""The result of one table in one of a night's games, and the people in it."""

from collections.abc import Collection, Iterable, Sequence
from typing import Any, NamedTuple

from django.db import models
from django.utils import timezone

from games.models.game import Game
from games.models.guest import Guest, guests_by_number
from games.planning.standings import POINTS, Finish, finish_of

TYPED = 0  # as a result's `plays`: the host typed it, and no match is behind it


class Lineup(NamedTuple):
    """A result's people, by their numbers."""

    players: list[int]
    winners: list[int]


class Result(models.Model):
    """It has its own title and players, so that it outlives its place in the plan, and its game."""

    night = models.ForeignKey("games.Night", models.CASCADE, related_name="results")
    slot = models.PositiveIntegerField()
    table = models.PositiveSmallIntegerField()
    game = models.ForeignKey(Game, models.SET_NULL, null=True, blank=True, related_name="results")
    title = models.TextField()
    finish = models.CharField(max_length=10)  # the `Finish` of each of its winners
    plays = models.PositiveIntegerField(default=TYPED)  # the matches behind it
    recorded = models.DateTimeField(default=timezone.now)  # a correction leaves it

    _lineup: Lineup | None = None

    class Meta:
        ordering = ["recorded", "pk"]
        constraints = [models.UniqueConstraint("night", "slot", "table", name="one_result_a_table")]

    def __str__(self) -> str:
        return f"{self.title}, table {self.table}"

    def save_with(
        self, players: Sequence[int], winners: Collection[int], only_a_loser: bool
    ) -> None:
        """Save it with these guests, by their numbers. Hold the night's lock."""
        self.finish = finish_of(len(set(winners)), only_a_loser)
        self.save()
        guests = guests_by_number(self.night_id)
        self.people.all().delete()
        ResultPlayer.objects.bulk_create(
            ResultPlayer(result=self, guest=guests[number], won=number in winners)
            for number in players
        )
        self._lineup = Lineup(list(players), list(set(winners)))

    def refresh_from_db(self, *args: Any, **options: Any) -> None:
        super().refresh_from_db(*args, **options)
        self._lineup = None

    @property
    def lineup(self) -> Lineup:
        if self._lineup is None:
            self._lineup = _read_lineups([self.pk])[self.pk]
        return self._lineup

    @property
    def players(self) -> list[int]:
        return list(self.lineup.players)

    @property
    def winners(self) -> list[int]:
        """Those who score. Where a game has only a loser, that is everyone else."""
        return sorted(self.lineup.winners)

    @property
    def only_a_loser(self) -> bool:
        return self.finish == Finish.NOT_LOSING

    @property
    def typed_by_host(self) -> bool:
        return self.plays == TYPED

    def completes(self, planned_plays: int) -> bool:
        return self.typed_by_host or self.plays >= planned_plays

    @property
    def points(self) -> int:
        return POINTS[self.finish]

    @property
    def named(self) -> list[int]:
        """The guests to name in telling it: the winners, or the loser where there is only that."""
        winners = self.winners
        if self.only_a_loser and winners:
            return [player for player in self.players if player not in winners]
        return winners

    @property
    def stamp(self) -> str:
        """A word that changes with the winners, so that a page can say which result it saw."""
        return stamp_of(self.winners)


class ResultPlayer(models.Model):
    """One guest's part in one result."""

    result = models.ForeignKey(Result, models.CASCADE, related_name="people", db_index=False)
    guest = models.ForeignKey(Guest, models.RESTRICT, related_name="results")
    won = models.BooleanField(default=False)

    class Meta:
        ordering = ["pk"]  # as they sat
        constraints = [models.UniqueConstraint(fields=["result", "guest"], name="once_in_a_result")]

    def __str__(self) -> str:
        return f"{self.guest} in {self.result}"


def stamp_of(winners: Iterable[int]) -> str:
    return "-".join(map(str, ["won", *sorted(winners)]))


def with_players(results: Iterable[Result]) -> list[Result]:
    """The results, with the players and winners of them all read in one query."""
    results = list(results)
    unread = [result for result in results if result._lineup is None]
    lineups = _read_lineups([result.pk for result in unread])
    for result in unread:
        result._lineup = lineups[result.pk]
    return results


def _read_lineups(result_ids: Collection[int]) -> dict[int, Lineup]:
    # As plain values: every poll reads these, and a large night has a thousand.
    lineups = {result_id: Lineup([], []) for result_id in result_ids}
    rows = ResultPlayer.objects.filter(result__in=result_ids)
    for result_id, number, won in rows.values_list("result", "guest__number", "won"):
        lineups[result_id].players.append(number)
        if won:
            lineups[result_id].winners.append(number)
    return lineups
