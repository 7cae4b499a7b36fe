"""Doubting Dice: pass one cup round with ever higher claims, until someone doubts."""

from functools import partial
from itertools import combinations, cycle

from games.engine.advice.doubting_dice import dice_to_keep, should_challenge, what_to_claim
from games.engine.dice import Dice, in_order
from games.engine.questions import Kind
from games.engine.rulebook import Rules
from games.engine.script import Script, Step
from games.engine.shapes.lives import last_standing, lose
from games.engine.shapes.poker import CLAIMS, NO_CLAIM, claim_headings, claim_made_by, hand_of
from games.engine.shapes.ranking import hand_scorer
from games.engine.table import Table, Winners
from games.engine.words import counted, drawn, listed, who

DICE = 5
HIGHEST_CLAIM = len(CLAIMS) - 1
PLACES = {1: "first", 2: "second", 3: "third", 4: "fourth", 5: "fifth"}


def play(table: Table, counters: int = 3) -> Winners:
    return last_standing(table, play_round, counters)


def play_round(table: Table, seats: list[int]) -> int:
    """Pass the cup until it is lifted, and return the loser."""
    in_turn = cycle(seats)
    seat = next(in_turn)
    table.begin_turn()
    dice = in_order(table.roll_hidden(seat, DICE))
    table.peek(seat, dice)
    table.say(f"{who(seat)} rolls under the cup and peeks.")
    before, rerolled = NO_CLAIM, DICE
    while True:
        claim = make_claim(table, seat, dice, before, rerolled)
        claimer, seat = seat, next(in_turn)
        table.begin_turn()
        if challenges(table, seat, before, rerolled, claim):
            loser = seat if lift_cup(table, seat, dice, claim) else claimer
            return lose(table, loser, "counter")
        del table.cups[claimer]
        dice, rerolled = take_cup(table, seat, dice, claim)
        before = claim


def make_claim(table: Table, seat: int, dice: Dice, before: int, rerolled: int) -> int:
    named = table.choose(
        seat,
        "Which hand will you claim?",
        CLAIMS[before + 1 :],
        advice=lambda: CLAIMS[what_to_claim(dice, before, rerolled)],
        kind=Kind.BOX,
        label=lambda named: hand_of(named).name.capitalize(),
        headings=claim_headings,
        rule="Claim at least a pair, and a higher hand than the last claim.",
    )
    table.facts["Claim"] = f"{hand_of(named).name}, by {who(seat)}"
    table.say(f"{who(seat)} claims {hand_of(named).name}.")
    return CLAIMS.index(named)


def challenges(table: Table, seat: int, before: int, rerolled: int, claim: int) -> bool:
    if claim == HIGHEST_CLAIM:
        table.say(f"Nothing is higher, so {who(seat)} must challenge.")
        return True
    answer = table.choose(
        seat,
        "Challenge the claim, or take the cup?",
        ("challenge", "take-the-cup"),
        advice=lambda: "challenge" if should_challenge(before, rerolled, claim) else "take-the-cup",
    )
    return answer == "challenge"


def lift_cup(table: Table, seat: int, dice: Dice, claim: int) -> bool:
    """Show the dice, and return whether they make the claim good."""
    table.lift_cups()
    table.rolled = dice
    del table.facts["Claim"]
    is_good = claim_made_by(dice) >= claim
    table.say(f"{who(seat)} challenges, and lifts the cup on {drawn(dice)}: {hand_of(dice).name}.")
    table.say("The claim is good." if is_good else "That is less than the claim.")
    return is_good


def take_cup(table: Table, seat: int, dice: Dice, claim: int) -> tuple[Dice, int]:
    """The dice after the new holder's roll, and how many were rolled."""
    table.peek(seat, dice)
    count = table.choose(
        seat,
        "How many dice will you roll again?",
        range(DICE + 1),
        advice=lambda: DICE - len(dice_to_keep(dice, claim)),
        label=lambda count: str(count or "None"),
    )
    # Dice are picked by place, so that the question gives away nothing about their faces.
    places = table.choose(
        seat,
        "Which will you roll again, counting from the left?",
        tuple(combinations(PLACES, count)),
        advice=partial(best_places, dice, claim, count),
        label=lambda places: f"The {listed(PLACES[place] for place in places)}",
    )
    if places:
        dice = in_order(all_but(dice, places) + table.roll_hidden(seat, count))
        table.peek(seat, dice)
    rolled = counted(count, "die", "dice") if count else "no dice"
    table.say(f"{who(seat)} takes the cup and rolls {rolled} again.")
    return dice, count


def all_but(dice: Dice, places: tuple[int, ...]) -> Dice:
    return tuple(die for place, die in enumerate(dice, 1) if place not in places)


def best_places(dice: Dice, claim: int, count: int) -> tuple[int, ...]:
    kept = dice_to_keep(dice, claim, DICE - count)
    return next(places for places in combinations(PLACES, count) if all_but(dice, places) == kept)


RULES = Rules(
    play,
    script=Script(
        Step(
            "Shake five dice, peek, and claim a poker hand. @0 says “a pair of 4s”.",
            [(4, 4, 2, 3, 6), (4, 4)],
            lit=(4, 4),
        ),
        Step(
            "@1 takes the cup, rolls some again, and must claim more. “Three 4s” is a lie.",
            ["take-the-cup", 3, (1, 2, 5), (2, 1, 5), (4, 4, 4)],
            lit=(4, 4),
        ),
        Step(
            "@0 lifts the cup instead. The liar loses a counter.",
            ["challenge"],
            lit=(4, 4),
        ),
        Step(
            "This time “three 6s” is true, so the doubter loses one.",
            ["challenge"],
            lit=(6, 6, 6),
            after=[(6, 6, 6, 2, 3), (6, 6, 6)],
        ),
        ending="Later, only {winner} has any counters left, and wins.",
        facts=["Claim"],
        follows=["counters"],
    ),
    variations={"short-game": {"counters": 2}},
    scorer=hand_scorer(DICE, claim_made_by, lambda dice: hand_of(dice).name),
    numbers={"counters": "counters"},
)
