from random import Random

import pytest

from games.common.name_list import NamesForm, as_parameters
from games.engine.words import joined, listed

FULL = ["Ivy Moss", "Raj Patel", "Una Bell"]
SHORT = ["Ivy", "Raj", "Una"]
PAIRS = [name.split() for name in FULL]


def read(text, **options):
    return NamesForm({"names": text, **options})


def people_in(text, **options):
    form = read(text, **options)
    assert form.is_valid(), form.errors
    return form.cleaned_data["names"]


@pytest.mark.parametrize(
    "text",
    [
        "Ann, Bo Li, Zoë",
        "Ann;Bo Li;Zoë;",
        "Ann\tBo Li\tZoë",
        "Ann，Bo Li、Zoë",
        "\ufeff  Ann \r\n\r\nBo\u00a0 Li\r\nZoe\u0308\r\n",
        "Ann\n\nBo Li\n\nZoë",
        "1. Ann\n2. Bo Li\n3. Zoë",
        "1) Ann 2) Bo Li 3) Zoë",
        "1.Ann, 2.Bo Li, 3.Zoë",
        "1 Ann\n2 Bo Li\n4 Zoë",
        "1\tAnn\n2\tBo Li\n3\tZoë",
        "1 - Ann\n2 - Bo Li\n3 - Zoë",
        "a) Ann\nb) Bo Li\nc) Zoë",
        "7. Ann\n8. Bo Li\n9.\n10. Zoë",
        "- [x] Ann\n• Bo Li\n* Zoë",
        '"Ann","Bo Li","Zoë"',
        "Ann, Bo Li and Zoë",
        "Ann, Bo Li, & Zoë",
        "Ann,\nBo Li,\nZoë",
        "```\nAnn\nBo Li\nZoë\n```",
        "Names: Ann, Bo Li, Zoë",
        "Pupil's name\nAnn\nBo Li\nZoë",
        "1042 Ann\n1077 Bo Li\n1003 Zoë",
        "Ann (1042)\nBo Li - 07700 900123\nZoë S1077",
        "'Ann' <ann@example.org>; Bo Li <bo@example.org>; Zoë",
        "| Name | Age |\n|---|---|\n| Ann | 7 |\n| Bo Li | 8 |\n| Zoë | 8 |",
        'Name,Notes\nAnn,"Nuts, eggs\nand milk"\nBo Li,\nZoë,',
        "ID\tName\n1042\tAnn\nID\tName\n1077\tBo Li\n1080\tZoë",
    ],
)
def test_a_certain_list_is_read_however_it_is_written(text):
    assert people_in(text) == ["Ann", "Bo Li", "Zoë"]


@pytest.mark.parametrize("separator", [",", ", ", ";", "\t", "|"])
@pytest.mark.parametrize("case", [str, str.upper, str.lower])
@pytest.mark.parametrize("title", [[], [["Year 4 Oak"], []], [["Class name:", "Oak", ""]]])
@pytest.mark.parametrize("gap", [[], [[]], [["", "", ""]]])
def test_a_regular_table_is_certain_however_it_was_saved(separator, case, title, gap):
    rows = [
        [last, first, house]
        for (first, last), house in zip(PAIRS, ["Red", "Tan", "Red"], strict=True)
    ]
    table = [*title, map(case, ["Surname", "First name", "House"]), *rows[:2], *gap, rows[2], *gap]
    assert people_in("\n".join(map(separator.join, table))) == FULL


@pytest.mark.parametrize("place", range(3))
@pytest.mark.parametrize(
    "name",
    [
        *("Class Clowns", "Agent 007", "50 Cent", "Class of 2026", "Player 1", "J. R.", "O'Neil"),
        *(
            "Guest",
            "HAL9000",
            "Ivy (Host, me)",
            "Total Chaos",
            "No Name",
            "<b>",
            'Al "Ace"',
            "Raj Patel, Jr.",
            "Sam (2)",
            "No",
        ),
    ],
)
def test_no_line_that_could_be_a_name_is_dropped_or_altered_unasked(name, place):
    names = [*SHORT[:place], name, *SHORT[place:2]]
    form = read("\n".join(names))
    assert form.reading.doubts or form.listed_names == names
    assert people_in("\n".join(names), names_rows=["1-3"]) == names


def table(heading, line, between="\n"):
    lines = (line.format(first=first, last=last, n=n) for n, (first, last) in enumerate(PAIRS, 1))
    return between.join([heading, *lines]).strip("\n")


DOUBTFUL = [
    (table("", "{last}, {first}"), "“Moss, Ivy” could be one person, or more"),
    (table("", "{first}\t{last}"), "“Ivy, Moss” could be one person, or more"),
    (table("", "{first} {last} 10{n}"), "“Ivy Moss 101” could be one person"),
    (table("\tMon\tTue", "{first} {last}\tP\tA"), "No heading says which column"),
    (table("Kennung;Kind", "104{n};{first} {last}"), "Row 1, “Kind”, is unlike the rest"),
    (table("Name (Original Name),Guest", "{first} {last},No"), "may not be the players'"),
    (table("Child's name,Parent name", "{first} {last},Kay {last}"), "Both column 1"),
    (table("Name,Partner", "{first} {last},Kay {last}"), "and column 2 (“Partner”) could hold"),
    (table("Nickname,Legal name\nIv,", ",{first} {last}"), "Both column 2"),
    (table("Name,RSVP\nBo Lund,No", "{first} {last},Yes"), "The answers in column 2"),
    (table("Student,ID\nPoints Possible,", "{first} {last},{n}"), "“Points Possible”, is unlike"),
    (table("Last name,First name\nDate,", "{last},{first}"), "Row 2, “Date”, is unlike"),
    (table("Name,Age", "{first} {last},{n}") + "\n\nPrinted by J Cole", "Row 6"),
    (table("", "{n}. {first} {last}") + "\n\nCan't come:\n1. Bo Lund", "“Can't come:”"),
    (table("", "{n}. {first} {last}") + "\n\n1. Bo Lund\n2. Cy Dunn", "Row 5, “Bo Lund”"),
    (table("", "{first} {last}") + "\n\nReserves\nBo Lund", "Row 5, “Reserves”"),
    (table("Dice Club\n", "{first} {last}"), "Row 1, “Dice Club”"),
    (table("Year 4 Oak", "{first} {last}"), "Row 1, “Year 4 Oak”"),
    (table("Name", "{first} {last}") + "\nTotal: 3", "“Total: 3”"),
    (table("", "{first} {last}") + "\n\nPrinted by Jo Cole", "“Printed by Jo Cole”"),
    (table("", "{n}. {first} {last}") + "\n\nOn Hold\n4. Bo Lund", "“On Hold”"),
    (table("Team name", "{first} {last}"), "Row 1, “Team name”"),
    (table("", "{first} {last}") + "\nbo@example.org", "Row 4 has an email address, but no name"),
    ("Ivy Moss\nRaj Patel\nGuest Name\nUna Bell", "“Ivy Moss”, looks like a person, but is above"),
    ("Ivy Moss,8\nName,Age\nRaj Patel,9\nUna Bell,7", "Row 1, “Ivy Moss”, looks like a person"),
    (table("Name,Coming?\nBo Lund,", "{first} {last},✓"), "The answers in column 2"),
    (table("Name,RSVP\nBo Lund,Not going", "{first} {last},Going"), "The answers in column 2"),
]


@pytest.mark.parametrize(("text", "cause"), DOUBTFUL)
def test_a_doubtful_list_is_refused_with_its_cause_and_the_right_people_suggested(text, cause):
    form = read(text)
    assert cause in form.errors["names"][0]
    assert (form.listed_names, form.suggested_names) == ([], FULL)


@pytest.mark.parametrize("text", [text for text, _ in DOUBTFUL])
def test_the_options_that_a_refusal_gives_settle_it(text):
    options = {}
    for option in read(text).errors["names"][0].rpartition("as in ")[2].split():
        name, value = option.split("=")
        options.setdefault(name, []).append(value)
    assert people_in(text, **options) == FULL


@pytest.mark.parametrize(
    "text",
    [
        "No.\tName\tNo.\tName\n1\tIvy Moss\t3\tUna Bell\n2\tRaj Patel\t4\tBo Lund",
        "Ivy Moss     Una Bell\nRaj Patel    Bo Lund",
        "Moss, Ivy\tBell, Una\nPatel, Raj\tLund, Bo",
        "Table 1: Ivy Moss, Raj Patel\nTable 2: Una Bell, Bo Lund",
        "Ivy Moss and Raj Patel\nUna Bell & Bo Lund",
    ],
)
def test_people_side_by_side_are_asked_about(text):
    form = read(text)
    assert not form.is_valid()
    assert form.suggested_names == [*FULL, "Bo Lund"]


@pytest.mark.parametrize(
    "text",
    ["Ivy\nRaj\n\nMaybe\nBo", "Name\tChild\nKay Moss\tIvy\nDev Patel\tRaj", "Name,OK\nIvy,Y\nRaj,"],
)
def test_what_no_shape_can_settle_is_asked(text):
    assert read(text).reading.doubts


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("3 Amigos\n7 Wonders\nDice Divas", ["3 Amigos", "7 Wonders", "Dice Divas"]),
        ("Agent 007\nAgent 008", ["Agent 007", "Agent 008"]),
        ("Ivy\nRaj\nMia 2", ["Ivy", "Raj", "Mia 2"]),
        ("Mr and Mrs Smith, Ivy and Raj", ["Mr and Mrs Smith", "Ivy", "Raj"]),
    ],
)
def test_a_suggestion_leaves_names_whole(text, names):
    assert read(text).suggested_names == names


def test_a_pair_of_name_columns_is_certain_whatever_stands_beside_it():
    text = "First,Last,House\nIvy,Moss,Red Kite\nRaj,Patel,Blue Jay\nUna,Bell,"
    assert people_in(text) == FULL


def test_headings_with_nobody_under_them_are_not_people():
    assert not read("First name,Last name,Email").is_valid()


def test_someone_in_another_column_is_not_dropped_unasked():
    assert "“Una”, is unlike" in read("1042\tIvy\n1077\tRaj\nUna").errors["names"][0]
    assert not read("Name,Email\nMoss, Ivy,ivy@example.org\nRaj,raj@example.org").is_valid()


@pytest.mark.parametrize(
    ("options", "names"),
    [
        ({"names_as": "rows"}, ["Moss, Ivy", "Patel, Raj"]),
        ({"names_as": "cells"}, ["Moss", "Ivy", "Patel", "Raj"]),
        ({"names_from": ["2", "1"]}, FULL[:2]),
        ({"names_from": ["2"], "names_rows": ["2"]}, ["Raj"]),
    ],
)
def test_options_say_how_to_read_a_list(options, names):
    assert people_in("Moss, Ivy\nPatel, Raj", **options) == names


def test_a_column_is_named_by_its_heading_in_any_case():
    assert people_in("Boys\tGirls\nRaj\tIvy", names_from=[" girls"], names_rows=["2"]) == ["Ivy"]
    assert people_in("Name,RSVP\nIvy,Yes\nRaj,No", names_from=["NAME"]) == ["Ivy", "Raj"]


@pytest.mark.parametrize(
    ("options", "says"),
    [
        ({"names_from": ["Age"]}, "No one column is called “Age”"),
        ({"names_from": ["3"]}, "a number from 1 to 2"),
        ({"names_rows": ["top"]}, "“top” is no row"),
        ({"names_rows": ["9-12"]}, "Those rows are empty"),
    ],
)
def test_an_option_that_points_nowhere_is_refused(options, says):
    assert says in read("Name,RSVP\nIvy,Yes", **options).errors["names"][0]


def test_known_names_are_read_back_whole():
    names = [
        "Students",
        "Moss, Ivy",
        "Mum and Dad",
        'Al "Ace", Sr.',
        "Bo; Cy",
        "Sam (2)",
        "R2 2026",
    ]
    for some in (names, names[1:2], names[2:3], names[2:], names[:1]):
        given = as_parameters(some)
        assert people_in(given["names"], names_rows=[given.get("names_rows", "")]) == some
        assert NamesForm(initial={"names": some}).listed_names == some


def test_no_jumble_crashes_the_reader_or_lets_an_address_or_a_pupil_number_through():
    words = ["Ivy", "Moss", "Name", "email", "Jr.", "and", "1.", "a)", "7", "No", "Total:", "last"]
    words += ["ivy@example.org", "<raj@example.org>", "104277", "(104277)", '"', "-"]
    gaps = [" ", ", ", ",", "\t", ";", "|", "\n", "\n", "\n\n", "   "]
    chance = Random(1)
    for _ in range(1500):
        text = "".join(
            chance.choice(words) + chance.choice(gaps) for _ in range(chance.randint(1, 12))
        )
        form = read(text, names_as=chance.choice(["", "rows", "cells"]))
        said = f"{form.errors} {form.suggested_names}"
        assert "example" not in said, text
        assert "104277" not in said, text


def test_names_with_commas_are_listed_with_semicolons():
    assert joined(["Moss, Ivy", "Raj"]) == "Moss, Ivy; Raj"
    assert listed(["Moss, Ivy", "Raj", "Una"]) == "Moss, Ivy; Raj and Una"
    assert listed(["Ivy", "Raj", "Una"]) == "Ivy, Raj and Una"
