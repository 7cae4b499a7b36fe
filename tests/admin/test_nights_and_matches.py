"""What the owner does to a game, seen from the nights and matches that name it."""

import pytest

from games.admin.forms import ONE_GAME_SHEETS
from games.catalogue.choices import Ending, SheetKind
from games.models import Game, Match
from tests.admin.forms import add, address_of, edit, plan_night
from tests.matches.phone import Phone
from tests.pages import slugs_on, words_on
from tests.pdfs import text_of


def start_pad(client, slug):
    started = client.post(f"/games/{slug}/play/", {"names": "Ann, Bo", "mode": "pad"})
    return Phone(client, started.url)


@pytest.mark.slow
def test_an_own_game_is_planned_packed_and_scored(admin_client, client):
    add(admin_client, target=40, house_rules="Granny rolls twice.")
    night = plan_night(client, "kettle-dice")
    assert "kettle-dice" in slugs_on(client.get(night.get_absolute_url()))
    assert "Granny rolls twice." in text_of(
        client.get(f"/nights/{night.host_key}/pack.pdf").getvalue()
    )
    assert start_pad(client, "kettle-dice").enter(12, 41).result == "Bo wins."


def test_the_planner_picks_an_own_game_unprompted_and_never_a_hidden_one(admin_client, client):
    add(admin_client)
    Game.objects.filter(shipped__isnull=False).update(hidden=True)
    assert {slot.game.slug for slot in plan_night(client).plan.slots} == {"kettle-dice"}


@pytest.mark.parametrize("sheet", sorted(set(SheetKind.values) - ONE_GAME_SHEETS))
@pytest.mark.slow
def test_every_sheet_and_ending_that_the_form_offers_can_be_printed_and_played(admin_client, sheet):
    for ending in Ending.values:
        typed = {"sheet_rows": "Sun | Warm\nMoon\n1..2", "target": 5, "counters_each": 2}
        game = add(admin_client, sheet=sheet, ending=ending, **typed)
        assert admin_client.get(f"/print/?games={game.slug}&scores=1").status_code == 200
        phone = start_pad(admin_client, game.slug)
        for _ in range(3):
            assert phone.press(phone.buttons[0], points=3).status in {200, 400}


@pytest.mark.parametrize("gone", ["hidden", "retired"])
def test_nights_and_matches_outlast_their_games_place_on_the_list(client, db, gone):
    night, pad = plan_night(client, "pig"), start_pad(client, "pig").enter(12)
    screen = Match.start(Game.objects.get(slug="pig"), "screen", ["Ann", "Bo"])
    Game.objects.filter(slug="pig").update(**{gone: True})
    assert "pig" in slugs_on(client.get(f"/nights/{night.host_key}/"))
    assert client.get(f"/nights/{night.host_key}/print/").status_code == 200
    assert pad.reload().enter(7).totals == [12, 7]
    assert Phone(client, screen.get_absolute_url()).press("Roll").status == 200


def test_a_game_under_way_keeps_its_sheet_when_the_owner_changes_it(admin_client, client):
    add(admin_client)
    pad, night = start_pad(client, "kettle-dice").enter(12), plan_night(client, "kettle-dice")
    edit(admin_client, "kettle-dice", sheet="track", sheet_rows="1..9", min_players=5)
    assert pad.reload().enter(7).totals == [12, 7]
    for page in ("", "print/"):
        assert client.get(f"/nights/{night.host_key}/{page}").status_code == 200


@pytest.mark.parametrize(("use", "words"), [(plan_night, "1 night"), (start_pad, "1 match")])
def test_an_own_game_in_use_cannot_be_deleted(admin_client, use, words):
    add(admin_client)
    use(admin_client, "kettle-dice")
    refusal = admin_client.post(address_of("kettle-dice", "delete"), {"post": "yes"})
    assert f"Kettle Dice is part of {words}" in words_on(refusal)
    assert Game.objects.filter(slug="kettle-dice")


def test_a_night_that_only_mentions_the_word_does_not_hold_a_game(admin_client):
    plan_night(admin_client, "pig")
    add(admin_client, name="Minutes")
    assert admin_client.post(address_of("minutes", "delete"), {"post": "yes"}).status_code == 302


def test_pages_say_when_on_screen_play_may_differ(admin_client):
    pages = ("/games/pig/", "/games/pig/play/")
    assert not any("have been changed here" in words_on(admin_client.get(page)) for page in pages)
    edit(admin_client, "pig", win="Reach 60.")
    assert all("have been changed here" in words_on(admin_client.get(page)) for page in pages)


@pytest.mark.parametrize(("mode", "warns"), [("screen", True), ("pad", False)])
def test_the_rules_at_the_table_say_that_the_screen_ignores_a_house_rule(client, db, mode, warns):
    Game.objects.filter(slug="pig").update(house_rules=["Granny rolls twice."])
    page = client.post("/games/pig/play/", {"names": "Ann, Bo", "mode": mode}, follow=True)
    assert ("Granny rolls twice." in page.text) != warns
    assert ("On-screen play follows the original rules" in page.text) == warns
