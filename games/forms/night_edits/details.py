"""Bring a details form that was left open up to date with what has changed meanwhile."""

from dataclasses import dataclass, field
from datetime import time
from typing import Any, NamedTuple

from django import forms
from django.http import QueryDict

from games.engine.words import listed
from games.forms.fields import SlugsField, SwitchField
from games.forms.nights import DetailsForm, details_of
from games.models import Game, Night
from games.models.edit import SETTINGS
from games.planning.names import as_text

Values = list[str]  # of one field, as a page would post them
LISTS = ("names", "without")


class Difference(NamedTuple):
    """One field that was changed elsewhere, in words."""

    label: str
    theirs: str
    yours: str  # empty if this form left the field alone


@dataclass
class Merge:
    """A stale form's changes, laid over the night as it now stands."""

    posted: QueryDict
    differences: list[Difference] = field(default_factory=list)

    @property
    def has_conflict(self) -> bool:
        return any(difference.yours for difference in self.differences)


def merged(form: DetailsForm, posted: QueryDict) -> Merge:
    """Merge a valid form, field by field. Where both sides changed one, it keeps what was typed."""
    night = form.night
    now, seen = details_of(night), _details_seen(night, form.cleaned_data["revision"])
    merge = Merge(posted.copy())
    merge.posted["revision"] = str(night.revision)
    for name, box in form.fields.items():
        if name not in now:
            continue
        yours, theirs = _values(form.cleaned_data[name]), _values(now[name])
        shown = _values(seen[name]) if seen else None
        if theirs in (yours, shown):
            continue
        both = theirs if yours == shown else None
        if both is None and shown is not None and name in LISTS and posted.get("merge"):
            both = _with_both_changes(shown, yours, theirs)
        if both is not None:
            merge.posted.setlist(name, [as_text(both)] if name == "names" else both)
            if name == "names":
                merge.posted.pop("names_as", None)  # it was for the list as typed
        typed = _in_words(box, yours) if both is None else ""
        merge.differences.append(Difference(str(box.label), _in_words(box, theirs), typed))
    return merge


def _details_seen(night: Night, revision: int) -> dict[str, Any] | None:
    """What the form held when it was opened, unless that is too long ago to tell."""
    edit = night.edits.filter(revision=revision).first()
    if not edit:
        return None
    settings = {name: getattr(edit, name) for name in SETTINGS}
    return details_of(Night(stored_plan=edit.stored_plan, **settings))


def _with_both_changes(shown: Values, yours: Values, theirs: Values) -> Values | None:
    """A list with each side's additions and removals, if they can both stand."""
    taken_off = [each for each in shown if each not in yours]
    if not set(taken_off) <= set(theirs):  # they may have given that person another name
        return None
    added = [each for each in yours if each not in shown and each not in theirs]
    return [each for each in theirs if each not in taken_off] + added


def _values(value: Any) -> Values:
    match value:
        case None | "":
            return []
        case bool():
            return ["1" if value else "0"]
        case time():
            return [f"{value:%H:%M}"]
        case Game():
            return [value.slug]
        case list() | tuple():
            return [text for each in value for text in _values(each)]
    return [str(value)]


def _in_words(box: forms.Field, values: Values) -> str:
    if isinstance(box, SwitchField):
        return "yes" if values == ["1"] else "no"
    labels = {str(value): str(label) for value, label in getattr(box, "choices", ())}
    if isinstance(box, SlugsField):
        labels = dict(Game.objects.filter(slug__in=values).values_list("slug", "name"))
    return listed(labels.get(value, value) for value in values) if values else "not given"
