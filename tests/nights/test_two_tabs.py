"""Changes to one night from two tabs or phones."""

import re
from html import unescape
from itertools import count

import pytest

from tests.matches.phone import Phone
from tests.nights.host import fresh, hosts, keys_of, post
from tests.nights.test_in_play import ANN, BO, CY, HOG, PIG, edit, everything, pig_then_hog, points
from tests.pages import words_on

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("catalogue_read_once")]
TAPS = count()


@pytest.fixture
def night(client):
    return pig_then_hog(client)


def tap(client, night, page="edit", **form):
    """From the page as it was when `night` was read."""
    return post(client, night, page, revision=night.revision, tap=f"t{next(TAPS)}", **form)


def test_taps_from_a_page_that_is_behind_merge(client, night):
    edit(client, night, "join", name="Di")
    for form in [
        {"action": "later", "slot": PIG},
        {"action": "rename", "guest": BO, "name": "Bob"},
        {"page": "result", "action": "save", "slot": PIG, "table": 1, "ticked": ANN},
    ]:
        assert tap(client, night, **form).status_code == 302
    assert (keys_of(night), points(night)) == (["hog", "pig"], {"Ann": 3})
    assert fresh(night).plan.names == ["Ann", "Bob", "Cy", "Di"]


def test_a_tap_whose_own_subject_has_changed_is_told_how(client, night):
    edit(client, night, "cancel", guest=CY)
    edit(client, night, "join", name="Di")  # who is given the number that was Cy's
    edit(client, night, "vary", slot=PIG, plays=2)
    edit(client, night, "remove", slot=HOG)
    before, result = everything(night), {"page": "result", "action": "save", "table": 1}
    for form, message in [
        ({"action": "cancel", "guest": CY}, "Cy was changed to Di in another tab"),
        ({"action": "join", "name": "di"}, "di was added"),
        ({"action": "vary", "slot": PIG, "plays": 3}, "set to 2 plays of Pig"),
        ({"action": "swap", "slot": HOG}, "Hog was taken out of the plan"),
        (result | {"slot": PIG, "ticked": CY}, "Cy was changed to Di"),
    ]:
        page = tap(client, night, **form)
        assert (page.status_code, everything(night)) == (409, before)
        assert message in words_on(page)


def test_details_from_a_second_tab_are_refused_with_what_differs_and_keep_what_was_typed(
    client, night
):
    first, second = (Phone(client, hosts(night, "details/")) for _ in range(2))
    shown = {"names": "Ann\nBo\nCy", "minutes": 600, "start": "19:00"}
    first.press("Update the plan", **shown, title="Friday", age=9)
    assert second.press("Update the plan", **shown, title="Saturday").status == 409
    assert "Name of the night is now Friday. You typed Saturday." in second.words
    assert "Youngest player's age is now 9. You typed not given." in second.words
    assert (fresh(night).title, fresh(night).plan.brief.age) == ("Friday", 9)
    assert second.press("Update the plan", **shown, title="Saturday", age=9).status == 200
    assert (fresh(night).title, fresh(night).plan.brief.age) == ("Saturday", 9)


def test_the_second_half_of_a_double_tap_counts_once_with_no_id(client, night):
    for _ in range(2):
        page = post(client, night, "edit", revision=night.revision, action="remove", slot=PIG)
        assert page.status_code == 302
    assert fresh(night).revision == night.revision + 1
    assert "Pig is removed. Undo" in words_on(client.get(page.url))


def test_another_phones_change_is_told_after_this_pages_own_notice(client, night):
    edit(client, night, "join", name="Di")
    poll = re.search(r'id="poll" hidden hx-get="([^"]+)', client.get(hosts(night)).text)[1]
    edit(client, night, "remove", slot=HOG)
    night.record_result(PIG, 1, [ANN])
    told = words_on(client.get(unescape(poll)))
    assert "Di has joined. And then, in another tab or on another phone: Hog is removed." in told
    assert "Di has joined" not in words_on(client.get(hosts(night, "live/?since=x")))
