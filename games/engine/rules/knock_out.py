"""Knock Out: add up your rolls until your own number puts you out."""

from collections import deque
from collections.abc import Sequence
from fractions import Fraction

from games.engine.chances import chance, mean
from games.engine.pad.grids import KnockOut
from games.engine.rulebook import Odds, Rules
from games.engine.script import Script, Step
from games.engine.shapes.banking import wipe
from games.engine.shapes.turns import leaders, play_off, play_rounds
from games.engine.table import Table, Winners
from games.engine.words import who

NUMBERS = KnockOut.NUMBERS


def play(table: Table) -> Winners:
    numbers = [pick_number(table, seat, NUMBERS, advice=9) for seat in table.seats]
    still_in = deque(table.seats)
    # The last one in stops as soon as they lead alone.
    while still_in and not (len(still_in) == 1 and leaders(table) == [still_in[0]]):
        seat = still_in.popleft()
        table.begin_turn()
        total = sum(table.roll(seat, 2))
        if total == numbers[seat]:
            table.cards[seat]["Knock-out number"] = f"{total}, out"
            table.say(f"{who(seat)} is knocked out by {total}, and stays on {table.scores[seat]}.")
        else:
            table.scores[seat] += add(table, seat, total)
            still_in.append(seat)
    return play_off(table, leaders(table), safe_roll)


def safe_roll(table: Table, seat: int) -> int:
    return add(table, seat, sum(table.roll(seat, 2)))


def ten_rounds(table: Table, on_offer: Sequence[int] = (7,)) -> Winners:
    """Nobody leaves: a knock-out takes the roller's score back to 0 instead."""
    # 6 and 8 come up equally often, but 6 is the smaller total to go without.
    numbers = [pick_number(table, seat, on_offer, advice=6) for seat in table.seats]

    def turn(table: Table, seat: int) -> int:
        total = sum(table.roll(seat, 2))
        return wipe(table, seat) if total == numbers[seat] else add(table, seat, total)

    play_rounds(table, turn, 10)
    return play_off(table, leaders(table), turn)


def pick_number(table: Table, seat: int, on_offer: Sequence[int], advice: int) -> int:
    for card in table.cards:
        card.setdefault("Knock-out number", "")
    number = table.choose(seat, "Which total will knock you out?", on_offer, advice=lambda: advice)
    table.cards[seat]["Knock-out number"] = number
    if len(on_offer) > 1:
        table.say(f"{who(seat)} picks {number} as a knock-out number.")
    return number


def add(table: Table, seat: int, total: int) -> int:
    table.say(f"{who(seat)} adds {total}, and now has {table.scores[seat] + total}.")
    return total


def risk(number: int) -> Fraction:
    return chance(2, lambda dice: sum(dice) == number)


def average_score(number: int) -> Fraction:
    return mean(2, lambda dice: 0 if sum(dice) == number else sum(dice)) / risk(number)


def odds() -> Odds:
    return Odds(
        "Which number to pick",
        ("Knock-out number", "Chance on each roll", "Average score when knocked out"),
        [
            (str(number), f"{risk(number) * 36} in 36", f"{float(average_score(number)):.1f}")
            for number in NUMBERS
        ],
        "9 is the best pick and 7 the worst, so an even game gives everyone the same number.",
    )


RULES = Rules(
    play,
    script=Script(
        Step(
            "Each picks a number from 6 to 9. Roll two dice a turn, and score their total.",
            [7, 9, (6, 5)],
            lit=(6, 5),
        ),
        Step("@1 adds 5.", [(2, 3)], lit=(2, 3)),
        Step(
            "Roll your own number, and you are out. Your points still stand.", [(4, 3)], lit=(4, 3)
        ),
        Step(
            "The last one in rolls until out or ahead. @1 passes 11, and the highest wins.",
            [(1, 3), (2, 2)],
            lit=(1, 3, 2, 2),
        ),
    ),
    variations={
        "ten-rounds": ten_rounds,
        "out-on-six": {"on_offer": (6,)},
        "out-on-eight": {"on_offer": (8,)},
        "a-number-each": {"on_offer": (6, 7, 8)},
    },
    odds=odds,
)
