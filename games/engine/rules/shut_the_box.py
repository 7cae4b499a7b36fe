"""Shut the Box: cross off numbers that make each roll's total, until you cannot."""

from functools import cache, partial

from games.engine.dice import Dice, handfuls, outcomes, without
from games.engine.rulebook import Rules
from games.engine.script import Script, Step
from games.engine.shapes.showdown import Aim, Result, showdown
from games.engine.table import Table, Winners
from games.engine.words import listed, who

Numbers = tuple[int, ...]

NUMBERS = (1, 2, 3, 4, 5, 6, 7, 8, 9)
ONLY_A_SHUT_BOX = Aim(to_beat=0, is_last=True)


def play(table: Table, one_die: bool = True) -> Winners:
    table.crossed = [[] for _ in table.seats]
    for seat in table.seats:
        show_row(table, seat, NUMBERS)
    if table.players == 1:
        table.begin_turn()
        return [0] if turn(table, 0, ONLY_A_SHUT_BOX, one_die).wins_at_once else []
    return [showdown(table, table.seats, partial(turn, one_die=one_die))]


def turn(table: Table, seat: int, aim: Aim, one_die: bool) -> Result:
    left: Numbers = NUMBERS
    show_row(table, seat, left)
    while left:
        count = table.choose(
            seat,
            "Roll one die or two?",
            dice_allowed(left, one_die),
            advice=partial(best_count, aim, one_die, left),
            label=lambda count: "One die" if count == 1 else "Two dice",
            obvious=1 if left == (1,) else None,  # two dice cannot make 1
        )
        total = sum(table.roll(seat, count))
        if not ways_to_make(total, left):
            score = sum(left)
            table.say(f"{who(seat)} cannot make {total} from {listed(left)}, and scores {score}.")
            return Result(-score, str(score))
        crossed = table.choose(
            seat,
            f"Which numbers will you cross off to make {total}?",
            ways_to_make(total, left),
            advice=partial(best_numbers, aim, one_die, left, total),
            label=listed,
            rule=f"Cross off open numbers that add up to exactly {total}.",
        )
        table.say(f"{who(seat)} crosses off {listed(crossed)}.")
        left = without(left, crossed)
        show_row(table, seat, left)
    table.say(f"{who(seat)} shuts the box, and wins at once.")
    return Result(0, "0", wins_at_once=True)


def show_row(table: Table, seat: int, left: Numbers) -> None:
    table.cards[seat] = {str(number): "" if number in left else "shut" for number in NUMBERS}
    table.crossed[seat] = [str(number) for number in NUMBERS if number not in left]
    table.scores[seat] = sum(left)


def dice_allowed(left: Numbers, one_die: bool) -> Dice:
    return (1, 2) if one_die and max(left) < 7 else (2,)


@cache
def ways_to_make(total: int, left: Numbers) -> tuple[Numbers, ...]:
    return tuple(numbers for numbers in handfuls(left) if sum(numbers) == total)


def best_count(aim: Aim, one_die: bool, left: Numbers) -> int:
    return max(dice_allowed(left, one_die), key=partial(worth_of_rolling, aim, one_die, left))


def best_numbers(aim: Aim, one_die: bool, left: Numbers, total: int) -> Numbers:
    return max(
        ways_to_make(total, left), key=lambda crossed: worth(aim, one_die, without(left, crossed))
    )


@cache
def worth(aim: Aim, one_die: bool, left: Numbers) -> float:
    """What these open numbers are worth on average, if the rest of the turn is played perfectly."""
    if not left:
        return aim.worth(0)
    return max(worth_of_rolling(aim, one_die, left, count) for count in dice_allowed(left, one_die))


def worth_of_rolling(aim: Aim, one_die: bool, left: Numbers, count: int) -> float:
    def after(total: int) -> float:
        rows = (without(left, crossed) for crossed in ways_to_make(total, left))
        return max((worth(aim, one_die, row) for row in rows), default=aim.worth(-sum(left)))

    return sum(ways * after(sum(dice)) for dice, ways in outcomes(count)) / 6.0**count


RULES = Rules(
    play,
    script=Script(
        Step("Roll two dice, and shut numbers that make their total.", [(6, 3), (9,)], lit=(6, 3)),
        Step(
            "You may split it. For 8, @0 shuts 2 and 6, and rolls on.", [(5, 3), (2, 6)], lit=(5, 3)
        ),
        Step(
            "@0 cannot make 2, so the turn ends. The open numbers score 28.", [(1, 1)], lit=(1, 1)
        ),
        Step(
            "The lowest score wins. Shut all nine, like @1, and you win at once.",
            [2, (2, 3)],
            lit=(2, 3),
            after=[(6, 6), (3, 9), (6, 4), (2, 8), (6, 5), (4, 7), 2, (3, 4)],
        ),
    ),
    variations={"two-dice": {"one_die": False}},
)
