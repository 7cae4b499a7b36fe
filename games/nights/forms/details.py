"""What the host says about a night, when planning it and when things change."""

from collections.abc import Mapping
from dataclasses import asdict, fields
from random import Random
from typing import Any

from django import forms
from django.core.exceptions import NON_FIELD_ERRORS, ValidationError

from games.catalogue.candidates import candidates, on_offer
from games.catalogue.filters import TAG_FILTERS
from games.catalogue.forms.filters import ANY, FilterForm
from games.catalogue.forms.game_keys import games_named
from games.catalogue.models import Game
from games.common.fields import (
    MOST_PEOPLE,
    ClockField,
    SlugsField,
    TickField,
    TitleField,
    WholeNumberField,
    WordField,
)
from games.common.name_list import ABOUT_NAMES, NamesField, NamesForm
from games.common.seen_values import SeenFieldsForm
from games.engine.chance import new_chance
from games.engine.fours import USUAL_PARTY
from games.nights.editing import NextPlan, guests_to_change, plan_for, replan
from games.nights.forms.confirming import AsksFirstForm
from games.nights.models import USUAL_START, Night
from games.planning.brief import KIT, MOODS, MOST_GAMES, Brief
from games.planning.draft import plan_night
from games.planning.game_key import GameKey
from games.planning.plan import Plan
from games.planning.slots import slot_for

MOST_RULED_OUT = 200
PARTY_FIELDS = {NON_FIELD_ERRORS, "players", "minutes", "start", "title", *ABOUT_NAMES}
SELDOM_USED = ("table_size", "keep_seats", "only", *TAG_FILTERS)


def utc_offset_field() -> WholeNumberField:
    """The host's time zone, which static/js/nights/nights.js fills in."""
    return WholeNumberField("Time zone", -14 * 60, 14 * 60, widget=forms.HiddenInput)


class NightFieldsForm(NamesForm, FilterForm):
    """Everything about a night. Any of it may arrive in an address, to start the form with."""

    q = None  # type: ignore[assignment]
    title = TitleField("Name of the night")
    minutes = WholeNumberField("Minutes you have", 1, 1440)
    names = NamesField(
        help_text="Optional. One to a line, or with commas; paste a list if you like."
    )
    start = ClockField(label="Start time", required=False)
    utc_offset = utc_offset_field()
    paper = TickField("Paper and pencils", True)
    counters = TickField("Counters", True)
    cups = TickField("Cups", True)
    mood = WordField("Mood", ANY + list(MOODS.items()))
    nobody_out = TickField("No games where players drop out", False)
    table_size = WholeNumberField("Most at one table", 2, MOST_PEOPLE)
    keep_seats = TickField("Everyone keeps their seat", False)
    only = TickField("Only the games I choose, or just one if I choose none", False)
    games = SlugsField("Games you want", MOST_GAMES)
    without = SlugsField("Games you don't want", MOST_RULED_OUT)

    def clean_games(self) -> list[Game]:
        without_repeats = {game.key: game for game in games_named(self.cleaned_data["games"])}
        return list(without_repeats.values())

    def clean_without(self) -> list[Game]:
        return games_named([GameKey(key).slug for key in self.cleaned_data["without"]])

    @property
    def given(self) -> dict[str, Any]:
        given = {name: value for name, value in self.cleaned_data.items() if name in self.data}
        return given | {"names": self.pasted}


class NightForm(NightFieldsForm):
    minutes = WholeNumberField("Minutes you have", 1, 1440, required=True, initial=60)

    def __init__(
        self,
        *args: Any,
        members: Mapping[int, str] | None = None,
        known: Brief | None = None,
        **kwargs: Any,
    ) -> None:
        """For a group, `members` are those who play, by their ids, and `known` is its brief."""
        super().__init__(*args, **kwargs)
        self.members, self.known = members or {}, known
        self.fields["start"].initial = USUAL_START
        hint = "As named" if self.initial.get("names") or members else "How many?"
        self.fields["players"].widget.attrs["placeholder"] = hint
        self.fields["title"].widget.attrs["placeholder"] = "Game night"

    def clean(self) -> None:
        given = self.cleaned_data
        both_were_read = "players" in given and "names" in given
        if both_were_read and not self.people:
            self.add_error("players", f"Give a head count from 1 to {MOST_PEOPLE}, or the names.")
        for game in given.get("games", []):
            if game in given.get("without", []):
                raise ValidationError(f"{game} is both wanted and not wanted. Untick one of them.")
        if both_were_read and self.people > MOST_PEOPLE:
            self.add_error("names", f"A night holds at most {MOST_PEOPLE} people.")

    @property
    def everyone(self) -> list[str]:
        return [*self.members.values(), *self.cleaned_data["names"]]

    @property
    def people(self) -> int:
        return int(max(self.cleaned_data.get("players") or 0, len(self.everyone)))

    @property
    def brief(self) -> Brief:
        without = tuple(dict.fromkeys(game.slug for game in self.cleaned_data["without"]))
        given = self.cleaned_data | {"people": self.people, "without": without}
        answers = {field.name: given[field.name] for field in fields(Brief) if field.name in given}
        if self.known:
            # A party borrows its dice, and its form has no boxes in which to say so.
            unasked = () if self.party else [name for name in KIT if name not in self.data]
            answers |= {name: getattr(self.known, name) for name in (*unasked, "history")}
        return Brief(**answers, wishes=self.filters.wishes)

    @property
    def wanted(self) -> list[Game]:
        return self._games_in("games")

    @property
    def unwanted(self) -> list[Game]:
        return self._games_in("without")

    @property
    def asks_for_more(self) -> bool:
        """Whether any of the seldom used fields is filled in, and so must be on show."""
        return any(self[name].value() or self[name].errors for name in SELDOM_USED)

    @property
    def party(self) -> Game | None:
        """The game in fours that the night is given over to, if the short form can ask the rest."""
        wanted = self.wanted
        if len(wanted) != 1 or not wanted[0].sheet_kind.in_fours or not self["only"].value():
            return None
        came_from_the_long_form = "dice" in self.data
        has_seating_wishes = self["table_size"].value() or self["keep_seats"].value()
        if came_from_the_long_form or has_seating_wishes or self.errors.keys() - PARTY_FIELDS:
            return None
        return wanted[0]

    @property
    def party_times(self) -> str:
        """How long some usual numbers of sets take."""
        (game,) = candidates(self.wanted)
        slot = slot_for(game, Brief(people=USUAL_PARTY, minutes=1440, only=True))
        assert slot
        two, three = slot.played(2).minutes, slot.played(3).minutes
        return f"With their breaks, two sets take {two} minutes and three take {three}."

    def plan(self, chance: Random) -> Plan:
        """A plan for this night. Raises PlanError where nothing fits."""
        brief = self.brief
        own = {game.slug: game for game in games_named(brief.history.rules)}
        wanted = candidates(
            each if each.chosen else own.get(each.slug, each) for each in self.wanted
        )
        plan = plan_night(on_offer(brief.history.rules), brief, chance, self.everyone, wanted)
        return plan.with_people(dict(enumerate(self.members, 1)))

    def new_night(self) -> Night:
        """The night, planned but not yet saved."""
        night = Night.with_plan(self.plan(new_chance()))
        self._describe(night)
        return night

    def _describe(self, night: Night) -> None:
        start = self.cleaned_data["start"] or night.start
        if start != night.start:
            night.start, night.began = start, None
        if self.cleaned_data["utc_offset"] is not None:
            night.utc_offset = self.cleaned_data["utc_offset"]
        night.title = self.cleaned_data["title"]

    def _games_in(self, name: str) -> list[Game]:
        values = self.cleaned_data if self.is_bound else self.initial
        return list(values.get(name, []))


class DetailsForm(NightForm, SeenFieldsForm, AsksFirstForm):
    revision = WholeNumberField("Revision", 1, 10**9, required=True)

    def __init__(self, night: Night, *args: Any, members: Mapping[int, str] | None = None) -> None:
        """`members` are those ticked, on a page that has ticks for the night's group."""
        super().__init__(*args, members=members)
        self.night, self.has_ticks = night, members is not None
        self.initial = self._stored()
        if self.has_ticks:
            self.fields["person"] = forms.Field(label="Who is playing", required=False)
        if self.initial["names"] or members:
            self.fields["players"].widget.attrs["placeholder"] = "As named"

    def _stored(self) -> dict[str, Any]:
        if not self.has_ticks:
            return details_of(self.night)
        ticked = members_at(self.night)
        others = [guest for guest in self.night.plan.present if guest.person not in ticked]
        names = [guest.name for guest in others if guest.name]
        return details_of(self.night) | {"names": names, "person": list(ticked.values())}

    def clean_person(self) -> list[str]:
        return list(self.members.values())

    def clean(self) -> None:
        super().clean()
        players = self.cleaned_data.get("players")
        names = self.everyone if "names" in self.cleaned_data else []
        if players and players < len(names):
            self.add_error(
                "names",
                f"There are {len(names)} names for {players} players. "
                "Take off the name of anyone who isn't coming.",
            )

    def subjects(self) -> list[str]:
        return [name for name in self.fields if name in self.initial or name in TAG_FILTERS]

    def seen_value(self, subject: str) -> str:
        """From a script, only the revision says what it saw."""
        is_behind = self.is_bound and self.data.get("revision") != str(self.night.revision)
        if is_behind and self.saw_field(subject) not in self.data:
            return ""
        return super().seen_value(subject)

    def save(self) -> None:
        replan(self.night, self._next_plan, self._write)

    def _write(self, plan: NextPlan) -> None:
        plan.save(self.night, self._describe)
        self.ask_if_a_game_is_lost()

    def _next_plan(self) -> NextPlan:
        self.initial = self._stored()
        self.refuse_unseen_changes(self.subjects())
        guests, brief = guests_to_change(self.night), self.brief
        names = guests.admit(self.members)
        guests.rewrite([*names, *self.cleaned_data["names"]], brief.people)
        return plan_for(self.night, guests, brief)


def members_at(night: Night) -> dict[int, str]:
    """Those of its group who are there, and have not retired, by their ids."""
    there = {guest.person for guest in night.plan.present}
    members = night.group.members if night.group else []
    return {person.pk: person.name for person in members if person.pk in there}


def details_of(night: Night) -> dict[str, Any]:
    """A night as its form's initial values."""
    brief = night.plan.brief
    wishes = {
        name: list(values) if TAG_FILTERS[name].takes_several else values[0]
        for name, _, values in brief.wishes
    }
    return asdict(brief) | {
        **wishes,
        "title": night.title,
        "start": night.start,
        # Left empty where everyone is named, so that taking a name off is enough.
        "players": brief.people if len(night.plan.names) < brief.people else None,
        "names": night.plan.names,
        "without": list(Game.objects.filter(slug__in=brief.without)),
    }
