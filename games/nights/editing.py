"""Change a night's plan or its guests. Each change is kept as an `Edit`, so that it can be undone.

Planning is slow, so `replan` works a plan out first and takes the night's lock only to save it.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace

from games.catalogue.candidates import candidates, on_offer
from games.engine.chance import new_chance
from games.matches.models import Match
from games.nights.models import MOST_EDITS, SETTINGS, Edit, Night, closing_at_the_end
from games.nights.tables import reseat_unscored_matches
from games.nights.under_way import drop_broken_tables, guests_who_played, progress_of
from games.planning.brief import Brief
from games.planning.guests import GuestList
from games.planning.in_play import DraftInPlay
from games.planning.plan import Plan

MOST_TRIES = 3  # without the lock


def draft_of(night: Night) -> DraftInPlay:
    """A copy of the plan to change, with what its group has played and banned by now."""
    plan = night.plan
    if night.group:
        plan = replace(plan, brief=replace(plan.brief, history=night.group.brief.history))
    return DraftInPlay(plan, on_offer(plan.brief.history.rules), new_chance(), progress_of(night))


@contextmanager
def editing(night: Night, from_match: Match | None = None) -> Iterator[DraftInPlay]:
    """Change the plan through a draft, with the lock held. Unless that raises, it is saved.

    `from_match` is one whose own players are being changed to agree with it.
    """
    with night.locked(), recording(night) as edit:
        draft = draft_of(night)
        yield draft
        revise(night, draft.finished(), from_match)
        edit.summary = draft.in_a_sentence()


@contextmanager
def recording(night: Night) -> Iterator[Edit]:
    """Keep the night as it is, to undo the change by. Hold the lock, and call `revise`."""
    settings = {name: getattr(night, name) for name in SETTINGS}
    edit = Edit(night=night, revision=night.revision, stored_plan=night.plan.to_json(), **settings)
    edit.persons = {str(guest.number): guest.person for guest in night.plan.guests if guest.person}
    counted = list(night.matches.filter(counts=True).values_list("pk", flat=True))
    with closing_at_the_end(night):
        yield edit
    dropped = night.matches.filter(pk__in=counted, counts=False)
    edit.dropped = list(dropped.values_list("pk", flat=True))
    edit.save()
    night.edits.filter(revision__lte=edit.revision - MOST_EDITS).delete()


def revise(night: Night, plan: Plan, from_match: Match | None = None) -> None:
    """Save the night with this plan, as its next revision."""
    before, night.plan = night.plan, plan
    night.revision += 1
    night.save_plan()
    reseat_unscored_matches(night, before, but=from_match)
    drop_broken_tables(night, before)


@dataclass(frozen=True)
class NextPlan:
    """A plan that has been worked out for a night, and not yet saved."""

    plan: Plan
    summary: str

    def save(self, night: Night, describe: Callable[[Night], None] | None = None) -> None:
        """Hold the night's lock to call it. `describe` sets its title or clock in the same edit."""
        with recording(night) as edit:
            edit.summary = self.summary
            if describe:
                describe(night)
            revise(night, self.plan)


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


def _basis(night: Night) -> tuple[object, ...]:
    """Its guests are here too, as their group can change them without a new revision."""
    return night.revision, night.plan.guests, progress_of(night), guests_who_played(night)


def guests_to_change(night: Night) -> GuestList:
    return GuestList(night.plan.guests, guests_who_played(night))


def plan_for(night: Night, guests: GuestList, brief: Brief | None = None) -> NextPlan:
    """The night's plan with these guests, and with the rest of the brief if one is given."""
    draft = draft_of(night)
    draft.invite(guests)
    was, people = draft.brief, len(guests.present)
    draft.summary = " ".join(guests.notes) or f"The head count is now {people}."
    if brief:
        draft.summary = "The details are changed."
        brief = replace(brief, people=people, history=was.history, fixed_tables=was.fixed_tables)
    if brief and brief != was:
        draft.rebrief(brief, candidates(night.games().values()))
    return NextPlan(draft.finished(), draft.in_a_sentence())


@contextmanager
def changing_guests(night: Night) -> Iterator[GuestList]:
    """Change the guests under the night's lock. Unless that raises, the whole night is saved."""
    with night.locked():
        guests = guests_to_change(night)
        yield guests
        plan_for(night, guests).save(night)
