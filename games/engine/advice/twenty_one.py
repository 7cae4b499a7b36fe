"""Whether to stop in Twenty-One, by the chance that a total outlasts the players to come."""

from functools import cache

from games.engine.dice import FACES


@cache
def roll_or_stop(total: int, limit: int, to_beat: int, to_come: int) -> str:
    stopping = wins_by_stopping(total, limit, to_beat, to_come)
    return "stop" if stopping >= wins_by_rolling(total, limit, to_beat, to_come) - 1e-9 else "roll"


def wins_by_stopping(total: int, limit: int, to_beat: int, to_come: int) -> float:
    """A tie counts as half a win."""
    so_far = 1 if total > to_beat else 0.5 if total == to_beat else 0
    return so_far * chaser_fails(0, total, limit) ** to_come


@cache
def wins_by_rolling(total: int, limit: int, to_beat: int, to_come: int) -> float:
    safe_totals = [total + face for face in FACES if total + face <= limit]
    choices = (wins_by_stopping, wins_by_rolling)
    wins = sum(max(way(safe, limit, to_beat, to_come) for way in choices) for safe in safe_totals)
    return wins / 6


@cache
def chaser_fails(total: int, to_beat: int, limit: int) -> float:
    """The chance that a later player, now on `total`, does not end up ahead."""
    if total > to_beat:
        return 1 if total > limit else 0
    rolling = sum(chaser_fails(total + face, to_beat, limit) for face in FACES) / 6
    return min(rolling, 0.5) if total == to_beat else rolling
