"""Liar's Dice: raise the bid on everyone's hidden dice, or call it a lie."""

from games.engine.rulebook import Example, Odds, Rules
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
    example=Example(
        "A bid counts the dice under every cup, and only needs at least that many.",
        [(4, 4, 2, 6, 1), (2, 2, 2, 5, 4), (2, 4), (3, 2), "liar"],
    ),
    variations={
        "wild-ones": {"wild": True},
        "ones-stop-being-wild": {"wild": True, "opening_tames_ones": True},
        "one-die-round": {"wild": True, "one_die_round": True},
    },
    odds=odds,
    numbers={"dice": "dice"},
)
