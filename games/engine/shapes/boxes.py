"""Games with a sheet of boxes, which each player fills one a turn, in any order."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from games.engine.caching import cached_property
from games.engine.dice import Dice, in_order
from games.engine.questions import Kind
from games.engine.rulebook import Scorer, Worth
from games.engine.shapes.keeping import keep_and_reroll
from games.engine.table import Table
from games.engine.words import drawn, who

# Picks out the dice that count in a box, which is none of them if the roll does not fit.
Pattern = Callable[[Dice], Dice]


@dataclass(frozen=True, eq=False)
class Box:
    label: str
    needs: str
    counts: Pattern
    points: int = 0  # a fixed score; without one, the dice that count are added up
    times: int = 1

    @cached_property
    def slug(self) -> str:
        return self.label.lower().replace(" ", "-")

    def score(self, dice: Dice) -> int:
        counted = self.counts(dice)
        return self.points if counted and self.points else sum(counted) * self.times

    def offered_for(self, dice: Dice) -> str:
        return f"{self.label}: {self.score(dice)}"

    def worth(self, dice: Dice) -> Worth:
        counted = in_order(self.counts(dice))
        if not counted:
            why = f"This box needs {self.needs}."
        elif self.points:
            why = f"You have {self.needs}."
        else:
            why = f"Add up {drawn(counted)}." if len(counted) > 1 else f"Just {drawn(counted)}."
        return Worth(self.score(dice), why, self.slug)


Boxes = tuple[Box, ...]


def any_dice(dice: Dice) -> Dice:
    return dice


def showing(face: int) -> Pattern:
    return lambda dice: (face,) * dice.count(face)


def of_a_kind(count: int) -> Pattern:
    return lambda dice: next(((die,) * count for die in dice if dice.count(die) >= count), ())


def one_of(*rolls: Dice) -> Pattern:
    fitting = set(map(in_order, rolls))
    return lambda dice: dice if in_order(dice) in fitting else ()


def full_house(dice: Dice) -> Dice:
    return dice if {dice.count(die) for die in dice} == {2, 3} else ()


NUMBER_BOXES: Boxes = tuple(
    Box(label, f"at least one {face}", showing(face))
    for face, label in enumerate(["Ones", "Twos", "Threes", "Fours", "Fives", "Sixes"], 1)
)
STRAIGHTS = ((1, 2, 3, 4, 5), (2, 3, 4, 5, 6))
ROUND_THE_CORNER = (*STRAIGHTS, (3, 4, 5, 6, 1))


def box_turns(table: Table, sheet: Boxes) -> Iterator[tuple[int, Boxes]]:
    """Every turn of the game: whose it is, and which of their boxes are still empty."""
    table.cards = [{box.label: "" for box in sheet} for _ in table.seats]
    for number in range(1, len(sheet) + 1):
        table.facts["Round"] = f"{number} of {len(sheet)}"
        for seat, card in enumerate(table.cards):
            table.begin_turn()
            yield seat, tuple(box for box in sheet if card[box.label] == "")


def roll_for_a_box(
    table: Table,
    seat: int,
    empty: Boxes,
    dice: Dice,
    rerolls: int,
    advice: Callable[[Boxes, Dice, int], Dice],
) -> Dice:
    """The dice that a turn ends on. Naming a box is a way to stop rolling."""

    def on_stopping(dice: Dice) -> dict[str, str]:
        if len(empty) == 1:  # the last box fills itself
            return {}
        return {box.slug: box.offered_for(dice) for box in empty}

    return keep_and_reroll(table, seat, dice, rerolls, partial(advice, empty), on_stopping)


def choose_box(
    table: Table, seat: int, empty: Boxes, dice: Dice, advice: Callable[[Boxes, Dice], Box]
) -> Box:
    boxes = {box.slug: box for box in empty}
    chosen = table.choose(
        seat,
        "Which box will you fill?",
        tuple(boxes),
        advice=lambda: advice(empty, dice).slug,
        kind=Kind.BOX,
        label=lambda slug: boxes[slug].offered_for(dice),
        rule="Choose one of your empty boxes. Each is filled only once.",
    )
    return boxes[chosen]


def fill(table: Table, seat: int, box: Box, dice: Dice) -> None:
    table.cards[seat][box.label] = points = box.score(dice)
    table.scores[seat] += points
    if points:
        table.say(f"{who(seat)} puts {drawn(in_order(dice))} in {box.label} for {points}.")
    else:
        table.say(f"{who(seat)} takes 0 in {box.label}, which needs {box.needs}.")


def box_scorer(sheet: Boxes, count: int) -> Scorer:
    return Scorer(range(count, count + 1), lambda dice: [box.worth(dice) for box in sheet])
