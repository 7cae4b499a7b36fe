"""How long games take: the pace, and the one way that a time is said."""

import pytest

from games.catalogue.loading.pace import minutes_of
from games.catalogue.variations import vary
from games.catalogue.wording import time_words
from games.engine.effort import Effort
from games.models import Game
from tests.factories import GameFactory
from tests.shipped import FILES

ESTIMATES = {"2": [6, 9, 10], "3": [12, 15, 8], "4": [15, 20, 7], "5": [19, 25, 7]}
FIGURES = {"listed": 10, "estimates": ESTIMATES, "variations": {}}
GAME = Game(minutes=10, min_players=2, max_players=4, figures=FIGURES)


@pytest.mark.parametrize(
    ("people", "minutes"),
    [(2, 6), (4, 15), (None, 10), (5, 12), (8, 15), (1, 6)],
    ids=["two", "four", "listed", "tables of 3 and 2", "two tables of 4", "with the computer"],
)
def test_a_time_is_typical_for_the_largest_table_or_else_listed(people, minutes):
    assert GAME.minutes_for(people) == minutes
    assert time_words(GAME, people) == f"{minutes} min"


@pytest.fixture
def shipped(db):
    def shipped(key):
        slug, *variations = key.split(":")
        return vary(Game.objects.get(slug=slug), variations)

    return shipped


@pytest.mark.parametrize(
    ("key", "players", "least", "most"),
    [
        ("bunco", 12, 27, 33),  # "about 30" for a set of six rounds
        ("ten-thousand", 3, 30, 45),
        ("ten-thousand", 4, 30, 45),
        ("yacht", 4, 30, 60),  # published for a game with one box more
        ("yacht", 6, 30, 60),
        ("dudo", 4, 15, 30),
        ("dudo", 6, 15, 30),
        ("beetle", 3, 15, 30),
        ("beetle", 6, 15, 30),
    ],
)
def test_the_pace_gives_the_published_playing_times(shipped, key, players, least, most):
    assert least <= shipped(key).minutes_for(players) <= most


def test_drawing_and_young_children_are_given_longer():
    effort, rules = Effort(100, 100, 100, 0, 0, marks=40), FILES["pig"].values
    usual = minutes_of(effort, rules, 4)
    assert minutes_of(effort, rules | {"min_age": 4}, 4) > 1.1 * usual
    assert minutes_of(effort, rules | {"sheet": "beetle"}, 4) > 1.1 * usual


def test_a_puzzle_keeps_its_listed_time_as_the_computer_solves_it_too_soon(shipped):
    petals = shipped("petals-around-the-rose")
    assert {petals.minutes_for(players) for players in petals.head_counts} == {petals.minutes}


def test_a_variation_that_is_another_game_takes_as_long_as_that_game(shipped):
    for players in range(2, 7):
        assert shipped("pig:hog").length(players) == shipped("hog").length(players)


def test_a_match_needs_more_rounds_as_more_people_share_the_wins(shipped):
    match = shipped("high-dice:match")
    assert 5 <= match.long_turns(2) < match.long_turns(5) < match.long_turns(8) <= 17


def test_a_small_variation_that_cannot_be_simulated_keeps_the_games_own_time(shipped):
    spot_on = shipped("liars-dice:spot-on")
    assert not spot_on.has_engine
    assert spot_on.length(2) == shipped("liars-dice").length(2) != (spot_on.minutes,) * 2


@pytest.mark.parametrize(
    ("key", "players", "turns"),
    [("yacht", 3, 12), ("crag", 6, 13), ("pig:skunk", 2, None), ("pig", 7, None)],
)
def test_long_turns_are_for_each_player_and_only_where_known(shipped, key, players, turns):
    assert shipped(key).long_turns(players) == turns


def test_long_turns_follow_a_variation_but_not_a_time_that_the_owner_sets(shipped):
    pig = shipped("pig")
    turns = pig.long_turns(2)
    assert shipped("pig:short-game").long_turns(2) < turns < shipped("fifty").long_turns(2)
    pig.minutes = 40
    assert (pig.minutes_for(2), pig.long_turns(2)) == (40, turns)


def test_a_game_played_to_the_owners_target_borrows_no_simulated_size(shipped):
    pig = shipped("pig")
    pig.target = 300
    assert (pig.minutes_for(2), pig.long_turns(2)) == (pig.minutes, None)


def test_an_owners_game_has_only_its_listed_time(db):
    game = GameFactory(minutes=25)
    assert (game.minutes_for(3), game.long_turns(3)) == (25, None)
