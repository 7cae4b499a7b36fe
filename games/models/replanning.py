"""Change a night's plan without holding up other writers: work it out first, then save it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from games.models.night import Night
from games.planning.in_play import Progress
from games.planning.plan import Plan

MOST_TRIES = 3  # without the lock


@dataclass(frozen=True)
class NextPlan:
    """A plan that has been worked out for a night, and not yet saved."""

    plan: Plan
    summary: str
    merged: Mapping[int, int] = field(default_factory=dict)  # newcomers, and who they really are

    def save(self, night: Night, describe: Callable[[Night], None] | None = None) -> None:
        """Hold the night's lock to call it. `describe` sets its title or clock in the same edit."""
        with night.recording() as edit:
            edit.summary = self.summary
            if describe:
                describe(night)
            for newcomer, earlier in self.merged.items():
                _hand_games_over(night, newcomer, earlier)
            night.revise(self.plan)
        # A match that they won while they were thought to have left now scores for them.
        theirs = night.matches.filter(counts=True, seats__guest__number__in=self.merged.values())
        for slot, table in set(theirs.exclude(finished_at=None).values_list("slot", "table")):
            if slot and table:
                night.count_matches(slot, table)


def replan(
    night: Night, work_out: Callable[[], NextPlan], write: Callable[[NextPlan], None]
) -> None:
    """Call `work_out` with no lock, and `write` under it if what the plan rests on still holds.

    Otherwise start again. The last try holds the lock throughout, so a busy night still changes.
    """
    for _ in range(MOST_TRIES):
        night.refresh_from_db()
        before = _basis(night)
        next_plan = work_out()
        with night.locked():
            if _basis(night) == before:
                write(next_plan)
                return
    with night.locked():
        write(work_out())


def _basis(night: Night) -> tuple[int, Progress, set[int]]:
    return night.revision, night.progress(), night.guests_who_played()


def _hand_games_over(night: Night, giver: int, taker: int) -> None:
    giving, taking = night.guests.get(number=giver), night.guests.get(number=taker)
    giving.results.update(guest=taking)
    giving.seats.update(guest=taking)
