import pytest

from games.admin.wording import LABELS
from games.catalogue.loading.files import GAME_FIELDS
from games.models import Game
from tests.admin.forms import LIST, act, address_of, edit, send, submit, values_on
from tests.pages import slugs_on, words_on
from tests.shipped import GAMES

PIG = GAMES["pig"]


def test_the_form_covers_everything_but_the_links_between_shipped_games():
    assert GAME_FIELDS.keys() - LABELS.keys() == {"family", "variations_page"}


@pytest.mark.slow
def test_saving_any_shipped_game_unchanged_is_not_an_edit(admin_client):
    for slug in GAMES:
        assert edit(admin_client, slug).edited_fields == [], slug


def test_shipped_text_that_the_form_would_tidy_is_left_alone(admin_client):
    untidy = {"win": "Be\N{NO-BREAK SPACE}first. ", "steps": ["1. Roll  it."]}
    shipped = Game.objects.get(slug="fifty").shipped | untidy
    Game.objects.filter(slug="fifty").update(shipped=shipped, **untidy)
    assert edit(admin_client, "fifty").edited_fields == []


def test_a_house_rule_is_shown_as_one_and_is_not_an_edit(admin_client):
    game = edit(admin_client, "pig", house_rules="Under-sixes ignore their first 1.")
    assert (game.edited_fields, game.differs_from_engine) == ([], True)
    assert "House rules Under-sixes ignore" in words_on(admin_client.get("/games/pig/"))


def test_an_edit_is_shown_beside_the_shipped_text_and_can_be_undone(admin_client):
    assert edit(admin_client, "pig", win="Reach 60.", minutes=5).edited_fields == ["minutes", "win"]
    assert "Reach 60." in words_on(admin_client.get("/games/pig/"))
    assert f"YoursReach 60. Shipped{PIG.win}".replace(" ", "") in words_on(
        admin_client.get(address_of("pig"))
    ).replace(" ", "")
    assert edit(admin_client, "pig", choice_win="restore").edited_fields == ["minutes"]


def test_restoring_whole_games_asks_first_and_keeps_house_rules(admin_client):
    edit(admin_client, "pig", win="Reach 60.", house_rules="No sulking.")
    assert "will be lost" in words_on(act(admin_client, "restore", "pig", "fifty"))
    assert Game.objects.get(slug="pig").win == "Reach 60."
    act(admin_client, "restore", "pig", sure="yes")
    pig = Game.objects.get(slug="pig")
    assert (pig.win, pig.house_rules) == (PIG.win, ["No sulking."])


def test_a_hidden_game_leaves_the_list_and_keeps_its_page(admin_client):
    act(admin_client, "hide", "pig")
    assert "pig" not in slugs_on(admin_client.get("/games/"))
    assert "no longer on the list" in words_on(admin_client.get("/games/pig/"))
    assert list(admin_client.get(f"{LIST}?kind=hidden").context["cl"].result_list) == [
        Game.objects.get(slug="pig")
    ]
    act(admin_client, "show", "pig")
    assert "pig" in slugs_on(admin_client.get("/games/"))


def test_a_shipped_game_cannot_be_deleted_or_given_another_slug(admin_client):
    assert admin_client.post(address_of("pig", "delete"), {"post": "yes"}).status_code == 403
    act(admin_client, "delete_selected", "pig", post="yes")
    assert edit(admin_client, "pig", slug="boar").slug == "pig"


def test_a_sheet_drawn_for_one_game_keeps_its_rows(admin_client):
    response = submit(admin_client, address_of("beetle"), sheet_rows="Wing")
    assert "rows are fixed" in words_on(response)


def test_a_form_left_open_does_not_silently_undo_a_newer_change(admin_client):
    address = address_of("pig")
    left_open = values_on(admin_client.get(address))
    edit(admin_client, "pig", win="Reach 60.")
    refused = send(admin_client, address, left_open)
    assert "changed since you opened it" in words_on(refused)
    assert Game.objects.get(slug="pig").win == "Reach 60."
    assert send(admin_client, address, values_on(refused)).status_code == 302


@pytest.mark.parametrize(
    ("changes", "warning"),
    [
        (
            {"steps": "\n".join(["Blow on the die.", *PIG.steps])},
            "“Pick the bad face” changes line 1 of “How to play”, so with it on you lose your line "
            "“Blow on the die.”",
        ),
        ({"steps": "\n".join(PIG.steps[:2])}, "line 4 of “How to play”. Yours has no such line"),
        ({"win": "Reach 60."}, "Your “How to win” is set aside in “Two dice”"),
        ({"target": ""}, "“Last turn for all” no longer fits your version"),
    ],
)
@pytest.mark.slow
def test_the_owner_is_told_what_an_edit_does_to_the_variations(admin_client, changes, warning):
    pig = edit(admin_client, "pig", **changes)
    assert warning in words_on(admin_client.get(LIST))
    assert warning in words_on(admin_client.get(address_of("pig")))
    for variation in pig.offered_variations:
        for page in ("/games/pig/?variation=", "/print/?scores=1&games=pig:"):
            assert admin_client.get(page + variation.slug).status_code == 200


def test_a_step_added_at_the_end_displaces_nothing(admin_client):
    edit(admin_client, "pig", steps="\n".join([*PIG.steps, "Cheer."]))
    assert "changes line" not in words_on(admin_client.get(address_of("pig")))
