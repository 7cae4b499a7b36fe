"""What to bid, judged from one's own cup, the number of dice in play and the standing bid."""

from collections.abc import Sequence
from functools import cache
from math import comb

from games.engine.dice import FACES, Dice
from games.engine.shapes.bids import Bid, faces_counted

SAFE_OPENING = 0.75
# Within this many steps up, every face is on offer at its lowest count, even in Dudo.
NEAREST = 11
BLUFF_EVERY = 4


@cache
def chance_of_at_least(needed: int, dice: int, faces: int) -> float:
    """The chance that enough of these dice show one of so many faces."""
    ways: int = sum(
        comb(dice, hits) * faces**hits * (6 - faces) ** (dice - hits)
        for hits in range(max(needed, 0), dice + 1)
    )
    rolls: int = 6**dice
    return ways / rolls


def raise_or_call(
    cup: Dice, in_play: int, standing: Bid | None, bids: Sequence[Bid], wild: bool
) -> Bid | None:
    """The likeliest raise, or None where a call is the better risk."""
    unseen = in_play - len(cup)
    counting = {face: faces_counted(face, wild) for face in FACES}
    held = {face: sum(map(cup.count, counting[face])) for face in FACES}

    def chance(bid: Bid) -> float:
        count, face = bid
        needed, faces = count - held[face], len(counting[face])
        blind = chance_of_at_least(needed, unseen, faces)
        if standing and face == standing[1]:
            # Players tend to bid what they hold, so half believe in one such die.
            return (blind + chance_of_at_least(needed - 1, unseen - 1, faces)) / 2
        return blind

    if not standing:
        face = opening_face(cup, held)
        on_face = [bid for bid in bids if bid[1] == face]
        return max((bid for bid in on_face if chance(bid) >= SAFE_OPENING), default=on_face[0])
    likeliest = max(bids[:NEAREST], key=chance)
    return likeliest if chance(likeliest) >= 1 - chance(standing) else None


def opening_face(cup: Dice, held: dict[int, int]) -> int:
    """The face held most, or now and then the next best, so that an opening cannot be read."""
    best, next_best, *_ = sorted(FACES[1:], key=lambda face: (held[face], face), reverse=True)
    return next_best if len(cup) > 2 and sum(cup) % BLUFF_EVERY == 0 else best
