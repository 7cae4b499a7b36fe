"""What simulation expects of a game, read from its `figures`."""

from bisect import bisect_left
from collections.abc import Sequence
from math import prod
from typing import Any, NamedTuple

# The fields that a game's time is worked out from, for queries that load only some.
TIMED_BY = ("figures", "minutes", "target", "min_players", "max_players", "players_step")


class Estimate(NamedTuple):
    """The size of one game. For a variation, each figure is a multiple of the game's own."""

    typical_minutes: float
    long_minutes: float
    long_turns: float  # for each player


Chosen = tuple[str, int | None]  # a variation's slug without its number, and that number


def estimate(
    figures: dict[str, Any], variations: Sequence[Chosen], players: int
) -> Estimate | None:
    """For this head count with these variations. None if any of that was not simulated."""
    usual = figures.get("estimates", {}).get(str(players))
    if usual is None:
        return None
    for slug, value in variations:
        if value is not None and slug in figures["numbers"]:
            scales = _scales_at(figures["numbers"][slug], value)
        elif value is None and slug in figures["variations"]:
            scales = _scales_for(figures["variations"][slug], players)
        else:
            return None
        usual = [figure * scale for figure, scale in zip(usual, scales, strict=True)]
    return Estimate(*usual)


def time_scale(figures: dict[str, Any], numbers: Sequence[tuple[str, int]]) -> float:
    """How many times as long as usual these house numbers make a game."""
    measured = figures.get("numbers", {})
    return prod(_scales_at(measured[slug], value)[0] for slug, value in numbers if slug in measured)


def _scales_at(measured: list[list[float]], value: int) -> list[float]:
    """On a straight line between the two nearest rows, each led by the number that was tried."""
    after = min(max(bisect_left([row[0] for row in measured], value), 1), len(measured) - 1)
    (low, *below), (high, *above) = measured[after - 1], measured[after]
    share = (value - low) / (high - low)
    return [one + (other - one) * share for one, other in zip(below, above, strict=True)]


def _scales_for(measured: dict[str, list[float]], players: int) -> list[float]:
    """A variation's scales at the measured head count nearest to this one."""
    nearest = min(measured, key=lambda count: abs(int(count) - players))
    return measured[nearest]
