"""What the games with a sheet of boxes share, and that their pages agree with the engine."""

import re

import pytest
from django.utils.text import slugify

from games.engine.dice import outcomes
from games.engine.questions import IllegalAnswerError
from games.engine.rulebook import rules_for
from tests.engine.long_run import advised_games, share_won_by_advice
from tests.engine.script import play
from tests.shipped import GAMES

WITH_SCORERS = ["yacht", "generala", "crag", "hooligan"]
BOX_GAMES = [*WITH_SCORERS, "game-of-six"]
NUMBERS = ["ones", "twos", "threes", "fours", "fives", "sixes"]
PRINTED_SUMS = {
    "All five dice, added up": sum,
    "The four matching dice, added up": lambda dice: 4 * max(dice, key=dice.count),
}


def every_roll(slug):
    """For each roll, what the engine pays in each box."""
    worth = rules_for(slug).scorer_for().worth
    rolls = (dice for dice, _ in outcomes(GAMES[slug].dice))
    return {dice: {each.box: each.points for each in worth(dice)} for dice in rolls}


@pytest.mark.parametrize("slug", WITH_SCORERS)
def test_the_printed_scoring_table_is_what_the_engine_pays(slug):
    numbers, *others = GAMES[slug].scoring_rows
    rolls = every_roll(slug)

    assert numbers == ("Ones to Sixes", "The dice showing that number, added up")
    for dice, paid in rolls.items():
        assert list(paid) == NUMBERS + [slugify(row.roll.split(":")[0]) for row in others]
        assert [paid[box] for box in NUMBERS] == [face * dice.count(face) for face in range(1, 7)]
    for row in others:
        box = slugify(row.roll.split(":")[0])
        fitting = {dice: paid[box] for dice, paid in rolls.items() if paid[box]}
        assert fitting
        for dice, points in fitting.items():
            printed = int(row.worth) if row.worth.isdigit() else PRINTED_SUMS[row.worth](dice)
            assert points == printed
        if drawn := re.findall(r"\[([\d ]+)\]", row.roll):
            assert set(fitting) == {tuple(sorted(map(int, dice.split()))) for dice in drawn}


@pytest.mark.parametrize("slug", WITH_SCORERS)
def test_each_sheet_row_allows_exactly_the_scores_that_its_box_can_give(slug):
    rolls = every_roll(slug).values()
    for row in GAMES[slug].sheet_row_list:
        allowed = {score for score in range(100) if score in row.possible}
        assert allowed == {paid[slugify(row.label)] for paid in rolls}


@pytest.mark.parametrize("slug", BOX_GAMES)
def test_everyone_fills_each_printed_box_once_and_the_boxes_add_up_to_the_score(slug):
    rows = GAMES[slug].sheet_row_list
    (game,) = advised_games(slug, 3, games=1)

    assert game.table.turns == 3 * len(rows)
    for card, score in zip(game.table.cards, game.table.scores, strict=True):
        assert list(card) == [row.label for row in rows]
        assert all(card[row.label] in row.possible for row in rows)
        assert sum(card.values()) == score


@pytest.mark.parametrize("slug", BOX_GAMES)
def test_players_level_on_the_highest_total_share_the_win(slug):
    (alone,) = advised_games(slug, 1, games=1)
    turns = []
    for count, answer in enumerate(alone.table.answers):
        if play(slug, *alone.table.answers[:count], players=1).table.turn_is_new:
            turns.append([])
        turns[-1].append(answer)

    assert play(slug, *(answer for turn in turns for answer in turn * 2)).winners == (0, 1)


@pytest.mark.parametrize("slug", WITH_SCORERS)
def test_advice_beats_random_play(slug):
    assert share_won_by_advice(slug, players=2, games=40) >= 0.8


def test_a_box_is_offered_with_what_the_dice_would_score_there():
    question = play("yacht", (3, 3, 5, 3, 5), "stop").question
    assert question.label("full-house") == "Full house: 19"
    assert question.label("yacht") == "Yacht: 0"


def test_a_filled_box_is_refused_with_the_reason():
    turn = [(1, 1, 2, 3, 4), "stop", "ones"]
    with pytest.raises(IllegalAnswerError, match="filled only once"):
        play("yacht", *turn, *turn, players=1)


def test_the_scorer_says_why():
    why = {each.box: each.why for each in rules_for("yacht").scorer_for().worth((5, 2, 3, 4, 1))}
    assert why["choice"] == "Add up [1 2 3 4 5]."
    assert why["twos"] == "Just [2]."
    assert why["little-straight"] == "You have every number from 1 to 5."
    assert why["sixes"] == "This box needs at least one 6."
