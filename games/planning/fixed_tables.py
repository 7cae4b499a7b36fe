"""The tables of a night where everyone keeps their seat. Every game has to suit them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import ceil

from games.planning.brief import Brief
from games.planning.candidates import Candidate
from games.planning.obstacles import needs, obstacles, seatable
from games.planning.tables import COMFORTABLE, ONE_TABLE, Sizes, evenly, fewest_tables


def with_fixed_tables(
    brief: Brief, games: Sequence[Candidate], wanted: Sequence[Candidate], so_far: Sizes = ()
) -> Brief:
    """The brief with the tables that all its games will use, if people are to keep their seats.

    Those are the most natural tables that suit the wanted games and leave enough others to pick.
    """
    if not brief.keep_seats:
        return replace(brief, fixed_tables=())
    enough = 1 if brief.table_size or brief.only or so_far else brief.game_count
    best, best_merit = brief, (-1, -1)
    for sizes in _ways_to_sit(brief, so_far):
        trial = replace(brief, fixed_tables=sizes)
        playable = [slot for slot in seatable(wanted, trial) if not any(needs(slot, trial))]
        offers = [slot for slot in seatable(games, trial) if not obstacles(slot, trial)]
        choice = len({slot.game.family for slot in [*playable, *offers]})
        merit = (len(playable), min(choice, enough))
        if merit > best_merit:
            best, best_merit = trial, merit
        if merit == (len(wanted), enough):
            break
    return best


def _ways_to_sit(brief: Brief, so_far: Sizes) -> Iterator[Sizes]:
    """As people sit now, then the usual tables, then ever less like those."""
    if so_far:
        yield so_far
    usual = _usual_tables(brief)
    fewest = usual if brief.table_size else 1
    counts = range(fewest, max(usual, brief.people // 2) + 1)
    for tables in sorted(counts, key=lambda tables: abs(tables - usual)):
        yield evenly(brief.people, tables)


def _usual_tables(brief: Brief) -> int:
    if brief.table_size:
        return fewest_tables(brief.people, brief.table_size)
    return 1 if brief.people <= ONE_TABLE else ceil(brief.people / COMFORTABLE)
