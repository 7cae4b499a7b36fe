"""Bunco: six rounds, each a hunt for its own number. With several tables, partners move on."""

from collections import Counter
from collections.abc import Collection
from itertools import cycle

from games.engine.dice import FACES, Dice
from games.engine.fours import Four, in_fours, move_on
from games.engine.rulebook import Rules, Scorer
from games.engine.script import Script, Step
from games.engine.shapes.point_number import (
    hits_or_triple,
    point_scorer,
    set_point,
    tell_miss,
    tell_score,
)
from games.engine.shapes.turns import best
from games.engine.table import Table, Winners
from games.engine.words import listed, who

BUNCO = 21


def play(table: Table, rounds: int = 6, stand_ins: Collection[int] = ()) -> Winners:
    """A stand-in fills an empty seat, and cannot win."""
    fours = in_fours(table.seats)
    all_points: Counter[int] = Counter()
    for number in range(1, rounds + 1):
        table.facts["Round"] = f"{number} of {rounds}"
        this_round = Round(table, number, fours)
        winners = this_round.play()
        all_points.update(this_round.points)
        for seat in winners:
            table.scores[seat] += 1
        fours = [table.once_round(number % 4)] if len(fours) == 1 else move_on(fours, winners)
    won = {seat: table.scores[seat] for seat in table.seats if seat not in stand_ins}
    if len(best(won)) > 1:
        table.say("The lead is shared, so buncos decide it, and then points.")
    return best({seat: (won[seat], table.feats[seat], all_points[seat]) for seat in won})


def points_for(dice: Dice, number: int) -> int:
    return BUNCO if dice.count(number) == 3 else hits_or_triple(dice, number)


class Round:
    def __init__(self, table: Table, number: int, fours: list[Four]) -> None:
        self.table = table
        self.number = set_point(table, number, "Number to roll")
        self.fours = fours
        self.points = dict.fromkeys(table.seats, 0)  # partners each hold their pair's total
        self.partners: dict[int, int] = {}
        if len(fours) > 1:
            self.pair_up()
        for seat in table.seats:
            table.cards[seat] |= {"Points this round": 0, "Buncos": table.feats[seat]}

    def pair_up(self) -> None:
        for place, four in enumerate(self.fours, 1):
            for seat, partner in zip(four, four[2:] + four[:2], strict=True):
                self.partners[seat] = partner
                self.table.cards[seat] |= {"Table": place, "Partner": who(partner)}
            pairs = [listed(map(who, four[first::2])) for first in (0, 1)]
            self.table.say(f"At table {place}, {pairs[0]} play {pairs[1]}.")

    def play(self) -> list[int]:
        """The tables keep pace, a turn at a time, until the head table reaches 21."""
        rollers = [cycle(four) for four in self.fours]
        while not any(map(self.ends_the_round, self.fours[0])):
            for roller in rollers:
                self.turn(next(roller))
        winners = []
        for four, roller in zip(self.fours, rollers, strict=True):
            while len(ahead := best({seat: self.points[seat] for seat in four})) == 4:
                self.table.say(f"{listed(map(who, four))} are level, so each has another turn.")
                for _ in four:
                    self.turn(next(roller))
            self.table.say(f"Round {self.number} goes to {listed(map(who, ahead))}.")
            winners += ahead
        return winners

    def turn(self, seat: int) -> None:
        self.table.begin_turn()
        while hits_or_triple(dice := self.table.roll(seat, 3), self.number):
            self.score(seat, dice)
            if self.ends_the_round(seat):
                if self.partners:
                    self.table.say(
                        f"{who(seat)} calls “stop”, and other tables finish their turns."
                    )
                return
        tell_miss(self.table, seat, self.number)

    def score(self, seat: int, dice: Dice) -> None:
        points = points_for(dice, self.number)
        for player in {seat, self.partners.get(seat, seat)}:
            self.points[player] += points
            self.table.cards[player]["Points this round"] = self.points[player]
        if points == BUNCO:
            self.table.feats[seat] += 1
            self.table.cards[seat]["Buncos"] = self.table.feats[seat]
            self.table.say(f"{who(seat)} has a bunco.")
        tell_score(self.table, seat, dice, self.number, points, self.points[seat])

    def ends_the_round(self, seat: int) -> bool:
        return seat in self.fours[0] and self.points[seat] >= BUNCO


def scorer(rounds: int = 6) -> Scorer:
    return point_scorer(points_for, "Round", FACES[:rounds])


RULES = Rules(
    play,
    script=Script(
        Step("Roll three dice. In round 1, each [1] scores a point.", [(1, 5, 1)], lit=(1, 1)),
        Step(
            "Roll on while you score. Any other three alike are worth 5.",
            [(4, 4, 4)],
            lit=(4, 4, 4),
        ),
        Step("A roll with no score passes the dice.", [(2, 6, 6)]),
        Step(
            "Three of the round's number are a bunco: 21. The first to 21 takes the round.",
            [(1, 1, 1)],
            lit=(1, 1, 1),
        ),
        ending="Round 2 is for 2s, and so on to {rounds}s. {winner} takes most rounds, and wins.",
        players=4,
        follows=["rounds"],
    ),
    variations={"short-game": {"rounds": 3}},
    scorer=scorer,
    numbers={"rounds": "rounds"},
)
