"""Games in which a turn builds up points, and then banks them or loses them."""

from collections.abc import Callable
from functools import partial

from games.engine.shapes.turns import Turn, best, play_off, race, take_turn
from games.engine.table import Table, Winners
from games.engine.words import who

Race = Callable[[Table, Turn, int], Winners]


def show_total(table: Table, total: int) -> None:
    table.turn_facts["Turn total"] = total
    table.say(f"The turn total is {total:,}.")


def holds(table: Table, seat: int, total: int, hold_at: int, target: int) -> bool:
    """Offer the choice after a safe roll. `hold_at` is the turn total that is too good to risk."""
    show_total(table, total)
    advice = partial(hold_or_roll, table, seat, total, hold_at, target)
    return table.choose(seat, "Roll again or hold?", ("roll", "hold"), advice=advice) == "hold"


def hold_or_roll(table: Table, seat: int, total: int, hold_at: int, target: int) -> str:
    if needed := needed_to_overtake(table, seat, target):
        return "hold" if total >= needed else "roll"
    gets_home = table.scores[seat] < target <= table.scores[seat] + total
    return "hold" if gets_home or total >= hold_at else "roll"


def needed_to_overtake(table: Table, seat: int, target: int) -> int:
    """Behind a rival who is home, there is no next turn and less is not worth banking."""
    lead = max(table.scores)
    return lead + 1 - table.scores[seat] if lead >= target and lead > table.scores[seat] else 0


def bank(table: Table, seat: int, total: int) -> int:
    table.say(f"{who(seat)} banks {total:,}, and now has {table.scores[seat] + total:,}.")
    return total


def bust(table: Table, seat: int, total: int) -> int:
    outcome = f"loses the turn total of {total:,}" if total else "scores nothing this turn"
    table.say(f"{who(seat)} {outcome}.")
    return 0


def wipe(table: Table, seat: int) -> int:
    score = table.scores[seat]
    outcome = (
        f"is wiped out, and drops from {score:,} to 0" if score else "is wiped out, still on 0"
    )
    table.say(f"{who(seat)} {outcome}.")
    table.scores[seat] = 0
    return 0


def race_with_last_turn(table: Table, turn: Turn, target: int) -> Winners:
    """When someone reaches the target, each of the others has one turn to overtake them."""
    [first_home] = race(table, turn, target)
    table.say(f"{who(first_home)} has reached {target:,}, so everyone else has one last turn.")
    order = table.once_round(first_home)
    for seat in order[1:]:
        table.facts["Score to beat"] = max(table.scores)
        take_turn(table, seat, turn)
    del table.facts["Score to beat"]
    return play_off(table, best({seat: table.scores[seat] for seat in order}), turn)
