"""What dice are worth in Ten Thousand, by the basic table or a house's additions to it."""

from collections import Counter
from functools import cache
from typing import Literal, NamedTuple

from games.engine.aids import Key
from games.engine.dice import FACES, Dice, handfuls

SINGLES = {1: 100, 5: 50}
PATTERNS = {"Straight": FACES, "Three pairs": (2, 2, 3, 3, 4, 4), "Two triples": (2, 2, 2, 3, 3, 3)}


class Scoring(NamedTuple):
    straight: int = 0
    three_pairs: int = 0
    two_triples: int = 0
    past_the_third: Literal["nothing", "adds", "doubles"] = "nothing"


class Part(NamedTuple):
    """Dice that score together."""

    dice: Dice
    points: int


def scoring_parts(dice: Dice, scoring: Scoring) -> list[Part]:
    """The best reading of these dice. Those that score nothing are left out."""
    counts = Counter(sorted(dice))
    by_face = [part for face, count in counts.items() for part in of_a_kind(face, count, scoring)]
    patterns: dict[tuple[int, ...], int] = {
        (1,) * len(FACES): scoring.straight,
        (2, 2, 2): scoring.three_pairs,
        (3, 3): scoring.two_triples,
        (6,): scoring.two_triples,
    }
    together = patterns.get(tuple(counts.values()), 0)
    return [Part(tuple(sorted(dice)), together)] if together > total_of(by_face) else by_face


def of_a_kind(face: int, count: int, scoring: Scoring) -> list[Part]:
    triple = 1000 if face == 1 else 100 * face
    if count > 3 and scoring.past_the_third != "nothing":
        times = count - 2 if scoring.past_the_third == "adds" else 2 ** (count - 3)
        return [Part((face,) * count, triple * times)]
    triples, spare = divmod(count, 3)
    parts = [Part((face,) * 3, triple)] * triples
    if spare and face in SINGLES:
        parts.append(Part((face,) * spare, spare * SINGLES[face]))
    return parts


def total_of(parts: list[Part]) -> int:
    return sum(part.points for part in parts)


@cache
def legal_keeps(dice: Dice, scoring: Scoring) -> dict[Dice, int]:
    """Each handful of these sorted dice in which every die scores, with its points."""
    return {kept: points for kept in handfuls(dice, 1) if (points := if_all_score(kept, scoring))}


@cache
def if_all_score(kept: Dice, scoring: Scoring) -> int:
    parts = scoring_parts(kept, scoring)
    return total_of(parts) if sum(len(part.dice) for part in parts) == len(kept) else 0


@cache
def keys_for(scoring: Scoring, dice: int) -> tuple[Key, ...]:
    """A pad's key for everything that scores as one part. One key stands for a whole pattern."""
    handfuls_alike = [(face,) * count for count in (1, *range(3, dice + 1)) for face in FACES]
    named = [*(("", handful) for handful in handfuls_alike), *PATTERNS.items()]
    keys = []
    for label, handful in named:
        parts = scoring_parts(handful, scoring)
        if len(handful) <= dice and [part.dice for part in parts] == [handful]:
            code = "".join(map(str, handful))
            is_rare = not label and len(handful) > 3
            keys.append(Key(code, handful, label, total_of(parts), is_rare))
    return tuple(keys)
