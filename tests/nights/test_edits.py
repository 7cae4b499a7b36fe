import pytest

from tests.nights.host import fresh, guests, hosts, keys_of, plan, post, slot_of
from tests.pages import slugs_on, words_on

pytestmark = pytest.mark.django_db


@pytest.fixture
def night(client):
    return plan(
        client,
        names="Ann, Bo, Cy",
        minutes=120,
        games="knock-out,spider",
        without="one-o-five,dudo,catch-up",
    )


def test_a_variation_and_a_number_of_plays_can_be_chosen(client, night):
    number = slot_of(night, "knock-out").number
    post(client, night, "edit", action="vary", slot=number, variation="out-on-six", plays=2)
    slot = slot_of(night, "knock-out")
    assert (slot.game.key, slot.plays) == ("knock-out:ten-rounds:out-on-six", 2)
    assert "Play it twice." in client.get(guests(night)).text


def test_games_are_added_moved_released_and_removed(client, night):
    post(client, night, "edit", action="add", game="one-o-five:short-game")
    added, place = slot_of(night, "one-o-five"), keys_of(night).index("one-o-five:short-game")
    post(client, night, "edit", action="earlier", slot=added.number)
    assert keys_of(night)[place - 1] == added.game.key
    post(client, night, "edit", action="release", slot=added.number)
    assert (added.kept, slot_of(night, "one-o-five").kept) == (True, False)
    post(client, night, "edit", action="remove", slot=added.number)
    assert "one-o-five" not in slugs_on(client.get(hosts(night)))


@pytest.mark.parametrize(
    ("form", "message"),
    [
        ({"action": "dance"}, "Give keep, release"),
        ({}, "Action: This is needed."),
        ({"action": "swap"}, "This is needed."),
        ({"action": "swap", "slot": 999}, "no longer in the plan"),
        ({"action": "swap", "slot": "9" * 30}, "Give a whole number"),
        ({"action": "add", "game": "spider"}, "Spider is already in the plan."),
        ({"action": "add", "game": "catch-up"}, "Catch Up needs at least 4 players."),
        ({"action": "add", "game": "pgi"}, "Did you mean pig?"),
        ({"action": "vary", "slot": 1, "variation": "out-on-six,out-on-eight"}, "cannot be played"),
        ({"action": "vary", "slot": 2, "plays": 30}, "there is no room"),
        ({"action": "count", "players": 2}, "3 names for 2 players"),
        ({"action": "cancel", "guest": 9}, "not on the list"),
    ],
)
def test_a_refused_edit_says_why_and_changes_nothing(client, night, form, message):
    page = post(client, night, "edit", **form)
    assert page.status_code == 400
    assert message in words_on(page)
    assert (fresh(night).revision, fresh(night).plan) == (1, night.plan)


def test_a_stale_edit_shows_the_current_plan_and_keeps_what_was_chosen(client, night):
    post(client, night, "edit", action="remove", slot=slot_of(night, "spider").number)
    current = fresh(night).plan
    night.edits.all().delete()  # as when the page is more edits behind than a night keeps
    page = post(client, night, "edit", revision=1, action="add", game="dudo")
    assert page.status_code == 409
    assert "changed in another tab" in page.text
    assert slugs_on(page) == [slot.game.slug for slot in current.slots]
    assert '<option value="dudo" selected>' in page.text
    assert fresh(night).plan == current


def test_stale_details_keep_the_typed_names_and_save_at_the_second_try(client, night):
    post(client, night, "edit", action="cancel", guest=3)
    form = {"names": "Ann\nBo\nCy\nDi", "minutes": 120}
    page = post(client, night, "details", revision=1, **form)
    assert page.status_code == 409
    assert "Cy\nDi</textarea>" in page.text
    assert "Names is now Ann and Bo. You typed Ann, Bo, Cy and Di." in words_on(page)
    assert fresh(night).plan.names == ["Ann", "Bo"]
    post(client, night, "details", revision=1, **form, **dict(page.context["form"].saw_fields()))
    assert fresh(night).plan.names == ["Ann", "Bo", "Cy", "Di"]


def test_a_mistake_in_stale_details_does_not_let_them_through(client, night):
    post(client, night, "edit", action="cancel", guest=3)
    page = post(client, night, "details", revision=1, names="Ann", minutes="")
    again = dict(page.context["form"].saw_fields()) | {"names": "Ann", "minutes": 120}
    assert post(client, night, "details", **again).status_code == 409


def test_details_that_nothing_fits_leave_the_night_as_it_was(client, night):
    page = post(client, night, "details", players=50, minutes=60, dice=1, title="Changed")
    assert "The smallest change is to" in page.text
    assert (fresh(night).title, fresh(night).plan) == ("", night.plan)


def test_a_lower_head_count_than_there_are_names_asks_who_is_missing(client, night):
    page = post(client, night, "details", players=2, names="Ann, Bo, Cy", minutes=120)
    assert "Take off the name" in page.text


def test_the_chosen_player_is_the_one_taken_off(client):
    night = plan(client, names="Ann", players=4)
    post(client, night, "edit", action="cancel", guest=2)
    assert list(map(str, fresh(night).plan.present)) == ["Ann", "Player 3", "Player 4"]


def test_ruling_out_a_kept_game_takes_it_off_and_says_so(client, night):
    post(client, night, "details", names="Ann, Bo, Cy", minutes=120, without="spider")
    page = client.get(hosts(night))
    assert "spider" not in slugs_on(page)
    assert "Spider is ruled out. It is left out." in page.text


def test_opening_the_address_of_a_refused_edit_leads_back_to_the_night(client, night):
    assert client.get(hosts(night, "edit/?action=shuffle")).url == hosts(night)
    assert fresh(night).revision == 1


def test_picks_too_hard_for_the_youngest_are_swapped_with_one_button(client):
    night = plan(client, players=4, minutes=60, age=5, games="threes,game-of-six,beetle")
    assert "2 of these games may not suit your group" in client.get(hosts(night)).text
    assert "may not suit" not in client.get(f"/nights/{night.guest_key}/").text
    post(client, night, "edit", action="suit")
    after = fresh(night).plan
    assert all(slot.game.min_age <= 5 for slot in after.slots)
    assert slot_of(night, "beetle").kept
    assert 48 <= after.minutes <= 60
    assert "may not suit" not in client.get(hosts(night)).text
    assert "suits your group" in post(client, night, "edit", action="suit").text


def test_a_pick_too_hard_for_the_youngest_is_the_first_to_make_way(client):
    night = plan(client, players=4, minutes=45, age=5, games="yacht,beetle")
    wanted = [slot.game.slug for slot in night.plan.slots if slot.kept]
    assert wanted == ["beetle"]
