import pytest

from tests.pages import slugs_on, words_on
from tests.shipped import GAMES

pytestmark = pytest.mark.django_db


@pytest.fixture
def picks(client):
    return lambda query="": slugs_on(client.get(f"/?{query}", follow=True))


def test_the_address_holds_the_picks(client):
    address = client.get("/?players=4").url
    shown = slugs_on(client.get(address))
    assert address == f"/?games={','.join(shown)}&players=4"
    assert len(set(shown)) == 3
    assert slugs_on(client.get(address)) == shown


def test_no_game_comes_back_until_all_have_been_shown(picks):
    shown = [slug for _ in range(18) for slug in picks("pick=new")]
    assert len(set(shown[:53])) == 53
    last_styles = {GAMES[slug].style for slug in shown[51:53]}
    assert shown[53] == next(slug for slug in shown if GAMES[slug].style not in last_styles)


def test_picks_obey_the_filters(client, picks):
    fitting = set(slugs_on(client.get("/games/?players=2&dice=5&minutes=10")))
    shown = {slug for _ in range(11) for slug in picks("players=2&dice=5&minutes=10&pick=new")}
    assert shown == fitting


def test_a_forged_cookie_is_forgotten(client, picks):
    client.cookies["seen"] = "1.2.3:forged"
    assert len(picks()) == 3


def test_a_shared_link_shows_its_games_and_marks_the_misfit(client):
    response = client.get("/?games=pig,bunco,yacht&players=5&minutes=20")
    assert slugs_on(response) == ["pig", "bunco", "yacht"]
    assert "Doesn't fit your filters: 5 players, 20 minutes." in words_on(response)
    assert words_on(response).count("Doesn't fit") == 2


def test_one_is_kept_while_the_others_change(picks):
    first, kept, last = picks("games=pig,mia,hog&keep=mia&pick=new")
    assert kept == "mia"
    assert not {first, last} & {"pig", "mia", "hog"}


def test_just_one_is_swapped(picks):
    *others, swapped = picks("games=pig,mia,hog&swap=hog")
    assert others == ["pig", "mia"]
    assert swapped not in {"pig", "mia", "hog"}


def test_a_changed_filter_replaces_only_the_misfits(picks):
    first, second, third = picks("games=pig,mia,hog&players=2&pick=fit")
    assert (first, third) == ("pig", "hog")
    assert second != "mia"


def test_a_game_stays_ruled_out_until_it_is_brought_back(client, picks):
    assert "pig" not in picks("games=pig,beetle,twenty-one&dice=1&rule_out=pig")
    assert "pig" not in picks("dice=1&pick=new")
    assert "Ruled out for tonight: Pig Bring back" in words_on(client.get("/", follow=True))
    picks("bring_back=pig")
    assert "pig" in picks("dice=1&pick=new") + picks("dice=1&pick=new")


def test_where_only_two_fit_it_shows_two_and_says_so(client):
    response = client.get("/?dice=1&style=push-your-luck", follow=True)
    assert sorted(slugs_on(response)) == ["pig", "twenty-one"]
    assert "Only two games fit" in words_on(response)


def test_where_nothing_fits_it_says_what_to_change(client):
    response = client.get("/?players=4&dice=1&minutes=1")
    assert not slugs_on(response)
    assert "instead of 1 to get 1 game: Twenty-One." in words_on(response)


def test_a_keep_that_crossed_with_a_swap_stands(picks):
    assert picks("games=yacht,mia,hog&keep=pig")[-1] == "pig"


def test_an_unknown_pick_is_refused_by_name(client):
    response = client.get("/?games=pig,yatch")
    assert response.status_code == 400
    assert "Did you mean yacht?" in words_on(response)


def test_picks_and_filters_carry_over_to_the_planner(client):
    client.get("/?games=yacht,mia,hog&rule_out=yacht")
    link = "/nights/new/?games=pig,mia&amp;without=yacht&amp;players=4"
    assert (
        f'href="{link}">Plan the rest of game night' in client.get("/?games=pig,mia&players=4").text
    )


@pytest.mark.parametrize("action", ["pick=new", "pick=fit&age=7", "swap=mia", "pick=new&players=4"])
def test_a_pick_makes_a_fixed_few_queries(client, django_assert_max_num_queries, action):
    with django_assert_max_num_queries(4):
        client.get(f"/?games=pig,mia,hog&keep=pig&{action}", headers={"HX-Request": "true"})
