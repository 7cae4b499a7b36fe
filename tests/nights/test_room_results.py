"""A teacher ticks every table's winner on one page."""

import re

import pytest

from tests.nights.host import fresh, guests, hosts, plan_only
from tests.pages import words_on

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("catalogue_read_once")]


@pytest.fixture
def night(client):
    return plan_only(client, "pig", players=8, table_size=2)


def ticks(night, *tables, seat=0):
    seats = night.plan.slots[0].seats
    return {f"ticked-{table}": seats[table - 1][seat] for table in tables}


def shown(client, night):
    """The form as it would be sent with nothing changed."""
    page = client.get(hosts(night, "results/1/")).text
    form = dict(re.findall(r'name="(saw-\d+)" value="([^"]*)"', page))
    return form | dict(re.findall(r'name="(ticked-\d+)" value="(\d+)"\s+checked', page))


def save(client, night, form):
    return client.post(hosts(night, "results/1/"), form)


def winners(night):
    return {f"ticked-{each.table}": each.winners[0] for each in night.results.all() if each.winners}


def test_the_nights_page_has_one_link_and_the_results_are_saved_together(client, night):
    page = client.get(hosts(night)).text
    assert (hosts(night, "results/1/") in page, 'name="ticked"' in page) == (True, False)
    assert save(client, night, ticks(night, 1, 2)).status_code == 302
    assert (winners(night), fresh(night).is_over()) == (ticks(night, 1, 2), False)
    save(client, night, shown(client, night) | ticks(night, 3) | {"rest": 1})
    assert (winners(night), fresh(night).is_over()) == (ticks(night, 1, 2, 3), True)


def test_taking_a_tick_off_clears_that_result_alone(client, night):
    save(client, night, ticks(night, 1, 2))
    form = shown(client, night)
    del form["ticked-1"]
    save(client, night, form)
    assert winners(night) == ticks(night, 2)


def test_another_phones_results_stand_and_a_clash_is_shown_with_the_ticks_kept(client, night):
    form, theirs = shown(client, night), ticks(night, 1, 2, seat=1)
    save(client, night, theirs)
    refused = save(client, night, form | ticks(night, 2, 3))
    assert (refused.status_code, winners(night)) == (409, theirs)
    assert f"Saved: Player {theirs['ticked-2']}" in words_on(refused)
    assert len(re.findall(r"\schecked>", refused.text)) == 3
    save(client, night, form | ticks(night, 3))
    assert winners(night) == theirs | ticks(night, 3)


def test_what_cannot_be_saved_is_refused_whole(client, night):
    stranger = {"ticked-2": ticks(night, 3)["ticked-3"]}
    assert save(client, night, ticks(night, 1) | stranger).status_code == 409
    assert save(client, night, ticks(night, 1) | {"ticked-2": "x"}).status_code == 400
    assert client.get(hosts(night, "results/9/")).status_code == 404
    assert client.post(guests(night, "results/1/"), ticks(night, 1)).status_code == 403
    assert not night.results.exists()
