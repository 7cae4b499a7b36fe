"""The pad of thirteen boxes works out its own bonuses, and agrees with play on screen."""

from random import Random

import pytest

from games.engine.shapes.thirteen_boxes import SHEET
from tests.engine.rules.test_thirteen_boxes import KEY, alone

ROW = {box.slug: row for row, box in enumerate(SHEET)}


def tap(phone, dice, box):
    return phone.send(do="score", seat=0, keys=" ".join(map(str, dice)), box=ROW[box])


@pytest.mark.parametrize("seed", range(6))
def test_the_pad_and_the_screen_give_the_same_total_after_every_turn(pad, seed):
    chance, phone, turns = Random(seed), pad(KEY, 1), []
    for box in chance.sample(list(ROW), len(ROW)):
        face = ROW[box] + 1 if ROW[box] < 6 else chance.randint(1, 6)
        dice = tuple(face if chance.random() < 0.85 else chance.randint(1, 6) for _ in range(5))
        turns.append((dice, box))
        if len(turns) < len(ROW):  # on screen, the last box fills itself
            assert tap(phone, dice, box).totals == alone(*turns).scores
    assert tap(phone, dice, box).match.finished_at


def test_the_bonuses_follow_typed_scores_and_corrections(pad):
    phone = pad(KEY, 1)
    for box, points in (("sixes", 24), ("fives", 20), ("five-of-a-kind", 50)):
        phone.send(do="score", row=ROW[box], seat=0, points=points)
    assert "44 of 63" in phone.words
    phone.reload(f"?row={ROW['fours']}&seat=0").press("Add", points=20, extras=1)
    assert phone.totals == [64 + 35 + 50 + 100]
    assert phone.correct(ROW["five-of-a-kind"], 0, 0).totals == [64 + 35]
    assert phone.correct(ROW["sixes"], 0, 18).totals == [58]


@pytest.mark.parametrize(("box", "points"), [("five-of-a-kind", 50), ("ones", 2)])
def test_a_bonus_that_the_score_rules_out_is_queried(pad, box, points):
    phone = tap(pad(KEY, 1), (6,) * 5, "five-of-a-kind").reload(f"?row={ROW[box]}&seat=0")
    phone.send(do="score", row=ROW[box], seat=0, points=points, extras=1)
    assert ("Take that tick off." in phone.words, phone.totals) == (True, [50])
