"""What was played on paper is what is scored, however people come and go."""

import pytest

from tests.matches.phone import Phone
from tests.nights.host import CLASS, fresh, guests, hosts, keys_of, plan, plan_only, post, slot_of
from tests.nights.test_in_play import HOG, PIG, edit, pig_then_hog, points
from tests.pages import words_on
from tests.pdfs import page_texts

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("catalogue_read_once")]
NOT_STARTED = "We haven't started this one yet"


def test_a_latecomer_does_not_reseat_the_second_game_and_a_leaver_can_win_it(client):
    night = pig_then_hog(client, players=12)
    for table in night.plan.slot(PIG).contest_numbers:
        night.record_result(PIG, table, [])
    before = night.plan.slot(HOG).seats
    assert "Now playing Hog" in words_on(client.get(guests(night)))
    edit(client, night, "join", name="Di")
    edit(client, night, "cancel", guest=before[0][0])
    assert fresh(night).plan.slot(HOG).contests == before
    assert post(client, night, "result", slot=HOG, table=1, ticked=before[0][0]).status_code == 302
    assert points(night) == {f"Player {before[0][0]}": 3}


@pytest.mark.parametrize("says_so_first", [True, False])
def test_a_game_that_has_not_started_takes_a_latecomer(client, says_so_first):
    night = pig_then_hog(client)
    edit(client, night, "begin")
    page = Phone(client, hosts(night))
    if says_so_first:
        page.press(NOT_STARTED).press("Add them", name="Di")
    else:
        page.press("Add them", name="Di").press(NOT_STARTED)
    assert "Up next Pig" in page.words
    assert "Now playing Pig" in page.press("We've started it").words
    page.press("Add them", name="Ed")
    assert [len(slot.players) for slot in fresh(night).plan.slots] == [4, 5]


def test_a_game_that_is_put_off_is_for_those_who_are_here(client):
    night = pig_then_hog(client)
    edit(client, night, "begin")
    edit(client, night, "join", name="Di")
    edit(client, night, "later", slot=PIG)
    assert slot_of(night, "pig").sizes == (4,)


@pytest.mark.parametrize(
    ("game", "form", "change", "reason"),
    [
        ("mexico", {"players": 3}, {"action": "cancel", "guest": 1}, "needs at least 3 players"),
        ("yacht", {"players": 6, "dice": 5}, {"action": "count", "players": 9}, "needs 10 dice"),
    ],
)
def test_a_game_that_no_longer_fits_stays_until_the_host_swaps_it(
    client, game, form, change, reason
):
    night = plan_only(client, f"{game},pig", **form)
    before, title = keys_of(night), slot_of(night, game).game.title
    post(client, night, "edit", **change)
    assert keys_of(night) == before
    page = Phone(client, hosts(night))
    assert f"{title} no longer fits: it {reason}" in page.words
    assert page_texts(client.get(hosts(night, "pack.pdf")).content)
    assert "no longer fits" not in page.press(f"Swap {title} for one that fits").words
    assert game not in keys_of(night)


def test_games_that_overrun_are_cut_only_when_the_host_asks(client):
    night = plan(client, players=2, minutes=60, games="yacht")
    before = keys_of(night)
    edit(client, night, "count", players=6)
    page = Phone(client, hosts(night))
    assert (keys_of(night), "more than the 60 that you have" in page.words) == (before, True)
    page.press("Shorten or swap games to fit")
    assert fresh(night).plan.minutes <= 60


@pytest.mark.slow
def test_one_absence_from_pairs_moves_one_pupil_and_the_pack_keeps_its_numbers(client):
    night = plan_only(client, "pig", names=",".join(CLASS), table_size=2)
    before = night.plan.slot(PIG).seats
    leaver, partner = before[4]
    edit(client, night, "cancel", guest=leaver)
    after = fresh(night).plan.slot(PIG).seats
    assert after == ((*before[0], partner), *before[1:4], (), *before[5:])
    moved = f"In Pig, {night.plan.by_number[partner]} moves from table 5 to table 1."
    assert moved in words_on(client.get(hosts(night)))
    pack = " ".join(page_texts(client.get(hosts(night, "pack.pdf")).content))
    assert ("Table 14" in pack, "Table 5" in pack) == (True, False)
    client.post(hosts(night, f"results/{PIG}/"), {"ticked-14": before[13][0], "rest": 1})
    assert fresh(night).is_over()


def test_changing_only_the_time_moves_nobody(client):
    night = pig_then_hog(client, players=14)
    for leaver in night.plan.slot(PIG).seats[0][:2]:
        edit(client, night, "cancel", guest=leaver)
    before = fresh(night).plan.slot(PIG).seats
    post(client, night, "details", players=12, minutes=500)
    assert fresh(night).plan.slot(PIG).seats == before
