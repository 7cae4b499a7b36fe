"""Keep a night's scoreboard in step with its matches, and clear a result."""

from contextlib import suppress
from typing import Any

from django.dispatch import receiver

from games.matches.models import Match, match_changed
from games.nights.editing import editing
from games.nights.models import Night, ScoreLine
from games.planning.obstacles import PlanError


@receiver(match_changed)
def count_match(match: Match, has_new_result: bool, **signal: Any) -> None:
    if has_new_result and match.counts and match.night and match.slot and match.table:
        match.night.count_matches(match.slot, match.table)
        with suppress(PlanError):  # a move is never refused for the plan's sake
            _seat_again(match.night, match.slot)


def clear_result(night: Night, slot: int, table: int) -> None:
    """A typed result gives way to the table's matches. If it came from them, they drop out."""
    with night.locked():
        ScoreLine(night, slot, table).clear()
        night.count_matches(slot, table)
        _seat_again(night, slot)


def _seat_again(night: Night, number: int) -> None:
    """Seat afresh a game whose play has been cleared, if people have come or gone since."""
    slot = night.plan.find(number)
    if not slot or set(slot.players) == {guest.number for guest in night.plan.present}:
        return
    has_result = night.results.filter(slot=number).exists()
    if has_result or night.matches.filter(slot=number, counts=True).exists():
        return
    with editing(night) as draft:
        draft.played.discard(number)
        draft.rebrief(draft.brief, draft.guests)
        draft.summary = f"{slot.game.title} is seated for those who are here now."
