from random import Random

import pytest

from games.engine.dice import outcomes
from games.engine.match import advised, replay
from games.engine.questions import Choice, IllegalAnswerError, Roll
from games.engine.rulebook import rules_for
from tests.engine.scoring_games import (
    advice_wins,
    drawn_in,
    game,
    play_from,
    points_for,
    runnable_pairs,
)
from tests.engine.script import play
from tests.shipped import GAMES, variations_of

GAME = "ten-thousand"
VARIATIONS = {each.slug: each for each in variations_of(GAME)}
BUST = (2, 2, 3, 3, 4, 6)
FIFTY = (5, 2, 2, 3, 3, 4)
HUNDRED = (1, 2, 2, 3, 3, 4)
ALL_SCORE = (2, 2, 2, 3, 3, 3)


def keeping(key, kept):
    """Roll these dice, made up to six with some that never score, and set them aside."""
    spares = [face for face in (2, 3, 4, 6) if face not in kept] * 2
    position = play(key, (*kept, *spares[: 6 - len(kept)]))
    if isinstance(position.question, Choice) and position.question.dice:
        position = play(key, *position.table.answers, kept)
    return position.table.turn_facts["Turn total"]


@pytest.mark.parametrize(("roll", "worth"), GAMES[GAME].scoring_rows)
def test_every_printed_row_scores_what_the_page_says(roll, worth):
    [dice] = drawn_in(roll)
    assert keeping(GAME, dice) == points_for(GAME, *dice) == int(worth.replace(",", ""))


@pytest.mark.parametrize(
    ("dice", "points"),
    [
        ((5, 5, 5, 5), 550),
        ((1, 1, 1, 1, 1), 1200),
        ((4, 4, 4, 4, 4), 400),
        ((6,) * 6, 1200),
        ((1, 2, 3, 4, 5, 6), 150),
        ((2, 2, 4, 4, 6, 6), 0),
        ((5, 1, 3, 3, 3, 2), 450),
    ],
)
def test_only_full_triples_and_spare_1s_and_5s_score(dice, points):
    assert points_for(GAME, *dice) == points


def test_1s_may_be_taken_singly_but_other_triples_go_whole():
    assert set(play(GAME, (1, 1, 1, 4, 4, 4)).question.options) == {
        *[(1,), (1, 1), (1, 1, 1), (4, 4, 4)],
        *[(1, 4, 4, 4), (1, 1, 4, 4, 4), (1, 1, 1, 4, 4, 4)],
    }


@pytest.mark.parametrize("kept", [(), (1, 2), (5, 5)])
def test_a_keep_that_does_not_all_score_is_refused(kept):
    with pytest.raises(IllegalAnswerError, match="only dice that score"):
        play(GAME, (1, 5, 2, 3, 3, 4), kept)


def test_a_triple_cannot_be_built_over_two_rolls():
    answers = [(1, 1, 2, 3, 4, 6), (1, 1), "roll", (1, 2, 3, 4), "bank"]
    assert play(GAME, *answers).table.scores == [300, 0]


def test_a_bust_loses_the_turn_but_not_the_bank():
    position = play_from([500, 0], GAME, HUNDRED, "roll", BUST[1:])
    assert (position.table.scores, position.question) == ([500, 0], Roll(1, 6))


def test_when_all_six_score_you_may_bank_or_risk_it_all_on_six_more():
    assert play(GAME, ALL_SCORE, ALL_SCORE, "bank").table.scores == [500, 0]
    assert play(GAME, ALL_SCORE, ALL_SCORE, "roll", FIFTY, "bank").table.scores == [550, 0]
    assert play(GAME, ALL_SCORE, ALL_SCORE, "roll", BUST).table.scores == [0, 0]


@pytest.mark.parametrize(("key", "target"), [(GAME, 10_000), (f"{GAME}:short-game", 5000)])
def test_the_exact_target_gives_the_others_a_last_turn_with_no_reply(key, target):
    scores = [0, target - 50, target - 50]
    assert play_from(scores, key, BUST, FIFTY, "bank", HUNDRED, "bank", BUST).winners == (2,)


def test_tied_leaders_take_one_more_turn_each():
    answers = [FIFTY, "bank", BUST, FIFTY, "bank", BUST, FIFTY, "bank"]
    assert play_from([9950, 0, 9950], GAME, *answers).winners == (2,)


def test_the_dice_set_aside_and_in_hand_always_make_six():
    player = advised(Random(6), careless=[0, 1])

    def counting(table, question):
        in_hand = question.count if isinstance(question, Roll) else len(table.rolled)
        assert len(table.aside) + in_hand == 6
        return player(table, question)

    assert replay(game(GAME), 2, then=counting).finished


@pytest.mark.parametrize(
    ("key", "count", "busts"),
    [
        *[(GAME, count, busts) for count, busts in enumerate([4, 16, 60, 204, 600, 1440], 1)],
        (f"{GAME}:three-pairs", 6, 1080),
    ],
)
def test_the_published_number_of_rolls_are_busts(key, count, busts):
    lead_in = []
    for left in range(6, count, -1):
        lead_in += [HUNDRED[:left], "roll"]
    turn_passed = [
        ways for dice, ways in outcomes(count) if play(key, *lead_in, dice).question.seat == 1
    ]
    assert sum(turn_passed) == busts


def test_the_odds_list_the_risk_by_dice_left():
    risks = dict(rules_for(GAME).odds().rows)
    assert (risks["6"], risks["3"], risks["1"]) == ("3.1%", "27.8%", "66.7%")


def test_the_advice_leaves_a_spare_5_and_chases_a_rival_who_is_home():
    assert play(GAME, (1, 5, 2, 3, 3, 4)).question.advice() == (1,)
    six_hundred = [FIFTY, "bank", (6, 6, 6, 2, 3, 4)]
    assert play_from([0, 0], GAME, *six_hundred).question.advice() == "bank"
    assert play_from([9950, 0], GAME, *six_hundred).question.advice() == "roll"


def test_advice_beats_random_play():
    assert advice_wins(GAME, 40) > 0.85


@pytest.mark.parametrize("slug", ["straight", "three-pairs", "two-triples"])
def test_an_added_pattern_scores_what_its_page_says(slug):
    [row] = VARIATIONS[slug].add["scoring"]
    [dice] = drawn_in(row)
    assert keeping(f"{GAME}:{slug}", dice) == int(row.split()[-1].replace(",", ""))


@pytest.mark.parametrize(
    ("variations", "dice", "points"),
    [
        ("bigger-sets", (4,) * 4, 800),
        ("bigger-sets", (4,) * 5, 1200),
        ("doubling-sets", (4,) * 4, 800),
        ("doubling-sets", (4,) * 5, 1600),
        ("doubling-sets", (4,) * 3, 400),
        ("two-triples", (2,) * 6, 2500),
        ("two-triples:doubling-sets", (2,) * 6, 2500),
        ("two-triples:doubling-sets", (6,) * 6, 4800),
        ("three-pairs", (5, 5, 1, 1, 1, 1), 1200),
    ],
)
def test_large_sets_score_their_best_reading(variations, dice, points):
    assert keeping(f"{GAME}:{variations}", dice) == points


def test_four_alike_and_a_pair_are_not_three_pairs():
    assert play(f"{GAME}:three-pairs", (2, 2, 2, 2, 3, 3), "bank").table.scores == [200, 0]


@pytest.mark.parametrize(
    ("least", "short", "enough"),
    [
        (350, (3, 3, 3), (3, 3, 3, 5)),
        (400, (3, 3, 3, 5), (1, 3, 3, 3)),
        (500, (4, 4, 4, 5), (1, 4, 4, 4)),
        (1000, (1, 1, 6, 6, 6), (1, 1, 1)),
    ],
)
def test_only_the_first_bank_must_reach_the_opening(least, short, enough):
    def set_aside(kept):
        dice = (*kept, 2, 2, 4)[:6]
        return [dice] if kept == (3, 3, 3) else [dice, kept]

    key = f"{GAME}:opening-{least}"
    assert play(key, *set_aside(short)).question == Roll(0, 6 - len(short))
    assert play(key, *set_aside(enough), "bank", BUST, FIFTY, "bank").table.scores[0] == least + 50


@pytest.mark.parametrize("cost", [500, 1000])
def test_every_third_bust_running_is_charged_and_a_bank_restarts_the_count(cost):
    key = f"{GAME}:three-busts-{cost}"
    assert play(key, *[BUST] * 5).table.scores == [-cost, 0]
    assert play(key, *[BUST] * 11).table.scores == [-2 * cost, -cost]
    assert play(key, *[BUST] * 4, FIFTY, "bank", BUST, BUST).table.scores == [50, -cost]


def test_a_piggyback_takes_over_the_dice_and_total_at_no_cost_to_the_last_player():
    key, banked = f"{GAME}:piggyback", [(6, 6, 6, 2, 3, 4), "bank"]
    assert play(key, *banked, "piggyback", (1, 2, 3), "bank").table.scores == [600, 700]
    assert play(key, *banked, "fresh", FIFTY, "bank").table.scores == [600, 50]


def test_there_is_nothing_to_piggyback_on_after_a_bust_or_with_no_dice_left():
    key = f"{GAME}:piggyback"
    assert play(key, FIFTY, "bank", "fresh", BUST).question == Roll(0, 6)
    assert play(key, ALL_SCORE, ALL_SCORE, "bank").question == Roll(1, 6)


def test_a_forced_roll_follows_when_every_die_has_scored():
    assert play(f"{GAME}:forced-roll", ALL_SCORE, ALL_SCORE).question == Roll(0, 6)


def test_with_five_dice_all_five_are_picked_up_again():
    dice = (1, 2, 2, 2, 5)
    assert play(f"{GAME}:five-dice", dice, dice, "roll").question == Roll(0, 5)


def test_every_variation_runs_and_so_does_every_pair_that_the_page_allows():
    assert rules_for(GAME).runs(list(VARIATIONS))
    for key in runnable_pairs(GAME):
        position = replay(game(key), 2, then=advised(Random(key), careless=[0]))
        assert position.table.scores[position.winners[0]] == max(position.table.scores), key
