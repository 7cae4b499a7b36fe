"""The next match of the same table: who is in it, and in what order."""

from typing import TYPE_CHECKING

from django.db import transaction

from games.models.mode import Mode

if TYPE_CHECKING:  # its methods call this module
    from games.models.match import Match


@transaction.atomic
def play_again(match: "Match") -> "Match":
    """The match's rematch, or whatever its table at a night has already gone on to."""
    match.lock_night()
    stored = type(match).objects.select_for_update().get(pk=match.pk)
    if stored.night and stored.counts and stored.slot and stored.table:
        waiting = stored.night.match_in_play(stored.slot, stored.table)
        if waiting and waiting != stored:
            return waiting
    if not stored.rematch:
        stored.rematch = _start_after(stored)
        stored.save(update_fields=["rematch", "stamp"])
    return stored.rematch


def seats_in_order(match: "Match") -> list[int]:
    """The match's seats, with the next player first, less any leavers that the game can spare."""
    seats = list(range(len(match.names)))
    if match.mode == Mode.PAD and not match.sheet.in_fours:
        present = match.pad().present
        if len(present) in match.rules.head_counts:
            seats = present
    return [*seats[1:], *seats[:1]]


def _start_after(match: "Match") -> "Match":
    order = seats_in_order(match)
    on_screen = match.rules_version is not None and match.rules.has_engine
    night_is_over = match.night and match.night.is_over()
    rematch = match.start(
        match.rules,
        Mode.SCREEN if on_screen else Mode.PAD,
        names=[match.names[seat] for seat in order],
        computers=[place for place, seat in enumerate(order) if seat in match.computers],
        stand_ins=[place for place, seat in enumerate(order) if seat in match.sheet.stand_ins],
        guests=[match.guests[seat] for seat in order] if match.guests else [],
        night=match.night,
        playgroup_id=match.playgroup_id,
        taken_out_of_id=match.taken_out_of_id,
        slot=match.slot,
        table=match.table,
        counts=match.counts and not night_is_over,
    )
    rematch.seating.store_claims([match.seating.claims[seat] for seat in order])
    return rematch
