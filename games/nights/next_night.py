"""Same people, new games: the next night, planned from an earlier one."""

from collections.abc import Sequence
from dataclasses import replace

from games.catalogue.candidates import candidates, on_offer
from games.engine.chance import new_chance
from games.nights.models import Night, planned_games
from games.planning.brief import Brief
from games.planning.draft import plan_night


def next_night(
    night: Night, names: Sequence[str] | None = None, brief: Brief | None = None
) -> Night:
    """A new night, not yet saved, with this one's people and wishes and games new to them.

    `names` and `brief` replace this night's. A Bunco night is followed by another, with new
    seats. Raises PlanError where nothing fits.
    """
    plan = night.plan if names is None else night.outline
    brief = brief or plan.brief
    if names is None:
        names = plan.names
    else:
        brief = replace(brief, people=len(names))
    brief = replace(brief, history=brief.history.after(slot.game.slug for slot in plan.slots))

    wanted = []
    if plan.is_party:
        rules = planned_games(plan)
        keys = [slot.game.key for slot in plan.slots]
        wanted = candidates(rules[key] for key in keys if key in rules)
    new_plan = plan_night(on_offer(), brief, new_chance(), names, wanted)
    return Night.with_plan(
        new_plan, title=night.title, start=night.start, utc_offset=night.utc_offset
    )
