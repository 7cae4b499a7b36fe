from random import Random

import pytest

from games.engine.words import joined, listed
from games.text.names import as_text, read_list

FULL = ["Ivy Moss", "Raj Patel"]
SHORT = ["Ivy", "Raj"]


@pytest.mark.parametrize(
    "text",
    [
        "Ann, Bo Li, Zoë",
        "Ann;Bo Li;Zoë;",
        "Ann\tBo Li\tZoë",
        "\ufeff  Ann \r\n\r\nBo\u00a0 Li\r\nZoe\u0308\r\n",
        "1. Ann\n2. Bo Li\n3. Zoë",
        "1) Ann 2) Bo Li 3) Zoë",
        "1.Ann, 2.Bo Li, 3.Zoë",
        "1 Ann\n2 Bo Li\n3 Zoë",
        "1\tAnn\n2\tBo Li\n3\tZoë",
        "1,Ann\n2,Bo Li\n3,Zoë",
        "1 - Ann\n2 - Bo Li\n3 - Zoë",
        "7. Ann\n8. Bo Li\n9.\n10. Zoë",
        "- Ann\n• Bo Li\n* Zoë",
        '"Ann","Bo Li","Zoë"',
        "Ann, Bo Li and Zoë",
        "Ann, Bo Li, & Zoë",
        "Ann,\nBo Li,\nZoë\0",
    ],
)
def test_a_list_is_read_however_it_is_written(text):
    assert read_list(text).names == ["Ann", "Bo Li", "Zoë"]


@pytest.mark.parametrize(
    "name",
    ["50 Cent", "Player 1", "J. R.", "O'Neil", "Mum and Dad", "Anne-Marie", "<b>", 'Al "Ace"'],
)
def test_an_unusual_name_is_left_whole(name):
    assert read_list(f"{name}\nBo").names == [name, "Bo"]


REGISTERS = [
    ("Ivy Moss\tY\nRaj Patel\tN\nUna Bell\tY", [*FULL, "Una Bell"]),
    ("Ivy\tMoss\tY\nRaj\tPatel\tN", FULL),
    ("Ivy\tMoss\tMrs Hill\nRaj\tPatel\tMrs Hill", FULL),
    ("Ivy\tMoss\nRaj\tMoss", ["Ivy Moss", "Raj Moss"]),
    ("Ivy Moss   F   9\nRaj Patel   M   8", FULL),
    ("Ivy  Moss\nRaj  Patel", FULL),
    ("Girls\nIvy\nBoys\nRaj", SHORT),
    ("Boys\nGirls", ["Boys", "Girls"]),
    ("Year 4 Oak\nMonday 5 January\nIvy Moss\nRaj Patel\nPage 1 of 1", FULL),
    ("Ivy\tMoss\nRaj\tPatel\nUna\tBell", [*FULL, "Una Bell"]),
    ("Ivy\tMoss\nRaj\t", ["Ivy Moss", "Raj"]),
    ("Ivy\tGuest\nRaj\tChild", ["Ivy Guest", "Raj Child"]),
    ("Ivy\tMoss\tF\t6B\nRaj\tPatel\tM\t6B", FULL),
    ("Name\nIvy\nRaj", SHORT),
    ("Names: Ivy, Raj", SHORT),
    ("Pupil's name\nIvy\nRaj\nTotal: 2", SHORT),
    ("| Name | Age |\n|---|---|\n| Ivy | 7 |\n| Raj | 8 |", SHORT),
    ("first,last,email\nIvy,Moss,ivy@example.org\nRaj,Patel,raj@example.org", FULL),
    ("Surname;Forename;DOB\nMoss;Ivy;4.3.2015\nPatel;Raj;5.6.2015", FULL),
    ("studentId,firstName,lastName,Parent name\n1042,Ivy,Moss,Jo\n1077,Raj,Patel,Al", FULL),
    ("Name;Vorname\nMoss;Ivy\nPatel;Raj", FULL),
    ('Name,Notes\nIvy,"Nuts, eggs\nand milk"\nRaj,', SHORT),
    ("Oak\n\nID\tName\n1042\tIvy\nID\tName\n1077\tRaj", SHORT),
    ("1042\tIvy Moss\n1077\tRaj Patel", FULL),
    ("1042,Ivy,Moss\n1077,Raj,Patel", FULL),
    ("1042 Ivy Moss\nS1077 Raj Patel", FULL),
    ("Ivy Moss (1042)\nRaj Patel - 07700 900123", FULL),
    ("Ivy,Moss,ivy@example.org\nRaj,Patel,raj@example.org", FULL),
    ("Ivy, ivy@example.org, Raj, raj@example.org", SHORT),
    ('Ivy Moss <ivy@example.org>; "Patel, Raj" <raj@example.org>', ["Ivy Moss", "Patel, Raj"]),
    ('Ivy Moss <ivy@example.org>, "Patel, Raj" <raj@example.org>', ["Ivy Moss", "Patel, Raj"]),
    ("Moss, Ivy <ivy@example.org>; Patel, Raj <raj@example.org>", ["Moss, Ivy", "Patel, Raj"]),
    ("1042. Ivy\n1077-Raj", SHORT),
    ("AB1042CD Ivy\nSTUD00124 Raj", SHORT),
    ("Ivy Moss 104\nRaj Patel 107", FULL),
    ("1042\tIvy\n\t\n1077\tRaj\nUna", [*SHORT, "Una"]),
    ("Kennung\tKind\n1042\tIvy\n1077\tRaj", SHORT),
    ("Ivy Moss\tOak\nRaj Patel\tOak\nUna Bell\tElm", [*FULL, "Una Bell"]),
    ("Name,Email\nMoss, Ivy,ivy@example.org\nRaj,raj@example.org", ["Moss, Ivy", "Raj"]),
    ("Family name,Christian name\nMoss,Ivy\nPatel,Raj", FULL),
    ("Christian\nIvy\nRaj", ["Christian", *SHORT]),
    ("Guest, Ivy\nRaj, Una, Bo", ["Guest", *SHORT, "Una", "Bo"]),
    ("'Ivy' <ivy@example.org>; 'Raj' <raj@example.org>", SHORT),
    ('"Ivy, Raj, Una"', [*SHORT, "Una"]),
    ("50 Cent\n2 Chainz\nCount", ["50 Cent", "2 Chainz", "Count"]),
    ("-Ivy\n*Raj", SHORT),
    ("1 Ivy 2 Raj", SHORT),
    ("1 Ivy\n2 Raj\n4 Una", [*SHORT, "Una"]),
    ("a) Ivy\nb) Raj", SHORT),
    ("a. Ivy\nb. Raj", SHORT),
    ("(i) Ivy\n(ii) Raj", SHORT),
    ("1- Ivy\n2- Raj", SHORT),
    ("- [x] Ivy\n- [ ] Raj", SHORT),
    ("A. Moss\nB. Patel", ["A. Moss", "B. Patel"]),
    ("Ivy Moss\nRaj Patel, Jr.", ["Ivy Moss", "Raj Patel, Jr."]),
    ("Room 6 register\n\nIvy\nRaj", SHORT),
    ("Class list\nIvy\nRaj", SHORT),
    ("Mrs Bell's group\n\nIvy\nRaj", SHORT),
    ("Team Red\nTeam Blue", ["Team Red", "Team Blue"]),
    ("Table 1: Ivy, Raj, Una\nTable 2: Bo, Cy", [*SHORT, "Una", "Bo", "Cy"]),
    ("Ivy and Raj", SHORT),
    ("Ivy, Raj, Una\nBo, Cy", [*SHORT, "Una", "Bo", "Cy"]),
    ('"Ivy\nRaj', SHORT),
]


@pytest.mark.parametrize(("text", "names"), REGISTERS)
def test_a_register_gives_its_people_and_nothing_else(text, names):
    understood = read_list(text)
    assert (understood.names, understood.doubt, understood.warning) == (names, "", "")
    assert read_list(understood.text).names == names


@pytest.mark.parametrize(
    ("text", "left_out"),
    [
        ("1. Ivy\n2. Raj", []),
        ("Name\nIvy\nRaj", ["the heading “Name”"]),
        ("Room 6 register\n\nIvy\nRaj", ["“Room 6 register”"]),
        ("Ivy <ivy@example.org>\nRaj (1077)", ["1 number", "1 email address"]),
        (
            "1042\tIvy\n1077\tRaj\n1080\t",
            ["1 column of numbers or other details", "1 entry with no name"],
        ),
        ("No,Name,Age\n1,Ivy,7", ["the row of headings", "the columns “No” and “Age”"]),
    ],
)
def test_what_is_left_out_is_described_without_repeating_anything_private(text, left_out):
    assert read_list(text).left_out == left_out


@pytest.mark.parametrize(
    ("text", "unsettled", "rows", "cells"),
    [
        ("Moss, Ivy\nPatel, Raj", 4, ["Moss, Ivy", "Patel, Raj"], 4),
        ("Moss, Ivy; Patel, Raj", 4, ["Moss, Ivy", "Patel, Raj"], 4),
        ("Ivy,Moss\nRaj,Patel", 4, FULL, 4),
        ("Ivy Moss\nPatel, Raj", 3, ["Ivy Moss", "Patel, Raj"], 3),
        ("Ivy\tMay\tMoss\nRaj\tDev\tPatel", 6, ["Ivy May Moss", "Raj Dev Patel"], 6),
        ("Ivy and Raj\nUna", 2, ["Ivy and Raj", "Una"], 3),
    ],
)
def test_an_ambiguous_list_is_settled_by_a_choice_or_a_head_count(text, unsettled, rows, cells):
    in_doubt = read_list(text)
    assert len(in_doubt.names) == unsettled
    assert "could be one person or" in in_doubt.doubt
    assert read_list(in_doubt.text).readings == in_doubt.readings
    assert read_list(text, head_count=99).doubt
    for settled in (read_list(text, "rows", cells), read_list(text, head_count=len(rows))):
        assert (settled.names, settled.doubt) == (rows, "")
    for settled in (read_list(text, "cells"), read_list(text, head_count=cells)):
        assert (len(settled.names), settled.doubt) == (cells, "")


def test_a_choice_overrules_a_likely_reading_but_never_makes_one_person_of_a_run():
    assert read_list("Ivy\tRaj\nUna\tBo", "cells").names == [*SHORT, "Una", "Bo"]
    assert len(read_list("Ivy, Raj, Una\nBo, Cy", "rows").names) == 2
    assert read_list("Ivy, Raj, Una", "rows").names == [*SHORT, "Una"]


def test_a_first_line_that_may_be_a_title_is_kept_with_a_warning_until_a_head_count_decides():
    text = "Sunflowers\n\nIvy\nRaj"
    assert "“Sunflowers” is counted as a person" in read_list(text).warning
    assert read_list(read_list(text).text).warning
    assert read_list(text, head_count=2).names == SHORT
    assert not read_list(text, head_count=3).warning


def test_names_written_as_text_are_read_back_whole():
    names = ["Moss, Ivy", "Mum and Dad", 'Al "Ace", Sr.', "Bo; Cy", "Sam (2)", "Player 6"]
    for some in (names, names[:1], names[1:2]):
        understood = read_list(as_text(some))
        assert (understood.names, understood.doubt) == (some, "")


def test_no_jumble_crashes_the_reader_or_lets_an_address_or_a_pupil_number_through():
    words = ["Ivy", "Moss", "Name", "email", "Jr.", "and", "1.", "a)", "7", "register", "Total:"]
    words += ["ivy@example.org", "<raj@example.org>", "104277", "(104277)", '"', "-"]
    gaps = [" ", ", ", ",", "\t", ";", "|", "\n", "\n", "\n\n"]
    chance = Random(1)
    for _ in range(1500):
        text = "".join(
            chance.choice(words) + chance.choice(gaps) for _ in range(chance.randint(1, 9))
        )
        understood = str(read_list(text, chance.choice(["", "rows", "cells"])))
        assert "example" not in understood, text
        assert "104277" not in understood, text


def test_a_list_set_in_two_numbered_columns_is_ambiguous():
    register = "1\tIvy Moss\t3\tUna Bell\n2\tRaj Patel\t4\tBo Li"
    assert read_list(register).doubt
    assert read_list(register, head_count=4).names == ["Ivy Moss", "Una Bell", "Raj Patel", "Bo Li"]


def test_names_with_commas_are_listed_with_semicolons():
    assert joined(["Moss, Ivy", "Raj"]) == "Moss, Ivy; Raj"
    assert listed(["Moss, Ivy", "Raj", "Una"]) == "Moss, Ivy; Raj and Una"
    assert listed(["Ivy", "Raj", "Una"]) == "Ivy, Raj and Una"
