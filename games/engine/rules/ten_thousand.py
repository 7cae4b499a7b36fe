"""Ten Thousand: set aside the dice that score, then bank them or risk them on the rest."""

from collections import Counter
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from games.engine.advice.ten_thousand import Adviser
from games.engine.aids import SettingAside
from games.engine.chances import chance, percent
from games.engine.dice import Dice, in_order, without
from games.engine.rulebook import Odds, Rules, Scorer, Worth
from games.engine.script import Script, Step
from games.engine.shapes.banking import bank, bust, needed_to_overtake, race_with_last_turn
from games.engine.shapes.ten_thousand_scoring import (
    Scoring,
    keys_for,
    legal_keeps,
    scoring_parts,
    total_of,
)
from games.engine.table import Table, Winners
from games.engine.words import counted, drawn, listed, who


def play(
    table: Table,
    target: int = 10_000,
    dice: int = 6,
    opening: int = 0,
    bust_penalty: int = 0,
    forced_roll: bool = False,
    piggyback: bool = False,
    **scoring: Any,
) -> Winners:
    house = House(Scoring(**scoring), target, dice, opening, bust_penalty, forced_roll, piggyback)
    return race_with_last_turn(table, house.turn, target)


@dataclass
class House:
    """The rules that a table agreed, and what they have to remember from turn to turn."""

    scoring: Scoring
    target: int
    dice: int
    opening: int
    bust_penalty: int
    forced_roll: bool
    piggyback: bool

    on_the_board: set[int] = field(default_factory=set)
    busts_running: Counter[int] = field(default_factory=Counter)
    left_behind: tuple[int, int] = (0, 0)  # the last turn's total, and the dice it left

    def turn(self, table: Table, seat: int) -> int:
        total, left = self.start(table, seat)
        while keeps := legal_keeps(in_order(table.roll(seat, left)), self.scoring):
            kept = self.set_aside(table, seat, keeps, total)
            total += keeps[kept]
            left -= len(kept)
            table.turn_facts["Turn total"] = total
            if self.banks(table, seat, total, left):
                self.on_the_board.add(seat)
                self.busts_running[seat] = 0
                self.left_behind = (total, left)
                return bank(table, seat, total)
            if not left:
                table.say(f"Every die has scored, so {who(seat)} picks them all up.")
                table.aside, left = (), self.dice
        self.left_behind = (0, 0)
        return bust(table, seat, total) - self.penalty(table, seat)

    def start(self, table: Table, seat: int) -> tuple[int, int]:
        """The turn total and the number of dice that a turn begins with."""
        if least := self.least_to_bank(seat):
            table.turn_facts["Needed to get on the board"] = least
        total, left = self.left_behind
        if not (self.piggyback and left):
            return 0, self.dice
        offer = f"{total:,} with {counted(left, 'die', 'dice')}"
        labels = {"fresh": "Start afresh", "piggyback": f"Take over {offer}"}
        advice = partial(self.adviser.fresh_or_piggyback, total, left)
        prompt = "Start afresh, or take over the last turn?"
        start = table.choose(seat, prompt, tuple(labels), advice=advice, label=labels.__getitem__)
        if start == "fresh":
            return 0, self.dice
        table.say(f"{who(seat)} takes over {offer}.")
        table.turn_facts["Turn total"] = total
        return total, left

    def set_aside(self, table: Table, seat: int, keeps: dict[Dice, int], total: int) -> Dice:
        def advice() -> Dice:
            least = max(self.least_to_bank(seat), needed_to_overtake(table, seat, self.target))
            return self.adviser.best_keep(keeps, len(table.rolled), total, least)

        def sequels(kept: Dice) -> dict[str, str]:
            reached, left = total + keeps[kept], len(table.rolled) - len(kept)
            if not self.may_bank(seat, reached, left):
                return {}
            in_hand = counted(left or self.dice, "die", "dice")
            return {"roll": f"Roll {in_hand}", "bank": f"Bank {reached:,}"}

        rule = "Set aside at least one die, and only dice that score."
        prompt = "Which dice will you set aside?"
        kept = table.keep(
            seat, prompt, table.rolled, tuple(keeps), advice=advice, rule=rule, sequels=sequels
        )
        table.aside, table.rolled = table.aside + kept, without(table.rolled, kept)
        so_far = f", making {total + keeps[kept]:,}" if total else ""
        table.say(f"{who(seat)} sets aside {drawn(kept)} for {keeps[kept]:,}{so_far}.")
        return kept

    def banks(self, table: Table, seat: int, total: int, left: int) -> bool:
        if total < self.least_to_bank(seat):
            table.say(f"{who(seat)} needs {self.opening:,} to get on the board, and must roll on.")
        if not self.may_bank(seat, total, left):
            return False
        in_hand = left or self.dice

        def advice() -> str:
            needed = needed_to_overtake(table, seat, self.target)
            return self.adviser.bank_or_roll(total, in_hand, needed)

        prompt = f"Roll {counted(in_hand, 'die', 'dice')}, or bank {total:,}?"
        return table.choose(seat, prompt, ("roll", "bank"), advice=advice) == "bank"

    def may_bank(self, seat: int, total: int, left: int) -> bool:
        must_roll_all = self.forced_roll and not left
        return total >= self.least_to_bank(seat) and not must_roll_all

    def penalty(self, table: Table, seat: int) -> int:
        self.busts_running[seat] += 1
        if not bust_cost(self.bust_penalty, self.busts_running[seat]):
            return 0
        table.say(f"That is three busts running, which costs {who(seat)} {self.bust_penalty:,}.")
        return self.bust_penalty

    def least_to_bank(self, seat: int) -> int:
        return 0 if seat in self.on_the_board else self.opening

    @property
    def adviser(self) -> Adviser:
        return Adviser(self.scoring, self.dice, self.forced_roll)


def bust_cost(penalty: int, busts_running: int) -> int:
    return 0 if busts_running % 3 else penalty


def scoring_of(house: dict[str, Any]) -> Scoring:
    return Scoring(**{rule: house[rule] for rule in Scoring._fields if rule in house})


def scorer(dice: int = 6, **house: Any) -> Scorer:
    return Scorer(range(1, dice + 1), partial(worth, scoring=scoring_of(house)))


def aid(
    dice: int = 6, opening: int = 0, bust_penalty: int = 0, piggyback: bool = False, **house: Any
) -> SettingAside:
    keys = keys_for(scoring_of(house), dice)
    return SettingAside(keys, opening, partial(bust_cost, bust_penalty), piggyback)


def worth(dice: Dice, scoring: Scoring) -> list[Worth]:
    parts = scoring_parts(dice, scoring)
    if not parts:
        return [Worth(0, "There is no [1], no [5] and no triple, so this roll is a bust.")]
    reasons = listed(f"{part.points:,} for {drawn(part.dice)}" for part in parts)
    return [Worth(total_of(parts), f"You score {reasons}.")]


def odds() -> Odds:
    def busts(dice: Dice) -> bool:
        return not legal_keeps(dice, Scoring())

    return Odds(
        "The risk of rolling on",
        ("Dice to roll", "Chance of a bust"),
        [(str(count), percent(chance(count, busts))) for count in range(6, 0, -1)],
        "The risk climbs fast below four dice, so it is often wise to leave a spare 5 and roll it.",
    )


RULES = Rules(
    play,
    script=Script(
        Step(
            "Roll six dice. Set aside some that score: three 4s make 400.",
            [(4, 2, 4, 6, 4, 3)],
            lit=(4, 4, 4),
        ),
        Step(
            "Roll the rest, or bank. A [1] adds 100 and a [5] adds 50. @0 banks.",
            ["roll", (1, 5, 6), (1, 5), "bank"],
            lit=(1, 5),
        ),
        Step(
            "@1 has 300, but rolls on. Nothing scores, so it is lost.",
            [(2, 4, 6)],
            after=[(3, 3, 3, 2, 4, 6), "roll"],
        ),
        ending="At {target:,}, the others get a last turn. {winner} has the most, and wins.",
        facts=["Turn total"],
        follows=["target"],
    ),
    variations={
        "short-game": {"target": 5000},
        "straight": {"straight": 1500},
        "three-pairs": {"three_pairs": 750},
        "bigger-sets": {"past_the_third": "adds"},
        "doubling-sets": {"past_the_third": "doubles"},
        "two-triples": {"two_triples": 2500},
        "piggyback": {"piggyback": True},
        "forced-roll": {"forced_roll": True},
        "five-dice": {"dice": 5},
    },
    numbers={
        "target": "target",
        "opening": "opening",
        "three-busts": "bust_penalty",
        **{line.replace("_", "-"): line for line in Scoring._fields if line != "past_the_third"},
    },
    scorer=scorer,
    odds=odds,
    aid=aid,
)
