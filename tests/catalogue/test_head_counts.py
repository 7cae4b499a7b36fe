"""However many people there are, they get three games that they can play."""

import pytest

from tests.controls import control
from tests.pages import slugs_on, words_on
from tests.pdfs import page_texts
from tests.shipped import GAMES

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize("people", [*range(1, 16), 23, 28, 97, 100])
def test_any_head_count_gets_three_games_that_fit(client, people):
    page = client.get(f"/?players={people}", follow=True)
    assert len(set(slugs_on(page))) == 3
    assert "Doesn't fit" not in words_on(page)


def test_games_for_one_table_come_first(client):
    assert {"shut-the-box", "yacht"} < set(slugs_on(client.get("/?players=1", follow=True)))
    assert "bunco" in slugs_on(client.get("/?players=12", follow=True))


def test_one_person_is_offered_the_computer(client):
    page = client.get("/?games=pig,yacht&players=1")
    assert words_on(page).count("against the computer") == 1
    start = client.get(control(page, "Play the computer at Pig"))
    assert [is_computer for _, is_computer in start.context["seats"][:2]] == [False, True]
    assert start.context["players"] == 2


@pytest.mark.parametrize(
    ("slug", "people", "says", "seats"),
    [
        ("pig", 9, "Play at 1 table of 5 and 1 of 4. That takes 2 dice in all.", 5),
        ("yacht", 14, "Play at 2 tables of 5 and 1 of 4. That takes 15 dice in all.", 5),
        ("liars-dice", 28, "Play at 3 tables of 6 and 2 of 5. That takes 140 dice in all.", 6),
    ],
)
def test_a_card_says_how_to_split_and_starts_one_table(client, slug, people, says, seats):
    page = client.get(f"/?games={slug}&players={people}")
    assert says in words_on(page)
    assert control(page, "Play ") == f"/games/{slug}/play/?players={seats}"


def test_the_dice_and_the_minutes_must_do_for_every_table(client):
    query = "players=28&dice=10&minutes=15&pick=new"
    picked = {slug for _ in range(6) for slug in slugs_on(client.get(f"/?{query}", follow=True))}
    assert len(picked) > 3
    assert "yacht" not in picked
    assert all(GAMES[slug].dice <= 3 for slug in picked)


@pytest.mark.parametrize(("dice", "is_picked"), [("", False), (140, True)])
def test_a_crowd_is_not_asked_for_five_dice_each_unless_it_has_them(client, dice, is_picked):
    query = {"players": 28, "style": "bluffing", "dice": dice, "pick": "new"}
    picked = [slug for _ in range(3) for slug in slugs_on(client.get("/", query, follow=True))]
    assert ("liars-dice" in picked) == is_picked


def test_the_paper_says_how_to_split_and_has_a_score_sheet_for_each_table(client):
    for layout in ("sheets", "compact", "cards"):
        query = {"games": "pig", "players": 28, "scores": 1, "layout": layout}
        rules, *sheets = page_texts(client.get("/print.pdf", query).getvalue())
        assert "For 28: Play at 3 tables of 6 and 2 of 5. That takes 5 dice in all." in rules
        assert len(sheets) == 5


def test_the_list_still_means_one_table_and_points_to_several(client):
    page = client.get("/games/?players=14")
    assert not slugs_on(page)
    assert control(page, "Pick 3 for several tables") == "/?players=14"
    assert "several tables" not in words_on(client.get("/games/?players=8"))
