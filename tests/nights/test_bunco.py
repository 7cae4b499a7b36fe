from html import unescape

import pytest

from games.engine.pad.sheet import Entry, Mark
from games.models import Tally
from games.nights.bunco import PlannedFours
from games.nights.match_results import clear_result
from games.nights.tables import PlannedTable
from games.planning.honours import Record
from tests.matches.pads import write_on
from tests.matches.phone import Phone
from tests.matches.tables import play_out, sit
from tests.nights.host import CLASS, fresh, guests, hosts, plan, post
from tests.pages import words_on
from tests.pdfs import page_texts

pytestmark = pytest.mark.django_db
NAMES = [name for name in CLASS if name != "Sam"]


def party(client, people=12, minutes=120):
    return plan(client, games="bunco", only=1, minutes=minutes, names=",".join(NAMES[:people]))


def awards(night):
    found = PlannedFours.find(fresh(night)).awards
    return {each.title: ([guest.name for guest in each.guests], each.figure) for each in found}


def type_in(client, night, saw=None, final=1, **totals):
    """`totals` are wins and buncos, by name."""
    form = {
        "sets": 3,
        "final": final,
        "saw-cards": saw
        or client.get(hosts(night, "tallies/")).context["form"].stored_value("cards"),
    }
    for guest in night.plan.guests:
        wins, feats = totals.get(guest.name, ("", ""))
        form |= {f"wins-{guest.number}": wins, f"feats-{guest.number}": feats}
    return client.post(hosts(night, "tallies/"), form)


def play_a_set(night, buncos):
    """On the pad. The first pair at each table wins every round."""
    night = fresh(night)
    with night.locked():
        match = PlannedTable.find(night, night.plan.slots[0].number, 1).sit_down("pad")
    moves = []
    for row in range(6):
        move = []
        for four in match.pad().tables.values():
            move += [Entry(Mark.SCORE, row, seat, 21 if seat in four[::2] else 5) for seat in four]
            move += [Entry(Mark.WON, row, seat, 1) for seat in four[::2]]
        move += [Entry(Mark.FEATS, row, match.names.index(name), 1) for name in buncos]
        moves.append(move)
        write_on(match, moves)
    return match


def test_hosting_a_bunco_night_is_one_link_and_a_short_form(client):
    link = client.get("/nights/new/").text.split('">Host a Bunco night')[0].rsplit('"', 1)[1]
    page = client.get(unescape(link))
    assert "two sets take 75 minutes and three take 115" in words_on(page)
    assert 'name="dice"' not in page.text
    assert page.context["form"].initial["players"] == 12
    refused = client.post(
        "/nights/new/", {"games": "bunco", "only": 1, "players": 12, "minutes": 9}
    )
    assert refused.status_code == 400
    assert "Host a Bunco night Y" in words_on(refused)
    assert "Bunco takes 35 minutes with teaching, and you have 9." in words_on(refused)


@pytest.mark.parametrize("people", [12, 16, 20])
def test_it_is_sets_with_breaks_at_full_tables(client, people):
    night = party(client, people)
    (entry,) = night.order
    assert (entry.slot.sizes, entry.slot.plays) == ((4,) * (people // 4), 3)
    assert (entry.slot.minutes, night.plan.spare) == (115, None)
    assert " ".join(entry.how_to_play[0].split()) == (
        "Play 3 sets. Take a break of 10 minutes between them, at about 7:35 pm and 8:15 pm."
    )


def test_the_players_filter_still_stops_at_twelve(client):
    assert 'data-game="bunco"' in client.get("/games/?players=12").text
    assert 'data-game="bunco"' not in client.get("/games/?players=16").text


def test_a_stand_in_takes_the_seat_of_whoever_cancels(client):
    night = party(client, 16)
    before = night.plan.slots[0]
    post(client, night, "edit", action="cancel", guest=5)
    (after,) = fresh(night).plan.slots
    assert (after.stand_ins, after.plays, after.pause) == (1, 3, 10)
    assert fresh(night).order[0].table_words == "4 tables of 4, with 1 stand-in"
    for four, now in zip(before.seats, after.seats, strict=True):
        assert set(now) == set(four) - {5}
        assert all(5 in pair or pair in (now[::2], now[1::2]) for pair in (four[::2], four[1::2]))


def test_honours_add_up_the_sets_on_the_pad_and_pass_over_stand_ins(client):
    night = party(client, 15)
    assert awards(night) == {}
    sets = [play_a_set(night, ["Amelia", "Stand-in"]), play_a_set(night, ["Amelia", "Isla"])]
    assert awards(night) == {}  # a set is still to come
    post(client, night, "edit", action="finish")
    wins = {name: sum(each.scores[each.names.index(name)] for each in sets) for name in NAMES[:15]}
    most, fewest = max(wins.values()), min(wins.values())
    assert awards(night) == {
        "Most buncos": (["Amelia"], 12),
        "Most wins": ([name for name in wins if wins[name] == most], most),
        "Most losses": ([name for name in wins if wins[name] == fewest], 12 - fewest),
    }


@pytest.mark.slow
def test_a_set_played_on_screen_counts_towards_the_honours(client):
    night = plan(client, games="bunco:short-game", only=1, minutes=30, players=4)
    match = play_out(sit(client, night, "screen")).match
    buncos = [card["Buncos"] for card in match.scene().table.cards]
    records = PlannedFours.find(fresh(night)).records
    assert [records[guest] for guest in match.guests] == [
        Record(wins, 3 - wins, rolled) for wins, rolled in zip(match.scores, buncos, strict=True)
    ]


@pytest.mark.slow
def test_typed_cards_give_the_honours_the_champion_and_their_certificates(client):
    night = party(client)
    assert client.get(guests(night, "certificate.pdf")).status_code == 404
    assert type_in(client, night, Amelia=(12, 1), Oliver=(12, 2), Isla=(3, 4)).status_code == 302
    assert awards(night) == {
        "Most buncos": (["Isla"], 4),
        "Most wins": (["Amelia", "Oliver"], 12),
        "Most losses": (["Isla"], 15),
    }
    page = client.get(guests(night))
    assert "Most losses: Isla, with 15." in words_on(page).replace(" ,", ",").replace(" :", ":")
    assert guests(night, "certificate.pdf") in page.text
    assert "tallies/" not in page.text
    pages = page_texts(client.get(guests(night, "certificate.pdf")).content)
    assert len(pages) == 5
    assert "Champion This certificate goes to Oliver" in pages[0]
    assert "Most buncos This certificate goes to Isla" in pages[1]
    clear_result(fresh(night), night.plan.slots[0].number, 1)
    assert awards(night) == {}


@pytest.mark.parametrize(
    ("totals", "message"),
    [
        ({"Isla": (19, 0)}, "Isla, wins : That is more than the 18 rounds in 3 sets."),
        ({"Isla": (9, 500)}, "Isla, buncos : That is too many for the 18 rounds"),
        ({"Isla": ("", 2)}, "Give the wins too"),
        ({"Isla": ("lots", 2)}, "Give a whole number"),
        ({}, "Type the wins from at least one card."),
    ],
)
def test_a_card_that_cannot_be_right_is_refused(client, totals, message):
    response = type_in(client, party(client), **totals)
    assert response.status_code == 400
    assert message.replace(" :", ":") in words_on(response).replace(" :", ":")
    assert not Tally.objects.exists()


def test_a_second_tab_is_shown_the_saved_totals_before_it_can_replace_them(client):
    night = party(client)
    saw = client.get(hosts(night, "tallies/")).context["form"].stored_value("cards")
    type_in(client, night, Isla=(9, 1))
    refused = type_in(client, night, saw, Isla=(7, 0))
    assert (refused.status_code, "Saved: 9 and 1" in refused.text) == (409, True)
    assert 'value="7"' in refused.text
    type_in(client, night, refused.context["form"].stored_value("cards"), Isla=(7, 0))
    assert list(PlannedFours.find(fresh(night)).records.values()) == [Record(7, 11, 0)]


def test_deleting_the_night_deletes_its_typed_cards(client):
    night = party(client)
    type_in(client, night, final=0, Isla=(9, 1))
    assert Tally.objects.count() == 1
    client.post(hosts(night, "delete/"))
    assert not Tally.objects.exists()


def test_only_the_host_of_a_game_in_fours_has_cards_to_type(client):
    assert client.get(guests(party(client), "tallies/")).status_code == 403
    assert client.get(hosts(plan(client, players=3), "tallies/")).status_code == 404


def test_honours_wait_for_every_card(client):
    night = party(client)
    type_in(client, night, final=0, Isla=(9, 1))
    assert (awards(night), fresh(night).is_over()) == ({}, False)
    assert "Tally cards in: 1 of 12." in words_on(client.get(hosts(night)))
    assert client.get(hosts(night, "tallies/")).text.count('value="9"') == 1
    type_in(client, night, final=0, **dict.fromkeys(NAMES[:12], (9, 0)) | {"Isla": (10, 1)})
    assert (awards(night)["Most wins"], fresh(night).is_over()) == ((["Isla"], 10), True)


def seating_on_the_night(client, night):
    """The seats that the set in play began with, table by table, as partners."""
    (row,) = client.get(hosts(night)).context["rows"]
    return [name for table, _ in row.seating for name in table.four_seats]


def test_a_pad_that_is_only_open_follows_a_cancellation_and_splits_no_other_pair(client):
    night = party(client)
    phone = sit(client, night)
    before = phone.match.names
    post(client, night, "edit", action="cancel", guest=phone.match.guests[1])
    page = client.get(phone.address, follow=True)
    assert page.context["names"] == [before[0], before[3], before[2], "Stand-in", *before[4:]]
    assert page.context["names"] == seating_on_the_night(client, night)
    assert before[1] not in client.get(hosts(night, "tallies/")).text


@pytest.mark.parametrize("leavers", [1, 2])
def test_a_set_that_was_begun_with_no_signal_keeps_its_people(client, leavers):
    night = party(client, minutes=170)
    first = play_a_set(night, [])
    phone = Phone(client, first.get_absolute_url()).press("Rematch")
    second, names = phone.match, phone.match.names
    for guest in second.guests[:leavers]:
        post(client, night, "edit", action="cancel", guest=guest)
    replacement = client.get(phone.address, follow=True).context["match"]
    assert names[0] not in replacement.names

    phone.press("Add table 1", winner=[0, 2], winning=21, losing=9)
    assert (phone.match, phone.totals[:4]) == (second, [1, 0, 1, 0])
    assert seating_on_the_night(client, night) == names
    assert client.get(replacement.get_absolute_url(), follow=True).context["match"] == second
    assert list(night.matches.filter(counts=True).order_by("pk")) == [first, second]


@pytest.mark.parametrize("by_rematch", [True, False])
def test_the_pad_and_the_night_agree_in_every_set_as_people_come_and_go(client, by_rematch):
    night = party(client, minutes=170)
    post(client, night, "edit", action="begin")
    first = seating_on_the_night(client, night)
    for change in ({"action": "cancel", "guest": 2}, {}, {"action": "join", "name": "Di, Ed"}):
        before = seating_on_the_night(client, night)
        if change and before == first:  # in the middle of the first set, which is on paper so far
            post(client, night, "edit", **change)
            assert seating_on_the_night(client, night) == first
        match = play_a_set(night, [])
        assert match.names == before
        if change.get("name"):
            post(client, night, "edit", **change)
        if by_rematch:
            rematch = Phone(client, match.get_absolute_url()).press("Rematch").match
            assert [name.split(" (")[0] for name in rematch.names] == seating_on_the_night(
                client, night
            )
    assert {"Di", "Ed", "Oliver"} & set(seating_on_the_night(client, night)) == {"Di", "Ed"}
