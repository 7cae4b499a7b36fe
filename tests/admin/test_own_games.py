import pytest

from games.models import Game
from tests.admin.forms import ADD, KETTLE, LIST, add, address_of, edit, submit
from tests.pages import slugs_on, words_on
from tests.pdfs import text_of


def test_a_name_steps_and_a_way_to_win_are_enough(admin_client):
    game = add(admin_client)
    assert (game.slug, game.group, game.ending) == ("kettle-dice", "two", "called")
    assert game.steps == ["Roll both dice.", "Add them up."]
    assert game.shipped is None


def test_an_own_game_is_filtered_picked_and_printed_like_any_other(admin_client, client):
    add(admin_client, min_players=41, max_players=42, house_rules="Granny rolls twice.")
    assert slugs_on(client.get("/games/?players=41")) == ["kettle-dice"]
    assert slugs_on(client.get("/games/?q=kettle")) == ["kettle-dice"]
    assert slugs_on(client.get("/?players=41", follow=True))[0] == "kettle-dice"
    printed = text_of(client.get("/print.pdf?games=kettle-dice&scores=1").getvalue())
    assert "Reach 40 first." in printed
    assert "House rules" in printed
    assert "Granny rolls twice." in printed


@pytest.mark.parametrize(
    ("typed", "slug"),
    [
        ({"name": "Mémé's  Dice & Tea"}, "memes-dice-and-tea"),
        ({"name": "Pig"}, "pig-2"),
        ({"name": "Кости"}, "game"),
        ({"slug": " Our GAME "}, "our-game"),
    ],
)
def test_the_slug_always_works_in_an_address(admin_client, typed, slug):
    assert add(admin_client, **typed).slug == slug
    assert admin_client.get(f"/games/{slug}/").status_code == 200


def test_the_slug_outlasts_a_new_name(admin_client):
    add(admin_client)
    assert edit(admin_client, "kettle-dice", name="Teapot", slug="teapot").name == "Teapot"


def test_the_group_and_ending_follow_the_dice_and_sheet_until_chosen(admin_client):
    add(admin_client)
    game = edit(admin_client, "kettle-dice", dice=5, target=40)
    assert (game.group, game.ending) == ("five", "target")
    edit(admin_client, "kettle-dice", group="one", ending="last-turn")
    game = edit(admin_client, "kettle-dice", dice=3, target=50)
    assert (game.group, game.ending) == ("one", "last-turn")


def test_pasted_lists_lose_their_numbers_blank_lines_and_control_codes(admin_client):
    game = add(admin_client, steps="1. Roll.\n\n  2) Add\0 up. \n• Pass.\n", win="Be\nfirst.")
    assert (game.steps, game.win) == (["Roll.", "Add up.", "Pass."], "Be first.")


def test_markup_stays_text(admin_client):
    add(admin_client, name="<b>Bold</b>", slug="bold", steps="<b>Roll</b>")
    for address in (LIST, address_of("bold"), address_of("bold", "delete"), "/games/bold/"):
        assert "<b>Bold" not in admin_client.get(address).text


def test_letters_that_cannot_print_are_pointed_out(admin_client):
    add(admin_client, win="Be first \U0010fffd")
    assert "no font to print these: \U0010fffd" in words_on(admin_client.get(LIST))


@pytest.mark.parametrize(
    ("typed", "advice"),
    [
        ({"steps": " \n "}, "This field is required"),
        ({"steps": "Roll.\n" * 41}, "Keep to 40 lines"),
        ({"steps": "o" * 401}, "at most 400 characters"),
        ({"name": "o" * 61}, "at most 60 characters"),
        ({"slug": "PIG"}, "Pig already has this one"),
        ({"slug": "???"}, "Use letters from a to z"),
        ({"dice": "two"}, "Enter a whole number"),
        ({"dice": "9" * 30}, "less than or equal to 30"),
        ({"min_players": 7}, "cannot be fewer than the fewest"),
        ({"players_step": 0}, "greater than or equal to 1"),
        ({"rulings": "No rerolls."}, "a question and then its answer"),
        ({"scoring": "Doubles 10"}, "roll | worth"),
        ({"sheet": "rounds"}, "needs its rows"),
        ({"sheet": "rounds", "sheet_rows": "Round 1..99"}, "at most 40 rows"),
        ({"sheet": "beetle", "sheet_rows": "Leg"}, "Select a valid choice"),
        ({"sheet": "counters"}, "how many each player starts with"),
        ({"ending": "target"}, "needs one"),
        ({"sheet_blanks": "Lucky number | all"}, "“label” or “label | each”"),
        ({"sheet_blanks": "A\nB\nC\nD"}, "at most 3 of these boxes"),
        ({"possible_scores": "lots"}, "Write scores like"),
    ],
)
def test_a_mistake_is_explained_and_nothing_typed_is_lost(admin_client, typed, advice):
    response = submit(admin_client, ADD, **KETTLE | typed)
    assert advice in words_on(response)
    assert KETTLE["win"] in response.text
    assert not Game.objects.filter(shipped__isnull=True)


def test_an_unused_own_game_can_be_deleted(admin_client):
    add(admin_client)
    address = address_of("kettle-dice", "delete")
    assert "deleted for good" in words_on(admin_client.get(address))
    admin_client.post(address, {"post": "yes"})
    assert not Game.objects.filter(slug="kettle-dice")


@pytest.mark.parametrize(
    "rest",
    [
        *("?q=%00", "?q=" + "a+" * 900, "?kind=%00", "?o=99.x", "?p=-1", "?p=" + "9" * 30),
        *("?name=%00", "?name__regex=(", "?id__in=" + "9" * 30, "?_to_field=shipped"),
        *("%00/change/", "9" * 30 + "/change/", "x/history/", "x/delete/", "add/?steps=%00"),
    ],
    ids=lambda rest: rest[:20],
)
def test_an_odd_address_is_never_a_server_error(admin_client, rest):
    assert admin_client.get(LIST + rest).status_code in {200, 302, 400}


@pytest.mark.parametrize("key", ["x", "9" * 30, "", "\0"])
def test_an_action_on_an_impossible_game_is_refused(admin_client, key):
    assert admin_client.post(LIST, {"action": "hide", "_selected_action": key}).status_code == 400


def test_an_empty_form_is_explained(admin_client):
    for address in (ADD, address_of("pig")):
        assert "This field is required" in words_on(admin_client.post(address, {}))
