"""Help Your Neighbor: every die rids its number's owner of a counter, whoever rolled it."""

from games.engine.dice import FACES, Dice
from games.engine.rulebook import Example, Rules
from games.engine.shapes.turns import leaders
from games.engine.table import Table, Winners
from games.engine.words import counted, drawn, who


def play(table: Table, counters: int = 10) -> Winners:
    share = len(FACES) // table.players
    numbers = [FACES[seat * share : (seat + 1) * share] for seat in table.seats]
    table.cards = [{"Owns": drawn(owned)} for owned in numbers]
    table.scores = [counters] * table.players
    rollers = table.round_and_round()
    while all(table.scores):
        table.begin_turn()
        dice = table.roll(next(rollers), 3)
        for seat, owned in enumerate(numbers):
            put_in(table, seat, tuple(die for die in dice if die in owned))
    return leaders(table, low_wins=True)


def put_in(table: Table, seat: int, own_dice: Dice) -> None:
    if count := min(len(own_dice), table.scores[seat]):
        table.scores[seat] -= count
        paid = f"{counted(count, 'counter')} in the middle for {drawn(own_dice)}"
        table.say(f"{who(seat)} puts {paid}, and has {table.scores[seat] or 'none'} left.")


RULES = Rules(
    play,
    example=Example(
        "Each die helps whoever owns its number, and with four players nobody owns 5 or 6.",
        [(2, 2, 4), (1, 5, 6)],
        players=4,
    ),
    variations={"five-counters": {"counters": 5}},
    numbers={"counters": "counters"},
)
