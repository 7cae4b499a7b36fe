"""Hidden dice reach the browser only when their owner asks to see them."""

import re

import pytest

from games.engine import chance

CUPS = [2] * 5 + [3] * 5 + [4] * 5


def cup_on(phone):
    found = re.search(r'<p class="cup".*?</p>', phone.response.text, re.DOTALL)
    return found and [int(face) for face in re.findall(r"#die-(\d)", found[0])]


def comparable(phone):
    html = phone.response.text.replace(phone.address, "")
    return re.sub(r'name="csrfmiddlewaretoken" value="\w+"', "", html)


@pytest.mark.parametrize("slug", ["liars-dice", "dudo", "mia", "doubting-dice"])
def test_a_covered_page_is_the_same_whatever_lies_under_the_cups(screen, load_dice, slug):
    pages = []
    for faces in (CUPS, [6, 1, 5] * 5):
        load_dice(*faces)
        phone = screen(slug, 3).send(do="roll")
        assert "Pass the phone to Ann" in phone.words
        assert phone.buttons == ["Show my dice", "Play it for me"]
        pages.append([comparable(phone), comparable(phone.reload())])
        pages[-1].append(comparable(phone.reload("?do=look")))
        pages[-1].append(comparable(phone.send(option="nonsense")))
    assert pages[0] == pages[1]


def test_an_uncovered_page_depends_on_no_cup_but_the_players_own(screen, load_dice):
    pages = []
    for others in ([3] * 10, [6] * 10):
        load_dice(*[2] * 5, *others)
        pages.append(comparable(screen("liars-dice", 3).press("Shake").press("Show my dice")))
    assert pages[0] == pages[1]


def test_each_player_sees_their_own_cup_and_it_goes_with_the_move(screen, load_dice):
    load_dice(*CUPS)
    phone = screen("liars-dice", 3).press("Shake")
    assert cup_on(phone.press("Show my dice")) == [2] * 5
    assert phone.response["Cache-Control"] == "no-store"
    look = phone.sent
    assert not cup_on(phone.press("Bid 3×2"))
    assert "Pass the phone to Bo" in phone.words
    assert not cup_on(phone.send(**look))
    assert cup_on(phone.press("Show my dice")) == [3] * 5
    assert "Bid 3×2" not in phone.buttons
    assert "Bid 3×3" in phone.buttons


def test_a_bid_can_be_undone_but_a_lifted_cup_cannot(screen, load_dice):
    load_dice(*CUPS)
    phone = screen("liars-dice", 3).press("Shake").send(option="9-6")
    assert "Pass the phone to Ann" in phone.press("Undo").words
    phone.send(option="9-6").send(option="liar")
    assert "Ann has 2 2 2 2 2, Bo has 3 3 3 3 3 and Cy has 4 4 4 4 4" in phone.words
    assert phone.send(do="undo").status == 400
    assert phone.totals == [4, 5, 5]


def test_a_computers_cup_is_never_shown_and_its_reply_cannot_be_undone(screen, load_dice):
    load_dice(*CUPS)
    phone = screen("liars-dice", 2, computer=[1]).press("Shake")
    assert "Your dice 2 2 2 2 2" in phone.words
    assert "Show my dice" not in phone.buttons
    phone.send(option="1-2").send(do="look")
    assert re.findall(r'data-cup="(\d+)"', phone.response.text) == ["0"]
    assert phone.status == 400
    assert "Undo" not in phone.press("Skip").buttons


def test_nothing_is_rolled_or_seeded_ahead_of_the_tap(screen, monkeypatch):
    monkeypatch.undo()
    assert type(chance.SOURCE).__name__ == "SystemRandom"
    assert screen("liars-dice").match.moves == []
