"""A new release's game files meet the owner's edits."""

import shutil

import pytest
from django.conf import settings

from games.catalogue.loading.sync import sync_catalogue
from games.management.commands.serve import owner_notes
from games.models import Game
from tests.admin.forms import LIST, add, address_of, edit
from tests.pages import slugs_on, words_on
from tests.shipped import GAMES

FIFTY = GAMES["fifty"]
WIN = "Be the first to reach {target} or more."


@pytest.fixture
def upgrade(tmp_path):
    """Ships Fifty alone, with these changes and under this slug."""

    def upgrade(changes=None, slug="fifty"):
        folder = tmp_path / "games"
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir()
        text = (settings.CATALOGUE_DIR / "fifty.toml").read_text()
        for old, new in (changes or {}).items():
            assert old in text
            text = text.replace(old, new)
        (folder / f"{slug}.toml").write_text(text)
        sync_catalogue(folder)
        return Game.objects.get(slug=slug)

    return upgrade


@pytest.fixture
def clash(admin_client, upgrade):
    edit(admin_client, "fifty", win="Our way.")
    return upgrade({WIN: "The new way."})


def test_edits_stay_while_untouched_fields_update(admin_client, upgrade):
    edit(admin_client, "fifty", win="Our way.", house_rules="No sulking.", hidden="on")
    game = upgrade({FIFTY.hook: "A new hook."})
    assert (game.hook, game.win, game.clashes) == ("A new hook.", "Our way.", [])
    assert (game.house_rules, game.hidden) == (["No sulking."], True)


def test_a_clash_is_flagged_in_the_list_on_the_form_and_at_start_up(admin_client, clash):
    assert (clash.win, clash.clashes) == ("Our way.", ["win"])
    assert "Compare the two in Fifty." in words_on(admin_client.get(LIST))
    assert list(admin_client.get(f"{LIST}?kind=clash").context["cl"].result_list) == [clash]
    form = words_on(admin_client.get(address_of("fifty")))
    assert "Clash: an upgrade also changed “How to win”" in form
    assert "The new way." in form
    assert any("edited in Fifty" in note for note in owner_notes("/admin/"))


@pytest.mark.parametrize(
    ("changes", "win", "clashes"),
    [
        ({}, "Our way.", ["win"]),
        ({"choice_win": "keep"}, "Our way.", []),
        ({"choice_win": "restore"}, "The new way.", []),
        ({"win": "The new way."}, "The new way.", []),
    ],
)
def test_a_clash_lasts_until_the_owner_settles_it(
    admin_client, clash, upgrade, changes, win, clashes
):
    edit(admin_client, "fifty", **changes)
    game = upgrade({WIN: "The new way.", FIFTY.hook: "A later hook."})
    assert (game.win, game.clashes) == (win, clashes)


def test_a_release_that_agrees_with_the_owner_is_no_clash(admin_client, upgrade):
    edit(admin_client, "fifty", win="Our way.")
    game = upgrade({WIN: "Our way."})
    assert (game.edited_fields, game.clashes) == ([], [])


def test_an_upgrade_never_merges_into_a_game_that_makes_no_sense(admin_client, upgrade):
    edit(admin_client, "fifty", min_players=FIFTY.max_players)
    game = upgrade({f"max_players = {FIFTY.max_players}": "max_players = 3"})
    assert list(game.head_counts) == [FIFTY.max_players]
    assert game.clashes == ["min_players", "max_players"]


def test_an_own_game_is_untouched_even_when_a_release_ships_its_slug(admin_client, upgrade):
    add(admin_client)
    before = Game.objects.filter(slug="kettle-dice").values().get()
    upgrade(slug="kettle-dice")
    upgrade()
    assert Game.objects.filter(slug="kettle-dice").values().get() == before


def test_a_dropped_game_is_retired_and_can_come_back_with_its_edits(admin_client, upgrade):
    edit(admin_client, "fifty", win="Our way.")
    upgrade(slug="another")
    assert "fifty" not in slugs_on(admin_client.get("/games/"))
    assert "Our way." in words_on(admin_client.get("/games/fifty/"))
    game = upgrade()
    assert (game.retired, game.win) == (False, "Our way.")


def test_an_owners_target_reaches_a_sentence_that_a_release_rewords(admin_client, upgrade):
    edit(admin_client, "fifty", target=75)
    game = upgrade({WIN: "Get to {target} first."})
    assert (game.win, game.edited_fields, game.clashes) == ("Get to 75 first.", ["target"], [])


def test_a_target_changed_before_sentences_followed_it_reaches_them_too(db, upgrade):
    shipped = Game.objects.get(slug="fifty").shipped
    del shipped["target_lines"]
    Game.objects.filter(slug="fifty").update(shipped=shipped, target=75)
    assert upgrade().win == "Be the first to reach 75 or more."
