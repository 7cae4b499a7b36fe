"""Help Your Neighbor: every die rids its number's owner of a counter, whoever rolled it."""

from games.engine.dice import FACES
from games.engine.rulebook import Rules
from games.engine.script import Script, Step
from games.engine.shapes.turns import leaders
from games.engine.table import Table, Winners
from games.engine.words import drawn, listed, who


def play(table: Table, counters: int = 10) -> Winners:
    share = len(FACES) // table.players
    numbers = [FACES[seat * share : (seat + 1) * share] for seat in table.seats]
    table.cards = [{"Owns": drawn(owned)} for owned in numbers]
    table.scores = [counters] * table.players
    table.facts["In the middle"] = 0
    rollers = table.round_and_round()
    while all(table.scores):
        table.begin_turn()
        dice = table.roll(next(rollers), 3)
        paid = [
            f"{count} from {who(seat)}"
            for seat, owned in enumerate(numbers)
            if (count := put_in(table, seat, sum(die in owned for die in dice)))
        ]
        table.facts["In the middle"] = counters * table.players - sum(table.scores)
        table.say(f"Into the middle: {listed(paid)}." if paid else "Nobody owns those numbers.")
    return leaders(table, low_wins=True)


def put_in(table: Table, seat: int, owed: int) -> int:
    count = min(owed, table.scores[seat])
    table.scores[seat] -= count
    return count


RULES = Rules(
    play,
    script=Script(
        Step(
            "Everyone owns some numbers. Roll three dice: each rids its owner of a counter.",
            [(1, 3, 4)],
            lit=(1, 3, 4),
        ),
        Step("It does not matter who rolls. @1's roll helps only @2.", [(5, 6, 6)], lit=(5, 6, 6)),
        Step(
            "@0 owns [1] and [2], so puts in two. @1 puts in one for the [4].",
            [(2, 2, 4)],
            lit=(2, 2, 4),
        ),
        ending="Later, {winner} is first to have no counters left, and wins.",
        players=3,
        facts=["In the middle"],
        follows=["counters"],
    ),
    variations={"five-counters": {"counters": 5}},
    numbers={"counters": "counters"},
)
