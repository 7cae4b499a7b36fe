"""Whatever a page has been told survives every link and button on it."""

from html import escape
from urllib.parse import parse_qs, urlencode, urlsplit

import pytest

from tests.controls import Controls, control
from tests.pages import slugs_on, words_on

pytestmark = pytest.mark.django_db

TOLD = {
    **{"players": "4", "minutes": "20", "dice": "6", "age": "8", "group": "two"},
    **{"collection": "kids", "style": "luck", "skill": "luck", "practises": "adding"},
    **{"q": "roll", "keep": "fifty"},
}
# The controls whose purpose is to change something, by how their words begin.
MAY_CHANGE = {
    "Clear filters": set(TOLD) - {"keep"},
    "Allow": {"minutes", "dice"},
    "Keep": {"keep"},
    "Swap Fifty": {"keep"},
}


def forgotten(told, address):
    query = parse_qs(urlsplit(address).query)
    return {name for name, value in told.items() if value not in ",".join(query.get(name, []))}


def is_meant(words, lost):
    if words.startswith(("Remove the filter", "Drop the filter")):
        return len(lost) == 1 and lost != {"keep"}
    return any(words.startswith(start) and lost <= names for start, names in MAY_CHANGE.items())


@pytest.mark.parametrize(
    ("page", "changes"),
    [
        ("/?games=fifty,aces,threes", {}),
        ("/?games=fifty,aces,threes&swapped=pig,aces", {"minutes": "2"}),
        ("/?games=fifty,pig,petals-around-the-rose", {"q": "dice"}),
        ("/games/?open=fifty", {}),
        ("/games/?", {"minutes": "2"}),
        ("/games/?", {"q": "fiftty"}),
        ("/games/?", {"q": "maths"}),
        ("/games/pig/?variation=short-game", {}),
        ("/games/crag/?", {}),
        ("/games/crag/worth/?roll=445", {}),
        ("/games/petals-around-the-rose/secret/?", {}),
        ("/games/aces/variations/?", {}),
        ("/guide/?", {}),
    ],
)
@pytest.mark.slow
def test_every_link_and_button_carries_all_that_its_page_was_told(client, page, changes):
    told = TOLD | changes
    client.cookies["selection"] = "mia.pig:short-game"
    start = client.get(f"{page}&{urlencode(told)}", follow=True)
    controls = dict(reversed(pair) for pair in Controls(start))
    controls.pop("/pocket/", None)  # a file of its own, which is told nothing
    assert len(controls) > 4
    suggestions = start.text.partition('id="suggestions"')[2].partition("</section>")[0]
    suggested_words = [
        words for address, words in controls.items() if escape(address) in suggestions
    ]
    for address, words in controls.items():
        client.cookies["selection"] = "mia.pig:short-game"
        if address.startswith("/selection/"):
            address = client.get(address).get("Location", "/print/save/")
        if not address.startswith("/print/save/"):
            arrived = client.get(address, follow=True)
            assert arrived.status_code == 200, words
            address = control(arrived, "All games")
        lost = forgotten(told, address)
        is_a_chip = lost in ({"group"}, {"collection"}) and page.startswith(("/games/?", "/guide"))
        is_a_suggestion = words in suggested_words and lost <= {"q", "practises"}
        assert not lost or is_a_chip or is_a_suggestion or is_meant(words, lost), (
            f"“{words}” forgets {lost}"
        )
        if words not in ("Clear", "Mia", "Pig: Short game") and not words.startswith("Print "):
            assert client.cookies["selection"].value == "mia.pig:short-game", words


def test_a_kept_game_survives_allowing_more_minutes(client):
    page = client.get("/?games=fifty,pig,mia&keep=fifty&minutes=2&pick=fit", follow=True)
    allowed = client.get(control(page, "Allow"), follow=True)
    assert slugs_on(allowed)[0] == "fifty"
    assert len(slugs_on(allowed)) == 3
    assert "keep=fifty" in control(allowed, "Pick 3 new games")


def test_a_kept_variation_comes_back_from_the_list(client):
    page = client.get("/?games=pig:short-game,mia,hog&keep=pig")
    listing = client.get(control(page, "All games"))
    assert "Pig: Short game" in words_on(client.get(control(listing, "Pick 3"), follow=True))


def test_a_filtered_list_offers_three_picks_from_its_games(client):
    listing = client.get("/games/?age=5&q=roll")
    picks = slugs_on(client.get(control(listing, "Pick 3 from these"), follow=True))
    assert len(picks) == 3
    assert set(picks) <= set(slugs_on(listing))
    assert "Pick 3 from these" not in words_on(client.get("/games/"))


def test_a_ruled_out_game_is_gone_from_an_earlier_address(client):
    client.get("/?games=pig,yacht,mia&rule_out=pig")
    page = client.get("/?games=pig,yacht,mia", follow=True)
    first, *others = slugs_on(page)
    assert first != "pig"
    assert others == ["yacht", "mia"]
    assert control(page, "Save all 3") == f"/print/save/?games={first},yacht,mia"
    assert control(page, "Plan the rest") == f"/nights/new/?games={first},yacht,mia&without=pig"
