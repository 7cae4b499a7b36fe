"""A result that was scored somewhere else, typed into a group's history."""

import datetime as dt
from typing import Any, NamedTuple
from zoneinfo import ZoneInfo

from django import forms
from django.core.exceptions import ValidationError
from django.utils import timezone

from games.catalogue.forms.game_keys import games_named
from games.catalogue.models import Game
from games.catalogue.score_sheets import sheet_for
from games.catalogue.variations import with_other_sheets
from games.common.name_list import NameField
from games.engine.shapes.turns import best
from games.groups.forms import GroupChange
from games.groups.membership import copy_final_scores
from games.groups.models import Group
from games.matches.forms.scores import ScoreField
from games.matches.models import ELSEWHERE, Match, Seat

VISITORS = 3  # spare lines
EARLIEST = dt.date(1900, 1, 1)
EVENING = dt.time(20)  # of a game on an earlier day


class Line(NamedTuple):
    """One person who may have played. A visitor's line has a box for their name."""

    code: str  # a member's id, or "visitor-1" and so on
    name: str


class ResultForm(GroupChange):
    """With a `match` it corrects that. Otherwise it makes one, with this `key`."""

    game = forms.ChoiceField(
        label="Game",
        error_messages=dict.fromkeys(["required", "invalid_choice"], "Choose one of the games."),
    )
    date = forms.DateField(
        label="Date",
        required=False,
        widget=forms.DateInput({"type": "date"}, "%Y-%m-%d"),
        error_messages={"invalid": "Give a date such as 2026-12-31."},
    )
    person = forms.MultipleChoiceField(label="Who played", required=False)
    winner = forms.MultipleChoiceField(label="Who won", required=False)

    def __init__(self, group: Group, data: Any, match: Match | None, key: str = "") -> None:
        super().__init__(group, data, auto_id="%s", label_suffix="")
        self.match, self.key = match, key
        seats = match.seating if match else []
        seated = {seat.person_id for seat in seats}
        people = [each for each in group.everyone if not each.retired or each.pk in seated]
        self.members = [Line(str(person.pk), person.name) for person in people]
        visiting = [seat for seat in seats if not seat.person_id]
        self.visitors = [Line(f"visitor-{n + 1}", "") for n in range(len(visiting) + VISITORS)]
        lines = [*self.members, *self.visitors]
        self.fields["game"].choices = [("", "Choose one"), *self._games()]  # type: ignore[attr-defined]
        self.fields["person"].choices = self.fields["winner"].choices = lines  # type: ignore[attr-defined]
        for code, name in lines:
            self.fields[f"score-{code}"] = ScoreField(f"Score for {name or 'a visitor'}")
        for code, _ in self.visitors:
            self.fields[code] = NameField("A visitor's name")
        self.initial = self._stored(match, visiting) if match else self._tonight()

    @property
    def member_rows(self) -> list[dict[str, Any]]:
        return [self._row(line) for line in self.members]

    @property
    def visitor_rows(self) -> list[dict[str, Any]]:
        return [self._row(line) | {"typed": self[line.code].value()} for line in self.visitors]

    def clean_date(self) -> dt.datetime:
        day, today = self.cleaned_data["date"], self._today()
        if self.match and self.match.first_finished_at and day in (None, self.initial["date"]):
            return self.match.first_finished_at
        if day in (None, today):
            return timezone.now()
        if not EARLIEST <= day < today:
            raise ValidationError("Give today's date or an earlier one.")
        return dt.datetime.combine(day, EVENING, ZoneInfo(self.group.time_zone or "UTC"))

    def clean(self) -> None:
        if self.errors:
            return
        given = self.cleaned_data

        def has_played(code: str) -> bool:
            is_ticked = code in given["person"] or code in given["winner"]
            return is_ticked or given[f"score-{code}"] is not None

        if any(has_played(code) and not given[code] for code, _ in self.visitors):
            raise ValidationError("Give each visitor's name.")
        self.players = [line for line in self.members if has_played(line.code)]
        if not self.players:
            raise ValidationError("Tick who played. A group's game needs one of its people.")
        self.players += [Line(code, given[code]) for code, _ in self.visitors if given[code]]
        if len(self.players) > 1 and not given["winner"]:
            raise ValidationError("Tick who won, or everyone who shared the win.")
        [self.rules] = games_named([given["game"]])
        self.sheet = sheet_for(self.rules, len(self.players))
        self._check_scores_agree()

    def _check_scores_agree(self) -> None:
        given, sheet = self.cleaned_data, self.sheet
        codes = [line.code for line in self.players]
        scores = {seat: given[f"score-{code}"] for seat, code in enumerate(codes)}
        if None in scores.values() or not given["winner"] or sheet.holds_counters:
            return
        ahead = {codes[seat] for seat in best(scores, low_wins=sheet.lowest_total_wins)}
        if ahead.isdisjoint(given["winner"]):
            raise ValidationError(f"The scores show another winner. {sheet.best_wins}")

    def apply(self) -> str:
        # The same form sent twice has the same key, so its second copy only writes over the first.
        given, match = self.cleaned_data, self.match or Match.objects.filter(key=self.key).first()
        match = match or Match(key=self.key, mode=ELSEWHERE)
        game, codes = self.rules, [line.code for line in self.players]
        match.game_id, match.variations, match.group = game.pk, game.key.variations, self.group
        match.description = self.sheet.stored()
        match.scores = [given[f"score-{code}"] for code in codes]
        match.winners = sorted(map(codes.index, set(given["winner"]))) or [0]
        match.finished_at = match.first_finished_at = given["date"]
        match.save()
        match.seats.all().delete()
        Seat.objects.bulk_create(
            Seat(
                match=match, position=seat, name=name, person_id=code if code.isdecimal() else None
            )
            for seat, (code, name) in enumerate(self.players)
        )
        copy_final_scores(match)
        return f"The result of {game} is saved."

    def _games(self) -> list[tuple[str, str]]:
        """Each by its usual rules, with any other sheet that it has, and as the group plays it."""
        choices = {}
        for game in Game.objects.on_offer().prefetch_related("variations"):
            for each in (*with_other_sheets(game), self.group.our_way(game)):
                choices[each.key] = each.title
        if self.match:
            choices[self.match.rules.key] = self.match.rules.title
        return list(choices.items())

    def _today(self) -> dt.date:
        return self.group.on_its_clock(timezone.now()).date()

    def _tonight(self) -> dict[str, Any]:
        return {"date": self._today(), "person": [str(person.pk) for person in self.group.here]}

    def _stored(self, match: Match, visiting: list[Seat]) -> dict[str, Any]:
        codes = {seat.position: str(seat.person_id) for seat in match.seating}
        stored: dict[str, Any] = {}
        for seat, (code, _) in zip(visiting, self.visitors, strict=False):
            codes[seat.position], stored[code] = code, seat.name
        stored |= {f"score-{code}": match.scores[seat] for seat, code in codes.items()}
        assert match.first_finished_at
        return stored | {
            "game": match.rules.key,
            "date": self.group.on_its_clock(match.first_finished_at).date(),
            "person": list(codes.values()),
            "winner": [codes[seat] for seat in match.winners],
        }

    def _row(self, line: Line) -> dict[str, Any]:
        return {
            "code": line.code,
            "name": line.name,
            "has_played": line.code in (self["person"].value() or ()),
            "has_won": line.code in (self["winner"].value() or ()),
            "score": self[f"score-{line.code}"].value(),
        }
