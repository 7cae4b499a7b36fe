"""Two phones' entries arrive late, twice and mixed with slips, and are checked against a model.

Each phone does as static/js/matches/pad/ does, from what it last saw of the pad.
"""

import json
from dataclasses import dataclass, field
from itertools import count

import pytest
from django.db import transaction
from django.test import Client
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule

from games.models import Game, Match
from tests.machines import run

pytestmark = [pytest.mark.django_db, pytest.mark.slow]
one_of_two = st.integers(0, 1)
cells = st.tuples(st.integers(0, 2), one_of_two)
ODD = 305  # which no dice give


@dataclass(eq=False)
class Entry:
    id: str
    fields: dict
    cell: tuple = ()
    score: int = 0
    saw: int = 0  # how many of the model's changes its phone had seen
    undoes: "Entry | None" = None
    fate: str = ""  # saved, refused or taken back


@dataclass
class Phone:
    name: str
    waiting: list = field(default_factory=list)
    sent: list = field(default_factory=list)
    revision: int = 0
    saw: int = 0
    last: tuple = ()  # the last move's id on its page, and the model's entry for it


class TwoPhones(RuleBasedStateMachine):
    """The model is a list of the entries that stand, and a log of who changed which cell."""

    def __init__(self):
        super().__init__()
        self.savepoint, self.client = transaction.savepoint(), Client()
        self.match = Match.start(Game.objects.get(slug="ten-thousand"), "pad", ["Ann", "Bo"])
        self.phones, self.ids = [Phone("one"), Phone("two")], count(1)
        self.standing, self.log = [], []

    def teardown(self):
        transaction.savepoint_rollback(self.savepoint)

    def make(self, phone, fields, **about):
        tap = f"tap-{next(self.ids)}"
        fields |= {"tap": tap, "phone": phone.name, "revision": phone.revision}
        phone.waiting.append(Entry(tap, fields, saw=phone.saw, **about))

    def withdraw(self, phone, entry):
        """It may have arrived, for all that the phone knows."""
        phone.waiting.remove(entry)
        phone.sent.append(entry)
        self.make(phone, {"do": "undo", "undoes": entry.id}, undoes=entry)

    @rule(which=one_of_two, cell=cells, is_odd=st.sampled_from([False, False, False, True]))
    def enter_or_correct(self, which, cell, is_odd):
        phone = self.phones[which]
        for old in [each for each in phone.waiting if each.cell == cell]:
            self.withdraw(phone, old)
        score = ODD if is_odd else 50 * next(self.ids)
        fields = {"do": "score", "row": cell[0], "seat": cell[1], "points": score}
        self.make(phone, fields, cell=cell, score=score)

    @rule(which=one_of_two)
    def undo(self, which):
        phone = self.phones[which]
        if entries := [each for each in phone.waiting if each.cell]:
            self.withdraw(phone, entries[-1])
        elif phone.last:
            self.make(phone, {"do": "undo", "move": phone.last[0]}, undoes=phone.last[1])

    @rule(which=one_of_two, most=st.integers(1, 4), is_reply_lost=st.booleans())
    def get_a_signal(self, which, most, is_reply_lost):
        phone = self.phones[which]
        for entry in phone.waiting[:most]:
            self.deliver(phone, entry)
            if is_reply_lost:
                return
            phone.waiting.remove(entry)
            if entry.fate == "saved":
                phone.sent.append(entry)
        reply = self.client.get(self.match.get_absolute_url())
        moves = json.loads(reply.context["facts"])["moves"]
        phone.last = (moves[-1]["id"], self.standing[-1]) if moves else ()
        phone.revision, phone.saw = reply.context["match"].revision, len(self.log)

    @rule(which=one_of_two, back=st.integers(1, 3))
    def let_an_old_request_arrive(self, which, back):
        phone = self.phones[which]
        for entry in phone.sent[-back:][:1]:
            self.deliver(phone, entry)

    def deliver(self, phone, entry):
        if entry.fate in ("", "refused"):
            entry.fate = (
                self.take_back(phone, entry.undoes) if entry.undoes else self.write(phone, entry)
            )
        address = self.match.get_absolute_url()
        reply = self.client.post(address, entry.fields, headers={"HX-Request": "true"})
        assert (reply.headers.get("Tap") == "saved") == (entry.fate != "refused")
        assert entry.fate != "refused" or 'role="alert"' in reply.text

    def write(self, phone, entry):
        """It is refused only for its own score, or for what it did not see in its own cell."""
        unseen = [(by, made) for by, cell, made in self.log[entry.saw :] if cell == entry.cell]
        if entry.score == ODD or any(
            by is not phone or made in self.standing for by, made in unseen
        ):
            return "refused"
        self.standing.append(entry)
        self.log.append((phone, entry.cell, entry))
        return "saved"

    def take_back(self, phone, entry):
        if entry in self.standing:
            later = self.standing[self.standing.index(entry) + 1 :]
            if any(each.cell == entry.cell for each in later):
                return "refused"
            self.standing.remove(entry)
            self.log.append((phone, entry.cell, None))
        entry.fate = "taken back"
        return "saved"

    @invariant()
    def the_pad_holds_the_entries_that_stand(self):
        self.match.refresh_from_db()
        expected = {entry.cell: entry.score for entry in self.standing}
        assert self.match.pad().scores == expected
        totals = [sum(expected[cell] for cell in expected if cell[1] == seat) for seat in (0, 1)]
        assert self.match.scores == totals


def test_each_entry_counts_once_and_its_trouble_costs_no_other():
    run(TwoPhones, runs=25, steps=40)


ONE_ENTERS, TWO_ENTERS = (
    ("enter_or_correct", 0, (0, 0), False),
    ("enter_or_correct", 1, (0, 1), False),
)
ONE_SENDS, TWO_SENDS = ("get_a_signal", 0, 4, False), ("get_a_signal", 1, 4, False)
RARE = {
    "an undo arrives after another phone's entry": [
        *(ONE_ENTERS, ONE_SENDS, ("undo", 0), TWO_ENTERS, TWO_SENDS, ONE_SENDS),
    ],
    "an entry arrives after its own undo": [
        *(ONE_ENTERS, ("undo", 0), ONE_SENDS, ("let_an_old_request_arrive", 0, 2)),
    ],
}


@pytest.mark.parametrize("case", RARE)
def test_steps_that_a_short_run_may_not_take(case):
    machine = TwoPhones()
    for name, *arguments in RARE[case]:
        getattr(machine, name)(*arguments)
        machine.the_pad_holds_the_entries_that_stand()
