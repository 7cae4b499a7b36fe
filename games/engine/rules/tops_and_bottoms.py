"""Tops and Bottoms: build a poker hand with 1s wild, turning over one die of each lot you keep."""

from functools import cache, partial

from games.engine.advice.lookahead import Lookahead
from games.engine.dice import Dice, without
from games.engine.rulebook import Rules
from games.engine.script import Script, Step
from games.engine.shapes.keeping import set_all_aside
from games.engine.shapes.poker import hand_strength, poker_scorer, show_hand, wild_hand_of
from games.engine.shapes.showdown import Aim, Result, first_to
from games.engine.table import Table, Winners
from games.engine.words import drawn, who

DICE = 5


def play(table: Table, wins: int = 1) -> Winners:
    return first_to(table, turn, wins)


def turn(table: Table, seat: int, aim: Aim) -> Result:
    def turn_one_over(taken: Dice) -> Dice:
        face = table.choose(
            seat,
            "Which die will you turn upside down?",
            tuple(dict.fromkeys(taken)),
            advice=partial(best_to_turn, aim, table.aside, taken),
            label=lambda face: f"Turn a {face} into a {bottom(face)}",
            rule="Turn one of the dice that you have just set aside.",
        )
        table.say(f"{who(seat)} turns a {drawn((face,))} into a {drawn((bottom(face),))}.")
        return turned(taken, face)

    dice = table.roll(seat, DICE)
    dice = set_all_aside(table, seat, dice, partial(ADVICE.take, aim), then=turn_one_over)
    return show_hand(table, seat, dice, wild_hand_of)


def bottom(face: int) -> int:
    return 7 - face


def turned(dice: Dice, face: int) -> Dice:
    return (*without(dice, (face,)), bottom(face))


@cache
def ways_to_turn(taken: Dice) -> list[Dice]:
    return [turned(taken, face) for face in set(taken)]


def best_to_turn(aim: Aim, aside: Dice, taken: Dice) -> int:
    return max(taken, key=lambda face: ADVICE.worth(aim, aside + turned(taken, face)))


ADVICE = Lookahead(DICE, partial(hand_strength, read=wild_hand_of), ways_to_turn)

RULES = Rules(
    play,
    script=Script(
        Step(
            "Roll five dice for a poker hand. Keep one or more, and turn one of those over.",
            [(5, 5, 6, 2, 3), (5, 5, 6)],
            lit=(5, 5, 6),
        ),
        Step(
            "The [6] is now a [1], which is wild. Roll the rest, and do the same.",
            [6, (2, 4)],
            lit=(1,),
        ),
        Step(
            "Go on until all are kept. The [2] is now a [5], so @0 has four 5s.",
            [(2,), (3,)],
            lit=(1, 5, 5, 5),
        ),
        Step(
            "After one turn each, the best hand wins. @0 beats @1's three 4s.",
            [(4, 4, 4, 2, 3), (2, 3, 4, 4, 4), 2],
            lit=(4, 4, 4),
        ),
    ),
    variations={"match": {"wins": 3}},
    scorer=poker_scorer(wild_hand_of),
)
