from itertools import combinations

import pytest

from games.engine.dice import outcomes
from games.engine.rules.threes import RULES
from games.models import Variation
from tests.engine.exact import exact_mean
from tests.engine.long_run import advised_games, share_won_by_advice
from tests.engine.script import play
from tests.shipped import FILES, GAMES

SIXES = (6, 6, 6, 6, 6)
COLLECTED_SIXES = [(6, 6, 6, 6, 1), (6, 6, 6, 6), (6,)]


def scoring(*scores):
    """A turn for each score of 5 or less: that many 1s among 3s, all set aside at once."""
    return [(1,) * score + (3,) * (5 - score) for score in scores for _ in ("roll", "keep")]


def combinable_variations():
    variations = [Variation(**values) for values in FILES["threes"].variations]
    for size in (2, 3):
        for chosen in combinations(variations, size):
            slugs = [variation.slug for variation in chosen]
            has_needs = all(variation.needs in ("", *slugs) for variation in chosen)
            if has_needs and not any(one.clashes_with(two) for one, two in combinations(chosen, 2)):
                yield ":".join(["threes", *slugs])


def test_a_3_counts_as_0_and_need_not_be_set_aside():
    position = play("threes", (3, 3, 1, 2, 4), (1, 2, 4), (3, 5), (3,), (3,))
    assert position.table.scores == [7, 0]
    assert RULES.scorer_for().worth((3, 3, 1, 2, 4))[0].points == 7


def test_the_sheet_allows_exactly_the_scores_that_a_turn_can_give():
    (row,) = GAMES["threes"].sheet_row_list
    possible = {RULES.scorer_for().worth(dice)[0].points for dice, _ in outcomes(5)}
    assert {score for score in range(100) if score in row.possible} == possible


def test_the_lowest_score_wins():
    assert play("threes", *scoring(4, 2, 5), players=3).winners == (1,)


def test_a_perfect_0_can_be_tied_and_only_the_tied_players_play_again():
    assert play("threes", *scoring(0, 1, 0), *scoring(5, 4), players=3).winners == (2,)


def test_five_6s_score_30_unless_the_moon_is_agreed():
    position = play("threes", SIXES, SIXES, *scoring(5))
    assert (position.table.scores, position.winners) == ([30, 5], (1,))


@pytest.mark.parametrize("turn", [[SIXES], COLLECTED_SIXES])
def test_shooting_the_moon_beats_a_0_and_ends_the_round(turn):
    assert play("threes:shooting-the-moon", *scoring(0), *turn, players=3).winners == (1,)


def test_a_missed_moon_is_added_up_as_usual():
    position = play("threes:shooting-the-moon", *COLLECTED_SIXES[:-1], (5,))
    assert position.table.scores == [29, 0]


def test_a_player_who_can_only_win_with_the_moon_is_advised_to_try():
    position = play("threes:shooting-the-moon", *scoring(0), (6, 6, 6, 6, 1))
    assert position.question.advice() == (6, 6, 6, 6)


def test_a_strict_moon_counts_only_on_the_first_roll():
    assert play("threes:strict-moon", SIXES).winners == (0,)
    assert play("threes:strict-moon", *COLLECTED_SIXES, *scoring(5)).winners == (1,)


def test_one_tie_brings_everyone_back():
    position = play("threes:one-tie-all-tie", *scoring(1, 1, 5), *scoring(3, 3, 2), players=3)
    assert position.winners == (2,)


def test_the_bar_rises_and_the_start_moves_left_until_someone_makes_it():
    position = play("threes:rising-bar", *scoring(1, 4), *scoring(2, 2), *scoring(3, 2))
    assert (position.winners, position.table.scores) == ((1,), [3, 2])
    assert play("threes:rising-bar", *scoring(1, 4), *scoring(1, 2)).winners == (1,)


def test_a_tie_at_the_bar_is_played_off_with_no_bar():
    assert play("threes:rising-bar", *scoring(0, 0), *scoring(4, 5)).winners == (0,)


def test_one_tie_at_the_bar_brings_everyone_back_with_no_bar():
    key = "threes:one-tie-all-tie:rising-bar"
    assert play(key, *scoring(0, 0, 5), *scoring(4, 5, 3), players=3).winners == (2,)


def test_the_moon_beats_any_bar():
    assert play("threes:strict-moon:rising-bar", SIXES).winners == (0,)


def test_another_zero_makes_the_4s_count_as_0():
    dice = (4, 4, 1, 2, 3)
    assert play("threes:another-zero", dice, dice).table.scores == [6, 0]


def test_a_round_earns_2_match_points_and_its_winner_starts_the_next():
    position = play("threes:match-points", *scoring(4, 2, 5), players=3)
    assert (position.table.scores, position.question.seat) == ([0, 2, 0], 1)


def test_tied_rounds_earn_1_each_and_level_players_share_the_match_after_five():
    position = play("threes:match-points", *scoring(2, 2, 5) * 5, players=3)
    assert (position.table.scores, position.winners) == ([5, 5, 0], (0, 1))


def test_order_by_result_runs_from_worst_to_best_and_equal_scores_keep_their_order():
    key = "threes:match-points:order-by-result"
    rounds = (play(key, *scoring(1, 4, 5, 4, *[0] * played), players=4) for played in range(4))
    assert [position.question.seat for position in rounds] == [2, 1, 3, 0]


def test_a_round_cut_short_by_the_moon_leaves_the_order_as_it_was():
    key = "threes:strict-moon:match-points:order-by-result"
    turns = [*scoring(1, 4, 5), SIXES]
    seats = [play(key, *turns, *scoring(*[0] * played), players=3) for played in range(3)]
    assert [position.question.seat for position in seats] == [2, 1, 0]


def test_every_variation_runs():
    assert list(RULES.variations) == [values["slug"] for values in FILES["threes"].variations]


@pytest.mark.parametrize("key", list(combinable_variations()))
def test_variations_that_combine_on_the_page_run_together(key):
    assert all(game.winners for game in advised_games(key, 3, games=2))


def test_a_lone_player_is_advised_to_the_lowest_mean():
    mean = exact_mean("threes", lambda end: end.table.scores[0], lambda table: table.aside)
    assert mean == pytest.approx(6.254, abs=0.0005)


def test_the_odds_run_from_one_die_to_that_mean():
    rows = RULES.odds().rows
    assert (rows[0], rows[-1]) == (("1", "3.00"), ("5", "6.25"))


def test_advice_beats_random_play():
    assert share_won_by_advice("threes", players=2, games=100) > 0.8
