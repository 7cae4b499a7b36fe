"""Writing a night's results. Whoever calls these holds the night's lock."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass

from django.db.models import QuerySet
from django.utils import timezone

from games.models.game import Game
from games.models.match import Match, MatchQuerySet
from games.models.result import TYPED, Result
from games.models.sets import records_over
from games.planning.candidates import Outcome
from games.planning.honours import champions
from games.planning.obstacles import PlanError
from games.planning.plan import Plan
from games.planning.standings import won_most

Recorder = Callable[[int, int, Collection[int], int], Result]  # `Night.record_result`


@dataclass(frozen=True)
class ScoreLine:
    """The scoreboard's line for one table of one game: its result, and the matches behind it."""

    night_id: int
    plan: Plan
    slot: int
    table: int

    @property
    def stored(self) -> QuerySet[Result]:
        return Result.objects.filter(night=self.night_id, slot=self.slot, table=self.table)

    @property
    def matches(self) -> MatchQuerySet:
        return Match.objects.filter(night=self.night_id).counting_at(self.slot, self.table)

    def record(self, winners: Collection[int], plays: int) -> Result:
        planned = self.plan.slot(self.slot)
        game, players = planned.game, planned.contest(self.table)
        if not players:
            raise PlanError(f"{game.title} has no table {self.table}.")
        if not set(winners) <= set(players):
            raise PlanError(f"Only those who played {game.title} at that table can win it.")
        if winners and game.outcome == Outcome.NEITHER:
            raise PlanError(f"Nobody wins {game.title}.")

        result = self.stored.first()
        if not result:
            result = Result(night_id=self.night_id, slot=self.slot, table=self.table)
            result.game_id = (
                Game.objects.filter(slug=game.slug).values_list("pk", flat=True).first()
            )
        result.title, result.plays = game.title, plays
        result.save_with(players, winners, only_a_loser=game.outcome == Outcome.LOSER)
        return result

    def count_matches(self, record: Recorder) -> None:
        """Make the result whoever won most of the table's matches, unless the host typed one."""
        result = self.stored.first()
        if result and result.typed_by_host:
            return
        finished = list(self.matches.finished().prefetch_related("seats"))
        if not finished:
            self.stored.delete()
            return

        planned = self.plan.find(self.slot)
        if planned:
            if result and result.plays < len(finished) <= planned.plays:
                self.stored.update(recorded=timezone.now())  # one more of the planned plays is over
            record(self.slot, self.table, self._winners(finished, result), len(finished))
        elif result:  # its game has left the plan, but it still follows corrections
            result.plays = len(finished)
            result.save_with(
                result.players, _best_of(finished, result.players), result.only_a_loser
            )

    def clear(self) -> None:
        """Delete the result. If it came from the matches, they stop counting."""
        if self.stored.exclude(plays=TYPED).exists():
            self.matches.finished().update(counts=False)
        self.stored.delete()

    def _winners(self, finished: Sequence[Match], result: Result | None) -> list[int]:
        """Whoever won most. Someone who left before the end wins only if nobody who stayed does."""
        planned = self.plan.slot(self.slot)
        players = planned.contest(self.table)
        if planned.game.outcome == Outcome.NEITHER:
            return []
        if planned.game.in_fours:
            return _champions(finished, players)
        if planned.game.outcome == Outcome.LOSER:
            return _best_of(finished, players)
        stayed = {guest.number for guest in self.plan.present}
        stayed.update(result.winners if result else ())
        return _best_of(finished, stayed.intersection(players)) or _best_of(finished, players)


def _best_of(matches: Sequence[Match], players: Collection[int]) -> list[int]:
    return won_most(match.winners_among(players) for match in matches)


def _champions(sets: Sequence[Match], players: Collection[int]) -> list[int]:
    """The winners of a game in fours, by the same rule as when tally cards are typed in."""
    records = {guest: record for guest, record in records_over(sets).items() if guest in players}
    if any(record.wins for record in records.values()):
        return champions(records)
    return _best_of(sets, players)  # no round was scored, and the winners were only named
