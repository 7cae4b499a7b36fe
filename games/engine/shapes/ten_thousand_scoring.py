"""What dice are worth in Ten Thousand, by the basic table or a house's additions to it."""

from collections import Counter
from functools import lru_cache
from typing import Literal, NamedTuple

from games.engine.aids import Key
from games.engine.dice import FACES, Dice, handfuls, in_order

PATTERNS = {
    "Straight": FACES,
    "Three pairs": (2, 2, 3, 3, 4, 4),
    "Two triples": (2, 2, 2, 3, 3, 3),
    "Four and a pair": (2, 2, 2, 2, 3, 3),
}
# Anyone may bring a table of their own, so only the latest are remembered.
TABLES_REMEMBERED = 64
HANDFULS = 924  # of up to six dice


class Scoring(NamedTuple):
    """The lines of the scoring table. One that is 0 is not in it."""

    each_five: int = 50
    each_one: int = 100
    three_twos: int = 200
    three_threes: int = 300
    three_fours: int = 400
    three_fives: int = 500
    three_sixes: int = 600
    three_ones: int = 1000
    four_alike: int = 0
    five_alike: int = 0
    six_alike: int = 0
    straight: int = 0
    three_pairs: int = 0
    two_triples: int = 0
    four_and_a_pair: int = 0
    past_the_third: Literal["nothing", "adds", "doubles"] = "nothing"

    def single(self, face: int) -> int:
        return {1: self.each_one, 5: self.each_five}.get(face, 0)

    def alike(self, face: int, count: int) -> int:
        """What three or more alike are worth as one set, or 0."""
        low = (self.three_ones, self.three_twos, self.three_threes)
        triple = (*low, self.three_fours, self.three_fives, self.three_sixes)[face - 1]
        if self.past_the_third == "nothing":
            return (triple, self.four_alike, self.five_alike, self.six_alike)[count - 3]
        return triple * (count - 2) if self.past_the_third == "adds" else triple << (count - 3)


class Part(NamedTuple):
    """Dice that score together."""

    dice: Dice
    points: int


def scoring_parts(dice: Dice, scoring: Scoring) -> list[Part]:
    """The best reading of these dice. Those that score nothing are left out."""
    readings = (reading_of_all(kept, scoring) for kept in handfuls(in_order(dice)))
    return max(readings, key=lambda parts: (total_of(parts), -len(parts)))


@lru_cache(TABLES_REMEMBERED * HANDFULS)
def reading_of_all(kept: Dice, scoring: Scoring) -> list[Part]:
    """The best reading in which every one of these sorted dice scores. Empty if there is none."""
    counts = Counter(kept)
    by_face = [of_a_kind(face, count, scoring) for face, count in counts.items()]
    apart = [part for parts in by_face for part in parts] if all(by_face) else []
    patterns: dict[tuple[int, ...], int] = {
        (1,) * len(FACES): scoring.straight,
        (2, 2, 2): scoring.three_pairs,
        (3, 3): scoring.two_triples,
        (6,): scoring.two_triples,
        (2, 4): scoring.four_and_a_pair,
    }
    together = patterns.get(tuple(sorted(counts.values())), 0)
    return [Part(kept, together)] if together > total_of(apart) else apart


def of_a_kind(face: int, count: int, scoring: Scoring) -> list[Part]:
    """The best way for all of these to score: a set and then the rest, or singly. Empty if none."""
    ways = []
    for size in range(count, 2, -1):
        rest = of_a_kind(face, count - size, scoring)
        if (points := scoring.alike(face, size)) and (rest or size == count):
            ways.append([Part((face,) * size, points), *rest])
    if points := count * scoring.single(face):
        ways.append([Part((face,) * count, points)])
    return max(ways, key=total_of, default=[])


def total_of(parts: list[Part]) -> int:
    return sum(part.points for part in parts)


@lru_cache(TABLES_REMEMBERED * HANDFULS)
def legal_keeps(dice: Dice, scoring: Scoring) -> dict[Dice, int]:
    """Each handful of these sorted dice in which every die scores, with its points."""
    worths = {kept: total_of(reading_of_all(kept, scoring)) for kept in handfuls(dice, 1)}
    return {kept: points for kept, points in worths.items() if points}


@lru_cache(TABLES_REMEMBERED)
def keys_for(scoring: Scoring, dice: int) -> tuple[Key, ...]:
    """A pad's key for everything that scores as one part. One key stands for a whole pattern."""
    handfuls_alike = [(face,) * count for count in (1, *range(3, dice + 1)) for face in FACES]
    named = [*(("", handful) for handful in handfuls_alike), *PATTERNS.items()]
    keys = []
    for label, handful in named:
        parts = reading_of_all(handful, scoring)
        if len(handful) <= dice and [part.dice for part in parts] == [handful]:
            code = "".join(map(str, handful))
            is_rare = not label and len(handful) > 3
            keys.append(Key(code, handful, label, total_of(parts), is_rare))
    return tuple(keys)
