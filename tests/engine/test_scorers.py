"""What a roll is worth, under a variation and where hands are ranked. Values are from the pages."""

from fractions import Fraction

import pytest

from games.engine.dice import outcomes
from games.engine.rulebook import rules_for
from tests.engine.test_every_game import ways_to_play
from tests.shipped import FILES


def scorer(key):
    slug, *variations = key.split(":")
    return rules_for(slug).scorer_for(variations)


def answers(key, roll):
    return scorer(key).worth(tuple(map(int, roll)))


def every_answer(key):
    return [scorer(key).worth(dice) for dice, _ in outcomes(scorer(key).dice[-1])]


@pytest.mark.parametrize(
    ("key", "roll", "box", "usual", "varied"),
    [
        ("ten-thousand:straight", "123456", "", 150, 1500),
        ("ten-thousand:bigger-sets", "44444", "", 400, 1200),
        ("ten-thousand:two-triples:short-game", "222333", "", 500, 2500),
        ("threes:another-zero", "33446", "", 14, 12),
        ("sequences:five-a-die", "123456", "", 35, 30),
        ("sevens:pairs-only", "1244", "", 4, 11),
        ("crag:strict-thirteen", "661", "thirteen", 26, 0),
        ("generala:sixty", "22222", "generala", 50, 60),
        ("hooligan:round-the-corner", "34561", "hooligan", 0, 20),
    ],
)
def test_a_variation_changes_what_a_roll_is_worth(key, roll, box, usual, varied):
    def points(key):
        return {worth.box: worth.points for worth in answers(key, roll)}[box]

    assert (points(key.partition(":")[0]), points(key)) == (usual, varied)


@pytest.mark.parametrize(
    ("key", "roll", "points"),
    [
        ("bunco", "222", [5, 21, 5, 5, 5, 5]),
        ("bunco:short-game", "116", [2, 0, 0]),
        ("buck-dice", "444", [5, 5, 5, 15, 5, 5]),
        ("buck-dice:slam", "442", [0, 1, 0, 5, 0, 0]),
    ],
)
def test_a_roll_is_scored_for_each_point_number(key, roll, points):
    assert [worth.points for worth in answers(key, roll)] == points


@pytest.mark.parametrize(
    ("key", "roll", "hand", "better_rolls"),
    [
        ("poker-dice", "66666", "five 6s", 1),
        ("poker-dice", "11116", "four 1s", 6),
        ("doubting-dice", "11112", "four 1s", 6),
        ("tops-and-bottoms", "55511", "five 5s", 2**5),
        ("four-twenty-one", "666", "Three alike", 6),
        ("zanzibar", "312", "the low run: 2 counters each if it is the best", 12),
        ("zanzibar", "161", "a plain hand of 260 points: 1 counter each if it is the best", 18),
        ("mexico", "12", "Mexico", 0),
        ("mia", "56", "65", 8),
    ],
)
def test_a_ranked_hand_is_named_and_placed(key, roll, hand, better_rolls):
    [standing] = answers(key, roll)
    assert (standing.hand, standing.loses_to) == (hand, Fraction(better_rolls, 6 ** len(roll)))


def test_a_small_chance_is_not_rounded_to_nothing():
    [standing] = answers("poker-dice", "66666")
    assert standing.why == "It beats 99.97% of single rolls, and loses to 0.01%."


def test_the_moon_is_named_where_it_wins():
    assert "moon" not in answers("threes", "66666")[0].why
    assert answers("threes:shooting-the-moon", "66666")[0].why.startswith("Five 6s shoot the moon")


def rewrites_the_scoring_table(key):
    slug, *variations = key.split(":")
    patches = [each for each in FILES[slug].variations if each["slug"] in variations[-1:]]
    return any("scoring" in patch[kind] for patch in patches for kind in ("replace", "edit", "add"))


@pytest.mark.parametrize(
    "key", [key for key in ways_to_play() if rewrites_the_scoring_table(key) and scorer(key)]
)
def test_a_variation_that_rewrites_the_scoring_table_reaches_the_scorer(key):
    without_it = key.rpartition(":")[0]
    assert every_answer(key) != every_answer(without_it)
