from collections import Counter
from random import Random

import pytest

from games.engine.dice import FACES
from games.engine.match import advised, replay
from games.engine.questions import Choice, Roll
from games.engine.rules import pig
from tests.engine.scoring_games import advice_wins, game, play_from, runnable_pairs
from tests.engine.script import play


def advised_turn(score):
    """The exact chance of each result of an advised turn. Paths to the same total are merged."""

    def one_turn(table):
        table.scores[0] = score
        table.scores[0] += pig.turn(table, 0, target=100)
        return [0]

    def follow_advice(table, question):
        return question.advice() if isinstance(question, Choice) else None

    paths, reached, results = {0: []}, Counter({0: 1.0}), Counter()
    while reached:
        total = min(reached)
        share = reached.pop(total) / 6
        for face in FACES:
            position = replay(one_turn, 2, [*paths[total], (face,)], then=follow_advice)
            if position.finished:
                results[position.table.scores[0] - score] += share
            else:
                paths[total + face] = position.table.answers
                reached[total + face] += share
    return results


def test_holding_banks_the_turn_total():
    assert play("pig", (5,), "roll", (6,), "hold").table.scores == [11, 0]


def test_a_1_loses_the_turn_but_not_the_bank():
    position = play("pig", (5,), "hold", (1,), (6,), "roll", (1,))
    assert position.table.scores == [5, 0]
    assert position.question.seat == 1


def test_a_turn_starts_with_a_roll_and_no_chance_to_hold():
    assert play("pig", (5,), "hold").question == Roll(1, 1)


def test_points_win_only_once_banked_and_then_at_once():
    assert not play_from([98, 99], "pig", (4,)).finished
    assert play_from([98, 99], "pig", (4,), "hold").winners == (0,)


def test_holding_at_20_gives_the_published_turn():
    published = [0.624541, 0.099713, 0.094991, 0.074189, 0.054196, 0.035198, 0.017173]
    expected = dict(zip([0, *range(20, 26)], published, strict=True))
    assert advised_turn(0) == pytest.approx(expected, abs=1e-6)


def test_the_starter_wins_the_published_share_of_advised_games():
    turns = [advised_turn(score) for score in range(100)]
    still_going, starter_wins = {0: 1.0}, 0
    while (not_home := sum(still_going.values())) > 1e-4:
        after = Counter()
        for score, share in still_going.items():
            for points, chance in turns[score].items():
                after[score + points] += share * chance
        still_going = {score: share for score, share in after.items() if score < 100}
        starter_wins += (not_home - sum(still_going.values())) * not_home
    assert starter_wins == pytest.approx(0.5347, abs=5e-5)


def test_the_odds_say_to_hold_at_20():
    odds = pig.RULES.odds()
    assert ("20", "3.3", "3.3") in odds.rows
    assert odds.lesson.startswith("Hold at 20")


def test_advice_beats_random_play():
    assert advice_wins("pig", 100) > 0.75


@pytest.mark.parametrize(
    ("variation", "answers", "score"),
    [
        ("two-dice", [(4, 4), "hold"], 8),
        ("big-pig", [(4, 4), "hold"], 16),
        ("hog", [3, (4, 4, 5)], 13),
    ],
)
def test_the_cousins_can_be_played_as_variations(variation, answers, score):
    assert play(f"pig:{variation}", *answers).table.scores == [score, 0]


@pytest.mark.parametrize(
    ("answers", "score"),
    [([(1, 5), "hold"], 36), ([(4, 4), "roll", (1, 6)], 30), ([(4, 4), "roll", (1, 1)], 0)],
)
def test_in_sevens_pig_only_a_7_or_two_1s_hurt(answers, score):
    position = play_from([30, 0], "pig:sevens-pig", *answers)
    assert (position.table.scores[0], position.question.seat) == (score, 1)


def test_with_a_last_turn_the_first_home_can_be_overtaken_and_has_no_reply():
    answers = [(2,), "hold", (6,), "hold", (1,)]
    assert play_from([98, 97, 0], "pig:last-turn", *answers).winners == (1,)


def test_leaders_tied_after_the_last_turn_play_on_alone():
    answers = [(2,), "hold", (1,), (3,), "hold", (4,), "hold", (5,), "hold"]
    position = play_from([98, 0, 97], "pig:last-turn", *answers)
    assert (position.winners, position.table.scores) == ((2,), [104, 0, 105])


def test_on_a_last_turn_the_advice_is_to_roll_until_ahead():
    level = [(6,), "hold", *[(6,), "roll"] * 4, (6,)]
    assert play_from([99, 75], "pig:last-turn", *level).question.advice() == "roll"
    assert play_from([99, 76], "pig:last-turn", *level).question.advice() == "hold"


@pytest.mark.parametrize(
    ("answers", "score"),
    [
        ([(6,), "roll", (6,)], 0),
        ([(6,), "roll", (2,), "roll", (6,), "hold"], 44),
        ([(6,), "hold", (1,), (6,), "hold"], 42),
    ],
)
def test_two_6s_wipe_a_score_only_when_running_in_one_turn(answers, score):
    assert play_from([30, 0], "pig:two-sixes", *answers).table.scores[0] == score


def test_with_another_bad_face_a_1_scores():
    position = play("pig:bad-face", 4, (1,), "hold", (6,), "roll", (4,))
    assert (position.table.scores, position.question.seat) == ([1, 0], 0)


def test_a_third_safe_throw_is_banked_unasked():
    position = play("pig:three-throws", (2,), "roll", (3,), "roll", (4,))
    assert (position.table.scores, position.question) == ([9, 0], Roll(1, 1))


@pytest.mark.parametrize("key", runnable_pairs("pig"))
def test_variations_that_combine_on_the_page_run_together(key):
    position = replay(game(key), 3, then=advised(Random(key)))
    target = 50 if "short-game" in key else 20 if "target-20" in key else 100
    assert position.table.scores[position.winners[0]] == max(position.table.scores) >= target


def test_the_short_game_is_won_by_banking_50():
    eight_sixes = [(6,), "roll"] * 8
    assert play("pig:short-game", *eight_sixes, (2,), "hold").winners == (0,)
    assert not play("pig", *eight_sixes, (2,), "hold").finished


# For each cousin, a turn that banks 8 points and one that banks 12.
COUSINS_TURNS = {
    "two-dice": ([(3, 5), "hold"], [(6, 6), "hold"]),
    "big-pig": ([(2, 2), "hold"], [(3, 3), "hold"]),
    "hog": ([2, (3, 5)], [2, (6, 6)]),
    "sevens-pig": ([(3, 5), "hold"], [(6, 6), "hold"]),
}


@pytest.mark.parametrize("cousin", COUSINS_TURNS)
def test_a_cousin_can_be_played_to_50_with_a_last_turn_for_all(cousin):
    eight, twelve = COUSINS_TURNS[cousin]
    assert not play_from([41, 0], f"pig:{cousin}:short-game", *eight).finished
    assert play_from([42, 0], f"pig:{cousin}:short-game", *eight).winners == (0,)
    both = f"pig:{cousin}:short-game:last-turn"
    assert play_from([42, 40], both, *eight, *twelve).winners == (1,)


@pytest.mark.parametrize("cousin", ["two-dice", "big-pig", "sevens-pig"])
def test_a_third_safe_throw_of_two_dice_is_banked_unasked(cousin):
    position = play(f"pig:{cousin}:three-throws", (2, 3), "roll", (2, 4), "roll", (4, 5))
    assert (position.table.scores, position.question) == ([20, 0], Roll(1, 2))


def test_on_a_last_turn_of_hog_the_advice_is_to_roll_enough_dice_to_overtake():
    position = play_from([99, 98], "pig:hog:last-turn", 3, (6, 6, 6))
    assert position.question.advice() * 6 > 117 - 98


def test_two_6s_wipe_a_score_beside_another_bad_face():
    key = "pig:two-sixes:bad-face"
    assert play_from([30, 0], key, 2, (6,), "roll", (6,)).table.scores == [0, 0]
    assert play_from([30, 0], key, 6, (6,), (6,)).table.scores == [30, 0]
