"""Change who is at a night. The plan, the seats and the scoreboard follow."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from games.models.candidates import candidates
from games.models.night import Night
from games.planning.brief import Brief
from games.planning.guests import GuestList


@contextmanager
def changing_guests(night: Night, revision: int, brief: Brief | None = None) -> Iterator[GuestList]:
    """Change the guests through their list, and with them the rest of the brief if one is given.

    Unless that raises, the whole night is saved.
    """
    with night.editing(revision, brief.collection if brief else None) as draft:
        guests = GuestList(night.plan.guests, night.guests_who_played())
        yield guests
        draft.invite(guests)
        draft.summary = "The details are changed." if brief else " ".join(guests.notes)
        if brief or len(guests.present) != draft.brief.people:
            brief = replace(brief or draft.brief, people=len(guests.present))
            draft.summary = draft.summary or f"The head count is now {brief.people}."
            current = candidates(night.games().values(), brief.collection)
            draft.rebrief(brief, draft.guests, current)
        for newcomer, earlier in guests.merged.items():
            _hand_games_over(night, newcomer, earlier)


def settle_doubts(night: Night, revision: int, answers: dict[int, bool]) -> None:
    """Take the host's word, for each of these newcomers, on whether they are whom they replaced."""
    with night.locked(revision):
        with changing_guests(night, revision) as guests:
            for newcomer, is_same in answers.items():
                guests.settle(newcomer, is_same)
        # A match that they won while they were thought to have left now scores for them.
        theirs = night.matches.filter(counts=True, seats__guest__number__in=guests.merged.values())
        for slot, table in set(theirs.exclude(finished_at=None).values_list("slot", "table")):
            if slot and table:
                night.count_matches(slot, table)


def _hand_games_over(night: Night, giver: int, taker: int) -> None:
    giving, taking = night.guests.get(number=giver), night.guests.get(number=taker)
    giving.results.update(guest=taking)
    giving.seats.update(guest=taking)
