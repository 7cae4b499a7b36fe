"""What a PDF says, for each printing parameter."""

import re
from io import BytesIO

import pikepdf
import pytest

from games.models import Game
from games.printing.pdf import fonts
from tests.factories import GameFactory
from tests.pages import words_on
from tests.pdfs import assert_pass_verapdf, letters, page_texts, text_of

pytestmark = pytest.mark.django_db

NO_FONT = "Bo\U00010ffd"  # not a character that any font could have


@pytest.fixture
def pages(client):
    def pages(query, **headers):
        response = client.get(f"/print.pdf?{query}", headers=headers)
        assert response["Content-Type"] == "application/pdf", words_on(response)
        return page_texts(response.content)

    return pages


def test_games_print_in_the_order_given_with_their_facts(pages):
    yacht, pig = pages("games=yacht&games=pig")
    assert yacht.startswith("Yacht")
    for fact in ("Dice: one", "Players: 2 to 6", "Time: 15 min", "Anything but a 1 goes"):
        assert fact in pig


def test_filters_choose_the_games_only_when_none_are_named(pages):
    assert [page.split()[0] for page in pages("players=1")] == ["Shut", "Yacht"]
    assert len(pages("games=mia&players=1")) == 1


def test_kit_follows_the_head_count(pages):
    assert "20 dice, 4 cups" in pages("games=liars-dice&players=4")[0]
    assert "80 counters" in pages("games=zanzibar&names=A,B,C,D")[0]


def test_a_variation_changes_the_rules_and_the_score_sheet_and_says_so(pages):
    rules, scores = pages("games=ten-thousand:short-game&scores=1&paper=a4")
    for page in (rules, scores):
        assert "Playing with a change: Short game" in page
        assert "5,000" in page
    assert "reaches 10,000" not in scores
    assert "Round 10" in pages("games=knock-out:ten-rounds&scores=1")[-1]


@pytest.mark.parametrize("slug", ["pig", "ten-thousand", "liars-dice", "aces", "threes"])
@pytest.mark.slow
def test_a_variations_page_prints_whole(pages, slug):
    text = " ".join(pages(f"games={slug}&variations=1"))
    game = Game.objects.get(slug=slug)
    for variation in game.offered_variations:
        assert f"Playing with a change: {variation.name}." in text
    for ruling in game.table_rulings:
        assert letters(ruling) in letters(text)


@pytest.mark.parametrize("layout", ["sheets", "compact", "cards"])
@pytest.mark.slow
def test_the_secret_prints_only_on_request_on_a_page_of_its_own(pages, layout):
    secret = letters(Game.objects.get(slug="petals-around-the-rose").secret[0])
    query = f"games=petals-around-the-rose,pig&layout={layout}&variations=1&scores=1"
    assert secret not in letters(" ".join(pages(query)))
    *guests, host = pages(f"{query}&secrets=1")
    assert host.startswith("For the host only")
    assert secret in letters(host)
    assert secret not in letters(" ".join(guests))


@pytest.mark.slow
def test_every_game_that_needs_paper_has_a_sheet_that_says_high_or_low(pages):
    sheets = [page for page in pages("scores=1&paper=a4") if "Score sheet" in page[:60]]
    assert len(sheets) == Game.objects.exclude(paper="none").count()
    assert all(re.search("High|Lowest", page) for page in sheets)
    assert "Lowest" in next(page for page in sheets if page.startswith("Dice Golf"))


def test_players_who_do_not_fit_go_on_to_another_page(pages):
    names = [f"Guest{letter}" for letter in "ABCDEFGHIJKLMN"]
    _, *sheets = pages(f"games=yacht&scores=1&names={','.join(names)}")
    assert [re.findall(r"Guest\w", sheet) for sheet in sheets] == [
        names[:5],
        names[5:10],
        names[10:],
    ]


def test_names_print_as_typed(pages):
    sheet = pages("games=pig&scores=1&names=Zoë;Ελένη;Дмитрий;<b>;[1] %26amp")[-1]
    for name in ("Zoë", "Ελένη", "Дмитрий", "<b>", "[1] &amp"):
        assert name in sheet


def test_a_name_with_no_font_is_reported_before_printing(client, pages):
    query = f"games=pig&scores=1&names=Al,{NO_FONT}"
    assert "no font for some letters in Bo" in words_on(client.get(f"/print/?{query}"))
    refusal = client.get(f"/print.pdf?{query}")
    assert refusal.status_code == 400
    assert NO_FONT in words_on(refusal)
    assert "Bo" not in pages(f"{query}&blanks=1")[-1]
    assert fonts.unprintable_names(["Nguyễn", "Łukasz", "Ёлка"]) == []


@pytest.mark.slow
def test_a_long_compact_selection_is_a_booklet_whose_page_numbers_are_right(pages):
    cover, *body = pages("players=2&dice=5&layout=compact")
    assert cover.startswith("37 dice games")
    assert "Index by players" in body[-1]
    for name in ("Beetle", "Yacht", "Hog"):
        number = int(re.search(rf"{name}[ .]+(\d+)", cover)[1])
        assert f"{name} Dice:" in body[number - 2]
        assert body[number - 2].endswith(str(number))
        assert re.search(rf"{name}[ .]+{number}\b", body[-1])
    assert len(pages("games=pig,fifty,hog,threes&layout=compact")) == 1


@pytest.mark.parametrize(
    ("language", "width"), [("en-US,en", 612), ("fr-CA", 612), ("en-GB,en-US", 595), ("", 595)]
)
def test_the_paper_follows_the_browsers_region(client, language, width):
    response = client.get("/print.pdf?games=pig", headers={"Accept-Language": language})
    with pikepdf.open(BytesIO(response.content)) as pdf:
        assert round(pdf.pages[0].mediabox[2]) == width


def test_a_pdf_has_tags_title_language_and_bookmarks(client):
    # So that the first part has a second page, which moves every later bookmark.
    Game.objects.filter(slug="bunco").update(house_rules=["Ring a bell."] * 15)
    response = client.get("/print.pdf?games=bunco,pig&scores=1&paper=letter")
    with pikepdf.open(BytesIO(response.content)) as pdf:
        assert pdf.open_metadata()["dc:title"] == pdf.docinfo.Title == "Bunco and Pig"
        assert str(pdf.docinfo.Producer).startswith("WeasyPrint")
        assert (pdf.Root.Lang, pdf.Root.MarkInfo.Marked) == ("en", True)
        assert [page.StructParents for page in pdf.pages] == list(range(5))
        assert [
            (item.title, pikepdf.Page(item.destination[0]).index)
            for item in pdf.open_outline().root
        ] == [("Bunco", 0), ("Bunco: score sheet", 2), ("Pig", 3), ("Pig: score sheet", 4)]


def test_an_owners_words_stay_text_and_an_edit_shows_at_once(client):
    game = GameFactory(slug="odd", name='<i>"Odd"</i> & Co', steps=['<img src="/etc/passwd">'])
    response = client.get("/print.pdf?games=odd")
    assert '<img src="/etc/passwd">' in text_of(response.content)
    assert response["Content-Disposition"] == 'attachment; filename="game-night-ioddi-co.pdf"'
    game.house_rules = ["Grandma rolls twice."]
    game.save()
    assert "House rules Grandma rolls twice." in text_of(client.get("/print.pdf?games=odd").content)


@pytest.mark.ci_only
def test_every_kind_of_page_passes_verapdf(client, tmp_path):
    queries = [
        "scores=1&secrets=1",
        "games=pig,bunco,beetle,yacht,everest&scores=1&text=large&names=Zoë,Ελένη,Дмитрий&players=9",
        "games=aces&variations=1",
        "layout=compact",
        "games=yacht,bunco,crag&layout=compact",
        "games=yacht,bunco,crag,mia&layout=compact",
        "layout=compact&text=large&dice=2",
        "layout=cards",
        "layout=cards&text=large&dice=1",
    ]
    for number, query in enumerate(queries):
        (tmp_path / f"{number}.pdf").write_bytes(client.get(f"/print.pdf?{query}").content)
    assert_pass_verapdf(list(tmp_path.iterdir()))
