"""When to doubt, what to roll again and what to claim in Doubting Dice.

A claim is its place in `CLAIMS`. Only `dice_to_keep` and `what_to_claim` are given any dice, and
those are the player's own.
"""

from collections import Counter
from functools import cache

from games.engine.dice import Dice, handfuls, outcomes
from games.engine.shapes.poker import CLAIMS, NO_CLAIM, claim_made_by

# How people are assumed to play: they sometimes lie when they need not, and spread their lies
# over this many claims.
NEEDLESS_LIES = 0.05
LIKELY_LIES = 8
LIES_CAUGHT = 0.6

Chances = dict[int, float]


@cache
def should_challenge(before: int, rerolled: int, claim: int) -> bool:
    """Challenge when that is less likely to cost a counter than taking the cup would be."""
    truth = _believability(before, rerolled, claim)
    could_beat = max(_chance_above(claim, _after_passing(claim, count)) for count in range(6))
    return truth < (1 - truth * could_beat) * LIES_CAUGHT


@cache
def dice_to_keep(dice: Dice, claim: int, count: int | None = None) -> Dice:
    """Those with the best chance of beating the claim, and then of beating it well."""
    keeps = (kept for kept in handfuls(dice) if count in (None, len(kept)))
    return max(keeps, key=lambda kept: _promise(kept, claim))


def what_to_claim(dice: Dice, before: int, rerolled: int) -> int:
    if (held := claim_made_by(dice)) > before:
        return held
    # The hidden total varies the lie, so that no claim gives itself away.
    lies = _best_lies(before, rerolled)
    return lies[sum(dice) % len(lies)]


@cache
def _best_lies(before: int, rerolled: int) -> list[int]:
    higher = range(before + 1, len(CLAIMS))
    return sorted(higher, key=lambda claim: -_believability(before, rerolled, claim))[:3]


def _believability(before: int, rerolled: int, claim: int) -> float:
    chances = _after_passing(before, rerolled)
    honest = chances.get(claim, 0)
    lies = 1 - _chance_above(before, chances) + NEEDLESS_LIES
    made_up = lies / min(LIKELY_LIES, len(CLAIMS) - before - 1)
    return (honest + made_up * _chance_above(claim - 1, chances)) / (honest + made_up)


@cache
def _after_passing(claim: int, rerolled: int) -> Chances:
    """What the cup may hold, if this claim was true and so many dice were then rolled again."""
    if claim == NO_CLAIM:
        return _after_keeping(())
    hands = {dice: ways for dice, ways in outcomes(5) if claim_made_by(dice) == claim}
    chances: Chances = dict.fromkeys(range(NO_CLAIM, len(CLAIMS)), 0)
    for dice, ways in hands.items():
        for held, chance in _after_keeping(dice_to_keep(dice, claim, 5 - rerolled)).items():
            chances[held] += chance * ways / sum(hands.values())
    return chances


@cache
def _after_keeping(kept: Dice) -> Chances:
    count = 5 - len(kept)
    tally = Counter[int]()
    for rolled, ways in outcomes(count):
        tally[claim_made_by(kept + rolled)] += ways
    return {held: ways / 6**count for held, ways in tally.items()}


def _promise(kept: Dice, claim: int) -> tuple[float, float]:
    chances = _after_keeping(kept)
    mean = sum(held * chance for held, chance in chances.items())
    return round(_chance_above(claim, chances), 9), mean


def _chance_above(claim: int, chances: Chances) -> float:
    return sum(chance for held, chance in chances.items() if held > claim)
