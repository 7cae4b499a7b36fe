"""Keep a night's scoreboard in step with its matches, and clear a result."""

from typing import Any

from django.dispatch import receiver

from games.matches.models import Match, match_changed
from games.nights.models import Night, ScoreLine


@receiver(match_changed)
def count_match(match: Match, has_new_result: bool, **signal: Any) -> None:
    if has_new_result and match.counts and match.night and match.slot and match.table:
        match.night.count_matches(match.slot, match.table)


def clear_result(night: Night, slot: int, table: int) -> None:
    """A typed result gives way to the table's matches. If it came from them, they drop out."""
    with night.locked():
        ScoreLine(night, slot, table).clear()
        night.count_matches(slot, table)
