"""Dudo: bidding on hidden dice, where 1s are wild and a bid on them counts double."""

from games.engine.rulebook import Example, Odds, Rules
from games.engine.shapes.bidding import DICE_EACH, Bidding, bid_to_the_last_die, bidding_odds
from games.engine.table import Table, Winners


def play(table: Table, one_die_round: bool = False, dice: int = DICE_EACH) -> Winners:
    rules = Bidding("dudo", wild=True, ones_double=True)
    return bid_to_the_last_die(table, rules, one_die_round, dice)


def odds() -> Odds:
    return bidding_odds(
        wild=True,
        lesson="With wild 1s, expect one in three of the dice that you cannot see. "
        "For a bid on 1s, expect one in six.",
    )


RULES = Rules(
    play,
    example=Example(
        "Three 5s can be raised to two 1s, and going back from there takes at least five.",
        [(5, 5, 1, 3, 2), (1, 5, 4, 6, 6), (3, 5), (2, 1), (5, 5), "dudo"],
    ),
    variations={"one-die-round": {"one_die_round": True}},
    odds=odds,
    numbers={"dice": "dice"},
)
