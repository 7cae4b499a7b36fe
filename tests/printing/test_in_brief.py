"""Cards, the single sheet and booklets: each must be enough to play from."""

import re
from io import BytesIO

import pdfplumber
import pikepdf
import pytest

from games.catalogue.choices import DiceGroup
from games.catalogue.variations import each_variation
from games.catalogue.wording import kit_words, time_words
from games.models import Game
from games.printing.layout import fitting
from games.printing.layout.documents import selection_document
from games.printing.options import PrintOptions
from games.printing.pdf.jobs import pdf_jobs
from games.printing.pdf.parts import Document, Part
from tests.factories import GameFactory
from tests.pdfs import letters, page_texts
from tests.printing.soundness import MM, SIZES, above_the_footer, assert_sound

pytestmark = pytest.mark.django_db


def needed_to_play(game, players=None):
    rules = [*game.setup, game.start_in_brief, *game.steps, *game.scoring, game.win]
    rules += [*game.house_rules, game.ties if game.can_tie else ""]
    facts = [game.name, f"Time: {time_words(game, players)}", kit_words(game, players)]
    return [*facts, *rules, *(variation.name for variation in game.chosen)]


def assert_playable(game, text, players=None):
    missing = [line for line in needed_to_play(game, players) if letters(line) not in letters(text)]
    assert not missing, game.key


def cards_in(pdf):
    """The text within each quarter of each page, checking that none lies outside them."""
    with pdfplumber.open(BytesIO(pdf)) as document:
        for page in document.pages:
            cards = ["", "", "", ""]
            for char in above_the_footer(page):
                column, across = divmod(char["x0"] / MM - 15, 89.8)
                row, down = divmod(char["bottom"] / MM - 14, 122.5)
                assert 2 < across < 87.5
                assert 2 < down < 121.5
                cards[int(2 * row + column)] += char["text"]
            yield from filter(None, cards)
            page.close()


def test_a_card_has_the_set_up_the_scoring_and_house_rules(client):
    Game.objects.filter(slug="fifty").update(house_rules=["Grandma rolls twice."])
    games = [Game.objects.get(slug=slug) for slug in ("fifty", "bunco", "everest", "mia")]
    query = {"games": [game.slug for game in games], "layout": "cards", "players": 4}
    cards = cards_in(client.get("/print.pdf", query).content)
    for game, card in zip(games, cards, strict=True):
        assert_playable(game, card, players=4)


@pytest.mark.slow
def test_every_game_and_variation_can_be_played_from_its_card():
    editions = [each for game in Game.objects.all() for each in [game, *each_variation(game)]]
    document = selection_document(editions, PrintOptions(layout="cards", paper="letter"))
    for game, card in zip(editions, cards_in(pdf_jobs().pdf(document)), strict=True):
        assert_playable(game, card)


def test_a_card_with_too_much_to_say_grows(client):
    game = GameFactory(steps=[f"Step {number} goes on. " * 12 for number in range(12)])
    (page,) = page_texts(client.get(f"/print.pdf?games={game.slug}&layout=cards").content)
    assert_playable(game, page)


@pytest.mark.parametrize("paper", SIZES)
@pytest.mark.usefixtures("patient_saving")
def test_the_three_longest_games_are_playable_from_one_sheet(client, paper, monkeypatch):
    monkeypatch.setattr(
        "games.views.printing.responses.STEP_SECONDS", 60
    )  # never the progress page

    def height(game):
        return fitting.brief_height(game, fitting.SNUG_SHARED)

    games = sorted(Game.objects.all(), key=height)[-3:]
    keys = ",".join(game.slug for game in games)
    address = f"/print/save/?games={keys}&players=4&layout=compact&scores=0&paper={paper}"
    pdf = client.get(address, follow=True).content
    (page,) = page_texts(pdf)
    for game in games:
        assert_playable(game, page, players=4)
    assert_sound(pdf, paper, "normal")


@pytest.mark.slow
@pytest.mark.parametrize("space", [*fitting.SHARED_SPACES, fitting.SNUG_SHARED])
def test_any_three_games_fit_one_sheet(space, monkeypatch):
    """No game is taller than was judged, and in the smallest type none passes a third of a page."""
    monkeypatch.setattr(fitting, "shared_space", lambda *_: space)
    between = 3.5
    for game in Game.objects.all():
        options = PrintOptions(layout="compact", players=game.max_players)
        (part,) = selection_document([game], options).parts
        measured = Document("", [Part(f'{part.body}<div id="end"></div>')], "a4", "normal")
        pdf_jobs().prepare(measured, 60)
        height = pdf_jobs().cache.get(measured.html(measured.parts[0])).depth / MM - 14
        assert height + between <= fitting.SHARED_HEAD + fitting.brief_height(game, space), game
        if space == fitting.SNUG_SHARED:
            assert 3 * height + 2 * between <= fitting.TEXT_HEIGHT, game


@pytest.mark.parametrize("layout", ["sheets", "compact", "cards"])
def test_a_continued_page_repeats_its_games_name(client, layout):
    game = GameFactory(name="Saga", steps=[f"Step {number} goes on. " * 9 for number in range(12)])
    pdf = client.get(f"/print.pdf?games={game.slug}&layout={layout}&text=large").content
    first, *later = page_texts(pdf)
    assert "continued" not in first
    assert later
    assert all("Saga, continued" in page for page in later)
    assert_sound(pdf, "a4", "large")


def test_a_game_that_overruns_a_column_is_named_at_the_top_of_the_next(client):
    game = GameFactory(name="Saga", steps=[f"Step {number} goes on. " * 18 for number in range(12)])
    pdf = client.get(f"/print.pdf?games={game.slug},pig,fifty,hog&layout=compact").content
    with pdfplumber.open(BytesIO(pdf)) as document:
        page = document.pages[0]
        second_column = page.crop((page.width / 2, 0, page.width, page.height)).extract_text()
    assert second_column.startswith("Saga, continued\n")
    assert_playable(game, " ".join(page_texts(pdf)).replace("Saga, continued", ""))


def test_a_booklets_contents_have_the_dice_groups(client):
    contents = page_texts(client.get("/print.pdf?layout=compact&minutes=10").content)[0]
    contents = re.sub(r"[A-Z]\w+ dic?e, continued", "", contents)
    _, *sections = re.split(f"({'|'.join(DiceGroup.labels)})", contents)
    under = dict(zip(sections[::2], sections[1::2], strict=True))
    games = Game.objects.filter(minutes__lte=10)
    assert len(under) > 2
    for game in games:
        assert game.name in under[game.get_group_display()]


@pytest.mark.slow
def test_a_booklet_cites_its_own_pages_wherever_it_comes_in_a_pdf():
    games = list(Game.objects.all()[:10])
    booklet = selection_document(games, PrintOptions(layout="compact")).parts
    pdf = pdf_jobs().pdf(Document("Two", [Part("<h1>First</h1>"), *booklet * 2], "a4", "normal"))
    pages = page_texts(pdf)
    covers = [place for place, page in enumerate(pages) if page.startswith("10 dice games")]
    assert len(covers) == 2
    for cover in covers:
        number = int(re.search(r"Chicago (\d+)", pages[cover])[1])
        assert number > cover + 1
        assert "Chicago Dice:" in pages[number - 1]


def test_another_filter_or_paper_reuses_a_booklets_games():
    def sources(games, paper):
        document = selection_document(list(games), PrintOptions(layout="compact", paper=paper))
        return set(document.sources(document.parts[0]))

    assert sources(Game.objects.filter(dice=2), "a4") < sources(Game.objects.all(), "letter")


def test_a_sheet_depends_on_the_head_count_only_where_it_reads_differently():
    def sheet(game, players):
        return selection_document([game], PrintOptions(players=players)).parts

    plain, with_counters = GameFactory(), GameFactory(counters_each=3)
    assert sheet(plain, 3) == sheet(plain, None)
    assert "Kit for 3" in sheet(with_counters, 3)[0].body


def test_each_game_in_columns_keeps_its_bookmark_and_its_tags(client):
    names = ["Yacht", "Bunco", "Crag", "Mia", "Pig", "Generala"]
    pdf = client.get("/print.pdf", {"games": ",".join(names).lower(), "layout": "compact"}).content
    texts = page_texts(pdf)
    with pikepdf.open(BytesIO(pdf)) as book, pdfplumber.open(BytesIO(pdf)) as document:
        (bookmark,) = book.open_outline().root
        assert [child.title for child in bookmark.children] == names
        for child in bookmark.children:
            assert f"{child.title} Dice:" in texts[pikepdf.Page(child.destination[0]).index]
        headings = []
        for section in book.Root.StructTreeRoot.K[0].K:
            heading = section.K[0]
            chars = document.pages[pikepdf.Page(heading.Pg).index].chars
            marks = list(heading.K)
            headings.append("".join(char["text"] for char in chars if char["mcid"] in marks))
    assert headings == names


@pytest.mark.parametrize("layout", ["cards", "compact"])
def test_only_a_page_that_a_game_runs_on_to_says_continued(client, layout):
    long = GameFactory(steps=[f"Step {number} goes on. " * 23 for number in range(40)])
    query = {"games": f"{long.slug},yacht,pig,mia,hog,fifty", "layout": layout}
    pages = page_texts(client.get("/print.pdf", query).content)
    assert f"{long.name}, continued" in pages[1]
    assert not re.search(r"(Yacht|Pig|Mia|Hog|Fifty), continued", " ".join(pages))


def test_a_long_score_does_not_break_the_word_beside_it(client):
    (page,) = page_texts(client.get("/print.pdf?games=ten-pins&layout=cards").content)
    assert "Strike 10, plus" in page


@pytest.mark.slow
@pytest.mark.parametrize("layout", ["sheets", "cards"])
def test_saying_how_a_crowd_splits_takes_no_more_pages(layout):
    games = list(Game.objects.all())
    alone, crowd = (
        page_texts(pdf_jobs().pdf(selection_document(games, options)))
        for options in (PrintOptions(layout, "letter"), PrintOptions(layout, "letter", players=28))
    )
    assert len(crowd) == len(alone) == {"sheets": 53, "cards": 14}[layout]
    assert " ".join(crowd).count("For 28: Play at") == len(games)
