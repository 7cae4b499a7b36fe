"""Same people, new games: the next night, planned from an earlier one."""

from collections.abc import Sequence
from dataclasses import replace

from games.catalogue.candidates import candidates, on_offer
from games.engine.chance import new_chance
from games.nights.models import Night, planned_games
from games.planning.brief import Brief
from games.planning.draft import plan_night
from games.planning.guests import Guest


def returning_to(night: Night) -> tuple[list[Guest], Brief]:
    """Its guests and its brief, less anyone whom its group has retired and any game it bans."""
    guests, brief = night.plan.present, night.plan.brief
    if not night.group:
        return guests, brief
    retired = {person.pk for person in night.group.everyone if person.retired}
    guests = [guest for guest in guests if guest.person not in retired]
    return guests, replace(brief, people=max(1, len(guests)), history=night.group.brief.history)


def next_night(night: Night, names: Sequence[str], brief: Brief) -> Night:
    """A new night for these people, not yet saved, with games that this one did not have.

    A Bunco night is followed by another, with new seats, unless they have banned it. Raises
    PlanError where nothing fits.
    """
    plan, wanted = night.outline, []
    brief = replace(brief, history=brief.history.after(slot.game.slug for slot in plan.slots))
    if plan.is_party and plan.slots[0].game.slug in brief.history.banned:
        brief = replace(brief, only=False)
    elif plan.is_party:
        rules = planned_games(plan)
        keys = [slot.game.key for slot in plan.slots]
        wanted = candidates(rules[key] for key in keys if key in rules)
    new_plan = plan_night(on_offer(brief.history.rules), brief, new_chance(), names, wanted)
    return Night.with_plan(
        new_plan, title=night.title, start=night.start, utc_offset=night.utc_offset
    )
