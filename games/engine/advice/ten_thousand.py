"""Play a turn of Ten Thousand for the best average, while never banking too little to count."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

from games.engine.dice import Dice, outcomes
from games.engine.shapes.ten_thousand_scoring import TABLES_REMEMBERED, Scoring, legal_keeps

STEP = 50
# A turn total this high is simply banked, which gives the sums somewhere to start.
PLENTY = 6000


@dataclass(frozen=True)
class Adviser:
    scoring: Scoring
    dice: int
    forced_roll: bool

    def best_keep(self, keeps: Mapping[Dice, int], rolled: int, total: int, least: int) -> Dice:
        """A keep that reaches `least`, if there is one, and then the best average."""
        averages = rolling_on(self)

        def promise(kept: Dice) -> tuple[bool, float]:
            reached, left = total + keeps[kept], rolled - len(kept)
            rolling = averages.get((reached, left or self.dice), reached)
            may_bank = reached >= least and (left or not self.forced_roll)
            return reached >= least, max(reached, rolling) if may_bank else rolling

        return max(keeps, key=promise)

    def bank_or_roll(self, total: int, left: int, needed_to_overtake: int) -> str:
        enough = needed_to_overtake or rolling_on(self).get((total, left), 0)
        return "bank" if total >= enough else "roll"

    def fresh_or_piggyback(self, total: int, left: int) -> str:
        averages = rolling_on(self)
        is_better = averages.get((total, left), total) > averages[0, self.dice]
        return "piggyback" if is_better else "fresh"


@lru_cache(TABLES_REMEMBERED)
def rolling_on(adviser: Adviser) -> dict[tuple[int, int], float]:
    """By turn total and dice in hand: the average that rolling, then playing well, will bank."""
    averages: dict[tuple[int, int], float] = {}

    def best_from(total: int, left: int) -> float:
        rolling = averages.get((total, left or adviser.dice), total)
        return rolling if adviser.forced_roll and not left else max(total, rolling)

    for total in range(PLENTY, -1, -STEP):
        for count in range(1, adviser.dice + 1):
            banked = sum(
                ways * max(best_from(total + points, left) for left, points in keeps)
                for keeps, ways in kinds_of_roll(count, adviser.scoring).items()
            )
            averages[total, count] = banked / 6**count
    return averages


@lru_cache(6 * TABLES_REMEMBERED)
def kinds_of_roll(count: int, scoring: Scoring) -> Counter[frozenset[tuple[int, int]]]:
    """Scoring rolls, grouped by what they offer: the most points for each number of dice left."""
    kinds: Counter[frozenset[tuple[int, int]]] = Counter()
    for dice, ways in outcomes(count):
        most: dict[int, int] = {}
        for kept, points in legal_keeps(dice, scoring).items():
            most[count - len(kept)] = max(points, most.get(count - len(kept), 0))
        if most:
            kinds[frozenset(most.items())] += ways
    return kinds
