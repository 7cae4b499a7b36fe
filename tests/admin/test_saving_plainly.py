"""What the form does with an owner's words, and what it tells them about it."""

import pytest

from games.models import Game
from tests.admin.forms import ADD, KETTLE, LIST, add, address_of, edit, send, values_on
from tests.admin.test_nights_and_matches import start_pad
from tests.pages import words_on

OWN = Game.objects.filter(shipped__isnull=True)


def told(admin_client):
    return words_on(admin_client.get(LIST))


@pytest.mark.parametrize(
    ("typed", "says"),
    [
        ({}, "Target: 50 points. The first to reach it wins."),
        ({"low_wins": "on"}, "Limit: 50 points. Whoever reaches it loses, and ends the game."),
        ({"ending": "last-turn"}, "one more turn each. Highest score wins."),
        ({"ending": "last-turn", "low_wins": "on"}, "one more turn each. Lowest score wins."),
        ({"ending": "last-short"}, "Reach it exactly to be safe. The last one short of it loses."),
    ],
)
@pytest.mark.slow
def test_the_form_the_pad_and_the_paper_say_what_reaching_the_score_does(admin_client, typed, says):
    add(admin_client, target=50, **typed)
    assert says in told(admin_client)
    assert says in words_on(admin_client.get(address_of("kettle-dice")))
    assert says in start_pad(admin_client, "kettle-dice").words
    assert says in words_on(admin_client.get("/print/?games=kettle-dice&scores=1"))


def test_whoever_reaches_a_limit_on_the_first_turn_loses(admin_client):
    assert "whoever reaches it loses" in words_on(admin_client.get(ADD))
    add(admin_client, target=50, low_wins="on")
    assert start_pad(admin_client, "kettle-dice").enter(50).result == "Bo wins."


@pytest.mark.parametrize(
    ("typed", "warning"),
    [
        ({"sheet_rows": "Round 1..5"}, "has no rows, so your “Rounds or boxes” are kept but not"),
        ({"target": 50, "ending": "called"}, "Reaching 50 does nothing"),
        ({"ending": "last-standing"}, "cannot end “when only one player has any left”"),
        ({"sheet": "counters", "counters_each": 3, "low_wins": "on"}, "wins” does nothing here"),
    ],
)
def test_whatever_the_sheet_cannot_use_is_pointed_out(admin_client, typed, warning):
    add(admin_client, **typed)
    assert warning in told(admin_client)


def test_rows_that_were_not_used_are_there_for_a_sheet_that_has_them(admin_client):
    add(admin_client, sheet_rows="Round 1..5")
    told(admin_client)
    assert len(edit(admin_client, "kettle-dice", sheet="rounds").sheet_row_list) == 5
    assert "has no rows" not in told(admin_client)


@pytest.mark.parametrize("slug", ["", "teapot"])
def test_a_double_click_on_save_adds_the_game_once(admin_client, slug):
    form = values_on(admin_client.get(ADD)) | KETTLE | {"slug": slug}
    assert [send(admin_client, ADD, form).status_code for _ in range(2)] == [302, 302]
    assert [game.slug for game in OWN.all()] == [slug or "kettle-dice"]
    messages = told(admin_client)
    assert (messages.count("was added"), messages.count("Another game")) == (1, 0)


def test_a_different_game_of_the_same_name_is_added_with_a_warning(admin_client):
    add(admin_client)
    add(admin_client, name="kettle dice", win="Reach 60.")
    assert OWN.count() == 2
    assert "already called Kettle Dice, at /games/kettle-dice/" in told(admin_client)
    edit(admin_client, "kettle-dice-2", name="Pig")
    assert "already called Pig" in told(admin_client)


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("- 5 points for a double", ["- 5 points for a double"]),
        ("Roll.\n- 5 points\n– 2 for a 1\n* 2", ["Roll.", "- 5 points", "– 2 for a 1", "* 2"]),
        ("1. Roll.\n2. - 5 points", ["Roll.", "- 5 points"]),
        ("- 5 for a 1\n- 10 for two", ["- 5 for a 1", "- 10 for two"]),
        ("- Roll.\n- 2 dice each.\n- -5 points", ["Roll.", "2 dice each.", "-5 points"]),
    ],
)
def test_a_dash_before_a_number_is_a_minus_unless_it_is_the_lists_bullet(admin_client, typed, kept):
    assert add(admin_client, steps=typed).steps == kept
    assert edit(admin_client, "kettle-dice", hook="Again.").steps == kept
