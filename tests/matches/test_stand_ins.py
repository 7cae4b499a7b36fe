"""Bunco at a night, where stand-ins make up the fours."""

import pytest

from games.models import Match, Seat
from tests.matches.phone import Phone
from tests.matches.tables import play_out, points, sit, win

pytestmark = pytest.mark.django_db


def test_bunco_is_one_match_for_the_room_and_a_stand_in_cannot_win(client, plan):
    night = plan("bunco:short-game", players=11, plays=2)
    phone = sit(client, night)
    stand_in = phone.match.names.index("Stand-in")
    assert (len(phone.match.names), phone.match.guests[stand_in]) == (12, None)
    phone.send(do="score", row=0, seat=0, points=5, won=1).reload()
    win(phone, "Stand-in")
    assert points(night) == {phone.match.names[0]: 3}
    on_screen = play_out(sit(client, night, "screen")).match
    assert [on_screen.names[seat] for seat in on_screen.computers] == ["Stand-in"]
    assert night.results.get().plays == 2


def test_a_stand_in_with_the_best_record_does_not_lead_or_win_on_the_pad(client, plan):
    phone = sit(client, plan("bunco:short-game", players=3))
    assert phone.match.names[3] == "Stand-in"
    assert phone.enter(5, 9, 7, 21).leaders == [1]
    assert phone.enter(0, 0, 0, 21, 0, 0, 0, 21).result == f"{phone.match.names[1]} wins."


def test_a_stand_in_with_the_best_record_does_not_win_on_screen(client, plan, load_dice):
    phone = sit(client, plan("bunco:short-game", players=3), "screen")
    miss = (4, 5, 6)
    load_dice(*(1, 5, 6), *miss * 3, 1, 1, 1, *miss * 2, 2, 2, 2, *miss, 3, 3, 3)
    match = play_out(phone).match
    assert (match.scores, match.winners) == ([0, 0, 0, 3], [0])
    assert phone.reload().result == f"{match.names[0]} wins."


def test_a_bunco_rematch_can_be_won_after_all_its_guests_have_left_the_night(client, plan):
    phone = sit(client, plan("bunco:short-game", players=4), "screen")
    Seat.objects.update(guest=None)
    Match.objects.update(counts=False)
    rematch = Phone(client, phone.match.play_again().get_absolute_url())
    assert play_out(rematch).match.winners
