"""One-O-Five: collect five 1s, then five 2s, and so on, at one roll a turn."""

from functools import partial

from games.engine.rulebook import Rules
from games.engine.script import Script, Step
from games.engine.shapes.progress import first_home
from games.engine.table import Table, Winners
from games.engine.words import drawn, who

DICE = 5


def play(table: Table, last: int = 6) -> Winners:
    collected = [0] * table.players
    table.cards = [{"Collecting": "1s", "Put aside": 0} for _ in table.seats]
    return first_home(table, partial(turn, collected=collected, last=last), last)


def turn(table: Table, seat: int, collected: list[int], last: int) -> int:
    number = table.scores[seat] + 1
    table.aside = (number,) * collected[seat]
    hits = table.roll(seat, DICE - collected[seat]).count(number)
    collected[seat] += hits
    table.cards[seat]["Put aside"] = collected[seat]
    if not hits:
        table.say(f"{who(seat)} finds no {number}s.")
        return 0
    table.say(f"{who(seat)} puts aside {drawn((number,) * hits)}, making {collected[seat]} of 5.")
    if collected[seat] < DICE:
        return 0
    table.say(f"{who(seat)} has finished the {number}s.")
    if number < last:
        collected[seat] = 0
        table.cards[seat] = {"Collecting": f"{number + 1}s", "Put aside": 0}
    return 1


RULES = Rules(
    play,
    script=Script(
        Step(
            "Everyone has five dice, and one roll a turn. Put aside your 1s.",
            [(1, 1, 1, 4, 6)],
            lit=(1, 1, 1),
        ),
        Step("Only the number that you are collecting counts. @1 has no 1s.", [(2, 2, 2, 3, 5)]),
        Step(
            "Next turn, roll the rest. With five 1s, start again on the 2s.",
            [(1, 1)],
            lit=(1, 1, 1, 1, 1),
        ),
        ending="Later, {winner} is first to finish every number up to the {last}s, and wins.",
        follows=["last"],
    ),
    variations={"short-game": {"last": 3}},
)
