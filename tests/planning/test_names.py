import pytest

from games.planning.names import read_names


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
    assert read_names(text) == ["Ann", "Bo Li", "Zoë"]


@pytest.mark.parametrize(
    "name",
    ["50 Cent", "Player 1", "J. R.", "O'Neil", "Mum and Dad", "Anne-Marie", "<b>", 'Al "Ace"'],
)
def test_an_unusual_name_is_left_whole(name):
    assert read_names(f"{name}\nBo") == [name, "Bo"]
