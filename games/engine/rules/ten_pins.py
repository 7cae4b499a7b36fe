"""Ten Pins: ten frames of up to three rolls, where 6s count nothing and two 5s earn a bonus."""

from functools import cache, partial

from games.engine.aids import Bowling
from games.engine.dice import Dice, handfuls, in_order, outcomes
from games.engine.rulebook import Rules
from games.engine.script import Script, Step
from games.engine.shapes.turns import leaders
from games.engine.table import Table, Winners
from games.engine.words import counted, drawn, who

FRAMES = 10
GUTTER = 6
ALL_DOWN = (5, 5)


def play(table: Table, last: int = FRAMES) -> Winners:
    frames = [f"Frame {number}" for number in range(1, last + 1)]
    table.cards = [dict.fromkeys(frames, "") for _ in table.seats]
    spares: dict[int, str] = {}  # by seat, the frame that is waiting for its bonus
    for number, frame in enumerate(frames, 1):
        table.facts["Frame"] = f"{number} of {last}"
        for seat in table.seats:
            table.begin_turn()
            first = table.roll(seat, 2)
            if seat in spares:
                add_bonus(table, seat, spares.pop(seat), first)
            score, is_spare = bowl(table, seat, first)
            table.scores[seat] += score
            table.cards[seat][frame] = score
            if is_spare and number == last:
                add_bonus(table, seat, frame, table.roll(seat, 2))
            elif is_spare:
                spares[seat] = frame
    return leaders(table)


def bowl(table: Table, seat: int, first: Dice) -> tuple[int, bool]:
    """Play a frame on from its first roll. Returns its score, and whether it was a spare."""
    if first == ALL_DOWN:
        table.say(f"That is a strike: {who(seat)} has 10, and picks up both dice for more.")
        more = pins(improve(table, seat, table.roll(seat, 2), rolls_left=1, can_spare=False))
        table.say(f"{who(seat)} adds {more} to the strike and scores {10 + more}.")
        return 10 + more, False
    dice = improve(table, seat, first, rolls_left=2, can_spare=True)
    if dice == ALL_DOWN:
        table.say(f"{drawn(dice)} is a spare: {who(seat)} scores 10, with the next roll to add.")
    else:
        table.say(f"{who(seat)} ends on {drawn(dice)} and scores {pins(dice)}.")
    return pins(dice), dice == ALL_DOWN


def improve(table: Table, seat: int, dice: Dice, rolls_left: int, can_spare: bool) -> Dice:
    while rolls_left and dice != ALL_DOWN:
        table.rolled, table.aside = dice, ()
        table.turn_facts = {"Pins": pins(dice), "Rolls left": rolls_left}
        kept = table.keep(
            seat,
            "Which dice will you keep? Keep both to end the frame.",
            dice,
            handfuls(dice),
            advice=partial(best_keep, in_order(dice), rolls_left, can_spare),
            rule="Keep one of the two dice showing, or both, or neither.",
        )
        if len(kept) == len(dice):
            break
        table.say(f"{who(seat)} keeps {drawn(kept)}.")
        table.aside = kept
        dice = kept + table.roll(seat, 2 - len(kept))
        rolls_left -= 1
    table.turn_facts = {"Pins": pins(dice)}
    return dice


def add_bonus(table: Table, seat: int, frame: str, dice: Dice) -> None:
    table.scores[seat] += pins(dice)
    table.cards[seat][frame] = 10 + pins(dice)
    table.say(f"{who(seat)} adds {counted(pins(dice), 'pin')} to the spare.")


def pins(dice: Dice) -> int:
    return sum(die for die in dice if die != GUTTER)


MEAN_BONUS = sum(pins(dice) * ways for dice, ways in outcomes(2)) / 36


@cache
def best_keep(dice: Dice, rolls_left: int, can_spare: bool) -> Dice:
    """The keep with the highest mean score."""
    return max(handfuls(dice), key=lambda kept: mean_score(kept, rolls_left, can_spare))


@cache
def mean_score(kept: Dice, rolls_left: int, can_spare: bool) -> float:
    if len(kept) == 2:
        return pins(kept) + (MEAN_BONUS if can_spare and kept == ALL_DOWN else 0)
    total = 0.0
    for rolled, ways in outcomes(2 - len(kept)):
        dice = in_order(kept + rolled)
        then = best_keep(dice, rolls_left - 1, can_spare) if rolls_left > 1 else dice
        total += ways * mean_score(then, rolls_left - 1, can_spare)
    return total / (6 if kept else 36)


RULES = Rules(
    play,
    script=Script(
        Step(
            "Roll two dice for pins. A [6] counts nothing. You have up to three rolls.",
            [(4, 6)],
            lit=(4,),
        ),
        Step("@0 keeps the [4], rolls again, and stops on 7.", [(4,), (3,), (3, 4)], lit=(4, 3)),
        Step(
            "[5 5] at once is a strike: 10. Roll afresh, and add the pins you end on: 18.",
            [(5, 5), (4, 4), (4, 4)],
            lit=(5, 5, 4, 4),
        ),
        Step(
            "[5 5] on a later roll is a spare: 10, plus the first roll of your next turn.",
            [(5, 2), (5,), (5,)],
            lit=(5, 5),
        ),
        ending="After frame {last}, {winner} has the highest total, and wins.",
        follows=["last"],
    ),
    aid=lambda **house: Bowling(pins(ALL_DOWN)),
    numbers={"frames": "last"},
)
