import pytest

from games.models import Game
from games.templatetags.figures import time_words

FIGURES = {"listed": 10, "minutes": {"2": [6, 9], "3": [12, 15], "4": [15, 20]}, "scales": {}}
GAME = Game(minutes=10, min_players=2, max_players=4, figures=FIGURES)


@pytest.mark.parametrize(("players", "minutes"), [(2, 6), (4, 15), (9, 10), (None, 10), ("", 10)])
def test_a_time_is_typical_for_a_head_count_that_the_game_takes_or_else_listed(players, minutes):
    assert GAME.minutes_for(players) == minutes
    assert time_words(GAME, players) == f"{minutes} min"


@pytest.mark.parametrize(
    ("players", "minutes", "overruns"),
    [
        (3, 10, False),
        (4, 10, True),
        (4, 15, False),
        (3, None, False),
        (4, None, True),
        (None, None, False),
        (None, 5, True),
    ],
)
def test_a_game_overruns_only_when_it_is_clearly_too_long(players, minutes, overruns):
    assert GAME.overruns(players, minutes) is overruns
