import pytest

from games.engine.rules import pig_two_dice
from tests.engine.scoring_games import advice_wins, play_from, points_for


@pytest.mark.parametrize(
    ("answers", "score"),
    [
        pytest.param([(3, 6), "roll", (4, 4), "hold"], 47, id="a double is its plain total"),
        pytest.param([(3, 6), "roll", (5, 1)], 30, id="one 1 loses the turn"),
        pytest.param([(3, 6), "roll", (1, 1)], 0, id="two 1s lose everything"),
    ],
)
def test_a_turn_from_30_ends_on(answers, score):
    position = play_from([30, 20], "pig-two-dice", *answers)
    assert (position.table.scores, position.question.seat) == ([score, 20], 1)


def test_banking_100_wins_at_once():
    assert not play_from([95, 99], "pig-two-dice", (2, 3)).finished
    assert play_from([95, 99], "pig-two-dice", (2, 3), "hold").winners == (0,)


@pytest.mark.parametrize(("dice", "points"), [((6, 6), 12), ((1, 6), 0), ((1, 1), 0)])
def test_the_scorer_gives_what_a_roll_adds(dice, points):
    assert points_for("pig-two-dice", *dice) == points


def test_the_more_is_banked_the_sooner_to_hold():
    # Of 36 rolls, the safe ones add 200 in all, 11 lose the turn, and one loses the bank too.
    assert pig_two_dice.odds().rows[::4] == [("0", "19"), ("80", "11")]
    assert play_from([0, 0], "pig-two-dice", (6, 6)).question.advice() == "roll"
    assert play_from([80, 0], "pig-two-dice", (6, 6)).question.advice() == "hold"


def test_advice_beats_random_play():
    assert advice_wins("pig-two-dice", 400) > 0.56
