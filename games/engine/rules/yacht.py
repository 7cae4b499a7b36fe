"""Yacht: up to three rolls a turn, to fill twelve boxes, or thirteen with bonuses."""

from collections.abc import Sequence

from games.engine.advice.rerolling import BoxAdvice
from games.engine.advice.thirteen_boxes import Prospects
from games.engine.aids import ChoosingABox, Key, Reading, Turn
from games.engine.dice import Dice
from games.engine.rulebook import Rules, Scorer
from games.engine.script import Script, Step
from games.engine.shapes import thirteen_boxes as thirteen
from games.engine.shapes.boxes import (
    NUMBER_BOXES,
    Box,
    any_dice,
    box_scorer,
    box_turns,
    choose_box,
    fill,
    full_house,
    of_a_kind,
    one_of,
    roll_for_a_box,
)
from games.engine.shapes.keeping import keep_and_reroll
from games.engine.shapes.turns import leaders
from games.engine.table import Table, Winners
from games.engine.words import who

DICE, REROLLS = 5, 2
SHEET = (
    *NUMBER_BOXES,
    Box("Full house", "three of one number and two of another", full_house),
    Box("Four of a kind", "four dice alike", of_a_kind(4)),
    Box("Little straight", "every number from 1 to 5", one_of((1, 2, 3, 4, 5)), points=30),
    Box("Big straight", "every number from 2 to 6", one_of((2, 3, 4, 5, 6)), points=30),
    Box("Choice", "any dice", any_dice),
    Box("Yacht", "five dice alike", of_a_kind(5), points=50),
)
ADVICE = BoxAdvice(DICE, REROLLS)


UPPER_BONUS, EXTRAS = "Upper bonus", "Five alike again"  # lines of a player's card


def play(table: Table, thirteen_boxes: bool = False) -> Winners:
    if thirteen_boxes:
        return play_thirteen_boxes(table)
    for seat, empty in box_turns(table, SHEET):
        dice = table.roll(seat, DICE)
        dice = roll_for_a_box(table, seat, empty, dice, REROLLS, ADVICE.keep)
        fill(table, seat, choose_box(table, seat, empty, dice, ADVICE.box), dice)
    return leaders(table)


def play_thirteen_boxes(table: Table) -> Winners:
    labels = [box.label for box in thirteen.SHEET]
    upper = len(NUMBER_BOXES)
    for card in table.cards:
        card |= dict.fromkeys([*labels[:upper], UPPER_BONUS, *labels[upper:], EXTRAS], "")
    sheets: list[dict[str, int]] = [{} for _ in table.seats]
    for number in range(1, len(labels) + 1):
        table.facts["Round"] = f"{number} of {len(labels)}"
        for seat, filled in enumerate(sheets):
            table.begin_turn()
            turn_with_bonuses(table, seat, filled)
    return leaders(table)


def turn_with_bonuses(table: Table, seat: int, filled: dict[str, int]) -> None:
    advice, card = Prospects(filled), table.cards[seat]

    def on_offer(dice: Dice) -> tuple[Box, ...]:
        return tuple(thirteen.as_scored(box, dice, filled) for box in advice.empty)

    def on_stopping(dice: Dice) -> dict[str, str]:
        offers = {box.slug: box.offered_for(dice) for box in on_offer(dice)}
        return offers if len(offers) > 1 else {}  # the last box fills itself

    dice = keep_and_reroll(table, seat, table.roll(seat, DICE), REROLLS, advice.keep, on_stopping)
    if thirteen.is_extra(dice, filled) and (extra := thirteen.extra_bonus(filled)):
        table.scores[seat] += extra
        card[EXTRAS] = int(card[EXTRAS] or 0) + extra
        table.say(f"Another five of a kind earns {who(seat)} {extra} more.")
    if thirteen.is_joker(dice, filled):
        table.say("It is a joker, so it also fits Full house and the straights.")
    box = choose_box(table, seat, on_offer(dice), dice, lambda _, dice: advice.box(dice))
    fill(table, seat, box, dice)
    had_bonus = thirteen.upper_bonus(filled)
    filled[box.slug] = box.score(dice)
    card[UPPER_BONUS] = thirteen.upper_progress(filled)
    if bonus := thirteen.upper_bonus(filled) - had_bonus:
        table.scores[seat] += bonus
        table.say(
            f"That makes {thirteen.upper_total(filled)} in Ones to Sixes, for a bonus of {bonus}."
        )


class WithJokers(ChoosingABox):
    """What the dice are worth depends on the boxes that their player has filled."""

    def read(self, keys: Sequence[Key], turn: Turn) -> Reading:
        reading = super().read(keys, turn)
        dice, filled = tuple(key.dice[0] for key in keys), turn.filled
        if not reading.is_over or not thirteen.is_extra(dice, filled):
            return reading
        bonus = thirteen.extra_bonus(filled)
        says = f"Another five of a kind: {bonus} more!" if bonus else "No bonus after a 0."
        boxes = {
            box.slug: thirteen.as_scored(box, dice, filled).score(dice) for box in thirteen.SHEET
        }
        return reading._replace(says=f"{says} Now choose a box.", boxes=boxes, is_feat=True)


def thirteen_boxes_aid(thirteen_boxes: bool) -> WithJokers:
    return WithJokers(DICE, lambda dice: {box.slug: box.score(dice) for box in thirteen.SHEET})


def scorer(thirteen_boxes: bool = False) -> Scorer:
    return box_scorer(thirteen.SHEET if thirteen_boxes else SHEET, DICE)


RULES = Rules(
    play,
    script=Script(
        Step(
            "Roll five dice. Keep any, and roll the rest: up to three rolls.",
            [(5, 5, 2, 3, 6)],
            lit=(5, 5),
        ),
        Step(
            "Then fill one of your 12 boxes. Three 5s make 15 in Fives.",
            [(5, 5), (5, 1, 4), "stop", "fives"],
            lit=(5, 5, 5),
        ),
        Step(
            "Patterns have boxes too. Five alike is a yacht, worth 50.",
            [(3, 3), "stop", "yacht"],
            lit=(3, 3, 3, 3, 3),
            after=[(3, 3, 3, 1, 6), (3, 3, 3)],
        ),
        Step(
            "Each box is used once. Dice that do not fit it score 0.",
            [(2, 3, 3, 5, 6), "stop", "ones"],
        ),
        ending="When every box is full, {winner} has the highest total, and wins.",
    ),
    variations={"thirteen-boxes": {"thirteen_boxes": True}},
    scorer=scorer,
    variation_aids={"thirteen-boxes": thirteen_boxes_aid},
)
