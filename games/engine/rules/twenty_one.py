"""Twenty-One: one turn each, to get as near to 21 as you can without going past it."""

from collections.abc import Sequence
from functools import partial

from games.engine.advice.twenty_one import roll_or_stop
from games.engine.chances import chance, percent
from games.engine.dice import FACES, Dice
from games.engine.rulebook import Odds, Rules
from games.engine.script import Script, Step
from games.engine.shapes.turns import announce_tie, best
from games.engine.table import Table, Winners
from games.engine.words import who

LIMIT = 21


def play(table: Table, limit: int = LIMIT) -> Winners:
    playing: Sequence[int] = table.seats
    while True:
        totals: dict[int, int] = {}
        for place, seat in enumerate(playing, 1):
            table.begin_turn()
            to_beat = max(totals.values(), default=0)
            totals[seat] = turn(table, seat, limit, to_beat, to_come=len(playing) - place)
            table.scores[seat] = totals[seat]
        playing = best(totals)
        if len(playing) == 1:
            return playing
        announce_tie(table, playing)
        table.begin_tie_break()
        table.scores = [0] * table.players


def turn(table: Table, seat: int, limit: int, to_beat: int, to_come: int) -> int:
    if to_beat:
        table.turn_facts["Total to beat"] = to_beat
    dice: Dice = ()
    while True:
        dice += table.roll(seat, 1, joins=bool(dice))
        total = sum(dice)
        table.turn_facts["Total"] = total
        if total > limit:
            table.say(f"{who(seat)} is bust on {total}, and scores 0.")
            return 0
        table.say(f"That makes {total}.")
        options = ("stop",) if total == limit else ("roll", "stop")
        advice = partial(roll_or_stop, total, limit, to_beat, to_come)
        has_won = not to_come and total > to_beat
        obvious = "roll" if total + max(FACES) <= limit and not has_won else None
        chosen = table.choose(seat, "Roll again or stop?", options, advice=advice, obvious=obvious)
        if chosen == "stop":
            table.say(f"{who(seat)} stops on {total}.")
            return total


def odds() -> Odds:
    def bust_from(total: int) -> str:
        return percent(chance(1, lambda die: total + sum(die) > LIMIT))

    return Odds(
        "The risk of one more roll",
        ("Your total", "Chance of going bust"),
        [(str(total), bust_from(total)) for total in range(15, LIMIT)],
        "Up to 15 a roll is safe. Above that, risk it if you are behind or many are still to play.",
    )


RULES = Rules(
    play,
    script=Script(
        Step(
            "Roll one die again and again, and add up. Get near to 21.",
            [(6,), "roll", (5,)],
            lit=(6, 5),
        ),
        Step(
            "Stop when you like. @0 stops on 18.",
            ["roll", (3,), "roll", (4,), "stop"],
            lit=(6, 5, 3, 4),
        ),
        Step(
            "@1 has 17, which is less than @0, so rolls again.",
            [(6,), "roll", (6,), "roll", (5,)],
            lit=(6, 6, 5),
        ),
        Step(
            "Past 21 scores 0. After one turn each, the highest wins: @0.",
            ["roll", (6,)],
            lit=(6, 6, 5, 6),
        ),
        facts=["Total"],
    ),
    variations={"thirty-six": {"limit": 36}},
    odds=odds,
)
