"""Sevens: take out every group that totals 7, and score what is left."""

from functools import cache, partial

from games.engine.advice.sevens import (
    Leftovers,
    best_leftover,
    chance_to_beat,
    outlook_from,
    roll_or_stop,
)
from games.engine.dice import Dice, handfuls, in_order, without
from games.engine.rulebook import Odds, Rules, Scorer, Worth
from games.engine.script import Script, Step
from games.engine.shapes.leader import Hand, Place, follow_the_leader
from games.engine.shapes.turns import announce_tie, best
from games.engine.table import Table, Winners
from games.engine.words import drawn, listed, who

DICE = 6
MOST_ROLLS = 3
LEAVE_RULE = "Take out groups that total 7 until none is left."


@cache
def leftovers(dice: Dice, largest_group: int = DICE) -> tuple[Dice, ...]:
    """What can be left of these dice once no 7 is among them, highest total first."""
    sevens = [group for group in handfuls(dice) if sum(group) == 7 and len(group) <= largest_group]
    if not sevens:
        return (dice,)
    ends = {end for group in sevens for end in leftovers(without(dice, group), largest_group)}
    # Leftovers of one size and total play alike, so one of them stands for all.
    different = {(sum(end), len(end)): end for end in sorted(ends)}
    return tuple(different[kind] for kind in sorted(different, reverse=True))


def play(table: Table, leave: Leftovers = leftovers) -> Winners:
    seats = list(table.seats)
    while True:
        hands = follow_the_leader(table, seats, partial(turn, leave=leave), MOST_ROLLS)
        seats = best({seat: sum(hand.dice) for seat, hand in hands.items()})
        if len(seats) == 1:
            return seats
        announce_tie(table, seats)
        table.begin_tie_break()


def turn(table: Table, seat: int, place: Place, leave: Leftovers) -> Hand:
    outlook = outlook_from(place, leave)
    if outlook.mark is not None:
        table.turn_facts["Score to beat"] = outlook.mark
    in_hand = DICE
    for rolls in range(1, place.most_rolls + 1):
        rolled = in_order(table.roll(seat, in_hand))
        table.turn_facts["Rolls left"] = rolls_left = place.most_rolls - rolls
        options = leave(rolled)
        if not rolls_left:  # only the total matters now
            options = tuple({sum(option): option for option in options}.values())
        pick = partial(best_leftover, outlook, options, rolls)
        dice = table.choose(
            seat, "Which dice will you leave?", options, advice=pick, label=leaving, rule=LEAVE_RULE
        )
        take_out(table, seat, rolled, dice)

        if not dice or not rolls_left:
            break
        advice = partial(roll_or_stop, outlook, dice, rolls)
        prompt = f"You have {sum(dice)}. Roll again or stop?"
        if table.choose(seat, prompt, ("roll", "stop"), advice=advice) == "stop":
            break
        in_hand = len(dice)
    table.scores[seat] = sum(dice)
    table.say(f"{who(seat)} scores {sum(dice)}.")
    return Hand(dice, rolls)


def take_out(table: Table, seat: int, rolled: Dice, left: Dice) -> None:
    if taken := without(rolled, left):
        table.aside += taken
        table.rolled = left
        table.say(f"{who(seat)} takes out {drawn(taken)} as 7s, leaving {drawn(left)}.")


def leaving(dice: Dice) -> str:
    return f"Leave {listed(dice)}, worth {sum(dice)}" if dice else "Leave nothing"


def scorer(leave: Leftovers = leftovers) -> Scorer:
    return Scorer(range(1, DICE + 1), partial(worth, leave=leave))


def worth(dice: Dice, leave: Leftovers) -> list[Worth]:
    most = leave(in_order(dice))[0]
    if taken := without(in_order(dice), most):
        why = f"At best, taking out {drawn(taken)} as 7s leaves {drawn(most)}."
    else:
        why = "There is no 7 to take out, so every die scores."
    return [Worth(sum(most), why)]


def odds() -> Odds:
    scores = (5, 10, 15, 20)
    return Odds(
        "The chance that one more roll beats a score",
        ["Dice left", *(f"Beats {score}" for score in scores)],
        [
            [str(dice), *(f"{chance_to_beat(leftovers, score, 1, dice):.0%}" for score in scores)]
            for dice in range(2, DICE + 1)
        ],
        "More dice bring more 7s, so a score in the high teens is hard to better.",
    )


RULES = Rules(
    play,
    script=Script(
        Step(
            "Roll six dice. Every group that makes 7 must go. What is left scores: 12.",
            [(5, 1, 1, 4, 4, 4)],
            lit=(4, 4, 4),
        ),
        Step(
            "Stop, or roll those again for more: up to three rolls. @0 drops to 6.",
            ["roll", (3, 4, 6), "stop"],
            lit=(6,),
        ),
        Step(
            "Roll no more often than the first player did. @1 keeps 20.",
            [(3, 4, 5, 5, 5, 5)],
            lit=(5, 5, 5, 5),
        ),
        Step("After one turn each, the highest score wins: @1.", ["stop"], lit=(5, 5, 5, 5)),
    ),
    variations={"pairs-only": {"leave": partial(leftovers, largest_group=2)}},
    scorer=scorer,
    odds=odds,
)
