"""Two groups with names in common, in two tabs, driven through the pages and checked by a model.

`MACHINE_RUNS=500 pytest tests/groups/test_state_machine.py` runs it for longer.
"""

import csv
from collections import Counter
from dataclasses import dataclass, field

import pytest
from django.db import transaction
from django.test import Client
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    invariant,
    precondition,
    rule,
)
from lxml import html

from games.engine import chance
from games.models import Match, Night
from tests.forms import Form
from tests.groups.host import change, hosts, remember, score
from tests.machines import run
from tests.nights import host as nights
from tests.pages import slugs_on

WIN = 3  # points


@dataclass(eq=False)
class Member:
    id: int
    name: str
    retired: bool = False
    away: bool = False


@dataclass(eq=False)
class Result:
    key: str  # of its match or night
    players: list  # a Member, or a visitor's name
    winner: int
    season: int
    score: int | None  # the winner's. A night's result is typed, and has none
    stands: bool = True


@dataclass(eq=False)
class Group:
    """The model: what a group's host would say has happened."""

    row: object
    people: list[Member]
    season: int = 1
    banned: set[str] = field(default_factory=set)
    results: list[Result] = field(default_factory=list)
    nights: list[str] = field(default_factory=list)

    @property
    def members(self):
        return [each for each in self.people if not each.retired]

    @property
    def here(self):
        return [each for each in self.members if not each.away] or self.members

    @property
    def counted(self):
        return [result for result in self.results if result.stands]

    def called(self, player):
        if isinstance(player, Member):
            return player.name
        return f"{player} (visitor)" if player in [each.name for each in self.people] else player

    def points(self, season):
        winners = [each.players[each.winner] for each in self.counted if each.season == season]
        return Counter(each.name for each in winners * WIN if isinstance(each, Member))

    def winners(self):
        return sorted(self.called(each.players[each.winner]) for each in self.counted)

    def lines(self):
        return sorted(
            (self.called(player), "yes" if place == result.winner else "no")
            for result in self.counted
            for place, player in enumerate(result.players)
        )

    def record(self):
        best = max(self.counted, key=lambda result: result.score or 0, default=None)
        return [self.called(best.players[best.winner]), best.score] if best and best.score else []


one_of_two, any_one = st.integers(0, 1), st.integers(0, 11)
strangers = st.sampled_from(["Gran", "Eve", "Sam", "Mia"])


def nth(things, number):
    return things[number % len(things)]


def texts(element, path):
    return [" ".join(each.text_content().split()) for each in element.xpath(path)]


class TwoGroups(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        chance.SOURCE.seed(0)  # so that a run can be replayed
        self.start = transaction.savepoint()
        self.client, self.groups, self.scores = Client(), [], iter(range(100, 999))
        for title, names in [("Home", "Mia Sam Ada"), ("Class", "Mia Sam Leo Kim")]:
            row = remember(self.client, names.split(), title=title, age=7, minutes=25)
            self.groups.append(Group(row, [Member(each.pk, each.name) for each in row.members]))
        self.in_use, self.tabs = self.groups[1], [None, None]
        self.open_a_form(0, "/games/pig/play/")
        self.switch(0)
        self.open_a_form(1, "/nights/new/?games=pig&only=1")
        self.play(1, absent=0, visitor="Gran", winner=0)  # so that every rule has a game to act on
        self.open_a_form(1, "/games/pig/play/")
        self.play(1, absent=1, visitor="Sam", winner=1)

    def teardown(self):
        transaction.savepoint_rollback(self.start)

    def edit(self, group, action, **form):
        assert change(self.client, group.row, action, **form).status_code == 302

    # Rule 1: a game counts for the group that its form showed.

    @rule(which=one_of_two)
    def switch(self, which):
        self.in_use = self.groups[which]
        self.client.post(hosts(self.in_use.row, "use/"))

    @rule(tab=one_of_two, address=st.sampled_from(["/games/pig/play/", "/nights/new/?games=pig"]))
    def open_a_form(self, tab, address):
        form = Form(self.client, self.client.get(address), "names")
        assert form.values("person") == [str(each.id) for each in self.in_use.here]
        self.tabs[tab] = (self.in_use, form, self.in_use.members)

    @rule(tab=one_of_two, absent=any_one, visitor=strangers, winner=any_one)
    def play(self, tab, absent, visitor, winner):
        group, form, shown = self.tabs[tab]
        ticked = [each for place, each in enumerate(shown) if place != absent] or shown
        visitor = "Gran" if visitor in [each.name for each in ticked] else visitor
        reply = form.tick("person", *(each.id for each in ticked)).send(names=visitor, mode="pad")
        is_a_night, players = "nights" in form.path, [*ticked, visitor]
        needs_pig = is_a_night and form.values("only")[-1:] == ["1"] and form.values("games")
        if any(each.retired for each in ticked) or (needs_pig and "pig" in group.banned):
            assert reply.status_code == 400
            return
        result = Result(reply.url.split("/")[2], players, winner % len(players), group.season, None)
        if is_a_night:
            night = self.planned(group, reply, players)
            if (
                len(night.plan.slots[0].contests) > 1
                or night.plan.slots[0].game.outcome != "winner"
            ):
                return
        else:
            result.score = next(self.scores)
        self.finish(result)
        group.results.append(result)

    def finish(self, result):
        if result.score:
            scores = [result.score * (seat == result.winner) for seat in range(len(result.players))]
            assert score(Match.objects.get(key=result.key), *scores).finished_at
        else:
            self.enter(result, action="save", ticked=result.winner + 1)

    def enter(self, result, **form):
        night = Night.objects.get(host_key=result.key)
        saw = {"saw": [each.stamp for each in night.results.all()]}
        place = {"slot": night.plan.slots[0].number, "table": 1}
        assert nights.post(self.client, night, "result", **place, **saw, **form).status_code == 302

    # Rule 2: visitors, absences and seats that change hands.

    @rule(which=one_of_two, who=any_one)
    def be_away(self, which, who):
        group = self.groups[which]
        away = nth(group.members, who) if group.members[1:] else None
        for each in group.people:
            each.away = each is away or each.retired
        self.edit(group, "here", here=[each.id for each in group.members if each is not away])

    @rule(which=one_of_two, who=any_one)
    def rename(self, which, who):
        member = nth(self.groups[which].people, who)
        member.name += "y"
        self.edit(self.groups[which], "rename", person=member.id, name=member.name)

    @precondition(lambda self: any(each.score for each in self.in_use.results))
    @rule(which=any_one)
    def give_the_winners_seat_away(self, which):
        result = nth([each for each in self.in_use.results if each.score], which)
        result.players[result.winner] = "Zed"
        form = {"do": "rename", f"name-{result.winner}": "Zed"}
        assert self.client.post(f"/matches/{result.key}/players/", form).status_code == 302

    # Rule 3: a banned game or a retired person comes back by no route.

    @rule(which=one_of_two, who=any_one)
    def retire(self, which, who):
        if (group := self.groups[which]).members[2:]:
            member = nth(group.members, who)
            member.retired = True
            self.edit(group, "retire", person=member.id)
            self.plan_the_next_night(which, from_its_page=False)

    @rule(count=st.integers(1, 4))
    def ban_what_comes_up(self, count):
        picked = slugs_on(self.client.get("/", follow=True))
        for slug in [*picked, "pig"][-count:]:
            self.edit(self.in_use, "judge", game=slug, verdict="never")
            self.in_use.banned.add(slug)
        again = self.client.get("/", {"games": ",".join(picked)}, follow=True)
        assert not self.in_use.banned.intersection(slugs_on(again))

    @rule(which=one_of_two, from_its_page=st.booleans())
    def plan_the_next_night(self, which, from_its_page):
        group = self.groups[which]
        is_first = from_its_page or not group.nights
        page = hosts(group.row) if is_first else f"/nights/{group.nights[-1]}/"
        reply = self.client.post(f"{page}next/")
        if reply.status_code != 409:  # unless all that fits is banned
            self.planned(group, reply, group.here)

    @precondition(lambda self: self.in_use.nights)
    @rule(half=one_of_two)
    def ban_half_and_swap(self, half):
        self.plan_the_next_night(self.groups.index(self.in_use), from_its_page=True)
        night = Night.objects.get(host_key=self.in_use.nights[-1])
        for slug in set(slugs_on(self.client.get("/games/?age=7"))[half::2]) - {"pig"}:
            self.edit(self.in_use, "judge", game=slug, verdict="never")
            self.in_use.banned.add(slug)
        before = {slot.game.slug for slot in night.plan.slots}
        if not any(result.key == night.host_key for result in self.in_use.results):
            nights.post(self.client, night, "edit", action="shuffle")
        after = {slot.game.slug for slot in nights.fresh(night).plan.slots}
        assert not self.in_use.banned & (after - before)

    def planned(self, group, reply, players):
        night = Night.objects.get(host_key=reply.url.split("/")[2])
        assert (night.group, night.plan.brief.age) == (group.row, 7)
        assert not group.banned.intersection(slugs_on(self.client.get(reply.url)))
        people = list(night.guests.values_list("person", flat=True))
        assert people == [getattr(player, "id", None) for player in players]
        group.nights.append(night.host_key)
        return night

    # Rule 4: every view has the same results, each in the season when it was first finished.

    @rule(which=one_of_two)
    def start_a_season(self, which):
        group = self.groups[which]
        self.edit(group, "new-season")
        group.season += bool(group.points(group.season))

    @precondition(lambda self: self.in_use.results)
    @rule(at_once=st.booleans())
    def undo_in_a_later_season(self, at_once):
        self.start_a_season(self.groups.index(self.in_use))
        for result in self.in_use.results:
            self.undo_or_finish_again(result, at_once)

    def undo_or_finish_again(self, result, at_once):
        if result.stands and result.score:
            for _ in result.players:
                match = Match.objects.get(key=result.key)
                undo = {"do": "undo", "revision": match.revision}
                self.client.post(match.get_absolute_url(), undo)
        elif result.stands:
            self.enter(result, action="clear")
        result.stands = at_once or not result.stands
        if result.stands:
            self.finish(result)

    @precondition(lambda self: self.in_use.counted)
    @rule(which=any_one)
    def take_one_out(self, which):
        group, result = self.in_use, nth(self.in_use.counted, which)
        self.edit(group, "take-out", occasion=result.key)
        group.results.remove(result)
        group.nights = [key for key in group.nights if key != result.key]

    @precondition(lambda self: self.in_use.nights)
    @rule()
    def let_a_guest_score_999(self):
        night, guest = Night.objects.get(host_key=self.in_use.nights[-1]), Client()
        if (slot := night.plan.slots[0]).game.slug == "pig":
            reply = guest.post(nights.guests(night, f"play/{slot.number}/1/"), {"mode": "pad"})
            if reply.status_code == 302:
                match = Match.objects.opened_by(reply.url.split("/")[2]).get()
                score(match, 999, *[0] * (len(match.names) - 1))

    @invariant()
    def every_page_agrees_with_the_model(self):
        for group in self.groups:
            self.check(group)
        bar = html.fromstring(self.client.get("/games/?q=mia").text)
        assert texts(bar, "//*[@class='group-name']") == [f"Playing as {self.in_use.row.title}"]

    def check(self, group):
        def page(**query):
            return html.fromstring(self.client.get(hosts(group.row), query).text)

        for season in range(1, group.season + 1):
            shown = page(season=season)
            rows = shown.xpath("//table[@class='standings']/tbody/tr")
            points = {texts(row, ".//bdi")[0]: int(texts(row, "td")[-1]) for row in rows}
            assert +Counter(points) == group.points(season)
        record = texts(
            shown, "//table[@class='records']//td/bdi | //table[@class='records']//td[2]"
        )
        assert record == list(map(str, group.record()))
        won, number = [], 1
        while shown.xpath("//ol[@class='history']"):
            won += texts(shown, "//ol[@class='history']//p[contains(., ' won.')]/bdi")
            if not shown.xpath("//a[.='Earlier']"):
                break
            shown = page(page=(number := number + 1))
        assert sorted(won) == group.winners()
        sheet = self.client.get(hosts(group.row, "history.csv")).getvalue().decode("utf-8-sig")
        lines = csv.DictReader(sheet.splitlines())
        assert sorted((line["Player"], line["Won"]) for line in lines) == group.lines()


@pytest.fixture(autouse=True)
def no_limit_on_spreadsheets(db, monkeypatch):
    monkeypatch.setattr("games.views.groups.export.over_limit", lambda *_: None)


@pytest.mark.parametrize(
    ("step", "given"),
    [
        ("give_the_winners_seat_away", {"which": 0}),
        ("retire", {"which": 0, "who": 1}),
        ("ban_half_and_swap", {"half": 0}),
        ("ban_half_and_swap", {"half": 1}),
        ("undo_in_a_later_season", {"at_once": True}),
        ("let_a_guest_score_999", {}),
    ],
)
def test_the_steps_that_a_short_run_may_miss(step, given):
    machine = TwoGroups()
    getattr(machine, step)(**given)
    machine.every_page_agrees_with_the_model()


def test_every_game_counts_for_the_group_and_the_people_that_were_chosen():
    run(TwoGroups, runs=8, steps=20)
