"""A bid claims that the cups hide at least so many of one face. These are the orders of bids."""

from functools import cache

from games.engine.dice import FACES

Bid = tuple[int, int]  # a count, then a face

UNITS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
TEENS = ("thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen")
TWENTIES = ("twenty", *(f"twenty-{unit}" for unit in UNITS))
COUNTS = ("no", *UNITS, "ten", "eleven", "twelve", *TEENS, *TWENTIES, "thirty")


def spoken(bid: Bid) -> str:
    """The count is a word, as "12 4s" is easily misread."""
    count, face = bid
    return f"{COUNTS[count]} {face}{'' if count == 1 else 's'}"


def faces_counted(face: int, wild: bool) -> set[int]:
    return {face, 1} if wild else {face}


@cache
def bids_above(standing: Bid | None, in_play: int, ones_double: bool) -> tuple[Bid, ...]:
    """Every legal bid, lowest first. Where 1s count double, nobody may open on them."""

    def height(bid: Bid) -> tuple[int, int]:
        count, face = bid
        # Three 1s then fall between six 6s and seven 2s: half to get there, double plus one back.
        return (2 * count, 7) if ones_double and face == 1 else bid

    bids = sorted(((count, face) for count in range(1, in_play + 1) for face in FACES), key=height)
    if standing:
        return tuple(bids[bids.index(standing) + 1 :])
    return tuple((count, face) for count, face in bids if face != 1 or not ones_double)
