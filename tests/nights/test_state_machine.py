"""A night of paper and phone games, driven through its pages and checked against a plain model."""

from collections import Counter
from itertools import count

import pytest
from django.db import transaction
from django.test import Client
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from games.engine import chance
from games.nights.editing import editing
from tests.machines import run
from tests.nights.host import fresh, hosts, plan_only, post
from tests.nights.test_in_play import edit, points, sit, win
from tests.pages import words_on

pytestmark = [
    pytest.mark.django_db,
    pytest.mark.slow,
    pytest.mark.usefixtures("catalogue_read_once"),
]
any_of = st.integers(0, 11)
GAMES = {1: "Pig", 2: "Hog", 3: "Fifty"}


def pick(things, which):
    return sorted(things)[which % len(things)]


class Evening(RuleBasedStateMachine):
    """The model is who is here, who began each game at which table, and who won each play."""

    def __init__(self):
        super().__init__()
        chance.SOURCE.seed(0)
        self.savepoint, self.client = transaction.savepoint(), Client()
        self.newcomers = (f"Late{letter}{each}" for each in count() for letter in "XY")
        self.has_begun, self.not_started, self.history = False, None, []
        self.began = {}  # by game: its first play's tables, once that has begun
        self.typed, self.won = {}, {}  # by game and table: a winner, and each phone game's

    def teardown(self):
        transaction.savepoint_rollback(self.savepoint)

    @initialize(size=st.sampled_from([2, 3, 8]), plays=st.sampled_from([1, 2]), begun=st.booleans())
    def plan_a_night(self, size, plays, begun):
        self.here, self.plays = {"Ann", "Bob", "Cyd", "Dee", "Eli", "Flo"}, plays
        names = ",".join(sorted(self.here))
        self.night = plan_only(self.client, "pig,hog,fifty", plays, names=names, table_size=size)
        with editing(self.night) as draft:
            draft.slots.sort(key=lambda slot: slot.number)
        if begun:
            self.say_whether_it_has_started()

    def tables(self, game, which="contests"):
        plan = fresh(self.night).plan
        seats = enumerate(getattr(plan.slot(game), which), 1)
        return {table: {plan.by_number[each].name for each in at} for table, at in seats if at}

    def number(self, name):
        return self.night.guests.get(name=name).number

    def is_done(self, game, table):
        return (game, table) in self.typed or len(self.won.get((game, table), ())) >= self.plays

    def find_current(self):
        waiting = (g for g in GAMES if not all(self.is_done(g, t) for t in self.tables(g)))
        self.current = next(waiting, None)
        if self.has_begun and self.current not in (None, self.not_started):
            self.began.setdefault(self.current, self.tables(self.current))

    def is_scored(self, game):
        return any(game == each for each, _ in [*self.typed, *self.won])

    def change(self, action, **form):
        """Make an edit, and see that each of the few who move is named."""
        self.history.append((set(self.here), self.has_begun, self.not_started))
        before = {game: self.tables(game) for game in GAMES if game not in self.began}
        assert edit(self.client, self.night, action, **form).status_code == 302
        news = words_on(self.client.get(hosts(self.night)))
        for game, tables in before.items():
            now = self.tables(game)
            at = {name: table for table, names in now.items() for name in names}
            moved = [
                n for table, names in tables.items() for n in names if at.get(n, table) != table
            ]
            assert len(moved) <= (1 if len(now) == len(tables) else 4)
            assert all(name in news.split(" Undo")[0] for name in moved)

    @precondition(lambda self: len(self.here) < 10)
    @rule(comes_back=st.booleans())
    def arrive(self, comes_back):
        away = [guest.name for guest in fresh(self.night).plan.guests if guest.away]
        name = away[0] if away and comes_back else next(self.newcomers)
        self.change("join", name=name)
        self.here.add(name)

    @precondition(lambda self: len(self.here) > 2)
    @rule(who=any_of)
    def leave(self, who):
        name = pick(self.here, who)
        self.change("cancel", guest=self.number(name))
        self.here.remove(name)

    @precondition(lambda self: self.current and not self.is_scored(self.current))
    @rule()
    def say_whether_it_has_started(self):
        if not self.has_begun:
            self.change("begin")
            self.has_begun = True
        elif self.not_started == self.current:
            self.change("started", slot=self.current)
            self.not_started = None
        else:
            self.change("not-started", slot=self.current)
            self.not_started = self.current
            del self.began[self.current]

    def waiting_table(self, which):
        tables = [
            each for each in self.tables(self.current) if not self.is_done(self.current, each)
        ]
        return self.current, pick(tables, which)

    def note_play(self, game):
        self.began.setdefault(game, self.tables(game))
        self.has_begun = True
        if self.not_started == game:
            self.not_started = None

    @precondition(lambda self: self.current)
    @rule(which=any_of, who=any_of, whole_room=st.booleans())
    def enter_a_result_from_paper(self, which, who, whole_room):
        """The winner is one who began the game, whether or not they are still here."""
        game, one = self.waiting_table(which)
        self.note_play(game)
        for table, names in self.tables(game).items():
            if table == one or (whole_room and not self.is_done(game, table)):
                winner = self.typed[game, table] = pick(self.began[game].get(table, names), who)
                saw = self.night.results.filter(slot=game, table=table).first()
                form = {"ticked": self.number(winner), "saw": saw.stamp if saw else ""}
                reply = post(self.client, self.night, "result", slot=game, table=table, **form)
                assert reply.status_code == 302

    @precondition(lambda self: self.current)
    @rule(which=any_of, who=any_of, only_opened=st.booleans())
    def play_on_a_phone(self, which, who, only_opened):
        game, table = self.waiting_table(which)
        expected = self.tables(game)[table] & self.here
        if (game, table) not in self.won:
            expected = self.began.get(game, {}).get(table) or self.tables(game, "seats").get(table)
        if len(expected or ()) < 2:
            return
        phone = sit(self.client, self.night, game, table)
        assert set(phone.match.names) <= expected
        assert set(phone.match.names) == expected or (game, table) in self.won
        if not only_opened:
            self.note_play(game)
            winner = pick(phone.match.names, who)
            win(phone, winner)
            self.won.setdefault((game, table), []).append(winner)

    @precondition(lambda self: self.history)
    @rule()
    def undo(self):
        if edit(self.client, self.night, "undo").status_code != 302:
            assert self.began
            return
        self.here, self.has_begun, self.not_started = self.history.pop()
        self.has_begun |= bool(self.typed or self.won)
        if self.not_started and self.is_scored(self.not_started):
            self.not_started = None
        if not self.has_begun or self.not_started == self.current:
            self.began.pop(self.current, None)
        elif self.current and self.current not in self.began:  # "not started" is taken back
            self.began[self.current] = self.tables(self.current, "first_seats")

    @invariant()
    def the_night_agrees_with_the_model(self):
        self.find_current()
        assert [slot.game.title for slot in fresh(self.night).plan.slots] == list(GAMES.values())
        for game in GAMES:
            seated = Counter(name for names in self.tables(game).values() for name in names)
            assert set(seated.values()) == {1}
            if game in self.began:
                assert self.tables(game, "first_seats") == self.began[game]
                assert all(at <= self.tables(game)[t] for t, at in self.began[game].items())
            else:
                assert set(seated) == self.here

        expected = Counter()
        for place in self.typed.keys() | self.won.keys():
            wins = Counter([self.typed[place]] if place in self.typed else self.won[place])
            best = [name for name in wins if wins[name] == max(wins.values())]
            expected.update(dict.fromkeys(best, 3 if len(best) == 1 else 2))
        assert points(self.night) == expected

        if self.current and self.has_begun:
            state = "Now playing" if self.current in self.began else "Up next"
            assert f"{state} {GAMES[self.current]}" in words_on(self.client.get(hosts(self.night)))


def test_what_was_played_is_what_is_scored():
    run(Evening, runs=8, steps=20)
