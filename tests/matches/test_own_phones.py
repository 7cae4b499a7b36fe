"""Each player on their own phone: moving, watching and the rematch."""

import pytest
from django.test import Client

from tests.matches.conftest import CUPS
from tests.matches.guests import code_of, cups_on, invite, join, poll, title_of, type_code, watch
from tests.matches.phone import Phone


def finish(phone):
    phone.reload().send(do="end", winner=0)
    assert phone.result


def test_someone_who_has_left_a_pad_is_not_offered_and_a_rematch_keeps_the_others(pad):
    host = pad("pig", 3)
    cy = join(host, "Cy")
    host.client.post(f"{host.address}players/", {"leave": 1})
    assert join(host).buttons == ["Ann"]
    finish(host)
    assert host.press("Rematch").match.names == ["Cy", "Ann"]
    assert title_of(Phone(cy.client, cy.reload().response.url)) == "Your turn"


def test_each_phone_shows_its_own_cup_all_the_time_and_whose_turn_it_is(three_phones):
    ann, bo, cy = three_phones
    cups = [{0: [2] * 5}, {1: [3] * 5}, {2: [4] * 5}]
    assert [cups_on(phone) for phone in three_phones] == cups
    assert [title_of(phone) for phone in three_phones] == ["Your turn", *["Ann's turn"] * 2]
    assert "Waiting for Ann" in bo.words
    assert "Hint" in ann.words
    assert "Hint" not in bo.words
    assert title_of(ann.send(option="1-2")) == "Bo's turn"
    assert title_of(bo.reload()) == "Your turn"
    assert [cups_on(phone) for phone in (ann, bo, cy.reload())] == cups


@pytest.mark.parametrize(
    "tap", [{"do": "look"}, {"do": "advised"}, {"do": "skip"}, {"do": "roll"}, {"option": "liar"}]
)
def test_only_a_seats_own_phone_moves_for_it(three_phones, tap):
    ann, bo, cy = three_phones
    ann.send(option="1-2")
    for other, seat in ((ann, 0), (cy.reload(), 2)):
        assert other.send(**tap).status == 403
        assert "Bo is playing on another phone" in other.words
        assert list(cups_on(other)) == [seat]
    assert ann.match.revision == 2
    assert bo.reload().send(option="liar").status == 200


def test_only_the_phone_that_made_a_move_can_undo_it(three_phones):
    ann, bo, cy = three_phones
    ann.send(option="1-2")
    bo.reload().send(option="2-2")
    for other in (ann, cy):
        assert "Undo" not in other.reload().buttons
        assert other.send(do="undo").status == 403
    assert title_of(bo.press("Undo")) == "Your turn"


def test_without_scripts_only_a_page_with_nothing_to_fill_in_reloads(three_phones, pad):
    ann, bo, _ = three_phones
    pages = [ann, bo, watch(ann), join(pad("pig"), "Bo")]
    reloads = ['http-equiv="refresh"' in phone.response.text for phone in pages]
    assert reloads == [False, True, True, False]


def test_a_guest_cannot_turn_the_screen_into_a_pad(three_phones):
    ann, bo, _ = three_phones
    assert bo.send(**{"on-pad": 1, "do": "end", "winner": 1}).status == 409
    assert ann.match.mode == "screen"


def test_seats_that_nobody_takes_share_the_hosts_phone_under_cover(screen, load_dice):
    load_dice(*CUPS)
    host = screen("liars-dice", 3)
    bo = join(host, "Bo")
    assert "Pass the phone to Ann" in host.reload().press("Shake").words
    assert cups_on(host) == {}
    assert cups_on(host.press("Show my dice")) == {0: [2] * 5}
    assert cups_on(host.send(option="1-2")) == {}
    bo.reload().send(option="2-2")
    assert cups_on(host.reload().press("Show my dice")) == {2: [4] * 5}


def test_a_guests_link_does_nothing_that_is_the_hosts(three_phones):
    _, bo, cy = three_phones
    assert bo.client.get(f"{bo.address}invite/").status_code == 403
    assert bo.client.post(f"{bo.address}invite/", {"do": "free", "seat": 2}).status_code == 403
    assert bo.client.get(f"{bo.address}qr.svg").status_code == 404
    bo.client.post(f"{bo.address}seat/", {"do": "free", "seat": 2})
    assert list(cups_on(cy.reload())) == [2]
    stranger = Phone(Client(), bo.address)
    assert (stranger.buttons, cups_on(stranger)) == (["Ann"], {})


def test_any_seated_phone_can_set_the_computer_going(screen):
    host = screen("pig", 3, computer=[0])
    bo = join(host, "Bo")
    assert bo.press("Skip").status == 200
    assert title_of(bo) == "Your turn"


def test_a_pad_is_shared_by_every_seated_phone(pad):
    host = pad("pig")
    bo, stranger = join(host, "Bo"), join(host)
    assert title_of(bo) == "Ann's turn"
    host.reload().send(do="score", row=0, seat=0, points=12)
    assert title_of(bo.reload()) == "Your turn"
    assert bo.send(do="score", row=0, seat=1, points=7).totals == [12, 7]
    entry = {"revision": 2, "do": "score", "row": 1, "seat": 0, "points": 9}
    assert stranger.client.post(stranger.address, entry).status_code == 403
    assert host.reload().totals == [12, 7]


def test_every_phone_is_told_who_wrote_for_someone_on_another_phone(pad):
    host = pad("pig", 3)
    bo, television = join(host, "Bo"), watch(host)
    host.reload().send(do="score", row=0, seat=0, points=12)
    bo.reload().send(do="score", row=0, seat=1, points=7)
    assert not host.match.remarks.exists()
    bo.send(do="score", row=0, seat=0, points=2)
    host.reload().send(do="undo").send(do="undo")
    bo.reload().send(do="end", winner=1)
    for phone in (host, bo, television):
        assert (
            "Bo ended the game. The host changed Bo's total from 7 to 0. "
            "Bo changed Ann's total from 12 to 2."
        ) in phone.reload().words


def test_a_pad_that_nobody_joins_says_nothing_of_who_wrote(pad):
    assert not pad("pig").enter(5, 6).press("End with this result").match.remarks.exists()


def test_a_match_that_nobody_joins_is_as_it_was_before_the_invitation(screen):
    host = screen("liars-dice", 3).press("Shake")
    before = (host.words, host.buttons, title_of(host))
    invite(host)
    assert (host.reload().words, host.buttons, title_of(host)) == before


@pytest.mark.parametrize("slug", ["pig", "yacht", "beetle", "mia", "centennial"])
def test_a_television_shows_a_pad_and_can_change_nothing(pad, slug):
    host = pad(slug, 3)
    television = watch(host)
    assert television.totals == host.totals
    for path, fields in [
        ("", {"revision": 0, "do": "end"}),
        ("seat/", {"seat": 0}),
        ("rematch/", {}),
    ]:
        assert television.client.post(television.address + path, fields).status_code == 403
    match = host.match
    assert match.key not in television.response.text
    assert match.join_key not in television.response.text
    assert (match.revision, [seat.claim for seat in match.seating]) == (0, [""] * 3)


def test_the_watchers_link_shows_no_cup_even_on_a_seated_phone(three_phones):
    ann, bo, _ = three_phones
    television = Phone(bo.client, watch(ann).address)
    assert "Ann's turn" in television.words
    assert (cups_on(television), television.buttons) == ({}, [])


@pytest.mark.parametrize("asker", [0, 1])
def test_a_rematch_keeps_the_seats_and_everyone_follows(pad, asker):
    ann = pad("pig", 3)
    bo, cy, television = join(ann, "Bo"), join(ann, "Cy"), watch(ann)
    first_address, code = ann.address, code_of(ann)
    finish(ann)
    phones = [phone.reload() for phone in (ann, bo, cy, television)]
    phones[asker].press("Rematch")
    for phone in phones:
        if phone is not phones[asker]:
            phone.address = poll(phone)["HX-Redirect"]
    titles = [title_of(phone.reload()) for phone in phones]
    assert titles == ["Bo's turn", "Your turn", "Bo's turn", "Bo's turn"]
    assert "This phone plays for Cy" in cy.words
    second = ann.match
    assert [phone.address.split("/")[2] for phone in phones[1:]] == [
        second.join_key,
        second.join_key,
        second.watch_key,
    ]
    assert second.key not in str(bo.client.cookies)
    assert type_code(code).redirect_chain[-1][0] == bo.address
    assert Phone(ann.client, first_address).result
