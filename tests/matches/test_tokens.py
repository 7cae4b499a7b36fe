"""Pads that are tapped: counters, tracks and things to cross off."""

import pytest


@pytest.mark.parametrize(
    ("key", "players", "each"),
    [("mia", 3, 6), ("dudo", 2, 5), ("catch-up", 4, 0), ("zanzibar", 2, 15), ("zanzibar", 3, 20)],
)
def test_counters_start_where_the_rules_say(pad, key, players, each):
    assert pad(key, players).totals == [each] * players


def test_the_turn_passes_over_players_who_are_out_and_the_last_one_in_wins(pad):
    phone = pad("mexico", 3).send(do="count", seat=1, points=0)
    assert "One fewer for Bo" not in phone.buttons
    assert "Cy's turn" in phone.press("Next player").words
    for _ in range(3):
        phone.press("One fewer for Ann")
    assert phone.result == "Cy wins."
    assert not phone.press("One more for Ann").result


def test_nobody_can_hold_fewer_than_none(pad):
    phone = pad("mia", 3).send(do="count", seat=0, points=-1)
    assert "fewer than 0 lives" in phone.words
    assert phone.totals == [6, 6, 6]


def test_players_who_run_out_together_share_the_win(pad):
    phone = pad("help-your-neighbor", 3).send(do="count", seat=2, points=0)
    assert phone.send(do="count", seat=0, points=0).match.winners == [0, 2]


def test_the_last_ace_can_leave_one_loser(pad):
    phone = pad("aces:last-ace-loses", 3)
    for seat, held in enumerate([0, 1, 0]):
        phone.send(do="count", seat=seat, points=held)
    assert phone.press("End with this result").result.startswith("Bo loses")


def test_a_track_moves_to_the_tapped_square_and_steps_back_off_it(pad):
    phone = pad("centennial").press("5")
    assert phone.totals == [5, 0]
    assert phone.press("5").totals == [4, 0]
    assert phone.send(do="cross", seat=1, row=22).result == "Bo wins."


def test_numbers_are_crossed_off_out_of_turn_and_can_be_put_back(pad):
    phone = pad("spider", 3).send(do="cross", seat=2, row=4)
    assert phone.totals == [0, 0, 1]
    assert phone.send(do="cross", seat=2, row=4).totals == [0, 0, 0]


def test_shut_the_box_goes_to_the_lowest_sum_left_and_alone_only_a_shut_box_wins(pad):
    phone = pad("shut-the-box").press("1").press("2").send(do="cross", seat=1, row=8)
    assert (phone.totals, phone.leaders) == ([42, 36], [1])
    alone = pad("shut-the-box", 1).press("9").press("End with this result")
    assert (alone.result, alone.match.winners) == ("Ann finishes with a score of 36.", [])


def test_a_beetle_has_a_square_for_every_part(pad):
    assert pad("beetle").buttons.count("3 Leg") == 2 * 6


def test_a_game_that_keeps_no_score_can_end_with_no_winner(pad):
    phone = pad("petals-around-the-rose", 3).press("End with this result")
    assert phone.result == "The game is over, with no winner."
