"""Mia: announce a higher roll than the last, true or not, and hope to be believed."""

from functools import partial
from itertools import cycle

from games.engine.advice.mia import announcement, should_lift
from games.engine.questions import Kind
from games.engine.rulebook import Odds, Rules
from games.engine.script import Script, Step
from games.engine.shapes.lives import last_standing, lose
from games.engine.shapes.ranking import hand_scorer
from games.engine.shapes.readings import (
    DOUBLES,
    HIGHEST,
    rank,
    reading,
    readings_above,
    ways_to_beat,
)
from games.engine.table import Table, Winners
from games.engine.words import drawn, who

LIVES = 6
MIA = HIGHEST
LABELS = {"believe": "Believe it and shake", "lift": "Lift the cup", "give-up": "Give up one life"}


def play(table: Table, mia_costs: int = 1, lives: int = LIVES) -> Winners:
    return last_standing(table, partial(play_round, mia_costs=mia_costs), lives)


def play_round(table: Table, seats: list[int], mia_costs: int) -> int:
    table.facts = {}
    table.begin_turn()
    roller, earlier = seats[0], None
    claim = shake_and_announce(table, roller, None)
    for seat in cycle([*seats[1:], roller]):
        table.begin_turn()
        reply = respond(table, seat, claim, earlier, may_give_up=mia_costs > 1)
        if reply != "believe":
            break
        table.say(f"{who(seat)} believes it.")
        roller, earlier, claim = seat, claim, shake_and_announce(table, seat, claim)

    if reply == "give-up":
        table.clear_cups()
        table.say(f"{who(seat)} gives up without looking.")
        return lose(table, seat, "life")
    table.rolled = dice = table.cups[roller]
    table.lift_cups()
    found = f"{who(seat)} lifts the cup on {drawn(dice)}, which is {named(reading(dice))}"
    if claim in readings_above(reading(dice)):
        table.say(f"{found}: lower than announced.")
        return lose(table, roller, "life")
    table.say(f"{found}: at least as high as announced.")
    return lose(table, seat, "life", "lives", count=mia_costs if claim == MIA else 1)


def shake_and_announce(table: Table, seat: int, to_beat: int | None) -> int:
    table.clear_cups()  # the dice that were believed are shaken away, and never told
    cup = table.roll_hidden(seat, 2)
    claim = table.choose(
        seat,
        "What do you announce? It need not be true.",
        readings_above(to_beat),
        advice=partial(announcement, cup, to_beat),
        kind=Kind.BOX,
        label=named,
        headings=heading,
        rule=f"Announce a roll above {to_beat}." if to_beat else "Announce a roll, such as 53.",
    )
    table.facts["Announced"] = f"{named(claim)}, by {who(seat)}"
    table.say(f"{who(seat)} shakes, peeks and announces {named(claim)}.")
    return claim


def respond(table: Table, seat: int, claim: int, earlier: int | None, may_give_up: bool) -> str:
    if claim == MIA and not may_give_up:
        return "lift"
    accept = "give-up" if claim == MIA else "believe"
    return table.choose(
        seat,
        f"Do you believe that the cup hides {named(claim)}?",
        (accept, "lift"),
        advice=lambda: "lift" if should_lift(claim, earlier) else accept,
        label=LABELS.__getitem__,
    )


def named(value: int) -> str:
    return "Mia" if value == MIA else str(value)


def heading(value: int) -> tuple[str]:
    if value == MIA:
        return ("Mia",)
    return ("Doubles" if value in DOUBLES else f"{value // 10}0s",)


def odds() -> Odds:
    return Odds(
        "The chance of truly beating an announcement",
        ["Announced", "Ways in 36", "Chance"],
        [
            [str(claim), str(ways_to_beat(claim)), f"{ways_to_beat(claim) / 36:.0%}"]
            for claim in (32, 43, 54, 61, 63, 65, 33, 66)
        ],
        "Anyone who has to beat 61 or more will usually need to lie.",
    )


RULES = Rules(
    play,
    script=Script(
        Step(
            "Shake, peek, and say the higher die first: “54”.",
            [(5, 4), 54],
            lit=(5, 4),
        ),
        Step("@1 believes it, shakes, and must say more. “62” is a lie.", ["believe", (4, 1), 62]),
        Step("@2 lifts the cup. The liar loses a life.", ["lift"], lit=(4, 1)),
        Step(
            "Doubles are high, and [2 1] is best. A wrong doubter loses a life.",
            ["lift"],
            lit=(2, 1),
            after=[(2, 1), 66],
        ),
        ending="The last with a life left wins: {winner}.",
        players=3,
        facts=["Announced"],
        follows=["lives"],
    ),
    variations={"mia-costs-two": {"mia_costs": 2}},
    scorer=hand_scorer(2, rank, lambda dice: named(reading(dice))),
    odds=odds,
    numbers={"lives": "lives"},
)
