"""What simulation expects of a game, read from its `figures`."""

from collections.abc import Sequence
from typing import Any, NamedTuple

# The fields that a game's time is worked out from, for queries that load only some.
TIMED_BY = ("figures", "minutes", "target", "min_players", "max_players", "players_step")


class Estimate(NamedTuple):
    """The size of one game. For a variation, each figure is a multiple of the game's own."""

    typical_minutes: float
    long_minutes: float
    long_turns: float  # for each player


def estimate(figures: dict[str, Any], variations: Sequence[str], players: int) -> Estimate | None:
    """For this head count with these variations. None if any of that was not simulated."""
    usual = figures.get("estimates", {}).get(str(players))
    if usual is None:
        return None
    for slug in variations:
        if slug not in figures["variations"]:
            return None
        scales = _scales_for(figures["variations"][slug], players)
        usual = [figure * scale for figure, scale in zip(usual, scales, strict=True)]
    return Estimate(*usual)


def _scales_for(measured: dict[str, list[float]], players: int) -> list[float]:
    """A variation's scales at the measured head count nearest to this one."""
    nearest = min(measured, key=lambda count: abs(int(count) - players))
    return measured[nearest]
