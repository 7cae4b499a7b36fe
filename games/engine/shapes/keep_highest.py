"""What Going to Boston and Multiplication share: three rolls a turn, and rounds to be won."""

from games.engine.dice import Dice
from games.engine.shapes.turns import Turn, announce_tie, contest, leaders
from games.engine.table import Table, Winners
from games.engine.words import drawn, who


def keep_the_highest(table: Table, seat: int) -> Dice:
    """Roll three dice, then two, then one. Returns the highest of each roll, in that order."""
    for count in (3, 2):
        highest = max(table.roll(seat, count))
        table.aside += (highest,)
        table.say(f"{who(seat)} keeps {drawn((highest,))}.")
    return table.aside + table.roll(seat, 1)


def most_rounds(table: Table, turn: Turn, rounds: int) -> Winners:
    """The best turn takes each round, and players level on rounds play one more."""
    for played in range(rounds):
        table.facts["Round"] = f"{played + 1} of {rounds}"
        _play_round(table, table.once_round(played), turn)
    level = leaders(table)
    if len(level) > 1:
        announce_tie(table, level)
        table.begin_tie_break()
        table.facts["Round"] = "Extra"
        _play_round(table, [seat for seat in table.once_round(rounds) if seat in level], turn)
    return leaders(table)


def _play_round(table: Table, seats: list[int], turn: Turn) -> None:
    def shown(table: Table, seat: int) -> int:
        table.cards[seat]["This round"] = score = turn(table, seat)
        return score

    table.cards = [{"This round": ""} for _ in table.seats]
    winner = contest(table, seats, shown)
    table.scores[winner] += 1
    table.say(f"{who(winner)} takes the round.")
