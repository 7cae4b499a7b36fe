"""No reply tells a phone anything about another phone's cup, in any game that has one."""

import re
from random import Random

import pytest

from games.engine import rulebook
from games.engine.match import advised, replay
from games.engine.questions import Roll
from games.models import Match
from tests.matches.guests import cups_on, join, watch

CUP_GAMES = ["doubting-dice", "dudo", "liars-dice", "mia"]
PRYING = [{"do": "look"}, {"do": "undo"}, {"do": "advised"}, {"option": "nonsense"}]


def hides_dice(slug):
    asked = []
    play_well = advised(Random(1))

    def note(table, question):
        asked.append(question)
        return play_well(table, question) if len(asked) < 10 else None

    replay(rulebook.rules_for(slug).game([]), 4, then=note)
    return any(isinstance(question, Roll) and question.hidden for question in asked)


def comparable(phone):
    """The reply, less what differs between any two matches."""
    return re.sub(r'/matches/[\w-]+|(token" value|data-stamp)="[^"]*"', "", phone.response.text)


def test_every_game_with_a_cup_is_tried_here():
    assert sorted(slug for slug in rulebook.slugs() if hides_dice(slug)) == CUP_GAMES


@pytest.mark.parametrize("slug", CUP_GAMES)
def test_no_other_phone_is_sent_anything_that_depends_on_a_taken_seats_dice(
    screen, load_dice, slug
):
    replies = []
    for anns in ([2, 2, 2, 2, 2], [6, 1, 5, 3, 4]):
        load_dice(*anns, *[3] * 10)
        host = screen(slug, 3)
        ann, bo, television = join(host, "Ann"), join(host, "Bo"), watch(host)
        ann.send(do="roll")
        assert sorted(cups_on(ann)[0]) == sorted(anns[: 2 if slug == "mia" else 5])
        seen = [comparable(television.reload())]
        for other in (host, bo):
            seen.append(comparable(other.reload()))
            seen += [comparable(other.send(**tap)) for tap in PRYING]
        assert host.match.revision == 1
        replies.append(seen)
    assert replies[0] == replies[1]


@pytest.mark.parametrize("slug", CUP_GAMES)
@pytest.mark.slow
def test_through_two_rounds_each_phone_has_its_own_cup_and_no_other(screen, slug):
    host = screen(slug, 3)
    phones = [host, join(host, "Bo"), join(host, "Cy")]
    television = watch(host)
    at_first = sum(host.totals)
    while sum(host.match.scores) > at_first - 2:
        match = Match.objects.get()
        scene = match.scene()
        for seat, phone in enumerate(phones):
            own = {seat: list(scene.table.cups[seat])} if seat in scene.table.cups else {}
            assert cups_on(phone.reload()) == own
            assert ("computer's choice" in phone.words) == (
                bool(scene.offer) and seat == scene.seat
            )
            assert (match.key in phone.response.text) == (phone is host)
        assert cups_on(television.reload()) == {}
        assert phones[scene.seat].send(do="advised").status == 200
