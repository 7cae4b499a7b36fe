"""Everest: split three dice to cross off 1 to 12, once on the way up and once on the way down."""

from collections import Counter
from functools import cache, partial

from games.engine.dice import Dice, handfuls, in_order, outcomes, without
from games.engine.rulebook import Odds, Rules
from games.engine.script import Script, Step
from games.engine.shapes.progress import first_home
from games.engine.table import Table, Winners
from games.engine.words import listed, who

Numbers = tuple[int, ...]

NUMBERS = range(1, 13)


def play(table: Table, rows: int = 2, most: int = 3) -> Winners:
    sheets = [Counter(dict.fromkeys(NUMBERS, rows)) for _ in table.seats]
    table.cards = [{str(number): to_go(rows) for number in NUMBERS} for _ in table.seats]
    table.crossed = [[] for _ in table.seats]
    return first_home(table, partial(turn, sheets=sheets, most=most), rows * len(NUMBERS))


def turn(table: Table, seat: int, sheets: list[Counter[int]], most: int) -> int:
    needs = sheets[seat]
    options = moves(table.roll(seat, 3), needs, most)
    if not options:
        table.say(f"{who(seat)} can make nothing that is still needed.")
        return 0
    numbers = table.choose(
        seat,
        "What will you cross off?",
        options,
        advice=partial(hardest, options, needs),
        label=listed,
        rule="Use each die once at most, for numbers that you need, and leave none out that fits.",
    )
    for number in numbers:
        needs[number] -= 1
        table.crossed[seat].append(str(number))
        table.cards[seat][str(number)] = to_go(needs[number])
    table.say(f"{who(seat)} crosses off {listed(numbers)}.")
    return len(numbers)


def moves(dice: Dice, needs: Counter[int], most: int) -> list[Numbers]:
    """The splits that fit the sheet, less any that leave out a number which would fit too."""
    fitting = [
        numbers
        for numbers in splits(in_order(dice))
        if 0 < len(numbers) <= most and all(numbers.count(each) <= needs[each] for each in numbers)
    ]
    unfinished = {some for numbers in fitting for some in handfuls(numbers)[:-1]}
    return [numbers for numbers in fitting if numbers not in unfinished]


@cache
def splits(dice: Dice) -> tuple[Numbers, ...]:
    """Every set of numbers that these dice can make, using each die once at most."""
    found = {
        in_order((sum(some), *others))
        for some in handfuls(dice, least=1)
        for others in splits(without(dice, some))
    }
    return ((), *sorted(found))


def to_go(times: int) -> str:
    return f"{times} to go" if times else "done"


def hardest(options: list[Numbers], needs: Counter[int]) -> Numbers:
    """The rare numbers decide the race, as the common ones turn up while you wait for them."""

    # The powers are those that finished soonest in simulated games.
    def waiting_saved(numbers: Numbers) -> float:
        return sum(needs[number] ** 2 / ways_to_make(number) ** 4 for number in numbers)

    return max(options, key=waiting_saved)


@cache
def ways_to_make(number: int) -> int:
    """Out of the 216 ways that three dice can fall."""
    return sum(ways for dice, ways in outcomes(3) if (number,) in splits(dice))


def odds() -> Odds:
    rarest = sorted(NUMBERS, key=ways_to_make)[:8]
    return Odds(
        "The hardest numbers to make",
        ("Number", "Chance on one roll"),
        [(str(number), f"{ways_to_make(number) / 216:.0%}") for number in rarest],
        "Take a 12, an 11 or a 10 when you can. The middle numbers will come by themselves.",
    )


RULES = Rules(
    play,
    script=Script(
        Step(
            "Roll three dice once. Cross off their numbers, in any order and either row.",
            [(1, 3, 5), (1, 3, 5)],
            lit=(1, 3, 5),
        ),
        Step(
            "Or add dice together. All three make a hard number: 12.",
            [(2, 4, 6), (12,)],
            lit=(2, 4, 6),
        ),
        Step(
            "Each die is used once. @0 takes 2 alone, and 4 and 6 as 10.",
            [(2, 4, 6), (2, 10)],
            lit=(2, 4, 6),
        ),
        ending="Later, {winner} is first to cross off every number on the sheet, and wins.",
    ),
    variations={"short-game": {"rows": 1}, "one-a-turn": {"most": 1}},
    odds=odds,
)
