"""How long a game takes, and when that counts as too long."""

from typing import NamedTuple

# Times are estimates, so a small excess is no reason to warn anyone.
GRACE = 1.2  # times the minutes that someone has
LISTED_GRACE = 1.5  # times the listed time, which is one round figure for every head count
LEAST_EXCESS = 2  # minutes


class Length(NamedTuple):
    """Minutes of play. Half of all games end by `typical`, and nine in ten by `long`."""

    typical: int
    long: int


def runs_past(typical: int, minutes: int) -> bool:
    return typical > GRACE * minutes and typical - minutes >= LEAST_EXCESS


def runs_past_listed(typical: int, listed: int) -> bool:
    return typical >= LISTED_GRACE * listed and typical - listed >= LEAST_EXCESS
