"""Games in which the whole table hunts for one number, the point."""

from collections.abc import Callable, Sequence

from games.engine.dice import Dice, alike
from games.engine.rulebook import Scorer, Worth
from games.engine.table import Table
from games.engine.words import counted, drawn, who


def roll_for_point(table: Table, seat: int, called: str = "Point") -> int:
    [point] = table.roll(seat, 1)
    return set_point(table, point, called)


def set_point(table: Table, point: int, called: str = "Point") -> int:
    table.facts[called] = drawn((point,))
    table.say(f"The {called.lower()} is {drawn((point,))}.")
    return point


def hits_or_triple(dice: Dice, point: int) -> int:
    """One for each die that shows the point, or 5 for three alike of another number."""
    return 5 if alike(dice) and point not in dice else dice.count(point)


def what_scores(dice: Dice, point: int) -> str:
    hits = tuple(die for die in dice if die == point)
    return drawn(hits) if hits else "three alike"


def tell_score(table: Table, seat: int, dice: Dice, point: int, points: int, total: int) -> None:
    reason = what_scores(dice, point)
    table.say(f"{who(seat)} scores {counted(points, 'point')} for {reason}, making {total}.")


def tell_miss(table: Table, seat: int, point: int) -> None:
    table.say(f"{who(seat)} has no {drawn((point,))}, and passes the dice.")


def point_scorer(score: Callable[[Dice, int], int], called: str, points: Sequence[int]) -> Scorer:
    """What three dice are worth with each of these numbers as the point."""

    def worth(dice: Dice, point: int) -> Worth:
        scored = score(dice, point)
        why = f"You have {what_scores(dice, point)}." if scored else f"There is no [{point}]."
        return Worth(scored, why, f"{called} {point}".lower().replace(" ", "-"))

    return Scorer(range(3, 4), lambda dice: [worth(dice, point) for point in points])
