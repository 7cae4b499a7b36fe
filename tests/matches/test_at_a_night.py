"""What a night's matches do to its scoreboard."""

import pytest

from games.catalogue.candidates import candidate
from games.catalogue.score_sheets import sheet_for
from games.catalogue.variations import each_variation
from games.models import Game, Night
from tests.factories import GameFactory
from tests.matches.tables import play_out, points, sit, type_in, win
from tests.nights.host import fresh, guests, post
from tests.pages import words_on

pytestmark = pytest.mark.django_db
ANN, BO, CY = 1, 2, 3


def test_a_correction_and_an_undo_reach_the_scoreboard(client, plan):
    night = plan()
    phone = sit(client, night).enter(10, 20)
    first, second, _ = phone.match.names
    phone.press("End with this result", winner=1)
    assert points(night) == {second: 3}
    phone.correct(0, 0, 30)
    assert points(night) == {first: 3}
    phone.press("Undo").press("Undo")
    assert not night.results.exists()


def test_a_move_is_not_saved_without_its_result(client, plan, monkeypatch):
    phone = sit(client, plan())
    monkeypatch.setattr(Night, "record_result", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        win(phone, "Ann")
    assert (phone.match.revision, phone.match.finished_at) == (0, None)


def test_a_typed_result_stands_until_the_host_clears_it(client, plan):
    night = plan()
    phone = sit(client, night)
    type_in(client, night, CY)
    assert "The host has entered this table's result" in win(phone, "Ann").words
    phone.press("Undo")
    assert points(night) == {"Cy": 3}
    win(phone, "Bo")
    type_in(client, night, action="clear")
    assert points(night) == {"Bo": 3}
    type_in(client, night, action="clear")
    win(phone.reload().press("Undo"), "Ann")
    assert not points(night)


def test_of_several_plays_the_result_is_whoever_won_most(client, plan):
    night = plan(plays=3)
    phone = win(sit(client, night), "Ann")
    names = phone.match.names
    assert "played 1 of 3" in phone.words
    assert "Champion" not in words_on(client.get(guests(night)))
    win(phone.press("Rematch"), "Bo")
    assert phone.match.names == [*names[1:], names[0]]
    assert points(night) == {"Ann": 2, "Bo": 2}
    third = sit(client, night)
    assert third.match.names[0] == names[2]
    assert phone.press("Rematch").address == third.address
    win(third, "Bo")
    assert "Champion of the night Bo" in words_on(client.get(guests(night)))


def test_moving_on_to_another_game_gives_up_the_plays_left(client, plan):
    night = plan("pig,hog", plays=2)
    win(sit(client, night), "Ann")
    night.record_result(night.plan.slots[1].number, 1, [ANN])
    assert "Champion of the night Ann" in words_on(client.get(guests(night)))


@pytest.mark.parametrize("key", ["buck-dice", "buck-dice:slam", "aces:last-ace-loses"])
def test_with_only_a_loser_everyone_else_gets_a_point(client, plan, key):
    night = plan(key)
    loser = play_out(sit(client, night, "screen")).result.partition(" loses")[0]
    assert points(night) == dict.fromkeys({"Ann", "Bo", "Cy"} - {loser}, 1)
    assert f"{loser} lost." in words_on(client.get(guests(night)))


def test_having_only_a_loser_is_read_from_the_sheet_and_never_from_words():
    GameFactory(win="Be first to 40. A double loses your turn.")
    GameFactory(sheet="counters", unit="dice", low_wins=True, ending="first-empty")
    editions = [each for game in Game.objects.all() for each in [game, *each_variation(game)]]
    planned = {each.key for each in editions if candidate(each).outcome == "loser"}
    assert planned == {each.key for each in editions if sheet_for(each, 3).has_one_loser}
    assert {key for key in planned if not key.startswith("buck-dice")} == {"aces:last-ace-loses"}


def test_petals_is_marked_as_played_and_scores_nothing(client, plan):
    night = plan("petals-around-the-rose")
    win(sit(client, night), "Ann")
    assert night.results.get().winners == []


def test_a_night_for_one_is_scored(client, plan):
    night = plan("yacht", players=1)
    play_out(sit(client, night, "screen"))
    assert points(night) == {"Player 1": 3}


def test_a_match_still_counts_when_people_come_and_go(client, plan):
    night = plan()
    phone = sit(client, night).enter(5)
    post(client, night, "edit", action="cancel", guest=CY)
    post(client, night, "edit", action="count", players=3)
    newcomer = fresh(night).plan.present[-1]
    assert (newcomer.name, newcomer.number != CY) == ("", True)
    win(phone, "Bo", "Cy")
    assert points(night) == {"Bo": 2, "Cy": 2}


@pytest.mark.parametrize("change", ["swap", "remove"])
def test_a_match_goes_on_when_its_place_in_the_plan_has_gone(client, plan, change):
    night = plan("pig,hog", players=6)
    phone = sit(client, night).enter(5)
    form = {"action": change, "slot": night.plan.slots[0].number}
    assert post(client, night, "edit", **form).status_code == 409
    assert post(client, night, "edit", **form, confirmed=1).status_code == 302
    first = phone.match.names[0]
    assert win(phone.enter(6), first).result == f"{first} wins."
    assert phone.press("Rematch").status == 200
    assert not night.results.exists()


def test_a_result_follows_corrections_after_its_game_leaves_the_plan(client, plan):
    night = plan("pig,hog")
    phone = sit(client, night).enter(10, 20).press("End with this result", winner=1)
    post(client, night, "edit", action="remove", slot=night.plan.slots[0].number)
    phone.correct(0, 0, 30)
    assert points(night) == {phone.match.names[0]: 3}
