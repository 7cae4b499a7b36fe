"""Taps with ids: each is applied once, and refused only for a true conflict."""

import re
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest
from django.db import connection
from django.test import Client

from games.matches.players import Players
from games.models import Match
from tests.matches.guests import join
from tests.pages import words_on

HTMX = {"HX-Request": "true"}
ANN, BO, CY, DI, ED, FLO, GUS, HAL = range(8)


def send(table, /, tap, revision=0, **fields):
    return table.client.post(
        table.address, {"tap": tap, "revision": revision, **fields}, headers=HTMX
    )


def score(table, tap, seat, points, row=0, **fields):
    return send(table, tap, do="score", row=row, seat=seat, points=points, **fields)


def is_saved(reply):
    return reply.status_code == 200 and reply.get("Tap") == "saved"


def test_a_repeat_is_a_success_and_counts_once(pad):
    table = pad("pig")
    assert is_saved(score(table, "a", ANN, 12))
    assert is_saved(score(table, "a", ANN, 12))
    plain = table.client.post(table.address, {"tap": "a", "revision": 0, "do": "undo"})
    assert plain.url == table.address
    assert (table.match.scores, table.match.revision) == ([12, 0], 1)


def test_an_id_belongs_to_one_match(pad):
    for table in (pad("pig"), pad("pig")):
        score(table, "a", ANN, 12)
        assert table.match.scores == [12, 0]


def test_a_refused_tap_does_not_use_up_its_id(pad):
    table = pad("pig")
    assert score(table, "a", ANN, "twelve").status_code == 400
    assert not is_saved(score(table, "a", ANN, 1))  # Pig cannot give 1, so the pad asks
    assert is_saved(score(table, "a", ANN, 12))


@pytest.mark.parametrize("tap", ["x" * 101, "a\0b"])
def test_an_id_that_cannot_be_stored_as_it_is_still_counts_once(pad, tap):
    table = pad("pig")
    assert is_saved(score(table, tap, ANN, 12))
    assert is_saved(score(table, tap, ANN, 12))
    assert (table.match.scores, table.match.revision) == ([12, 0], 1)


def test_without_an_id_other_cells_merge_and_only_a_true_conflict_is_refused(pad):
    table = pad("pig")
    table.enter(12)
    assert is_saved(score(table, "", BO, 20))
    assert is_saved(score(table, "", BO, 20))
    assert score(table, "", BO, 30).status_code == 409
    assert (table.match.scores, table.match.revision) == ([12, 20], 2)


def test_the_loser_of_a_cell_sees_both_scores_and_can_save_over_it(pad):
    table = pad("pig")
    score(table, "a", ANN, 12, phone="one")
    table.response = score(table, "b", ANN, 30, phone="two")
    assert (table.status, table.match.scores) == (409, [12, 0])
    assert "has 12 for Ann in Turn 1. Yours would make it 30 for Ann" in table.words
    assert re.search(r'id="points"[^>]*value="30"', table.response.text)
    assert table.press("Save", points=30).totals == [30, 0]


def test_the_same_score_from_two_phones_is_one_entry(pad):
    table = pad("pig")
    assert all(is_saved(score(table, tap, ANN, 12)) for tap in "ab")
    assert table.reload().press("Undo").totals == [0, 0]
    assert is_saved(score(table, "b", ANN, 12))
    assert table.match.scores == [0, 0]


def test_undo_takes_back_only_what_its_phone_knew_of(pad):
    table = pad("pig")
    score(table, "a", ANN, 12, phone="one")
    assert is_saved(send(table, "b", do="undo", phone="one"))
    score(table, "c", ANN, 20, revision=2, phone="two")
    reply = send(table, "d", revision=2, do="undo", phone="one")
    assert (reply.status_code, table.match.scores) == (409, [20, 0])
    assert "20 for Ann" in words_on(reply)


def test_a_score_that_arrives_after_the_end_is_refused(pad):
    table = pad("pig")
    score(table, "a", ANN, 100)
    reply = score(table, "b", BO, 20)
    assert (reply.status_code, table.match.scores) == (409, [100, 0])
    assert "already ended" in words_on(reply)


def test_a_waiting_score_outlasts_a_latecomers_arrival(pad):
    table = pad("pig")
    Players(table.match).add("Cy")
    assert is_saved(score(table, "a", ANN, 12))
    assert table.match.scores == [12, 0, 0]


def test_a_typed_count_does_not_wipe_another_phones_counter(pad):
    table = pad("mia", 3)
    start = table.match.scores[ANN]
    send(table, "a", do="count", seat=ANN, by=-1, phone="one")
    assert send(table, "b", do="count", seat=ANN, points=9, phone="two").status_code == 409
    assert table.match.scores[ANN] == start - 1
    assert is_saved(send(table, "c", do="count", seat=ANN, points=9, phone="one"))


def test_a_square_marked_on_two_phones_stays_marked(pad):
    table = pad("beetle")
    replies = [send(table, tap, do="cross", seat=ANN, row=0, phone=tap) for tap in "ab"]
    assert [reply.status_code for reply in replies] == [200, 409]
    assert table.match.scores == [1, 0]


def test_buncos_tables_merge_and_a_late_result_stays_out_of_the_next_round(pad):
    def result(tap, number, winners):
        points = {"winning": 21, "losing": 9}
        return send(room, tap, do="table", row=0, table=number, winner=winners, **points)

    room = pad("bunco", 8)
    assert is_saved(result("a", 2, [ED, GUS]))
    assert "Ed and Gus winning 21 to 9" in words_on(result("b", 2, [FLO, HAL]))
    assert is_saved(result("c", 1, [BO, DI]))
    assert result("d", 1, [ANN, CY]).status_code == 409
    assert room.match.scores == [0, 1, 0, 1, 1, 0, 1, 0]


def test_a_tables_result_that_lost_is_kept_beside_what_differs(pad):
    def result(tap, winners, **more):
        typed = {"winner": winners, "winning": 21, "losing": 9} | more
        return send(room, tap, do="table", row=0, table=1, **typed)

    room = pad("bunco", 8)
    assert is_saved(result("a", [ANN, CY]))
    assert is_saved(result("the same", [ANN, CY]))
    assert room.match.revision == 1
    assert is_saved(
        send(room, "b", do="table", row=0, table=2, winner=[ED, GUS], winning=5, losing=1)
    )

    reply = result("c", [BO, DI], winning=23, **{"buncos-3": 1})
    assert reply.status_code == 409
    words = words_on(reply).replace(" .", ".")
    assert "The pad has Ann and Cy winning 21 to 9." in words
    assert "Yours has Bo and Di winning 23 to 9, with 1 bunco for Di." in words
    assert "Replace table 1" in words
    assert [seat for seat, is_ticked, _ in reply.context["four"] if is_ticked] == [BO, DI]
    assert 'value="23"' in reply.text

    assert is_saved(result("d", [BO, DI], revision=room.match.revision))
    assert room.match.scores == [0, 1, 0, 1, 1, 0, 1, 0]


def test_on_screen_a_question_takes_one_answer(screen, load_dice):
    table = screen("pig")
    load_dice(5, 6)
    assert all(is_saved(send(table, "a", do="roll")) for _ in range(2))
    assert send(table, "b", do="roll").status_code == 409
    assert table.match.revision == 1


def test_every_phone_may_ask_for_the_computers_turn(screen):
    table = screen("pig", computer=[1])
    while not table.match.scene().waits_for_computer:
        table.send(do="advised")
    revision = table.match.revision
    assert all(is_saved(send(table, tap, revision, do="watch")) for tap in "ab")
    assert table.match.revision == revision + 1


def test_an_idle_poll_is_one_query(pad, django_assert_num_queries):
    def poll():
        return table.client.get(table.address, {"seen": seen}, headers=HTMX).status_code

    table = pad("pig")
    for change in (lambda: table.enter(12), lambda: table.match.touch()):
        seen = table.reload().response.context["stamp"]
        with django_assert_num_queries(1):
            assert poll() == 204
        change()
        assert poll() == 200


def deliveries(queues, chance):
    """Each phone's taps in order, interleaved, with copies that turn up at any later time."""
    queues, sent = [list(queue) for queue in queues], []
    while any(queues):
        if sent and chance.random() < 0.35:
            yield chance.choice(sent)
        else:
            sent.append(chance.choice([queue for queue in queues if queue]).pop(0))
            yield sent[-1]


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("slug", ["mia", "yacht"])
def test_any_mix_of_repeated_delayed_and_interleaved_taps_counts_each_once(pad, slug, seed):
    chance, table = Random(seed), pad(slug, 3)
    expected = table.match.scores
    cells = chance.sample([(row, seat) for row in range(6) for seat in range(3)], 12)
    queues = [[], [], []]
    for number, (row, seat) in enumerate(cells):
        if slug == "mia":
            gain = -1 if number < 2 else chance.choice([1, 2])
            fields = {"do": "count", "by": gain}
        else:
            gain = (row + 1) * chance.randint(0, 5)
            fields = {"do": "score", "row": row, "points": gain}
        expected[seat] += gain
        phone = chance.randrange(3)
        queues[phone].append({"tap": number, "phone": phone, "seat": seat, **fields})

    seen = {}  # by tap: it was made on a page that was up to date, or any way behind
    for tap in deliveries(queues, chance):
        revision = seen.setdefault(tap["tap"], chance.randint(0, table.match.revision))
        assert is_saved(send(table, revision=revision, **tap))
    assert (table.match.scores, table.match.revision) == (expected, len(cells))


@pytest.mark.slow
@pytest.mark.django_db(transaction=True)
def test_copies_of_taps_that_arrive_together_count_once_each(pad):
    def deliver(tap):
        fields = {"tap": tap, "revision": 0, "do": "count", "seat": ANN, "by": 1}
        try:
            return is_saved(Client().post(table.address, fields, headers=HTMX))
        finally:
            connection.close()

    table = pad("mia", 3)
    start = table.match.scores[ANN]
    with ThreadPoolExecutor(6) as pool:
        assert all(pool.map(deliver, "aaabbbcccddd"))
    assert Match.objects.get().scores[ANN] == start + 4


def test_after_a_rematch_a_late_score_is_refused_and_a_repeat_is_still_saved(pad):
    host = pad("pig", 2)
    guest = join(host, "Bo")
    guest.send(do="score", row=0, seat=1, points=100, tap="won")
    host.reload().press("Rematch")
    form = {"revision": 0, "do": "score", "row": 0, "seat": 0, "points": 5}
    late, again = (
        guest.client.post(guest.address, form | {"tap": tap}, headers={"HX-Request": "true"})
        for tap in ("late", "won")
    )
    assert (late.status_code, "on no pad" in late.text, again["Tap"]) == (409, True, "saved")
