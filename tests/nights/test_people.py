"""Who is who at a night, as people leave, join and are renamed."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.models import Game, Guest, Night, Result, ResultPlayer
from games.nights.pack.document import Pack
from games.printing.options import PrintOptions
from tests.factories import GameFactory
from tests.matches.phone import Phone
from tests.nights.host import CLASS, fresh, guests, hosts, plan_only, post
from tests.pages import words_on

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("catalogue_read_once")]
MUM, MARK, CATHERINE = 1, 2, 3
PIG, HOG, FIFTY = 1, 2, 3


@pytest.fixture
def night(client):
    """Mum has won Pig, and Mark has won Hog."""
    night = plan_only(client, "pig,hog,fifty", names="Mum, Mark, Catherine")
    night.record_result(PIG, 1, [MUM])
    night.record_result(HOG, 1, [MARK])
    return night


def points(night):
    night = fresh(night)
    return {str(row.guest): row.points for row in night.standings(night.results.all())}


def edit(client, night, action, **form):
    return post(client, night, "edit", action=action, **form)


def paste(client, night, names, **form):
    response = post(client, night, "details", names=names, minutes=600, **form)
    assert response.status_code == 302, words_on(response)
    return Phone(client, hosts(night))


def sit(client, night, slot=FIFTY):
    return Phone(client, client.post(hosts(night, f"play/{slot}/1/"), {"mode": "pad"}).url)


def test_marks_wins_stay_with_mark_when_mary_takes_his_place_on_the_list(client, night):
    page = paste(client, night, "Mum, Mary, Catherine")
    assert points(night) == {"Mum": 3, "Mark": 3, "Mary": 0, "Catherine": 0}
    assert "Mark is off the list. Mary has joined." in page.words
    edit(client, night, "not-started", slot=FIFTY)
    assert fresh(night).plan.slot(FIFTY).seats == ((MUM, CATHERINE, 4),)
    assert "Hog: Mark won." in page.words


def test_alice_keeps_mums_wins_her_seats_and_her_place_in_a_match(client, night):
    match, before = sit(client, night), fresh(night).plan
    Phone(client, hosts(night)).press("Rename them", guest=MUM, name="  Alice ")
    assert points(night) == {"Alice": 3, "Mark": 3, "Catherine": 0}
    assert fresh(night).plan.slots == before.slots
    assert match.press("End with this result", winner=0).result == "Alice wins."
    assert points(night)["Alice"] == 6
    assert "Mum" not in words_on(client.get(guests(night)))


def test_on_a_new_list_a_like_name_is_still_another_person(client, night):
    paste(client, night, "Alice, Mark Lee, Catherine")
    assert points(night) == {"Mum": 3, "Mark": 3, "Alice": 0, "Mark Lee": 0, "Catherine": 0}


def test_a_list_in_another_order_or_case_is_the_same_people(client, night):
    paste(client, night, "catherine\nMARK\nMum")
    assert points(night) == {"Mum": 3, "MARK": 3, "catherine": 0}


def test_leaving_and_joining_are_not_a_renaming(client, night):
    edit(client, night, "cancel", guest=MARK)
    page = Phone(client, hosts(night)).press("Add them", name="Marc")
    assert "Marc has joined." in page.words
    assert points(night) == {"Mum": 3, "Mark": 3, "Catherine": 0, "Marc": 0}
    edit(client, night, "not-started", slot=FIFTY)
    plan = fresh(night).plan
    assert [str(guest) for guest in plan.tables(plan.slot(FIFTY))[0].guests] == plan.names


def test_someone_who_comes_back_has_their_points_and_a_twin_does_not(client, night):
    edit(client, night, "cancel", guest=MARK)
    page = Phone(client, hosts(night)).press("Add them", name="Mark")
    assert "Mark is back, with the same points as before." in page.words
    assert "Mark (2) and Di have joined." in page.press("Add them", name="Mark, Di").words
    assert points(night) == {"Mum": 3, "Mark": 3, "Catherine": 0, "Mark (2)": 0, "Di": 0}


def test_a_numbered_player_who_left_does_not_hand_their_wins_to_the_next(client):
    night = plan_only(client, "pig,hog", players=3)
    night.record_result(PIG, 1, [3])
    Phone(client, hosts(night)).press("Take them off", guest=3)
    edit(client, night, "count", players=3)
    assert points(night) == {"Player 3": 3, "Player 1": 0, "Player 2": 0, "Player 4": 0}
    assert fresh(night).plan.by_number[3].away


def test_someone_who_leaves_before_playing_is_not_kept(client):
    night = plan_only(client, "pig", names="Ann, Bo, Cy")
    edit(client, night, "cancel", guest=3)
    assert list(night.guests.values_list("name", flat=True)) == ["Ann", "Bo"]


@pytest.mark.parametrize(
    ("form", "message"),
    [
        ({"action": "rename", "guest": MUM, "name": "mark"}, "This night already has Mark."),
        ({"action": "rename", "guest": 9, "name": "Al"}, "not on the list"),
        ({"action": "rename", "name": "Al"}, "Whose name: This is needed."),
        ({"action": "rename", "guest": MUM, "name": " \u200b "}, "New name: This is needed."),
        ({"action": "rename", "guest": MUM, "name": "A" * 61}, "longer than 60 letters"),
        ({"action": "join", "name": "A\0l"}, "Null characters"),
        ({"action": "join", "name": "Al," * 98}, "at most 100 people"),
        ({"action": "join"}, "Their name: This is needed."),
    ],
)
def test_a_refused_change_of_people_says_why_and_changes_nothing(client, night, form, message):
    before = fresh(night).plan
    page = post(client, night, "edit", **form)
    assert (page.status_code, fresh(night).plan) == (400, before)
    assert message in words_on(page)


@pytest.mark.parametrize("button", ["Add them", "Rename them"])
def test_a_second_tab_keeps_what_was_typed_and_a_repeat_counts_once(client, night, button):
    stale = Phone(client, hosts(night))
    edit(client, night, "rename", guest=MUM, name='Al "<b>')
    assert stale.press(button, guest=MUM, name='al "<b>').status == 409
    assert stale.response.text.count('value="al &quot;&lt;b&gt;"') == 1
    stale.press(button, guest=MUM, name="Al")
    once = fresh(night).plan
    assert client.post(hosts(night, "edit/"), stale.sent).status_code == 302
    assert (fresh(night).plan, once.names.count("Al")) == (once, 1)


def test_checking_a_pasted_list_saves_nothing_and_does_not_let_a_stale_form_through(client, night):
    revision = fresh(night).revision
    edit(client, night, "cancel", guest=MARK)
    page = post(client, night, "details", revision=revision, names="Al", minutes=9, check_names=1)
    assert page.status_code == 200
    again = dict(page.context["form"].saw_fields()) | {"names": "Al", "minutes": 9}
    assert post(client, night, "details", **again).status_code == 409
    assert fresh(night).plan.names == ["Mum", "Catherine"]


def test_a_night_read_just_before_someone_leaves_still_has_a_whole_plan(client):
    night = fresh(plan_only(client, "pig", names="Ann, Bo, Cy"))
    edit(client, night, "cancel", guest=3)
    assert [str(guest) for guest in night.order[0].tables[0].guests] == ["Ann", "Bo"]


def test_a_result_points_to_its_game_and_outlives_it(admin_client):
    game = GameFactory(name="Teapot")
    night = plan_only(admin_client, "teapot,pig", names="Ann, Bo")
    assert night.record_result(1, 1, [2]).game == game
    edit(admin_client, night, "remove", slot=1)
    admin_client.post(f"/admin/games/game/{game.pk}/delete/", {"post": "yes"})
    assert (Game.objects.filter(slug="teapot").count(), night.results.get().game) == (0, None)
    assert "Teapot: Bo won." in words_on(admin_client.get(guests(night)))


def test_deleting_a_night_takes_its_people_and_its_matches(client, night):
    match = sit(client, night)
    post(client, night, "delete")
    assert not any(model.objects.exists() for model in (Night, Guest, Result, ResultPlayer))
    assert match.press("End with this result", winner=1).status == 404


def test_pages_polls_and_the_pack_take_no_more_queries_for_a_larger_night(client):
    def queries(names):
        night = plan_only(client, "pig,hog", names=",".join(names))
        for table, seats in enumerate(night.plan.slot(PIG).seats, 1):
            night.record_result(PIG, table, seats[:1])
            client.post(hosts(night, f"play/{HOG}/{table}/"), {"mode": "pad"})
        stamp = client.get(hosts(night)).context["stamp"]
        pages = ["", "live/", f"live/?seen={stamp}", "details/", f"play/{HOG}/1/"]
        addresses = [hosts(night, page) for page in pages]
        addresses += ["/nights/new/", night.matches.first().get_absolute_url()]
        counts = []
        for address in addresses:
            with CaptureQueriesContext(connection) as captured:
                assert client.get(address).status_code in (200, 204)
            counts.append(len(captured))
        with CaptureQueriesContext(connection) as captured:
            Pack(fresh(night), PrintOptions(scores=True), "http://example.test/").document()
        return [*counts, len(captured)]

    small = queries(CLASS[:2])
    assert queries(CLASS) == small
    assert small[2] == 1  # an idle poll
