import pytest

from games.engine.dice import outcomes
from games.engine.rules.midnight import RULES
from tests.engine.exact import exact_mean
from tests.engine.long_run import share_won_by_advice
from tests.engine.script import play
from tests.shipped import GAMES

NOTHING = [(6, 6, 6, 6, 6, 1)] * 2
PERFECT = [(6, 6, 6, 6, 4, 1)] * 2


@pytest.mark.parametrize(
    ("dice", "points"),
    [
        ((1, 4, 6, 6, 6, 6), 24),
        ((1, 4, 1, 4, 6, 6), 17),
        ((1, 5, 6, 6, 6, 6), 0),
        ((4, 4, 6, 6, 6, 6), 0),
    ],
)
def test_with_a_1_and_a_4_the_other_four_dice_score(dice, points):
    assert play("midnight", dice, dice).table.scores == [points, 0]
    assert [worth.points for worth in RULES.scorer_for().worth(dice)] == [points]


def test_the_1_and_the_4_may_be_passed_over_and_come_last():
    position = play("midnight", (1, 4, 6, 6, 5, 5), (5, 5, 6, 6), (4, 2), (4,), (1,))
    assert position.table.scores == [22, 0]


def test_everyone_plays_again_when_nobody_scores():
    assert play("midnight", *NOTHING, *NOTHING, *NOTHING, *PERFECT).winners == (1,)


def test_the_scorer_names_what_is_missing():
    assert RULES.scorer_for().worth((2, 2, 3, 3, 5, 6))[0].why == "You have no [1] and no [4]."


def test_the_sheet_allows_exactly_the_scores_that_a_turn_can_give():
    (row,) = GAMES["midnight"].sheet_row_list
    possible = {RULES.scorer_for().worth(dice)[0].points for dice, _ in outcomes(6)}
    assert {score for score in range(100) if score in row.possible} == possible


def test_a_lone_player_is_advised_to_the_best_chance_of_a_1_and_a_4():
    chance = exact_mean("midnight", lambda end: end.table.scores[0] > 0, lambda table: table.aside)
    assert chance == pytest.approx(0.956727, abs=5e-7)


def test_the_odds_count_every_try_at_a_missing_number():
    # Two dice give three tries, and 1 - (5/6)^3 is 91/216.
    assert RULES.odds().rows[-2:] == [("2", "42.1%"), ("1", "16.7%")]


def test_advice_beats_random_play():
    assert share_won_by_advice("midnight", players=2, games=100) > 0.8
