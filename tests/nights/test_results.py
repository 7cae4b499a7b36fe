from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from django.db import connection
from django.test import Client
from django.utils import timezone

from games.models import Night
from games.planning.obstacles import PlanError
from tests.nights.host import CLASS, fresh, guests, hosts, keys_of, plan, post, slot_of
from tests.pages import slugs_on, words_on

pytestmark = pytest.mark.django_db
ANN, BO, CY = 1, 2, 3


@pytest.fixture
def night(client):
    return plan(
        client, names="Ann, Bo, Cy", minutes=90, games="spider,buck-dice,petals-around-the-rose"
    )


def enter(client, night, slug, ticked=(), **form):
    usual = {"slot": slot_of(night, slug).number, "table": 1, "action": "save", "ticked": ticked}
    return post(client, night, "result", **usual | form)


def points(night):
    night = fresh(night)
    return {str(row.guest): row.points for row in night.standings(night.results.all())}


def test_winners_a_loser_and_no_winner_reach_the_guests_scoreboard(client, night):
    enter(client, night, "spider", [ANN, BO])
    enter(client, night, "buck-dice", [ANN])
    enter(client, night, "petals-around-the-rose", action="nobody")
    assert points(night) == {"Bo": 3, "Ann": 2, "Cy": 1}
    words = words_on(client.get(guests(night)))
    assert "Spider: Ann and Bo shared the win." in words
    assert "Buck Dice: Ann lost." in words
    assert "Petals Around the Rose: no winner." in words
    assert "Champion" not in words


def test_the_last_result_or_ending_early_crowns_the_champion(client, night):
    enter(client, night, "spider", [CY])
    post(client, night, "edit", action="finish")
    assert "Champion of the night Cy" in words_on(client.get(guests(night)))
    post(client, night, "edit", action="resume")
    assert "Champion" not in words_on(client.get(guests(night)))
    for slot in night.plan.slots:
        night.record_result(slot.number, 1, [ANN, CY] if slot.game.slug == "spider" else [])
    assert "Champions of the night Ann and Cy" in words_on(client.get(guests(night)))


def test_each_table_has_its_own_result_and_bunco_one_for_the_room(client):
    night = plan(client, names=",".join(CLASS[:12]), minutes=120, games="spider,bunco")
    spider, bunco = slot_of(night, "spider"), slot_of(night, "bunco")
    for table, seats in enumerate(spider.seats, 1):
        enter(client, night, "spider", seats[:1], table=table)
    enter(client, night, "bunco", [bunco.seats[0][0], bunco.seats[2][0]])
    assert sum(points(night).values()) == 3 + 3 + 2 + 2
    assert enter(client, night, "bunco", [1], table=2).status_code == 400


@pytest.mark.parametrize(
    ("slug", "form", "message"),
    [
        ("spider", {}, "Tick who won"),
        ("spider", {"ticked": [9]}, "Only those who played"),
        ("buck-dice", {"ticked": [9]}, "Only those who played"),
        ("spider", {"ticked": ["²"]}, "Give players' numbers"),
        ("spider", {"ticked": [1], "table": 2}, "Spider has no table 2."),
        ("petals-around-the-rose", {"ticked": [1]}, "Nobody wins"),
    ],
)
def test_a_result_that_cannot_be_is_refused(client, night, slug, form, message):
    page = enter(client, night, slug, **form)
    assert page.status_code == 400
    assert message in words_on(page)
    assert not night.results.exists()


def test_a_result_is_replaced_only_by_someone_who_has_seen_it(client, night):
    enter(client, night, "spider", [ANN])
    assert enter(client, night, "spider", [ANN]).status_code == 302  # a double tap
    page = enter(client, night, "spider", [BO])
    assert page.status_code == 409
    assert 'value="2" checked' in page.text
    assert points(night)["Ann"] == 3
    enter(client, night, "spider", [BO], saw=night.results.get().stamp)
    assert points(night) == {"Bo": 3, "Ann": 0, "Cy": 0}


def test_results_survive_later_changes_to_the_plan(client, night):
    spider = slot_of(night, "spider").number
    enter(client, night, "spider", [CY])
    post(client, night, "edit", action="later", slot=spider)
    post(client, night, "edit", action="shuffle")
    post(client, night, "edit", action="cancel", guest=CY)
    post(client, night, "edit", action="rename", guest=ANN, name="Anne")
    post(client, night, "details", names="Anne, Bo, Di", minutes=100)
    post(client, night, "edit", action="remove", slot=spider)
    assert "spider" not in keys_of(night)
    assert points(night) == {"Cy": 3, "Anne": 0, "Bo": 0, "Di": 0}
    assert "Spider: Cy won. No longer in the plan." in words_on(client.get(hosts(night)))
    with pytest.raises(PlanError, match="no longer in the plan"):
        night.record_result(spider, 1, [ANN])


def test_clearing_a_result_leaves_the_game_to_those_who_played_it(client, night):
    enter(client, night, "spider", [CY])
    post(client, night, "edit", action="count", players=4)
    assert slot_of(night, "spider").sizes == (3,)
    enter(client, night, "spider", action="clear", saw=night.results.get().stamp)
    assert slot_of(night, "spider").sizes == (3,)
    assert not night.results.exists()


def test_polling_is_quiet_until_something_changes(client, night):
    def poll(page):
        return client.get(guests(night, "live/"), {"seen": page.context["stamp"], "revision": 1})

    page = client.get(guests(night))
    assert poll(page).status_code == 204
    enter(client, night, "spider", [BO])
    assert "Spider: Bo won." in words_on(poll(page))
    assert slugs_on(poll(page)) == slugs_on(page)
    post(client, night, "edit", action="remove", slot=slot_of(night, "buck-dice").number)
    assert slugs_on(poll(page)) == slugs_on(client.get(guests(night)))


def test_the_plan_says_what_is_next_and_how_late_it_is(client, night):
    first, second, *_ = night.plan.slots
    post(client, night, "edit", action="begin", utc_offset=0)
    assert "On time" in client.get(guests(night)).text
    Night.objects.update(began=timezone.now() - timedelta(minutes=first.minutes + 20))
    night.record_result(first.number, 1, [])
    words = words_on(client.get(guests(night)))
    assert f"Now playing {second.game.title}" in words
    assert "Running about 20 minutes late." in words


@pytest.mark.django_db(transaction=True)
def test_at_the_same_moment_every_result_and_one_edit_are_kept(client):
    night = plan(client, players=28, games="spider")
    spider = slot_of(night, "spider")
    last = next(slot for slot in night.plan.slots if slot != spider)

    def record_and_edit(table):
        try:
            fresh(night).record_result(spider.number, table, spider.seats[table - 1][:1])
            form = {"revision": 1, "action": "remove", "slot": last.number, "tap": table}
            return post(Client(), night, "edit", **form).status_code == 302
        finally:
            connection.close()

    with ThreadPoolExecutor(5) as pool:
        assert sum(pool.map(record_and_edit, range(1, 6))) == 1
    assert night.results.count() == 5


def test_a_big_rooms_result_forms_come_when_asked_for_and_stay_until_done(client):
    night = plan(client, players=100, games="spider")
    spider = slot_of(night, "spider")
    assert 'name="ticked"' not in client.get(hosts(night)).text
    assert client.get(hosts(night, f"?results={spider.number}")).text.count('name="ticked"') == 100
    saved = enter(client, night, "spider", spider.seats[0][:1])
    assert client.get(saved.url).text.count('name="ticked"') == 100
    assert f"Results from 1 of {len(spider.seats)} tables" in client.get(hosts(night)).text
