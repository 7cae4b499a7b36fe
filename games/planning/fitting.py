"""Fit one particular game to a night. Where it cannot be done, PlanError says why."""

from collections.abc import Sequence
from dataclasses import replace

from games.planning.brief import Brief
from games.planning.candidates import Candidate
from games.planning.obstacles import PlanError, misfit, needs, no_seats, obstacles
from games.planning.slots import Slot, slot_for


def slot_for_wanted_game(game: Candidate, brief: Brief, tables: int = 1) -> Slot:
    """A slot for a game that the host wants, which only seats, dice and a ban can stop."""
    slot = slot_for(game, brief, tables)
    if not slot:
        raise PlanError(f"{game.title} {no_seats(game, brief)}.")
    for need in needs(slot, brief):
        if need.field != "minutes":
            raise PlanError(f"{game.title} {need.reason}.")
    return replace(slot, kept=True)


def none_can_be_had(wanted: Sequence[Candidate], brief: Brief) -> str:
    """What stops each of these games, when the host will have no others."""
    sentences = []
    for game in wanted:
        slot = slot_for(game, brief)
        reasons = [need.reason for need in needs(slot, brief)] if slot else [no_seats(game, brief)]
        sentences += [f"{game.title} {reason}." for reason in reasons]
    return " ".join([*sentences, "Change that, or choose another game."])


def at_the_same_tables(slot: Slot, old: Slot, brief: Brief) -> Slot:
    """The slot with nobody moved from where `old` had them, if that suits it."""
    unmoved = replace(slot, sizes=old.sizes)
    return slot if misfit(unmoved, brief) else unmoved


def refitted(old: Slot, game: Candidate, before: Brief, brief: Brief) -> Slot:
    """A planned slot, with its game as that now stands, under a new brief."""
    new = slot_for_wanted_game(game, brief, len(old.sizes))
    slot = replace(old, game=game, sizes=new.sizes, pause=new.pause)
    if (before.table_size, before.fixed_tables) == (brief.table_size, brief.fixed_tables):
        slot = at_the_same_tables(slot, old, brief)
    for obstacle in obstacles(slot, brief):
        if obstacle.field == "minutes":  # time is shared out later, among all the games
            continue
        is_newly_ruled_out = obstacle.field == "without" and game.slug not in before.without
        if is_newly_ruled_out or not slot.kept:
            raise PlanError(f"{game.title} {obstacle.reason}.")
    if slot.stand_ins and not slot.kept:
        raise PlanError(f"{game.title} needs tables of four; add it back for a stand-in seat.")
    return slot
