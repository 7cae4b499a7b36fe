from random import Random

import pytest

from games.engine.dice import outcomes
from games.engine.match import advised, replay
from games.engine.questions import Choice, IllegalAnswerError
from games.engine.shapes.poker import CLAIMS, claim_made_by
from tests.engine.long_run import share_won_by_advice
from tests.engine.script import play
from tests.engine.watching import game, glimpses

GAME = "doubting-dice"
THREE_4S = (2, 4, 4, 4, 6)
CAUGHT_LYING = [THREE_4S, (5, 5, 5), "challenge"]


@pytest.mark.parametrize(
    ("claim", "counters"),
    [
        ((4, 4, 4), [3, 2]),
        ((3, 3, 3), [3, 2]),
        ((1, 1, 6, 6), [3, 2]),
        ((5, 5, 5), [2, 3]),
        ((1, 1, 1), [2, 3]),
        ((2, 3, 4, 5, 6), [2, 3]),
    ],
)
def test_a_claim_is_good_if_the_dice_match_or_beat_it_and_the_loser_opens(claim, counters):
    position = play(GAME, THREE_4S, claim, "challenge")
    assert position.table.scores == counters
    assert position.question.seat == counters.index(2)


def test_1_to_5_is_less_than_the_lowest_claim():
    assert play(GAME, (1, 2, 3, 4, 5), (2, 2), "challenge").table.scores == [2, 3]


def test_whoever_takes_the_cup_rolls_the_dice_they_pick_and_sees_the_result():
    position = play(GAME, THREE_4S, (4, 4, 4), "take-the-cup", 2, (1, 5), (4, 3))
    assert position.table.cups == {1: (3, 4, 4, 4, 4)}
    assert position.table.story[-1] == "@1 takes the cup and rolls 2 dice again."


@pytest.mark.parametrize("answer", [(4, 4, 4), (6, 6), "challenge"])
def test_after_taking_the_cup_only_a_higher_claim_will_do(answer):
    with pytest.raises(IllegalAnswerError, match="higher hand"):
        play(GAME, THREE_4S, (4, 4, 4), "take-the-cup", 0, answer)


def test_five_1s_must_be_challenged():
    assert play(GAME, THREE_4S, (1, 1, 1, 1, 1)).table.scores == [2, 3]


def test_a_player_with_no_counters_is_out_and_is_skipped():
    position = play(GAME, *CAUGHT_LYING * 3, THREE_4S, (2, 2), "take-the-cup", 0, (3, 3), players=3)
    assert (position.table.scores, position.question.seat) == ([0, 3, 3], 1)


def test_the_last_player_with_counters_wins():
    assert play(GAME, *CAUGHT_LYING * 3).winners == (1,)
    assert play(f"{GAME}:short-game", *CAUGHT_LYING * 2).winners == (1,)


def test_every_challenge_costs_exactly_one_counter():
    def counters_and_challenges(table):
        return sum(table.scores) + sum("lifts the cup" in sentence for sentence in table.story)

    assert set(glimpses(GAME, 4, counters_and_challenges)) == {4 * 3}


def what_everyone_sees(position):
    table, question = position.table, position.question
    labels = [question.label(option) for option in question.options] if question.label else []
    on_the_table = (table.story, table.facts, table.turn_facts, table.rolled, table.aside)
    return repr((on_the_table, question.prompt, question.options, question.dice, labels))


@pytest.mark.parametrize("played", [0, 1, 2, 3, 5, 6])
def test_nothing_in_view_depends_on_the_dice_under_the_cup(played):
    views = set()
    for dice, _ in outcomes(5):
        answers = [(4, 4), "take-the-cup", 2, (1, 2), dice[:2], (5, 5, 5)]
        views.add(what_everyone_sees(play(GAME, dice, *answers[:played], players=3)))
    assert len(views) == 1


@pytest.mark.parametrize(("claim", "advice"), [((5, 5), "take-the-cup"), ((6,) * 5, "challenge")])
def test_advice_does_not_change_with_dice_that_the_seat_cannot_see(claim, advice):
    for dice, _ in outcomes(5):
        opened = play(GAME, dice, claim, players=3)
        passed_on = play(GAME, dice, (3, 3), "take-the-cup", 5, dice, claim, players=3)
        for position in (opened, passed_on):
            assert position.question.seat not in position.table.cups
            assert position.question.advice() == advice


def test_advice_beats_random_play():
    assert share_won_by_advice(GAME, players=2, games=40) > 0.9


@pytest.mark.parametrize("doubts_from", [(2, 2), (2, 2, 2), (2, 2, 2, 3, 3), (2, 2, 2, 2)])
def test_advice_beats_a_newcomer_who_lies_only_when_forced_and_doubts_high_claims(doubts_from):
    follow_advice = advised(Random(1))

    def answer(table, question):
        if isinstance(question, Choice) and question.seat == 1:
            if "challenge" in question.options:
                claim = next(past for past in reversed(table.answers) if past in CLAIMS)
                is_high = CLAIMS.index(claim) >= CLAIMS.index(doubts_from)
                return "challenge" if is_high else "take-the-cup"
            if question.options[-1] == CLAIMS[-1]:
                lowest = CLAIMS.index(question.options[0])
                return CLAIMS[max(lowest, claim_made_by(table.cups[1]))]
        return follow_advice(table, question)

    wins = sum(replay(game(GAME), 2, then=answer).winners == (0,) for _ in range(300))
    assert wins > 165
