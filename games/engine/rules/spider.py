"""Spider: cross off every total but 7, and pass on any that you do not need."""

from functools import partial

from games.engine.questions import Kind
from games.engine.rulebook import Odds, Rules
from games.engine.script import Script, Step
from games.engine.table import Table, Winners
from games.engine.words import who

NUMBERS = (2, 3, 4, 5, 6, 8, 9, 10, 11, 12)
WILD = 7


def play(table: Table) -> Winners:
    needs = [set(NUMBERS) for _ in table.seats]
    table.cards = [dict.fromkeys(map(str, NUMBERS), "") for _ in table.seats]
    table.crossed = [[] for _ in table.seats]
    seats = table.round_and_round()
    while all(needs):
        table.begin_turn()
        turn(table, next(seats), needs)
    winner = needs.index(set())
    table.say(f"{who(winner)} has crossed off all ten numbers.")
    return [winner]


def turn(table: Table, seat: int, needs: list[set[int]]) -> None:
    while (total := sum(table.roll(seat, 2))) in needs[seat]:
        cross_off(table, seat, total, needs)
        if not needs[seat]:
            return
    if total == WILD:
        table.say(f"A total of 7 lets {who(seat)} choose any number.")
        cross_off(table, seat, choose_number(table, seat, needs[seat]), needs)
    elif takers := [other for other in table.once_round(seat) if total in needs[other]]:
        table.say(f"{who(seat)} does not need {total}, so it passes to the left.")
        cross_off(table, takers[0], total, needs)
    else:
        table.say(f"Nobody needs {total}.")


def cross_off(table: Table, seat: int, number: int, needs: list[set[int]]) -> None:
    needs[seat].remove(number)
    table.scores[seat] += 1
    table.crossed[seat].append(str(number))
    table.cards[seat][str(number)] = "done"
    table.say(f"{who(seat)} crosses off {number}.")


def choose_number(table: Table, seat: int, needed: set[int]) -> int:
    numbers = sorted(needed)
    return table.choose(
        seat,
        "Which number will you cross off?",
        numbers,
        advice=partial(min, numbers, key=ways_to_roll),
        kind=Kind.NUMBER,
        rule="Choose one of your own numbers that is not yet crossed off.",
    )


def ways_to_roll(total: int) -> int:
    """Out of the 36 ways that two dice can fall."""
    return 6 - abs(total - 7)


def odds() -> Odds:
    return Odds(
        "How often each total comes up",
        ("Total", "Chance on one roll"),
        [(f"{low} or {14 - low}", f"{ways_to_roll(low)} in 36 each") for low in range(2, WILD)],
        "Spend your 7s on the rarest numbers that you still need, starting with 2 and 12.",
    )


RULES = Rules(
    play,
    script=Script(
        Step("Roll two dice. Cross off their total, and roll again.", [(3, 5)], lit=(3, 5)),
        Step(
            "A total that you already have goes to the next player, and ends your turn.",
            [(2, 6)],
            lit=(2, 6),
        ),
        Step(
            "A 7 crosses off any number, and ends your turn. @1 picks 12.", [(3, 4), 12], lit=(3, 4)
        ),
        ending="Later, {winner} is first to cross off all ten numbers, and wins.",
        players=3,
        seed=2,
    ),
    odds=odds,
)
