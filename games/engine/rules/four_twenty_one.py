"""Four Twenty-One: the best hand of each round scores, and nothing beats 4, 2, 1."""

from games.engine.advice.leader import Adviser
from games.engine.dice import Dice, in_order
from games.engine.rulebook import Odds, Rules
from games.engine.script import Script, Step
from games.engine.shapes.leader import Hand, Place, build_hand, first_roll_odds, follow_the_leader
from games.engine.shapes.ranking import hand_scorer
from games.engine.shapes.turns import announce_tie, best
from games.engine.table import Table, Winners
from games.engine.words import counted, drawn, who

MOST_ROLLS = 2
FOUR_TWO_ONE = (1, 2, 4)
KINDS = ("Nothing alike", "A pair", "Three alike", "4, 2, 1")


def play(table: Table, rounds: int = 10) -> Winners:
    seats = list(table.seats)
    for number in range(1, rounds + 1):
        table.facts["Round"] = f"{number} of {rounds}"
        seats = play_round(table, seats)
    while len(seats := best({seat: table.scores[seat] for seat in seats})) > 1:
        announce_tie(table, seats)
        table.begin_tie_break()
        table.facts["Round"] = "Extra"
        seats = play_round(table, seats)
    return seats


def play_round(table: Table, seats: list[int]) -> list[int]:
    """Returns the order of play for the next round."""
    hands = follow_the_leader(table, seats, turn, MOST_ROLLS)
    for seat in best({seat: rank(hand.dice) for seat, hand in hands.items()}):
        points = 2 if hands[seat] == Hand(FOUR_TWO_ONE, rolls=1) else 1
        table.scores[seat] += points
        how = f"{drawn(hands[seat].dice[::-1])}{' on a first roll' if points == 2 else ''}"
        table.say(f"{who(seat)} scores {counted(points, 'point')} for the best hand, {how}.")
    return [*seats[1:], seats[0]]


def turn(table: Table, seat: int, place: Place) -> Hand:
    if place.earlier:
        table.turn_facts["Best so far"] = drawn(max(place.earlier, key=rank)[::-1])
    hand = build_hand(table, seat, place, ADVISER.keep)
    if hand.rolls > 1:
        table.say(f"{who(seat)} ends on {drawn(hand.dice[::-1])}.")
    return hand


def rank(dice: Dice) -> tuple[int, ...]:
    """The kind of hand, then its dice in the order that they are compared."""
    kind = 3 if in_order(dice) == FOUR_TWO_ONE else 3 - len(set(dice))
    return kind, *sorted(dice, key=lambda die: (dice.count(die), die), reverse=True)


def kind_of(dice: Dice) -> str:
    return KINDS[rank(dice)[0]]


def odds() -> Odds:
    return first_roll_odds(
        kind_of,
        KINDS[::-1],
        "Most first rolls have nothing alike, so a leader with a high pair does well to stop.",
    )


ADVISER = Adviser(dice=3, rank=rank, must_win=True)

RULES = Rules(
    play,
    script=Script(
        Step(
            "Roll three dice. The first player may roll any of them once more.",
            [(4, 2, 5)],
            lit=(4, 2),
        ),
        Step(
            "@0 makes [4 2 1], the best hand. Then come three alike, pairs and high dice.",
            [(2, 4), (1,)],
            lit=(4, 2, 1),
        ),
        Step(
            "Roll no more often than the first player. The best hand scores 1.",
            [(6, 6, 6), (6, 6, 6)],
        ),
        Step(
            "Next round, @1 goes first. [4 2 1] on a first roll scores 2.",
            [(4, 2, 1), (1, 2, 4), (3, 5, 5)],
            lit=(4, 2, 1),
        ),
        ending="After round {rounds}, {winner} has the most points, and wins.",
        follows=["rounds"],
    ),
    variations={"five-rounds": {"rounds": 5}},
    scorer=hand_scorer(3, rank, kind_of),
    odds=odds,
    numbers={"rounds": "rounds"},
)
