"""Mexico: the lowest roll of each round costs a counter."""

from functools import partial

from games.engine.advice.leader import Adviser
from games.engine.dice import Dice
from games.engine.rulebook import Odds, Rules
from games.engine.script import Script, Step
from games.engine.shapes.leader import Hand, Place, follow_the_leader
from games.engine.shapes.lives import last_standing, lose
from games.engine.shapes.ranking import hand_scorer
from games.engine.shapes.readings import HIGHEST, rank, reading, ways_to_beat
from games.engine.shapes.turns import announce_tie, best
from games.engine.table import Table, Winners
from games.engine.words import who

MOST_ROLLS = 3
ADVISER = Adviser(dice=2, rank=rank, must_win=False, may_split=False)


def play(table: Table, counters: int = 3) -> Winners:
    return last_standing(table, play_round, counters)


def play_round(table: Table, seats: list[int]) -> int:
    hands = follow_the_leader(table, seats, turn, MOST_ROLLS)
    lowest = best({seat: rank(hand.dice) for seat, hand in hands.items()}, low_wins=True)
    table.say(f"The lowest roll is {named(hands[lowest[0]].dice)}.")
    if len(lowest) > 1:
        announce_tie(table, lowest)
        return play_round(table, lowest)
    return lose(table, lowest[0], "counter")


def turn(table: Table, seat: int, place: Place) -> Hand:
    if place.earlier:
        table.turn_facts["Lowest so far"] = named(min(place.earlier, key=rank))
    dice, rolls = table.roll(seat, 2), 1
    while rolls < place.most_rolls:
        table.turn_facts["Rolls left"] = place.most_rolls - rolls
        prompt = f"You have {named(dice)}. Roll again or stop?"
        advice = partial(roll_or_stop, dice, rolls, place)
        obvious = "stop" if reading(dice) == HIGHEST else None
        if table.choose(seat, prompt, ("roll", "stop"), advice=advice, obvious=obvious) == "stop":
            table.say(f"{who(seat)} stops on {named(dice)}.")
            break
        dice, rolls = table.roll(seat, 2), rolls + 1
    return Hand(dice, rolls)


def named(dice: Dice) -> str:
    return "Mexico" if reading(dice) == HIGHEST else str(reading(dice))


def roll_or_stop(dice: Dice, rolls: int, place: Place) -> str:
    return "stop" if ADVISER.keep(dice, rolls, place) else "roll"


def odds() -> Odds:
    def chance(value: int, rolls: int) -> str:
        return f"{1 - (1 - ways_to_beat(value) / 36) ** rolls:.0%}"

    return Odds(
        "The chance that one player beats your roll",
        ["Your roll", "In one roll", "In two", "In three"],
        [
            [str(value), *(chance(value, rolls) for rolls in (1, 2, 3))]
            for value in (43, 52, 54, 62, 65, 33, 66)
        ],
        "Each extra roll that the leader takes is a gift to everyone else.",
    )


RULES = Rules(
    play,
    script=Script(
        Step(
            "Roll two dice up to three times. The last roll counts, higher die first: 65.",
            [(6, 5), "stop"],
            lit=(6, 5),
        ),
        Step(
            "Roll no more often than the first player. Any double beats 65.",
            [(1, 1)],
            lit=(1, 1),
        ),
        Step("The lowest roll loses a counter. That is @2, with 43.", [(3, 4)], lit=(3, 4)),
        Step(
            "The loser goes first. [2 1] is Mexico, which nothing beats.",
            [(2, 1), "stop"],
            lit=(2, 1),
        ),
        ending="Later, only {winner} has any counters left, and wins.",
        players=3,
        follows=["counters"],
    ),
    variations={"five-counters": {"counters": 5}},
    scorer=hand_scorer(2, rank, named),
    odds=odds,
    numbers={"counters": "counters"},
)
