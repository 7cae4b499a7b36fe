"""Change who is at a night. The plan, the seats and the scoreboard follow."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from games.models.candidates import candidates
from games.models.night import Night
from games.models.replanning import NextPlan, draft_of
from games.models.under_way import guests_who_played
from games.planning.brief import Brief
from games.planning.guests import GuestList


def guests_to_change(night: Night) -> GuestList:
    return GuestList(night.plan.guests, guests_who_played(night))


def plan_for(night: Night, guests: GuestList, brief: Brief | None = None) -> NextPlan:
    """The night's plan with these guests, and with the rest of the brief if one is given."""
    draft = draft_of(night)
    draft.invite(guests)
    draft.summary = "The details are changed." if brief else " ".join(guests.notes)
    if brief or len(guests.present) != draft.brief.people:
        brief = replace(brief or draft.brief, people=len(guests.present))
        draft.summary = draft.summary or f"The head count is now {brief.people}."
        current = candidates(night.games().values())
        draft.rebrief(brief, draft.guests, current)
    return NextPlan(draft.finished(), draft.in_a_sentence(), guests.merged)


@contextmanager
def changing_guests(night: Night) -> Iterator[GuestList]:
    """Change the guests under the night's lock. Unless that raises, the whole night is saved."""
    with night.locked():
        guests = guests_to_change(night)
        yield guests
        plan_for(night, guests).save(night)
