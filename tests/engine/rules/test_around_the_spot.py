from itertools import combinations_with_replacement

import pytest

from games.engine.dice import outcomes
from games.engine.rules.around_the_spot import worth
from tests.engine.script import play
from tests.shipped import FILES, GAMES

SLUG = "around-the-spot"
NOTHING, ONE, SEVEN, FREE = (2, 4, 6), (1, 2, 4), (1, 3, 5), (4, 4, 4)


def test_a_turn_is_three_rolls_added_up():
    position = play(SLUG, SEVEN, NOTHING, ONE)
    assert (position.table.scores, position.question.seat) == ([8, 0], 1)


def test_odd_triples_score_plainly():
    assert play(SLUG, (1, 1, 1), (3, 3, 3), (5, 5, 5)).table.scores == [3 + 6 + 12, 0]


@pytest.mark.parametrize(("free_rolls", "score"), [(1, 18), (2, 9), (3, 18)])
def test_each_free_roll_doubles_the_whole_turn_or_cancels_the_doubling(free_rolls, score):
    assert play(SLUG, SEVEN, *[FREE] * free_rolls, ONE, ONE).table.scores == [score, 0]


def test_the_highest_total_wins_after_four_rounds():
    assert play(SLUG, *[NOTHING] * 23, ONE).winners == (1,)


def test_tied_leaders_take_another_turn():
    assert play(SLUG, *[NOTHING] * 24, ONE, *[NOTHING] * 5).winners == (0,)


def test_the_printed_table_is_what_the_engine_pays():
    printed = dict(GAMES[SLUG].scoring_rows)
    for face in (1, 3, 5):
        assert worth((face, 2, 4))[0].points == int(printed[f"Each [{face}]"])
    assert worth(NOTHING)[0].points == int(printed["Each [2], [4] or [6]"])
    assert "free roll" in worth(FREE)[0].why


def test_the_sheet_allows_exactly_the_scores_that_a_turn_can_make():
    rolls = {worth(dice)[0].points for dice, _ in outcomes(3)}
    plain = set(map(sum, combinations_with_replacement(rolls, 3)))
    possible = GAMES[SLUG].sheet_row_list[0].possible
    allowed = {score for score in range(100) if score in possible}
    assert allowed == plain | {2 * score for score in plain}


def test_the_page_gives_no_hint_of_another_games_secret():
    words = " ".join(map(str, FILES[SLUG].values.values())).lower()
    assert "petal" not in words
    assert "rose" not in words
