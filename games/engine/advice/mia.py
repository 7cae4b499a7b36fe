"""When to lift the cup in Mia, and what to announce."""

from games.engine.dice import Dice
from games.engine.shapes.readings import WAYS, reading, readings_above, ways_to_beat

LIKELY_LIES = 3  # a liar picks among about this many announcements
IDLE_BLUFFS = 3  # in 36: even a player with nothing to beat may lie
LIES_CAUGHT = 0.8


def should_lift(claim: int, had_to_beat: int | None) -> bool:
    """Lift if the claim is less likely to be true than you are to be caught lying in your turn."""
    lies = max(36 - ways_to_beat(had_to_beat), IDLE_BLUFFS) / LIKELY_LIES
    is_true = WAYS[claim] / (WAYS[claim] + lies)
    return is_true < LIES_CAUGHT * (1 - ways_to_beat(claim) / 36)


def announcement(cup: Dice, to_beat: int | None) -> int:
    """The truth where it will do. Otherwise a modest lie, varied by the dice to be hard to read."""
    allowed = readings_above(to_beat)
    if reading(cup) in allowed:
        return reading(cup)
    modest = allowed[:-1][:LIKELY_LIES] or allowed
    return modest[sum(cup) % len(modest)]
