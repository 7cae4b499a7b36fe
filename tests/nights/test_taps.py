"""A night's taps are applied once, and its open pages follow it cheaply."""

import re

import pytest
from django.test import Client

from tests.nights.host import fresh, guests, hosts, keys_of, plan_only, post, slot_of
from tests.pages import words_on

pytestmark = pytest.mark.django_db


@pytest.fixture
def night(client):
    return plan_only(client, "pig,hog,yacht", names="Ann, Bo")


def test_a_repeated_edit_is_a_success_and_is_made_once(client, night):
    first, second, third = keys_of(night)
    tap = {"tap": "a", "action": "later", "slot": night.plan.slots[0].number}
    replies = [post(client, night, "edit", **tap) for _ in range(2)]
    assert [(reply.status_code, reply["Tap"]) for reply in replies] == [(302, "saved")] * 2
    assert keys_of(night) == [second, first, third]


def test_a_refused_tap_is_not_remembered_and_disturbs_no_page(client, night):
    stamp = fresh(night).stamp
    assert post(client, night, "edit", tap="a", action="remove", slot=99).status_code >= 400
    assert (fresh(night).stamp, night.taps.count()) == (stamp, 0)


def test_starting_and_ending_a_match_both_reach_the_nights_pages(client, night):
    stamps = [fresh(night).stamp]
    table = hosts(night, f"play/{slot_of(night, 'pig').number}/1/")
    match = client.post(table, {"mode": "pad"}).url
    stamps.append(fresh(night).stamp)
    client.post(match, {"revision": 0, "do": "end", "winner": 0})
    assert len({*stamps, fresh(night).stamp}) == 3


def test_guests_share_one_drawing_but_not_a_token(client, night, django_assert_num_queries):
    first, second = (Client(enforce_csrf_checks=True) for _ in range(2))
    first.get(guests(night, "live/"), {"seen": "old"})
    with django_assert_num_queries(2):
        page = second.get(guests(night, "live/"), {"seen": "older"}).text
    assert night.host_key not in page
    token = re.search(r'name="csrfmiddlewaretoken" value="(\w+)"', page)[1]
    table = guests(night, f"play/{slot_of(night, 'pig').number}/1/")
    form = {"mode": "pad", "csrfmiddlewaretoken": token}
    assert [each.post(table, form).status_code for each in (first, second)] == [403, 302]

    night.record_result(slot_of(night, "pig").number, 1, [2])
    assert "Pig: Bo won." in words_on(first.get(guests(night, "live/"), {"seen": "old"}))
