"""Score sheets as they come out of the printer."""

import re
from io import BytesIO
from itertools import product

import pdfplumber
import pytest

from games.catalogue.score_sheets import sheet_for
from games.catalogue.variations import each_variation, vary
from games.models import Game
from games.nights.pack.scores import two_to_a_page
from games.printing.layout.score_lanes import lanes_pages
from games.printing.layout.score_pages import score_parts
from games.printing.layout.score_room import Room
from games.printing.options import PrintOptions
from games.printing.pdf.jobs import pdf_jobs
from games.printing.pdf.parts import Document
from tests.factories import GameFactory
from tests.pdfs import page_texts
from tests.printing.soundness import assert_sound

pytestmark = pytest.mark.django_db

FIRST = ["Maximiliana", "Christopher", "Anastasia", "Bartholomew", "Oluwaseun", "Zoë", "Дмитрий"]
LAST = ["Featherstonehaugh", "Papadopoulos", "Vijayaraghavan", "Wojciechowski"]
LONG_NAMES = tuple(f"{FIRST[place % 7]} {LAST[place % 4]}" for place in range(28))
SHORT_NAMES = ("Ann", "Bo", "Cy", "Di", "Eve", "Flo", "Gus")
ONE_OF_EACH = [
    *("pig", "fifty", "yacht", "dice-golf", "ten-pins", "threes", "going-to-boston"),
    *("everest", "centennial", "shut-the-box", "bunco", "beetle"),
]


def game_for(key):
    slug, *variations = key.split(":")
    return vary(Game.objects.get(slug=slug), variations)


def printed(games, paper="letter", text="normal", **options):
    """The PDF of these games' score sheets, each of whose pages must be the one planned."""
    options = PrintOptions(scores=True, paper=paper, text=text, **options)
    parts = [part for game in games for part in score_parts(game, options)]
    pdf = pdf_jobs().pdf(Document("Score sheets", parts, paper, text))
    pages = page_texts(pdf)
    assert len(pages) == len(parts), [page[:40] for page in pages if "Score sheet" not in page]
    return pdf


def pages_of(key, **options):
    return page_texts(printed([game_for(key)], **options))


def assert_names_are_whole(pdf, names):
    with pdfplumber.open(BytesIO(pdf)) as document:
        words = {word["text"] for page in document.pages for word in page.extract_words()}
    assert set(" ".join(names).split()) <= words


@pytest.mark.parametrize(
    ("slug", "sizes"), [("yacht", [2, 2, 3]), ("pig", [4, 3]), ("everest", [2, 2, 2, 1])]
)
def test_seven_players_in_large_print_are_shared_evenly_in_order(slug, sizes):
    pages = pages_of(slug, names=SHORT_NAMES, text="large")
    on_each = [re.findall("|".join(rf"\b{name}\b" for name in SHORT_NAMES), page) for page in pages]
    assert [len(names) for names in on_each] == sizes
    assert tuple(name for names in on_each for name in names) == SHORT_NAMES


@pytest.mark.parametrize(("slug", "text"), list(product(["pig", "yacht"], ["normal", "large"])))
def test_a_name_is_never_broken_in_the_middle_of_a_word(slug, text):
    names = ("Al", "Bo", *LONG_NAMES[:3], "Wolfeschlegelsteinhausenbergerdorff")
    pdf = printed([game_for(slug)], names=names, text=text, paper="a4")
    assert_names_are_whole(pdf, names)


def test_columns_are_even_whatever_the_names():
    pdf = printed([game_for("yacht")], names=("Bo Li", LONG_NAMES[0]))
    with pdfplumber.open(BytesIO(pdf)) as document:
        for table in document.pages[0].find_tables():
            widths = [right - left for left, _, right, _ in filter(None, table.rows[0].cells)]
            assert len(widths) == 3
            assert widths[1] == pytest.approx(widths[2], abs=1.5)
        assert document.pages[0].find_tables()


@pytest.mark.parametrize("slug", ["knock-out", "ten-thousand", "yacht", "ten-pins", "chicago"])
def test_a_full_table_fits_one_page(slug):
    assert len(pages_of(slug, players=game_for(slug).max_players)) == 1


def test_a_long_label_gives_way_to_the_names():
    assert len(pages_of("knock-out", names=(*SHORT_NAMES[:6], "Christopher"))) == 1


def test_a_spare_page_is_filled_with_more_games():
    [page] = pages_of("yacht", names=("Ann", "Bo"))
    assert page.count("Ann Bo") > 1


def test_one_very_long_name_does_not_give_everyone_a_page_each():
    names = (*SHORT_NAMES[:5], "Wolfeschlegelsteinhausenbergerdorff")
    assert len(pages_of("yacht", names=names, text="large")) == 3


@pytest.mark.parametrize(
    ("slug", "players", "text"),
    [("fifty", 2, "normal"), ("passage", 8, "normal"), ("fifty", 3, "large")],
)
def test_running_totals_have_a_row_for_every_turn_of_a_long_game(slug, players, text):
    turns = game_for(slug).long_turns(players)
    assert turns > 22
    words = " ".join(pages_of(slug, players=players, text=text)).split()
    assert {str(turn) for turn in range(1, turns + 1)} <= set(words)


def test_a_long_game_for_two_goes_side_by_side_on_one_page():
    [page] = pages_of("fifty", names=("Ann", "Bo"))
    assert page.count("Ann Bo") == 3


def test_a_continued_page_repeats_the_game_and_the_names_and_carries_the_total():
    out, back = pages_of("dice-golf", names=("Ann", "Bo"), text="large")
    assert "Hole 9 So far" in out
    assert back.startswith("Dice Golf Score sheet, continued")
    assert "Ann Bo Hole 10" in back


def test_a_sheet_has_rows_for_a_tie_break_only_if_its_rules_play_one():
    assert "Hole 18 Total Tie-break 1 Tie-break 2" in pages_of("dice-golf")[0]
    assert "Tie-break" not in pages_of("chicago")[0]


def test_shut_the_box_has_a_score_box_for_each_player_and_fresh_rows():
    [page] = pages_of("shut-the-box", names=SHORT_NAMES[:4])
    assert page.count("8 9 Score") == 2 * 4  # two games fill the page


def test_a_sheet_for_one_game_of_shut_the_box_has_fresh_rows_for_a_tie():
    options = PrintOptions(scores=True, names=("Ann", "Bo", "Cy"))
    game = game_for("shut-the-box")
    [page] = lanes_pages(Room(game, sheet_for(game, 3), options, ""), options.names)
    assert [lane.is_tie_break for lane in page.lanes] == [False] * 3 + [True] * 2


@pytest.mark.parametrize(
    ("key", "box", "is_there"),
    [
        ("passage", "The point", True),
        ("passage:six-rounds", "The point", False),
        ("buck-dice:slam", "The slam number", True),
        ("knock-out", "Knock-out number", True),
        ("knock-out:ten-rounds", "Knock-out number", False),
        ("knock-out:ten-rounds:a-number-each", "Knock-out number", True),
    ],
)
def test_a_sheet_has_a_box_for_whatever_else_its_rules_write_down(key, box, is_there):
    assert (box in pages_of(key)[0]) == is_there


def test_each_number_sits_in_the_middle_of_its_square():
    game = GameFactory(sheet="cross-off", sheet_rows=["1..12", "A pair", "Run"], ending="called")
    with pdfplumber.open(BytesIO(printed([game], names=("Ann",)))) as document:
        [page] = document.pages
        letters = [char for char in page.chars if 13.5 < char["size"] < 21 and char["text"].strip()]
        squares = [shape for shape in page.rects + page.curves if 30 < shape["height"] < 50]
    labels = [*map(str, range(1, 13)), "Apair", "Run"] * 5  # games
    for square, label in zip(squares, labels, strict=True):
        inside = [
            char
            for char in letters
            if square["x0"] < char["x0"] < square["x1"]
            and square["top"] < char["top"] < square["bottom"]
        ]
        assert "".join(char["text"] for char in inside) == label
        assert abs(inside[0]["x0"] + inside[-1]["x1"] - square["x0"] - square["x1"]) < 8


def test_each_label_sits_between_the_lines_of_its_own_row():
    with pdfplumber.open(BytesIO(printed([game_for("dice-golf")]))) as document:
        [page] = document.pages
        lines = sorted({round(line["top"]) for line in page.horizontal_edges})
        holes = [word for word in page.extract_words() if word["text"] == "Hole"]
    rows = [sum(line < hole["top"] for line in lines) for hole in holes]
    assert rows == list(range(rows[0], rows[0] + 18))
    assert not [line for line in lines for hole in holes if hole["top"] < line < hole["bottom"]]


def test_a_wipe_is_told_in_a_whole_sentence():
    assert "Rolling two 1s takes your score back to 0." in pages_of("pig-two-dice")[0]


@pytest.mark.parametrize("sheet", ["rounds", "track"])
@pytest.mark.slow
def test_an_owners_longest_words_and_rows_stay_on_their_pages(sheet):
    rows = [f"Box {number} | {'Roll and hope. ' * (number % 5)}" for number in range(39)]
    game = GameFactory(
        name="The Extraordinarily Long Game that Grandmother Taught to Us",
        sheet=sheet,
        sheet_rows=[*rows, "Last " * 70],
        sheet_note="Mind how you go. " * 11,
    )
    pdf = printed([game], names=LONG_NAMES[:2], text="large")
    assert_sound(pdf, "letter", "large")


@pytest.mark.parametrize("slug", ["everest", "centennial", "shut-the-box"])
def test_lanes_without_names_take_no_more_pages_than_with_them(slug):
    most = game_for(slug).max_players
    assert len(pages_of(slug, players=most)) == len(pages_of(slug, names=SHORT_NAMES[:most])) == 1


@pytest.mark.parametrize(
    ("slug", "text", "plays", "page_count"),
    [
        ("pig", "normal", 4, 1),
        ("pig", "large", 4, 2),
        ("chicago", "normal", 3, 1),
        ("shut-the-box", "normal", 3, 1),
    ],
)
def test_a_pairs_plays_share_a_thrifty_sheet(slug, text, plays, page_count):
    options = PrintOptions(paper="letter", text=text, names=("Ann", "Bo"))
    parts = two_to_a_page(score_parts(game_for(slug), options, plays=plays, thrifty=True))
    pdf = pdf_jobs().pdf(Document("Score sheets", parts, "letter", text))
    pages = page_texts(pdf)
    assert len(pages) == page_count
    assert " ".join(pages).count("Game") == " ".join(pages).count("Ann") == plays
    assert_sound(pdf, "letter", text)


def test_a_grid_is_drawn_with_few_cells():
    [part] = score_parts(game_for("ten-thousand"), PrintOptions(names=SHORT_NAMES))
    assert len(re.findall(r"<t[hd]\b", part.body)) == 2 * 8


@pytest.mark.slow
@pytest.mark.parametrize(
    ("paper", "text", "players"), list(product(["a4", "letter"], ["normal", "large"], [2, 7]))
)
def test_every_kind_of_sheet_holds_long_names(paper, text, players):
    names = LONG_NAMES[:players]
    pdf = printed(map(game_for, ONE_OF_EACH), paper, text, names=names)
    assert_sound(pdf, paper, text)
    assert_names_are_whole(pdf, names)


@pytest.mark.slow
@pytest.mark.parametrize(("paper", "text"), [("a4", "large"), ("letter", "normal")])
def test_every_game_and_variation_keeps_to_its_planned_pages(paper, text):
    games = Game.objects.prefetch_related("variations")
    editions = [edition for game in games for edition in [game, *each_variation(game)]]
    assert printed(editions, paper, text, names=SHORT_NAMES[:2])
