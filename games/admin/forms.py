import hashlib
import json
from collections.abc import Mapping
from typing import Any, NamedTuple

from django import forms
from django.core.exceptions import ValidationError
from django.db import models
from django.utils.html import format_html

from games.admin import defaults, edits, notes, wording
from games.admin.fields import LinesFormField, SentenceField
from games.catalogue.models import Game
from games.catalogue.rule_text import LinesField
from games.engine.pad import KINDS

# Their sheets and score pads are drawn for one game's rows.
ONE_GAME_SHEETS = {name for name, kind in KINDS.items() if kind.has_fixed_rows}
WORKED_OUT = {"group": "By the number of dice", "ending": "As the score sheet suggests"}
LATER, KEEP, RESTORE = "later", "keep", "restore"
FIELD_CLASSES = {LinesField: LinesFormField, models.CharField: SentenceField}


class Edit(NamedTuple):
    label: str
    theirs: list[str]
    shipped: list[str]
    clashes: bool
    choice: forms.BoundField


class GameForm(forms.ModelForm):  # type: ignore[type-arg]
    slug = SentenceField(
        label=wording.LABELS["slug"], help_text=wording.HELP["slug"], required=False
    )
    opened = forms.CharField(required=False, widget=forms.HiddenInput)

    class Meta:
        model = Game
        fields = list(wording.LABELS)
        labels = wording.LABELS
        help_texts = wording.HELP
        widgets = {
            **dict.fromkeys(["hook", "start", "win", "ties"], forms.Textarea({"rows": 2})),
            "steps": forms.Textarea({"rows": 7}),
        }
        field_classes = {
            field.name: FIELD_CLASSES[type(field)]
            for field in Game._meta.fields
            if type(field) in FIELD_CLASSES and not field.choices
        }

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self.label_suffix = ""
        game = self.instance
        self.shipped = game.shipped or {}
        self._offer_choices()
        # A value that follows from the others is left empty, so that it goes on following them.
        for name, value in self._worked_out(self.initial).items():
            if not game.pk or self.initial[name] == value:
                self.initial[name] = ""
        self.initial["opened"] = _fingerprint(game)
        if game.pk:
            self.fields["target"].help_text += format_html(
                "<br>As saved, the score sheet and the pad say: <b>{}</b>", notes.aim_of(game)
            )
        # Worked out now, because validation writes the new values onto the instance.
        self.edits = {name: self._edit(name) for name in game.edited_fields}
        self.variation_notes = edits.variation_notes(game) if self.edits else []

    def _offer_choices(self) -> None:
        fields: dict[str, Any] = self.fields
        for name, words in WORKED_OUT.items():
            fields[name].required = False
            named = [(value, label) for value, label in fields[name].choices if value]
            fields[name].choices = [("", words), *named]
        unfit = ONE_GAME_SHEETS - {self.shipped.get("sheet"), self.instance.sheet}
        fields["sheet"].choices = [
            (name, kind.label) for name, kind in KINDS.items() if name not in unfit
        ]

    def _edit(self, name: str) -> Edit:
        clashes = name in self.instance.clashes
        choices = [(KEEP, "Keep mine"), (RESTORE, "Use the shipped version")]
        if clashes:
            choices.append((LATER, "Decide later"))
        self.fields[f"choice_{name}"] = forms.ChoiceField(
            label=f"Choice of {wording.LABELS[name]}",
            choices=choices,
            initial=LATER if clashes else KEEP,
            required=False,
            widget=forms.RadioSelect,
        )
        theirs = edits.shown(name, getattr(self.instance, name))
        shipped = edits.shown(name, self.shipped[name])
        return Edit(wording.LABELS[name], theirs, shipped, clashes, self[f"choice_{name}"])

    @staticmethod
    def _worked_out(values: Mapping[str, Any]) -> dict[str, str]:
        return {
            "group": defaults.usual_group(values.get("dice")),
            "ending": defaults.usual_ending(values.get("sheet"), values.get("target")),
        }

    def clean_slug(self) -> str:
        typed = self.cleaned_data["slug"]
        slug = defaults.slug_from(typed)
        if typed and not slug:
            raise ValidationError("Use letters from a to z, digits and hyphens, or leave it empty.")
        return slug

    def clean(self) -> dict[str, Any]:
        values = self.cleaned_data
        self._refuse_if_stale()
        for name in values.keys() & wording.LABELS.keys():
            if values.get(f"choice_{name}") == RESTORE or self._reads_as_shipped(name):
                values[name] = self.shipped[name]
        for name, value in self._worked_out(values).items():
            values[name] = values.get(name) or value
        self._check_sheet(values)
        if "slug" in values:
            self._choose_slug(values)
        return values

    def _choose_slug(self, values: dict[str, Any]) -> None:
        slug = values["slug"]
        twin = _added_already(values)
        other = Game.objects.filter(slug=slug).first()
        if twin:
            # A second click on Save writes over the game that the first one added.
            self.instance = twin
            values["slug"] = twin.slug
        elif other:
            self.add_error("slug", f"{other} already has this one. Choose another.")
        elif not slug:
            values["slug"] = defaults.free_slug(values.get("name", ""))

    def _reads_as_shipped(self, name: str) -> bool:
        """Whether what was typed differs from the shipped text by no more than tidying."""
        if name not in self.shipped:
            return False
        field = self.fields[name]
        return not field.has_changed(field.to_python(self.shipped[name]), self[name].data)

    def _refuse_if_stale(self) -> None:
        if self.cleaned_data.get("opened", "") not in {"", self.initial["opened"]}:
            self.data = dict(self.data.items()) | {"opened": self.initial["opened"]}
            self.add_error(
                None,
                "This game has changed since you opened it, and nothing was saved. "
                "Open it afresh to see how, or save again to replace it with what is below.",
            )

    def _check_sheet(self, values: dict[str, Any]) -> None:
        sheet = values.get("sheet")
        if sheet in ONE_GAME_SHEETS and values.get("sheet_rows") != self.shipped.get("sheet_rows"):
            self.add_error("sheet_rows", "This sheet's rows are fixed. Choose another sheet first.")
        holds_counters = sheet in KINDS and KINDS[sheet].holds_counters
        if holds_counters and not self.shipped and not values.get("counters_each"):
            self.add_error("counters_each", "Say how many each player starts with.")

    def save(self, commit: bool = True) -> Any:
        game = self.instance
        game.clashes = [
            name
            for name in game.edited_fields
            if name in game.clashes and self.cleaned_data.get(f"choice_{name}") != KEEP
        ]
        return super().save(commit)


def _added_already(values: Mapping[str, Any]) -> Game | None:
    """The owner's game that has all of these values, if there is one."""
    compared = [name for name in wording.LABELS if name != "slug" or values["slug"]]
    for game in Game.objects.filter(shipped__isnull=True, name=values.get("name", "")):
        if all(name in values and values[name] == getattr(game, name) for name in compared):
            return game
    return None


def _fingerprint(game: Game) -> str:
    values = json.dumps([getattr(game, name) for name in wording.LABELS])
    return hashlib.sha256(values.encode()).hexdigest()[:16]
