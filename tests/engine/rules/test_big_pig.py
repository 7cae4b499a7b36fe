from games.engine.rules import big_pig
from tests.engine.scoring_games import advice_wins, drawn_in, play_from, points_for
from tests.engine.script import play
from tests.shipped import GAMES


def test_every_printed_double_scores_what_the_page_says():
    *doubles, _ = GAMES["big-pig"].scoring_rows
    assert len(doubles) == 6
    for roll, worth in doubles:
        [dice] = drawn_in(roll)
        assert play("big-pig", dice, "hold").table.scores[0] == int(worth)
        assert points_for("big-pig", *dice) == int(worth)


def test_any_other_safe_roll_adds_its_total():
    assert play("big-pig", (2, 5), "roll", (6, 3), "hold").table.scores == [16, 0]


def test_the_25_for_two_1s_is_at_risk_but_the_bank_is_not():
    position = play_from([30, 0], "big-pig", (1, 1), "roll", (1, 4))
    assert (position.table.scores, position.question.seat) == ([30, 0], 1)


def test_banking_100_wins_at_once():
    assert not play_from([75, 99], "big-pig", (1, 1)).finished
    assert play_from([75, 99], "big-pig", (1, 1), "hold").winners == (0,)


def test_the_odds_say_to_hold_at_27():
    # Of 36 rolls, the safe ones add 265 in all, and 10 lose the turn.
    assert big_pig.RULES.odds().lesson.startswith("Hold at 27")


def test_advice_beats_random_play():
    assert advice_wins("big-pig", 300) > 0.6
