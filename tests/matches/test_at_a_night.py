"""Matches started from a planned night, and what they do to its scoreboard."""

import pytest
from django.test import Client

from games.models import Game, Match, Night, Seat
from games.models.candidates import candidate
from games.models.sheets import sheet_for
from games.models.variation import each_variation
from tests.factories import GameFactory
from tests.matches.guests import join, watch
from tests.matches.phone import Phone
from tests.nights import CLASS, fresh, guests, hosts, plan_only, post
from tests.pages import words_on

pytestmark = pytest.mark.django_db
ANN, BO, CY = 1, 2, 3


@pytest.fixture
def plan(client):
    def plan(games="pig", **form):
        return plan_only(
            client, games, **form if "players" in form else {"names": "Ann,Bo,Cy"} | form
        )

    return plan


def table_page(night, table=1):
    return f"play/{night.plan.slots[0].number}/{table}/"


def sit(client, night, mode="pad", table=1, link=hosts):
    response = client.post(link(night, table_page(night, table)), {"mode": mode})
    assert response.status_code == 302, words_on(response)
    return Phone(client, response.url)


def win(phone, *names):
    return phone.press("End with this result", winner=list(map(phone.match.names.index, names)))


def play_out(phone):
    while not phone.result:
        phone.send(do="skip" if "Skip" in phone.buttons else "advised")
        assert phone.status == 200
    return phone


def points(night):
    night = fresh(night)
    return {
        str(row.guest): row.points for row in night.standings(night.results.all()) if row.points
    }


def type_in(client, night, *ticked, action="save"):
    saw = "".join(result.stamp for result in night.results.all())
    place = {"slot": night.plan.slots[0].number, "table": 1, "saw": saw}
    assert post(client, night, "result", action=action, ticked=ticked, **place).status_code == 302


@pytest.mark.parametrize(("button", "mode"), [("Keep score", "pad"), ("Play on screen", "screen")])
def test_a_button_starts_the_game_with_its_names_and_variation(client, plan, button, mode):
    match = Phone(client, hosts(plan("knock-out:ten-rounds"))).press(button).match
    assert (match.mode, match.rules.key) == (mode, "knock-out:ten-rounds")
    assert dict(zip(match.guests, match.names, strict=True)) == {ANN: "Ann", BO: "Bo", CY: "Cy"}


def test_pressing_again_returns_to_the_unfinished_match(client, plan):
    night = plan()
    first = sit(client, night)
    assert sit(Client(), night).address == first.address
    first.enter(5)
    assert sit(client, night, "screen").address == first.address


def test_a_match_with_no_move_gives_way_to_the_other_way_to_play(client, plan):
    night = plan()
    untouched = sit(client, night)
    assert sit(client, night, "screen").match.mode == "screen"
    assert "not on its scoreboard" in untouched.reload().response.text
    win(untouched, "Ann")
    assert not points(night)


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


def test_the_guests_link_plays_but_never_writes(client, plan):
    night, guest = plan(), Client()
    hosts_own = sit(client, night)
    phone = sit(guest, night, link=guests)
    assert sit(guest, night, link=guests).address == phone.address != hosts_own.address
    win(win(phone, "Ann").press("Rematch"), "Bo")
    assert "not on the night's scoreboard" in phone.words
    assert not night.results.exists()
    address = guests(night, table_page(night))
    assert guest.get(address).status_code == 403
    assert guest.post(address, {"action": "abandon"}).status_code == 403
    assert hosts_own.match.key not in guest.get(guests(night)).text


def test_each_table_is_handed_its_own_match_and_never_the_hosts_key(client, plan):
    night = plan(players=12)
    for table in (1, 2):
        page = Phone(client, hosts(night, table_page(night, table))).press("Keep score").response
        address = page.context["match"].get_absolute_url()
        assert f"http://testserver{address}" in words_on(page)
        assert client.get(f"{address}qr.svg")["Content-Type"] == "image/svg+xml"
        assert hosts(night) in client.get(address).text
        phone = Phone(Client(), address).press("End with this result", winner=0)
        assert guests(night) in phone.response.text
        assert night.host_key not in phone.response.text
    assert points(night) == {f"Player {table[0]}": 3 for table in night.plan.slots[0].seats}


def test_the_host_can_start_a_table_afresh(client, plan):
    night = plan()
    old = sit(client, night).enter(5)
    Phone(client, hosts(night, table_page(night))).press("Start afresh")
    assert sit(client, night).address != old.address
    assert not old.match.counts


@pytest.mark.slow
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


@pytest.mark.parametrize("kind", ["big bunco", "paper only", "owner's"])
def test_some_games_have_only_the_pad(client, plan, kind):
    editions = (each for game in Game.objects.all() for each in each_variation(game))
    if kind == "big bunco":
        night = plan("bunco", players=28, names=",".join(CLASS))
    else:
        on_paper = (each for each in editions if not each.has_engine and 3 in each.head_counts)
        night = plan((GameFactory() if kind == "owner's" else next(on_paper)).key)
    phone = Phone(client, hosts(night))
    assert "Play on screen" not in phone.buttons
    refused = client.post(hosts(night, table_page(night)), {"mode": "screen"})
    assert (refused.status_code, "needs real dice" in refused.text) == (409, True)
    phone.press("Keep score").press("End with this result", winner=0)
    assert len(phone.match.names) == night.plan.brief.people
    assert list(points(night)) == phone.match.names[:1]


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
    assert points(night) == {"Bo": 3}


@pytest.mark.parametrize("change", ["swap", "remove", "delete"])
def test_a_match_goes_on_when_its_place_in_the_plan_has_gone(client, plan, change):
    night = plan("pig,hog", players=6)
    phone = sit(client, night).enter(5)
    if change == "delete":
        done = post(client, night, "delete")
    else:
        done = post(client, night, "edit", action=change, slot=night.plan.slots[0].number)
    assert done.status_code == 302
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


@pytest.mark.parametrize(
    ("page", "mode", "status"),
    [("99/1", "pad", 409), ("1/0", "pad", 409), (f"1/{'9' * 30}", "pad", 409), ("1/1", "x", 400)],
)
def test_a_table_or_a_way_to_play_that_does_not_exist_is_refused(client, plan, page, mode, status):
    assert client.post(hosts(plan(), f"play/{page}/"), {"mode": mode}).status_code == status
    assert not Match.objects.exists()


def test_a_table_on_its_own_phones_counts_and_gives_away_no_hosts_link(plan, client):
    night = plan(plays=2)
    host = sit(client, night)
    bo, television = join(host, "Bo"), watch(host)
    pages = [bo.response.text, win(bo, "Bo").response.text, bo.press("Rematch").response.text]
    assert host.match.winning_guests == [BO]
    assert Match.objects.get(previous=host.match).counts
    pages.append(bo.client.get(guests(night)).text)
    for key in (night.host_key, *Match.objects.values_list("key", flat=True)):
        assert key not in "".join(pages) + str(bo.client.cookies)
    assert night.guest_key not in television.response.text
