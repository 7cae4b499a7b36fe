"""Dudo: bidding on hidden dice, where 1s are wild and a bid on them counts double."""

from games.engine.rulebook import Odds, Rules
from games.engine.script import Script, Step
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
    script=Script(
        Step(
            "Each peeks at five hidden dice. @0 bids: there are at least three 5s in all.",
            [(5, 5, 4, 3, 2), (1, 5, 4, 6, 6), (3, 5)],
            lit=(5, 5, 5, 1),
        ),
        Step(
            "In turn, bid higher or call “dudo”. @1 raises to four 5s.", [(4, 5)], lit=(5, 5, 5, 1)
        ),
        Step("@0 calls. A [1] is wild, so there are four, and the caller loses a die.", ["dudo"]),
        Step(
            "Shake again. This bid of four 6s is too high, so the bidder loses a die.",
            ["dudo"],
            after=[(2, 3, 4, 6), (6, 6, 2, 3, 5), (2, 6), (4, 6)],
        ),
        ending="Later, only {winner} has any dice left, and wins.",
        facts=["Standing bid"],
    ),
    variations={"one-die-round": {"one_die_round": True}},
    odds=odds,
    numbers={"dice": "dice"},
)
