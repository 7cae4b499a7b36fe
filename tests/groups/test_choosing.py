"""A game counts for the group and the people that were chosen, and its times are the group's."""

from datetime import UTC, datetime
from importlib import import_module
from zoneinfo import ZoneInfo

import pytest
from django.test import Client

from games.groups.standings import records_of
from games.models import Group, Match, Night
from tests.controls import control
from tests.forms import Form
from tests.groups.host import (
    FAMILY,
    change,
    group_at,
    hosts,
    night_at,
    person,
    plan,
    plan_only,
    play_pig,
    points,
    remember,
    score,
    start,
)
from tests.matches.phone import Phone
from tests.nights import host as nights
from tests.pages import slugs_on, words_on

pytestmark = pytest.mark.django_db


@pytest.fixture
def home(client):
    return remember(client, age=5, dice=6)


def use_the_class(client):
    return remember(client, ["Ann", "Ben", "Leo"], title="Class", minutes=30)


def form_at(client, address, field="names"):
    return Form(client, client.get(address), field)


def test_names_alone_never_make_a_game_a_groups(client, home):
    client.post("/games/pig/play/", {"name": FAMILY})
    assert not Match.objects.get().group
    assert not nights.plan(client, names=", ".join(FAMILY)).group
    assert "Playing as" not in words_on(client.get("/games/pig/play/?names=Ann,Ben"))


@pytest.mark.parametrize("address", ["/games/pig/play/", "/nights/new/"])
def test_a_groups_id_is_no_key_and_its_people_are_its_own(client, home, address):
    form = {"playing_as": home.pk, "person": person(home, "Ann"), "minutes": 30, "names": "Eve"}
    refusal = Client().post(address, form)
    assert (refusal.status_code, "Ann" in refusal.text) == (400, False)
    assert "no longer has the group" in words_on(refusal)
    form["person"] = person(use_the_class(client), "Ann")
    assert "has left the group" in words_on(client.post(address, form))
    assert "Tick who is playing. A group" in words_on(client.post(address, form | {"person": []}))
    assert (Night.objects.count(), Match.objects.count()) == (0, 0)


def test_opening_another_groups_link_keeps_it_without_switching(client, home):
    club = remember(Client(), ["Eve"], title="Club")
    assert "Play as Club Other pages" in words_on(client.get(hosts(club)))
    assert "Playing as Home Not us Play as Club" in words_on(client.get("/games/"))
    client.post("/groups/aside/")
    client.get(hosts(remember(Client(), ["Flo"], title="Pub")))
    assert "Playing as" not in words_on(client.get("/games/"))


def test_picks_go_by_the_group_that_their_page_showed(client, home):
    change(client, home, "judge", game="pig", verdict="never")
    use_the_class(client)
    asked = {"games": "pig", "playing_as": home.pk}
    assert "pig" not in slugs_on(client.get("/", asked, headers={"HX-Request": "true"}))


def test_plan_again_is_for_the_nights_own_group_less_the_retired_and_the_banned(client, home):
    night = plan_only(client, "beetle", names="Ann, Ben, Cy, Gran")
    change(client, home, "retire", person=person(home, "Cy"))
    change(client, home, "judge", game="beetle", verdict="never")
    school = use_the_class(client)
    again = night_at(form_at(client, nights.hosts(night, "again/")).send(minutes=45))
    assert (again.group, again.plan.names) == (home, ["Ann", "Ben", "Gran"])
    assert "beetle" not in nights.keys_of(again)
    assert Group.objects.get(pk=school.pk).minutes == 30


def test_one_more_player_is_a_visitor_and_changes_nothing_else(client, home):
    form = form_at(client, "/nights/new/?players=5")
    brief = night_at(form.send(names="Gran")).plan.brief
    assert (brief.people, brief.age, brief.dice) == (5, 5, 6)
    form_at(client, "/games/pig/play/?players=5").send(mode="pad")
    assert (Match.objects.get().names, Match.objects.get().group) == ([*FAMILY, "Visitor"], home)


def test_one_member_can_play_the_computer(client, home):
    form = form_at(client, "/games/pig/play/?players=2&computer=1")
    form.tick("person", person(home, "Cy")).send(mode="screen")
    assert (Match.objects.get().names, Match.objects.get().computers) == (["Cy", "Computer"], [1])


def test_remember_us_asks_whose_night_it_was_and_who_is_who(client, home):
    night = nights.plan_only(client, "pig", names="Ann, Benny, Cy, Gran")
    nights.post(client, night, "edit", action="keep", slot=1)
    night.record_result(1, 1, [2, 3, 4])
    address = nights.hosts(night, "remember/")
    assert "Home A new group" in words_on(client.get(address))
    form = form_at(client, f"{address}?playing_as={home.pk}", "is-1")
    assert form.values("is-1") == [str(person(home, "Ann"))]
    assert "cannot be the same" in words_on(form.send(**{"is-2": person(home, "Ann")}))
    assert group_at(form.send(**{"is-2": person(home, "Ben"), "is-3": "", "is-4": "new"})) == home
    nights.post(client, night, "edit", action="undo")
    assert points(home) == {"Ben": 2, "Gran": 2, "Ann": 0, "Cy": 0, "Dot": 0}


def test_a_new_group_is_new_whoever_shares_its_names(client, home):
    client.post("/groups/aside/")
    match = play_pig(client, Ann=104, Ben=0)
    assert points(group_at(client.post(f"/matches/{match.key}/remember/"))) == {"Ann": 3, "Ben": 0}
    assert not any(points(home).values())


def test_a_member_joins_a_match_or_takes_a_seat_by_being_chosen(client, home):
    match = start(client, "pig", ["Ann", "Gran"])
    page = Phone(client, f"/matches/{match.key}/players/")
    page.press("Seat them", person=person(home, "Ben"), seat=1)
    Phone(client, f"/matches/{match.key}/players/").press("Seat them", person=person(home, "Cy"))
    seats = Match.objects.get().seating
    assert [(seat.name, seat.person.name) for seat in seats] == [(n, n) for n in FAMILY[:3]]
    stranger = Client().get(f"/matches/{match.key}/players/")
    assert "Dot" not in stranger.text


def test_a_member_joins_a_night_by_being_chosen_and_a_namesake_is_a_visitor(client, home):
    night = plan(client, names="Ann, Ben")
    joining = {"action": "member", "person": person(home, "Cy")}
    assert nights.post(Client(), night, "edit", **joining).status_code == 403
    Phone(client, nights.hosts(night)).press("Add this member", person=person(home, "Cy"))
    nights.post(client, night, "edit", action="join", name="Dot")
    people = [guest.person and guest.person.name for guest in night.guests.all()]
    assert people == ["Ann", "Ben", "Cy", None]


def test_a_seat_given_away_at_a_night_is_no_longer_the_members_until_that_is_undone(client, home):
    night = plan_only(client, "pig", names="Ann, Ben")
    client.get(nights.hosts(night))
    address = client.post(nights.hosts(night, "play/1/1/")).url
    client.post(f"{address}players/", {"do": "rename", "name-0": "Eve"})
    assert night.guests.get(name="Eve").person is None
    nights.post(client, night, "edit", action="undo")
    assert night.guests.get(name="Ann").person.name == "Ann"


def test_a_seat_at_a_night_is_not_given_away_with_the_members_earlier_wins(client, home):
    night = plan_only(client, "pig,hog", names="Ann, Ben")
    night.record_result(1, 1, [1])
    address = client.post(nights.hosts(night, "play/2/1/")).url
    seat = Match.objects.get().names.index("Ann")
    refusal = client.post(f"{address}players/", {"do": "rename", f"name-{seat}": "Eve"})
    assert "Have Ann leave and add Eve" in words_on(refusal)
    assert (points(home)["Ann"], "Ann" in Match.objects.get().names) == (3, True)


def test_a_nights_details_have_ticks_which_never_undo_another_tabs(client, home):
    night = plan(client, names="Ann, Ben, Gran")
    stale, form = (form_at(client, nights.hosts(night, "details/")) for _ in range(2))
    assert form.tick("person", person(home, "Ann"), person(home, "Cy")).send().status_code == 302
    people = [(guest.name, bool(guest.person)) for guest in night.guests.all()]
    assert people == [("Ann", True), ("Cy", True), ("Gran", False)]
    assert "Who is playing is now Ann and Cy." in words_on(stale.send(minutes=50))


def test_a_rematch_goes_on_without_someone_who_has_retired(client, home):
    three, two = play_pig(client, Ann=104, Ben=0, Cy=0), play_pig(client, Ben=104, Cy=0)
    change(client, home, "retire", person=person(home, "Cy"))
    assert three.play_again().names == ["Ben", "Ann"]
    assert [bool(seat.person) for seat in two.play_again().seating] == [False, True]


def test_a_banned_game_stops_being_a_nights_spare_and_a_form_says_it_is_banned(client, home):
    night = plan(client, names="Ann, Ben")
    spare = night.plan.spare.game
    change(client, home, "judge", game=spare.slug, verdict="never")
    assert not nights.fresh(night).plan.spare
    assert "so it will not be planned" in words_on(client.get(f"/nights/new/?games={spare.slug}"))


def test_a_pages_links_keep_to_its_group_when_another_tab_switches(client, home):
    picks, match = client.get("/", follow=True), play_pig(client, Ann=104, Ben=0)
    use_the_class(client)
    assert "This counts for Home." in words_on(client.get(picks.context["cards"][0].play_link))
    another = control(client.get(match.get_absolute_url()), "Pick another game")
    assert "Playing as Home" in words_on(client.get(another, follow=True))


def test_a_game_that_nobody_won_is_in_the_history(client, home):
    plan_only(client, "pig", names="Ann, Ben").record_result(1, 1, [])
    assert "Pig: no winner." in words_on(client.get(hosts(home)))


def test_a_new_member_gets_a_visitors_games_only_if_the_host_says_so(client, home):
    play_pig(client, Ann=0, Eve=104)
    change(client, home, "add", names="Eve", visits=0)
    assert points(home)["Eve"] == 0
    assert "Eve (visitor) won." in words_on(client.get(hosts(home)))


def test_a_banned_game_cannot_be_added_or_follow_a_party(client):
    group = remember(client)
    party = plan(client, names=", ".join(FAMILY), games="bunco", only=1, minutes=120)
    change(client, group, "judge", game="bunco", verdict="never")
    for browser in (client, Client()):
        night = night_at(browser.post(nights.hosts(party, "next/")))
        assert "bunco" not in nights.keys_of(night)
    ours = group.nights.exclude(pk=party.pk).get()
    refusal = nights.post(client, ours, "edit", action="add", game="bunco")
    assert "Bunco is marked “Never again”." in words_on(refusal)
    change(client, group, "judge", game="bunco")
    assert nights.post(client, ours, "edit", action="add", game="bunco").status_code == 302


@pytest.mark.parametrize("form", [{"action": "clear"}, {"action": "save", "ticked": 2}])
def test_a_score_at_a_night_is_a_record_only_while_the_result_rests_on_it(client, home, form):
    night = plan_only(client, "pig", names="Ann, Ben")
    client.post(nights.hosts(night, "play/1/1/"))
    score(Match.objects.get(), 999, 0)
    play_pig(client, Ann=104, Ben=0)
    assert [record.score for record in records_of(home)] == [999]
    nights.post(client, night, "result", slot=1, table=1, saw="won-1", **form)
    assert [record.score for record in records_of(home)] == [104]
    assert b"999" not in client.get(hosts(home, "history.csv")).getvalue()


def test_a_finished_match_offers_to_mark_its_game_for_its_own_group(client, home):
    match = play_pig(client, Ann=104, Ben=0)
    use_the_class(client)
    assert "For Home Favourite" in words_on(client.get(match.get_absolute_url()))


def test_games_keep_their_time_when_the_clocks_change_or_the_group_travels(client, home):
    for zone in ("Nowhere/Land", "Australia/Sydney", "Europe/Paris"):
        form_at(client, "/games/pig/play/").send(time_zone=zone)
    home.refresh_from_db()
    hours = [home.on_its_clock(datetime(2026, month, 9, 9, tzinfo=UTC)).hour for month in (1, 7)]
    assert hours == [20, 19]
    assert "such as Europe/London" in words_on(change(client, home, "kit", time_zone="Mars"))
    change(client, home, "kit", time_zone="asia/calcutta")
    assert Group.objects.get().time_zone == "Asia/Calcutta"


@pytest.mark.parametrize("offset", [*range(-720, 841, 60), -570, -210, 330, 345, 570, 630, 825])
def test_a_stored_offset_becomes_a_zone_that_has_it(offset):
    zone = ZoneInfo(import_module("games.migrations.0009_people_are_chosen").zone_for(offset))
    offsets = [datetime(2026, month, 1, tzinfo=zone).utcoffset() for month in (1, 7)]
    assert offset * 60 in [each.total_seconds() for each in offsets]


def test_each_name_is_set_apart_from_the_words_around_it(client):
    group = remember(client, ["דנה", "יוסי"], title="")
    play_pig(client, **{"דנה": 104, "יוסי": 0})
    page = client.get(hosts(group)).text
    assert "<bdi>דנה</bdi> won." in page
    assert "<h1><bdi>דנה</bdi> and <bdi>יוסי</bdi></h1>" in page


def test_a_new_groups_page_has_its_people_and_games_and_the_rest_comes_with_a_history(client, home):
    words = words_on(client.get(hosts(home)))
    assert ("Ann Ben Cy Dot" in words, words.count("Play ")) == (True, 3)
    later = ["Standings", "season", "Records", "Favourites", "spreadsheet"]
    assert not any(each in words for each in later)
    play_pig(client, Ann=104, Ben=0)
    assert all(each in words_on(client.get(hosts(home))) for each in later)
