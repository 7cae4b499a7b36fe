"""What people say about a remembered group."""

from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils import timezone

from games.catalogue.forms.game_keys import games_named
from games.catalogue.models import Game
from games.common.fields import (
    LARGEST_ID,
    SlugsField,
    SwitchField,
    TickField,
    TitleField,
    WholeNumberField,
    WordField,
    quoted,
)
from games.common.name_list import NameField, NamesField, NamesForm
from games.common.seen_values import SeenFieldsForm
from games.engine.words import listed
from games.groups import membership
from games.groups.membership import take_out_matches, take_out_nights
from games.groups.models import LONGEST_WORDS, Group, Person, Verdict, time_zones
from games.groups.results import matches_outside_nights
from games.groups.standings import seasons_of, standings_of
from games.text.names import isolated, name_key

MOST_SEASONS = 100


class KitForm(forms.Form):
    """Its name, its youngest and what it has to play with."""

    title = TitleField("Name of the group")
    age = WholeNumberField("Youngest player's age", 1, 120)
    dice = WholeNumberField("Dice you have", 1, 1000)
    minutes = WholeNumberField("Minutes for a night", 1, 1440, initial=60)
    paper = TickField("Paper and pencils", True)
    counters = TickField("Counters", True)
    cups = TickField("Cups", True)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["title"].widget.attrs["placeholder"] = "Such as Home, or Class 3"
        self.fields["minutes"].widget.attrs["placeholder"] = "60"

    def clean_minutes(self) -> int:
        return int(self.cleaned_data["minutes"] or self.fields["minutes"].initial)

    @property
    def kit(self) -> dict[str, Any]:
        return {name: self.cleaned_data[name] for name in KitForm.base_fields}


def kit_of(group: Group) -> dict[str, Any]:
    return {name: getattr(group, name) for name in KitForm.base_fields}


class PeopleForm(NamesForm):
    """A list that must name someone."""

    names = NamesField(label="Who plays?")

    def clean_names(self) -> list[str]:
        names = super().clean_names()
        if not names:
            raise ValidationError("Give at least one name.")
        return names


class TimeZoneField(forms.CharField):
    def __init__(self) -> None:
        super().__init__(label="Time zone", required=False)

    def clean(self, value: Any) -> str:
        typed = super().clean(value).replace(" ", "_")
        known = {name.casefold(): name for name in ["", *time_zones()]}
        if typed.casefold() not in known:
            raise ValidationError(f"Give a name such as Europe/London, not {quoted(typed)}.")
        return known[typed.casefold()]


class NewGroupForm(PeopleForm, KitForm):
    time_zone = TimeZoneField()


class GroupChange(forms.Form):
    """One change to a group. `apply` runs under its lock, and returns what to tell the host.

    It raises ValidationError if the change cannot be made.
    """

    def __init__(self, group: Group, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.group = group

    @transaction.atomic
    def save(self) -> None:
        self.group.lock()
        self.full_clean()  # again, as it names people who may have changed since
        if self.errors:
            raise ValidationError("Nothing was changed.")
        self.notice = self.apply()

    def apply(self) -> str:
        raise NotImplementedError


class ChangeKit(GroupChange, KitForm, SeenFieldsForm):
    time_zone = TimeZoneField()

    def __init__(self, group: Group, *args: Any) -> None:
        super().__init__(group, *args)
        self.initial = self._stored()
        self.fields["time_zone"].widget.attrs |= {"list": "time-zones", "placeholder": "UTC"}

    def _stored(self) -> dict[str, Any]:
        return kit_of(self.group) | {"time_zone": self.group.time_zone}

    def clean_time_zone(self) -> str:
        return str(self.cleaned_data["time_zone"] or self.group.time_zone)

    def apply(self) -> str:
        self.initial = self._stored()  # as it is under the lock
        changed = self.changed_subjects()
        self.refuse_unseen_changes(changed)
        changes = {name: self.cleaned_data[name] for name in changed}
        Group.objects.filter(pk=self.group.pk).update(**changes)
        return "Saved."


class AddPeople(GroupChange, PeopleForm):
    names = NamesField(label="Add people")
    visits = TickField("Give them any games that they played here as visitors", True)

    def apply(self) -> str:
        names, before = self.cleaned_data["names"], set(self.group.everyone)
        added = membership.add_people(self.group, names)
        if self.cleaned_data["visits"]:
            membership.credit_visits(self.group, [each for each in added if each not in before])
        added_names = {name_key(person.name) for person in added}
        known = [name for name in names if name_key(name) not in added_names]
        sentences = [f"Added {listed(map(isolated, added))}."] if added else []
        if known:
            has = listed(map(isolated, known))
            sentences.append(f"This group already has {has}. For a namesake, add an initial.")
        return " ".join(sentences)


class PersonChange(GroupChange):
    person = WholeNumberField("Person", 1, LARGEST_ID, required=True)

    def clean_person(self) -> Person:
        for person in self.group.everyone:
            if person.pk == self.cleaned_data["person"]:
                return person
        raise ValidationError("That person is not in this group.")


class Rename(PersonChange):
    name = NameField()

    def apply(self) -> str:
        person, name = self.cleaned_data["person"], self.cleaned_data["name"]
        if not name:
            raise ValidationError(f"Give one name for {person}.")
        was = person.name
        membership.rename_person(self.group, person, name)
        return f"{was} is now {person}, with the same points."


class Retire(PersonChange):
    def apply(self) -> str:
        person = self.cleaned_data["person"]
        membership.retire_person(self.group, person)
        return f"{person} has retired, and stays in the history."


class BringBack(PersonChange):
    def apply(self) -> str:
        person = self.cleaned_data["person"]
        membership.add_people(self.group, [person.name])
        return f"{person} is back."


class WhoIsHere(GroupChange):
    """Who is here tonight."""

    here = forms.Field(label="Who is here", required=False, widget=forms.MultipleHiddenInput)

    def clean_here(self) -> list[Person]:
        ticked = self.cleaned_data["here"] or ()
        here = [person for person in self.group.members if str(person.pk) in ticked]
        if not here:
            raise ValidationError("Tick at least one person.")
        return here

    def apply(self) -> str:
        membership.set_who_is_here(self.group, self.cleaned_data["here"])
        return ""


class MarkGame(GroupChange):
    """Mark a game, or with no verdict take its mark off."""

    game = forms.ModelChoiceField(
        Game.objects.only("slug", "name"),
        to_field_name="slug",
        label="Game",
        error_messages=dict.fromkeys(["required", "invalid_choice"], "Choose one of the games."),
    )
    verdict = WordField("Verdict", Verdict.choices)

    def apply(self) -> str:
        game, verdict = self.cleaned_data["game"], self.cleaned_data["verdict"]
        if not verdict:
            self.group.opinions.filter(game=game).delete()
            return f"{game} is no longer marked."
        self.group.opinions.update_or_create(game=game, defaults={"verdict": verdict})
        if verdict == Verdict.FAVOURITE:
            return f"{game} is a favourite."
        membership.drop_as_a_spare(self.group, game.slug)
        return f"{game} will not be picked or planned for you again."


class RememberRules(GroupChange):
    """Keep a game's variations, and a line of words, as the way that the group plays it."""

    game = SlugsField("Game", 1)
    words = TitleField("Your own words", LONGEST_WORDS)
    forget = SwitchField("Forget them")

    def clean_game(self) -> Game:
        for game in games_named(self.cleaned_data["game"]):
            return game
        raise ValidationError("Choose one of the games.")

    def apply(self) -> str:
        game, words = self.cleaned_data["game"], self.cleaned_data["words"]
        if self.cleaned_data["forget"] or not (game.chosen or words):
            self.group.own_rules.filter(game=game.pk).delete()
            return f"You play {game} by its usual rules."
        rules = {"variations": game.key.variations, "words": words}
        self.group.own_rules.update_or_create(game_id=game.pk, defaults=rules)
        return f"Your rules for {game} are remembered."


class NewSeason(GroupChange):
    def apply(self) -> str:
        seasons = seasons_of(self.group)
        if len(seasons) >= MOST_SEASONS:
            raise ValidationError(f"A group has at most {MOST_SEASONS} seasons.")
        if not any(place.points for place in standings_of(self.group, seasons[-1])):
            return "Nobody has scored yet, so this season is still new."
        self.group.seasons.create(began=timezone.now())
        return "A new season has begun. The last one's standings are kept."


class JoinSeasons(GroupChange):
    """Undo the start of a season. It goes by number, so that a second tap undoes nothing."""

    season = WholeNumberField("Season", 2, MOST_SEASONS, required=True)

    def apply(self) -> str:
        starts = list(self.group.seasons.all())
        if self.cleaned_data["season"] == len(starts) + 1:
            starts[-1].delete()
        return "The season before carries on."


class TakeOut(GroupChange):
    """Take a night or a match out of the history. Its own link still works."""

    occasion = forms.SlugField(label="Night or game", max_length=32)  # its host's key

    def apply(self) -> str:
        key = self.cleaned_data["occasion"]
        for night in self.group.nights.filter(host_key=key):
            take_out_nights([night.pk], self.group)
        for match in matches_outside_nights(self.group).filter(key=key):
            take_out_matches([match.pk], self.group)
        return "That no longer counts for this group."


CHANGES: dict[str, type[GroupChange]] = {
    "kit": ChangeKit,
    "add": AddPeople,
    "rename": Rename,
    "retire": Retire,
    "bring-back": BringBack,
    "here": WhoIsHere,
    "judge": MarkGame,
    "rules": RememberRules,
    "new-season": NewSeason,
    "join-seasons": JoinSeasons,
    "take-out": TakeOut,
}


class ActionForm(forms.Form):
    action = forms.ChoiceField(label="Action", choices=[(name, name) for name in CHANGES])


class ViewForm(forms.Form):
    """Which part of a group's past to show. Season 0 is all of them together."""

    season = WholeNumberField("Season", 0, MOST_SEASONS)
    page = WholeNumberField("Page", 1, 100_000)
