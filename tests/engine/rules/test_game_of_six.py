import pytest

from tests.engine.exact import exact_mean
from tests.engine.long_run import share_won_by_advice
from tests.engine.script import play
from tests.shipped import GAMES


def test_the_roll_is_multiplied_by_its_row_and_each_column_stands_alone():
    assert play("game-of-six", (3,), "times-6", (5,), "times-6").table.scores == [18, 30]


def test_each_sheet_row_allows_exactly_what_it_can_score():
    for number, row in enumerate(GAMES["game-of-six"].sheet_row_list, 1):
        turns = (play("game-of-six", (face,), f"times-{number}") for face in range(1, 7))
        allowed = {score for score in range(100) if score in row.possible}
        assert {turn.table.cards[0][row.label] for turn in turns} == allowed


def test_advice_reaches_the_best_mean():
    mean = exact_mean(
        "game-of-six",
        lambda end: end.table.scores[0],
        lambda table: (table.scores[0], *map(bool, table.cards[0].values())),
    )
    assert mean == pytest.approx(85.89, abs=0.005)


def test_advice_beats_random_play():
    assert share_won_by_advice("game-of-six", players=2, games=300) > 0.62
