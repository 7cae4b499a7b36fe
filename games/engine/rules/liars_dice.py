"""Liar's Dice: raise the bid on everyone's hidden dice, or call it a lie."""

from games.engine.rulebook import Odds, Rules
from games.engine.script import Script, Step
from games.engine.shapes.bidding import DICE_EACH, Bidding, bid_to_the_last_die, bidding_odds
from games.engine.table import Table, Winners


def play(
    table: Table,
    wild: bool = False,
    opening_tames_ones: bool = False,
    one_die_round: bool = False,
    dice: int = DICE_EACH,
) -> Winners:
    rules = Bidding("liar", wild=wild, opening_tames_ones=opening_tames_ones)
    return bid_to_the_last_die(table, rules, one_die_round, dice)


def odds() -> Odds:
    return bidding_odds(
        wild=False, lesson="Add what you hold to about one in six of the dice that you cannot see."
    )


RULES = Rules(
    play,
    script=Script(
        Step(
            "Each peeks at five hidden dice. @0 bids: there are at least two 4s in all.",
            [(4, 4, 2, 6, 1), (2, 2, 2, 5, 4), (2, 4)],
            lit=(4, 4, 4),
        ),
        Step(
            "In turn, bid higher or call “liar”. @1 raises to four 2s.", [(4, 2)], lit=(2, 2, 2, 2)
        ),
        Step("@0 calls. There are four 2s, so the caller loses a die.", ["liar"]),
        Step(
            "Shake again. This bid of four 6s is too high, so the bidder loses a die.",
            ["liar"],
            after=[(2, 3, 4, 6), (6, 6, 2, 3, 5), (2, 6), (4, 6)],
        ),
        ending="Later, only {winner} has any dice left, and wins.",
        facts=["Standing bid"],
    ),
    variations={
        "wild-ones": {"wild": True},
        "ones-stop-being-wild": {"wild": True, "opening_tames_ones": True},
        "one-die-round": {"wild": True, "one_die_round": True},
    },
    odds=odds,
    numbers={"dice": "dice"},
)
