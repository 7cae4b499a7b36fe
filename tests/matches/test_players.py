"""Renaming, joining and leaving in the middle of a game."""

import pytest
from django.test import Client

from tests.matches import guests
from tests.matches.phone import Phone
from tests.matches.tables import sit, win
from tests.nights.host import fresh, plan_only


def change(phone, button, client=None, **typed):
    """Press a button on the players' page, which leads back to the game unless it refuses."""
    page = Phone(client or phone.client, f"{phone.address}players/").press(button, **typed)
    phone.reload()
    return page


def rename(phone, old, new, **options):
    box = f"name-{phone.match.names.index(old)}"
    return change(phone, f"Rename {old}", **{box: new}, **options)


def join(phone, name, **options):
    return change(phone, "Add player", name=name, **options)


def test_a_renamed_player_keeps_their_scores_on_a_pad_and_on_screen(pad, screen):
    phone = pad("pig").enter(12)
    rename(phone, "Ann", " Annie ")
    assert (phone.match.names, phone.totals) == (["Annie", "Bo"], [12, 0])
    phone = screen("pig")
    assert "Add player" not in rename(phone, "Bo", "").buttons
    assert change(phone, "Rename Bo", leave=1).status == 400
    assert rename(phone, "Bo", "Rob").match.names == ["Ann", "Rob"]


def test_every_changed_name_is_saved_whichever_button_is_pressed(pad):
    phone = pad("pig", 3)
    older = Phone(phone.client, f"{phone.address}players/")
    change(phone, "Rename Ann", **{"name-0": "Annie", "name-1": "Rob", "name-2": "Cy"})
    assert phone.match.names == ["Annie", "Rob", "Cy"]
    older.press("Leave: Bo", **{"name-0": "Ann", "name-1": "Bo", "name-2": "Cyril"})
    assert (phone.match.names, phone.match.pad().present) == (["Annie", "Rob", "Cyril"], [0, 2])
    refused = change(phone, "Rename Annie", **{"name-0": "Jo", "name-1": "jo"})
    assert (refused.status, phone.match.names[0]) == (400, "Annie")
    assert 'value="Jo"' in refused.response.text


def test_the_hosts_screen_links_to_rename_and_a_guests_does_not(screen):
    host = screen("pig")
    assert f'href="{host.address}players/"' in host.response.text
    assert "players/" not in guests.join(host, "Bo").response.text


@pytest.mark.parametrize("button", ["Add player", "Rename Ann", "Leave: Bo"])
def test_a_latecomer_and_a_new_name_are_both_saved_by_any_button(pad, button):
    phone = pad("pig")
    page = Phone(phone.client, f"{phone.address}players/")
    assert page.words.count("Add player") == page.response.text.count('players/"') == 1
    page.press(button, name="Cy", **{"name-0": "Annie"})
    assert phone.match.names == ["Annie", "Bo", "Cy"]


@pytest.mark.parametrize(
    ("button", "typed", "reason"),
    [
        ("Rename Ann", {"name-0": "bo"}, "already has Bo"),
        ("Rename Ann", {"name-0": " "}, "Type a name first."),
        ("Rename Ann", {"name-0": "A" * 61}, "longer than 60 letters"),
        ("Leave: Ann", {"leave": 2}, "Player: Give a whole number from 0 to 1."),
        ("Add player", {"name": "Ann"}, "already has Ann"),
    ],
)
def test_a_bad_name_is_refused_with_the_reason(pad, button, typed, reason):
    phone = pad("pig")
    page = change(phone, button, **typed)
    assert (page.status, phone.match.names) == (400, ["Ann", "Bo"])
    assert reason in page.words


def test_a_latecomer_joins_a_race_in_the_round_in_play_and_undo_takes_them_away(pad):
    phone = pad("pig").enter(5, 6, 7)
    join(phone, "Cy")
    assert phone.enter(8, 9).totals == [12, 14, 9]
    assert "Turn 3 Ann's turn" in phone.words
    phone.press("Undo").press("Undo").press("Undo")
    assert (phone.match.names, phone.totals) == (["Ann", "Bo"], [12, 6])


def test_a_latecomer_catches_up_where_every_round_adds_to_the_total(pad):
    phone = pad("dice-golf").enter(4, 5, 6, 7)
    join(phone, "Cy")
    assert (phone.match.pad().next_cell, phone.leaders) == ((0, 2), [0])


def test_rounds_already_won_stand_when_someone_joins_or_leaves(pad):
    phone = pad("going-to-boston", 3).enter(18, 9, 9)
    join(phone, "Di")
    assert phone.enter(5, 6, 4).totals == [1, 0, 0, 0]
    change(phone, "Leave: Di")
    assert phone.totals == [1, 1, 0, 0]


def test_a_leaver_is_skipped_cannot_win_and_is_not_in_the_rematch(pad):
    phone = pad("pig", 3).enter(5, 90, 7, 2)
    change(phone, "Leave: Bo")
    assert (phone.totals, phone.leaders) == ([7, 90, 7], [])
    assert phone.enter(3).press("End with this result").result == "Cy wins."
    assert "Cy starts the rematch." in phone.words
    assert phone.press("Rematch").match.names == ["Cy", "Ann"]


def test_a_leaver_can_rejoin_without_making_up_the_turns_missed(pad):
    phone = pad("pig", 3).enter(5, 6, 7)
    change(phone, "Leave: Bo")
    phone.enter(2, 2, 2)
    change(phone, "Rejoin: Bo")
    assert "Turn 3 Bo's turn" in phone.words


@pytest.mark.parametrize("slug", ["pig", "yacht", "zanzibar", "everest", "centennial", "midnight"])
def test_a_leaver_never_has_the_turn_or_ends_a_game_that_others_still_play(pad, slug):
    phone = pad(slug, 3)
    change(phone, "Leave: Ann")
    assert (phone.match.pad().turn, phone.result) == (1, None)
    change(phone, "Leave: Bo")
    assert change(phone, "Rename Cy", leave=2).status == 400


def test_the_last_player_left_with_lives_wins(pad):
    phone = pad("mia", 3).send(do="count", seat=0, points=0)
    change(phone, "Leave: Cy")
    assert phone.result == "Bo wins."


def test_a_full_table_and_a_four_take_no_latecomer(pad):
    for phone, reason in ((pad("pig", 6), "at most 6 players"), (pad("bunco", 4), "in fours")):
        page = change(phone, "Rename Ann", do="join", name="Zoe")
        assert (page.status, reason in page.words) == (400, True)


@pytest.mark.django_db
class TestAtANight:
    def winners(self, night):
        people = fresh(night).plan.by_number
        return [str(people[number]) for number in night.results.get().winners]

    def test_a_latecomer_joins_the_night_and_their_win_scores(self, client):
        night = plan_only(client, "pig", names="Ann,Bo,Cy")
        phone = sit(client, night).enter(5)
        assert join(phone, "Di").status == 200
        assert phone.enter(0, 0, 100).result == "Di wins."
        assert self.winners(night) == ["Di"]
        assert len(night.results.get().players) == 4

    @pytest.mark.parametrize("people", [3, 6, 11])
    def test_a_latecomer_takes_a_stand_ins_place_at_bunco_and_can_win(self, client, people):
        night = plan_only(client, "bunco:short-game", players=people)
        phone = sit(client, night)
        seat, *other_stand_ins = phone.match.sheet.stand_ins
        before = phone.send(do="score", row=0, seat=seat, points=5, won=1).match
        assert join(phone, "Zoe").status == 200
        after, slot = phone.match, fresh(night).plan.slots[0]
        assert (after.names[seat], after.sheet.stand_ins) == ("Zoe", other_stand_ins)
        assert (len(after.names), after.moves, after.counts) == (
            len(before.names),
            before.moves,
            True,
        )
        assert (len(slot.players), slot.stand_ins, max(slot.sizes)) == (
            people + 1,
            len(other_stand_ins),
            4,
        )
        win(phone, "Zoe")
        assert self.winners(night) == ["Zoe"]

    def test_a_latecomer_disturbs_no_other_table(self, client):
        night = plan_only(client, "pig", names="A,B,C,D,E,F,G,H")
        first, second = sit(client, night).enter(5), sit(client, night, table=2).enter(5)
        seats = night.plan.slots[0].seats
        assert "is needed at table 2" in join(first, second.match.names[0]).words
        join(first, "Zoe")
        assert fresh(night).plan.slots[0].seats == ((*seats[0], 9), seats[1])
        assert (first.match.counts, second.match.counts) == (True, True)

    def test_the_host_renames_the_guest_and_a_leaver_scores_nothing(self, client):
        night = plan_only(client, "pig", names="Ann,Bo,Cy")
        phone = sit(client, night)
        leader, second, _ = phone.enter(50, 20).match.names
        rename(phone, second, "Robin")
        change(phone, f"Leave: {leader}")
        phone.press("End with this result")
        assert self.winners(night) == ["Robin"]

    def test_the_host_renames_two_guests_and_lets_one_leave_at_once(self, client):
        night = plan_only(client, "pig", names="Ann,Bo,Cy")
        phone = sit(client, night)
        change(phone, f"Leave: {phone.match.names[0]}", **{"name-0": "Di", "name-1": "Ed"})
        assert (phone.match.names[:2], phone.match.pad().present) == (["Di", "Ed"], [1, 2])
        assert {"Di", "Ed"} < {str(guest) for guest in fresh(night).plan.present}
        assert fresh(night).revision == night.revision + 1  # both names in one edit

    def test_only_the_nights_host_changes_its_guest_list(self, client):
        night = plan_only(client, "pig", names="Ann,Bo,Cy")
        phone = sit(client, night)
        assert "Ask the night's host" in join(phone, "Di", client=Client()).words
        rename(phone, "Ann", "Annie", client=Client())
        win(phone, "Annie")
        assert self.winners(night) == ["Ann"]


def test_a_score_still_on_its_way_stands_when_someone_joins_meanwhile(pad):
    phone = pad("pig")
    Phone(phone.client, f"{phone.address}players/").press("Add player", name="Cy")
    assert phone.press("Add", points=12, tap="late").totals == [12, 0, 0]
