"""A night in play is safe: from latecomers, slips and rematches."""

import re

import pytest

from games.models import Group
from games.nights.editing import editing, recording, revise
from games.nights.models import MOST_EDITS
from tests.matches.phone import Phone
from tests.nights.host import CLASS, fresh, guests, hosts, keys_of, plan_only, post
from tests.pages import words_on

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("catalogue_read_once")]
ANN, BO, CY = 1, 2, 3
PIG, HOG = 1, 2


@pytest.fixture
def night(client):
    return pig_then_hog(client)


def pig_then_hog(client, **people):
    night = plan_only(client, "pig,hog", **people or {"names": "Ann, Bo, Cy"})
    with editing(night) as draft:
        draft.slots.sort(key=lambda slot: slot.number)
    return night


def edit(client, night, action, **form):
    return post(client, night, "edit", action=action, **form)


def sit(client, night, slot=PIG, table=1):
    return Phone(client, client.post(hosts(night, f"play/{slot}/{table}/"), {"mode": "pad"}).url)


def win(phone, name):
    return phone.reload().press("End with this result", winner=phone.match.names.index(name))


def points(night):
    night = fresh(night)
    standings = night.standings(night.results.all())
    return {str(row.guest): row.points for row in standings if row.points}


def everything(night):
    night = fresh(night)
    plan = night.plan
    return (
        plan.brief,
        plan.guests,
        plan.slots,
        night.title,
        night.start,
        night.began,
        night.is_over(),
    )


def test_latecomers_wait_for_the_next_game_and_the_one_under_way_counts(client):
    night = pig_then_hog(client, players=6)
    phone, before = sit(client, night).enter(5), night.plan.slot(PIG)
    page = Phone(client, hosts(night)).press("Add them", name="Di, Ed")
    assert "Pig has begun, and goes on without Di and Ed." in page.words
    assert fresh(night).plan.slot(PIG).seats == before.seats
    assert len(fresh(night).plan.slot(HOG).players) == 8
    win(phone, "Player 2")
    assert points(night) == {"Player 2": 3}


def test_nobody_in_a_class_changes_table_however_people_come_and_go(client):
    night = plan_only(client, "pig,hog", names=",".join(CLASS))
    before = night.plan.slot(PIG).seats
    phone = sit(client, night, table=5).enter(5)
    edit(client, night, "join", name="Al, Bea, Cal, Dot")
    for leaver in (before[4][0], *before[0][:3]):
        edit(client, night, "cancel", guest=leaver)
    post(client, night, "details", names=",".join(fresh(night).plan.names[::-1]), minutes=300)
    after = fresh(night).plan.slot(PIG).seats
    assert after == before
    leaver = phone.match.names[0]
    win(phone, leaver)
    assert points(night) == {leaver: 3}


def test_a_game_on_paper_has_begun_once_the_clock_has(client):
    night = plan_only(client, "bunco", players=12)
    edit(client, night, "begin")
    edit(client, night, "count", players=13)
    assert fresh(night).plan.slots[0].seats == night.plan.slots[0].seats


def test_a_leaver_is_not_in_the_next_play_of_a_game_that_has_begun(client):
    night = plan_only(client, "pig", plays=2, names="Ann, Bo, Cy")
    win(sit(client, night), "Ann")
    edit(client, night, "cancel", guest=CY)
    assert sorted(sit(client, night).match.names) == ["Ann", "Bo"]


@pytest.mark.parametrize("button", ["Remove Pig", "Swap Pig", "End the night here"])
@pytest.mark.slow
def test_an_edit_asks_before_it_costs_a_game_and_undo_makes_that_count_again(client, button):
    night = plan_only(client, "pig,hog,fifty", names="Ann, Bo, Cy")
    night.record_result(HOG, 1, [BO])
    page = Phone(client, hosts(night))
    phone, before = sit(client, night).enter(5), everything(night)
    assert page.press(button).status == 409
    assert "Pig is under way, and would no longer count" in page.words
    assert (everything(night), phone.match.counts) == (before, True)
    page.press("Go ahead anyway")
    win(phone, "Ann")
    assert points(night) == {"Bo": 3}
    page.press("Undo")
    assert (everything(night), points(night)) == (before, {"Ann": 3, "Bo": 3})


@pytest.mark.slow
def test_every_kind_of_edit_is_undone_in_turn(client, night):
    edits = [
        ("edit", {"action": "release", "slot": PIG}),
        ("edit", {"action": "later", "slot": PIG}),
        ("edit", {"action": "vary", "slot": HOG, "plays": 2}),
        ("edit", {"action": "add", "game": "spider"}),
        ("edit", {"action": "shuffle"}),
        ("edit", {"action": "remove", "slot": HOG}),
        ("edit", {"action": "join", "name": "Di"}),
        ("edit", {"action": "cancel", "guest": BO}),
        ("edit", {"action": "rename", "guest": CY, "name": "Cyril"}),
        ("details", {"names": "Ann, Flo", "minutes": 90, "title": "Friday", "start": "18:00"}),
        ("edit", {"action": "begin", "utc_offset": 60}),
        ("edit", {"action": "finish"}),
    ]
    history = []
    for page, form in edits:
        history.append(everything(night))
        assert post(client, night, page, **form).status_code == 302
        assert everything(night) != history[-1]
    page = Phone(client, hosts(night))
    while history:
        page.press("Undo")
        assert everything(night) == history.pop()


def test_a_double_tap_on_remove_or_undo_does_one_thing(client):
    night = plan_only(client, "pig,hog,fifty", players=3)
    page = Phone(client, hosts(night)).press("Remove Hog")
    for label, left in [("Remove Pig", ["fifty"]), ("Undo", ["fifty", "pig"])]:
        page.press(label)
        assert client.post(hosts(night, "edit/"), page.sent | {"tap": label}).status_code == 409
        assert sorted(keys_of(night)) == left


def test_undo_never_takes_back_what_has_been_played(client, night):
    edit(client, night, "join", name="Di")
    win(sit(client, night), "Di")
    assert "Undo" not in Phone(client, hosts(night)).buttons
    assert "Pig has been played since" in words_on(edit(client, night, "undo"))
    assert points(night) == {"Di": 3}


def test_an_arrival_at_a_table_on_paper_stands_once_another_table_has_a_score(client):
    night = pig_then_hog(client, names="Ann, Bo, Cy, Di, Ed, Flo", table_size=2)
    edit(client, night, "join", name="Gus")
    tables = fresh(night).plan.slot(PIG).contests
    other = next(table for table, seats in enumerate(tables, 1) if len(seats) == 2)
    sit(client, night, table=other).enter(5)
    assert "Pig has been played since" in words_on(edit(client, night, "undo"))
    assert fresh(night).plan.slot(PIG).contests == tables


def test_someone_put_back_on_the_list_is_still_the_same_remembered_person(client, night):
    night.group = Group.objects.create()
    night.save()
    person = night.group.people.create(name="Cyril")
    night.guests.filter(number=CY).update(person=person)
    edit(client, night, "cancel", guest=CY)
    edit(client, night, "undo")
    assert night.guests.get(number=CY).person == person


def test_only_the_latest_edits_are_kept(night):
    for _ in range(MOST_EDITS + 1):
        with recording(night):
            revise(night, night.plan)
    assert night.edits.count() == MOST_EDITS


def test_a_rematch_after_the_end_leaves_the_champion_alone(client):
    night = plan_only(client, "pig", names="Ann, Bo")
    phone = win(sit(client, night), "Ann")
    assert "not on the night's scoreboard" in win(phone.press("Rematch"), "Bo").words
    win(sit(client, night), "Bo")
    assert points(night) == {"Ann": 3}


def test_nor_does_one_that_was_going_on_when_the_last_result_came(client, night):
    rematch = win(sit(client, night), "Ann").press("Rematch").enter(5)
    night.record_result(HOG, 1, [])
    win(rematch, "Bo")
    assert points(night) == {"Ann": 3}


def test_carrying_on_counts_the_game_that_ending_cut_short(client, night):
    phone = sit(client, night).enter(5)
    edit(client, night, "finish")
    edit(client, night, "resume")
    win(phone, "Bo")
    assert points(night) == {"Bo": 3}


@pytest.mark.parametrize("action", ["join", "rename"])
@pytest.mark.parametrize("name", ["Chlo\ufffd", "PK\x03\x04"])
def test_a_name_that_is_not_text_is_refused(client, night, action, name):
    page = edit(client, night, action, guest=ANN, name=name)
    assert (page.status_code, "This is not text." in page.text) == (400, True)


def test_joining_says_who_was_understood_or_asks(client, night):
    page = Phone(client, hosts(night)).press("Add them", name="Di\tdi@example.com")
    assert "Di has joined." in page.words
    unclear = "Smith, John; Moss, Ivy"
    assert page.press("Add them", name=unclear).status == 400
    assert "“Smith, John” could be one person, or more. Type only the names" in page.words
    page.press("Add them", name=unclear, names_as="rows")
    assert len(fresh(night).plan.names) == 6


@pytest.mark.parametrize(
    ("games", "players", "planning", "playing"),
    [
        ("pig,hog", 4, "Keep score", "Keep score"),
        ("pig,hog", 28, "Save the pack as a PDF", "Enter the result"),
        ("bunco", 12, "Save the pack as a PDF", "Keep score"),
    ],
)
def test_each_state_has_one_gold_button(client, games, players, planning, playing):
    def gold(link):
        # A table's "Save the result" is gold only once the summary has been opened, and is not.
        found = re.findall(r'class="button primary[^>]*>([^<]+)', client.get(link(night)).text)
        return [label.strip() for label in found if "Save the result" not in label]

    night = plan_only(client, games, players=players)
    rules = [f"How to play {night.plan.slots[0].game.title}"]
    assert (gold(hosts), gold(guests)) == ([planning], rules)
    edit(client, night, "begin")
    assert (gold(hosts), gold(guests)) == ([playing], rules)
    edit(client, night, "finish")
    assert (len(gold(hosts)), gold(guests)) == (1, ["Plan a night of your own"])


def test_a_game_played_out_of_turn_is_neither_to_come_nor_a_delay(client, night):
    night.record_result(HOG, 1, [BO])
    words = words_on(client.get(hosts(night)))
    assert "Played Hog" in words
    assert "On time" in words
    assert "to come" not in words
