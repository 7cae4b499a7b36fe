"""A round of bidding on hidden dice, as Liar's Dice and Dudo both play it."""

from dataclasses import dataclass, replace
from itertools import cycle

from games.engine.advice.bidding import chance_of_at_least, raise_or_call
from games.engine.questions import Kind
from games.engine.rulebook import Odds
from games.engine.shapes.bids import Bid, bids_above, faces_counted, spoken
from games.engine.shapes.lives import last_standing, lose
from games.engine.table import Table, Winners
from games.engine.words import drawn, listed, who

DICE_EACH = 5


@dataclass(frozen=True)
class Bidding:
    """The rules in force for a round."""

    call: str
    wild: bool = False
    ones_double: bool = False  # a bid on 1s ranks with twice as many of another face
    opening_tames_ones: bool = False

    def with_ordinary_ones(self) -> "Bidding":
        return replace(self, wild=False, ones_double=False)

    def rule(self, standing: Bid | None, in_play: int) -> str:
        if not standing:
            faces = "any face but 1" if self.ones_double else "any face"
            return f"Open with a count from 1 to {in_play}, and {faces}."
        raising = f"Bid a higher count, up to {in_play}, or the same count of a higher face."
        switching = " Switching to 1s takes half the count, and back again double plus one."
        return raising + switching if self.ones_double else raising


def bid_to_the_last_die(table: Table, usual: Bidding, one_die_round: bool, dice: int) -> Winners:
    down_to_one: set[int] = set()

    def play_round(table: Table, seats: list[int]) -> int:
        opener = seats[0]
        if one_die_round and table.scores[opener] == 1 and opener not in down_to_one:
            down_to_one.add(opener)
            table.say(f"{who(opener)} is down to one die, so 1s are not wild this round.")
            return bidding_round(table, seats, usual.with_ordinary_ones())
        return bidding_round(table, seats, usual)

    return last_standing(table, play_round, dice)


def bidding_round(table: Table, seats: list[int], rules: Bidding) -> int:
    table.facts = {"Dice in play": sum(table.scores), "Wild 1s": "Yes" if rules.wild else "No"}
    shake_cups(table, seats)
    bidder = seats[0]
    bid = take_turn(table, bidder, None, rules)
    assert not isinstance(bid, str), "the opener is never offered the call"
    if rules.wild and rules.opening_tames_ones and bid[1] == 1:
        rules = rules.with_ordinary_ones()
        table.facts["Wild 1s"] = "No"
        table.say("The round has opened on 1s, so they are not wild.")

    for seat in cycle([*seats[1:], bidder]):
        reply = take_turn(table, seat, bid, rules)
        if isinstance(reply, str):
            break
        bidder, bid = seat, reply
    return lose(table, seat if bid_is_there(table, bid, rules.wild) else bidder, "die")


def shake_cups(table: Table, seats: list[int]) -> None:
    """One turn for the whole table, so that a shared phone need not go round for it."""
    table.begin_turn()
    for seat in seats:
        table.roll_hidden(seat, table.scores[seat])
    table.say("Everyone shakes their cup and peeks.")


def take_turn(table: Table, seat: int, standing: Bid | None, rules: Bidding) -> Bid | str:
    table.begin_turn()
    in_play = sum(table.scores)
    bids = bids_above(standing, in_play, rules.ones_double)
    options: tuple[Bid | str, ...] = (*bids, rules.call) if standing else bids
    cup = table.cups[seat]
    reply = table.choose(
        seat,
        f"Raise the bid, or call “{rules.call}”?" if standing else "What is your opening bid?",
        options,
        advice=lambda: raise_or_call(cup, in_play, standing, bids, rules.wild) or rules.call,
        kind=Kind.BID,
        rule=rules.rule(standing, in_play),
    )
    if isinstance(reply, str):
        table.say(f"{who(seat)} calls “{reply}”.")
    else:
        table.facts["Standing bid"] = f"{spoken(reply)}, by {who(seat)}"
        table.say(f"{who(seat)} bids {spoken(reply)}.")
    return reply


def bid_is_there(table: Table, bid: Bid, wild: bool) -> bool:
    count, face = bid
    cups = dict(table.cups)
    table.lift_cups()
    shown = listed(f"{who(seat)} has {drawn(cup)}" for seat, cup in cups.items())
    table.say(f"The cups are lifted: {shown}.")

    counting = faces_counted(face, wild)
    table.lifted, table.counting = cups, counting
    found = sum(die in counting for cup in cups.values() for die in cup)
    how = "With wild 1s, that" if len(counting) > 1 else "That"
    verdict = "good" if found >= count else "too high"
    table.say(f"{how} makes {spoken((found, face))}, so the bid was {verdict}.")
    return found >= count


def bidding_odds(wild: bool, lesson: str) -> Odds:
    faces = len(faces_counted(6, wild))
    needs = (2, 4, 6, 8, 10) if wild else (1, 2, 3, 4, 5)
    return Odds(
        "The chance that the other cups hold what you need of one face",
        ["Dice you cannot see", *(f"{needed} or more" for needed in needs)],
        [
            [str(unseen), *(percent(chance_of_at_least(needed, unseen, faces)) for needed in needs)]
            for unseen in (5, 10, 15, 20, 25)
        ],
        lesson,
    )


def percent(chance: float) -> str:
    if 0.99 < chance < 1:
        return "over 99%"
    return "under 1%" if 0 < chance < 0.01 else f"{chance:.0%}"
