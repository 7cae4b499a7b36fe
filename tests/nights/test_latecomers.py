"""Whoever arrives or leaves during a game of several plays is in, or out, from the next."""

import pytest

from games.nights.bunco import PlannedFours
from games.planning.honours import Record
from tests.matches.phone import Phone
from tests.nights.host import fresh, hosts, plan, post
from tests.nights.test_bunco import NAMES, awards, party, play_a_set, type_in
from tests.nights.test_in_play import edit, points, sit, win
from tests.pages import words_on

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("catalogue_read_once")]


def lesson(client, people=8, game="pig", **form):
    names = ",".join(NAMES[:people])
    return plan(client, games=game, only=1, table_size=2, minutes=40, names=names, **form)


def tables(night):
    plan = fresh(night).plan
    return {each.number: list(map(str, each.guests)) for each in plan.tables(plan.slots[0])}


def number(night, name):
    return next(guest.number for guest in fresh(night).plan.guests if guest.name == name)


def test_a_latecomer_takes_a_leavers_seat_from_the_next_set_and_both_keep_their_records(client):
    night = party(client)
    first = play_a_set(night, ["Amelia"])
    edit(client, night, "cancel", guest=number(night, "Amelia"))
    after_leaving = Phone(client, first.get_absolute_url()).press("Rematch").match.names
    assert ("Amelia" in after_leaving, "Stand-in" in after_leaving) == (False, True)
    edit(client, night, "join", name="Di")
    assert "From the next set of Bunco, Di plays at table" in words_on(client.get(hosts(night)))
    assert sorted(play_a_set(night, []).names) == sorted([*NAMES[1:12], "Di"])
    edit(client, night, "finish")
    assert awards(night)["Most buncos"] == (["Amelia"], 6)
    assert night.results.get().plays == 2


def test_a_thirteenth_opens_a_table_for_the_next_set_and_the_one_under_way_counts(client):
    night = party(client)
    play_a_set(night, [])
    under_way = sit(client, night)
    night.matches.filter(finished_at=None).update(revision=1)
    edit(client, night, "join", name="Di")
    slot = fresh(night).plan.slots[0]
    assert (sorted(slot.sizes), slot.plays, slot.minutes) == ([2, 3, 4, 4], 3, 115)
    assert (sit(client, night).match, under_way.match.counts) == (under_way.match, True)


def test_a_latecomer_to_a_lesson_in_pairs_makes_a_three_and_a_second_can_be_undone(client):
    night = lesson(client)
    before = tables(night)
    phones = {table: sit(client, night, table=table).enter(5) for table in before}
    edit(client, night, "join", name="Di")
    assert tables(night) == before | {1: [*before[1], "Di"]}
    edit(client, night, "join", name="Ed")
    assert edit(client, night, "undo").status_code == 302
    win(phones[1], before[1][0])
    assert points(night) == {before[1][0]: 3}
    assert sorted(phones[1].press("Rematch").match.names) == sorted([*before[1], "Di"])
    assert edit(client, night, "undo").status_code == 400


def test_two_latecomers_make_a_pair_of_their_own(client):
    night = lesson(client)
    before = tables(night)
    edit(client, night, "begin")
    edit(client, night, "join", name="Di, Ed")
    assert tables(night) == before | {5: ["Di", "Ed"]}


def test_a_pupil_whose_partner_leaves_stays_at_one_table_and_their_game_still_counts(client):
    night = lesson(client)
    before = tables(night)
    leaver, partner = before[2]
    phone = sit(client, night, table=2).enter(5)
    edit(client, night, "cancel", guest=number(night, leaver))
    assert tables(night) == before | {2: [partner]}
    assert "Table 2 has too few left for another game" in words_on(client.get(hosts(night)))
    assert "Too few are left" in win(phone, partner).press("Rematch").words
    assert points(night) == {partner: 3}
    assert client.get(hosts(night)).status_code == 200
    assert client.get(hosts(night, "print/")).status_code == 200


def test_a_table_whose_result_is_typed_takes_nobody(client):
    night = lesson(client, people=4)
    before = tables(night)
    post(client, night, "result", action="nobody", slot=1, table=1)
    edit(client, night, "join", name="Di")
    assert tables(night) == before | {2: [*before[2], "Di"]}


def test_with_no_dice_for_another_table_the_page_says_who_waits(client):
    night = plan(client, games="bunco", only=1, minutes=120, players=12, dice=9)
    edit(client, night, "begin")
    edit(client, night, "join", name="Di")
    assert "Bunco has begun, and goes on without Di." in words_on(client.get(hosts(night)))


def test_the_pad_and_the_typed_cards_crown_the_same_champion(client):
    night = party(client)
    for buncos in (["Amelia"], ["Isla"], ["Isla"]):
        play_a_set(night, buncos)
    records, from_the_pad = PlannedFours.find(fresh(night)).records, points(night)
    best = max((record.wins, record.feats) for record in records.values())
    totals = {str(night.plan.by_number[guest]): each[::2] for guest, each in records.items()}
    assert set(from_the_pad) == {name for name in totals if totals[name] == best}
    assert type_in(client, night, **totals).status_code == 302
    assert points(night) == from_the_pad


def test_the_rounds_that_someone_missed_are_not_losses(client):
    night = party(client)
    saw = client.get(hosts(night, "tallies/")).context["form"].stored_value("cards")
    form = {"saw-cards": saw, "sets": 3, "wins-1": 8, "wins-2": 4, "sets-2": 1}
    assert client.post(hosts(night, "tallies/"), form | {"sets-2": 4}).status_code == 400
    client.post(hosts(night, "tallies/"), form)
    assert PlannedFours.find(fresh(night)).records == {1: Record(8, 10), 2: Record(4, 2)}
    assert client.get(hosts(night, "tallies/")).context["form"]["sets-2"].value() == 1
