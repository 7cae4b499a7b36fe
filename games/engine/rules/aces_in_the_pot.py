"""Aces in the Pot: counters drain into the pot, and the last must survive three rolls."""

from games.engine.rulebook import Rules
from games.engine.script import Script, Step
from games.engine.table import Table, Winners
from games.engine.words import who

COUNTERS_EACH = 2
ROLLS_TO_SURVIVE = 3


def play(table: Table, counters: int = COUNTERS_EACH) -> Winners:
    table.scores = [counters] * table.players
    table.facts["In the pot"] = 0
    seats = table.round_and_round()
    while sum(table.scores) > 1:
        if table.scores[seat := next(seats)]:
            turn(table, seat)

    holder = table.scores.index(1)
    table.say(f"{who(holder)} holds the last counter, so the finish begins.")
    while not survives(table, holder):
        pass_counter(table, holder)
        holder = table.left_of(holder)
    table.say(f"{who(holder)} has rolled three times without a [6].")
    return [holder]


def turn(table: Table, seat: int) -> None:
    table.begin_turn()
    for die in sorted(table.roll(seat, 2)):  # 1s before 6s
        if not table.scores[seat] or sum(table.scores) == 1:
            return
        if die == 1:
            table.scores[seat] -= 1
            table.facts["In the pot"] = int(table.facts["In the pot"]) + 1
            table.say(f"{who(seat)} puts a counter in the pot for the [1].")
        elif die == 6:
            pass_counter(table, seat)


def survives(table: Table, seat: int) -> bool:
    table.begin_turn()
    return all(6 not in table.roll(seat, 2) for _ in range(ROLLS_TO_SURVIVE))


def pass_counter(table: Table, seat: int) -> None:
    table.scores[seat] -= 1
    table.scores[table.left_of(seat)] += 1
    table.say(f"{who(seat)} passes a counter to {who(table.left_of(seat))} for the [6].")


RULES = Rules(
    play,
    script=Script(
        Step("Roll two dice. Each [1] sends one of your counters to the pot.", [(1, 4)], lit=(1,)),
        Step("Each [6] passes a counter to the player on your left.", [(6, 3)], lit=(6,)),
        Step(
            "Later, only one counter is left outside the pot. @2 holds it.",
            [(1, 5)],
            lit=(1,),
            after=[(1, 1), (1, 1), (1, 2)],
        ),
        Step(
            "Now 1s do not count. Its holder rolls three times, but a [6] passes it on.",
            [(6, 2)],
            lit=(6,),
        ),
        Step("@3 rolls three times with no [6], and wins.", [(2, 4), (1, 3), (5, 5)]),
        players=4,
        facts=["In the pot"],
    ),
    numbers={"counters": "counters"},
)
