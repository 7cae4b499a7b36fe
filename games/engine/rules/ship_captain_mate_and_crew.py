"""Ship, Captain, Mate and Crew: find a 6, a 5 and a 4 in order, and score the other two dice."""

from collections import Counter
from functools import cache, partial
from itertools import takewhile

from games.engine.dice import Dice, in_order, outcomes, without
from games.engine.rulebook import Odds, Rules, Scorer, Worth
from games.engine.script import Script, Step
from games.engine.shapes.turns import leaders, play_off, take_turn
from games.engine.table import Table, Winners
from games.engine.words import drawn, listed, who

DICE = 5
BEST_CREW = 12
ROLLS = 3
NAMES = {6: "ship", 5: "captain", 4: "mate"}
NEEDED = tuple(NAMES)


def play(table: Table) -> Winners:
    for seat in table.seats:
        take_turn(table, seat, turn)
    return play_off(table, leaders(table), turn)


def turn(table: Table, seat: int) -> int:
    for rolls_left in reversed(range(ROLLS)):
        dice = table.roll(seat, DICE - len(table.aside))
        table.turn_facts["Rolls left"] = rolls_left
        if found := in_sequence(dice, NEEDED[len(table.aside) :]):
            table.aside += found
            table.rolled = dice = without(dice, found)
            table.say(f"{who(seat)} puts aside the {listed(NAMES[die] for die in found)}.")
        if table.aside == NEEDED and (not rolls_left or holds(table, seat, sum(dice), rolls_left)):
            table.say(f"{who(seat)} sails with a crew of {drawn(dice)} and scores {sum(dice)}.")
            return sum(dice)
    table.say(f"{who(seat)} has no {NAMES[NEEDED[len(table.aside)]]}, and scores 0.")
    return 0


def in_sequence(dice: Dice, needed: Dice) -> Dice:
    """As many of the needed faces as the roll shows, stopping at the first that it lacks."""
    return tuple(takewhile(lambda face: face in dice, needed))


def holds(table: Table, seat: int, crew: int, rolls_left: int) -> bool:
    to_beat = max(table.scores) - table.scores[seat]
    table.turn_facts |= {"Crew": crew, "Crew to beat": to_beat}
    advice = partial(hold_or_roll, crew, rolls_left, to_beat, is_last=seat == table.seats[-1])
    prompt = "Roll the crew again or hold?"
    obvious = "hold" if crew == BEST_CREW else None
    if table.choose(seat, prompt, ("roll", "hold"), advice=advice, obvious=obvious) == "hold":
        return True
    table.say(f"{who(seat)} gives up a crew of {crew} to try for a better one.")
    return False


def hold_or_roll(crew: int, rolls_left: int, to_beat: int, is_last: bool) -> str:
    if crew < to_beat:
        return "roll"
    has_won = is_last and crew > to_beat
    return "hold" if has_won or crew >= mean_crew(rolls_left) else "roll"


@cache
def mean_crew(rolls: int) -> float:
    """What rolling the crew again is worth on average, with this many rolls to use."""
    if not rolls:
        return 0
    return sum(ways * max(sum(dice), mean_crew(rolls - 1)) for dice, ways in outcomes(2)) / 36


def worth(dice: Dice) -> list[Worth]:
    found = in_sequence(dice, NEEDED)
    if found != NEEDED:
        missing = NEEDED[len(found)]
        return [Worth(0, f"There is no {drawn((missing,))} for the {NAMES[missing]}.")]
    crew = in_order(without(dice, found))
    return [Worth(sum(crew), f"Ship, captain and mate are there, and the crew is {drawn(crew)}.")]


def odds() -> Odds:
    totals = Counter(sum(dice) for dice, ways in outcomes(2) for _ in range(ways))

    def chance(first: int, last: int) -> str:
        return f"{sum(totals[total] for total in range(first, last + 1)) / 36:.0%}"

    return Odds(
        "Should you roll the crew again?",
        ("Your crew", "One roll does better", "One roll does worse"),
        [(str(crew), chance(crew + 1, 12), chance(2, crew - 1)) for crew in range(4, 11)],
        "Always roll if you are behind. If you lead and others are still to play, "
        "roll on 6 or less, or on 7 with two rolls left.",
    )


RULES = Rules(
    play,
    script=Script(
        Step(
            "You have three rolls to find [6], [5] and [4], in that order. This [4] must wait.",
            [(1, 2, 3, 4, 6)],
            lit=(6,),
        ),
        Step(
            "Here are the [5] and the [4]. The other two dice are the crew.",
            [(2, 3, 4, 5)],
            lit=(6, 5, 4),
        ),
        Step(
            "The crew is your score. @0 spends the last roll on a new one: 9.",
            ["roll", (3, 6)],
            lit=(3, 6),
        ),
        Step(
            "No [4] means 0 for @1. After one turn each, the biggest crew wins: @0.",
            [(2, 6, 3)],
            after=[(6, 5, 1, 1, 2), (3, 3, 5)],
        ),
    ),
    scorer=Scorer(range(DICE, DICE + 1), worth),
    odds=odds,
)
